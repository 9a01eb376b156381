"""Some scores on one figure, and how far the paired tests set the first apart from the others."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd

from metricprobe.analysis.labels.typography import counted, number
from metricprobe.analysis.results.phrasing import corrected_p, in_a_list, with_interval
from metricprobe.analysis.stats.significance import FEWEST_CLUSTERS, ROUNDING
from metricprobe.analysis.tables.marks import ALPHA
from metricprobe.core.frames import SCORER, Record

Row = dict[Any, Any]
MOST_NAMED = 3
_MOST_COMPARED = 6


@dataclass(frozen=True, eq=False)
class Contest:
    rows: pd.DataFrame
    """An estimate of a share for each score, with its printed name as `score`."""
    tests: pd.DataFrame | None = None
    """Paired tests of the same figure. Those of other scores are passed over."""
    lowest_wins: bool = False
    label: str = "score"
    """The column by which the words name a row."""

    @cached_property
    def ordered(self) -> list[Row]:
        order = self.rows.sort_values("value", ascending=self.lowest_wins, kind="stable")
        return order.to_dict("records")

    @property
    def first(self) -> Row:
        return self.ordered[0]

    @property
    def is_level(self) -> bool:
        """Whether another has the very same value as the first."""
        return any(abs(row["value"] - self.first["value"]) < ROUNDING for row in self.ordered[1:])

    @property
    def has(self) -> str:
        """The verb before "the highest"."""
        return "shares" if self.is_level else "has"

    @cached_property
    def leads(self) -> dict[str, Row]:
        """By the name of each rival, its test with the first. A positive value is a lead."""
        if self.tests is None:
            return {}
        names, found = {_scorer(row): row["score"] for row in self.ordered}, {}
        for test in self.tests.to_dict("records"):
            a, b = (names.get(_scorer(test, f"_{side}")) for side in "ab")
            if a is not None and b is not None and self.first["score"] in (a, b):
                is_a = a == self.first["score"]
                found[b if is_a else a] = test if is_a != self.lowest_wins else turned(test)
        return found

    @cached_property
    def unbeaten(self) -> list[Row]:
        """The rivals that the first is not shown to beat."""
        beaten = [n for n, own in self.leads.items() if own["p_holm"] < ALPHA and own["value"] > 0]
        return [row for row in self.ordered[1:] if row["score"] not in beaten]

    @property
    def winners(self) -> tuple[str, ...]:
        """The first and those that it does not beat; none if it beats no one."""
        if len(self.unbeaten) == len(self.ordered) - 1:
            return ()
        return tuple(row["score"] for row in [self.first, *self.unbeaten])

    def standing(self, noun: str) -> str:
        """As in "significantly above BLEU and TER", or "not significantly above TER"."""
        side = "below" if self.lowest_wins else "above"
        if not self.unbeaten:
            return f"significantly {side} {self._named(self.ordered[1:], noun)}"
        level = [row for row in self.unbeaten if row["score"] in self.leads]
        untested = [row for row in self.unbeaten if row["score"] not in self.leads]
        parts = [(f"not significantly {side}", level), ("not tested against", untested)]
        said = (f"{words} {self._named(rows, noun, 'or')}" for words, rows in parts if rows)
        return ", and ".join(said)

    def comparisons(self, noun: str) -> str:
        """A sentence on the nearest rivals with their tests, and one on the range of the rest."""
        rivals = self.ordered[1:]
        most = _MOST_COMPARED if len(rivals) > _MOST_COMPARED + 1 else len(rivals)
        if not rivals:
            return ""
        said = f"Against {self.first[self.label]}, {in_a_list(map(self._against, rivals[:most]))}."
        if not (rest := rivals[most:]):
            return said
        ends = dict.fromkeys(f"{number(100 * row['value'], 1)}%" for row in (rest[0], rest[-1]))
        return f"{said} The other {counted(len(rest), noun)} have {' to '.join(ends)}."

    def _against(self, row: Row) -> str:
        said = f"{row[self.label]} has {with_interval(row, percent=True)}"
        if (test := self.leads.get(row["score"])) is None:
            return said
        return f"{said} ({', '.join(self._test_in_words(test, row))})"

    def _test_in_words(self, test: Row, row: Row) -> Iterator[str]:
        is_on_fewer = test["n"] < max(row["n"], self.first["n"])
        shared = f" on the {counted(test['n'], 'shared pair')}" if is_on_fewer else ""
        if test["n_sources"] < FEWEST_CLUSTERS:  # runs of earlier formats have bounds even then
            test = test | {"ci_low": None}
        yield f"difference {with_interval(test, percent=True, unit=' points')}{shared}"
        yield corrected_p(test["p_holm"])

    def _named(self, rows: list[Row], noun: str, conjunction: str = "and") -> str:
        if len(rows) <= MOST_NAMED:
            return in_a_list((row[self.label] for row in rows), conjunction)
        others = f"the other {counted(len(self.ordered) - 1, noun)}"
        if len(rows) < len(self.ordered) - 1:
            return f"{len(rows)} of {others}"
        return others if conjunction == "and" else f"any of {others}"


def turned(difference: Row) -> Row:
    """The same difference, taken the other way round."""
    bounds = {"ci_low": -difference["ci_high"], "ci_high": -difference["ci_low"]}
    return difference | bounds | {"value": -difference["value"]}


def contenders(rows: pd.DataFrame) -> pd.DataFrame:
    """Without the baselines, unless the run has nothing else."""
    return rows if rows["is_baseline"].all() else rows[~rows["is_baseline"]]


def cell_rows(record: Record, name: str, rows: pd.DataFrame) -> pd.DataFrame | None:
    """Those of a detail table that have the probe, design and statistic of these rows."""
    table, cell = record.details.get(name), ["probe", "design", "statistic"]
    if table is None or not set(cell) <= set(table):
        return None
    return table.drop(columns="run", errors="ignore").drop_duplicates().merge(rows[cell].head(1))


def _scorer(row: Row, suffix: str = "") -> tuple[Any, ...]:
    metric, encoder, layer = (row[name + suffix] for name in SCORER)
    return metric, "" if pd.isna(encoder) else encoder, None if pd.isna(layer) else layer
