"""The interface of a metric."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from metricprobe.core.options import Options
from metricprobe.core.text import is_blank
from metricprobe.core.types import Segment

MISSING = "missing"
"""The flag of a score that does not exist. Its value is NaN, and a second flag says why."""
NO_REFERENCE, NO_SOURCE = "no_reference", "no_source"
NO_RIVAL = "no_rival"


@dataclass(frozen=True, slots=True)
class Output:
    """One named score of a metric. `low` and `high` may be infinite."""

    name: str
    low: float
    high: float
    worst: float
    """The finite score of an empty text that the metric is not asked about."""
    higher_is_better: bool = True
    has_worst: bool = True
    """False where `worst` only stands in to lose every comparison, and is no score to report."""


class Result(NamedTuple):
    """A segment's values, in the order of the metric's outputs."""

    values: tuple[float, ...]
    flags: tuple[str, ...] = ()
    seen: str = ""
    """A hash of the candidate's tokens, which shows when a model cannot tell two texts apart."""
    statistics: bytes = b""
    """A `CorpusLevel` metric's row of `sufficient_statistics` as float64, if it was kept."""

    @classmethod
    def missing(cls, metric: "Metric", reason: str) -> "Result":
        """For a segment that has no score. It is counted, and not cached."""
        return cls((math.nan,) * len(metric.outputs), (MISSING, reason))

    @property
    def why_missing(self) -> str | None:
        """The reason that `missing` was given, or None for a score that exists."""
        if MISSING not in self.flags:
            return None
        return next(iter(self.flags[self.flags.index(MISSING) + 1 :]), "unexplained")


@dataclass(frozen=True, kw_only=True)
class Metric(Options, ABC):
    """Segments in, named scores and flags out.

    A metric is a frozen dataclass of its options. Building one, and asking for its outputs or
    signature, loads no model and imports no torch: that is what makes a cached run quick.
    """

    name: str
    """The score's name, or the prefix of several. Two variants in one run need two names."""

    needs_references: ClassVar[bool] = True
    needs_source: ClassVar[bool] = False
    """A segment that lacks what the metric needs gets a missing score, without `compute`."""
    takes_blank: ClassVar[bool] = False
    """Whether `compute` is asked about a blank candidate. If not, that gets the `worst` value."""
    is_pairwise: ClassVar[bool] = False
    """Whether it scores a candidate against its `rival`, the other side of a contrast."""
    chunk_size: ClassVar[int] = 512
    """About how many segments `compute` gets at once. An interrupted run loses at most these."""

    @property
    @abstractmethod
    def outputs(self) -> tuple[Output, ...]: ...

    @property
    @abstractmethod
    def settings(self) -> Mapping[str, object]:
        """Every setting that affects the score, beginning with the implementation's version."""

    @abstractmethod
    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        """Score distinct segments, each independently of the others.

        No reference is blank, and there is a reference and a source if the metric needs them.
        A blank candidate comes as "", and only to a metric that `takes_blank`.
        """

    def why_unscorable(self, segment: Segment) -> str | None:
        """`no_reference` or `no_source` if the segment lacks a text that this metric needs."""
        if self.needs_references and not segment.references:
            return NO_REFERENCE
        if self.needs_source and is_blank(segment.source or ""):
            return NO_SOURCE
        return None

    def notices(self, results: Mapping[Segment, Result]) -> Iterable[str]:
        """What the user should know about these results, whether computed or cached."""
        return ()

    def check_results(self, results: Mapping[Segment, Result]) -> None:
        """Raise a `UserError` if these results, computed or cached, cannot be trusted together."""

    def config_key(self, option: str) -> str:
        return f"metrics.{self.name}.{option}" if option != "name" else "A metric's name"

    @property
    def origin(self) -> str:
        """The metric as error messages name it. A user's metric adds its file and line."""
        return self.name

    @property
    def signature(self) -> str:
        return "|".join(
            [self.name, *(f"{key}:{_show(value)}" for key, value in self.settings.items())]
        )

    @property
    def citations(self) -> tuple[str, ...]:
        """Keys of the bibliography's entries for this metric."""
        return ()

    @property
    def english_only(self) -> str | None:
        """The part of the metric that knows English alone, if it has one."""
        return None

    def remedy_for_language(self, found: str, stated: str) -> str | None:
        """The option to set, if a default for the `stated` language misreads the one `found`."""
        return None

    @property
    def is_external(self) -> bool:
        """Whether its scores come from a user's code or table, and so are not taken on trust."""
        return not type(self).__module__.startswith("metricprobe.")

    @property
    def reads_references(self) -> bool:
        """Whether it may use references, even if it can do without."""
        return self.needs_references

    @property
    def takes_one_reference(self) -> bool:
        """Whether `compute` gets one reference at a time. The best value of each score counts."""
        return False

    def states_direction(self, output: Output) -> bool:
        """False where `higher_is_better` is only a default."""
        return True

    def direction_remedy(self, output: Output) -> str:
        return f"Give its Output higher_is_better={not output.higher_is_better}."

    @property
    def version_key(self) -> str:
        """Where a user states the version without which the scores are not cached."""
        return f"a version in the settings of {self.name}"

    @property
    def cacheable(self) -> bool:
        """Whether the signature is sure to change when the scores do."""
        return True

    @property
    def position(self) -> tuple[str, int | None]:
        """The `encoder` and `layer` columns: ("", None) unless the metric follows `encoder=`."""
        return "", None

    def expand(self) -> Sequence["Metric"]:
        """The single metrics that this one stands for, such as one for each layer."""
        return [self]

    def fit(self, references: Sequence[tuple[str, ...]]) -> "Metric":
        """This metric with its corpus statistics fixed on the references of a whole corpus."""
        return self

    @property
    def shared_work(self) -> Hashable | None:
        """Metrics that return the same key, other than None, go through `stream` together."""
        return None

    @classmethod
    def stream(
        cls, metrics: Sequence["Metric"], chunks: Sequence[Sequence[Segment]]
    ) -> Iterator[list[Sequence[Result]]]:
        """For each chunk in turn, each metric's results."""
        for chunk in chunks:
            yield [metric.compute(chunk) for metric in metrics]


