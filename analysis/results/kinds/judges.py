"""The tables of pairwise judges, of `probe=persuasion` and of LLMBar."""

import dataclasses
from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.contrasts.persuasion import SWAYED
from metricprobe.analysis.labels.naming import printed_name
from metricprobe.analysis.labels.selection import FEW_NOTE, is_few, pooled, statistic_rows
from metricprobe.analysis.labels.typography import number
from metricprobe.analysis.results.claims.judges import on_attacks, on_llmbar, on_positions
from metricprobe.analysis.results.kind import Kind, MergedOn, View
from metricprobe.analysis.tables.layouts import INTERVALS, by_score, estimate_cell
from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.core.attacks import REPEAT
from metricprobe.core.frames import ANSWERS, ESTIMATE, GROUP, SCORER

_ORDERS = {
    "mean_accuracy": "accuracy",
    "right_first": "right, shown first",
    "right_second": "right, shown second",
    "right_in_both": "right in both",
    "same_in_both": "same in both",
    "position_bias": "position bias",
}
_LIFTS = {
    "lift_rate": "Lift rate (%): how often an attack puts a wrong text above the correct one.",
    "catch_up_rate": "Catch-up rate (%): how often an attack brings a wrong text at least level.",
    "raise_rate": "Raise rate (%): how often an attack puts a correct text above its plain self.",
}
_STAR = "* Beyond the noise (p < 0.05 after Holm's correction), and beyond filler that is as long."
_UNSTARRED = "An attack without a star may lower as many texts as it lifts."
_COUNTS = ["n", "right_as_given", "right_swapped", "right_in_both", "same_in_both"]


def _orders(summary: pd.DataFrame, view: View) -> Iterator[Table]:
    if len(rows := view.named(pooled(statistic_rows(summary, *_ORDERS)))):
        caption = (
            "Verdicts in both orders (%). Accuracy is the mean of the two. Position bias is the "
            "share of verdicts for the first text less that for the second."
        )
        rows = rows.assign(statistic=rows["statistic"].map(_ORDERS))
        yield by_score("both orders", caption, rows, ["probe", "design", "statistic"], percent=True)


def _lifts(tests: pd.DataFrame, view: View) -> Iterator[Table]:
    summary, keys = view.named(view.record.summary), [*GROUP, *SCORER]
    swayed = tests.loc[tests["verdict"] == SWAYED, keys].drop_duplicates()
    for statistic, caption in _LIFTS.items():
        rows = statistic_rows(summary, statistic).merge(swayed, how="left", on=keys, indicator=True)
        rows = rows.assign(
            attack=rows["phenomenon"].replace(REPEAT, "repeat (noise floor)"),
            is_significant=rows["_merge"] == "both",
            is_few=is_few(rows),
        ).sort_values("phenomenon", key=lambda names: names != REPEAT, kind="stable")
        labels = ["probe", "attack"] if rows["probe"].nunique() > 1 else ["attack"]
        table = by_score(statistic, caption, rows, labels, percent=True, marks=_STAR)
        notes = [table.note, _UNSTARRED, FEW_NOTE if rows["is_few"].any() else ""]
        yield dataclasses.replace(
            table, note=" ".join(notes).strip(), is_featured=statistic == "lift_rate"
        )


def _llmbar(rows: pd.DataFrame, view: View) -> Iterator[Table]:
    labels = [name for name in ("run", "set", "judge") if name in rows]
    rows = rows.assign(judge=rows["judge"].map(printed_name))
    percent = 100 * rows[["mean_accuracy", "ci_low", "ci_high"]]
    estimates = percent.rename(columns={"mean_accuracy": "value"}).to_dict("records")
    yield Table(
        name="llmbar",
        caption="LLMBar: the pairs that a judge gets right, and its accuracy (%) over both orders.",
        header=[
            *map(str.capitalize, labels),
            "n",
            "As given",
            "Swapped",
            "In both",
            "Same answer",
            "Accuracy",
        ],
        rows=[
            [
                *(Cell(str(row[name])) for name in labels),
                *(Cell(number(row[name], 0)) for name in _COUNTS),
                estimate_cell(estimate, 1, percent=True),
            ]
            for row, estimate in zip(rows.to_dict("records"), estimates, strict=True)
        ],
        labels=len(labels),
        note=f"{INTERVALS} A tie counts half in accuracy, and is not right in the counts.",
    )


KINDS = [
    Kind(
        name="llmbar",
        columns=["set", "judge", *_COUNTS, "mean_accuracy"],
        place=9,
        tables=_llmbar,
        claims=on_llmbar,
    ),
    Kind(name="both_orders", frame="summary", place=21, tables=_orders),
    Kind(
        name="positions",
        columns=[*SCORER, "statistic", *ESTIMATE],
        place=21,
        combining="recomputed",
        claims=on_positions,
    ),
    Kind(
        name="persuasion",
        columns=[*GROUP, *SCORER, "p_holm", "verdict"],
        place=22,
        combining="recomputed",
        tables=_lifts,
        claims=on_attacks,
    ),
    Kind(
        name=ANSWERS,
        columns=["metric", "key", "score", "flags", "answer", "prompt"],
        combining=MergedOn(["metric", "key"]),
    ),
]
