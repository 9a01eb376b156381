"""Conditions on errors: one or two features, each with its phrase."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from metricprobe.analysis.stats.resampling import Mask

FEWEST_SENTENCES = 3
"""A condition needs errors from so many sentences, to be nominated and to be confirmed."""


class Feature(NamedTuple):
    """A trait, or a bound on the measure `family`."""

    family: str
    phrase: str
    cost: float
    """Of two features that fit about as well, the cheaper one is the plainer description."""
    bound: int | None = None
    is_above: bool = False


Condition = tuple[Feature, ...]

_TRAIT_COSTS = {
    **{"class": 0, "involving": 0.2, "old class": 0.4, "probe": 0.6, "operation": 0.7},
    **{"change": 0.8, "kind": 0.9, "word": 1.5, "length": 1.5, "part": 1.5, "rewording": 2},
    **{"context": 3, "neighbour": 4},
}
# By measure and by whether it is above the bound: the phrase and its cost.
_BOUNDS = {
    ("first_word", True): ("after the {nth} word", 0),
    ("first_word", False): ("that start within the first {n} word{s}", 1.2),
    ("last_word", True): ("that reach beyond the {nth} word", 1.2),
    ("last_word", False): ("within the first {n} word{s}", 0),
    ("first_word_from_end", False): ("within the last {n} word{s}", 0.1),
    ("last_word_from_end", True): ("before the last {n} word{s}", 1.2),
    ("last_word_from_end", False): ("that reach into the last {n} word{s}", 1.2),
    ("first_character", True): ("after the {nth} character", 3),
    ("last_character", False): ("within the first {n} character{s}", 3),
    ("first_character_from_end", False): ("within the last {n} character{s}", 3),
    ("last_character_from_end", True): ("before the last {n} character{s}", 3),
    ("words", True): ("in sentences of over {n} word{s}", 0),
    ("words", False): ("in sentences of at most {n} word{s}", 0),
    ("characters", True): ("in sentences of over {n} character{s}", 3),
    ("characters", False): ("in sentences of at most {n} character{s}", 3),
    ("size", True): ("that change over {n} word{s}", 1),
    ("size", False): ("that change at most {n} word{s}", 1),
    ("shortest_word", True): ("in words of over {n} character{s}", 2),
    ("longest_word", False): ("in words of at most {n} character{s}", 2),
    ("lowest_count", True): ("in frequent words (over {n} time{s} in the corpus)", 2),
    ("highest_count", False): ("in rare words (at most {n} time{s} in the corpus)", 2),
}
MEASURES = list(dict.fromkeys(measure for measure, _ in _BOUNDS))
_EVERY_BOUND_UP_TO, _MOST_BOUNDS = 60, 150


class FeatureTable:
    """The features of some errors, from their `MEASURES`, `traits` and `source_id`."""

    def __init__(self, errors: pd.DataFrame) -> None:
        self.errors = errors
        self.sentences = pd.factorize(errors["source_id"])[0]
        self._measures = {name: errors[name].to_numpy(float, na_value=np.nan) for name in MEASURES}

    @cached_property
    def _rows_by_trait(self) -> dict[str, list[int]]:
        rows = defaultdict(list)
        for row, traits in enumerate(self.errors["traits"]):
            for trait in traits.split("\n"):
                rows[trait].append(row)
        return rows

    def holds(self, *features: Feature) -> Mask:
        """For each error, whether it has all these features."""
        found = np.ones(len(self.errors), bool)
        for feature in features:
            if feature.bound is None:
                own = np.zeros_like(found)
                own[self._rows_by_trait.get(f"{feature.family}:{feature.phrase}", [])] = True
            else:
                values = self._measures[feature.family]
                own = values > feature.bound if feature.is_above else values <= feature.bound
            found &= own
        return found

    def count_sentences(self, rows: Mask | list[int]) -> int:
        return len(set(self.sentences[rows].tolist()))

    def traits(self) -> Iterator[Feature]:
        for trait, rows in sorted(self._rows_by_trait.items()):
            if len(rows) >= FEWEST_SENTENCES and self.count_sentences(rows) >= FEWEST_SENTENCES:
                family, _, phrase = trait.partition(":")
                yield Feature(family, phrase, _TRAIT_COSTS[family])

    def bounds(self, most: int = _MOST_BOUNDS) -> Iterator[Feature]:
        """Thresholds over the values that occur, at most `most` for each measure and direction."""
        for (measure, is_above), (template, cost) in _BOUNDS.items():
            values = self._measures[measure]
            for bound in _candidate_bounds(values[~np.isnan(values)], most):
                plural = "" if bound == 1 else "s"
                phrase = template.format(n=f"{bound:,}", nth=_ordinal(bound), s=plural)
                phrase = phrase.replace("first 1 ", "first ").replace("last 1 ", "last ")
                unroundness = 1 if bound % 5 else 0.5 if bound % 10 else 0
                yield Feature(measure, phrase, cost + unroundness, bound, is_above)


def description(condition: Condition) -> str:
    """What was changed comes first, and then where."""
    ordered = sorted(condition, key=lambda one: (one.bound is not None, "sentences" in one.phrase))
    return "errors " + " and ".join(feature.phrase for feature in ordered)


def _candidate_bounds(values: np.ndarray, most: int) -> list[int]:
    """Every small number; of the larger ones, the round ones and the powers of two."""
    if not len(values):
        return []
    every = np.arange(max(int(values.min()), 1), int(values.max()))
    step = 10 ** np.maximum(np.log10(np.maximum(every, 1)).astype(int) - 1, 1)
    plain = every[(every <= _EVERY_BOUND_UP_TO) | (every % step == 0) | (every & (every - 1) == 0)]
    if len(plain) > most:
        quantiles = np.quantile(values, np.arange(1, most + 1) / (most + 1))
        plain = np.unique(plain[np.searchsorted(plain, quantiles).clip(max=len(plain) - 1)])
    return list(map(int, plain))


def _ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10) if number % 100 // 10 != 1 else None
    return f"{number:,}{ending or 'th'}"
