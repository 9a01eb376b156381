"""The content of every table of a run. The terminal, LaTeX, Markdown and HTML only render it."""

import dataclasses
from collections.abc import Iterable, Iterator

import pandas as pd

from metricprobe.analysis.labels.card import card_key
from metricprobe.analysis.labels.naming import (
    all_signatures,
    baseline_names,
    corpus_level_signatures,
    folded_signatures,
    printed_label,
    with_names,
)
from metricprobe.analysis.labels.selection import (
    agreement_rows,
    detail,
    drop_rows,
    finding_groups,
    headline_statistic,
    in_order,
    pooled,
    statistic_rows,
)
from metricprobe.analysis.labels.typography import decimals_for
from metricprobe.analysis.tables.card import card_tables, ranking_table
from metricprobe.analysis.tables.judges import judge_tables
from metricprobe.analysis.tables.layouts import by_score, listing
from metricprobe.analysis.tables.marks import ALPHA, NOTE, Tests, marked, paired_tests
from metricprobe.analysis.tables.search import search_tables
from metricprobe.analysis.tables.statistics import statistic_table
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import ESTIMATE, GROUP, POOLED, SCORER, Record

LISTED_DETAILS = [
    *["jobs", "task", "probe", "metrics", "experiment", "cache", "validity", "tokens", "totals"],
    *["baseline", "hits", "distributions", "system_pairs", "layer_choice"],
    "rank_correlations",
]
"""The detail tables that are shown row by row. Most others are only saved as CSV."""

_MOST_LISTED = 200


def tables(record: Record, key: pd.DataFrame) -> list[Table]:
    """All that apply to the run, for the scores that `key` reports."""
    key = key[key["is_reported"]]
    key = key.assign(is_baseline=key["metric"].isin(baseline_names(record)))
    summary, tests = with_names(record.summary, key), paired_tests(record)
    found = [
        *ranking_table(record, key),
        *judge_tables(record, summary),
        *card_tables(record, key, tests),
        *search_tables(record, key),
        *_errors(record, summary, tests),
        *_consistency(record, key),
        *_findings(record.findings),
        *_equal_pairs(record, summary, tests),
        *_agreement(record, summary, tests),
        *_systems(record, key),
        *_details(record, key),
    ]
    signatures = folded_signatures(record.manifest["signatures"])
    return [_signed(table, table.signatures or signatures) for table in found if table.rows]


def _signed(table: Table, signatures: Iterable[str]) -> Table:
    return dataclasses.replace(table, signatures=tuple(signatures))


def _errors(record: Record, summary: pd.DataFrame, tests: Tests) -> Iterator[Table]:
    accuracy, cell = marked(statistic_rows(summary, "accuracy"), tests), ["probe", "design"]
    errors = pooled(statistic_rows(summary, "accuracy", "discrimination"))[GROUP].drop_duplicates()
    ties = statistic_rows(summary, "tie_rate").merge(errors)
    if headline_statistic(summary) != "accuracy":
        yield statistic_table(record, "accuracy", "accuracy", pooled(accuracy), cell)
    yield statistic_table(record, "ties", "tie_rate", ties, cell)
    yield statistic_table(record, "drops", "mean_drop", drop_rows(summary), cell)
    drops = statistic_rows(summary, "mean_drop").query("design == 'identity'")
    for name, statistic, rows in [
        ("accuracy", "accuracy", accuracy),
        ("drops", "mean_drop", drops),
    ]:
        for probe, own in rows.groupby("probe"):
            if own["phenomenon"].nunique() > 2:  # a lone phenomenon repeats the pooled row
                labels, where = ["phenomenon", "design"], f" on {printed_label(probe)}"
                yield statistic_table(
                    record, f"{name} {probe}", statistic, own, labels, scope=where
                )


