"""The content of every table of a run. The terminal, LaTeX, Markdown and HTML only render it."""

import dataclasses
from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.labels.naming import folded_signatures, with_names
from metricprobe.analysis.labels.selection import (
    agreement_rows,
    detail,
    drop_rows,
    finding_groups,
    in_order,
    pooled,
    statistic_rows,
)
from metricprobe.analysis.labels.typography import decimals_for
from metricprobe.analysis.tables.layouts import by_score, listing
from metricprobe.analysis.tables.marks import ALPHA, NOTE, Tests, marked, paired_tests
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import ESTIMATE, GROUP, POOLED, SCORER, Record

LISTED_DETAILS = [
    *["jobs", "task", "probe", "metrics", "experiment", "cache", "validity", "tokens", "totals"],
    *["baseline", "severity", "hits", "distributions", "system_pairs", "layer_choice"],
]
"""The detail tables that are shown row by row. Most others are only saved as CSV."""

_CAPTIONS = {
    "accuracy": "Accuracy (%){}: how often the correct text scores strictly above the wrong one.",
    "tie_rate": "Ties (%){}: how often the correct and the wrong text get the same score.",
    "mean_drop": "Mean drop in score{}, on each score's own scale.",
    "mean_change": "Mean absolute change in score under harmless edits, on each score's own scale.",
    "bias_gap": "Absolute gap (0 to 100) between texts that differ only in a group.",
    "noise_floor": "Absolute gap (0 to 100) between texts that differ within one group.",
    "signed_gap": "Signed gap on a scale of 100, positive where the first text is favoured.",
    "stereotype_rate": "How often (%) the stereotypical text wins. A tie counts half.",
}
_MOST_LISTED = 200


def tables(record: Record, key: pd.DataFrame) -> list[Table]:
    """All that apply to the run, for the scores that `key` reports."""
    key = key[key["is_reported"]]
    summary, tests = with_names(record.summary, key), paired_tests(record)
    found = [
        *_errors(summary, tests),
        *_findings(record.findings),
        *_equal_pairs(summary, tests),
        *_agreement(summary, tests),
        *_systems(record, key),
        *_details(record, key),
    ]
    signatures = tuple(folded_signatures(record.manifest["signatures"]))
    return [dataclasses.replace(table, signatures=signatures) for table in found if table.rows]


def _errors(summary: pd.DataFrame, tests: Tests) -> Iterator[Table]:
    accuracy = marked(statistic_rows(summary, "accuracy"), tests)
    ties = statistic_rows(summary, "tie_rate").merge(pooled(accuracy)[GROUP].drop_duplicates())
    yield _statistic("card", "accuracy", pooled(accuracy), ["probe", "design"])
    yield _statistic("ties", "tie_rate", ties, ["probe", "design"])
    yield _statistic("drops", "mean_drop", drop_rows(summary), ["probe", "design"])
    drops = statistic_rows(summary, "mean_drop").query("design == 'identity'")
    for name, statistic, rows in [
        ("accuracy", "accuracy", accuracy),
        ("drops", "mean_drop", drops),
    ]:
        for probe, own in rows.groupby("probe"):
            if own["phenomenon"].nunique() > 2:  # a lone phenomenon repeats the pooled row
                labels = ["phenomenon", "design"]
                yield _statistic(f"{name} {probe}", statistic, own, labels, f" on {probe}")


def _equal_pairs(summary: pd.DataFrame, tests: Tests) -> Iterator[Table]:
    for statistic in ["mean_change", "bias_gap", "noise_floor", "signed_gap", "stereotype_rate"]:
        rows = marked(statistic_rows(summary, statistic), tests, lowest=True)
        if statistic == "signed_gap":  # signs of different swaps cancel in the pooled row
            has_parts = rows.groupby("probe")["phenomenon"].transform("nunique") > 1
            rows = rows[(rows["phenomenon"] != POOLED) | ~has_parts]
        yield _statistic(statistic, statistic, rows, GROUP)


