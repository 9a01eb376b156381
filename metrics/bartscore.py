"""BARTScore (Yuan et al. 2021): a text's mean token log-probability, given another text.

`_p` predicts the candidate from the reference, `_r` the reference from the candidate, and `_f` is
their mean, as in the authors' code. Each takes its best reference. With `against: source` the one
score, `_source`, predicts the candidate from the source: the paper's faithfulness. Unlike
the authors' code, it reads a long text in windows.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Output, Result
from metricprobe.core.types import Segment
from metricprobe.metrics._models.base import ReferenceOrSourceMetric, token_flags
from metricprobe.metrics._models.seq2seq import mean_log_probabilities
from metricprobe.metrics._models.windows import reading_limit


@dataclass(frozen=True, kw_only=True)
class BartScore(ReferenceOrSourceMetric):
    name: str = "bartscore"
    model: str = "facebook/bart-large-cnn"

    auto_class: ClassVar[str] = "AutoModelForSeq2SeqLM"
    takes_blank: ClassVar[bool] = True
    version: ClassVar[int] = 3
    citations = ("yuan2021",)

    @property
    def outputs(self) -> tuple[Output, ...]:
        parts = ("p", "r", "f") if self.needs_references else ("source",)
        return tuple(Output(f"{self.name}_{part}", -math.inf, 0.0, -100.0) for part in parts)

    @property
    def settings(self) -> Mapping[str, object]:
        return {**super().settings, "against": self.against}

    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        texts = [(s.candidate, *self.others(s)) for s in segments]
        runner = self.load()
        if not hasattr(runner.model, "prepare_decoder_input_ids_from_labels"):
            raise UserError(f"{self.name} cannot drive {self.model}. Choose a BART, Pegasus or T5.")
        tokens = runner.tokenize((t for row in texts for t in row), reading_limit(self.overflow))
        self.check_lengths(tokens.values())
        rows = [(tokens[row[0]], [tokens[text] for text in row[1:]]) for row in texts]
        pairs = [(other, candidate) for candidate, others in rows for other in others]
        if self.needs_references:
            pairs += [(candidate, other) for other, candidate in pairs]
        scores = mean_log_probabilities(runner, pairs)

        results = []
        for candidate, others in rows:
            columns = [[scores[other, candidate] for other in others]]
            if self.needs_references:
                columns.append([scores[candidate, other] for other in others])
                columns.append([(p + r) / 2 for p, r in zip(*columns, strict=True)])
            is_long = max(map(len, (candidate, *others))) > runner.limit
            flags = token_flags(candidate, others, windowed=is_long)
            results.append(self.result(map(max, columns), flags, candidate.seen))
        return results
