"""How far a text is from its reference on the surface, by fixed string measures.

They are counts. No model and no metric under test takes part in balancing a suite.
"""

import functools
import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Hamming, Indel, LCSseq, Levenshtein, Postfix, Prefix

from metricprobe.core.text import word_spans

Distances = NDArray[np.int64]
WORD_EDITS, CHARACTER_EDITS = 0, 1
"""The places of the two Levenshtein distances among a text's distances."""
_LENGTHS, _LENGTH_GAPS, _REACHES = slice(4, 7), slice(7, 10), slice(10, 13)
_SHORTER_IS_FURTHER = np.array([1, 0, 0])
"""In tokens, the gap orders texts as the ratio of the lengths does: 9 to 10 is below 10 to 11."""
PROBE_LEAD = np.array([0.08] * 10 + [0.15] * 3 + [0.24, 0.24, 0.12] * 9)
"""For each distance, the share of a probe's pairs by which one side may lead: 0.24 lets a measure
win 38 to 62% of them. What is removed and what is added may lean further than their sum."""
PHENOMENON_LEAD = np.array([0.3] * 10 + [0.4] * 3 + [0.6, 0.6, 0.4] * 9)


def distances(reference: str, text: str) -> Distances:
    """Edit distances, changes of length, where the changes are, and n-grams removed and added."""
    tokens, words, characters, letters = zip(_units(reference), _units(text), strict=True)
    # With a hint, the time grows with the distance and not with the square of the length.
    edited = (tokens, (reference, text), (reference.split(), text.split()))
    found = [Levenshtein.distance(*texts, score_hint=32) for texts in edited]
    found.append(Indel.distance(*words))
    lengths = [len(new) - len(old) for old, new in (tokens, words, characters)]
    found += [*lengths, *_gaps(np.array(lengths))]
    found += [len(reference) - shared.similarity(reference, text) for shared in (Prefix, Postfix)]
    found.append(Hamming.distance(reference, text))
    ngrams = [(tokens, (1, 4)), (words, (1, 2)), (characters, (1, 2, 4, 6)), (letters, (1,))]
    for (old, new), orders in ngrams:
        for order in orders:
            removed, added = _changed_ngrams(old, new, order)
            found += [removed, added, removed + added]
    return np.array(found)


def combined(parts: Distances) -> Distances:
    """Estimates the distances of edits made together, which lie along the last axis but one."""
    whole: Distances = parts.sum(axis=-2)
    whole[..., _LENGTH_GAPS] = _gaps(whole[..., _LENGTHS])  # longer and shorter words cancel
    whole[..., _REACHES] = parts[..., _REACHES].max(axis=-2)
    return whole


def _gaps(lengths: Distances) -> Distances:
    return np.asarray(2 * np.abs(lengths) + (lengths < 0) * _SHORTER_IS_FURTHER)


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
    """Words and marks, words alone and without case, characters but spaces, and letters."""
    tokens = [text[start:end] for start, end in word_spans(text)]
    plain = text.casefold()
    return tokens, re.findall(r"\w+", plain), "".join(text.split()), re.sub(r"[\W\d]", "", plain)


def _changed_ngrams(old: Sequence[str], new: Sequence[str], order: int) -> tuple[int, int]:
    # The n-grams within a shared start or end cancel.
    head = max(Prefix.similarity(old, new) - order + 1, 0)
    tail = max(Postfix.similarity(old[head:], new[head:]) - order + 1, 0)
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    # What two sorted lists have in common, in order, is what they share as multisets.
    before, after = (_sorted_ngrams(units, order) for units in (old, new))
    shared = LCSseq.similarity(before, after)
    return len(before) - shared, len(after) - shared


def _sorted_ngrams(units: Sequence[str], order: int) -> list[int]:
    return sorted(map(hash, zip(*(units[start:] for start in range(order)), strict=False)))
