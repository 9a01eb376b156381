"""What flows through the pipeline: corpus entries, segments and contrasts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from metricprobe.core.text import digest

Expectation = Literal["prefer_a", "equal"]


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
    span: tuple[int, int] | None = None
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
