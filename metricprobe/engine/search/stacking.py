"""Beam search for the most errors that a text can hold and still not score below a correct one.

Two errors can cancel, as a negation and an antonym do. So a stack has at most one error that is
not of a probe known to be safe, and its errors neither touch nor undo one another.
"""

import itertools
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from metricprobe.analysis.stats.resampling import Floats
from metricprobe.core.frames import segments_of, suite_frame
from metricprobe.core.text import edited_words, word_spans
from metricprobe.core.types import Contrast, Segment
from metricprobe.probes.editing import Edit, apply_edits

STACKED = "stacked"
"""The `probe` of a stack. Its `dose` is the number of errors."""
UNBALANCED = "unbalanced"
"""The `design` of a stack that grew from a balanced pair, whose rewording it has outgrown."""
FEWEST_TRIES, MOST_TRIES = 3, 60
"""For each sentence and height."""
_BEAM = 3


@dataclass(frozen=True, eq=False)
class _Error:
    text: str
    edit: Edit
    kind: tuple[str, str]
    ungrammatical: Any
    is_safe: bool

    @cached_property
    def reach(self) -> tuple[int, int]:
        """How many words lie wholly before the edit, and the first that lies wholly after it."""
        spans = [(i, j) for i, j in word_spans(self.text) if self.text[i].isalnum()]
        before = sum(end <= self.edit.start for _, end in spans)
        return before, sum(start < self.edit.end for start, _ in spans)

    @cached_property
    def words(self) -> tuple[set[str], set[str]]:
        """Those that it takes out, and those that it brings in."""
        changes = edited_words(self.text, apply_edits(self.text, [self.edit], repair=None).text)
        old, new = ({w for change in changes for w in change[side].split()} for side in (0, 1))
        return old - new, new - old

    def goes_with(self, other: "_Error") -> bool:
        first, second = sorted([self.reach, other.reach])
        (old, new), (other_old, other_new) = self.words, other.words
        # Two additions of one kind, such as two times of day, would contradict each other.
        is_repeated = self.kind == other.kind and not (old and new)
        return (
            (self.is_safe or other.is_safe)
            and first[1] < second[0]
            and not (is_repeated or new & (other_old | other_new) or old & other_new)
        )


Stack = tuple[_Error, ...]


@dataclass
class Sentence:
    """A sentence's stacks, which all meet the correct text of its worst single error."""

    worst: dict[Any, Any]
    correct: Segment
    errors: list[_Error]
    """Sorted by the metric's margin, so that those it penalised least are tried first."""
    beam: list[Stack]
    height: int
    singles_tried: int
    stacks_tried: int = 0
    ungrown: Counter[_Error] = field(default_factory=Counter)
    """How often adding an error made the metric prefer the correct text."""

    @classmethod
    def of(cls, errors: pd.DataFrame, safe: Collection[str], tolerance: float) -> "Sentence":
        """From its errors in the order to try them, with the `margin` of those that were scored."""
        rows = errors.to_dict("records")
        own = [
            _Error(
                row["unedited"],
                Edit(row["error_start"], row["error_end"], row["error_text"]),
                (row["probe"], row["phenomenon"]),
                row["ungrammatical"],
                row["probe"] in safe,
            )
            for row in rows
        ]
        failed = itertools.compress(own, errors["margin"] <= tolerance)
        beam: list[Stack] = [(error,) for error in itertools.islice(failed, _BEAM)]
        correct = segments_of(errors.head(1), "a")[0]
        return cls(rows[0], correct, own, beam, int(bool(beam)), int(errors["margin"].count()))

    def taller(self, most: int) -> list[Stack]:
        ordered = sorted(self.errors, key=self.ungrown.__getitem__)
        lists = [self._grown(stack, ordered, most) for stack in self.beam]
        in_turn = (stack for turn in itertools.zip_longest(*lists) for stack in turn if stack)
        return list({frozenset(stack): stack for stack in in_turn}.values())[:most]

    def _grown(self, stack: Stack, errors: Sequence[_Error], most: int) -> list[Stack]:
        fitting = (error for error in errors if all(map(error.goes_with, stack)))
        return [(*stack, error) for error in itertools.islice(fitting, most)]

    def keep(self, stacks: Sequence[Stack], margins: Floats, tolerance: float) -> None:
        order = np.argsort(margins, kind="stable")
        self.beam = [stacks[place] for place in order if margins[place] <= tolerance][:_BEAM]
        self.ungrown.update(s[-1] for s in itertools.compress(stacks, margins > tolerance))
        self.height += bool(self.beam)
        self.stacks_tried += len(stacks)

    def contrast(self, stack: Stack) -> Contrast:
        text, design = stack[0].text, self.worst["design"]
        edited = apply_edits(text, [error.edit for error in stack], repair=None)
        ungrammatical = pd.array([e.ungrammatical for e in stack], "boolean").any(skipna=False)
        return Contrast(
            a=self.correct,
            b=Segment(edited.text, self.correct.references, self.correct.source),
            expect="prefer_a",
            probe=STACKED,
            phenomenon=f"{len(stack)}_errors",
            design=UNBALANCED if design == "balanced" else design,
            source_id=self.worst["source_id"],
            original=text,
            span=edited.span,
            dose=len(stack),
            ungrammatical=None if pd.isna(ungrammatical) else bool(ungrammatical),
        )


def stacked(
    sentences: Sequence[Sentence],
    margins_of: Callable[[pd.DataFrame], Floats],
    *,
    tries: int,
    max_errors: int,
    tolerance: float,
) -> Iterator[pd.DataFrame]:
    """Raises every sentence's `height` as far as it goes, and yields the items of each round."""
    for _ in range(max_errors - 1):
        options = [sentence.taller(tries) for sentence in sentences]
        pairs = list(zip(sentences, options, strict=True))
        items = suite_frame(one.contrast(stack) for one, stacks in pairs for stack in stacks)
        if items.empty:
            return
        parts = np.split(margins_of(items), np.cumsum([len(stacks) for stacks in options])[:-1])
        for (sentence, stacks), margins in zip(pairs, parts, strict=True):
            sentence.keep(stacks, margins, tolerance)
        yield items
