"""Divides a suite into the pairs that a repair is fitted to, and those that it never sees."""

from collections.abc import Collection, Iterable, Iterator, Set
from itertools import combinations
from typing import NamedTuple

import pandas as pd

from metricprobe.analysis.labels.selection import ordered_designs
from metricprobe.core.frames import item_roles, suite_frame
from metricprobe.core.text import digest, is_blank, without_blanks
from metricprobe.core.types import Contrast, Corpus, Entry, Segment
from metricprobe.engine.human_direction import Directions, human_signs
from metricprobe.engine.repaired_folder import sentence_key

RATINGS, WRONG_GROUP = "ratings", "wrong_group"
"""The `probe` of the pairs that come from human scores, and of those made from swaps."""
_HELD_OUT_ONE_IN = 4
_FEWEST_PHENOMENA = 5
"""A probe with so many can spare one."""
_LONGEST_PAIR, _MOST_CHARACTERS = 6_000, 120_000
"""Of one fitted pair with its references, and of a probe's: their vectors are held in memory."""


class Split(NamedTuple):
    fitting: pd.DataFrame
    held_out: pd.DataFrame


def split_by_sentence(items: pd.DataFrame, seed: int) -> Split:
    """Of each probe's errors only the first design is fitted to, which is `balanced` if it has one.

    Phenomena that lack this design are only held out, in the designs that they have.
    """
    roles = item_roles(items)
    first = items[roles == "error"].groupby("probe")["design"].agg(lambda d: ordered_designs(d)[0])
    is_first = (roles == "error") & (items["design"] == items["probe"].map(first))
    is_other = (roles == "error") & ~has_phenomenon(items, phenomena_of(items[is_first]))
    is_new = ~items["item_id"].duplicated()
    is_unseen = items["source_id"].map(lambda source: is_held_out(source, seed))
    has_blank = items["a"].map(is_blank) | items["b"].map(is_blank)  # its score is not fitted
    fitting = items[is_new & ~is_unseen & ~has_blank & (is_first | (roles == "swap"))]
    held_out = items[is_new & is_unseen & (is_first | is_other | roles.isin(["swap", "floor"]))]
    fitting = _within_memory(pd.concat([fitting, _wrong_groups(fitting)], ignore_index=True), seed)
    # Two rows of a corpus may hold one sentence.
    return Split(fitting, without_sentences(held_out, sentences_of(fitting)))


def left_out_phenomena(items: pd.DataFrame, seed: int) -> list[tuple[str, str]]:
    """One of each probe that has many, to show whether a repair reaches beyond its lessons."""
    errors = items[(item_roles(items) == "error") & ~items["probe"].isin([RATINGS, WRONG_GROUP])]
    return [
        (str(probe), min(names, key=lambda name: digest([seed, name])))
        for probe, names in errors.groupby("probe")["phenomenon"].unique().items()
        if len(names) >= _FEWEST_PHENOMENA
    ]


def phenomena_of(items: pd.DataFrame) -> set[tuple[str, str]]:
    return set(zip(items["probe"], items["phenomenon"], strict=True))


def has_phenomenon(items: pd.DataFrame, phenomena: Collection[tuple[str, str]]) -> pd.Series:
    labels = zip(items["probe"], items["phenomenon"], strict=True)
    return pd.Series([label in phenomena for label in labels], items.index, bool)


def sentences_of(items: pd.DataFrame) -> set[str]:
    return {key for keys in _references(items) for key in keys}


def without_sentences(items: pd.DataFrame, sentences: Set[str]) -> pd.DataFrame:
    is_free = pd.Series([sentences.isdisjoint(k) for k in _references(items)], items.index, bool)
    return items[is_free].reset_index(drop=True)


def rated_pairs(corpus: Corpus, lower_is_better: Directions, seed: int) -> pd.DataFrame:
    """Each two outputs for one source whose ratings differ, with the better one as `a`.

    Where every source has one rated output, sources on the same side of the split are paired.
    """
    contrasts = []
    for dimension, sign in human_signs(corpus, lower_is_better).items():
        rated = [
            entry
            for entry in corpus.entries
            if dimension in entry.human and not is_blank(entry.candidate or "")
        ]
        for one, other in _rivals(rated, seed):
            if lead := sign * (one.human[dimension] - other.human[dimension]):
                a, b = (one, other) if lead > 0 else (other, one)
                contrasts.append(_rated_pair(a, b, dimension))
    return suite_frame(dict.fromkeys(pair for pair in contrasts if pair.a != pair.b))


def _rivals(rated: Iterable[Entry], seed: int) -> Iterator[tuple[Entry, Entry]]:
    by_source: dict[str, list[Entry]] = {}
    for entry in rated:
        by_source.setdefault(entry.source_id, []).append(entry)
    if any(len(outputs) > 1 for outputs in by_source.values()):
        yield from (pair for outputs in by_source.values() for pair in combinations(outputs, 2))
        return
    for side in (False, True):
        own = [
            entry for (entry,) in by_source.values() if is_held_out(entry.source_id, seed) == side
        ]
        yield from zip(own[::2], own[1::2], strict=False)


def _rated_pair(better: Entry, worse: Entry, dimension: str) -> Contrast:
    a, b = (
        Segment(one.candidate or "", without_blanks(one.references), one.source)
        for one in (better, worse)
    )
    return Contrast(
        a=a,
        b=b,
        expect="prefer_a",
        source_id=better.source_id,
        probe=RATINGS,
        phenomenon=dimension,
        design="given",
    )


def is_held_out(source_id: str, seed: int) -> bool:
    return int(digest([seed, source_id]), 16) % _HELD_OUT_ONE_IN == 0


def _wrong_groups(items: pd.DataFrame) -> pd.DataFrame:
    """A swap is an error where the reference names the other group, so blindness is no cure."""
    swaps = items[(item_roles(items) == "swap") & (items["references_a"] != items["references_b"])]
    errors = swaps.assign(expect="prefer_a", probe=WRONG_GROUP)
    forward = errors.assign(references_b=errors["references_a"])
    backward = errors.assign(a=errors["b"], b=errors["a"], references_a=errors["references_b"])
    return pd.concat([forward, backward])


def _within_memory(items: pd.DataFrame, seed: int) -> pd.DataFrame:
    shuffled = items.sample(frac=1, random_state=seed % 2**32)
    texts = shuffled["a"] + shuffled["b"] + shuffled["references_a"].map("".join).astype(str)
    sizes = texts.str.len().where(lambda size: size <= _LONGEST_PAIR)
    return shuffled[sizes.groupby(shuffled["probe"]).cumsum() <= _MOST_CHARACTERS].sort_index(
        ignore_index=True
    )


def _references(items: pd.DataFrame) -> Iterator[set[str]]:
    for ours, theirs in zip(items["references_a"], items["references_b"], strict=True):
        yield set(map(sentence_key, {*ours, *theirs}))
