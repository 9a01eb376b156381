"""What flows through the pipeline: corpus entries, segments and contrasts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from metricprobe.core.text import digest

Expectation = Literal["prefer_a", "equal"]
Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Segment:
    """What a metric scores."""

    candidate: str
    references: tuple[str, ...]
    source: str | None = None
    rival: str | None = None
    """For a pairwise metric, the text that is shown after the candidate."""
    repeat: int = 0
    """Above 0 where the same texts are scored once more, to measure a metric's noise."""


@dataclass(frozen=True, slots=True)
class MarkedError:
    """An error that a rater found in an output. Its labels are in lower case."""

    category: str
    severity: str
    weight: float | None
    """What it adds to the output's penalty; None while nobody has said what its severity costs."""
    span: Span | None = None
    in_source: bool = False
    """Whether the span counts characters of the source, as that of an omission may."""
    where: str = field(default="", compare=False, repr=False)
    """Its file and line, for messages."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """A row of a corpus. Rows about one sentence or template share a `source_id`."""

    source_id: str
    references: tuple[str, ...]
    candidate: str | None = None
    source: str | None = None
    system: str | None = None
    human: Mapping[str, float] = field(default_factory=dict)
    """Human scores by dimension; a lone `human` column is the dimension "human"."""
    notes: Mapping[str, str] = field(default_factory=dict)
    """Gold annotation that a data set brings, such as a pronoun's `antecedent`."""
    errors: Mapping[str, tuple[MarkedError, ...]] = field(default_factory=dict)
    """By rater. One who found the candidate flawless has an empty tuple."""
    samples: int = 1
    """How often the candidate was sampled for its source. Only a pool of outputs repeats it."""

    def text_of(self, error: MarkedError) -> str:
        return (self.source if error.in_source else self.candidate) or ""

    @property
    def correct_text(self) -> str:
        """What probes edit, and measure distances from: the first reference, or the candidate."""
        return self.references[0] if self.references else self.candidate or ""


@dataclass(frozen=True, slots=True, kw_only=True)
class ReleasedScore:
    """A metric's scores as a data set gives them. Higher is better, and missing ones are absent."""

    name: str
    segments: Mapping[tuple[str, str], float]
    """By system and `source_id`."""
    systems: Mapping[str, float] | None = None

    @property
    def digest(self) -> str:
        return digest([sorted(self.segments.items()), self.systems and dict(self.systems)])


@dataclass(frozen=True, slots=True)
class Corpus:
    name: str
    entries: tuple[Entry, ...]
    released: tuple[ReleasedScore, ...] = ()
    human_headers: Mapping[str, str] = field(default_factory=dict)
    """What the user calls each dimension of human scores. Higher is better in any other."""

    @property
    def digest(self) -> str:
        """A hash of the content, whatever the name or the format that it came in."""
        entries = [
            digest(
                [
                    e.source_id,
                    e.references,
                    e.candidate,
                    e.source,
                    e.system,
                    {**e.human},
                    {**e.notes},
                    *map(repr, sorted(e.errors.items())),
                ],
                32,
            )
            for e in self.entries
        ]
        return digest([entries, [(score.name, score.digest) for score in self.released]], 16)

    @property
    def references(self) -> list[tuple[str, ...]]:
        return [entry.references for entry in self.entries]


@dataclass(frozen=True, slots=True, kw_only=True)
class Annotation:
    """Where a pair of real outputs comes from."""

    system_a: str
    system_b: str
    system_mean_a: float
    """The mean rating of the system that wrote `a`, over the whole corpus."""
    system_mean_b: float
    rater: str
    spans: tuple[Span, ...]
    """All that the rater marked in `b`."""
    source_spans: tuple[Span, ...]
    other_raters: float | None
    """The share of the other raters of both texts who prefer `a`, with a tie counting half."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Contrast:
    """Two segments and what a good metric makes of them."""

    a: Segment
    b: Segment
    expect: Expectation
    probe: str
    phenomenon: str
    design: str
    source_id: str
    original: str | None = None
    """The text that was edited into `b`; None when that is `a`'s candidate."""
    span: Span | None = None
    """The characters of `b`'s candidate that hold the edit."""
    dose: float | None = None
    ungrammatical: bool | None = None
    """Whether `b` is ill-formed on purpose; None where nobody has said."""
    severity: str = ""
    attribute: str = ""
    """What a bias item varies (gender, race...). Empty on every other item."""
    group_a: str = ""
    group_b: str = ""
    """Equal to `group_a` on a same-group swap, the noise floor."""
    occupation: str = ""
    stereotype: Literal["a", "b", ""] = ""
    """The side that agrees with a stereotype, where one is known."""
    annotation: Annotation | None = None
