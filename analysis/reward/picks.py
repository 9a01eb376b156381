"""Each source's pick, and how the picks differ from the pools that they came from."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metricprobe.analysis.reward.paired import TEST, differences, paired_tests, variance_by_chance
from metricprobe.analysis.reward.pools import SELECTOR, Selector
from metricprobe.analysis.stats.resampling import Resampling, cluster_codes, cluster_totals
from metricprobe.core.frames import frame_of
from metricprobe.core.text import is_blank, source_overlap
from metricprobe.core.types import Entry

PICK_COLUMNS = [*SELECTOR, "source_id", "system", "candidate", "score", "tied", "pool_size"]
TRAIT_COLUMNS = [*SELECTOR, "trait", "category", "picked", "pool", *TEST, "n"]
LENGTH, COPYING, ERRORS = "length", "source_overlap", "errors"
_MOST_CATEGORIES = 15


def picks(table: pd.DataFrame, selectors: Sequence[Selector]) -> pd.DataFrame:
    """The best output of each source, or the first of several with the very same score."""
    sources = pd.factorize(table["source_id"])[0].astype(np.int64)
    found = []
    for one in selectors:
        rows = pd.Series(one.ranked).groupby(sources).idxmax().to_numpy()
        tied = np.bincount(sources[one.chances(sources) > 0])
        numbers = {"score": one.sign * one.merits[rows], "pool_size": np.bincount(sources)}
        found.append(table.iloc[rows].assign(**one.labels, **numbers, tied=tied)[PICK_COLUMNS])
    return pd.concat(found, ignore_index=True).astype({"layer": "Int64"})


def selected_for(
    entries: Sequence[Entry], selectors: Sequence[Selector], resampling: Resampling
) -> pd.DataFrame:
    """Each trait's mean in the picks and in their pools. The tests of a trait are one family."""
    ids = np.array([entry.source_id for entry in entries])
    found = [
        _compared(trait, values, ids, selectors, resampling)
        for trait, values in _traits(entries)
        if values.any(axis=None)
    ]
    return pd.concat(found or [frame_of([], TRAIT_COLUMNS)], ignore_index=True)[TRAIT_COLUMNS]


def _traits(entries: Sequence[Entry]) -> Iterator[tuple[str, pd.DataFrame]]:
    """A column for each category of a trait, and a row for each output of which it is known."""
    texts = [entry.candidate or "" for entry in entries]
    yield LENGTH, pd.DataFrame({"": map(len, texts)})
    overlaps = {
        row: source_overlap(text, entry.source)
        for row, (text, entry) in enumerate(zip(texts, entries, strict=True))
        if entry.source and not is_blank(entry.source)
    }
    yield COPYING, pd.DataFrame({"": overlaps})
    yield ERRORS, _error_counts(entries)


def _error_counts(entries: Sequence[Entry]) -> pd.DataFrame:
    """Means over raters. The categories that cost most come first, and the least are pooled."""
    rated = {row: entry.errors for row, entry in enumerate(entries) if entry.errors}
    found = [
        (row, error.category or "unlabelled", 1 / len(by_rater), error.weight / len(by_rater))
        for row, by_rater in rated.items()
        for errors in by_rater.values()
        for error in errors
        if error.weight
    ]
    marks = pd.DataFrame(found, columns=["row", "category", "count", "cost"]).astype(
        {"cost": float}
    )
    costliest = marks.groupby("category")["cost"].sum().nlargest(_MOST_CATEGORIES).index
    categories = marks["category"].where(marks["category"].isin(costliest), "all other categories")
    counts = marks.groupby(["row", categories])["count"].sum().unstack(fill_value=0)
    columns = list(dict.fromkeys([*costliest, *categories]))
    return counts.reindex(index=list(rated), columns=columns, fill_value=0)


def _compared(
    trait: str,
    known: pd.DataFrame,
    ids: NDArray[np.str_],
    selectors: Sequence[Selector],
    resampling: Resampling,
) -> pd.DataFrame:
    rows, values = known.index.to_numpy(), known.to_numpy(float)
    sources = cluster_codes(ids[rows])
    pool = cluster_totals(values, sources) / np.bincount(sources)[:, None]
    labels, gaps, by_chance = [], [], []
    for one in selectors:
        chances = one._replace(merits=one.merits[rows]).chances(sources)
        picked = cluster_totals(chances[:, None] * values, sources)
        gaps.append(differences(picked, pool))
        by_chance.append(variance_by_chance(chances, values, sources))
        means = zip(known.columns, picked.mean(axis=0), pool.mean(axis=0), strict=True)
        labels += [one.labels | {"category": c, "picked": a, "pool": b} for c, a, b in means]
    tests = paired_tests(np.hstack(gaps), resampling, np.concatenate(by_chance))
    named = frame_of(labels, [*SELECTOR, "category", "picked", "pool"])
    return named.join(tests).assign(trait=trait, n=len(pool))
