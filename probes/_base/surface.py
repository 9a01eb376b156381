"""How far a text is from its reference on the surface, by fixed string measures.

They are counts. No model and no metric under test takes part in balancing a suite.
"""

import functools
import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Indel, Levenshtein, Postfix, Prefix

from metricprobe.core.text import word_spans

Distances = NDArray[np.int64]
WORD_EDITS, CHARACTER_EDITS = 0, 1
"""The places of the two Levenshtein distances among a text's distances."""
_LENGTHS, _ABSOLUTE_LENGTHS = [3, 5], [4, 6]
LARGEST_LEADS = np.array([0.15] * 7 + [0.3, 0.3, 0.2] * 7)
"""For each distance, the share of a probe's pairs by which one side may lead: 0.3 lets a measure
win 35 to 65% of them. What is removed and what is added may lean further than their sum."""


def distances(reference: str, text: str) -> Distances:
    """Edit distances, changes of length, and the n-grams that are removed and added."""
    words, plain_words, letters = zip(_units(reference), _units(text), strict=True)
    # With a hint, the time grows with the distance and not with the square of the length.
    found = [Levenshtein.distance(*texts, score_hint=32) for texts in (words, (reference, text))]
    found.append(Indel.distance(*plain_words))
    for old, new in (words, letters):
        found += [len(new) - len(old), abs(len(new) - len(old))]
    for (old, new), orders in [(words, (1, 4)), (plain_words, (1, 2)), (letters, (1, 3, 6))]:
        for order in orders:
            removed, added = _changed_ngrams(old, new, order)
            found += [removed, added, removed + added]
    return np.array(found)


def with_absolute_lengths(summed: Distances) -> Distances:
    """Mends rows that are sums of distances: a longer word and a shorter one cancel."""
    mended = summed.copy()
    mended[:, _ABSOLUTE_LENGTHS] = np.abs(summed[:, _LENGTHS])
    return mended


def are_close(a: Distances, b: Distances) -> NDArray[np.bool_]:
    """Edit distances within one word or a factor of 1.5, and three characters or a factor of 2."""
    close = []
    for measure, slack, factor in [(WORD_EDITS, 1, 1.5), (CHARACTER_EDITS, 3, 2)]:
        low = np.minimum(a[..., measure], b[..., measure])
        high = np.maximum(a[..., measure], b[..., measure])
        close.append(high <= np.maximum(low + slack, factor * low))
    return np.asarray(np.logical_and(*close))


@functools.lru_cache(maxsize=8)
def _units(text: str) -> tuple[Sequence[str], ...]:
    """Words with punctuation and case, words without either, and characters without spaces."""
    words = [text[start:end] for start, end in word_spans(text)]
    return words, re.findall(r"\w+", text.casefold()), "".join(text.split())


def _changed_ngrams(old: Sequence[str], new: Sequence[str], order: int) -> tuple[int, int]:
    # The n-grams within a shared start or end cancel.
    head = max(Prefix.similarity(old, new) - order + 1, 0)
    tail = max(Postfix.similarity(old[head:], new[head:]) - order + 1, 0)
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    counts = Counter(zip(*(old[start:] for start in range(order)), strict=False))
    counts.subtract(Counter(zip(*(new[start:] for start in range(order)), strict=False)))
    removed = sum(count for count in counts.values() if count > 0)
    return removed, removed - counts.total()
