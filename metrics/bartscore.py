"""BARTScore (Yuan et al. 2021): a text's mean token log-probability, given another text.

`_p` predicts the candidate from the reference, `_r` the reference from the candidate, and `_f` is
their mean, as in the authors' code. Each takes its best reference. With `against: source` the one
score, `_source`, predicts the candidate from the source: the paper's faithfulness.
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


@dataclass(frozen=True, kw_only=True)
class BartScore(ReferenceOrSourceMetric):
    name: str = "bartscore"
    model: str = "facebook/bart-large-cnn"

    auto_class: ClassVar[str] = "AutoModelForSeq2SeqLM"
    takes_blank: ClassVar[bool] = True
    version: ClassVar[int] = 2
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
        tokens = runner.tokenize(text for row in texts for text in row)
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
            best = tuple(map(max, columns))
            results.append(Result(best, token_flags(candidate, others), candidate.seen))
        return results