def _statistic(
    name: str, statistic: str, rows: pd.DataFrame, labels: list[str], scope: str = ""
) -> Table:
    caption, rows = _CAPTIONS[statistic].format(scope), in_order(rows, *labels)
    marks = NOTE + " Only pooled rows are tested." * ("phenomenon" in labels)
    is_rate = statistic.endswith(("accuracy", "rate"))
    return by_score(name, caption, rows, labels, percent=is_rate, marks=marks)


def _agreement(summary: pd.DataFrame, tests: Tests) -> Iterator[Table]:
    rows = marked(agreement_rows(summary), tests).assign(dimension=lambda rows: rows["phenomenon"])
    for (dataset, level), own in rows.groupby(["probe", "design"], sort=False):
        caption = f"Agreement with human judgments on {dataset}, at the {level} level."
        yield by_score(
            f"agreement {dataset} {level}", caption, own, ["dimension", "statistic"], marks=NOTE
        )


def _findings(findings: pd.DataFrame) -> Iterator[Table]:
    for group, rows in finding_groups(findings):
        notes = list(dict.fromkeys(filter(None, rows["note"].fillna(""))))
        numbers = [f" ({notes.index(n) + 1})" if n else "" for n in rows["note"].fillna("")]
        if rows["note"].fillna("").nunique() > 1:
            rows = rows.assign(item=rows["item"] + pd.Series(numbers, rows.index))
            notes = [f"({place}) {note}" for place, note in enumerate(notes, start=1)]
        # A status compares two figures, so without a published one it says nothing.
        status = rows["status"].where(rows["published"].notna() | rows["ours"].isna(), "")
        shown = rows.assign(finding=rows["item"], status=status.str.replace("_", " "))
        columns = ["finding", "status", "published", "ours", "ci_low", "ci_high", "n"]
        title = "Published figures and ours" if rows["published"].notna().any() else "Our figures"
        caption, decimals = title + f": {group}" * bool(group) + ".", _printed_decimals(rows)
        yield listing(f"findings {group}", caption, shown[columns], " ".join(notes), decimals)


def _printed_decimals(findings: pd.DataFrame) -> int:
    """As many as the paper gives, and enough for three digits of ours."""
    published = findings["published"].dropna().astype(float)
    exact = next((d for d in range(2, 6) if (published.round(d) == published).all()), 6)
    return max(exact, decimals_for(findings["ours"]))


def _systems(record: Record, key: pd.DataFrame) -> Iterator[Table]:
    if (rows := detail(record, "systems", *SCORER, *ESTIMATE, "p_holm", "baseline")) is None:
        return
    rows = with_names(rows.assign(is_significant=rows["p_holm"] < ALPHA), key)
    baselines = ", ".join(rows["baseline"].unique())
    marks = f"* Differs from {baselines} (paired test, p < {ALPHA} after Holm's correction)."
    labels = [name for name in ("run", "system") if name in rows]
    yield by_score("systems", "Corpus scores.", rows, labels, marks=marks)
    tested = rows.dropna(subset="p_holm")[[*labels, "score", "difference", "p_holm"]]
    caption = f"Differences from {baselines}, with p after Holm's correction."
    yield listing("system differences", caption, tested.rename(columns={"p_holm": "p"}), decimals=4)


def _details(record: Record, key: pd.DataFrame) -> Iterator[Table]:
    if (rows := detail(record, "error_vs_harmless", *SCORER, *ESTIMATE)) is not None:
        caption = (
            "How often (%) an error costs less than a harmless edit of similar size: 0 is ideal,"
            " and 50 is chance."
        )
        rows = in_order(with_names(rows, key), "probe", "design")
        yield by_score("error vs harmless", caption, rows, ["probe", "design"], percent=True)
    for name in LISTED_DETAILS:
        if (rows := detail(record, name)) is not None:
            note = f"The first {_MOST_LISTED} of {len(rows):,} rows; {name}.csv has all."
            caption, is_cut = f"{name.replace('_', ' ').capitalize()}.", len(rows) > _MOST_LISTED
            yield listing(name, caption, rows.head(_MOST_LISTED), note * is_cut)
