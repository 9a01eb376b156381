"""The base of probes that edit one text by rule: it turns edits into contrasts of each design."""

import itertools
import random
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from metricprobe.core.languages import other_language
from metricprobe.core.options import Count, Many
from metricprobe.core.text import is_blank
from metricprobe.core.types import Contrast, Entry, Segment
from metricprobe.probes._base.language import Passage, Rule
from metricprobe.probes._base.variants import Abstention, Variant, alternatives
from metricprobe.probes._designs.balanced import Offer, Unmatched, offers_for
from metricprobe.probes._designs.candidates import STANDING, Evidence, in_design, without_mends
from metricprobe.probes._designs.correct_texts import rows_to_balance
from metricprobe.probes._designs.generation import Outcome
from metricprobe.probes._designs.grounding import grounded
from metricprobe.probes._designs.hard import doubt_of_second_text
from metricprobe.probes._designs.sampler import SampledProbe, wordings
from metricprobe.probes._markdown.on_prose import on_prose
from metricprobe.probes.editing import Edited

__all__ = ["Abstention", "LanguageProbe", "Passage", "RuleProbe", "Variant", "alternatives"]
"""What the author of a probe imports."""
_Listed = dict[object, list[Variant | Abstention]]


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

    against_source: ClassVar[Literal["stated", "any", "none"]] = "stated"
    """Which edits count as errors where a source, and no reference, says what is true."""
    evidence: ClassVar[Evidence] = "clause"
    has_errors: ClassVar[bool] = True
    """If not, no work is spent on `balanced` and `hard`, which take only errors."""
    edits_markdown: ClassVar[bool] = False
    """Whether `variants` is given a Markdown text as it is written, and not its prose."""

    @abstractmethod
    def variants(self, passage: Passage) -> Iterable[Variant | Abstention]:
        """Every valid edit of the passage, and the reasons for making no others."""

    @property
    def uses_parser(self) -> bool:
        return self.needs_parser or ("balanced" in self.designs and self.language.parses_to_reword)

    @property
    def _balances(self) -> bool:
        return self.has_errors and "balanced" in self.designs

    def usable_variants(self, passage: Passage) -> Iterable[Variant | Abstention]:
        """`variants`, without the errors that the source supports or that may mend a candidate."""
        return self._usable(passage) if self.edits_markdown else on_prose(self._usable, passage)

    def _usable(self, passage: Passage) -> Iterable[Variant | Abstention]:
        variants = self._grounded(passage)
        return without_mends(variants, passage, self.evidence) if passage.standing else variants

    def _grounded(self, passage: Passage) -> Iterable[Variant | Abstention]:
        if not passage.rests_on_source or self.against_source == "any":
            return self.variants(passage)
        if self.against_source == "none":
            return [Abstention("with no reference, the edited text may be as faithful")]
        return grounded(self.variants(passage), passage)

    def distinct_variants(self, passage: Passage) -> list[Variant]:
        """Each variant of the wanted phenomena, once."""
        return self._distinct(self.usable_variants(passage))

    def _distinct(self, outcomes: Iterable[Variant | Abstention]) -> list[Variant]:
        usable = (v for v in outcomes if isinstance(v, Variant))
        distinct = {(v.phenomenon, frozenset(v.edits)): v for v in usable}
        return [variant for variant in distinct.values() if self.wants(variant.phenomenon)]

    def all_edits(self, passage: Passage) -> Iterator[tuple[Variant, Edited]]:
        """Each distinct variant of the wanted phenomena, with the text that it gives."""
        passage = replace(passage, language=self.language)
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
        designs = (design for design in designs if self.has_errors or design != "hard")
        return {design: in_design(entry, design) or entry for design in designs}

    def suits(self, variant: Variant, design: str) -> bool:
        # Nobody expects a paraphrase to tie with a near copy of the reference.
        return not (variant.expect == "equal" and design in ("balanced", "hard"))

    def texts_to_parse(self, rows: Sequence[Entry]) -> Iterable[str]:
        if not self.uses_parser:
            return []
        used = [row for entry in rows for row in self.designs_for(entry).values()]
        if self._balances:
            used += [row for row, _ in rows_to_balance(rows)]
        return super().texts_to_parse(used)

    def draft(self, rows: Sequence[Entry], salt: int) -> Iterator[Outcome]:
        listed: _Listed = {}
        for entry in rows:
            made = list(self.contrasts(entry, salt, listed))
            yield from made or [Abstention("no rule applies")]
        for entry, others in rows_to_balance(rows) if self._balances else ():
            passage = replace(self.passage(entry, entry.correct_text, salt), counterparts=others)
            usable = self._distinct(self._listed(passage, listed))
            errors = [variant for variant in usable if self.suits(variant, "balanced")]
            found = list(offers_for(entry, passage, errors, parse=self.uses_parser))
            yield from (one for one in found if isinstance(one, Unmatched))
            offers = [one for one in found if isinstance(one, Offer)]
            yield from self.choose(offers, f"{salt}:{entry.correct_text}", self.per_text)

    def _listed(self, passage: Passage, listed: _Listed) -> list[Variant | Abstention]:
        """`usable_variants`, once for the designs and rows that edit the same text."""
        key = passage.text, passage.counterparts, passage.source, passage.standing
        if key not in listed:
            listed[key] = list(self.usable_variants(passage))
        return listed[key]

    def contrasts(
        self, entry: Entry, salt: int, listed: _Listed | None = None
    ) -> Iterator[Contrast | Abstention]:
        listed = {} if listed is None else listed
        reference = entry.correct_text
        if is_blank(reference):
            yield Abstention(f"the {'reference' if entry.references else 'candidate'} is blank")
            return
        for design, row in self.designs_for(entry).items():
            good = row.candidate or reference
            passage = self.passage(row, good if design == "matched" else reference, salt)
            usable = self._listed(passage, listed)
            drawable = (one for one in usable if isinstance(one, Abstention) or not one.spare)
            # Seeded by the reference, so that the designs draw the same phenomena where they can.
            for chosen in self.choose(drawable, f"{salt}:{reference}", self.per_text):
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
        if design == "hard" and STANDING in entry.notes:
            is_of_meaning = self.evidence != "none" and not variant.ungrammatical
            wrong = edited.text if is_of_meaning else None
            if doubt := doubt_of_second_text(good, passage.text, wrong, self.language.code):
                return doubt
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


class LanguageProbe(RuleProbe):
    """A built-in probe, whose rules are in the folder of each language that has it."""

    @property
    def is_offered(self) -> bool:
        return self.name in self.language.rules

    @property
    def needs_parser(self) -> bool:
        return any(rule.needs_parser for rule in self._rules())

    def variants(self, passage: Passage) -> Iterable[Variant | Abstention]:
        return itertools.chain.from_iterable(rule.variants(passage) for rule in self._rules())

    def _rules(self) -> list[Rule]:
        rules = self.language.rules[self.name]
        return [rule for rule in rules if any(map(self.wants, rule.phenomena or [""]))]
