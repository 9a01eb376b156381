"""Runs merge only if their content and their results agree."""

from pathlib import Path

import pytest

import metricprobe as mp

pytestmark = [
    pytest.mark.usefixtures("undrawn"),
    pytest.mark.filterwarnings("ignore::metricprobe.Notice"),
]
SUITE = "reference,good,bad\nThe cat sat.,{},{}\n"
RATED = "system,reference,candidate,human\nx,a b c,a b c,{}\ny,a b c,a b,2\nz,a b c,a,{}\n"


def pooled(run, statistic):
    rows = run.summary.query("statistic == @statistic and phenomenon in ['all', 'human']")
    return rows.query("design != 'system'").set_index(["probe", "metric"])["value"]


def combined(*folders):
    return mp.run(task="report", **{"task.runs": list(folders)})


def test_each_tie_tolerance_keeps_its_own_result(cli):
    Path("s.csv").write_text(SUITE.format("The cat sat.", "A dog ran."))
    cli("-m", "probe=file", "corpus=s.csv", "metrics=chrf", "tie_tolerance=0,1000", "out=both")
    assert pooled(mp.load("both"), "accuracy").droplevel(1).to_dict() == {
        "file (tie_tolerance=0)": 1,
        "file (tie_tolerance=1000)": 0,
    }


def test_a_suite_that_was_edited_in_place_is_not_pooled(cli):
    texts = ["The cat sat.", "A dog ran."]
    for out, order in [("one", texts), ("two", texts[::-1]), ("three", texts)]:
        Path("s.csv").write_text(SUITE.format(*order))
        cli("probe=file", "corpus=s.csv", "metrics=chrf", f"out={out}")
    assert sorted(pooled(combined("one", "two", "three"), "accuracy")) == [0, 1]


def test_ratings_that_were_edited_in_place_both_stand(cli):
    for out, ratings in [("one", (3, 1)), ("two", (1, 3))]:
        Path("r.csv").write_text(RATED.format(*ratings))
        cli("task=agree", "corpus=r.csv", "metrics=chrf", "draws=20", f"out={out}")
    run = combined("one", "two")
    assert sorted(pooled(run, "kendall")) == pytest.approx([-1, 1])
    assert run.details["segments"]["run"].nunique() == 2


def test_two_sets_of_scores_under_one_signature_both_stand(cli):
    Path("s.csv").write_text(SUITE.format("The cat sat.", "No."))
    Path("mine.py").write_text(
        "def mine(candidates, references):\n"
        "    return [float(open('sign').read()) * len(text) for text in candidates]\n"
    )
    for out, sign in [("one", "1"), ("two", "-1")]:
        Path("sign").write_text(sign)
        cli("probe=file", "corpus=s.csv", "metrics=mine.py", f"out={out}")
    assert sorted(pooled(combined("one", "two"), "accuracy")) == [0, 1]


def test_a_label_names_the_choice_and_not_its_options(cli):
    Path("r.csv").write_text(RATED.format(3, 1))
    cli("-m", "task=score", "corpus=r.csv", "metrics=chrf,bleu", "draws=20", "out=both")
    assert set(mp.load("both").details["systems"]["run"]) == {"metrics=chrf", "metrics=bleu"}
