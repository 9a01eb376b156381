"""Best-of-n against the enumeration of every subset."""

import itertools

import numpy as np
import pandas as pd
import pytest

from metricprobe.analysis.reward.best_of_n import best_of_n
from metricprobe.analysis.reward.pools import Selector, by_score
from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.analysis.systems.aggregation import ScoreColumn

FEW_DRAWS = Resampling(draws=200)


def enumerated(scores, human, n, tolerance):
    means = []
    for subset in itertools.combinations(range(len(scores)), min(n, len(scores))):
        scored = [i for i in subset if not np.isnan(scores[i])]
        tied = [i for i in scored if max(scores[j] for j in scored) - scores[i] <= tolerance]
        means.append(np.mean([human[i] for i in tied or subset]))
    return np.mean(means)


def pools(human, **scores):
    """From arrays with a row a source and a column a system."""
    sources, systems = np.indices(np.shape(human)).reshape(2, -1)
    columns = {name: np.ravel(own) for name, own in (scores | {"human": human}).items()}
    return pd.DataFrame({"source_id": sources, "system": systems, "candidate": "x", **columns})


def tables_of(rated, *scorers, **options):
    scorers = [ScoreColumn(one) if isinstance(one, str) else one for one in scorers]
    return best_of_n(rated, by_score(rated, scorers, FEW_DRAWS), FEW_DRAWS, **options)


def curve(tables, metric):
    return tables["best_of_n"].query("metric == @metric")["human"].tolist()


@pytest.mark.parametrize("seed", range(30))
def test_it_equals_enumeration_with_ties_missing_scores_and_unequal_pools(seed):
    rng = np.random.default_rng(seed)
    sources = rng.permutation(np.repeat(np.arange(5), rng.integers(1, 8, 5)))
    scores = rng.choice([0, 1, 2, 3, 5, np.nan], len(sources))
    human, tolerance = rng.normal(size=len(sources)), seed % 3  # 1 ties 0 and 2, which do not tie
    expected = [
        [enumerated(scores[sources == s], human[sources == s], n, tolerance) for n in range(1, 9)]
        for s in range(5)
    ]
    selector = Selector({}, scores, tolerance)
    found = selector.expected(human, sources, range(1, 9))
    np.testing.assert_allclose(found, expected, atol=1e-12)
    whole = np.bincount(sources, selector.chances(sources) * human)
    np.testing.assert_allclose(whole, found[:, -1], atol=1e-12)


def test_baselines_and_directions_by_hand():
    errors = np.array([[1, 2, 6], [4, 0, np.nan]])
    rated = pools(-errors, loss=[[3, 1, 1 + 1e-9], [1, 2, 0]])
    rated["candidate"] = ["a", "a", "long", "long", "a", "the longest"]
    tables = tables_of(rated, ScoreColumn("loss", higher_is_better=False), sign=-1)
    assert curve(tables, "random") == pytest.approx([2.5] * 3)
    assert curve(tables, "best_system") == pytest.approx([1] * 3)
    assert curve(tables, "oracle") == pytest.approx([2.5, 2 / 3, 0.5])
    assert curve(tables, "longest")[-1] == pytest.approx(5)
    assert curve(tables, "loss") == pytest.approx([2.5, 4, 4])
    assert tables["best_of_n_tests"]["difference"][0] == pytest.approx(-1.5)


def test_withholding_the_scores_of_hard_sources_gains_nothing():
    human = np.arange(40).reshape(10, 4)
    tables = tables_of(pools(human, shy=np.where(human < 20, np.nan, 1)), "shy")
    assert curve(tables, "shy") == pytest.approx(curve(tables, "random"))
    assert (tables["best_of_n_tests"].query("against_metric == 'random'")["p"] == 1).all()


def test_a_system_with_only_easy_sources_is_not_the_best():
    rated = pools([[9, 8, 7], [2, 1, np.nan], [2, 1, np.nan]], m=np.zeros((3, 3)))
    assert curve(tables_of(rated, "m"), "best_system") == pytest.approx([13 / 3] * 3)


def test_shapes():
    rng = np.random.default_rng(0)
    human = rng.normal(size=(200, 16))
    scores = {
        "good": human,
        "filter": human > -0.5,
        "gamed": np.where(np.arange(16) == human.argmin(axis=1)[:, None], 9, human),
        "reversed": -human,
        "constant": np.ones(human.shape),
    }
    shapes = tables_of(pools(human, **scores), *scores)["best_of_n_shapes"]
    assert list(shapes["shape"]) == ["rises", "flattens", "turns down", "falls", "no clear gain"]


def test_a_curve_does_not_flatten_because_pools_run_out():
    human = np.random.default_rng(0).normal(size=(60, 16))
    human[1:, 3:] = np.nan
    assert tables_of(pools(human, m=human), "m")["best_of_n_shapes"]["shape"][0] == "rises"


def test_one_rated_output_a_source_gives_no_tables():
    assert tables_of(pools([[1, np.nan], [2, np.nan]], m=np.ones((2, 2))), "m") == {}


def test_noise_seldom_gains_where_a_few_outputs_are_very_bad():
    shapes = []
    for seed in range(40):
        rng = np.random.default_rng(seed)
        rated = pools(-(rng.exponential(size=(60, 8)) ** 2), noise=rng.normal(size=(60, 8)))
        shapes.append(tables_of(rated, "noise")["best_of_n_shapes"]["shape"][0])
    assert shapes.count("no clear gain") >= 38
