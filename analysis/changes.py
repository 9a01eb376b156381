"""What changed between two versions of a metric: the rows of several sets, and their verdicts."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.changes import DIFFERENCES, VERSIONS
from metricprobe.analysis.contrasts.measures import stacked
from metricprobe.analysis.labels.naming import printed_label, printed_name
from metricprobe.analysis.labels.selection import BALANCED
from metricprobe.analysis.labels.typography import number
from metricprobe.analysis.stats.paired import paired_kendall
from metricprobe.analysis.stats.resampling import LEVEL, Resampling, cluster_codes
from metricprobe.analysis.stats.significance import FEWEST_CLUSTERS, holm
from metricprobe.analysis.systems.aggregation import ScoreColumn
from metricprobe.core.frames import POOLED, frame_of

_LEADING = [
    *["set", "probe", "phenomenon", "statistic", "before", "after", "difference"],
    *["ci_low", "ci_high", "p_holm", "verdict"],
]
CHANGES = [*_LEADING, *(name for name in DIFFERENCES if name not in _LEADING), "margin"]
VERDICTS = ["worse", "better", "unclear", "same"]
MARGIN = 0.05
"""The largest difference that counts as none, in a rate, a relative gap or Kendall's τ."""
STATISTICS = {
    "discrimination": "discrimination",
    "relative_gap": "relative gap",
    "accuracy": "wrong words noticed",
    "kendall": "Kendall's τ",
}

Row = Mapping[Any, Any]


def rated_changes(
    rated: pd.DataFrame,
    versions: Sequence[tuple[ScoreColumn, ScoreColumn]],
    resampling: Resampling,
    name: str,
    dimension: str = "human",
) -> pd.DataFrame:
    """A row of segment-level Kendall's τ for each score before and after, in the set `name`.

    `rated` is as for `agreement`. An output counts if either version had the texts to score it.
    """
    labels = {"set": name, "probe": name, "phenomenon": dimension, "design": "segment"}
    human, rows = rated["human"].to_numpy(float), []
    for old, new in versions:
        kept = np.isfinite(human) & (old.is_asked(rated) | new.is_asked(rated))
        if kept.sum() > 1:
            scores = np.column_stack([one.sign * one.row_scores(rated)[kept] for one in (old, new)])
            sources = cluster_codes(rated["source_id"][kept])
            found = paired_kendall(scores, human[kept], sources, resampling)
            names = {"statistic": "kendall", "metric": new.metric, "baseline": old.metric}
            rows.append({**labels, **names, **found})
    return frame_of(rows, DIFFERENCES)


def judged(sets: Iterable[pd.DataFrame], margin: float = MARGIN) -> pd.DataFrame:
    """The table `changes`: the rows of all sets, corrected together, each with its verdict.

    Whole probes and single phenomena are two of Holm's families with half the level each, so that
    hundreds of small rows do not drown a probe. A row in which too few sentences changed for any
    test to reject is not counted (Tarone 1990).
    """
    rows = stacked(sets, DIFFERENCES)
    p = rows["p"].astype(float)
    tested = p[(rows["n_changed"] >= FEWEST_CLUSTERS) & p.notna()]
    families = tested.groupby(is_whole(rows)[tested.index])
    p_holm = (families.transform(holm) * families.ngroups).clip(upper=1)
    p_holm = p_holm.reindex(rows.index).fillna(1).where(p.notna())
    gain = rows["difference"].where(rows["statistic"] != "relative_gap", -rows["difference"])
    is_within = (rows["ci_low"] > -margin) & (rows["ci_high"] < margin)
    tests = [(p_holm < LEVEL) & (gain < 0), (p_holm < LEVEL) & (gain > 0), ~is_within]
    verdict = np.select(tests, VERDICTS[:-1], VERDICTS[-1])
    return rows.assign(p_holm=p_holm, verdict=verdict, margin=margin)[CHANGES]


def is_whole(changes: pd.DataFrame) -> "pd.Series[bool]":
    """Whether a row is about a whole probe or a rated dimension, and not one phenomenon."""
    return (changes["phenomenon"] == POOLED) | (changes["statistic"] == "kendall")


def violations(changes: pd.DataFrame) -> list[str]:
    """A line for each probe or rated set in which a row is worse. Any sets the exit status 4."""
    return [
        f"{subject(row, changes)} is worse than the baseline: {described(row, changes)}."
        for row in telling_rows(changes, "worse").to_dict("records")
    ]


def telling_rows(changes: pd.DataFrame, verdict: str) -> pd.DataFrame:
    """One row with this verdict for each probe: the pooled, balanced and largest come first."""
    merits = {
        "is_whole": is_whole(changes),
        "is_balanced": changes["design"] == BALANCED,
        "size": changes["difference"].abs(),
    }
    rows = changes.assign(**merits)[changes["verdict"] == verdict]
    rows = rows.sort_values(list(merits), ascending=False)
    return rows.drop_duplicates(list(rows.filter(["run", "set", *VERSIONS, "probe"])))


def subject(row: Row, changes: pd.DataFrame) -> str:
    """The new score's name, with its baseline if it has several, and its run in a sweep."""
    baselines = changes.loc[changes["metric"] == row["metric"], "baseline"]
    context = [f"against {printed_name(row['baseline'])}"] if baselines.nunique() > 1 else []
    return _in_context(printed_name(row["metric"]), *context, row.get("run", ""))


def place(row: Row, changes: pd.DataFrame) -> str:
    """As "negation (balanced)", with the phenomenon first if the row has one."""
    probe, phenomenon = printed_label(row["probe"]), printed_label(row["phenomenon"])
    if row.get("statistic") == "kendall":
        return _in_context(probe, "" if phenomenon == "human" else phenomenon)
    has_sets = changes.loc[changes["statistic"] != "kendall", "set"].nunique() > 1
    names = [probe] if row["phenomenon"] == POOLED else [phenomenon, probe]
    if row["set"] == row["probe"]:  # a published set, which has one design
        return _in_context(*names)
    return _in_context(*names, row["design"], row["set"] if has_sets else "")


def described(row: Row, changes: pd.DataFrame) -> str:
    """As "discrimination on negation (balanced) went from 98.0% to 84.0%"."""
    before, after = (
        number(value, 3) if row["statistic"] == "kendall" else f"{value:.1%}"
        for value in (row["before"], row["after"])
    )
    return f"{STATISTICS[row['statistic']]} on {place(row, changes)} went from {before} to {after}"


def _in_context(name: str, *context: str) -> str:
    return f"{name} ({', '.join(filter(None, context))})" if any(context) else name
