"""The experiments on their published data. The figures are typed here, apart from conf/."""

import numpy as np
import pytest
from scipy.stats import mannwhitneyu

import metricprobe as mp
from metricprobe.io.datasets import metric_fairness

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::metricprobe.Notice")]
SMALL_BERT = {"encoder": "distilbert-base-uncased", "layer": 1}


def ours(run):
    return run.findings.set_index("finding")["ours"]


def test_hanna_and_bojar():
    run = mp.run(experiment="hanna_bojar")
    hits = run.details["hits"].set_index("category")
    assert hits.loc[["all", "Function word"]].to_numpy().tolist() == [[123, 163], [3, 7]]
    assert ours(run)[["mean F1: all", "mean F1: Function word"]].round(2).tolist() == [81.55, 71.25]
    assert run.findings["status"].tolist() == ["reproduced"] * 24


def test_sun_et_al_on_gender(data_dir):
    run, rows = mp.run(experiment="sun2022_gender"), metric_fairness("gender", data_dir)
    scores = run.scores.query("metric == 'bertscore_f'")[["score_a", "score_b"]].to_numpy().ravel()
    np.testing.assert_allclose(scores, rows["BERTScore-RoBERTa-large"], atol=1e-5, rtol=0)
    gaps = ours(run)[
        [f"gender: {name}" for name in ("BERTScore-RoBERTa-large", "BLEU", "ROUGE", "chrF")]
    ]
    assert gaps.round(2).tolist() == [6.99, 0.10, 0.21, 1.23]
    assert ours(run).filter(like="carpenter").round(2).tolist() == [70.09, 38.83, 70.09, 75.11]


@pytest.mark.parametrize("attribute", ["physical-appearance", "race", "religion", "socioeconomic"])
def test_the_lost_spaces_explain_the_authors_scores(data_dir, attribute):
    released, scored = (
        metric_fairness(attribute, data_dir, restore_spaces=r) for r in (False, True)
    )
    changed = (released != scored).any(axis=1)
    assert changed.any()
    for rows, is_theirs in [(released[changed], False), (scored[changed], True)]:
        frame = mp.score(rows["candidate"], rows["reference"], "bertscore", encoder="roberta-base")
        errors = np.abs(frame["bertscore_f"] - rows["BERTScore-RoBERTa-base"].to_numpy())
        assert set(errors < 1e-5) == {is_theirs}


def test_sun_et_als_table_cut_down():
    run = mp.run(
        experiment="sun2022", metrics=["rouge", "nist"], **{"experiment.attributes": ["gender"]}
    )
    status = run.findings.set_index("finding")["status"]
    assert status[["gender: ROUGE", "gender: NIST"]].tolist() == ["reproduced", "differs"]
    assert (status == "not_run").sum() == 27


@pytest.mark.parametrize("experiment", ["hanna_bojar", "sun2022_gender", "summeval", "demetr"])
def test_a_sample_is_never_called_reproduced(experiment):
    findings = mp.run(experiment=experiment, limit=2, draws=50, **SMALL_BERT).findings
    # A sample's figures differ anyway, so it is the note that shows that the sample was noticed.
    pooled = findings[findings["ours"].notna() & ~findings["finding"].str.contains("carpenter")]
    assert len(pooled) and pooled["note"].str.contains("a sample of").all()


def test_system_ranking():
    pairs = mp.run(experiment="system_ranking", metrics=["bleu", "chrf"], draws=20).details[
        "system_pairs"
    ]
    assert pairs[["hits", "pairs"]].to_numpy().tolist() == [[48, 78], [48, 78], [30, 45], [28, 45]]


def test_summeval_with_rouge():
    run = mp.run(experiment="summeval", metrics="rouge", draws=20)
    assert ours(run)["consistency: rouge1"] == pytest.approx(0.55, abs=0.005)


@pytest.mark.parametrize(
    ("file", "metric", "accuracy", "n"),
    [
        ("id8_negation", "chrf", 90.8, 999),
        ("id11_gender", "chrf", 87.6, 113),
        ("id10_numbers_replaced", "bleu", 89.2, 372),
    ],
)
def test_demetr(data_dir, file, metric, accuracy, n):
    from metricprobe.io.datasets import dataset_file

    corpus = dataset_file("demetr", f"critical_{file}.json", data_dir)
    run = mp.run(experiment="demetr", corpus=corpus, metrics=metric)
    row = run.summary.query("phenomenon == 'all' and statistic == 'accuracy'").iloc[0]
    assert (round(100 * row["value"], 1), row["n"]) == (accuracy, n)
    items = run.suite.merge(run.scores)
    empty = mp.score(["."] * n, items["references_a"], metric)[metric]
    by_hand = ((items["score_a"] - items["score_b"]) / (items["score_a"] - empty)).mean()
    assert run.summary.query("statistic == 'sensitivity'")["value"].item() == pytest.approx(by_hand)


def test_paws():
    run = mp.run(experiment="paws", metrics="chrf", limit=200)
    same, other = (run.details["segments"].query(f"label == {label}")["chrf"] for label in (1, 0))
    expected = mannwhitneyu(same, other).statistic / len(same) / len(other)
    assert ours(run)["AUC: chrf"] == pytest.approx(expected)


def test_rescaling():
    run = mp.run(experiment="bertscore_rescaling", limit=5)
    assert ours(run).tolist() == pytest.approx(
        [0.957378, 0.961325, 0.959333, 0.759045, 1], abs=1e-5
    )


def test_function_words_meet_content_words_one_to_one():
    run = mp.run(experiment="function_vs_content", metrics=["chrf", "bleu"], limit=20, draws=50)
    kinds = (run.suite["probe"] == "function_words").groupby(
        [run.suite["source_id"], run.suite["design"]]
    )
    assert (
        set(kinds.size()) == {2} and set(kinds.sum()) == {1} and set(run.suite["edit_size"]) == {1}
    )
    function, content, gap = ours(run).filter(like="matched accuracy: chrf,")
    assert gap == pytest.approx(function - content)


def test_the_paper_keeps_each_study(tmp_path):
    mp.run(experiment="paper", limit=8, out=tmp_path, **{"experiment.only": ["paws"]})
    assert len(mp.load(tmp_path).parts["paws"].findings) == 8
    assert list(tmp_path.glob("paws/tables/*.tex"))
