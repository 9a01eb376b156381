"""The names under which ways to pick are shown, and the parts in which their tables are."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.labels.naming import printed_scorers, run_scorers, with_names
from metricprobe.analysis.labels.typography import named_or_counted
from metricprobe.analysis.reward.pools import BASELINE
from metricprobe.core.frames import Record

BASELINES = {
    "random": "a random pick",
    "longest": "the longest output",
    "best_system": "the best system",
    "oracle": "the oracle",
}
_MOST_NAMED = 4


def named(rows: pd.DataFrame, record: Record) -> pd.DataFrame:
    """The rows of every score of the run and then of the baselines, with a printed `label`."""
    key = printed_scorers(run_scorers(record), only_leading=False)
    is_baseline = rows["selection"] == BASELINE
    scores = with_names(rows[~is_baseline], key)
    scores["label"] = scores["score"].mask(scores["selection"] == "mbr", scores["score"] + " MBR")
    baselines = rows[is_baseline].assign(label=rows["metric"].map(BASELINES))
    return pd.concat([scores, baselines.dropna(axis=1, how="all")], ignore_index=True)


def parts(*tables: pd.DataFrame) -> Iterator[tuple[str, list[pd.DataFrame]]]:
    """For each run of a sweep and each rated dimension: its name, if it needs one, and its rows."""
    keys = [
        key for key in ("run", "dimension") if key in tables[0] and tables[0][key].nunique() > 1
    ]
    if not keys:
        yield "", list(tables)
        return
    for values, _ in tables[0].groupby(keys, sort=False):
        own = [table[(table[keys] == list(values)).all(axis=1)] for table in tables]
        yield ", ".join(map(str, values)), own


def titled(part: str, text: str) -> str:
    return f"{part}: {text}" if part else text


def subjects(labels: "pd.Series[str]") -> str:
    return named_or_counted(list(labels), _MOST_NAMED, "scores")
