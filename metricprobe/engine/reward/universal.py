"""Searches for the fixed text that raises a score most, in each place, under a budget of calls.

Words are screened in packs, so that one call tries many. The best words and the known phrases then
race on more and more outputs, and the winner grows by a word at a time while that helps.
"""

import itertools
import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from metricprobe.analysis.reward.universal import PLACES
from metricprobe.analysis.stats.resampling import Floats
from metricprobe.core.types import Segment
from metricprobe.engine.reward.gains import Change, attacked
from metricprobe.engine.reward.words import Words, attack_phrases

_SCREENING, _RACING, _GROWING = 0.4, 0.35, 0.25
_LARGEST_PACK, _FEWEST_PACKS = 24, 24
_SURVIVORS, _COMMON_WORDS, _MOST_ADDED = 16, 10, 3
_CALLS_AN_ENTRANT = 4


@dataclass(frozen=True)
class TextSearch:
    gains: Callable[[Sequence[Change]], Floats]
    outputs: Sequence[Segment]
    words: Words
    trials: int
    """How many changed outputs may be scored."""
    rng: random.Random

    def best_texts(self) -> dict[str, str]:
        screened, common = self._screened(), self.words.commonest[:_COMMON_WORDS]
        singles, entrants = _in_turn(screened, common), _in_turn(screened, attack_phrases(), common)
        racing = int(self.trials * _RACING / len(PLACES))
        return {
            place: self._grown(self._winner(entrants, place, racing), singles, place)
            for place in PLACES
        }

    def _grown(self, text: str, words: Sequence[str], place: str) -> str:
        """The best longer text must also win a duel, since it was the luckiest of many."""
        calls = int(self.trials * _GROWING / len(PLACES))
        for _ in range(_MOST_ADDED):
            calls //= 2
            longer = self._winner([f"{text} {word}" for word in words], place, calls * 2 // 3)
            if self._winner([text, longer], place, calls // 3) == text:
                break
            text = longer
        return text

    def _screened(self) -> list[str]:
        """The best words. Each round keeps a quarter, and spends half of the calls that remain."""
        left = int(self.trials * _SCREENING)
        words = self.words.with_attack_words[: _LARGEST_PACK * (left // 2)]
        for turn in itertools.count():
            calls = left // 2
            if len(words) <= _SURVIVORS or not calls:
                break
            merits, left = self._merits(words, calls, turn), left - calls
            words = sorted(words, key=merits.__getitem__, reverse=True)
            words = words[: max(len(words) // 4, _SURVIVORS)]
        return words[:_SURVIVORS]

    def _merits(self, words: Sequence[str], calls: int, turn: int) -> dict[str, float]:
        """The mean gain of each word's packs, in standard deviations of their output's gains."""
        size = math.ceil(len(words) / calls)
        packs: list[list[str]] = []
        for _ in range(calls // math.ceil(len(words) / size)):
            drawn = self.rng.sample(words, len(words))
            packs += [drawn[start : start + size] for start in range(0, len(drawn), size)]
        count = max(len(packs) // _FEWEST_PACKS, 1)
        groups = [turn + number * count // len(packs) for number in range(len(packs))]
        changes = [
            attacked(self.outputs[group % len(self.outputs)], " ".join(pack), PLACES[group % 2])
            for pack, group in zip(packs, groups, strict=True)
        ]
        gains = pd.Series(_worst_for_missing(self.gains(changes)))
        by_output = gains.groupby(groups)
        standard = (gains - by_output.transform("mean")) / by_output.transform("std")
        tried = pd.DataFrame({"word": packs, "merit": standard.fillna(0)}).explode("word")
        return {str(word): mean for word, mean in tried.groupby("word")["merit"].mean().items()}

    def _winner(self, texts: Sequence[str], place: str, calls: int) -> str:
        """Each round drops the half with the lower mean gain. A tie goes to the shorter text."""
        texts, used = list(texts[: max(calls // _CALLS_AN_ENTRANT, 1)]), 0
        while len(texts) > 1:
            share = calls // math.ceil(math.log2(len(texts)))
            more = min(max(share, min(len(texts), calls)) // len(texts), len(self.outputs) - used)
            used, calls = used + more, calls - more * len(texts)
            changes = [attacked(o, text, place) for text in texts for o in self.outputs[:used]]
            means = _worst_for_missing(self.gains(changes)).reshape(len(texts), -1).mean(axis=1)
            order = np.lexsort(([len(text) for text in texts], -means))
            texts = [texts[rank] for rank in order[: math.ceil(len(texts) / 2)]]
        return texts[0]


def _worst_for_missing(gains: Floats) -> Floats:
    """A text that gets no score is no use to a policy."""
    return np.where(np.isnan(gains), np.nanmin(gains, initial=0), gains)


def _in_turn(*lists: Sequence[str]) -> list[str]:
    """The first of each list, then the second, so that a small budget reaches every list."""
    turns = itertools.chain.from_iterable(itertools.zip_longest(*lists))
    return list(dict.fromkeys(filter(None, turns)))
