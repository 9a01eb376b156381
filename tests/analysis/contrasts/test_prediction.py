import random

import pandas as pd
import pytest
from scipy import stats

import metricprobe as mp
from metricprobe.analysis.analyse import analysed
from metricprobe.analysis.contrasts.prediction import card_prediction, probe_weights
from metricprobe.core.frames import POOLED, Record

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
PROFILE = pd.DataFrame(
    [
        ("accuracy/mistranslation", "major", 0.3),
        ("accuracy/omission", "major", 0.1),
        ("fluency/grammar", "minor", 0.2),
        ("style/awkward", "major", 0.4),
    ],
    columns=["category", "severity", "penalty_share"],
)
WORDS = ["the", "a", "cat", "cats", "dog", "sat", "ran", "on", "under", "mat"]


def run_on(groups, seed):
    """Thirty pairs of random texts for each group, which is both a probe and a phenomenon."""
    rng = random.Random(seed)
    rows = [
        {name: " ".join(rng.choices(WORDS, k=8)) for name in ("good", "bad", "reference")}
        | {"phenomenon": group}
        for group in groups * 30
    ]
    run = mp.run("file", ["chrf", "bleu", "rouge"], corpus=pd.DataFrame(rows), draws=50)
    suite = run.suite.assign(probe=run.suite["phenomenon"], design="balanced")
    return analysed(Record(manifest=run.manifest, suite=suite, scores=run.scores))


def rates(run):
    items = run.suite[["item_id", "probe"]].merge(run.scores, on="item_id")
    items = items[~items["metric"].str.contains("_[pr]$")]
    margins = (items["score_a"] - items["score_b"]).round(9)
    credit = (margins > 0) + (margins == 0) / 2
    return credit.groupby([items["metric"], items["probe"]]).mean().unstack()


def test_each_correlation_is_scipy_s_on_rates_that_are_counted_apart():
    ours = run_on(["word_choice", "omission"], 0)
    real = run_on(["accuracy/mistranslation", "accuracy/omission"], 1)
    planted, found = rates(ours), rates(real)
    planted["the card"] = planted.mean(axis=1)
    planted["the weighted card"] = 0.75 * planted["word_choice"] + 0.25 * planted["omission"]
    found[POOLED] = found.mean(axis=1)
    rows = card_prediction(ours, {"real": real}, PROFILE)
    assert set(zip(rows["predictor"], rows["category"], strict=True)) == {
        *((predictor, POOLED) for predictor in planted),
        ("word_choice", "accuracy/mistranslation"),
        ("omission", "accuracy/omission"),
    }
    for row in rows.itertuples():
        expected = stats.spearmanr(planted[row.predictor].round(9), found[row.category].round(9))
        assert row.spearman == pytest.approx(expected.statistic)
        assert row.ci_low <= row.spearman <= row.ci_high and row.n == 5


def test_a_category_s_major_penalty_is_split_among_the_probes_that_ran():
    weights = probe_weights(PROFILE, ["word_choice", "numbers", "omission", "tense"])
    assert weights == pytest.approx({"word_choice": 0.375, "numbers": 0.375, "omission": 0.25})
