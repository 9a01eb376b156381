"""Missing scores, uneven coverage, a metric's scale and sparse differences decide nothing."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.analysis.systems.aggregation import ScoreColumn
from metricprobe.analysis.systems.agreement import agreement, system_pair_accuracy
from metricprobe.analysis.systems.compare import compare_systems

QUICK, METRIC = Resampling(draws=200), ScoreColumn("m")
CORRELATIONS = ["pearson", "spearman", "kendall"]


def outputs(n_sources=60, n_systems=2, step=1.0, seed=0):
    """Each system is better than the one before by `step`, and `m` follows the raters."""
    rng = np.random.default_rng(seed)
    system, source = np.indices((n_systems, n_sources)).reshape(2, -1)
    human = step * system + rng.normal(size=len(source))
    scores = human + rng.normal(size=len(source)) / 2
    return pd.DataFrame({"source_id": source, "system": system, "human": human, "m": scores})


def agreed(rated, *names):
    return agreement(rated, [ScoreColumn(name) for name in names], QUICK, dataset="d")


def values(rated, *others):
    summary = agreed(rated, "m", *others).summary.query("metric == 'm'")
    return summary.set_index(["design", "statistic"])["value"]


def without(table, system, sources):
    return table.assign(m=table["m"].mask((table["system"] == system) & sources))


@pytest.mark.parametrize("baseline", ["0", "1"])
def test_a_system_with_many_missing_scores_has_no_score_and_no_test(baseline):
    table = outputs()
    table = without(table, 1, table["source_id"] < 45)
    found = compare_systems(table, [METRIC], QUICK, baseline=baseline)
    assert found["value"].tolist() == pytest.approx([table["m"][:60].mean(), np.nan], nan_ok=True)
    assert found[["difference", "p"]].isna().all(axis=None)
    assert not found["is_ranked"].any()


def test_a_few_missing_scores_or_the_same_for_all_block_nothing():
    table = outputs()
    table = without(table, 1, table["source_id"] < 2)
    table.loc[table["source_id"] >= 40, "m"] = np.nan
    found = compare_systems(table, [METRIC], QUICK)
    shared = table.query("2 <= source_id < 40").groupby("system")["m"].mean()
    assert found["value"].tolist() == pytest.approx(shared.tolist())
    assert found["p"][1] < 0.05 and found["is_ranked"].all()


@pytest.mark.parametrize("sign", [1, -1])
def test_a_lead_that_a_few_missing_scores_could_reverse_is_no_win(sign):
    table = outputs()
    table["m"] = sign * (np.tile(table["m"][:60], 2) + 0.01 * table["system"])
    table = without(table, 1, table["source_id"] < 3)
    found = compare_systems(table, [ScoreColumn("m", higher_is_better=sign > 0)], QUICK)
    assert found["p"].isna().all() and not found["is_ranked"].any()


def uneven():
    """System 1 wins on all 20 shared sources, and its other 40 are hard."""
    table = outputs(step=0).query("system == 1 or source_id < 20")
    quality = table["system"] + table["source_id"] % 3 - 10 * (table["source_id"] >= 20)
    return table.assign(human=quality, m=table["system"] + table["source_id"] / 100)


def test_systems_get_their_scores_on_the_sources_that_all_have():
    table = uneven().assign(m=lambda rows: rows["human"])
    found = compare_systems(table, [METRIC], QUICK)
    assert found["value"].tolist() == pytest.approx([0.95, 1.95])
    apart = compare_systems(table.query("system == 0 or source_id >= 19"), [METRIC], QUICK)
    assert apart["n"].tolist() == [20, 41] and not apart["is_ranked"].any()


def test_agreement_compares_systems_on_the_sources_that_they_share():
    assert values(uneven())["system"].tolist() == pytest.approx([1] * 5, abs=0.01)
    assert system_pair_accuracy(uneven(), METRIC, QUICK, alpha=0.05)[:2] == (1, 1)
    apart = uneven().query("system == 0 or source_id >= 20")
    assert "system" not in values(apart)
    assert system_pair_accuracy(apart, METRIC, QUICK).pairs == 0


@pytest.mark.parametrize("seed", range(3))
def test_each_pair_of_systems_has_its_own_shared_sources(seed):
    rated = outputs(12, 6, step=0.1, seed=seed).sample(frac=0.5, random_state=seed)
    wide = [rated.pivot(index="source_id", columns="system", values=v) for v in ("m", "human")]
    gaps = [[(side[a] - side[b]).mean() for side in wide] for a, b in combinations(wide[0], 2)]
    x, y = pd.DataFrame(gaps).dropna().to_numpy().T
    found = values(rated)["system"]
    assert found["pairwise_accuracy"] == pytest.approx(np.mean(x * y > 0))
    assert found["kendall"] == pytest.approx(np.mean(np.sign(x * y)))
    assert found["pearson"] == pytest.approx(stats.pearsonr([*x, *-x], [*y, *-y]).statistic)


def test_a_pair_with_a_withheld_score_is_a_tie():
    rated = outputs(20, 3)
    rated.loc[::4, "m"] = np.nan
    signs = [np.sign((a.m - b.m) * (a.human - b.human)) for a, b in combinations(rated.iloc, 2)]
    assert values(rated)["segment", "kendall"] == pytest.approx(np.nan_to_num(signs).mean())


def test_a_metric_that_answers_only_where_it_is_right_gains_no_rank_and_moves_no_other():
    rated = outputs(n_systems=4)
    rated["shy"] = rated["human"].where(rated["source_id"] < 15)
    summary, tests = agreed(rated, "m", "shy")
    found = summary.pivot(index=["design", "statistic"], columns="metric", values="value")
    assert (found["shy"] < found["m"]).all() and (tests["value"] > 0).all()
    pd.testing.assert_series_equal(values(rated, "shy"), values(rated))


@pytest.mark.parametrize(("factor", "shift"), [(1e-8, 0), (1e8, 0), (1, 1e6), (1, -0.3)])
def test_scale_and_shift_change_no_result(factor, shift):
    rated = outputs(16, 4, step=0.1)
    rated = rated.assign(human=rated["human"].round(), m=rated["m"].round() / 10 + 0.3)
    rated.loc[::2, "m"] = (rated["m"] + 0.7) - 0.7  # equal scores, rounded in another way
    moved = rated.assign(m=rated["m"] * factor + shift)
    for ours, theirs in zip(agreed(moved, "m"), agreed(rated, "m"), strict=True):
        pd.testing.assert_frame_equal(ours, theirs, atol=1e-6)
    ours, theirs = (compare_systems(table, [METRIC], QUICK) for table in (moved, rated))
    pd.testing.assert_series_equal(ours["p"], theirs["p"])


def test_float32_noise_separates_no_systems():
    table = outputs().assign(m=lambda rows: 1 - 6e-8 * rows["system"])
    assert compare_systems(table, [METRIC], QUICK)["p"][1] == 1
    assert values(table).loc[:, CORRELATIONS].isna().all()


@pytest.mark.parametrize("side", ["m", "human"])
@pytest.mark.parametrize("rows", [1, 2, 4])
def test_a_column_that_is_constant_but_for_a_few_rows_shows_no_agreement(side, rows):
    rated = outputs(n_systems=3)
    rated[side] = 1.0 * rated.index.isin(rated["human"].nlargest(rows).index)
    summary = agreement(rated, [METRIC], Resampling(draws=1000), dataset="d").summary
    assert not (summary[summary["statistic"].isin(CORRELATIONS)]["ci_low"] > 0).any()


@pytest.mark.parametrize("n_sources", [4, 8, 30])
def test_an_interval_excludes_zero_exactly_where_its_test_rejects(n_sources):
    table = outputs(n_sources, 40, step=0)
    table["m"] = table["human"].gt(0.8) * (table["system"] > 0) * table["m"]
    systems = compare_systems(table, [METRIC], QUICK)
    excludes = (systems["difference_low"] > 0) | (systems["difference_high"] < 0)
    assert excludes.tolist() == (systems["p"] < 0.05).tolist()
    rated, rng = outputs(n_sources, 5, step=0.2), np.random.default_rng(0)
    noisy = {f"m{i}": rated["m"] + i * rng.normal(size=len(rated)) / 2 for i in range(6)}
    tests = agreed(rated.assign(**noisy), *noisy).comparisons
    excludes = (tests["ci_low"] > 0) | (tests["ci_high"] < 0)
    assert excludes.tolist() == (tests["p"] < 0.05).tolist()
