"""Agreement and system comparison against scipy, sacrebleu, brute force and sums by hand."""

import tracemalloc
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
import sacrebleu
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.analysis.systems.aggregation import Aggregate, ScoreColumn
from metricprobe.analysis.systems.agreement import agreement, system_pair_accuracy
from metricprobe.analysis.systems.compare import compare_systems
from metricprobe.analysis.systems.pairwise import calibrate_ties, soft_pairwise_accuracy
from metricprobe.core.errors import UserError
from metricprobe.core.frames import SUMMARY_COLUMNS
from metricprobe.core.types import Segment
from metricprobe.io.datasets import ted_mqm
from metricprobe.metrics.bleu import Bleu
from metricprobe.metrics.chrf import Chrf

QUICK = Resampling(draws=200)
ORACLES = {"pearson": stats.pearsonr, "spearman": stats.spearmanr, "kendall": stats.kendalltau}
small = st.integers(0, 9)


def ratings(n_sources=40, n_systems=6, seed=0):
    """`good` follows people, `twin` does so equally well, and `noise` does not."""
    rng = np.random.default_rng(seed)
    source, system = np.indices((n_sources, n_systems)).reshape(2, -1)
    quality = rng.normal(size=n_sources)[source] + system / 4 + rng.normal(size=len(source))
    frame = pd.DataFrame({"source_id": source.astype(str), "system": system.astype(str)})
    good, twin, noise = rng.normal(size=(3, len(source)))
    return frame.assign(
        human=quality.round(), good=quality + good, twin=quality + twin, noise=noise
    )


def summary_of(rated, *scorers):
    summary = agreement(rated, scorers, QUICK, dataset="d").summary
    assert list(summary.columns) == SUMMARY_COLUMNS
    return summary.set_index(["metric", "design", "statistic"]).sort_index()


def corpus_scorer(metric, segments):
    aggregate = Aggregate(
        metric.sufficient_statistics(segments), metric.from_statistics, metric.from_many_statistics
    )
    return ScoreColumn(metric.name, aggregate=aggregate)


@given(st.lists(st.tuples(small, st.integers(0, 2), st.integers(0, 3)), max_size=20))
def test_tie_calibration_is_a_brute_force_search(rows):
    rows = [(0, 0, 0), (3, 1, 0), *rows]

    def accuracy(threshold):
        right = {}
        for (x, y, source), (u, v, other) in combinations(rows, 2):
            if source == other:
                verdict = 0 if abs(x - u) <= threshold else np.sign(x - u)
                right.setdefault(source, []).append(verdict == np.sign(y - v))
        return round(np.mean([np.mean(pairs) for pairs in right.values()]), 10)

    scores, human, sources = np.array(rows).T
    found = calibrate_ties(scores.astype(float), human.astype(float), sources)
    assert found.threshold == max(range(10), key=accuracy)
    assert np.nanmean(found.accuracies) == pytest.approx(accuracy(found.threshold))


def test_soft_pairwise_accuracy_by_hand():
    # Two sources have four sign flips. A lead of (1, 2) is equalled by one: p = 1/8. Leads of
    # (-1, 2) or (2, -1) are also passed by one: 3/8. (3, -3) is equalled by two, passed by one.
    human = np.array([[2.0, 1, 0], [4, 2, 0]])  # every pair 1/8
    metric = np.array([[0.0, 1, -2], [0, -2, 1]])  # leads (-1, 2), (2, -1) and (3, -3): 4/8
    expected = 1 - (2 / 8 + 2 / 8 + 3 / 8) / 3
    assert soft_pairwise_accuracy(metric, human, QUICK) == pytest.approx(expected)
    assert soft_pairwise_accuracy(metric[:, ::-1], human[:, ::-1], QUICK) == pytest.approx(expected)


def test_both_levels_agree_with_scipy_and_skip_unrated_rows():
    rated = ratings()
    rated.loc[rated["source_id"] == "7", "human"] = np.nan
    rated["ter"] = -rated["good"]
    summary = summary_of(rated, ScoreColumn("good"), ScoreColumn("ter", higher_is_better=False))
    kept = rated.dropna()
    for design, table in [("segment", kept), ("system", kept.groupby("system").mean(True))]:
        for name, oracle in ORACLES.items():
            row = summary.loc["good", design, name]
            assert row["value"] == pytest.approx(oracle(table["good"], table["human"]).statistic)
            assert (row["n"], row["n_sources"]) == (len(table), 39)
    pd.testing.assert_frame_equal(summary.loc["good"], summary.loc["ter"])
    assert len(summary.loc["good"]) == 9
    shuffled = summary_of(rated.sample(frac=1, random_state=0), ScoreColumn("good"))
    pd.testing.assert_frame_equal(shuffled.loc["good"], summary.loc["good"])


