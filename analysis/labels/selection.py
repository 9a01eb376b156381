"""The rows of a run that figures and tables have in common."""

from collections.abc import Iterable, Iterator

import pandas as pd

from metricprobe.analysis.labels.naming import printed_label
from metricprobe.core.frames import BOUNDS, GROUP, POOLED, REAL, SCORER, Record, has_real_pairs

FEWEST_ITEMS, FEWEST_SENTENCES = 20, 10
"""A cell with less than either is marked, and a probe with less stays out of the ranking."""
FEW_NOTE = f"† Fewer than {FEWEST_ITEMS} items or {FEWEST_SENTENCES} sentences."

BALANCED = "balanced"
DESIGNS = {
    BALANCED: (
        "compares a harmless rewording of the reference with an error that is as far from it on "
        "the surface"
    ),
    "matched": "compares a correct candidate with a perturbed copy of it",
    "hard": "compares a correct candidate with a perturbed copy of the reference",
    "identity": "compares the reference with a perturbed copy of it",
    REAL: (
        "compares an output that a rater found flawless with another output for the same segment, "
        "in which that rater marked errors of one category"
    ),
}
"""Our designs, in the order that every output gives them. All others follow."""

AGREEMENT = {
    "kendall": ("Kendall's τ", ()),
    "pearson": ("Pearson's correlation", ()),
    "spearman": ("Spearman's correlation", ()),
    "calibrated_accuracy": ("pairwise accuracy with tie calibration", ("deutsch2023",)),
    "pairwise_accuracy": ("the accuracy on pairs of systems", ("kocmi2021",)),
    "soft_pairwise_accuracy": ("soft pairwise accuracy", ("thompson2024",)),
    "auc": ("the area under the ROC curve", ()),
}
"""The statistics of agreement with human judgments, each with its name and its citations."""


def statistic_rows(summary: pd.DataFrame, *statistics: str) -> pd.DataFrame:
    """The statistic tells what kind a row is, since every other label may be a user's."""
    return summary[summary["statistic"].isin(statistics)]


def in_percent(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.assign(**{bound: 100 * rows[bound] for bound in BOUNDS})


def is_few(rows: pd.DataFrame) -> "pd.Series[bool]":
    return (rows["n"] < FEWEST_ITEMS) | (rows["n_sources"] < FEWEST_SENTENCES)


def summary_with_baseline(record: Record) -> pd.DataFrame:
    """The summary, and the surface baseline's rows for the cells that it has."""
    summary, cell = record.summary, [*GROUP, "statistic"]
    if (baseline := record.details.get("surface_baseline")) is None or summary.empty:
        return summary
    both = pd.concat([summary, baseline[list(summary)].merge(summary[cell].drop_duplicates())])
    return both.drop_duplicates([*cell, *SCORER], ignore_index=True)


def agreement_rows(summary: pd.DataFrame) -> pd.DataFrame:
    """Agreement with human judgments. In these rows `design` holds the level: segment or system."""
    return statistic_rows(summary, *AGREEMENT)


def pooled(rows: pd.DataFrame) -> pd.DataFrame:
    return rows[rows["phenomenon"] == POOLED]


def drop_rows(summary: pd.DataFrame) -> pd.DataFrame:
    """Mean drops where accuracy says little: in the identity design, and beside harmless edits."""
    rows = pooled(statistic_rows(summary, "mean_drop"))
    harmless = pooled(statistic_rows(summary, "mean_change"))["design"]
    return rows[rows["design"].isin(["identity", *harmless])]


def ordered_designs(designs: Iterable[str]) -> list[str]:
    present = list(dict.fromkeys(designs))
    return [d for d in DESIGNS if d in present] + [d for d in present if d not in DESIGNS]


def in_order(rows: pd.DataFrame, *labels: str) -> pd.DataFrame:
    """Sorted by these columns, with pooled rows first and designs in their order."""
    places = {
        design: place for place, design in enumerate(ordered_designs(rows["design"].unique()))
    }

    def key(column: pd.Series) -> pd.Series:
        return column.map(places) if column.name == "design" else column.replace(POOLED, "")

    return rows.sort_values(list(labels), key=key, kind="stable")


def described_designs(suite: pd.DataFrame) -> list[str]:
    """The suite's designs that are as `DESIGNS` says. A user's label may only sound like ours."""
    designs, identity = set(suite["design"].unique()), suite[suite["design"] == "identity"]
    if not all(a in own for a, own in zip(identity["a"], identity["references_a"], strict=True)):
        designs.discard("identity")
    if not ((suite["design"] == "hard") & (suite["original"] != suite["a"])).any():
        designs.discard("hard")
    if not has_real_pairs(suite):
        designs.discard(REAL)
    return [design for design in DESIGNS if design in designs]


def row_labels(rows: pd.DataFrame, name: str, *context: str) -> "pd.Series[str]":
    """The column `name`, followed in brackets by those of the others that vary."""
    labels = rows[name].map(printed_label)
    for column in context:
        if column in rows and rows[column].nunique() > 1:
            labels = labels + " (" + rows[column].fillna("").map(printed_label) + ")"
    return labels


def finding_groups(findings: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    """Findings named "group: item" share a unit within a group. Lone ones stand together."""
    parts = [str(name).partition(": ") for name in findings["finding"]]
    rows = findings.assign(group=[p[0] if p[2] else "" for p in parts], item=[p[2] for p in parts])
    is_lone = ~rows["group"].duplicated(keep=False) | (rows["group"] == "")
    rows = rows.assign(
        group=rows["group"].mask(is_lone, ""), item=rows["item"].mask(is_lone, rows["finding"])
    )
    for group, own in rows.groupby("group", sort=False):
        yield str(group), own.assign(item=row_labels(own, "item", "run"))
