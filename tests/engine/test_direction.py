"""An error rate is never read as a score, and a metric that is only poor still runs."""

import random
import sys
from dataclasses import dataclass

import pandas as pd
import pytest
from rapidfuzz.distance import Levenshtein

import metricprobe as mp

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
WORDS = ["red", "house", "under", "quickly", "a", "bridge", "sang", "of", "yellow", "children"]
PROGRAM = """
import json, sys
for row in map(json.loads, sys.stdin):
    print(int(row["candidate"] != row["reference"]))
"""


def rate(candidate, reference):
    return Levenshtein.distance(candidate.split(), reference.split()) / len(reference.split())


def mine(candidates, references):
    return list(map(rate, candidates, references))


@dataclass(frozen=True, kw_only=True)
class Mine(mp.Metric):
    name: str = "mine"
    outputs = (mp.Output("mine", 0, 99, 0),)
    settings = property(lambda self: {})

    def compute(self, segments):
        return [mp.Result((rate(s.candidate, s.references[0]),)) for s in segments]


def stating(function, direction):
    def stated(candidates, references):
        return function(candidates, references)

    stated.higher_is_better = direction
    return stated


@pytest.fixture(scope="module")
def table():
    rng, rows = random.Random(0), []
    for _ in range(30):
        words = rng.choices(WORDS, k=rng.randint(6, 14))
        for system, share in [("good", 0.1), ("poor", 0.6)]:
            changed = [rng.choice(WORDS) if rng.random() < share else word for word in words]
            rows.append((system, " ".join(words), " ".join(changed)))
    frame = pd.DataFrame(rows, columns=["system", "reference", "candidate"])
    return frame.assign(score=mine(frame["candidate"], frame["reference"]))


def run(table, metric):
    return mp.run(task="score", corpus=table.drop(columns="score"), metrics=metric, draws=10)


@pytest.mark.parametrize(
    "metric",
    [
        mine,
        Mine(),
        stating(mine, True),
        stating(lambda c, r: [-value for value in mine(c, r)], False),
        lambda c, r: {"same": [a == b for a, b in zip(c, r, strict=True)], "rate": mine(c, r)},
        {"command": {"command": [sys.executable, "-c", PROGRAM]}},
    ],
)
def test_a_metric_that_prefers_junk_stops_the_run(table, metric):
    with pytest.raises(mp.UserError, match="higher_is_better"):
        run(table, ["chrf", metric])


@pytest.mark.parametrize("task", ["probe", "search"])
def test_in_every_task(task):
    with pytest.raises(mp.UserError, match="higher_is_better"):
        mp.run("gaming" if task == "probe" else "negation", mine, task=task, limit=5, draws=10)


def test_each_score_may_have_its_own_direction(table):
    def both(candidates, references):
        return [{"rate": value, "rest": 1 - value} for value in mine(candidates, references)]

    both.higher_is_better = {"rate": False}
    entries = run(table, both).manifest["signatures"]
    assert [entry["higher_is_better"] for entry in entries] == [False, True]


def test_scores_alone_need_a_direction_only_where_it_decides_them():
    assert mp.score(["a b"], ["a c"], mine)["mine"][0] == 0.5
    for candidate, references in [("a b", ["a c", "d"]), ("", "a")]:
        with pytest.raises(mp.UserError, match="higher_is_better"):
            mp.score([candidate], [references], mine)


def test_a_table_or_lookup_of_error_rates_is_known_by_the_runs_own_texts(table, tmp_path):
    table.to_csv(path := tmp_path / "scores.csv", index=False)
    known = table.set_index(["candidate", "reference"])["score"].to_dict()

    def lookup(candidates, references):
        return [known[pair] for pair in zip(candidates, references, strict=True)]

    for metric in (lookup, {"precomputed": {"path": path}}):
        with pytest.raises(mp.UserError, match="higher_is_better"):
            run(table, metric)
    lookup.higher_is_better = False
    stated = [lookup, {"precomputed": {"path": path, "higher_is_better": False}}]
    assert not run(table, stated).manifest["failures"]


def test_without_references_the_name_must_not_contradict_the_default(table):
    def grammar_errors(candidates):
        return [text.count("a a") for text in candidates]

    with pytest.raises(mp.UserError, match="higher_is_better"):
        run(table, grammar_errors)
    grammar_errors.higher_is_better = False
    assert not run(table, grammar_errors).manifest["failures"]


def test_poor_metrics_are_no_false_alarm(table):
    rng, known = random.Random(0), set(table["candidate"])
    scorers = [
        lambda c, r: 1,
        lambda c, r: len(c),
        lambda c, r: -len(c),
        lambda c, r: len(c) / len(r),
        lambda c, r: -c.count("e"),
        lambda c, r: len(c) * len(r) % 7,
        lambda c, r: -1 - rate(c, r) if c in known else 0,
        lambda c, r: -rate(c, r) if c in known else None,
        lambda c, r: {text: -len(text) for text in known}[c],
        *[lambda c, r: rng.random()] * 30,
    ]
    metrics = [lambda c, r, *, score=score: list(map(score, c, r)) for score in scorers]
    for number, metric in enumerate(metrics):
        metric.name = f"m{number}"
    assert not run(table, metrics).manifest["failures"]