def test_the_interval_is_scipys_bootstrap_over_sources():
    rated = ratings(n_sources=200, n_systems=3)
    x, y = (rated[name].to_numpy().reshape(200, 3) for name in ["good", "human"])
    expected = stats.bootstrap(
        (np.arange(200),),
        lambda at: np.corrcoef(x[at].ravel(), y[at].ravel())[0, 1],
        method="percentile",
        n_resamples=2000,
        random_state=0,
    ).confidence_interval
    row = agreement(rated, [ScoreColumn("good")], Resampling(), dataset="d").summary.iloc[0]
    assert (row["ci_low"], row["ci_high"]) == pytest.approx(expected, abs=0.005)


def test_paired_tests_separate_a_good_metric_from_noise_only():
    scorers = [ScoreColumn("good"), ScoreColumn("copy", column="good"), ScoreColumn("noise")]
    tests = agreement(ratings(), scorers, QUICK, dataset="d").comparisons
    assert set(tests.query("metric_b == 'copy'")["p_holm"]) == {1}
    against_noise = tests.query("metric_b == 'noise' and design == 'segment'")
    assert len(against_noise) == 8
    assert (against_noise["p_holm"] < 0.01).all()
    assert (against_noise["ci_low"] > 0).all()


def test_a_constant_metric_and_a_table_without_systems():
    rated = ratings(n_systems=1).assign(system=None, constant=0.1)
    summary = summary_of(rated, ScoreColumn("good"), ScoreColumn("constant"))
    assert set(summary.loc["good"].index) == {("segment", name) for name in ORACLES}
    assert summary.loc["constant", "value"].isna().all()


def test_unusable_tables_are_refused():
    with pytest.raises(UserError, match="human score"):
        summary_of(ratings().assign(human=np.nan), ScoreColumn("good"))
    with pytest.raises(UserError, match="good has no finite score in row 1"):
        summary_of(ratings().assign(good=np.inf), ScoreColumn("good"))
    with pytest.raises(UserError, match="Unknown baseline system 'best'"):
        compare_systems(ratings(), [ScoreColumn("good")], QUICK, baseline="best")


def test_rows_without_a_needed_text_are_left_out_and_tests_use_the_rows_that_both_have():
    rated = ratings()
    rated.loc[(rated.index % 5 == 0) | (rated["system"] == "2"), "good"] = np.nan
    rated.loc[:20, "twin"] = np.nan
    rated["noise"] = np.nan
    names = ["good", "twin", "noise"]
    scorers = [ScoreColumn(name, lacks_texts=rated[name].isna().to_numpy()) for name in names]
    plain = [ScoreColumn(name) for name in names[:2]]
    summary = summary_of(rated, *scorers)
    for scorer in plain:
        alone = summary_of(rated.dropna(subset=scorer.metric), scorer).loc[scorer.metric]
        pd.testing.assert_frame_equal(summary.loc[scorer.metric], alone)
    assert summary.loc["good", "n"].groupby("design").max().tolist() == [rated["good"].count(), 5]
    assert summary.loc["noise", "value"].isna().all() and not summary.loc["noise", "n"].any()
    tests, expected = (
        agreement(table, chosen, QUICK, dataset="d").comparisons.dropna(subset="p")
        for table, chosen in [
            (rated, scorers),
            (rated.dropna(subset=["good", "twin"]), plain),
        ]
    )
    assert len(tests) == 9
    pd.testing.assert_frame_equal(tests.reset_index(drop=True), expected)


def test_four_hundred_systems_take_little_memory():
    rated = ratings(n_sources=5, n_systems=400)
    tracemalloc.start()
    summary = agreement(rated, [ScoreColumn("good")], Resampling(), dataset="d").summary
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 300e6  # one number for each pair and draw takes 1.3e9
    found = summary.query("design == 'system'").set_index("statistic")["value"]
    means = rated.groupby("system").mean(True)
    for name, oracle in ORACLES.items():
        assert found[name] == pytest.approx(oracle(means["good"], means["human"]).statistic)


@pytest.mark.parametrize(
    ("sources", "systems", "draws", "cause"),
    [
        (2, 700, 2000, "pairs of systems"),
        (200, 400, 2, "pairs of outputs"),
        (5000, 1, 10**5, "rows"),
    ],
)
def test_tables_past_a_limit_are_refused(sources, systems, draws, cause):
    rated, resampling = ratings(sources, systems), Resampling(draws=draws)
    with pytest.raises(UserError, match=f"{cause}.* the limit is"):
        agreement(rated, [ScoreColumn("good")], resampling, dataset="d")


