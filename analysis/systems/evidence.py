"""The measure by which metrics are chosen. Knowing only who wrote a text earns nothing under it.

`rated` has a row an output, with `source_id`, `system`, `candidate`, `human` (higher is better) and
the scores. A missing score is a tie with every other, whatever its reason.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.real_errors import (
    credit_of,
    credit_within_systems,
    system_sides,
)
from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.labels.selection import FEWEST_ITEMS, FEWEST_SENTENCES
from metricprobe.analysis.stats.correlation import Correlations
from metricprobe.analysis.stats.resampling import (
    Floats,
    Integers,
    Mask,
    Resampling,
    bootstrap_weights,
    cluster_codes,
    cluster_totals,
    effective_clusters,
    intervals,
    ratio,
    replicated,
)
from metricprobe.analysis.stats.strata import mean_of_rates
from metricprobe.analysis.systems.aggregation import ScoreColumn, blocks
from metricprobe.core.frames import SCORER, frame_of
from metricprobe.core.system_means import system_means


class Evidence(NamedTuple):
    """Each array has a column for each score. A replicate's first row is the data, then draws."""

    basis: str
    chance: float
    estimates: dict[str, Floats]
    replicates: Floats
    control: Floats
    """Replicates of a measure that is exactly `chance` for any ranking of the systems."""
    values: Floats
    """A row an item. Two scores differ only by the clusters in which these do."""
    clusters: Integers

    @property
    def units(self) -> float:
        return float(np.nan_to_num(effective_clusters(np.bincount(self.clusters).astype(float))))


class _Pairs(NamedTuple):
    """Of outputs for one source, of which the raters prefer `a`."""

    items: pd.DataFrame
    """With the texts `a` and `b`, and `system_a` and `system_b`."""
    clusters: Integers
    a: Floats
    b: Floats
    tolerance: Floats
    sides: list[Mask]
    """Where the better-rated system wrote `a`, and where it wrote `b`."""


def evidence(
    rated: pd.DataFrame,
    scorers: Sequence[ScoreColumn],
    real: ScoreGrid | None,
    resampling: Resampling,
) -> Evidence:
    """Real errors if there are enough, else any outputs that were rated apart, else correlation."""
    writers = rated.groupby("candidate")["system"].nunique()
    shared = set(writers.index[writers > 1])
    if real and (found := _of_pairs("real_errors", _real(real, scorers), shared, resampling)):
        return found
    scores = np.column_stack([scorer.sign * scorer.segment_scores(rated) for scorer in scorers])
    pairs = _rated_apart(rated, scores, resampling)
    return _of_pairs("rated_pairs", pairs, shared, resampling) or _within_systems(
        rated, scores, resampling
    )


def _real(grid: ScoreGrid, scorers: Sequence[ScoreColumn]) -> _Pairs:
    wanted = frame_of((scorer.labels for scorer in scorers), SCORER)
    columns = wanted.merge(grid.scorers.reset_index(), how="left")["index"].to_numpy()
    scores = grid.a[:, columns], grid.b[:, columns], grid.tolerance[columns]
    return _Pairs(grid.items, grid.clusters, *scores, system_sides(grid, grid.items))


def _rated_apart(rated: pd.DataFrame, scores: Floats, resampling: Resampling) -> _Pairs:
    rows = pd.DataFrame({"source": cluster_codes(rated["source_id"]), "row": range(len(rated))})
    sources, a, b = rows.merge(rows, on="source").to_numpy().T
    human, texts = rated["human"].to_numpy(), cluster_codes(rated["candidate"])
    kept = (human[a] - human[b] > resampling.tolerance(human)) & (texts[a] != texts[b])
    sources, a, b = sources[kept], a[kept], b[kept]
    tolerance = np.array([resampling.tolerance(own) for own in scores.T])
    ratings = zip(rated["system"], rated["source_id"], human, strict=True)
    means = rated["system"].map(system_means(ratings)).to_numpy()
    text, system = rated["candidate"].to_numpy(object), rated["system"].to_numpy(object)
    items = pd.DataFrame({"a": text[a], "b": text[b], "system_a": system[a], "system_b": system[b]})
    sides = [means[a] > means[b], means[a] < means[b]]
    return _Pairs(items, sources, scores[a], scores[b], tolerance, sides)


