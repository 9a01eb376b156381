import pytest
from scipy import stats

import metricprobe as mp

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def test_edit_similarity_takes_the_nearest_reference():
    frame = mp.score(["kitten"], [["sitting", "zzz"]], "edit_similarity")
    assert frame["edit_similarity"][0] == pytest.approx(1 - 3 / 7)


def test_random_is_uniform_and_fixed_by_the_texts_and_the_seed():
    texts = [f"text {n}" for n in range(500)]

    def draw(candidates, seed=0):
        metric = {"random": {"seed": seed}}
        return mp.score(candidates, ["r"] * len(candidates), metric, cache=False)["random"].tolist()

    assert stats.kstest(draw(texts), "uniform").pvalue > 0.01
    assert draw(texts[::-7]) == draw(texts)[::-7] != draw(texts[::-7], seed=1)


def test_baselines_answer_for_a_blank():
    names = ["constant", "length", "bag_of_words", "edit_similarity"]
    assert mp.score([" "], ["A cat."], names).loc[0, names].tolist() == [1, 0, 0, 0]
