"""Scored segments as tables."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metricprobe.core.frames import SCORE_COLUMNS, frame_of
from metricprobe.core.metric import MISSING, Metric, Output, Result
from metricprobe.engine.scoring import Scored


class Column(NamedTuple):
    """One score of one metric, for every segment."""

    metric: Metric
    output: Output
    values: NDArray[np.float64]
    results: Sequence[Result] = ()

    @property
    def labels(self) -> dict[str, Any]:
        encoder, layer = self.metric.position
        return {"metric": self.output.name, "encoder": encoder, "layer": layer}

    @property
    def statistics(self) -> NDArray[np.float64] | None:
        """The sufficient statistics, if every result came with its own."""
        rows = [result.statistics for result in self.results]
        return np.frombuffer(b"".join(rows)).reshape(len(rows), -1) if rows and all(rows) else None


def columns_of(scored: Sequence[Scored]) -> Iterator[Column]:
    for one in scored:
        outputs = one.metric.outputs
        values = np.array([result.values for result in one.results], float).reshape(
            -1, len(outputs)
        )
        for place, output in enumerate(outputs):
            yield Column(one.metric, output, values[:, place], one.results)


def named_columns(scored: Sequence[Scored]) -> dict[str, Column]:
    """A score that was taken at several layers, or encoders, is `name@layer` for each."""
    columns = list(columns_of(scored))

    def name_of(column: Column) -> str:
        name, (encoder, layer) = column.output.name, column.metric.position
        positions = [other.metric.position for other in columns if other.output.name == name]
        if len(positions) == 1:
            return name
        return f"{name}@{encoder}:{layer}" if len(dict(positions)) > 1 else f"{name}@{layer}"

    return {name_of(column): column for column in columns}


def candidate_scores(scored: Sequence[Scored]) -> pd.DataFrame:
    """A row for each candidate: a column for each score, and `flags`."""
    frame = {name: column.values for name, column in named_columns(scored).items()}
    flags = [
        _joined(r.flags for r in results)
        for results in zip(*(one.results for one in scored), strict=True)
    ]
    return pd.DataFrame(frame).assign(flags=flags)


def without_stand_ins(scored: Scored) -> Scored:
    """A blank candidate's scores are missing where the metric has no worst value to give it."""
    metric = scored.metric
    if metric.takes_blank or all(output.has_worst for output in metric.outputs):
        return scored
    values = tuple(output.worst if output.has_worst else np.nan for output in metric.outputs)
    blank = Result(values, (MISSING, "empty"))
    return Scored(metric, [blank if "empty" in r.flags else r for r in scored.results])


def contrast_scores(suite: pd.DataFrame, scored: Sequence[Scored]) -> pd.DataFrame:
    """A row for each item and score, from the suite's `a` segments followed by its `b` segments."""
    size, frames = len(suite), []
    differ = (suite["a"].str.strip() != suite["b"].str.strip()).tolist()
    for one in scored:
        flags = list(map(_pair_flags, one.results[:size], one.results[size:], differ))
        for column in columns_of([one]):
            sides = {"score_a": column.values[:size], "score_b": column.values[size:]}
            frame = pd.DataFrame(
                {"item_id": suite["item_id"], **column.labels, **sides, "flags": flags}
            )
            frames.append(frame.astype({"layer": "Int64"}))
    return pd.concat(frames, ignore_index=True) if frames else frame_of([], SCORE_COLUMNS)


def _pair_flags(a: Result, b: Result, texts_differ: bool) -> str:
    read_alike = texts_differ and a.seen and a.seen == b.seen
    return _joined([a.flags, b.flags, ["same_tokens"] if read_alike else []])


def _joined(flags: Iterable[Sequence[str]]) -> str:
    return ",".join(sorted({flag for own in flags for flag in own}))
