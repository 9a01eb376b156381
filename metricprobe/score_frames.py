"""Scored segments as tables."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metricprobe.core.frames import SCORE_COLUMNS, frame_of
from metricprobe.core.metric import Metric, Output, Result
from metricprobe.scoring import Scored


class Column(NamedTuple):
    """One score of one metric, for every segment."""

    metric: Metric
    output: Output
    values: NDArray[np.float64]

    @property
    def labels(self) -> dict[str, Any]:
        encoder, layer = self.metric.position
        return {"metric": self.output.name, "encoder": encoder, "layer": layer}


def columns_of(scored: Sequence[Scored]) -> Iterator[Column]:
    for one in scored:
        outputs = one.metric.outputs
        values = np.array([result.values for result in one.results], float).reshape(
            -1, len(outputs)
        )
        yield from (Column(one.metric, output, values[:, i]) for i, output in enumerate(outputs))


def candidate_scores(scored: Sequence[Scored]) -> pd.DataFrame:
    """A row a candidate. A score taken at several layers has a column for each: `name@layer`."""
    columns = list(columns_of(scored))
    counts = Counter(column.output.name for column in columns)
    frame = {}
    for column in columns:
        name, (encoder, layer) = column.output.name, column.metric.position
        several = len({c.metric.position[0] for c in columns if c.output.name == name}) > 1
        frame[name if counts[name] == 1 else f"{name}@{f'{encoder}:' * several}{layer}"] = (
            column.values
        )
    flags = [_joined(*results) for results in zip(*(one.results for one in scored), strict=True)]
    return pd.DataFrame(frame).assign(flags=flags)


def contrast_scores(suite: pd.DataFrame, scored: Sequence[Scored]) -> pd.DataFrame:
    """A row for each item and score, from the suite's `a` segments followed by its `b` segments."""
    size, frames = len(suite), []
    differ = (suite["a"].str.strip() != suite["b"].str.strip()).tolist()
    for one in scored:
        flags = [
            _joined(
                a,
                b,
                Result((), ("same_tokens",) * (texts_differ and bool(a.seen) and a.seen == b.seen)),
            )
            for a, b, texts_differ in zip(
                one.results[:size], one.results[size:], differ, strict=True
            )
        ]
        for column in columns_of([one]):
            sides = {"score_a": column.values[:size], "score_b": column.values[size:]}
            frame = pd.DataFrame(
                {"item_id": suite["item_id"], **column.labels, **sides, "flags": flags}
            )
            frames.append(frame.astype({"layer": "Int64"}))
    return pd.concat(frames, ignore_index=True) if frames else frame_of([], SCORE_COLUMNS)


def _joined(*results: Result) -> str:
    return ",".join(sorted({flag for result in results for flag in result.flags}))
