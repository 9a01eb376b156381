"""The base of probes that edit one text by rule: it turns edits into contrasts of each design."""

import itertools
import random
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, cast

from metricprobe.core.languages import other_language
from metricprobe.core.options import Count, Many
from metricprobe.core.probe import Generated
from metricprobe.core.progress import progress_bar
from metricprobe.core.text import is_blank
from metricprobe.core.types import Contrast, Entry, Segment
from metricprobe.probes._base.language import Passage, Rule
from metricprobe.probes._base.variants import Abstention, Variant, alternatives
from metricprobe.probes._designs.balanced import Balancer, Offer
from metricprobe.probes._designs.candidates import STANDING, Evidence, in_design, without_mends
from metricprobe.probes._designs.grounding import grounded
from metricprobe.probes._designs.sampler import SampledProbe, wordings
from metricprobe.probes._markdown.on_prose import on_prose
from metricprobe.probes.editing import Edited

__all__ = ["Abstention", "LanguageProbe", "Passage", "RuleProbe", "Variant", "alternatives"]
"""What the author of a probe imports."""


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
    edits_markdown: ClassVar[bool] = False
    """Whether `variants` is given a Markdown text as it is written, and not its prose."""

    @abstractmethod
    def variants(self, passage: Passage) -> Iterable[Variant | Abstention]:
        """Every valid edit of the passage, and the reasons for making no others."""

    @property
    def uses_parser(self) -> bool:
        return self.needs_parser or ("balanced" in self.designs and self.language.parses_to_reword)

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
        usable = (v for v in self.usable_variants(passage) if isinstance(v, Variant))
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
        return {design: in_design(entry, design) or entry for design in designs}

    def suits(self, variant: Variant, design: str) -> bool:
        # Nobody expects a paraphrase to tie with a near copy of the reference.
        return not (variant.expect == "equal" and design in ("balanced", "hard"))

    def complete(self, generated: Generated, entries: Sequence[Entry], salt: int) -> None:
        if "balanced" not in self.designs:
            return
        balancer = Balancer(self.name, generated, parse=self.uses_parser)
        sentences = {(e.source_id, e.references or e.candidate): e for e in entries}.values()
        with progress_bar(f"{self.name}, balancing", len(sentences), "row") as bar:
            for entry in sentences:
                passage = self.passage(replace(entry, candidate=None), entry.correct_text, salt)
                errors = [v for v in self.distinct_variants(passage) if self.suits(v, "balanced")]
                offers = balancer.offers(entry, passage, errors)
                for chosen in self.choose(offers, f"{salt}:{entry.correct_text}", self.per_text):
                    balancer.add(cast(Offer, chosen))
                bar.update()
        generated.contrasts[:0] = [contrast for _, _, contrast in balancer.balanced()]

    def contrasts(self, entry: Entry, salt: int) -> Iterator[Contrast | Abstention]:
        reference = entry.correct_text
        if is_blank(reference):
            yield Abstention(f"the {'reference' if entry.references else 'candidate'} is blank")
            return
        for design, row in self.designs_for(entry).items():
            good = row.candidate or reference
            passage = self.passage(row, good if design == "matched" else reference, salt)
            usable = self.usable_variants(passage)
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
