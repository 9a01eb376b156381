import math
import sys

import numpy as np
import pandas as pd
import pytest

import metricprobe as mp

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda references, candidates: [*candidates, *references], "cr"),
        (lambda refs, hyps: [*hyps, *refs], "cr"),
        (lambda y_true, y_pred: [*y_pred, *y_true], "cr"),
        (lambda ref_texts, x: [*x, *ref_texts], "cr"),
        (lambda x, predictions: [*predictions, *x], "cr"),
        (lambda *, references, predictions: [*predictions, *references], "cr"),
        (lambda references, candidates, /: [*candidates, *references], "cr"),
        (lambda srcs, mt, refs: [*mt, *refs, *srcs], "crs"),
        (lambda a, b, c: [*a, *b, *c], "crs"),
        (lambda a, b=None, scale="!": [*a, *b, scale], "cr!"),
        (lambda a, b, target="!": [*a, *b, target], "cr!"),
        (lambda candidates, sources, scale="!": [*candidates, *sources, scale], "cs!"),
        (lambda source, target: [*source, *target], "cr"),
        (lambda *texts: [*texts[0], *texts[1]], "cr"),
        (lambda **texts: [*texts["candidates"], *texts["references"]], "cr"),
    ],
)
def test_arguments_are_bound_by_name_and_else_by_position(function, expected):
    def wrapper(*given, **named):
        return [int("".join(function(*given, **named)) == expected)]

    wrapper.__wrapped__ = function
    assert mp.score(["c"], ["r"], wrapper, sources=["s"]).iloc[0, 0] == 1


def test_a_function_of_candidates_and_sources_needs_no_references():
    def ratio(sources, candidates):
        return [len(c) / len(s) for c, s in zip(candidates, sources, strict=True)]

    frame = mp.score(["ab"], None, [ratio], sources=["abcd"])
    assert frame.iloc[0].tolist() == [0.5, ""]
    with pytest.raises(mp.UserError, match="needs sources"):
        mp.score(["ab"], None, ratio)
    with pytest.raises(mp.UserError, match="chrf needs references"):
        mp.score(["ab"], None, [ratio, "chrf"], sources=["abcd"])


@pytest.mark.parametrize(
    "shape",
    [
        lambda rows: rows,
        lambda rows: [dict(reversed(row.items())) if row["n"] == 1 else row for row in rows],
        pd.DataFrame,
        lambda rows: {**pd.DataFrame(rows).to_dict("series"), "hashcode": "x", "mean": 1},
    ],
)
def test_named_scores_come_out_the_same_from_the_cache(shape):
    def size(candidates, references):
        return shape([{"n": len(c), "half": len(c) / 2, "why": "long"} for c in candidates])

    size.version, size.range = 1, (0, 9)
    for _ in range(2):
        frame = mp.score(["abc", "", "a"], ["x", "y", "z"], size)
        expected = {"size_n": [3, 0, 1], "size_half": [1.5, 0, 0.5], "flags": ["", "empty", ""]}
        assert frame.to_dict("list") == expected


def test_named_scores_in_a_run():
    def size(candidates):
        return {"long": [len(c) for c in candidates], "short": [-len(c) for c in candidates]}

    run = mp.run("gaming", size, limit=3, draws=10)
    assert set(run.summary["metric"]) == {"size_long", "size_short"}
    items = run.suite.merge(run.scores).query("metric == 'size_short' and b != ''")
    assert items["score_b"].tolist() == (-items["b"].str.len()).tolist()


def test_faulty_names():
    with pytest.raises(mp.UserError, match="same scores for every"):
        mp.score(["a", "b"], ["x", "x"], lambda c, r: [{text: 1} for text in c])

    def custom_n(c, r):
        return [1]

    with pytest.raises(mp.UserError, match="Two metrics give a score called custom_n"):
        mp.score(["a"], ["x"], [custom_n, lambda c, r: {"n": [2]}])


def test_none_is_a_missing_score_even_for_whole_chunks():
    def last(candidates):
        return [{"p": 1, "r": 2} if text == "z" else None for text in candidates]

    frame = mp.score([*map(str, range(1100)), "z"], None, last)
    assert frame.iloc[-1].tolist() == [1, 2, ""]
    assert np.isnan(frame.iloc[:-1, :2].to_numpy()).all()
    assert frame["flags"][0] == "missing,no_score"
    with pytest.raises(mp.UserError, match="gave no score"):
        mp.score(["a"], None, lambda c: [None])


def test_blank_candidates_reach_only_those_that_ask(tmp_path):
    def five(candidates, references):
        return [5] * len(candidates)

    (tmp_path / "scores.csv").write_text("candidate,reference,score\n,a,5\n")
    five.range = (0, 9)
    for five.takes_blank, expected in [(False, 0), (True, 5)]:
        options = {"range": [0, 9], "takes_blank": five.takes_blank}
        command = {"command": {"command": [sys.executable, "-c", "print(5)"], **options}}
        table = {"precomputed": {"path": tmp_path / "scores.csv", **options}}
        frame = mp.score([" "], ["a"], [five, command, table])
        assert frame.iloc[0].tolist() == [expected] * 3 + ["empty"]


def test_a_command_prints_null_for_no_score():
    command = [sys.executable, "-c", "print('null'); print(1)"]
    frame = mp.score(["a", "c"], ["b", "b"], {"command": {"command": command}})
    assert math.isnan(frame["command"][0]) and frame["command"][1] == 1


@pytest.mark.parametrize(
    ("stated", "blank"),
    [
        ({}, None),
        ({"range": (0, None), "higher_is_better": False}, None),
        ({"range": (0, None)}, 0),
        ({"worst": -1e9}, -1e9),
        ({"takes_blank": True}, 7),
    ],
)
def test_a_blank_gets_no_made_up_score(stated, blank):
    def seven(candidates, references):
        return [7] * len(candidates)

    vars(seven).update(stated)
    frame = mp.score([" ", "A cat."], ["A dog.", "A cat."], [seven, "chrf"])
    assert frame["chrf"].tolist() == [0, 100] and frame["seven"][1] == 7
    if blank is None:
        assert frame["seven"].isna()[0] and frame["flags"][0] == "empty,missing"
    else:
        assert frame["seven"][0] == blank and frame["flags"][0] == "empty"
