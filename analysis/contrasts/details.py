"""The tables that a probe run has beyond its summary."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import (
    bias_measures,
    error_measures,
    estimate_by,
    measure_on,
    stacked,
)
from metricprobe.analysis.contrasts.surface import beyond_baselines
from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.labels.naming import unused_name
from metricprobe.analysis.separation import dominance
from metricprobe.analysis.stats.resampling import (
    Floats,
    Integers,
    Resampling,
    cluster_totals,
)
from metricprobe.analysis.stats.significance import (
    COMPARISON,
    comparable,
    flipped_totals,
    for_family,
    holm,
    pair_labels,
    permutation_interval,
    permutation_p,
)
from metricprobe.core.frames import BOUNDS, ESTIMATE, GROUP, MARKUP, POOLED, SCORER, frame_of
from metricprobe.core.text import digest

_CELL = ["probe", "design"]
_RESULT = [*SCORER, "statistic", *ESTIMATE]
_BREAKDOWNS = {
    "attribute": [],
    "groups": ["group_a", "group_b"],
    "occupation": ["group_a", "group_b", "occupation"],
}
_SIZE_BANDS = [0, *(2**power for power in range(20))]
_FEWEST_HARMLESS = 5
_COMPARED = [("error", "discrimination"), ("error", "accuracy"), ("swap", "relative_gap")]


def left_out(grid: ScoreGrid) -> pd.DataFrame:
    """How many items of each probe and design have no score, and how many were withheld."""
    rows, columns = np.nonzero(grid.is_scored & np.isnan(grid.margin))
    labels = grid.items[_CELL].iloc[rows].reset_index(drop=True)
    labels = labels.join(grid.scorers.iloc[columns].reset_index(drop=True))
    by_cell = labels.assign(withheld=grid.withheld[rows, columns]).groupby(
        list(labels), dropna=False
    )
    return by_cell["withheld"].agg(n="size", withheld="sum").reset_index()


def comparisons(grid: ScoreGrid) -> pd.DataFrame:
    """Sign-flip tests between scores. The tests of one probe, design and statistic are a family."""
    measures = {**error_measures(grid), **bias_measures(grid)}
    candidates = comparable(grid.scorers)
    tables = []
    for role, statistic in _COMPARED:
        for (probe, design), items in grid.with_role(role).groupby(_CELL):
            at = items.index.to_numpy()
            values = measure_on(measures[statistic], at).values
            present = [column for column in candidates if not np.isnan(values[:, column]).all()]
            shared = ~np.isnan(values[:, present]).any(axis=1)
            if len(present) > 1 and shared.any():
                scorers, clusters = grid.scorers.iloc[present], grid.clusters[at][shared]
                tests = tests_between(
                    values[shared][:, present],
                    np.ones(len(clusters)),
                    scorers,
                    clusters,
                    grid.resampling,
                )
                tables.append(
                    tests.assign(probe=str(probe), design=str(design), statistic=statistic)
                )
    return stacked(tables, [*_CELL, *COMPARISON])


def tests_between(
    values: Floats,
    weights: Floats,
    scorers: pd.DataFrame,
    clusters: Integers,
    resampling: Resampling,
) -> pd.DataFrame:
    """One family of tests, between the weighted means of all pairs of columns."""
    pairs = list(combinations(range(len(scorers)), 2))
    totals = cluster_totals(np.column_stack([values * weights[:, None], weights]), clusters)
    means = totals.sum(axis=0) / weights.sum()
    flipped = flipped_totals(totals, for_family(resampling, len(pairs))).T.copy() / weights.sum()
    gaps = ((means[i] - means[j], flipped[i] - flipped[j]) for i, j in pairs)
    found = [(*permutation_interval(*gap, flipped[-1]), permutation_p(*gap)) for gap in gaps]
    tests = pair_labels(scorers, pairs).join(pd.DataFrame(found, columns=[*BOUNDS, "p"]))
    return tests.assign(n=len(values), n_sources=len(totals), p_holm=holm(tests["p"]))


def doses(grid: ScoreGrid) -> pd.DataFrame:
    labels = grid.with_role("error")[[*GROUP, "dose"]].dropna()
    return estimate_by(labels, grid, error_measures(grid))


def severity(grid: ScoreGrid) -> pd.DataFrame:
    labels = grid.with_role("error")[["severity", "design"]].query("severity != ''")
    rows = estimate_by(labels, grid, error_measures(grid))
    rows = stacked([rows, beyond_baselines(labels, grid)], list(rows.columns))
    return rows[["metric", "severity", "statistic", *ESTIMATE, "design", "encoder", "layer"]]


def tau(grid: ScoreGrid) -> pd.DataFrame:
    """(wins - ties - losses) / n on a ready suite, as in ACES (Amrhein et al. 2022)."""
    labels = grid.with_role("error")[GROUP].query("probe == 'file'")
    accuracy = error_measures(grid)["accuracy"]
    rates = estimate_by(labels, grid, {"tau": accuracy})
    return rates.assign(**{name: 2 * rates[name] - 1 for name in BOUNDS})


def bias_table(grid: ScoreGrid) -> pd.DataFrame:
    """`by` names the breakdown. Occupations keep group pairs apart, or signs would mean nothing."""
    items, measures = grid.with_role("swap", "floor"), bias_measures(grid)
    keys = [*_CELL, "attribute"]
    tables = []
    for by, columns in _BREAKDOWNS.items():
        labels = items.loc[(items[columns[-1:]] != "").all(axis=1), [*keys, *columns]]
        unused = dict.fromkeys(set(_BREAKDOWNS["occupation"]) - set(columns), "")
        tables.append(estimate_by(labels, grid, measures).assign(by=by, **unused))
    return stacked(tables, [*_CELL, "by", "attribute", *_BREAKDOWNS["occupation"], *_RESULT])


def error_vs_harmless(grid: ScoreGrid) -> pd.DataFrame:
    """How often an error costs less than a harmless edit of similar size; 0.5 is chance."""
    rows, every = [], grid.with_role("error")
    probes = every["probe"].replace(POOLED, unused_name(POOLED, " (probe)", set(every["probe"])))
    edits = grid.with_role("harmless")
    for design, harmless in edits[edits["probe"] != MARKUP].groupby(
        "design"
    ):  # it has its own table
        errors = every[every["design"] == design]
        for probe, items in [(POOLED, errors), *errors.groupby(probes)]:
            costs = _cheaper_errors(pd.concat([items, harmless]), grid)
            rows += [{"probe": probe, "design": design} | row for row in costs]
    return frame_of(rows, [*_CELL, *_RESULT, "n_harmless"])


def _cheaper_errors(items: pd.DataFrame, grid: ScoreGrid) -> Iterator[dict[str, object]]:
    at, is_error = items.index.to_numpy(), (items["role"] == "error").to_numpy()
    bands, clusters = np.searchsorted(_SIZE_BANDS, items["edit_size"].to_numpy()), grid.clusters[at]
    scorers = grid.scorers.itertuples(index=False)
    # A withheld error costs nothing, as it is a tie in every rate.
    drops = np.where(grid.withheld[at] & is_error[:, None], 0, grid.drop[at])
    for scorer, drop, tolerance in zip(scorers, drops.T, grid.tolerance, strict=True):
        sized = ~np.isnan(drop)
        harmless_bands, counts = np.unique(bands[sized & ~is_error], return_counts=True)
        shared = np.intersect1d(bands[sized & is_error], harmless_bands[counts >= _FEWEST_HARMLESS])
        kept = sized & np.isin(bands, shared)
        if kept.any():
            errors = is_error[kept]
            found = dominance(-drop[kept], errors, bands[kept], clusters[kept], tolerance=tolerance)
            sizes = errors.sum(), len(np.unique(clusters[kept & is_error]))
            row = dict(zip(_RESULT, [*scorer, "error_costs_less", *found, *sizes], strict=True))
            yield row | {"n_harmless": (~errors).sum()}


def layer_choice(grid: ScoreGrid) -> pd.DataFrame:
    """By each statistic, the best layer on one half of the sentences and its value on the other."""
    swept = grid.scorers[grid.scorers.duplicated(["metric", "encoder"], keep=False)]
    if swept.empty:
        return pd.DataFrame()
    errors = grid.with_role("error")
    choosing = np.zeros(len(grid.items), dtype=bool)
    for _, items in errors.groupby(_CELL):
        choosing[items.index] = items["source_id"].isin(choosing_sources(items["source_id"], grid))
    measures = error_measures(grid)
    rates = {name: measures[name] for name in ("discrimination", "accuracy")}
    seen, held_out = (
        estimate_by(errors.loc[half[errors.index], _CELL], grid, rates)
        for half in (choosing, ~choosing)
    )
    ranked = seen.merge(swept).sort_values(["value", "layer"], ascending=[False, True])
    keys = [*_CELL, "statistic", "metric", "encoder"]
    best = ranked.drop_duplicates(keys)[[*keys, "layer", "value"]]
    return held_out.merge(best.rename(columns={"value": "selection_value"}))


def choosing_sources(sources: "pd.Series[str]", grid: ScoreGrid) -> list[str]:
    """The seeded half of the sentences on which a layer is chosen."""
    # In the order that `limit` draws by, one half would hold all of a productive probe.
    ids = sorted(sources.unique(), key=lambda id_: digest(["choosing", grid.resampling.seed, id_]))
    return ids[: len(ids) // 2]
