"""The base of probes that edit one text by rule: it turns edits into contrasts of each design."""

import random
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

from metricprobe.core.options import Count, Many
from metricprobe.core.text import is_blank
from metricprobe.core.types import Contrast, Entry, Expectation, Segment
from metricprobe.probes._base.language import Language
from metricprobe.probes._base.sampler import Abstention as Abstention
from metricprobe.probes._base.sampler import SampledProbe, has_independent_candidate, wordings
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


@dataclass(frozen=True, kw_only=True)
class RuleProbe(SampledProbe):
    designs: Many[Literal["matched", "hard", "identity"]] = ("matched", "hard")
    """An entry with no independent candidate falls back to `identity`."""
    per_text: Count | None = None
    """At most so many phenomena for each text; None gives every one that applies."""

    language = DEFAULT_LANGUAGE

    @abstractmethod
    def variants(self, passage: Passage) -> Iterable[Variant | Abstention]:
        """Every valid edit of the passage, and the reasons for making no others."""

    def all_edits(self, passage: Passage) -> Iterator[tuple[Variant, Edited]]:
        """Each distinct variant of the wanted phenomena, with the text that it gives."""
        listed = (v for v in self.variants(passage) if isinstance(v, Variant))
        distinct = {(v.phenomenon, frozenset(v.edits)): v for v in listed}
        for variant in distinct.values():
            if self.wants(variant.phenomenon) and isinstance(
                new := passage.edited(variant), Edited
            ):
                yield variant, new

    def passage(self, entry: Entry, text: str, salt: int = 0) -> Passage:
        others = tuple(other for other in wordings(entry) if other != text)
        # Seeded by the text, so that adding a row to a corpus changes no other row's items.
        return Passage(text, others, random.Random(f"{salt}:{text}"), self.language, entry.source)

    def select(self, entries: Sequence[Entry]) -> Sequence[Entry | Abstention]:
        return list(
            {(e.source_id, e.references, e.candidate, e.source): e for e in entries}.values()
        )

    def designs_for(self, entry: Entry) -> Sequence[str]:
        return self.designs if has_independent_candidate(entry) else ["identity"]

    def suits(self, variant: Variant, design: str) -> bool:
        # Nobody expects a paraphrase to tie with a near copy of the reference.
        return not (variant.expect == "equal" and design == "hard")

    def contrasts(self, entry: Entry, salt: int) -> Iterator[Contrast | Abstention]:
        reference = entry.references[0]
        if is_blank(reference):
            yield Abstention("the reference is blank")
            return
        for design in self.designs_for(entry):
            good = reference if design == "identity" else entry.candidate or reference
            passage = self.passage(entry, good if design == "matched" else reference, salt)
            # Seeded by the reference, so that the designs draw the same phenomena where they can.
            for chosen in self.choose(self.variants(passage), f"{salt}:{reference}", self.per_text):
                if isinstance(chosen, Abstention):
                    yield chosen
                elif self.suits(chosen, design):
                    yield self.contrast(entry, design, good, passage, chosen)

    def contrast(
        self, entry: Entry, design: str, good: str, passage: Passage, variant: Variant
    ) -> Contrast | Abstention:
        """Any correct text against a variant of the passage."""
        edited = passage.edited(variant)
        if isinstance(edited, Abstention):
            return edited
        return Contrast(
            a=Segment(good, entry.references, entry.source),
            b=Segment(edited.text, entry.references, entry.source),
            expect=variant.expect,
            probe=self.name,
            phenomenon=variant.phenomenon,
            design=design,
            source_id=entry.source_id,
            original=passage.text,
            span=edited.span,
            dose=variant.dose,
        )
