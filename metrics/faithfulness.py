"""How well a source supports each sentence of a candidate, by natural language inference.

As in SummaC's zero-shot variant (Laban et al. 2022), each sentence takes its best premise and the
score is the mean over sentences. Unlike there, the premises are chosen by word overlap, and one of
them joins up to three sentences, since a summary's sentence often draws on several. Markdown
and citation marks are removed first, since NLI models take them for unsupported content.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import ClassVar, Literal, NamedTuple, cast

from metricprobe.core.markup import plain_sentences
from metricprobe.core.metric import Metric, Result
from metricprobe.core.options import Count
from metricprobe.core.text import digest
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.evidence import Evidence
from metricprobe.metrics._models.base import active_flags
from metricprobe.metrics._models.claims import JOINED, fitting
from metricprobe.metrics._models.cross_encoder import logits_of
from metricprobe.metrics._models.entailment import Entailment, Formula
from metricprobe.metrics._models.runner import ModelInput, ModelRunner


class _Claims(NamedTuple):
    """A candidate's sentences, each as the model's inputs with each of its premises."""

    inputs: list[list[ModelInput]]
    flags: tuple[str, ...]
    seen: str


@dataclass(frozen=True, kw_only=True)
class Faithfulness(Entailment):
    name: str = "faithfulness"
    model: str = "cross-encoder/nli-deberta-v3-small"
    formula: Formula = "e-c"
    nearest: Count | None = 1
    """How many single sentences of the source are premises, besides the joined one; None is all."""
    aggregate: Literal["mean", "min"] = "mean"

    needs_references: ClassVar[bool] = False
    needs_source: ClassVar[bool] = True
    auto_class: ClassVar[str] = "AutoModelForSequenceClassification"
    version: ClassVar[int] = 2
    chunk_size: ClassVar[int] = 32
    citations = ("laban2022",)

    @property
    def settings(self) -> Mapping[str, object]:
        shared = {key: value for key, value in super().settings.items() if key != "overflow"}
        options = {"formula": self.formula, "nearest": self.nearest or "all"}
        return {**shared, **options, "aggregate": self.aggregate}

    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        return next(self.stream([self], [segments]))[0]

    @classmethod
    def stream(
        cls, metrics: Sequence[Metric], chunks: Sequence[Sequence[Segment]]
    ) -> Iterator[list[Sequence[Result]]]:
        """Texts that differ in one sentence share the others' inferences, across chunks too."""
        (metric,) = cast(Sequence[Faithfulness], metrics)
        metric.check_head()
        runner, known = metric.load(), dict[str, float]()

        def run(batch: Sequence[ModelInput]) -> list[float]:
            return [metric.value(row) for row in logits_of(runner, batch)]

        for chunk in chunks:
            texts = metric._claims(runner, chunk)
            inputs = (one for text in texts for claim in text.inputs for one in claim)
            new = runner.map(run, (one for one in inputs if one.seen not in known), len)
            known |= {one.seen: value for one, value in new.items()}
            yield [[metric._result(text, known) for text in texts]]

    def _claims(self, runner: ModelRunner, segments: Sequence[Segment]) -> list[_Claims]:
        sources = dict.fromkeys(segment.source or "" for segment in segments)
        evidence = {text: Evidence(fitting(runner, plain_sentences(text))) for text in sources}
        unreadable = {text for text in sources if runner.plain_input(text).unreadable}
        found = []
        for segment in segments:
            source = segment.source or ""
            whole = plain_sentences(segment.candidate, labels=False)
            claims, own = fitting(runner, whole), evidence[source]
            premises = [[own.covering(c, JOINED), *own.nearest(c, self.nearest)] for c in claims]
            inputs = [
                list(runner.tokenize((premise, claim) for premise in texts).values())
                for claim, texts in zip(claims, premises, strict=True)
            ]
            read = runner.plain_input(" ".join(whole))
            flags = active_flags(
                sentence_split=len(claims) > len(whole),
                truncated=any(one.truncated for claim in inputs for one in claim),
                unknown_tokens=source in unreadable or read.unreadable,
            )
            seen = digest([runner.plain_ids(claim) for claim in claims], 16)
            found.append(_Claims(inputs, flags, seen))
        return found

    def _result(self, text: _Claims, known: Mapping[str, float]) -> Result:
        best = [max(known[one.seen] for one in claim) for claim in text.inputs]
        value = fmean(best) if self.aggregate == "mean" else min(best)
        return self.result([value], text.flags, text.seen)
