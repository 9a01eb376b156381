"""A text to edit, and the edits that a probe lists for it."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from metricprobe.core.types import Expectation
from metricprobe.probes._base.language import Language
from metricprobe.probes._base.sampler import (
    Abstention,
)
from metricprobe.probes._english import ENGLISH as DEFAULT_LANGUAGE
from metricprobe.probes.editing import Edit, Edited, apply_edits

Site = Sequence[Edit] | Abstention
"""The edits for one place in a text, or why that place is unsafe."""
SUBSTITUTES = 3
"""How many replacements are listed for a site where they are open-ended."""
_Item = TypeVar("_Item")


@dataclass(frozen=True, slots=True)
class Variant:
    """One way to change a passage."""

    phenomenon: str
    edits: Sequence[Edit]
    expect: Expectation = "prefer_a"
    dose: float | None = None
    repair: bool = True
    ungrammatical: bool = False
    """Whether the edited text is ill-formed on purpose."""
    alternative: bool = False
    """The sampler keeps one alternative for each phenomenon and dose, and every other variant."""


@dataclass(frozen=True, slots=True)
class Passage:
    """A text to edit."""

    text: str
    counterparts: tuple[str, ...]
    """The entry's other correct wordings. An edit towards one of them may be no error."""
    rng: random.Random
    language: Language = DEFAULT_LANGUAGE
    source: str | None = None
    rests_on_source: bool = False
    """Whether there is no reference, and a source in the same language says what is true."""
    standing: str | None = None
    """For a candidate from a user's corpus, whether it is `unchecked` or `vouched` for."""

    def a_few(self, substitutes: Sequence[_Item]) -> list[_Item]:
        """A small seeded set of a site's replacements."""
        return self.rng.sample(substitutes, min(SUBSTITUTES, len(substitutes)))

    def edited(self, variant: Variant) -> Edited | Abstention:
        repair = self.language.repair if variant.repair else None
        edited = apply_edits(self.text, variant.edits, repair=repair)
        if edited.text == self.text or edited.text in self.counterparts:
            return Abstention("the edit gives a wording that the corpus already has")
        return edited


def alternatives(
    phenomenon: str, sites: Iterable[Site], **fields: Any
) -> Iterator[Variant | Abstention]:
    """A phenomenon's sites, as variants with these fields, for the sampler to choose among."""
    for site in sites:
        if isinstance(site, Abstention):
            yield replace(site, phenomenon=phenomenon)
        elif site:
            yield Variant(phenomenon, site, alternative=True, **fields)
