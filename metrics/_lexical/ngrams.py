"""Clipped n-gram matches for a batch of candidates, by array operations.

The n-grams of the references are numbered one order after another, each from its prefix's number
and its last token. A candidate's n-gram is followed only while its prefix has a match.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from metricprobe.core.types import Segment

Integers = NDArray[np.int64]
Encoder = Callable[[str], Sequence[int] | NDArray[np.uint32]]

# The two sides end their texts with different tokens, so that no match runs over an end.
_CANDIDATE_END, _REFERENCE_END = 2**31, 2**31 + 1
_TOKENS = 2**32


class Matches(NamedTuple):
    """For each segment."""

    by_order: Integers
    lengths: Integers
    reference_lengths: list[list[int]]


class _Stream(NamedTuple):
    """Texts end to end."""

    tokens: Integers
    owners: Integers
    """For each token, the number of its text."""
    lengths: Integers


def characters(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


def word_encoder(words: Callable[[str], list[str]]) -> Encoder:
    numbers: dict[str, int] = defaultdict(count().__next__)
    return lambda text: list(map(numbers.__getitem__, words(text)))


def ngram_totals(lengths: Integers, order: int) -> Integers:
    """How many n-grams of each order, in columns, texts of these lengths have."""
    return np.asarray(np.maximum(lengths[:, None] - np.arange(order), 0))


def clipped_matches(segments: Sequence[Segment], encode: Encoder, order: int) -> Matches:
    """An n-gram matches at most as often as one reference has it. Shared ones are read once."""
    numbers: dict[tuple[str, ...], int] = defaultdict(count().__next__)
    groups = np.array([numbers[segment.references] for segment in segments])
    sizes = [len(texts) for texts in numbers]
    ours = _stream([segment.candidate for segment in segments], encode, _CANDIDATE_END)
    theirs = _stream([text for texts in numbers for text in texts], encode, _REFERENCE_END)
    # The empty prefix is the group's number, which keeps the groups' n-grams apart.
    our_grams, places = groups[ours.owners], np.arange(len(ours.tokens))
    their_grams = np.repeat(np.arange(len(sizes)), sizes)[theirs.owners]
    matches = np.zeros((len(segments), order), np.int64)
    for n in range(order):
        keys = their_grams * _TOKENS + np.roll(theirs.tokens, -n)
        known, their_grams = np.unique(keys, return_inverse=True)
        keys = our_grams * _TOKENS + ours.tokens[places + n]
        our_grams = known.searchsorted(keys)
        is_known = known.take(our_grams, mode="clip") == keys
        our_grams, places = our_grams[is_known], places[is_known]
        allowed = np.zeros(len(known), np.int64)
        _, grams, counts = _tally(theirs.owners, their_grams)
        np.maximum.at(allowed, grams, counts)
        owners, grams, counts = _tally(ours.owners[places], our_grams)
        matches[:, n] = np.bincount(owners, np.minimum(counts, allowed[grams]), len(segments))
    lengths = iter(theirs.lengths.tolist())
    by_group = [[next(lengths) for _ in range(size)] for size in sizes]
    return Matches(matches, ours.lengths, [by_group[group] for group in groups])


def _stream(texts: Sequence[str], encode: Encoder, end: int) -> _Stream:
    encoded = [np.asarray(encode(text), np.int64) for text in texts]
    lengths = np.array([len(tokens) for tokens in encoded])
    tokens = np.insert(np.concatenate(encoded), lengths.cumsum(), end)
    return _Stream(tokens, np.repeat(np.arange(len(texts)), lengths + 1), lengths)


def _tally(owners: Integers, grams: Integers) -> tuple[Integers, Integers, Integers]:
    """Each pair of a text and an n-gram that occurs, and how often."""
    pairs, counts = np.unique(owners << 32 | grams, return_counts=True)
    return pairs >> 32, pairs & (2**32 - 1), counts
