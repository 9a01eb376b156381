"""One metric's scores over the rounds of a search."""

import numpy as np
import pandas as pd

from metricprobe.analysis.stats.resampling import Floats
from metricprobe.core.metric import Metric, Output, Result
from metricprobe.core.types import Segment
from metricprobe.engine.judging import contrast_segments, with_rivals
from metricprobe.engine.scoring import Scored, Scorer


class Calls:
    """Asks the metric about each segment once. A cached score counts as a call like any other."""

    def __init__(self, scorer: Scorer, metric: Metric) -> None:
        self.scorer, self.metric = scorer, metric
        self.results: dict[Segment, Result] = {}

    def segments(self, items: pd.DataFrame) -> list[Segment]:
        """The items' `a` segments, followed by their `b` segments."""
        segments = contrast_segments(items)
        return with_rivals(segments) if self.metric.is_pairwise else segments

    def scored(self, items: pd.DataFrame) -> Scored:
        segments = self.segments(items)
        new = [segment for segment in dict.fromkeys(segments) if segment not in self.results]
        self.results |= zip(new, self.scorer.score_quietly(self.metric, new), strict=True)
        return Scored(self.metric, [self.results[segment] for segment in segments])

    def values(self, items: pd.DataFrame, output: Output) -> Floats:
        """One score of the items' `segments`; NaN where the metric gave none."""
        place = self.metric.outputs.index(output)
        values = [
            np.nan if "empty" in one.flags and not self.metric.takes_blank else one.values[place]
            for one in self.scored(items).results
        ]
        return np.array(values, float)

    def margins(self, items: pd.DataFrame, output: Output) -> Floats:
        """By how much the score prefers each correct text."""
        a, b = np.split(self.values(items, output), 2)
        return np.asarray(a - b if output.higher_is_better else b - a)
