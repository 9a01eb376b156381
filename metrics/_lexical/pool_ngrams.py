"""Clipped n-gram matches between all pairs of texts, with each text counted once.

The k-th occurrence of an n-gram in a text is one feature. Two texts then share as many features as
they have clipped matches, so one product of sparse matrices gives the matches of every pair.
"""

from collections.abc import Sequence

import numpy as np

from metricprobe.metrics._lexical.ngrams import Encoder, Integers


def pool_matches(texts: Sequence[str], encode: Encoder, order: int) -> tuple[Integers, Integers]:
    """The matches as texts x texts x orders, and the length of each text."""
    encoded = [np.asarray(encode(text), np.int64) for text in texts]
    lengths = np.array([len(tokens) for tokens in encoded])
    tokens, owners = np.concatenate(encoded), np.repeat(np.arange(len(texts)), lengths)
    places, grams, ends = np.arange(len(tokens)), np.zeros_like(tokens), lengths.cumsum()[owners]
    matches = np.zeros((len(texts), len(texts), order), np.int64)
    for n in range(min(order, lengths.max())):
        fits = places + n < ends[places]
        places = places[fits]
        _, grams = np.unique(grams[fits] << 32 | tokens[places + n], return_inverse=True)
        matches[..., n] = _shared(owners[places], grams, len(texts))
    return matches, lengths


def _shared(owners: Integers, grams: Integers, count: int) -> Integers:
    from scipy.sparse import csr_array

    keys = np.sort(owners << 32 | grams)
    occurrences = np.arange(len(keys)) - keys.searchsorted(keys)
    distinct, features = np.unique(occurrences << 32 | keys & (2**32 - 1), return_inverse=True)
    ones = np.ones(len(keys), np.int32)
    has = csr_array((ones, (keys >> 32, features)), shape=(count, len(distinct)))
    return np.asarray((has @ has.T).toarray())
