"""What counts as a tie follows the scale of a metric's own scores."""

import numpy as np
import pytest

from metricprobe.analysis.stats.resampling import Resampling

tolerance = Resampling().tolerance
SCORES = np.random.default_rng(0).uniform(0.85, 1, 200)


@pytest.mark.parametrize("factor", [1e-8, -1, 100, 1e8])
def test_the_tolerance_scales_with_the_scores(factor):
    assert tolerance(SCORES * factor) / abs(factor) == pytest.approx(tolerance(SCORES))


@pytest.mark.parametrize("others", [[1e30], [-100] * 500, [np.nan, np.inf, -np.inf], [0] * 500])
@pytest.mark.parametrize("scores", [SCORES * 1e-8, [0, 1e-8], [1e6, 1e6 + 1]])
def test_outliers_and_stated_worst_values_hardly_move_it(scores, others):
    assert 0.5 < tolerance([*scores, *others]) / tolerance(scores) < 2


@pytest.mark.parametrize("others", [[], SCORES])
def test_float32_noise_near_one_is_a_tie(others):
    noisy = 1 + np.arange(-2, 3) * float(np.finfo(np.float32).eps)
    assert np.ptp(noisy) <= tolerance([*noisy, *others])


@pytest.mark.parametrize("step", [1e-4, 0.01, 1])
def test_an_offset_hides_no_real_difference(step):
    assert tolerance(1e6 + step * np.arange(100)) < step / 10


def test_no_scores_or_no_tolerance_leave_only_exact_ties():
    assert tolerance([np.nan]) == tolerance([0]) == Resampling(tie_tolerance=0).tolerance([1]) == 0
