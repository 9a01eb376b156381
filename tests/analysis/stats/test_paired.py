import numpy as np
import pytest
from scipy import stats

from metricprobe.analysis.stats.paired import paired_kendall, paired_means
from metricprobe.analysis.stats.resampling import Resampling


def of_counts(lost, gained, kept):
    values = np.array([[1, 0]] * lost + [[0, 1]] * gained + [[1, 1]] * kept, dtype=float)
    return paired_means(values, np.arange(len(values)), Resampling(draws=10))


@pytest.mark.parametrize(("lost", "gained"), [(12, 0), (20, 4), (9, 5)])
def test_p_is_that_of_mcnemars_exact_test_however_few_draws_are_asked_for(lost, gained):
    exact = stats.binomtest(lost, lost + gained).pvalue
    assert of_counts(lost, gained, 80)["p"] == pytest.approx(exact, rel=0.3)


def test_a_p_too_small_to_draw_is_never_below_the_exact_one():
    assert stats.binomtest(60, 63).pvalue <= of_counts(60, 3, 40)["p"] < 1e-5


def test_an_interval_leaves_out_zero_exactly_when_the_test_rejects():
    rng = np.random.default_rng(0)
    for _ in range(40):
        row = of_counts(rng.integers(12), rng.integers(4), 30)
        assert (row["p"] < 0.05) == (not row["ci_low"] <= 0 <= row["ci_high"])


def test_unchanged_pairs_bound_the_difference_as_clopper_and_pearson_do():
    assert of_counts(0, 0, 30)["ci_high"] == pytest.approx(
        stats.binomtest(0, 30).proportion_ci()[1]
    )


def test_a_rate_cannot_lose_more_than_everything():
    assert of_counts(20, 0, 0)["ci_low"] == -1


def test_copies_of_a_sentence_are_no_further_evidence():
    values = np.tile([1.0, 0.0], (200, 1))
    assert paired_means(values, np.arange(200) % 3, Resampling())["p"] > 0.2


def test_kendall_is_scipys_and_withholding_the_worst_outputs_lowers_it():
    rng = np.random.default_rng(0)
    human = rng.integers(5, size=120).astype(float)
    noise = rng.normal(scale=3, size=120)
    scores = np.column_stack([human + noise, np.where(abs(noise) > 4, np.nan, human + noise)])
    row = paired_kendall(scores, human, np.arange(120) // 2, Resampling())
    assert row["before"] == pytest.approx(stats.kendalltau(scores[:, 0], human)[0])
    assert row["ci_high"] < 0
