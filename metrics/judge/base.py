"""How a judge scores segments. Each reference is judged apart and the best counts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from metricprobe.core.metric import Metric, Result
from metricprobe.core.types import Segment
from metricprobe.metrics.judge.definition import JudgeDefinition
from metricprobe.metrics.judge.local import LocalJudge
from metricprobe.metrics.judge.questions import Question


@dataclass(frozen=True, kw_only=True)
class LanguageModelJudge(JudgeDefinition):
    @classmethod
    def stream(
        cls, metrics: Sequence[Metric], chunks: Sequence[Sequence[Segment]]
    ) -> Iterator[list[Sequence[Result]]]:
        """A server gets all its questions at once, so that we can say how many there are."""
        for judge in metrics:
            if isinstance(judge, LanguageModelJudge) and judge.url is not None:
                judge._call([q for chunk in chunks for s in chunk for q in judge._questions(s)])
        return super().stream(metrics, chunks)

    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        rows = [self._questions(segment) for segment in segments]
        questions = list(dict.fromkeys(question for row in rows for question in row))
        results = dict(zip(questions, self._ask(questions), strict=True))
        return [_best([results[question] for question in row]) for row in rows]

    def _questions(self, segment: Segment) -> list[Question]:
        source = (segment.source or "") if self.needs_source else ""
        repeat = 0 if self.url is None else segment.repeat  # a local model never varies
        return [
            Question(self.template, segment.candidate, segment.rival or "", text, source, repeat)
            for text in (segment.references if "reference" in self.placeholders else ("",))
        ]

    def _ask(self, questions: Sequence[Question]) -> list[Result]:
        if self.url is None:
            return LocalJudge(self).judge(questions)
        self._call(questions)
        return [self.read(self.answers[question]) for question in questions]

    def _call(self, questions: Sequence[Question]) -> None:
        if new := [q for q in dict.fromkeys(questions) if q not in self.answers]:
            from metricprobe.metrics.judge.calls import Calls  # imports openai, which is slow

            Calls(self).make(new)


def _best(results: Sequence[Result]) -> Result:
    """One answer that is missing might have been the best, so then the score is missing."""
    for result in results:
        if result.why_missing:
            return result
    flags = dict.fromkeys(flag for result in results for flag in result.flags)
    return Result(max(result.values for result in results), tuple(flags), results[0].seen)
