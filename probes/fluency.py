"""Errors of form at graded doses. A metric's score should fall as the dose rises.

A dose is a level from 1 to `max_dose`, and each level keeps the errors of those below it.

- `agreement`: so many verbs disagree with their subjects.
- `verb_form`: so many verbs have a form that their auxiliary does not take: "will goes".
- `typos`: so many words have two inner letters exchanged.
- `repetition`: so many pairs of words are said twice: "the bridge the bridge".
- `shuffling`: so many articles or prepositions follow their next word: "bridge the".
- `truncation`: so many fifths of the words are cut from the end.
- `untranslated`, in other languages: so many fifths at the end are the source's.

A text gives a phenomenon at every level or abstains from it, so that all the points of a curve
come from the same texts. The `balanced` design has no curve and takes only the first level, which
one verb is enough for.
"""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from metricprobe.core.options import Count
from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Abstention, Variant, alternatives
from metricprobe.probes.editing import Edited
from metricprobe.probes.rules import LanguageProbe


@dataclass(frozen=True, kw_only=True)
class Fluency(LanguageProbe):
    """Each variant of a language's rule holds single errors that do not overlap, to be stacked."""

    per_text: Count | None = 1
    """Phenomena that few texts allow are drawn before the others."""
    max_dose: Annotated[int, Field(ge=1, le=4)] = 3

    name = "fluency"
    version = 6
    known_phenomena = (
        *("agreement", "verb_form", "repetition", "shuffling", "typos", "truncation"),
        "untranslated",
    )

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        for found in (one for one in super().variants(passage) if isinstance(one, Variant)):
            name, errors = found.phenomenon, list(found.edits)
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
        absent = {"agreement", "verb_form"} - {variant.phenomenon for variant, _ in graded}
        if short := sorted(filter(self.wants, absent)):
            single = dataclasses.replace(self, phenomena=short, max_dose=1)
            yield from LanguageProbe.all_edits(single, passage)

    def suits(self, variant: Variant, design: str) -> bool:
        return design != "balanced" or variant.dose == 1
