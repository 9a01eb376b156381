"""Which score of a new version is compared with which score of its baseline."""

from collections.abc import Callable, Hashable

import pandas as pd

from metricprobe.analysis.changes import Row
from metricprobe.core.errors import UserError
from metricprobe.core.frames import SCORER

_KEYS: list[Callable[[Row], Hashable]] = [
    lambda score: tuple(str(score[name]) for name in SCORER),
    lambda score: score["metric"],
    lambda score: score["metric"].rpartition("_")[2],
]


def paired_scores(old: pd.DataFrame, new: pd.DataFrame, *, is_run: bool) -> list[tuple[int, int]]:
    """Pairs of rows of `old` and `new`, which have a row for each score and its `signature`.

    Scores are paired by name, and then by its last part, as in `v1_recall` and `v2_recall`. If one
    side then has a single score left, it meets each that the other has left. A baseline that is one
    score, and not a run, also meets every other metric.
    """
    pairs: list[tuple[int, int]] = []
    left_old, left_new = old, new
    for key in _KEYS:
        theirs, ours = _unique(left_old, key), _unique(left_new, key)
        pairs += [(theirs[name], row) for name, row in ours.items() if name in theirs]
        left_old, left_new = old.drop([i for i, _ in pairs]), new.drop([j for _, j in pairs])
    # A further score of a metric that has found its partner was added or dropped, not renamed.
    left_old, left_new = _of_other_metrics(left_old, old), _of_other_metrics(left_new, new)
    if len(old) == 1 and not is_run:
        left_old = old
    if min(len(left_old), len(left_new)) > 1:
        raise UserError(
            f"The scores {_names(left_new)} have no namesakes among the baseline's "
            f"{_names(left_old)}. Name them alike, or choose one with experiment.scores=."
        )
    pairs += [(i, j) for j in left_new.index for i in left_old.index]
    return sorted(pairs, key=lambda pair: pair[::-1])


def dropped_scores(old: pd.DataFrame, pairs: list[tuple[int, int]]) -> list[str]:
    """The baseline's scores that have no partner, though others of the same metric have."""
    left = old.drop([i for i, _ in pairs])
    return list(left.drop(_of_other_metrics(left, old).index)["metric"])


def _unique(scores: pd.DataFrame, key: Callable[[Row], Hashable]) -> dict[Hashable, int]:
    keys = list(map(key, scores.to_dict("records")))
    return {
        name: row for name, row in zip(keys, scores.index, strict=True) if keys.count(name) == 1
    }


def _of_other_metrics(left: pd.DataFrame, every: pd.DataFrame) -> pd.DataFrame:
    return left[~left["signature"].isin(every.drop(left.index)["signature"])]


def _names(scores: pd.DataFrame) -> str:
    return ", ".join(scores["metric"].unique())
