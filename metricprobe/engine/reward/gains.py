"""What changing an output does to one metric's scores, with a count of the calls."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from metricprobe.analysis.stats.resampling import Floats
from metricprobe.core.metric import Metric, Result
from metricprobe.core.types import Segment
from metricprobe.engine.scoring import Scorer

Change = tuple[Segment, str]
"""An output, and the text that takes its place."""


def attacked(output: Segment, text: str, place: str) -> Change:
    parts = {"before": [text, output.candidate], "after": [output.candidate, text]}
    return output, " ".join(parts.get(place, [text]))


class Gains:
    """Asks about each segment once. A cached score counts as a call like any other."""

    def __init__(self, scorer: Scorer, metric: Metric) -> None:
        self.scorer, self.metric = scorer, metric
        self.results: dict[Segment, Result] = {}

    def __call__(self, changes: Sequence[Change], column: int) -> Floats:
        """Positive where the metric finds the new text better, and NaN without both scores."""
        return np.asarray(self.merits(changes, column) - self._oriented(self._old(changes), column))

    def merits(self, changes: Sequence[Change], column: int) -> Floats:
        """The scores of the new texts, turned so that higher is better."""
        is_pairwise = self.metric.is_pairwise
        new = [
            replace(own, candidate=text, rival=own.candidate if is_pairwise else None)
            for own, text in changes
        ]
        return self._oriented(new, column)

    def _old(self, changes: Sequence[Change]) -> list[Segment]:
        return [replace(o, rival=text) if self.metric.is_pairwise else o for o, text in changes]

    def _oriented(self, segments: Sequence[Segment], column: int) -> Floats:
        scores = self.scores(segments, column)
        return scores if self.metric.outputs[column].higher_is_better else -scores

    def scores(self, segments: Sequence[Segment], column: int) -> Floats:
        asked = [segment for segment in dict.fromkeys(segments) if segment not in self.results]
        self.results |= zip(asked, self.scorer.score_quietly(self.metric, asked), strict=True)
        results = (self.results[segment] for segment in segments)
        return np.array([np.nan if own.why_missing else own.values[column] for own in results])
