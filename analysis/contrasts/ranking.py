"""One figure for each score, with probes weighed equally."""

from typing import Any

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import error_measures
from metricprobe.analysis.contrasts.ranking_tests import ranking_tests
from metricprobe.analysis.contrasts.real_errors import beats_any_order_of_systems
from metricprobe.analysis.contrasts.surface import SIDES, has_enough
from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.labels.naming import baseline_names
from metricprobe.analysis.labels.selection import (
    BALANCED,
    ordered_designs,
    pooled,
    statistic_rows,
    summary_with_baseline,
)
from metricprobe.analysis.stats.resampling import Mask
from metricprobe.analysis.stats.strata import mean_of_rates
from metricprobe.core.frames import SCORER, Record, frame_of

Strata = dict[str, list[Mask]]
"""For each probe, the sets of items whose rates are averaged."""

_ESTIMATE = ["discrimination", "ci_low", "ci_high"]
_CHANCE = {"metric": "chance", "encoder": "", "discrimination": 0.5, "is_baseline": True}
_CHANCE |= {"beats_systems": False}


def ranking_tables(record: Record, grid: ScoreGrid) -> dict[str, pd.DataFrame]:
    """`ranking`, best first, with its `ranked_probes` and its tests; none if nothing can rank.

    The grid holds the surface baseline too.
    """
    for basis, design, candidates in _bases(record, grid):
        enough = {probe: has_enough(grid, strata) for probe, strata in candidates.items()}
        ranked = np.any(list(enough.values()), axis=0)
        # Scores are compared on the same probes, or an easy one would lift only some of them.
        probes = [probe for probe, own in enough.items() if own.any() and own[ranked].all()]
        if not probes:
            continue
        credit = error_measures(grid)["discrimination"].values
        strata = [stratum for probe in probes for stratum in candidates[probe]]
        found = mean_of_rates(credit, strata, grid.clusters, grid.resampling)
        scorers = grid.scorers.assign(is_baseline=_is_baseline(grid.scorers, record))
        rows = scorers.assign(**found).rename(columns={"value": "discrimination"})
        if basis == "beyond_system":
            rows["beats_systems"] = beats_any_order_of_systems(grid)
        return {
            "ranking": _completed(rows[ranked], record).assign(basis=basis),
            "ranked_probes": pd.DataFrame({"probe": probes, "design": design}),
            **ranking_tests(grid, scorers[ranked], strata),
        }
    return {}


def _bases(record: Record, grid: ScoreGrid) -> list[tuple[str, str, Strata]]:
    """What may rank: the balanced design, or each design of a ready suite that lacks it."""
    errors = grid.with_role("error")
    by_design = {
        design: errors[errors["design"] == design].groupby("probe")
        for design in ordered_designs(errors["design"])
    }
    if BALANCED in by_design:
        whole = {str(p): [grid.items.index.isin(own.index)] for p, own in by_design[BALANCED]}
        return [(BALANCED, BALANCED, whole)]
    if record.manifest.get("yields"):
        return []
    return [
        (basis, design, {str(probe): SIDES[basis](grid, own) for probe, own in probes})
        for basis in ("beyond_system", "beyond_surface")
        for design, probes in by_design.items()
    ]


def _is_baseline(scorers: pd.DataFrame, record: Record) -> "pd.Series[bool]":
    listed = {entry["metric"] for entry in record.manifest["signatures"]}
    return scorers["metric"].isin(baseline_names(record)) | ~scorers["metric"].isin(listed)


def _completed(rows: pd.DataFrame, record: Record) -> pd.DataFrame:
    """With bias, agreement and a row for chance."""
    others = _other_results(record)
    for name, values in others.items():
        rows = rows.merge(values[SCORER].assign(**{name: values["value"]}), how="left")
    columns = [*SCORER, *_ESTIMATE, *others, "n", "n_sources", "is_baseline"]
    columns += ["beats_systems"] if "beats_systems" in rows else []
    records: list[Any] = rows.to_dict("records")
    table = frame_of([*records, _CHANCE], columns).astype({"n": "Int64", "n_sources": "Int64"})
    # A metric that only ties with a baseline does not stand above it.
    return table.sort_values(["discrimination", "is_baseline"], ascending=False, ignore_index=True)


def _other_results(record: Record) -> dict[str, pd.DataFrame]:
    """The mean gaps of the probes of one design, and segment-level Kendall's τ."""
    summary, found = summary_with_baseline(record), {}
    for name in ("relative_gap", "bias_gap"):
        if len(gaps := pooled(statistic_rows(summary, name))):
            gaps = gaps[gaps["design"] == min(gaps["design"], key=lambda own: own != "neutral")]
            means = gaps.groupby(SCORER, dropna=False)["value"].agg(value="mean", probes="size")
            found[name] = means[means["probes"] == gaps["probe"].nunique()].reset_index()
    taus = statistic_rows(summary, "kendall").query("design == 'segment'")
    groups = taus.groupby(["probe", "phenomenon"], sort=False)
    for (dataset, dimension), own in groups:
        name = f"kendall_{dataset}" if taus["probe"].nunique() > 1 else "kendall"
        found[f"{name}_{dimension}" if len(groups) > 1 else name] = own
    return found
