import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from metricprobe.analysis.stats.correlation import Correlations
from metricprobe.analysis.stats.resampling import Resampling

QUICK = Resampling(draws=200)
ORACLES = {"pearson": stats.pearsonr, "spearman": stats.spearmanr, "kendall": stats.kendalltau}
small = st.integers(0, 9)


@pytest.mark.filterwarnings("ignore::scipy.stats.ConstantInputWarning")
@given(st.lists(st.tuples(small, small, st.integers(0, 3)), max_size=40))
def test_weighted_correlations_are_scipys_on_repeated_rows(rows):
    x, y, weights = np.array([(1, 2, 1), (1, 3, 1), *rows]).T
    found = Correlations(x / 10, y / 10)(weights[:, None].astype(float))
    for name, oracle in ORACLES.items():
        expected = oracle(x.repeat(weights), y.repeat(weights)).statistic
        assert found[name] == pytest.approx([expected], nan_ok=True, abs=1e-9)