def _equal_pairs(record: Record, summary: pd.DataFrame, tests: Tests) -> Iterator[Table]:
    gaps = ["relative_gap", "bias_gap", "noise_floor", "signed_gap", "stereotype_rate"]
    for statistic in ["mean_change", *gaps]:
        rows = marked(statistic_rows(summary, statistic), tests, lowest=True)
        if statistic == "signed_gap":  # signs of different swaps cancel in the pooled row
            has_parts = rows.groupby("probe")["phenomenon"].transform("nunique") > 1
            rows = rows[(rows["phenomenon"] != POOLED) | ~has_parts]
        yield statistic_table(record, statistic, statistic, rows, GROUP)


def _agreement(record: Record, summary: pd.DataFrame, tests: Tests) -> Iterator[Table]:
    rows = marked(agreement_rows(summary), tests).assign(dimension=lambda rows: rows["phenomenon"])
    for (dataset, level), own in rows.groupby(["probe", "design"], sort=False):
        caption = f"Agreement with human judgments on {dataset}, at the {level} level."
        name, labels = f"agreement {dataset} {level}", ["dimension", "statistic"]
        table = by_score(name, caption, own, labels, marks=NOTE)
        yield _signed(table, all_signatures(record)) if level == "system" else table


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
    signatures = corpus_level_signatures(record)
    table = by_score("systems", "Corpus scores.", rows, labels, marks=marks)
    notes = rows.reindex(columns=["score", "note"]).replace("", None).dropna().drop_duplicates()
    said = [f"{', '.join(own['score'])}: {note}" for note, own in notes.groupby("note", sort=False)]
    yield _signed(dataclasses.replace(table, note=" ".join([table.note, *said])), signatures)
    tested = rows.dropna(subset="p_holm")[[*labels, "score", "difference", "p_holm"]]
    caption = f"Differences from {baselines}, with p after Holm's correction."
    table = listing("system differences", caption, tested.rename(columns={"p_holm": "p"}), "", 4)
    yield _signed(table, signatures)


def _consistency(record: Record, key: pd.DataFrame) -> Iterator[Table]:
    if (rows := detail(record, "consistency", *GROUP, *SCORER, *ESTIMATE)) is not None:
        rows = in_order(with_names(rows, card_key(record, key)), "probe", "phenomenon")
        caption = "Consistency (%) of the scores that were computed here; a tie is a failure."
        yield by_score("consistency", caption, rows, ["probe", "phenomenon"], percent=True)


def _details(record: Record, key: pd.DataFrame) -> Iterator[Table]:
    if (rows := detail(record, "error_vs_harmless", *SCORER, *ESTIMATE)) is not None:
        caption = (
            "How often (%) an error costs less than a harmless edit of similar size: 0 is ideal,"
            " and 50 is chance."
        )
        rows = in_order(with_names(rows, key), "probe", "design")
        yield by_score("error vs harmless", caption, rows, ["probe", "design"], percent=True)
    if (rows := detail(record, "severity", *SCORER, *ESTIMATE)) is not None:
        rows = statistic_rows(with_names(rows, key), "discrimination", "accuracy", "sensitivity")
        labels = [name for name in ("run", "design", "statistic", "severity") if name in rows]
        caption = "Results (%) by the severity of the error. A tie counts half in discrimination."
        yield by_score("severity", caption, rows.sort_values(labels), labels, percent=True)
    if (rows := detail(record, "card_validity", *SCORER, *ESTIMATE, "dataset")) is not None:
        caption = "The same scores on our balanced pairs and on data that people wrote or rated."
        yield by_score("card validity", caption, with_names(rows, key), ["dataset", "statistic"])
    for name in LISTED_DETAILS:
        if (rows := detail(record, name)) is not None:
            note = f"The first {_MOST_LISTED} of {len(rows):,} rows; {name}.csv has all."
            caption, is_cut = f"{name.replace('_', ' ').capitalize()}.", len(rows) > _MOST_LISTED
            yield listing(name, caption, rows.head(_MOST_LISTED), note * is_cut)
