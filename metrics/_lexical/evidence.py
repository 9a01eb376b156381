"""Finds the sentences of a source that may support a claim, by the rare words that they share."""

import math
from collections import Counter
from collections.abc import Sequence, Set

from metricprobe.core.text import folded_words


class Evidence:
    """A word weighs log(1 + N / n), if n of the source's N sentences have it."""

    def __init__(self, sentences: Sequence[str]) -> None:
        self._sentences, self._words = sentences, [_words(text) for text in sentences]
        counts = Counter(word for words in self._words for word in words)
        self._weights = {word: math.log1p(len(sentences) / n) for word, n in counts.items()}

    def nearest(self, claim: str, count: int | None) -> list[str]:
        """The sentences that share most with the claim; of equals, the earlier."""
        return [self._sentences[place] for place in self._ranked(_words(claim))[:count]]

    def covering(self, claim: str, most: int) -> str:
        """A few sentences as one text, each chosen to add most of what the others lack."""
        lacking, chosen = _words(claim), set[int]()
        while len(chosen) < most:
            place = self._ranked(lacking)[0]
            if chosen and not lacking & self._words[place]:
                break
            chosen.add(place)
            lacking -= self._words[place]
        return " ".join(self._sentences[place] for place in sorted(chosen))

    def _ranked(self, wanted: Set[str]) -> list[int]:
        # fsum, because the order of a set changes from process to process.
        shared = [math.fsum(self._weights[w] for w in own & wanted) for own in self._words]
        return sorted(range(len(shared)), key=lambda place: -shared[place])


def _words(text: str) -> set[str]:
    return {word for word in folded_words(text) if word[0].isalnum()}
