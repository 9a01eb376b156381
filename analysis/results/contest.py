"""Scores or systems on one figure, and how far the paired tests set the first apart."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd

from metricprobe.analysis.labels.typography import counted, in_a_list
from metricprobe.analysis.results.phrasing import Row, corrected_p, with_interval
from metricprobe.analysis.stats.resampling import LEVEL
from metricprobe.analysis.stats.significance import FEWEST_CLUSTERS, ROUNDING
from metricprobe.core.frames import SCORER, Record

MOST_NAMED = 3
_MOST_COMPARED = 6


@dataclass(frozen=True, eq=False)
class Contest:
    rows: pd.DataFrame
    """An estimate for each contender, with its printed name as `score`."""
    tests: pd.DataFrame | None = None
    """Paired tests of the same figure, whose `value` is that of side `_a` less that of `_b`.

    A side is a scorer, or a name in `score_a` and `score_b`. Tests of others are passed over.
    """
    lowest_wins: bool = False
    label: str = "score"
    """The column by which the words name a row."""
    decimals: int | None = None
    """For a figure that is no share. Shares are given in percent."""
    item: str = "pair"
    """What a row's `n` counts."""

    @cached_property
    def ordered(self) -> list[Row]:
        """Best first, except that a baseline comes first only where there is nothing else."""
        order = self.rows.sort_values("value", ascending=self.lowest_wins, kind="stable")
        rows: list[Row] = list(order.to_dict("records"))
        first = next((n for n, row in enumerate(rows) if not row.get("is_baseline")), 0)
        return [rows.pop(first), *rows] if rows else []

    @property
    def first(self) -> Row:
        return self.ordered[0]

    @property
    def rivals(self) -> list[Row]:
        return self.ordered[1:]

    @property
    def is_level(self) -> bool:
        """Whether another has the very same value as the first."""
        return any(abs(row["value"] - self.first["value"]) < ROUNDING for row in self.rivals)

    @property
    def has(self) -> str:
        """The verb before "the highest"."""
        return "shares" if self.is_level else "has"

    @cached_property
    def leads(self) -> dict[str, Row]:
        """By the name of each rival that has one, its test with the first. A lead is positive."""
        if self.tests is None:
            return {}
        side = _name if "score_a" in self.tests else _scorer
        names, found = {side(row, ""): row["score"] for row in self.ordered}, {}
        for test in self.tests.dropna(subset="p_holm").to_dict("records"):
            a, b = (names.get(side(test, suffix)) for suffix in ("_a", "_b"))
            if a is not None and b is not None and self.first["score"] in (a, b):
                is_a = a == self.first["score"]
                found[b if is_a else a] = test if is_a != self.lowest_wins else turned(test)
        return found

    @cached_property
    def unbeaten(self) -> list[Row]:
        """The rivals that the first is not shown to beat."""
        return [row for row in self.rivals if self._outcome(row) != "won"]

    @property
    def is_clear(self) -> bool:
        return bool(self.rivals) and not self.unbeaten

    @property
    def winners(self) -> tuple[str, ...]:
        """The first, and those that cannot be told from it.

        There are none unless it beats a rival, and none while one is untested or beats it.
        """
        outcomes = set(map(self._outcome, self.rivals))
        if "won" not in outcomes or outcomes & {"lost", "untested"}:
            return ()
        return tuple(row["score"] for row in [self.first, *self.unbeaten])

    def standing(self, noun: str) -> str:
        """As in "significantly above BLEU and TER", or "not significantly above TER"."""
        better, worse = ("below", "above") if self.lowest_wins else ("above", "below")
        if not self.unbeaten:
            return f"significantly {better} {self._named(self.rivals, noun, 'and')}"
        wordings = [
            ("lost", f"significantly {worse}", "and"),
            ("open", f"not significantly {better}", "or"),
            ("untested", "not tested against", "or"),
        ]
        return ", and ".join(
            f"{words} {self._named(rows, noun, conjunction)}"
            for outcome, words, conjunction in wordings
            if (rows := [row for row in self.rivals if self._outcome(row) == outcome])
        )

    def which_is(self, noun: str) -> str:
        """The `standing` as a clause to follow the first's value; nothing if it has no rival."""
        return f", which is {self.standing(noun)}" if self.rivals else ""

    def comparisons(self, noun: str, most: int = _MOST_COMPARED) -> str:
        """A sentence on the nearest rivals with their tests, and one on the range of the rest."""
        if not (rivals := self.rivals):
            return ""
        most = most if len(rivals) > most + 1 else len(rivals)
        said = f"Against {self.first[self.label]}, {in_a_list(map(self._against, rivals[:most]))}."
        if not (rest := rivals[most:]):
            return said
        values = [row["value"] for row in rest]
        ends = dict.fromkeys(self.figure({"value": end(values)}) for end in (min, max))
        return f"{said} The other {counted(len(rest), noun)} have {' to '.join(ends)}."

    def figure(self, row: Row, unit_of_shares: str = "%") -> str:
        if self.decimals is None:
            return with_interval(row, percent=True, unit=unit_of_shares)
        return with_interval(row, self.decimals)

    def _outcome(self, rival: Row) -> str:
        if (test := self.leads.get(rival["score"])) is None:
            return "untested"
        return "open" if test["p_holm"] >= LEVEL else "won" if test["value"] > 0 else "lost"

    def _against(self, row: Row) -> str:
        said = f"{row[self.label]} has {self.figure(row)}"
        if (test := self.leads.get(row["score"])) is None:
            return said
        return f"{said} ({', '.join(self._test_in_words(test, row))})"

    def _test_in_words(self, test: Row, row: Row) -> Iterator[str]:
        is_on_fewer = "n" in test and test["n"] < max(row["n"], self.first["n"])
        shared = f" on the {counted(test['n'], f'shared {self.item}')}" if is_on_fewer else ""
        # Runs of earlier formats have bounds even with too few sentences.
        if test.get("n_sources", FEWEST_CLUSTERS) < FEWEST_CLUSTERS:
            test = {**test, "ci_low": None}
        yield f"difference {self.figure(test, ' points')}{shared}"
        yield corrected_p(test["p_holm"])

    def _named(self, rows: list[Row], noun: str, conjunction: str) -> str:
        if len(rows) <= MOST_NAMED:
            return in_a_list((row[self.label] for row in rows), conjunction)
        others = f"the other {counted(len(self.rivals), noun)}"
        if len(rows) < len(self.rivals):
            return f"{len(rows)} of {others}"
        return others if conjunction == "and" else f"any of {others}"


def turned(difference: Row) -> Row:
    """The same difference, taken the other way round."""
    bounds = {"ci_low": -difference["ci_high"], "ci_high": -difference["ci_low"]}
    return {**difference, **bounds, "value": -difference["value"]}


def contenders(rows: pd.DataFrame) -> pd.DataFrame:
    """Without the baselines, unless the run has nothing else."""
    return rows if rows["is_baseline"].all() else rows[~rows["is_baseline"]]


def cell_rows(record: Record, name: str, rows: pd.DataFrame) -> pd.DataFrame | None:
    """Those of a detail table that have the probe, design and statistic of these rows."""
    table, cell = record.details.get(name), ["probe", "design", "statistic"]
    if table is None or not set(cell) <= set(table):
        return None
    return table.drop(columns="run", errors="ignore").drop_duplicates().merge(rows[cell].head(1))


def _name(row: Row, suffix: str) -> tuple[Any, ...]:
    return (row["score" + suffix],)


def _scorer(row: Row, suffix: str) -> tuple[Any, ...]:
    metric, encoder, layer = (row[name + suffix] for name in SCORER)
    return metric, "" if pd.isna(encoder) else encoder, None if pd.isna(layer) else layer