def _of_pairs(
    name: str, pairs: _Pairs, shared: set[str], resampling: Resampling
) -> Evidence | None:
    """None if the pairs are too few. Between systems that are rated alike, all pairs count."""
    is_even = ~np.any(pairs.sides, axis=0)
    has_sides = 2 * is_even.sum() < len(is_even)
    strata = pairs.sides if has_sides else [is_even]
    if not all(_is_enough(pairs, stratum) for stratum in strata):
        return None
    used, credit = np.any(strata, axis=0), credit_of(pairs.a - pairs.b, pairs.tolerance)
    within = credit_within_systems(pairs.items, pairs.a, pairs.b, pairs.tolerance)
    # A text that several systems wrote may be known under any of their names, so a score that
    # knows only the system shows itself on the other texts.
    own = ~pairs.items[["a", "b"]].isin(shared).any(axis=1).to_numpy()
    if _is_enough(pairs, own):
        alone = credit_within_systems(pairs.items[own], pairs.a[own], pairs.b[own], pairs.tolerance)
        within[:, (alone == 0.5).all(axis=0)] = 0.5

    def rate(values: Floats, chosen: Mask) -> Floats:
        """Every rate has the same clusters, and so the same draws."""
        terms = np.column_stack([values, np.ones(len(values))]) * chosen[:, None]
        totals = replicated(cluster_totals(terms[used], pairs.clusters[used]), resampling)
        return ratio(totals[:, :-1], totals[:, -1:])

    return Evidence(
        f"{name}_beyond_system" if has_sides else name,
        0.5,
        mean_of_rates(credit, strata, pairs.clusters, resampling),
        np.mean([rate(credit, stratum) for stratum in strata], axis=0),
        rate(within, used),
        credit[used],
        pairs.clusters[used],
    )


def _is_enough(pairs: _Pairs, chosen: Mask) -> bool:
    sentences = len(np.unique(pairs.clusters[chosen]))
    return bool(chosen.sum() >= FEWEST_ITEMS and sentences >= FEWEST_SENTENCES)


def _within_systems(rated: pd.DataFrame, scores: Floats, resampling: Resampling) -> Evidence:
    """Kendall's τ among each system's outputs, averaged with the number of its pairs as weight."""
    is_varied = (rated.groupby("system")["human"].transform("nunique") > 1).to_numpy()
    rated, scores = rated[is_varied], scores[is_varied]
    clusters, human = cluster_codes(rated["source_id"]), rated["human"].to_numpy()
    sums, pairs = np.zeros((1 + resampling.draws, scores.shape[1])), 0
    for rows in rated.groupby("system").indices.values():
        pairs += len(rows) * (len(rows) - 1)
        for column, own in enumerate(scores.T):
            if len(known := rows[~np.isnan(own[rows])]) > 1:
                taus = _taus(own, human, clusters, known, resampling)
                sums[:, column] += len(known) * (len(known) - 1) * taus
    replicates, counts = ratio(sums, float(pairs)), np.bincount(clusters).astype(float)
    estimates = intervals(replicates, effective_clusters(counts))
    sizes = {"n": np.array(len(rated)), "n_sources": np.array(len(counts))}
    return Evidence("kendall", 0, estimates | sizes, replicates, replicates, scores, clusters)


def _taus(
    scores: Floats, human: Floats, clusters: Integers, rows: Integers, resampling: Resampling
) -> Floats:
    """On the data and in each draw. A side that does not vary shows no agreement."""
    if np.ptp(scores[rows]) <= resampling.tolerance(scores):
        return np.zeros(1 + resampling.draws)
    correlations, sources = Correlations(scores[rows], human[rows]), int(clusters.max()) + 1
    taus = [
        correlations(block[draws].T[clusters[rows]])["kendall"]
        for block in chain([np.ones((1, sources))], bootstrap_weights(sources, resampling))
        for draws in blocks(len(block), len(rows))
    ]
    return np.nan_to_num(np.concatenate(taus))
