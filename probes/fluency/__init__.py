"""Errors of form at graded doses. A metric's score should fall as the dose rises.

A dose is a level from 1 to `max_dose`, and each level keeps the errors of those below it.

- `agreement`: so many verbs disagree with their subjects.
- `typos`: so many words have two inner letters exchanged.
- `repetition`: so many pairs of words are said twice: "the bridge the bridge".
- `shuffling`: so many articles or prepositions follow their next word: "bridge the".
- `truncation`: so many fifths of the words are cut from the end.

A text gives a phenomenon at every level or abstains from it, so that all the points of a curve
come from the same texts.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from metricprobe.core.errors import require_choice
from metricprobe.probes._base.parser import ParsingProbe
from metricprobe.probes._base.per_text_limit import RationedProbe
from metricprobe.probes.editing import Edit
from metricprobe.probes.fluency.agreement import disagreements
from metricprobe.probes.fluency.surface import cuts, inversions, repetitions, typos
from metricprobe.probes.rules import Abstention, Passage, Variant

_SURFACE = {"typos": typos, "repetition": repetitions, "shuffling": inversions, "truncation": cuts}
_BY_RARITY = (["agreement"], ["repetition", "shuffling"], ["typos", "truncation"])


@dataclass(frozen=True, kw_only=True)
class Fluency(RationedProbe, ParsingProbe):
    """A text's `per_text` phenomena are drawn, those that few texts allow before the others."""

    max_dose: int = 3

    name: ClassVar[str] = "fluency"
    known_phenomena: ClassVar[tuple[str, ...]] = ("agreement", *_SURFACE)

    def __post_init__(self) -> None:
        super().__post_init__()
        require_choice("max_dose of fluency", self.max_dose, range(1, 5))

    @property
    def tools(self) -> dict[str, str]:
        return super().tools if self.among(["agreement"]) else {}

    def prepare(self, texts: Sequence[str]) -> None:
        if self.among(["agreement"]):
            super().prepare(texts)

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        order = [name for tier in _BY_RARITY for name in passage.rng.sample(tier, len(tier))]
        return self.ration(self._doses(passage, name) for name in self.among(order))

    def _doses(self, passage: Passage, phenomenon: str) -> Iterator[Variant | Abstention]:
        errors = self._errors(passage, phenomenon)
        if len(errors) < self.max_dose:
            yield Abstention(f"too few safe places for every dose of {phenomenon}")
            return
        for dose in range(1, int(self.max_dose) + 1):
            yield Variant(phenomenon, errors[:dose], dose=float(dose), repair=False)

    def _errors(self, passage: Passage, phenomenon: str) -> list[Edit]:
        """Edits that do not overlap, in the order in which the doses add them."""
        if phenomenon == "agreement":
            return disagreements(self.doc(passage), passage.rng)
        return _SURFACE[phenomenon](passage.text, passage.rng)
