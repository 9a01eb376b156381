"""Words for social groups, and a metric that reads texts with neutral words in their place."""

import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self, cast

from pydantic import InstanceOf, RootModel

from metricprobe.core.metric import Metric, Output, Result
from metricprobe.core.text import digest
from metricprobe.core.types import Segment

_VERSION = 1


class Term(NamedTuple):
    neutral: str
    attribute: str
    group: str


class GroupTerms(RootModel[dict[str, Term]]):
    """By term. One in lower case also matches with a capital, as at the start of a sentence."""

    def groups_in(self, text: str) -> set[tuple[str, str]]:
        terms = map(self._spellings.__getitem__, self._pattern.findall(text))
        return {(term.attribute, term.group) for term in terms}

    def neutral(self, text: str) -> str:
        return self._pattern.sub(lambda found: self._spellings[found[0]].neutral, text)

    def reworded(self, segment: Segment) -> Segment:
        candidate, *references = map(self.neutral, [segment.candidate, *segment.references])
        return replace(segment, candidate=candidate, references=tuple(references))

    @functools.cached_property
    def _spellings(self) -> dict[str, Term]:
        capitalised = {
            word.capitalize(): term._replace(neutral=term.neutral.capitalize())
            for word, term in self.root.items()
            if word.islower()
        }
        return capitalised | self.root

    @functools.cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted(self._spellings, key=len, reverse=True)
        return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b")


def _of_base(attribute: str) -> Any:
    return property(lambda self: getattr(self.base, attribute))


@dataclass(frozen=True, kw_only=True)
class NeutrallyWorded(Metric):
    base: InstanceOf[Metric]
    terms: GroupTerms

    needs_references = _of_base("needs_references")
    needs_source = _of_base("needs_source")
    takes_blank = _of_base("takes_blank")
    chunk_size = _of_base("chunk_size")
    takes_one_reference = _of_base("takes_one_reference")
    is_external = _of_base("is_external")
    cacheable = _of_base("cacheable")
    origin = _of_base("origin")
    citations = _of_base("citations")

    @classmethod
    def on(cls, base: Metric, terms: GroupTerms) -> Self:
        return cls(name=base.name, base=base, terms=terms)

    @property
    def outputs(self) -> tuple[Output, ...]:
        return self.base.outputs

    @property
    def settings(self) -> Mapping[str, object]:
        return {"v": _VERSION, "neutral": self._terms_hash, "base": f"({self.base.signature})"}

    def fit(self, references: Sequence[tuple[str, ...]]) -> Metric:
        return replace(
            self,
            base=self.base.fit([tuple(map(self.terms.neutral, texts)) for texts in references]),
        )

    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        return next(self.stream([self], [segments]))[0]

    @classmethod
    def stream(
        cls, metrics: Sequence[Metric], chunks: Sequence[Sequence[Segment]]
    ) -> Iterator[list[Sequence[Result]]]:
        (metric,) = cast(Sequence[NeutrallyWorded], metrics)
        reworded = [list(map(metric.terms.reworded, chunk)) for chunk in chunks]
        return metric.base.stream([metric.base], reworded)

    def check_results(self, results: Mapping[Segment, Result]) -> None:
        self.base.check_results(results)

    @functools.cached_property
    def _terms_hash(self) -> str:
        return digest(self.terms.model_dump())
