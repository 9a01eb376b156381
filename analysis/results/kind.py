"""What is declared of a kind of result, and what its tables, figures and sentences are given."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple, Never

import pandas as pd

from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.labels.naming import (
    baseline_names,
    leading_scores,
    printed_scorers,
    run_scorers,
    with_names,
)
from metricprobe.analysis.results.standings import Standing
from metricprobe.analysis.tables.layouts import listing
from metricprobe.analysis.tables.marks import Tests, paired_tests
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import Record

if TYPE_CHECKING:
    from metricprobe.analysis.figures import Plot

Plots = Iterator["Plot"]
_MOST_LISTED = 200


@dataclass(frozen=True, eq=False)
class View:
    """A run, and the scores that are shown of it."""

    record: Record
    every_score: pd.DataFrame
    """A row for each score, with its printed name. Of a sweep, only some layers are reported."""
    is_digest: bool = False
    """Whether this is the short view, for the terminal."""

    @classmethod
    def of(cls, record: Record) -> "View":
        return cls(record, printed_scorers(run_scorers(record)))

    @cached_property
    def key(self) -> pd.DataFrame:
        """The scores that are reported."""
        key = self.every_score[self.every_score["is_reported"]]
        return key.assign(is_baseline=key["metric"].isin(baseline_names(self.record)))

    @cached_property
    def tests(self) -> Tests:
        return paired_tests(self.record)

    def with_every_layer(self) -> "View":
        """The same run, with all the layers of a sweep reported."""
        return replace(self, every_score=self.every_score.assign(is_reported=True))

    def named(self, rows: pd.DataFrame) -> pd.DataFrame:
        """The rows of the reported scores, with each one's printed name as `score`."""
        return with_names(rows, self.key)


@dataclass(frozen=True, kw_only=True)
class Claim:
    """One finding of a whole run. The terminal, the page and the results paragraph only word it."""

    statement: str
    """The answer in a sentence or two, which opens the terminal's output and the page.

    Both show every statement, so a claim that only the paragraph needs leaves it empty.
    """
    evidence: str = ""
    """For the results paragraph: the comparisons, with intervals, corrected p-values and counts."""
    caveat: str = ""
    """What limits it. The results paragraph says each distinct caveat once, at its end."""
    winners: tuple[str, ...] = ()
    """The printed names of the scores or systems that the statement puts first, if it puts any."""


def at_most(claims: Sequence[Claim], most: int) -> Iterator[Claim]:
    """Only so many open the terminal and the page. The rest are left to the results paragraph."""
    yield from claims[:most]
    for claim in claims[most:]:
        yield Claim(
            statement="",
            evidence=f"{claim.statement} {claim.evidence}".strip(),
            caveat=claim.caveat,
        )


class MergedOn(NamedTuple):
    keys: Sequence[str]


Combining = Literal["side_by_side", "recomputed"] | MergedOn
"""What becomes of a table when the scores of several runs, or of shards, are pooled.

It is set side by side with a column `run`, recomputed from the pooled scores, or merged so that
rows with the same keys stand once. Runs that cannot be pooled stand side by side in every table.
"""


def _nothing(rows: pd.DataFrame, view: View) -> Iterator[Never]:
    yield from ()


@dataclass(frozen=True, kw_only=True)
class Kind:
    """A table of a run, which is `run.details[name]` and `NAME.csv` in its folder."""

    name: str
    columns: Sequence[str] = ()
    """Those that it always has."""
    place: int = 90
    """Kinds are shown from the lowest place to the highest."""
    frame: Literal["details", "summary", "findings", "scores"] = "details"
    """Where its rows are. Several kinds each show a part of the summary."""

    compute: Callable[[ScoreGrid], pd.DataFrame] | None = None
    """For a table that any scored suite can give. If it has no rows, the run goes without it."""
    combining: Combining = "side_by_side"

    tables: Callable[[pd.DataFrame, View], Iterable[Table]] = _nothing
    figures: Callable[[pd.DataFrame, View], Iterable["Plot"]] = _nothing
    """It imports what draws, since matplotlib takes longer to load than a cached run takes."""
    standings: Callable[[pd.DataFrame, View], Iterable[Standing]] = _nothing
    """Rankings for the page's first screen, which shows those of the first kind that has any."""
    claims: Callable[[pd.DataFrame, View], Iterable[Claim]] = _nothing
    """It is always given the whole run, with every layer of a sweep."""

    def rows_in(self, record: Record) -> pd.DataFrame | None:
        is_detail = self.frame == "details"
        rows = record.details.get(self.name) if is_detail else getattr(record, self.frame)
        return rows if rows is not None and len(rows) else None


def featured(table: Table) -> Table:
    return replace(table, is_featured=True)


def listed_kind(name: str, *columns: str, place: int = 90, is_featured: bool = False) -> Kind:
    """A kind whose table is its rows as they are."""

    def tables(rows: pd.DataFrame, view: View) -> Iterator[Table]:
        yield replace(row_by_row(name, rows, view), is_featured=is_featured)

    return Kind(name=name, columns=columns, place=place, tables=tables)


def row_by_row(name: str, rows: pd.DataFrame, view: View) -> Table:
    if view.is_digest and "encoder" in rows:
        unneeded = ["n_sources"] if rows["encoder"].nunique() > 1 else ["n_sources", "encoder"]
        rows = leading_scores(rows).drop(columns=unneeded, errors="ignore")
    is_cut = len(rows) > _MOST_LISTED
    note = f"The first {_MOST_LISTED} of {len(rows):,} rows; {name}.csv has all." if is_cut else ""
    return listing(name, f"{name.replace('_', ' ').capitalize()}.", rows.head(_MOST_LISTED), note)
