"""task=rerank, as a user runs it."""

import random
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sacrebleu import sentence_chrf

import metricprobe as mp
from metricprobe.core.errors import UserError

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
WORDS = ["river", "stone", "quiet", "market", "yellow", "winter", "ladder", "garden", "copper"]


def corpus(sources=12):
    """System k has k wrong words, and is longer the more it has."""
    rows = []
    for number in range(sources):
        words = [*random.Random(number).sample(WORDS, 6), f"item{number}"]
        for wrong in range(4):
            text = " ".join(["zzzzzzzzzz"] * wrong + words[wrong:])
            rows.append((f"s{number}", f"system{wrong}", " ".join(words), text, -wrong))
    return pd.DataFrame(rows, columns=["source_id", "system", "reference", "candidate", "human"])


def rerank(table, metrics="chrf", selection="score", planted=0, **settings):
    task = {"task.selection": selection, "task.planted": planted}
    return mp.run(task="rerank", corpus=table, metrics=metrics, draws=200, **task, **settings)


def longer(candidates):
    return [len(text) for text in candidates]


def test_picks_curves_and_what_they_select_for():
    details = rerank(corpus(), ["chrf", "ter", "random", longer]).details
    picked = details["picks"].groupby("metric")["system"].agg(set)
    assert picked["chrf"] == picked["ter"] == {"system0"} and picked["longer"] == {"system3"}
    curves = details["best_of_n"].set_index(["selection", "metric"]).sort_index()["human"]
    assert list(curves["score", "ter"]) == pytest.approx([-1.5, -2 / 3, -1 / 4, 0])
    assert list(curves["score", "longer"]) == pytest.approx(list(curves["baseline", "longest"]))
    assert list(curves["baseline", "random"]) == pytest.approx([-1.5] * 4)
    length = details["selected_for"].set_index("metric").loc["longer"]
    lengths = corpus()["candidate"].str.len()
    assert (length["picked"], length["pool"]) == pytest.approx(
        (lengths[3::4].mean(), lengths.mean())
    )
    assert length["p_holm"] < 0.05


def test_human_scores_where_lower_is_better_keep_their_scale():
    table = corpus().assign(human_errors=lambda rows: -rows["human"]).drop(columns="human")
    details = rerank(table, lower_is_better=True).details
    last = details["best_of_n"].query("n == 4").set_index("metric")
    assert list(last.loc[["chrf", "random", "oracle", "best_system"], "human"]) == pytest.approx(
        [0, 1.5, 0, 0]
    )
    assert last.loc["chrf", "gain"] == pytest.approx(1.5)


def test_mbr_needs_no_reference_and_counts_a_repeated_sample_each_time():
    samples = {
        "b": ["the red fox", "a blue whale", "the red fox ran", "a blue whale", "a blue whale"],
        "a": ["one two three", "one two", "two three"],
    }
    rows = [(name, text) for name, texts in samples.items() for text in texts]
    table = pd.DataFrame(rows, columns=["source_id", "candidate"]).sample(frac=1, random_state=1)
    picks = rerank(table, selection="mbr").details["picks"].set_index("source_id")
    for name, texts in samples.items():
        totals = [sum(sentence_chrf(own, [r]).score for r in texts) - 100 for own in texts]
        assert picks.loc[name, "candidate"] == texts[np.argmax(totals)]
        assert picks.loc[name, "score"] == pytest.approx(max(totals) / (len(texts) - 1))


def test_errors_that_survive_are_counted_by_category():
    outputs = {
        "short": ("It left.", [("omission", "major")]),
        "long": ("It left at dawn at dawn.", [("addition", "minor"), ("style", "minor")]),
        "good": ("It left at dawn.", [("no-error", "no-error")]),
    }
    rows = [
        (number, system, f"It left at dawn {number}.", text, "ann", *error)
        for number in range(8)
        for system, (text, errors) in outputs.items()
        for error in errors
    ]
    columns = ["source_id", "system", "reference", "candidate", "rater", "category", "severity"]
    traits = rerank(pd.DataFrame(rows, columns=columns), longer).details["selected_for"]
    errors = traits.query("trait == 'errors'").set_index("category")
    assert errors["picked"].to_dict() == {"omission": 0, "addition": 1, "style": 1}
    assert list(errors["pool"]) == pytest.approx([1 / 3] * 3)


def test_without_ratings_errors_are_planted_and_withholding_hides_none():
    def misspelt(text):
        return [text.replace("item", "mite")]

    def sees(candidates):
        return [-text.count("mite") for text in candidates]

    def loves(candidates):
        return [text.count("mite") for text in candidates]

    def shy(candidates):
        return [None if re.search(r"mite[1-9]", text) else 1 for text in candidates]

    table = corpus().drop(columns="human")
    run = rerank(table, [sees, loves, shy], planted=None, probe=misspelt, correct_candidates=True)
    rates = run.details["planted"].query("probe == 'all'").set_index("metric")
    assert rates["picked"].to_dict() == {"sees": 0, "loves": 1, "shy": pytest.approx(0.5)}
    assert set(rates["chance"]) == {0.5} and "best_of_n" not in run.details
    assert not set(run.details["picks"]["candidate"]) - set(table["candidate"])


@pytest.mark.parametrize(
    ("table", "settings", "cause"),
    [
        (corpus().query("system == 'system1'"), {}, "one output for each source"),
        (corpus().drop(columns="reference"), {}, "task.selection=mbr"),
        (corpus().query("system == 'system1'").assign(source_id="doc"), {}, "own source_id"),
        (corpus(), {"metrics": longer, "selection": "mbr"}, "task.selection=score"),
        (pd.DataFrame({"source_id": 1, "candidate": ["a"] * 1025}), {"selection": "mbr"}, "1,024"),
    ],
)
def test_what_cannot_be_reranked_gets_one_line(table, settings, cause):
    with pytest.raises(UserError, match=cause) as error:
        rerank(table, **settings)
    assert "\n" not in str(error.value)


def test_the_folder_and_the_page(cli):
    corpus().to_csv("pools.csv", index=False)
    arguments = ["task=rerank", "corpus=pools.csv", "metrics=chrf", "task.selection=[score,mbr]"]
    status, terminal, _ = cli(*arguments, "draws=200", "out=run")
    assert status == 0 and "chrF MBR" in terminal
    assert "chrF MBR" in Path("run/report.html").read_text("utf-8")
    for name in ("best_of_n", "selected_for"):
        assert Path(f"run/figures/{name}.pdf").is_file()
    columns = ["metric", "selection", "n", "human", "ci_low", "ci_high"]
    assert list(pd.read_csv("run/best_of_n.csv"))[:6] == columns
    assert len(pd.read_csv("run/picks.csv")) == 24


@pytest.mark.slow
def test_wmt23_has_the_figures_of_an_independent_script():
    expected = {
        "released_chrF-refA": [-3.462, -3.390],
        "released_BERTscore-refA": [-3.321, -3.203],
        "released_COMET-refA": [-3.165, -3.075],
        "released_CometKiwi-src": [-3.040, -2.613],
        "released_XCOMET-XL-refA": [-3.075, -2.741],
        "released_GEMBA-MQM-src": [-2.900, -2.297],
        "random": [-4.212, -4.212],
        "best_system": [-2.100, -2.100],
    }
    curves = rerank("wmt23_zhen", "constant").details["best_of_n"].set_index(["metric", "n"])
    for name, values in expected.items():
        assert list(curves.loc[name].loc[[4, 15], "human"]) == pytest.approx(values, abs=0.005)
    assert curves.loc[("oracle", 15), "human"] == pytest.approx(-0.675, abs=0.005)
