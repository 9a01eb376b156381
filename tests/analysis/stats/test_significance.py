import numpy as np
import pytest

from metricprobe.analysis.stats.resampling import (
    Resampling,
)
from metricprobe.analysis.stats.significance import holm

QUICK = Resampling(draws=200)


def test_holm_by_hand():
    adjusted = holm([0.04, np.nan, 0.01, 0.03, 0.9])
    assert adjusted == pytest.approx([0.09, np.nan, 0.04, 0.09, 0.9], nan_ok=True)
    assert list(holm([0.6, 0.7])) == [1, 1]
