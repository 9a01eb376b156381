"""Errors of form at graded doses. A metric's score should fall as the dose rises.

A dose is a level from 1 to `max_dose`, and each level keeps the errors of those below it.

- `agreement`: so many verbs disagree with their subjects.
- `verb_form`: so many verbs have a form that their auxiliary does not take: "will goes".
- `typos`: so many words have two inner letters exchanged.
- `repetition`: so many pairs of words are said twice: "the bridge the bridge".
- `shuffling`: so many articles or prepositions follow their next word: "bridge the".
- `truncation`: so many fifths of the words are cut from the end.

A text gives a phenomenon at every level or abstains from it, so that all the points of a curve
come from the same texts. The `balanced` design has no curve and takes only the first level, which
one verb is enough for.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from metricprobe.core.options import Count
from metricprobe.probes.editing import Edit, Edited
from metricprobe.probes.fluency.agreement import disagreements
from metricprobe.probes.fluency.surface import cuts, inversions, repetitions, typos
from metricprobe.probes.fluency.verb_forms import wrong_forms
from metricprobe.probes.rules import (
    SUBSTITUTES,
    Abstention,
    Passage,
    RuleProbe,
    Variant,
    alternatives,
)

_OF_VERBS = {"agreement": disagreements, "verb_form": wrong_forms}
Errors = Iterable[tuple[str, list[Edit]]]
"""For each phenomenon, edits that do not overlap."""


@dataclass(frozen=True, kw_only=True)
class Fluency(RuleProbe):
    per_text: Count | None = 1
    """Phenomena that few texts allow are drawn before the others."""
    max_dose: Annotated[int, Field(ge=1, le=4)] = 3

    name = "fluency"
    version = 4
    priority = (
        ("agreement",),
        ("verb_form",),
        ("repetition", "shuffling"),
        ("typos", "truncation"),
    )
    known_phenomena = tuple(name for tier in priority for name in tier)
    other_phenomena = ("untranslated",)
    other_priority = (
        ("agreement",),
        ("typos", "repetition", "shuffling", "truncation", "untranslated"),
    )

    @property
    def needs_parser(self) -> bool:
        return any(map(self.wants, _OF_VERBS))

    def listed(self, passage: Passage) -> Iterable[Variant | Abstention]:
        listed = super().listed(passage)
        return listed if self._has_own_rules else self._doses(_single_errors(listed), passage)

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        return self._doses(self._errors(passage), passage)

    def _doses(self, found: Errors, passage: Passage) -> Iterator[Variant | Abstention]:
        for name, errors in found:
            if len(errors) < self.max_dose:
                yield Abstention(f"too few safe places for every dose of {name}", name)
                continue
            # Each error starts a series of doses, which goes on with the errors that follow it.
            order, starts = errors, range(1)
            if name not in ("truncation", "untranslated"):
                order, starts = passage.rng.sample(errors, len(errors)) * 2, range(len(errors))
            for dose in range(1, self.max_dose + 1):
                sites = (order[start : start + dose] for start in starts)
                yield from alternatives(
                    name, sites, dose=float(dose), repair=False, ungrammatical=True
                )

    def all_edits(self, passage: Passage) -> Iterator[tuple[Variant, Edited]]:
        """With the single errors of verbs, where the text has too few verbs for every dose."""
        graded = list(super().all_edits(passage))
        yield from graded
        listed = {variant.phenomenon for variant, _ in graded}
        if short := [name for name in _OF_VERBS if self.wants(name) and name not in listed]:
            yield from RuleProbe.all_edits(replace(self, phenomena=short, max_dose=1), passage)

    def suits(self, variant: Variant, design: str) -> bool:
        return design != "balanced" or variant.dose == 1

    def _errors(self, passage: Passage) -> Iterator[tuple[str, list[Edit]]]:
        for _ in range(SUBSTITUTES):
            yield "typos", typos(passage.text, passage.rng)
        yield "repetition", repetitions(passage.text)
        yield "shuffling", inversions(passage.text)
        yield "truncation", cuts(passage.text)
        if self.needs_parser:  # last, so that leaving it out changes no other draw
            doc = passage.language.parser([passage.text])[0]
            yield from ((name, errors(doc)) for name, errors in _OF_VERBS.items())


def _single_errors(listed: Iterable[Variant | Abstention]) -> Errors:
    """What a language's rule lists, less any error that overlaps an earlier one."""
    errors: dict[str, list[Edit]] = {}
    for variant in (one for one in listed if isinstance(one, Variant)):
        (new,), kept = variant.edits, errors.setdefault(variant.phenomenon, [])
        if all(new.end <= old.start or old.end <= new.start for old in kept):
            kept.append(new)
    return errors.items()
