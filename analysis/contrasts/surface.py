"""What surface similarity alone makes of a suite, and what a score achieves beyond it."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import error_measures, stacked
from metricprobe.analysis.contrasts.real_errors import system_sides
from metricprobe.analysis.items import ScoreGrid, surface_measure, surface_scores
from metricprobe.analysis.labels.naming import unused_name
from metricprobe.analysis.labels.selection import FEWEST_ITEMS, FEWEST_SENTENCES
from metricprobe.analysis.stats.resampling import Mask, cluster_totals
from metricprobe.analysis.stats.strata import mean_of_rates
from metricprobe.core.frames import ESTIMATE, GAP_MARGINS, SCORER, Record
from metricprobe.core.manifest import ScoreEntry
from metricprobe.core.yardstick import gap_margins, yardstick_pairs


def baseline_grid(record: Record, grid: ScoreGrid) -> ScoreGrid:
    """The grid of the surface baseline alone. It comes from the suite, so no run asks for it."""
    name = surface_measure(grid.items)
    taken = {e["metric"] for e in record.manifest["signatures"] if not _is_baseline(e, name)}
    name = unused_name(name, " (ours)", taken) if name in taken else name
    scorers = pd.DataFrame({"metric": [name], "encoder": "", "layer": pd.array([None], "Int64")})
    a, b = grid.surface.T[:, :, None]
    pairs = yardstick_pairs(grid.items)
    further = surface_scores(pairs, surface_measure(grid.items))
    gaps = gap_margins(grid.items, (a - b).ravel(), pairs, further[:, 0] - further[:, 1])
    margins: dict[str, Any] = {name: gaps[[name]].to_numpy(float) for name in GAP_MARGINS}
    never = np.zeros(a.shape, bool)
    return replace(
        grid, scorers=scorers, a=a, b=b, is_scored=~never, empty=never, withheld=never, **margins
    )


def with_baseline(record: Record, grid: ScoreGrid) -> ScoreGrid:
    """With the surface baseline as one more score, unless the run has it as a metric."""
    baseline = baseline_grid(record, grid)
    if baseline.scorers["metric"].isin(grid.scorers["metric"]).any():
        return grid
    cells: dict[str, Any] = {
        name: np.hstack([getattr(grid, name), getattr(baseline, name)])
        for name in ("a", "b", "is_scored", "empty", "withheld", *GAP_MARGINS)
    }
    scorers = pd.concat([grid.scorers, baseline.scorers], ignore_index=True)
    return replace(grid, scorers=scorers, **cells)


def _is_baseline(entry: ScoreEntry, name: str) -> bool:
    return entry["metric"] == name and entry["is_baseline"]


def surface_sides(grid: ScoreGrid, items: pd.DataFrame) -> list[Mask]:
    """Those of the items where the baseline favours the correct text, and the wrong one."""
    chosen, lead = grid.items.index.isin(items.index), grid.surface[:, 0] - grid.surface[:, 1]
    return [chosen & (lead > 0), chosen & (lead < 0)]


SIDES = {"beyond_surface": surface_sides, "beyond_system": system_sides}


def has_enough(grid: ScoreGrid, strata: list[Mask]) -> Mask:
    """For each score, whether it has enough items and sentences in every stratum."""
    enough = np.ones(len(grid.scorers), dtype=bool)
    for stratum in strata:
        if stratum.sum() < FEWEST_ITEMS:
            return np.zeros_like(enough)
        scored = (~np.isnan(grid.outcome[stratum])).astype(float)
        counts = cluster_totals(scored, grid.clusters[stratum])
        enough &= counts.sum(axis=0) >= FEWEST_ITEMS
        enough &= np.count_nonzero(counts, axis=0) >= FEWEST_SENTENCES
    return enough


def beyond_baselines(labels: pd.DataFrame, grid: ScoreGrid) -> pd.DataFrame:
    """`beyond_surface` and `beyond_system` of each group of errors that fills both their sides."""
    credit, tables = error_measures(grid)["discrimination"].values, []
    for key, items in labels.groupby(list(labels)):
        named: dict[str, Any] = dict(zip(labels.columns, key, strict=True))
        for statistic, sides_of in SIDES.items():
            sides = sides_of(grid, items)
            if (enough := has_enough(grid, sides)).any():
                found = mean_of_rates(credit, sides, grid.clusters, grid.resampling)
                tables.append(grid.scorers.assign(**named, statistic=statistic, **found)[enough])
    return stacked(tables, [*labels.columns, *SCORER, "statistic", *ESTIMATE])
