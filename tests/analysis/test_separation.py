import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from metricprobe.analysis.separation import demetr_sensitivity, roc_auc
from metricprobe.analysis.stats.resampling import (
    Resampling,
)
from metricprobe.core.errors import UserError

QUICK = Resampling(draws=200)


@given(st.lists(st.integers(0, 5), min_size=1), st.lists(st.integers(0, 5), min_size=1))
def test_auc_is_mann_whitneys_u(positive, negative):
    found = roc_auc(positive + negative, [1] * len(positive) + [0] * len(negative))
    u = stats.mannwhitneyu(positive, negative, method="asymptotic").statistic
    assert found.value == pytest.approx(u / len(positive) / len(negative))
    assert 0 <= found.low <= found.value <= found.high <= 1


def test_auc_needs_both_labels():
    with pytest.raises(UserError, match="labels 0 and 1"):
        roc_auc([0.1, 0.2], [1, 1])


def test_sensitivity_by_hand():
    found = demetr_sensitivity([10, 8, 2], [9, 5, 1], [0, 2, 2], list("abc"), QUICK)
    assert found.value == pytest.approx((1 / 10 + 3 / 6) / 2)
