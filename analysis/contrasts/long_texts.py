"""How the detection of one small error depends on its text's length and its place in the text."""

import numpy as np
import pandas as pd
from rapidfuzz.distance import Prefix

from metricprobe.analysis.contrasts.measures import error_measures, estimate_by, stacked
from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.labels.selection import FEWEST_ITEMS
from metricprobe.analysis.separation import roc_auc
from metricprobe.core.frames import ESTIMATE, REAL, SCORER, frame_of
from metricprobe.core.sentences import sentence_spans

_LONGEST_EDIT = 8
_LONG_TEXT = 3
_LENGTHS = {
    "1 sentence": 1,
    "2 sentences": 2,
    "3 sentences": 3,
    "4–5 sentences": 5,
    "6–9 sentences": 9,
    "10 or more sentences": np.inf,
}
_POSITIONS = ("first one wrong", "middle one wrong", "last one wrong")
_GROUP = ["design", "by", "group"]
_COLUMNS = [*_GROUP, *SCORER, "statistic", *ESTIMATE]


def long_text_table(grid: ScoreGrid) -> pd.DataFrame:
    """Rows by `length` and by `position`, pooled over probes; none if few texts are long.

    `auc` is how often a correct text of the group scores above a wrong one, whatever their sources:
    what a threshold could achieve. The groups hold different items, so they may differ in more.
    """
    errors = grid.with_role("error")
    is_one_edit = errors["edit_size"].between(1, _LONGEST_EDIT) & (errors["design"] != REAL)
    errors = errors[is_one_edit & ~(errors["dose"] > 1)]
    ends = {text: [end for _, end in sentence_spans(text)] for text in errors["original"].unique()}
    lengths = errors["original"].map(lambda text: len(ends[text])).astype(int)
    errors, lengths = errors[lengths > 0], lengths[lengths > 0]
    if (lengths >= _LONG_TEXT).sum() < FEWEST_ITEMS:
        return frame_of([], _COLUMNS)
    long = errors[lengths >= _LONG_TEXT]
    places = [_position(ends[a], a, b) for a, b in zip(long["original"], long["b"], strict=True)]
    bands = pd.cut(lengths, [0, *_LENGTHS.values()], labels=list(_LENGTHS)).astype(str)
    measures = error_measures(grid)
    wanted = {name: measures[name] for name in ("discrimination", "mean_drop")}
    tables = []
    for labels in (
        errors.assign(by="length", group=bands),
        long.assign(by="position", group=places),
    ):
        tables += [estimate_by(labels[_GROUP], grid, wanted), _aucs(labels, grid)]
    order = [*_LENGTHS, *_POSITIONS]
    table = stacked(tables, _COLUMNS)
    return table.sort_values("group", key=lambda names: names.map(order.index), kind="stable")


def _position(ends: list[int], original: str, wrong: str) -> str:
    start = Prefix.similarity(original, wrong)
    first, middle, last = _POSITIONS
    return first if start < ends[0] else middle if start < ends[-2] else last


def _aucs(labels: pd.DataFrame, grid: ScoreGrid) -> pd.DataFrame:
    rows = []
    for key, items in labels.groupby(_GROUP):
        for column, scorer in enumerate(grid.scorers.itertuples(index=False)):
            at = items.index[~np.isnan(grid.outcome[items.index, column])].to_numpy()
            if len(at):
                scores = np.concatenate([grid.a[at, column], grid.b[at, column]])
                auc = roc_auc(scores, np.repeat([1, 0], len(at)), np.tile(grid.clusters[at], 2))
                cells = [*key, *scorer, "auc", *auc, len(at), len(set(grid.clusters[at]))]
                rows.append(dict(zip(_COLUMNS, cells, strict=True)))
    return frame_of(rows, _COLUMNS)
