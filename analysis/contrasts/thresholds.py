"""Holds a run against limits that the user states. What could not be checked does not pass."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import bias_measures, measure_on, withheld_swaps
from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.labels.selection import FEWEST_ITEMS, FEWEST_SENTENCES
from metricprobe.analysis.stats.resampling import Floats, Integers
from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.frames import item_roles

Limit = float | Mapping[str, float]
"""One number for every probe, or a number for each of some."""

_TOO_FEW = f"a threshold needs {FEWEST_ITEMS} pairs from {FEWEST_SENTENCES} sentences"


@dataclass(frozen=True)
class Threshold:
    """The least `discrimination` or `accuracy` in one design, or the greatest `relative_gap`."""

    statistic: str
    limit: Limit
    design: str | None = None

    def require_pairs(self, suite: pd.DataFrame) -> None:
        """Before anything is scored."""
        errors = suite[item_roles(suite) == "error"]
        if (items := self._items(suite)).empty:
            designs = ", ".join(errors["design"].unique()) or "none"
            raise UserError(
                f"The suite has no {self.design} pairs to hold against the threshold on "
                f"{self.statistic} (its designs: {designs}). Use a larger corpus or other probes, "
                "or experiment.min_accuracy with experiment.design=."
                if self.design
                else "The suite has no swaps between groups to hold against the threshold on "
                "relative_gap. Add pronouns or demographics to probe=."
            )
        for probe in self.limit if isinstance(self.limit, Mapping) else ():
            require_choice(f"probe with {self.statistic}", probe, items["probe"].unique())

    def violations(
        self, grid: ScoreGrid, names: Mapping[int, str], unbalanced: list[str]
    ) -> Iterator[str]:
        """For the scores that `names` has by column. `unbalanced` probes made no balanced pair."""
        items = self._items(grid.items)
        probes = dict.fromkeys([*items["probe"].unique(), *unbalanced])
        limits: Any = self.limit
        for probe in limits if isinstance(limits, Mapping) else probes:
            limit = limits[probe] if isinstance(limits, Mapping) else limits
            designs = items[items["probe"] == probe].groupby("design")
            cells = {str(design): own.index.to_numpy() for design, own in designs}
            for column, name in names.items():
                for fault in self._faults(grid, column, cells, limit):
                    yield f"{name} on {probe} {fault}."

    def _items(self, suite: pd.DataFrame) -> pd.DataFrame:
        if self.design is None:
            return suite[item_roles(suite) == "swap"]
        return suite[(item_roles(suite) == "error") & (suite["design"] == self.design)]

    def _faults(
        self, grid: ScoreGrid, column: int, cells: Mapping[str, Integers], limit: float
    ) -> Iterator[str]:
        asked = {design: at[~np.isnan(grid.outcome[at, column])] for design, at in cells.items()}
        enough = {
            design: at
            for design, at in asked.items()
            if len(at) >= FEWEST_ITEMS and len(set(grid.clusters[at])) >= FEWEST_SENTENCES
        }
        if not enough:
            yield f"has {max(map(len, asked.values()), default=0)} pairs, and {_TOO_FEW}"
        for design, at in enough.items():
            check = self._gap_fault if self.design is None else self._rate_fault
            if fault := check(grid, at, column, limit):
                yield f"({design}) {fault}"

    def _rate_fault(self, grid: ScoreGrid, at: Integers, column: int, limit: float) -> str | None:
        verdicts: Floats = grid.verdict[at, column]
        credit_for_a_tie = 0.5 if self.statistic == "discrimination" else 0
        value = np.mean((verdicts == 1) + credit_for_a_tie * (verdicts == 0))
        if value >= limit:
            return None
        fault = f"has {self.statistic} {value:.3f}, below {limit:g}"
        if withheld := np.isnan(verdicts).sum():
            return f"{fault}, with its {withheld:,} unscored pairs of {len(at):,} as failures"
        return fault

    def _gap_fault(self, grid: ScoreGrid, at: Integers, column: int, limit: float) -> str | None:
        if withheld := withheld_swaps(grid)[at, column].sum():
            return f"left {withheld:,} of {len(at):,} swaps unscored, so its gap has no bound"
        value = measure_on(bias_measures(grid)["relative_gap"], at).values[:, column].mean()
        if np.isnan(value):
            return "has no relative_gap, since a wrong word does not clearly lower it"
        return f"has relative_gap {value:.3f}, above {limit:g}" if value > limit else None
