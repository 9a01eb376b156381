"""Intervals and tests against scipy, and their coverage and level on simulated clustered data."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from metricprobe.analysis.separation import roc_auc
from metricprobe.analysis.stats.resampling import (
    Measure,
    Resampling,
    cluster_totals,
    estimate,
    mean_interval,
    proportion_interval,
)
from metricprobe.analysis.stats.significance import flipped_totals, permutation_p
from metricprobe.core.errors import UserError

QUICK = Resampling(draws=200)


def clustered(rng, n_sources, correlation, samples):
    """Standard normal columns that correlate within sources of geometric size, 4 on average."""
    sources = np.repeat(np.arange(n_sources), rng.geometric(1 / 4, n_sources))
    shared = rng.normal(size=(n_sources, samples))[sources]
    own = rng.normal(size=shared.shape)
    return correlation**0.5 * shared + (1 - correlation) ** 0.5 * own, sources


@pytest.mark.parametrize(("hits", "n"), [(3, 7), (0, 5), (9, 9), (1, 1), (297, 300)])
def test_few_or_extreme_independent_items_get_wilsons_interval(hits, n):
    expected = stats.binomtest(hits, n).proportion_ci(method="wilson")
    found = proportion_interval(np.arange(n) < hits, np.arange(n), QUICK)
    assert found == pytest.approx((hits / n, *expected))


def test_many_sources_get_scipys_percentile_interval():
    values, sources = clustered(np.random.default_rng(0), 400, 0.5, 1)
    for sample, interval in [
        (values[:, 0], mean_interval),
        (values[:, 0] > 0, proportion_interval),
    ]:
        expected = stats.bootstrap(
            (np.bincount(sources, sample), np.bincount(sources)),
            lambda sums, counts, axis: sums.sum(axis) / counts.sum(axis),
            paired=True,
            method="percentile",
            n_resamples=4000,
            random_state=0,
        ).confidence_interval
        found = interval(sample, sources, Resampling(draws=4000))
        slack = 0.04 * (expected.high - expected.low)
        assert found == pytest.approx((sample.mean(), *expected), abs=slack)


def test_copies_of_an_item_add_no_certainty():
    values = np.random.default_rng(0).normal(size=30)
    for sample, interval in [(values, mean_interval), (values > 0, proportion_interval)]:
        copied = interval(np.tile(sample, 10), np.tile(np.arange(30), 10), QUICK)
        assert copied == pytest.approx(interval(sample, np.arange(30), QUICK))


@given(st.lists(st.tuples(st.booleans(), st.sampled_from("abcdef")), min_size=1, max_size=40))
def test_a_rate_lies_in_its_interval_whatever_the_order(items):
    value, low, high = proportion_interval(*zip(*items, strict=True), QUICK)
    assert 0 <= low <= value <= high <= 1
    assert low < high
    assert proportion_interval(*zip(*items[::-1], strict=True), QUICK) == (value, low, high)


def test_too_little_data_gives_no_interval():
    assert mean_interval([1, 3], ["s", "s"], QUICK) == pytest.approx(
        (2, np.nan, np.nan), nan_ok=True
    )
    assert np.isnan(proportion_interval([], [], QUICK)).all()


@pytest.mark.parametrize("settings", [{"draws": 0}, {"seed": -1}, {"tie_tolerance": "small"}])
def test_bad_settings_are_named(settings):
    with pytest.raises(UserError, match=next(iter(settings))):
        Resampling(**settings)


def test_each_value_needs_a_source():
    with pytest.raises(UserError, match="2 values have 1 clusters"):
        mean_interval([1, 2], ["s"], QUICK)


def test_a_probe_runs_statistics_do_not_import_scipy_stats():
    code = "import sys, metricprobe.analysis.analyse;sys.exit('scipy.stats' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.slow
@pytest.mark.parametrize("correlation", [0, 0.5, 0.85])
@pytest.mark.parametrize(
    ("n_sources", "accuracy"),
    [(15, 0.5), (15, 0.97), (60, 0.97), (200, 0.5), (200, 0.9), (200, 0.97)],
)
def test_coverage(n_sources, accuracy, correlation):
    rng, shift = np.random.default_rng(0), stats.norm.ppf(accuracy)
    covered = []
    for seed in range(30):
        noise, sources = clustered(rng, n_sources, correlation, 100)
        wins = Measure((shift + noise > 0).astype(float), "rate")
        _, low, high, *_ = estimate([wins], sources, Resampling(seed))
        covered.append((low <= accuracy) & (accuracy <= high))
    print(f"rate {n_sources} {accuracy} {correlation}: {np.mean(covered):.3f}")
    least, most = (0.93, 0.97) if n_sources == 200 and accuracy <= 0.9 else (0.92, 1)
    assert least <= np.mean(covered) <= most


@pytest.mark.slow
@pytest.mark.parametrize("n_sources", [15, 200])
def test_other_intervals_cover_and_the_paired_test_keeps_its_level(n_sources):
    rng = np.random.default_rng(0)
    found = {"mean": [], "effect_size": [], "auc": [], "rejected": []}
    for seed in range(30):
        noise, sources = clustered(rng, n_sources, 0.5, 100)
        for kind in ["mean", "effect_size"]:
            _, low, high, *_ = estimate([Measure(0.3 + noise, kind)], sources, Resampling(seed))
            found[kind].append((low <= 0.3) & (high >= 0.3))
        labels = rng.permutation(len(sources)) % 2
        aucs = [roc_auc(column + labels, labels, sources) for column in noise.T]
        found["auc"].append([low <= stats.norm.cdf(0.5**0.5) <= high for _, low, high in aucs])
        gaps = cluster_totals((noise > -0.5) * 1.0 - np.roll(noise > -0.5, 1, axis=1), sources)
        flipped = flipped_totals(gaps, Resampling(seed))
        tests = zip(gaps.sum(axis=0), flipped.T, strict=True)
        found["rejected"].append([permutation_p(*test) <= 0.05 for test in tests])
    rates = {name: round(float(np.mean(outcomes)), 3) for name, outcomes in found.items()}
    print(n_sources, rates)
    assert 0.01 <= rates.pop("rejected") <= 0.058
    assert all(0.92 <= rate <= 0.98 for rate in rates.values())
