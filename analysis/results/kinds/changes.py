"""What changed between two versions of a metric, and the pairs that newly fail."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.changes import (
    CHANGES,
    STATISTICS,
    VERDICTS,
    Row,
    described,
    is_whole,
    telling_rows,
)
from metricprobe.analysis.contrasts.changes import NEW_FAILURES, VERSIONS
from metricprobe.analysis.labels.naming import printed_label, printed_name
from metricprobe.analysis.labels.typography import counted, named_or_counted, number
from metricprobe.analysis.results.kind import Kind, View, featured
from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.core.frames import GROUP
from metricprobe.core.sentences import where_they_differ

_MOST_DESCRIBED, _MOST_PAIRS, _MOST_PAIRS_IN_DIGEST = 2, 12, 3
_SMALLEST_P = 0.001


def change_sentences(changes: pd.DataFrame, view: View) -> Iterator[str]:
    """The count of each verdict, then what got worse, then what got better."""
    counts = changes["verdict"].value_counts()
    tally = [f"{counts[verdict]:,} {verdict}" for verdict in VERDICTS if verdict in counts]
    if "worse" in counts:
        outcome = "something is worse"
    elif "unclear" in counts:
        outcome = "nothing is shown to be worse"
    else:
        outcome = "nothing is worse"
    yield (
        f"Comparing {_versions(changes)}, {outcome}. The verdicts of "
        f"{counted(len(changes), 'comparison')}: {named_or_counted(tally, len(VERDICTS), '')}."
    )
    for verdict in ("worse", "better"):
        rows = telling_rows(changes, verdict).to_dict("records")
        said = [_subject(row, changes) + described(row, changes) for row in rows[:_MOST_DESCRIBED]]
        rest = list(dict.fromkeys(printed_label(row["probe"]) for row in rows[_MOST_DESCRIBED:]))
        if rest:
            said.append(f"also in {named_or_counted(rest, 4, 'probes or rated sets')}")
        if said:
            yield f"{verdict.capitalize()}: {'; '.join(said)}."


def _versions(changes: pd.DataFrame) -> str:
    new, old = (
        named_or_counted([printed_name(name) for name in changes[side].unique()], 3, "scores")
        for side in VERSIONS
    )
    return f"{new} with {'the baseline of the same name' if new == old else old}"


def _subject(row: Row, changes: pd.DataFrame) -> str:
    return f"{printed_name(row['metric'])} on " if changes["metric"].nunique() > 1 else ""


def changed_rows(changes: pd.DataFrame) -> pd.DataFrame:
    """The rows that are worse, then those that are better, with whole probes first."""
    rows = _by_verdict(changes)
    return rows[rows["verdict"].isin(["worse", "better"])]


def _by_verdict(changes: pd.DataFrame) -> pd.DataFrame:
    keys = changes.assign(place=changes["verdict"].map(VERDICTS.index), part=~is_whole(changes))
    return keys.sort_values(["place", "part"], kind="stable")


def _tables(changes: pd.DataFrame, view: View) -> Iterator[Table]:
    changed, rows = changed_rows(changes), _by_verdict(changes)
    others = rows[is_whole(rows)].drop(changed.index, errors="ignore")
    yield featured(change_table("changes", "What changed.", changed, changes))
    caption = "Whole probes and rated sets in which no change is shown."
    yield featured(change_table("changes not shown", caption, others, changes))


def change_table(name: str, caption: str, rows: pd.DataFrame, changes: pd.DataFrame) -> Table:
    """Some of the rows, with the labels that it takes to tell all the changes apart."""
    optional = [own for own in ("run", "set", "metric", "statistic") if own in changes]
    varying = [own for own in optional if changes[own].nunique() > 1]
    labels = ["verdict", *varying, *GROUP]
    statistics = [STATISTICS[own] for own in changes["statistic"].unique()]
    margins = " or ".join(f"{100 * own:g}" for own in changes["margin"].unique())
    note = (
        f"Values are {named_or_counted(statistics, len(STATISTICS), '')}, times 100. Ranges are "
        "95% intervals, clustered by sentence and not corrected. Worse and better need a "
        f"corrected p below 0.05; same needs an interval within {margins} points of zero. A "
        "missing score counts as a failure. changes.csv has every row."
    )
    return Table(
        name=name,
        caption=caption,
        header=[*map(str.capitalize, labels), "n", "Before", "After", "Change", "p (Holm)"],
        rows=[[*_labels(row, labels), *_numbers(row)] for row in rows.to_dict("records")],
        labels=len(labels),
        note=note,
    )


def _labels(row: Row, labels: list[str]) -> list[Cell]:
    printed = {
        **row,
        "metric": printed_name(row["metric"]),
        "statistic": STATISTICS.get(row.get("statistic", "")),
        **{name: printed_label(row[name]) for name in GROUP},
    }
    return [Cell(str(printed[label])) for label in labels]


def _numbers(row: Row) -> list[Cell]:
    before, after, change, low, high = (
        number(100 * row[name], 1)
        for name in ("before", "after", "difference", "ci_low", "ci_high")
    )
    p = f"<{_SMALLEST_P}" if row["p_holm"] < _SMALLEST_P else number(row["p_holm"], 3)
    interval = "" if pd.isna(row["ci_low"]) else f"[{low}, {high}]"
    return [Cell(f"{row['n']:,}"), Cell(before), Cell(after), Cell(change, interval), Cell(p)]


def _failure_tables(failures: pd.DataFrame, view: View) -> Iterator[Table]:
    most = _MOST_PAIRS_IN_DIGEST if view.is_digest else _MOST_PAIRS
    yield featured(failure_table(failures, view.record.details["changes"], most))


def failure_table(failures: pd.DataFrame, changes: pd.DataFrame, most: int) -> Table:
    """A pair of each phenomenon in turn, from the rows that are worse before any other."""
    cell = [name for name in ("run", "set", "metric", "probe", "design") if name in failures]
    worse = changes.loc[changes["verdict"] == "worse", cell].drop_duplicates()
    rows = failures.assign(
        is_other=~pd.MultiIndex.from_frame(failures[cell]).isin(pd.MultiIndex.from_frame(worse)),
        turn=failures.groupby([*cell, "phenomenon"]).cumcount(),
    )
    shown = rows.sort_values(["is_other", "turn"], kind="stable").drop_duplicates("item_id")
    varying = [
        own for own in ("run", "set", "metric") if own in cell and changes[own].nunique() > 1
    ]
    labels = [*varying, "probe", "design"]
    body = [
        [
            *_labels(row, labels),
            *map(Cell, where_they_differ(row["a"], row["b"])),
            *(Cell(_margin(row, side)) for side in ("before", "after")),
        ]
        for row in shown.head(most).to_dict("records")
    ]
    return Table(
        name="new failures",
        caption=f"Pairs that newly fail ({len(body)} of {len(shown):,}).",
        header=[*map(str.capitalize, labels), "Correct", "Wrong", "Before", "After"],
        rows=body,
        labels=len(labels) + 2,
        note=(
            "The numbers are the correct text's lead, on each version's own scale. Noise alone "
            "makes some pairs fail and others pass. new_failures.csv has all, with references."
        ),
    )


def _margin(row: Row, side: str) -> str:
    lead = row[f"{side}_a"] - row[f"{side}_b"]
    return "no score" if pd.isna(lead) else f"{lead:z.3g}".replace("-", "−")


KINDS = [
    Kind(name="changes", columns=CHANGES, place=1, tables=_tables, sentences=change_sentences),
    Kind(name="new_failures", columns=NEW_FAILURES, place=2, tables=_failure_tables),
]
