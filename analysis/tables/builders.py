"""The tables that apply to a run."""

import dataclasses
from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.labels.naming import folded_signatures, with_names
from metricprobe.analysis.labels.selection import (
    agreement_rows,
    detail,
    drop_rows,
    finding_groups,
    ordered_designs,
    pooled,
    probe_rows,
)
from metricprobe.analysis.labels.typography import decimals_for
from metricprobe.analysis.tables.layouts import by_score, listing
from metricprobe.analysis.tables.marks import ALPHA, NOTE, Tests, marked, paired_tests
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import ESTIMATE, POOLED, SCORER, Record

_BIAS = {
    "bias_gap": "Absolute gap between texts that differ only in a group, on a scale of 0–100.",
    "noise_floor": "Absolute gap between texts that differ within one group, on a scale of 0–100.",
    "signed_gap": "Signed gap on a scale of 0–100, positive where the first text is favoured.",
    "stereotype_rate": "How often (%) the stereotypical text wins. A tie counts half.",
}
_MOST_LISTED = 200


def tables(record: Record, key: pd.DataFrame) -> list[Table]:
    key = key[key["featured"]]
    summary, tests = with_names(record.summary, key), paired_tests(record)
    found = [
        *_accuracy(summary, tests),
        *_findings(record.findings),
        *_bias(summary, tests),
        *_agreement(summary, tests),
        *_details(record, key),
    ]
    signatures = tuple(folded_signatures(record.manifest["signatures"]))
    return [dataclasses.replace(table, signatures=signatures) for table in found if table.rows]


def _accuracy(summary: pd.DataFrame, tests: Tests) -> Iterator[Table]:
    rows = marked(_in_order(probe_rows(summary, "accuracy")), tests)
    caption = "Accuracy (%): how often the correct text scores strictly above the wrong one."
    yield by_score("card", caption, pooled(rows), ["probe", "design"], percent=True, marks=NOTE)
    caption = "Mean drop in score, on each score's own scale."
    yield by_score("drops", caption, _in_order(drop_rows(summary)), ["probe", "design"])
    for probe, own in rows.groupby("probe", sort=False):
        if own["phenomenon"].nunique() > 2:
            caption, marks = f"Accuracy (%) on {probe}.", f"{NOTE} Only pooled rows are tested."
            yield by_score(
                f"accuracy {probe}",
                caption,
                own,
                ["phenomenon", "design"],
                percent=True,
                marks=marks,
            )


def _bias(summary: pd.DataFrame, tests: Tests) -> Iterator[Table]:
    for statistic, caption in _BIAS.items():
        rows = marked(_in_order(probe_rows(summary, statistic)), tests, lowest=True)
        if statistic == "signed_gap":  # signs of different swaps would cancel
            rows = rows[rows["phenomenon"] != POOLED]
        labels, marks = ["probe", "phenomenon", "design"], f"{NOTE} Only pooled rows are tested."
        yield by_score(
            statistic, caption, rows, labels, percent=statistic.endswith("rate"), marks=marks
        )


def _agreement(summary: pd.DataFrame, tests: Tests) -> Iterator[Table]:
    rows = marked(agreement_rows(summary), tests).assign(dimension=lambda rows: rows["phenomenon"])
    for (dataset, level), own in rows.groupby(["probe", "design"], sort=False):
        caption = f"Agreement with people on {dataset}, at the level of {level}s."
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


def _details(record: Record, key: pd.DataFrame) -> Iterator[Table]:
    listed = dict.fromkeys([*record.manifest.get("shown", []), "layer_choice"])
    if (rows := detail(record, "systems", *SCORER, *ESTIMATE, "p_holm", "baseline")) is not None:
        listed.pop("systems", None)
        rows = with_names(rows, key)
        rows = rows.assign(is_significant=rows["p_holm"] < ALPHA)
        baselines = ", ".join(rows["baseline"].unique())
        marks = f"* Differs from {baselines} (paired test, p < {ALPHA} after Holm's correction)."
        labels = [name for name in ("run", "system") if name in rows]
        yield by_score("systems", "Corpus scores.", rows, labels, marks=marks)
    if (rows := detail(record, "error_vs_harmless", *SCORER, *ESTIMATE)) is not None:
        caption = (
            "How often (%) an error costs less than a harmless edit of like size: 0 is ideal,"
            " 50 is blind."
        )
        rows = _in_order(with_names(rows, key))
        yield by_score("error vs harmless", caption, rows, ["probe", "design"], percent=True)
    for name in listed:
        if (rows := detail(record, name)) is not None:
            note = f"The first {_MOST_LISTED} of {len(rows):,} rows; {name}.csv has all." * (
                len(rows) > _MOST_LISTED
            )
            yield listing(
                name, f"{name.replace('_', ' ').capitalize()}.", rows.head(_MOST_LISTED), note
            )


def _in_order(rows: pd.DataFrame) -> pd.DataFrame:
    """By probe, with the pooled rows first and `matched` next to `hard`."""
    designs = ordered_designs(rows["design"])
    phenomena = rows.get("phenomenon", rows["probe"])
    ranked = rows.assign(
        _name=phenomena.mask(phenomena == POOLED, ""), _design=rows["design"].map(designs.index)
    )
    return ranked.sort_values(["probe", "_name", "_design"], kind="stable")