def test_system_pairs_that_people_cannot_separate_are_left_out():
    wobble = np.tile([1.0, -0.9], 10)
    human = {"a": np.zeros(20), "b": wobble, "c": np.full(20, 5.0)}
    rated = pd.DataFrame(human).rename_axis("source_id").reset_index()
    rated = rated.melt("source_id", var_name="system", value_name="human")
    rated["m"] = rated["system"].map({"a": 2, "b": 1, "c": 3})
    assert system_pair_accuracy(rated, ScoreColumn("m"), QUICK)[:2] == (2, 3)
    assert system_pair_accuracy(rated, ScoreColumn("m"), QUICK, alpha=0.05) == (2, 2, (1, 1, 1))
    assert system_pair_accuracy(rated, ScoreColumn("m"), QUICK, alpha=0).pairs == 0


def test_corpus_bleu_is_sacrebleus_and_its_test_an_exact_permutation():
    rng = np.random.default_rng(0)
    words = [rng.integers(50, size=rng.integers(8, 20)).astype(str) for _ in range(6)]
    references = [" ".join(sentence) for sentence in words]
    outputs = {
        system: [" ".join(sentence[rng.random(len(sentence)) > lost]) for sentence in words]
        for system, lost in [("new", 0.15), ("old", 0.25)]
    }
    texts = outputs["new"] + outputs["old"]
    segments = [Segment(text, (ref,)) for text, ref in zip(texts, references * 2, strict=True)]
    scored = pd.DataFrame({"source_id": list("abcdef") * 2, "system": np.repeat(list(outputs), 6)})
    scorer = corpus_scorer(Bleu(name="bleu"), segments)
    table = compare_systems(scored, [scorer], Resampling(draws=3000), baseline="old")

    def bleu(at):
        return sacrebleu.corpus_bleu([texts[int(i)] for i in at], [references]).score

    new, old = np.arange(12).reshape(2, 6)
    exact = stats.permutation_test(
        (new, old), lambda a, b: bleu(a) - bleu(b), permutation_type="samples"
    )
    assert list(table["value"]) == pytest.approx([bleu(new), bleu(old)])
    assert table.loc[0, "difference"] == pytest.approx(exact.statistic)
    assert list(table["p"]) == pytest.approx([exact.pvalue, np.nan], abs=0.025, nan_ok=True)
    assert table["value"].between(table["ci_low"], table["ci_high"]).all()


def test_systems_are_compared_on_the_sources_that_they_share():
    scored = pd.DataFrame(
        [("a", "x", 1), ("b", "x", 2), ("c", "x", 90), ("a", "y", 2), ("b", "y", 5), ("d", "z", 0)],
        columns=["source_id", "system", "m"],
    )
    table = compare_systems(scored, [ScoreColumn("m")], QUICK).set_index("system")
    assert list(table["value"]) == [31, 3.5, 0]
    assert table.loc["y", ["baseline", "difference", "n_shared"]].tolist() == ["x", 2, 2]
    assert table.loc["z", "n_shared"] == 0


@pytest.mark.slow
def test_tests_between_equally_good_metrics_keep_their_level():
    tests = pd.concat(
        agreement(rated, [ScoreColumn("good"), ScoreColumn("twin")], QUICK, dataset="d").comparisons
        for rated in (ratings(seed=seed) for seed in range(50))
    )
    rejected = (tests["p"] < 0.05).groupby(tests["design"]).mean()
    print(rejected)
    assert rejected.max() <= 0.1
    assert rejected["segment"] > 0


@pytest.mark.slow
def test_fifteen_thousand_rows():
    rated = ratings(n_sources=1000, n_systems=15)
    summary = summary_of(rated, ScoreColumn("good")).loc["good"]
    for name, oracle in ORACLES.items():
        expected = oracle(rated["good"], rated["human"]).statistic
        assert summary.loc[("segment", name), "value"] == pytest.approx(expected)
    assert summary["value"].between(summary["ci_low"], summary["ci_high"]).all()


@pytest.mark.slow
def test_system_pairs_on_ted(data_dir):
    entries = ted_mqm(data_dir).entries
    rated = pd.DataFrame(
        {"source_id": one.source_id, "system": one.system, **one.human} for one in entries
    )
    segments = [Segment(one.candidate, one.references) for one in entries]
    for metric, separated in [(Bleu(name="bleu"), 30), (Chrf(name="chrf"), 28)]:
        scorer = corpus_scorer(metric, segments)
        assert system_pair_accuracy(rated, scorer, QUICK)[:2] == (48, 78)
        assert system_pair_accuracy(rated, scorer, QUICK, alpha=0.05)[:2] == (separated, 45)
