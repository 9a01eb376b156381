"""The interface of a metric that is cheap on all pairs of a pool's texts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from metricprobe.core.metric import Metric
from metricprobe.core.types import Segment


@dataclass(frozen=True, kw_only=True)
class PoolLevel(Metric):
    """A metric that encodes or counts each text of a pool once, and reads no source."""

    def pool_scores(
        self, candidates: Sequence[str], references: Sequence[str]
    ) -> NDArray[np.float64]:
        """Candidates x references x outputs, with NaN for no score. No text is blank."""
        pairs = [Segment(text, (other,)) for text in candidates for other in references]
        values = [result.values for result in self.compute(pairs)]
        return np.reshape(values, (len(candidates), len(references), -1))