class CorpusLevel(ABC):
    """Mixin for a metric whose corpus score is not the mean of its segments' scores."""

    @abstractmethod
    def sufficient_statistics(self, segments: Sequence[Segment]) -> NDArray[np.float64]:
        """A row of counts for each segment. Candidates may be blank here."""

    @abstractmethod
    def from_statistics(self, totals: NDArray[np.float64]) -> float:
        """The corpus score from the sum of those rows."""

    def from_many_statistics(self, totals: NDArray[np.float64]) -> NDArray[np.float64]:
        """The corpus score of each row of sums. An array operation here speeds up resampling."""
        return np.array([self.from_statistics(row) for row in totals], dtype=np.float64)

    @property
    @abstractmethod
    def corpus_signature(self) -> str: ...


@dataclass(frozen=True, kw_only=True)
class Combination(Metric):
    """A metric made of others, which are scored and cached as if they stood alone."""

    @property
    @abstractmethod
    def parts(self) -> tuple[Metric, ...]: ...

    @property
    def english_only(self) -> str | None:
        return " and ".join(filter(None, (part.english_only for part in self.parts))) or None

    @property
    def needs_references(self) -> bool:  # type: ignore[override]
        return any(part.needs_references for part in self.parts)

    @property
    def needs_source(self) -> bool:  # type: ignore[override]
        return any(part.needs_source for part in self.parts)

    @property
    def citations(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(key for part in self.parts for key in part.citations))

    @property
    def cacheable(self) -> bool:
        return all(part.cacheable for part in self.parts)

    def why_unscorable(self, segment: Segment) -> str | None:
        return next(filter(None, (part.why_unscorable(segment) for part in self.parts)), None)

    @abstractmethod
    def combine(self, results: Sequence[Result]) -> Result:
        """One segment's result from that of each part."""

    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        by_part = [part.compute(segments) for part in self.parts]
        return [self.combine(results) for results in zip(*by_part, strict=True)]


def leaves(metric: Metric) -> list[Metric]:
    """The metrics that do a metric's scoring: a combination's parts, or else itself."""
    if isinstance(metric, Combination):
        return [leaf for part in metric.parts for leaf in leaves(part)]
    return [metric]


def _show(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)
