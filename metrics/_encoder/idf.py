"""Inverse document frequencies of tokens, from a fixed set of texts."""

import functools
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from metricprobe.core.errors import UserError, notice
from metricprobe.core.text import digest, is_blank
from metricprobe.metrics._encoder.tokenization import Tokenizer

_FEW_TEXTS = 100


class IdfCorpus:
    """log((N + 1) / (df + 1)), as in Zhang et al. (2020). A repeated text counts each time."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = sorted(text.strip() for text in texts if not is_blank(text))
        self._tables: dict[Tokenizer, NDArray[np.float64]] = {}
        distinct = len(set(self._texts))
        remedy = (
            "Give the metric an idf_corpus (a file with a text on each line), or set idf=false."
        )
        if distinct < 2:
            raise UserError(
                f"idf needs several different references, and there is one at most. {remedy}"
            )
        if distinct < _FEW_TEXTS:
            notice(f"idf from only {distinct} different texts is noisy. {remedy}")

    @functools.cached_property
    def hash(self) -> str:
        return digest(self._texts)

    def weights(self, ids: NDArray[np.int32], tokenizer: Tokenizer) -> NDArray[np.float64]:
        if tokenizer not in self._tables:
            present = np.concatenate([np.unique(tokens.ids) for tokens in tokenizer(self._texts)])
            # The extra last entry stands for every id above those seen.
            frequencies = np.append(np.bincount(present), 0)
            self._tables[tokenizer] = np.log((len(self._texts) + 1) / (frequencies + 1))
        return self._tables[tokenizer].take(ids, mode="clip")
