"""The base of probes that edit one text by rule: it turns edits into contrasts of each design."""

import random
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from metricprobe.core.languages import other_language
from metricprobe.core.options import Count, Many
from metricprobe.core.probe import Generated
from metricprobe.core.text import is_blank
from metricprobe.core.types import Contrast, Entry, Segment
from metricprobe.probes._base.balanced_design import add_balanced
from metricprobe.probes._base.candidates import STANDING, Evidence, in_design, without_mends
from metricprobe.probes._base.grounding import grounded
from metricprobe.probes._base.passage import SUBSTITUTES as SUBSTITUTES
from metricprobe.probes._base.passage import Passage as Passage
from metricprobe.probes._base.passage import Site as Site
from metricprobe.probes._base.passage import Variant as Variant
from metricprobe.probes._base.passage import alternatives as alternatives
from metricprobe.probes._base.sampler import Abstention as Abstention
from metricprobe.probes._base.sampler import SampledProbe, wordings
from metricprobe.probes._base.source_balance import balance_by_source
from metricprobe.probes._english import ENGLISH as DEFAULT_LANGUAGE
from metricprobe.probes.editing import Edited


@dataclass(frozen=True, kw_only=True)
class RuleProbe(SampledProbe):
    designs: Many[Literal["balanced", "matched", "hard", "identity"]] = (
        "balanced",
        "matched",
        "hard",
    )
    """`identity` stands in for `matched` and `hard` where a row lacks the texts that they need.

    Without a reference, `matched` stands in for `hard` and `identity`.
    """
    per_text: Count | None = None
    """At most so many phenomena for each text; None gives every one that applies."""

    language = DEFAULT_LANGUAGE
    against_source: ClassVar[Literal["stated", "any", "none"]] = "stated"
    """Which edits count as errors where a source, and no reference, says what is true."""
    evidence: ClassVar[Evidence] = "clause"

    @abstractmethod
    def variants(self, passage: Passage) -> Iterable[Variant | Abstention]:
        """Every valid edit of the passage, and the reasons for making no others."""

    def listed(self, passage: Passage) -> Iterable[Variant | Abstention]:
        """Its variants in English, and what the language's rule gives in any other."""
        if self._has_own_rules:
            return self.variants(passage)
        return (self.language.rules or {})[self.name](passage)

    @property
    def _has_own_rules(self) -> bool:
        """A user's probe is taken to suit the language that it is run in."""
        return self.language.rules is None or not type(self).__module__.startswith("metricprobe.")

    @property
    def is_offered(self) -> bool:
        if self._has_own_rules:
            return self.language.has_parser or not self.needs_parser
        return self.name in (self.language.rules or {})

    @property
    def uses_parser(self) -> bool:
        return self.needs_parser if self._has_own_rules else self.language.has_parser

    def usable_variants(self, passage: Passage) -> Iterable[Variant | Abstention]:
        """`listed`, without the errors that the source supports or that may mend a candidate."""
        variants = self._grounded(passage)
        return without_mends(variants, passage, self.evidence) if passage.standing else variants

    def _grounded(self, passage: Passage) -> Iterable[Variant | Abstention]:
        if not passage.rests_on_source or self.against_source == "any":
            return self.listed(passage)
        if self.against_source == "none":
            return [Abstention("with no reference, the edited text may be as faithful")]
        return grounded(self.listed(passage), passage)

    def distinct_variants(self, passage: Passage) -> list[Variant]:
        """Each variant of the wanted phenomena, once."""
        listed = (v for v in self.usable_variants(passage) if isinstance(v, Variant))
        distinct = {(v.phenomenon, frozenset(v.edits)): v for v in listed}
        return [variant for variant in distinct.values() if self.wants(variant.phenomenon)]

    def all_edits(self, passage: Passage) -> Iterator[tuple[Variant, Edited]]:
        """Each distinct variant of the wanted phenomena, with the text that it gives."""
        for variant in self.distinct_variants(passage):
            if isinstance(new := passage.edited(variant), Edited):
                yield variant, new

    def passage(self, entry: Entry, text: str, salt: int = 0) -> Passage:
        others = tuple(other for other in wordings(entry) if other != text)
        # Seeded by the text, so that adding a row to a corpus changes no other row's items.
        rng, source = random.Random(f"{salt}:{text}"), entry.source
        rests = not entry.references and bool(
            source and not other_language(source, self.language.code)
        )
        standing = None if text in entry.references else entry.notes.get(STANDING)
        return Passage(text, others, rng, self.language, source, rests, standing)

    def select(self, entries: Sequence[Entry]) -> Sequence[Entry | Abstention]:
        return list(
            {(e.source_id, e.references, e.candidate, e.source): e for e in entries}.values()
        )

    def designs_for(self, entry: Entry) -> dict[str, Entry]:
        """The designs but `balanced`, which is not made row by row, and the row as each uses it."""
        stand_in = "identity" if entry.references else "matched"
        wanted = (design for design in self.designs if design != "balanced")
        designs = (design if in_design(entry, design) else stand_in for design in wanted)
        return {design: in_design(entry, design) or entry for design in designs}

    def suits(self, variant: Variant, design: str) -> bool:
        # Nobody expects a paraphrase to tie with a near copy of the reference.
        return not (variant.expect == "equal" and design in ("balanced", "hard"))

    def complete(self, generated: Generated, entries: Sequence[Entry], salt: int) -> None:
        if "balanced" in self.designs:
            from metricprobe.probes.harmless import rewordings  # which is itself a RuleProbe

            add_balanced(generated, self, entries, salt, rewordings)
            balance_by_source(generated)

    def contrasts(self, entry: Entry, salt: int) -> Iterator[Contrast | Abstention]:
        reference = entry.correct_text
        if is_blank(reference):
            yield Abstention(f"the {'reference' if entry.references else 'candidate'} is blank")
            return
        for design, row in self.designs_for(entry).items():
            good = row.candidate or reference
            passage = self.passage(row, good if design == "matched" else reference, salt)
            # Seeded by the reference, so that the designs draw the same phenomena where they can.
            for chosen in self.choose(
                self.usable_variants(passage), f"{salt}:{reference}", self.per_text
            ):
                if isinstance(chosen, Abstention):
                    yield chosen
                elif self.suits(chosen, design):
                    yield self.contrast(row, design, good, passage, chosen)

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
            ungrammatical=variant.ungrammatical,
        )
