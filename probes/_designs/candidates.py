"""A corpus's candidate may have errors of its own, and an edit that mends one is no error.

No comparison of words can tell that "did not approve" is mended by "accepted". So an unchecked
candidate takes an error only in words that a reference, or else the source, has as well.
"""

import functools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

from rapidfuzz.distance import Indel

from metricprobe.core.text import changed_words, folded_words
from metricprobe.core.types import Entry
from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.swaps import has_independent_candidate
from metricprobe.probes._base.variants import Abstention, Variant
from metricprobe.probes._designs.grounding import has_phrase
from metricprobe.probes.editing import apply_edits

STANDING, UNCHECKED, VOUCHED = "candidate", "unchecked", "vouched"
"""The note on each row of a user's corpus, and its values. The built-in rows have none."""
Evidence = Literal["clause", "words", "none"]
"""What a reference must share with an unchecked candidate at the place of an error.

A negation or an antonym can cancel an error anywhere in its clause, so it needs the `clause`. A
number, a name or an omitted part needs its own `words` and a neighbour. A source is seldom copied
by the clause, so there a word with both its neighbours stands for the clause.
"""
_CLAUSE_END = re.compile(r"[,.;:!?](?!\w)|[，。；：！？]")


def in_design(entry: Entry, design: str) -> Entry | None:
    """The row as the design uses it, or None if it lacks a text that the design needs."""
    if design == "balanced":
        return entry
    if not entry.references:
        return entry if design == "matched" else None
    if design == "identity":
        return replace(entry, candidate=None)
    if has_independent_candidate(entry) and (
        design == "matched" or entry.notes.get(STANDING) != UNCHECKED
    ):
        return entry
    first, *others = {text.strip(): text for text in entry.references}.values()
    if design == "hard" and others:
        # The correct text would get full marks against itself, so it stops being a reference.
        return replace(entry, references=(first, *others[1:]), candidate=others[0])
    return None


def without_mends(
    outcomes: Iterable[Variant | Abstention], passage: Passage, evidence: Evidence
) -> Iterator[Variant | Abstention]:
    """Puts an abstention in the place of each error that may mend the candidate.

    Graded errors come in one list for each dose. A series of doses stays or goes as a whole.
    """
    lengths: Counter[tuple[str, float | None]] = Counter()
    by_series, doubted = [], set()
    for outcome in outcomes:
        series = None
        if isinstance(outcome, Variant) and outcome.expect == "prefer_a":
            level = outcome.phenomenon, outcome.dose
            lengths[level] += 1
            series = outcome.phenomenon, lengths[level]
            if _may_mend(outcome, passage, evidence):
                doubted.add(series)
        by_series.append((series, outcome))
    for series, outcome in by_series:
        if series in doubted:
            yield Abstention("the edit may mend the candidate", outcome.phenomenon)
        else:
            yield outcome


def _may_mend(variant: Variant, passage: Passage, evidence: Evidence) -> bool:
    old, new = passage.text, apply_edits(passage.text, variant.edits, repair=None).text
    references = passage.counterparts
    if any(_overlap(new, reference) > _overlap(old, reference) for reference in references):
        return True
    if passage.standing != UNCHECKED or variant.ungrammatical or evidence == "none":
        return False
    if references and evidence == "clause":
        edited = _clauses(old) - _clauses(new) or _clauses(old)
        return not all(any(_has_clause(text, clause) for text in references) for clause in edited)
    witnesses = references or ([passage.source or ""] if passage.rests_on_source else [])
    words = folded_words(old)

    def is_confirmed(place: range) -> bool:
        needs_both = not place or (evidence == "clause" and len(place) == 1)
        contexts = [(1, 1)] if needs_both else [(1, 0), (0, 1)]
        return any(has_phrase(text, words, place, *c) for text in witnesses for c in contexts)

    return bool(witnesses) and not all(is_confirmed(was) for was, _ in changed_words(old, new))


def _has_clause(text: str, clause: tuple[str, ...]) -> bool:
    """A phrase may stand at the other end: "today we ran" confirms "we ran today"."""
    return not _clauses(text).isdisjoint(clause[i:] + clause[:i] for i in range(len(clause)))


def _overlap(text: str, reference: str) -> float:
    """ROUGE-L's F-score."""
    return Indel.normalized_similarity(_words(text), _words(reference))


@functools.lru_cache(maxsize=64)
def _words(text: str) -> tuple[str, ...]:
    return tuple(word for word in folded_words(text) if word[0].isalnum())


def _clauses(text: str) -> set[tuple[str, ...]]:
    """The words of each stretch between punctuation marks."""
    return {_words(clause) for clause in _CLAUSE_END.split(text)} - {()}
