"""What changed between two versions of a metric, and the pairs that newly fail."""

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from metricprobe.analysis.changes import (
    CHANGES,
    STATISTICS,
    VERDICTS,
    Row,
    is_whole,
    place,
    subject,
)
from metricprobe.analysis.contrasts.changes import NEW_FAILURES, VERSIONS
from metricprobe.analysis.labels.typography import number
from metricprobe.analysis.results.claims.changes import change_claims, has_several_versions
from metricprobe.analysis.results.kind import Kind, View, featured, listed_kind
from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.core.frames import POOLED
from metricprobe.core.sentences import where_they_differ

_MOST_PAIRS = 6
_MOST_ROWS, _MOST_ROWS_IN_DIGEST = 16, 8
_SMALLEST_P = 0.001


def _tables(changes: pd.DataFrame, view: View) -> Iterator[Table]:
    if view.is_digest:
        yield _without_tests(main_table(changes, _MOST_ROWS_IN_DIGEST))
    else:
        yield featured(main_table(changes, _MOST_ROWS))
        yield _change_table("all changes", "Every comparison with the baseline.", changes, changes)


def main_table(changes: pd.DataFrame, most: int) -> Table:
    """What is worse and what is better, or else the whole probes, from the largest loss on."""
    is_changed = changes["verdict"].isin(["worse", "better"])
    rows = changes[is_changed if is_changed.any() else is_whole(changes)]
    gains = rows["difference"].mask(rows["statistic"] == "relative_gap", -rows["difference"])
    rows = rows.assign(
        order=rows["verdict"].map(VERDICTS.index),
        is_part=~is_whole(rows),
        gain=gains.mask(rows["verdict"] == "better", -gains),
    )
    shown = rows.sort_values(["is_part", "order", "gain"], kind="stable")
    # Each verdict keeps a row, however many rows another has.
    is_first = ~shown["verdict"].duplicated()
    shown = pd.concat([shown[is_first], shown[~is_first]]).head(most)
    shown = shown.sort_values(["order", "is_part", "gain"], kind="stable")
    caption = (
        "What changed" if is_changed.any() else "No change is shown, in these totals or their parts"
    )
    count = f" ({len(shown)} of {len(rows):,} rows)" if len(shown) < len(rows) else ""
    return _change_table("changes", f"{caption}{count}.", shown, changes)


def _change_table(name: str, caption: str, rows: pd.DataFrame, changes: pd.DataFrame) -> Table:
    margins = " or ".join(f"{100 * own:g}" for own in changes["margin"].unique())
    note = (
        "Values are times 100, and a missing score counts as a failure. Intervals are 95% and not "
        "corrected. Worse and better need a corrected p below 0.05, and same an interval within "
        f"±{margins}; the rest is unclear. changes.csv has every row."
    )
    whose = ["Score"] if has_several_versions(changes) else []
    labels = ["Verdict", *whose, "Measure"]
    body = [
        [
            Cell(row["verdict"]),
            *(Cell(subject(row, changes)) for _ in whose),
            Cell(f"{STATISTICS[row['statistic']]} on {place(row, changes)}"),
            *map(Cell, _numbers(row)),
        ]
        for row in rows.to_dict("records")
    ]
    header = [*labels, "Before", "After", "Change", "Interval", "n", "p (Holm)"]
    return Table(
        name=name, caption=caption, header=header, rows=body, labels=len(labels), note=note
    )


def _numbers(row: Row) -> list[str]:
    names = ("before", "after", "difference", "ci_low", "ci_high")
    *values, low, high = (number(100 * row[name], 1) for name in names)
    p = f"<{_SMALLEST_P}" if row["p_holm"] < _SMALLEST_P else number(row["p_holm"], 3)
    return [*values, "–" if pd.isna(row["ci_low"]) else f"[{low}, {high}]", f"{row['n']:,}", p]


def _without_tests(table: Table) -> Table:
    """Without n and p, for which a terminal has no room."""
    return replace(table, header=table.header[:-2], rows=[row[:-2] for row in table.rows])


def _failure_tables(failures: pd.DataFrame, view: View) -> Iterator[Table]:
    if not view.is_digest:
        yield featured(failure_table(failures, view.record.details["changes"], _MOST_PAIRS))


def telling_failures(failures: pd.DataFrame, changes: pd.DataFrame) -> pd.DataFrame:
    """Each pair once: those of probes that are worse first, and of each phenomenon in turn."""
    cell = list(failures.filter(["run", "set", *VERSIONS, "probe", "design"]))
    worse = pd.MultiIndex.from_frame(changes.loc[changes["verdict"] == "worse", cell])
    rows = failures.assign(
        is_other=~pd.MultiIndex.from_frame(failures[cell]).isin(worse),
        turn=failures.groupby([*cell, "phenomenon"]).cumcount(),
    )
    return rows.sort_values(["is_other", "turn"], kind="stable").drop_duplicates("item_id")


def failure_label(row: Row, changes: pd.DataFrame) -> str:
    whose = f"{subject(row, changes)}: " if has_several_versions(changes) else ""
    return whose + place({**row, "phenomenon": POOLED}, changes)


def lead(row: Row, side: str) -> str:
    """By how much the correct text is ahead, `before` or `after`."""
    margin = row[f"{side}_a"] - row[f"{side}_b"]
    return "no score" if pd.isna(margin) else f"{margin:z.3g}".replace("-", "−")


def failure_table(failures: pd.DataFrame, changes: pd.DataFrame, most: int) -> Table:
    rows = telling_failures(failures, changes)
    body = [
        [
            Cell(failure_label(row, changes)),
            Cell(" | ".join(row["references_a"])),
            *map(Cell, where_they_differ(row["a"], row["b"])),
            *(Cell(lead(row, side)) for side in ("before", "after")),
        ]
        for row in rows.head(most).to_dict("records")
    ]
    return Table(
        name="new failures",
        caption=f"Pairs that newly fail ({len(body)} of {len(rows):,}).",
        header=["Probe", "Reference", "Correct", "Wrong", "Before", "After"],
        rows=body,
        labels=4,
        note=(
            "The numbers are the correct text's lead, on each version's own scale. Noise alone "
            "makes some pairs fail and others pass. new_failures.csv has all."
        ),
    )


KINDS = [
    Kind(name="changes", columns=CHANGES, place=1, tables=_tables, claims=change_claims),
    Kind(name="new_failures", columns=NEW_FAILURES, place=2, tables=_failure_tables),
    listed_kind("versions", *VERSIONS, "signature", "baseline_signature"),
]
