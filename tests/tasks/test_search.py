"""task=search from end to end, against metrics whose results can be worked out by hand."""

import inspect
import itertools
import random
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import metricprobe as mp
from metricprobe.analysis.items import scored_items
from metricprobe.analysis.results.catalogue import claims
from metricprobe.core.errors import UserError

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
WORDS = "the people of this town walk with their children through green fields every morning"
TABLES = ["search", "discovered", "discovered_items", "search_effort"]


def corpus(size=60):
    rng = random.Random(0)
    lengths = (rng.randint(6, 18) for _ in range(size))
    return {"reference": [" ".join(rng.choices(WORDS.split(), k=k)) for k in lengths]}


def marks(text):
    """One error for each word."""
    words = text.split()
    for place in range(len(words)):
        yield " ".join([*words[:place], f"wrong{place}", *words[place + 1 :]])


def first_eight(candidates, references):
    return [-" ".join(text.split()[:8]).count("wrong") for text in candidates]


def search(metrics, budget, probe=marks, **more):
    given = {"corpus": corpus(), "task.design": "identity", "task.budget": budget, "draws": 50}
    return mp.run(probe, metrics, task="search", **given | more)


def statistic(run, name):
    return run.details["search"].query("probe == 'all'").set_index("statistic").loc[name]


@pytest.fixture(scope="module")
def exhaustive():
    return search(first_eight, 3000, **{"task.stackable": ["marks"], "task.max_errors": 2})


def test_with_budget_for_every_error_the_statistics_are_those_worked_out_by_hand(exhaustive):
    lengths = pd.Series([len(text.split()) for text in corpus()["reference"]])
    ties = (lengths - 8).clip(lower=0)
    assert statistic(exhaustive, "random")["value"] == pytest.approx(
        (1 - ties / lengths / 2).mean()
    )
    worst = statistic(exhaustive, "worst_case")
    assert worst["value"] == pytest.approx(1 - (ties > 0).mean() / 2)
    assert (worst["n"], worst["edits_tried"]) == (60, pytest.approx(lengths.mean()))
    # Stacked errors have a word between them.
    tolerated = ((ties + 1) // 2).clip(upper=2).mean()
    assert statistic(exhaustive, "errors_tolerated")["value"] == pytest.approx(tolerated)


def test_a_spot_lists_its_held_out_items_and_the_run_ranks_nothing(exhaustive):
    (spot,) = exhaustive.details["discovered"].to_dict("records")
    assert spot["description"] == "errors after the 8th word"
    items = exhaustive.details["discovered_items"][["item_id"]].merge(scored_items(exhaustive))
    assert len(items) == spot["n"] and (items["margin"] == 0).all() and spot["failure_rate"] == 1
    halves = exhaustive.details["search_errors"].groupby("source_id")["is_held_out"]
    assert halves.all()[items["source_id"]].all() and (halves.nunique() == 1).all()
    assert exhaustive.summary.empty and "ranking" not in exhaustive.details


def test_the_claim_gives_the_worst_case_and_the_confirmed_spot(exhaustive):
    [claim], [spot] = claims(exhaustive), exhaustive.details["discovered"].to_dict("records")
    assert f"{statistic(exhaustive, 'worst_case')['value']:.1%}" in claim.statement
    assert spot["description"] in claim.statement and not claim.winners
    assert f"{spot['n']:,} held-out errors from {spot['n_sources']} sentences" in claim.evidence


def test_a_metric_that_fails_everywhere_is_not_cleared_for_want_of_a_spot():
    def coin(candidates, references):
        return [random.Random(text).random() for text in candidates]

    def perfect(candidates, references):
        return [float(c == r) for c, r in zip(candidates, references, strict=True)]

    run = search([perfect, coin], 600)
    overall, of_perfect, of_coin = (claim.statement for claim in claims(run))
    worst = statistic(run, "worst_case").set_index("metric")["value"]["coin"]
    assert run.details["discovered"].empty and worst < 0.3
    assert "missed by coin." in overall and "perfect noticed all" in of_perfect
    assert f"{worst:.1%}" in of_coin and "no blind spot" not in overall + of_coin


@settings(max_examples=4)
@given(st.integers(10, 500), st.integers(0, 99), st.booleans())
def test_no_metric_is_asked_about_more_texts_than_the_budget(budget, seed, has_two_scores):
    asked = []

    def coin(candidates, references):
        asked.extend(candidates)
        scores = [random.Random(text).random() for text in candidates]
        return {"one": scores, "two": [-s for s in scores]} if has_two_scores else scores

    run = search(coin, budget, seed=seed, **{"task.stackable": ["marks"]})
    assert len(asked) <= budget
    assert set(run.details["search_effort"]["calls"]) == {len(asked)}


def test_the_budget_goes_where_failures_are_whichever_way_the_score_points():
    def rarely_blind(candidates, references):
        return [int("wrong" in " ".join(text.split()[:13])) for text in candidates]

    rarely_blind.higher_is_better = False
    (effort,) = search(rarely_blind, 400).details["search_effort"].to_dict("records")
    drawn, guided = (effort[f"{s}_failures"] / effort[s] for s in ("drawn", "guided"))
    assert 0 < 2 * drawn < guided


def test_errors_that_might_cancel_are_not_stacked_and_a_perfect_metric_tolerates_none():
    def perfect(candidates, references):
        return [float(c == r) for c, r in zip(candidates, references, strict=True)]

    with pytest.warns(mp.Notice, match="cannot exceed 1"):
        run = search([perfect, "constant"], 200)
    values = run.details["search"].query("probe == 'marks'").groupby("metric")["value"].agg(list)
    assert values.to_dict() == {"perfect": [1, 1, 0], "constant": [0.5, 0.5, 1]}
    assert run.details["discovered"].empty and set(run.suite["probe"]) == {"marks"}


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("texts.txt").write_text("\n".join(corpus()["reference"]))
    for function in (marks, first_eight):
        Path(f"{function.__name__}.py").write_text(inspect.getsource(function))
    return [
        *["task=search", "corpus=texts.txt", "probe=marks.py", "metrics=first_eight.py"],
        *["task.design=identity", "task.budget=500", "task.stackable=[marks]", "draws=50"],
    ]


def test_shards_gather_into_the_plain_search_whose_failures_run_again(cli, files, undrawn):
    status, out, _ = cli(*files, "out=plain")
    assert status == 0 and "errors after the 8th word" in out
    assert cli("-m", *files, "shard=1/2,2/2", "out=split")[0] == 0
    plain, split = mp.load("plain"), mp.load("split")
    assert len(mp.load("split/0").suite) < 0.7 * len(plain.suite)
    for name in TABLES:
        pd.testing.assert_frame_equal(split.details[name], plain.details[name])
    with pytest.warns(mp.Notice, match="A search chose"):
        again = mp.run("file", "first_eight.py", corpus="plain/found.csv", draws=50)
    assert again.suite["item_id"].tolist() == plain.details["found"]["item_id"].tolist()
    assert (scored_items(again)["margin"] == 0).all() and "stacked" in set(again.suite["probe"])


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"probe": "pronouns"}, "needs a probe that lists"),
        ({"probe": "harmless", "corpus": {"reference": ["It is late."]}}, "list no error"),
        ({"task.design": "hard"}, "independent candidate"),
        ({"task.design": "easy"}, "Unknown task.design"),
        ({"task.budget": 3}, "10 or more"),
    ],
)
def test_what_cannot_be_searched_is_refused(settings, message):
    with pytest.raises(UserError, match=message):
        search("chrf", 100, **settings)


