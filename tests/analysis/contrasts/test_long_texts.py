"""Metrics with a planted weakness for long texts are caught for that weakness."""

import pandas as pd
import pytest
from scipy.stats import mannwhitneyu

import metricprobe as mp
from metricprobe.analysis import figures

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def rows(lengths):
    for number in range(12):
        for length in lengths:
            good = [f"Fact {number} part {place} is true." for place in range(length)]
            for place in {0, length // 2, length - 1}:
                bad = [*good[:place], good[place].replace("true", "false"), *good[place + 1 :]]
                yield {"source": f"Article {number}", "good": " ".join(good), "bad": " ".join(bad)}


def first_only(candidates):
    return [float("false" not in text.partition(".")[0]) for text in candidates]


def diluted(candidates):
    """The share of true sentences, beside an offset that differs from article to article."""
    return [int(t.split()[1]) / 20 + t.count("true") / t.count(".") for t in candidates]


def run_on(*lengths):
    return mp.run("file", [first_only, diluted], corpus=pd.DataFrame(rows(lengths)), draws=20)


def test_position_and_length_show_what_was_planted():
    table = run_on(1, 3, 10).details["long_texts"]
    value = table.set_index(["metric", "statistic", "group"])["value"].sort_index()
    places = ["first one wrong", "middle one wrong", "last one wrong"]
    assert value["first_only", "discrimination"][places].tolist() == [1, 0.5, 0.5]
    assert set(value["diluted", "discrimination"]) == {1}
    assert value["diluted", "mean_drop", "10 or more sentences"] == pytest.approx(0.1)
    long = pd.DataFrame(rows([10]))
    oracle = mannwhitneyu(diluted(long["good"]), diluted(long["bad"])).statistic / len(long) ** 2
    assert value["diluted", "auc", "10 or more sentences"] == pytest.approx(oracle)
    assert oracle < value["diluted", "auc", "3 sentences"] < value["diluted", "auc", "1 sentence"]
    drawn = [label.get_text() for label in figures.detection_in_long_texts(table).get_yticklabels()]
    assert drawn == ["1 sentence", "3 sentences", "10 or more sentences", *places]


def test_short_texts_have_no_such_table():
    assert "long_texts" not in run_on(1, 2).details