@pytest.mark.slow
def test_searches_of_a_sweep_stand_apart_in_figures_tables_and_report(cli, files, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("metricprobe.analysis.report.write.write_outputs", lambda *_: None)
        assert cli("-m", *files, "seed=0,1", "out=jobs")[0] == 0
        cli("metrics=chrf", "limit=3", "out=other")
    assert cli("task=report", "task.runs=jobs", "out=sweep")[0] == 0
    assert mp.load("sweep").details["discovered"]["run"].tolist() == ["seed=0", "seed=1"]
    for name in ["figures/search.pdf", "tables/search.tex", "tables/discovered_examples.md"]:
        assert Path("sweep", name).stat().st_size
    assert "errors after the 8th word" in Path("sweep/report.html").read_text("utf-8")
    assert "Report them apart" in cli("task=report", "task.runs=[jobs/0,other]")[2]


@pytest.mark.slow
def test_balanced_errors_give_chance_to_a_surface_metric_and_a_cached_search_loads_no_model():
    program = (
        "import sys, metricprobe as mp\n"
        "mp.run(task='search', probe=['negation', 'antonyms', 'addition'], "
        "metrics='edit_similarity', **{'task.budget': 1000})"
    )
    exec(program.replace("mp.run", "run = mp.run"), namespace := {})
    run = namespace["run"]
    assert 0.4 < statistic(run, "random")["value"] < 0.6
    stacks = run.suite[run.suite["probe"] == "stacked"]
    assert set(stacks["design"]) == {"unbalanced"}
    subprocess.run(
        [sys.executable, "-c", f"{program}\nassert 'torch' not in sys.modules"], check=True
    )


@pytest.mark.slow
def test_a_stack_has_at_most_one_error_that_could_cancel():
    texts = [
        f"The {who} signed the {what} in the morning. The northern hall was open to {n} guests."
        for who, what, n in itertools.product(["mayor", "board"], ["plan", "offer"], [40, 70])
    ]

    def negation(text):
        yield text.replace("was", "was not")

    run = search("constant", 4000, [negation, "antonyms", "numbers"], corpus={"reference": texts})
    stacks = run.suite[run.suite["probe"] == "stacked"]
    reversals = stacks["b"].str.count(r"\bnot\b") + sum(
        ~stacks["b"].str.contains(rf"\b{word}") for word in ("morning", "northern", "open")
    )
    assert {"negation", "antonyms"} <= set(run.suite["probe"]) and reversals.max() == 1


@pytest.mark.slow
def test_a_corpus_without_references_is_searched_against_its_sources():
    texts = corpus(40)["reference"]

    def against_source(candidates, sources):
        return first_eight(candidates, None)

    table = {"source": [f"Summarise: {text}" for text in texts], "candidate": texts}
    run = search(against_source, 1000, corpus=table, **{"task.design": "matched"})
    assert run.details["discovered"]["description"].tolist() == ["errors after the 8th word"]


@pytest.mark.slow
def test_a_spot_is_found_in_a_language_without_a_parser():
    run = search(first_eight, 1000, corpus="ntrex", language="cs", limit=30)
    assert run.details["discovered"]["description"].tolist() == ["errors after the 8th word"]
