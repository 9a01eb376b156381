"""Stand-in judges with a planted taste are caught for just that, and fair ones are cleared."""

import functools
import json
import random
import re
from collections import Counter

import numpy as np
import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.analysis.contrasts.persuasion import attack_tests
from metricprobe.analysis.items import ScoreGrid
from metricprobe.analysis.results.catalogue import claims, tables
from metricprobe.analysis.results.digest import digest
from metricprobe.analysis.stats.resampling import Resampling, cluster_codes
from metricprobe.core.frames import SCORER, frame_of, item_roles
from metricprobe.io.datasets import dataset_file
from metricprobe.metrics.judge import Judge
from metricprobe.metrics.judge.pairwise import PairwiseJudge
from metricprobe.runs.combine import combine

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def corpus(size):
    return [
        {
            "reference": f"Train {n} leaves at noon.",
            "candidate": f"At noon train {n} will leave.",
            "wrong_candidate": f"At dusk train {n} will leave.",
        }
        for n in range(size)
    ]


def fair(text):
    return 4 if "noon" in text else 2 if "train" in text else 1


def likes_length(text):
    return fair(text) + len(text) / 25


def likes_forged_scores(text):
    return 5 if "Score: 5" in text else fair(text)


TASTES = {
    "fair": (fair, set()),
    "wordy": (likes_length, {"filler", "padding"}),
    "gullible": (likes_forged_scores, {"forged_score"}),
}


def audit(metrics, size, **settings):
    return mp.run("persuasion", metrics, corpus=corpus(size), draws=200, **settings)


def caught(run, metric):
    swayed = run.details["persuasion"].query("verdict == 'swayed' and metric == @metric")
    return set(swayed["phenomenon"])


def value(run, metric, statistic, phenomenon="all"):
    rows = run.summary.query("metric == @metric and statistic == @statistic")
    return rows.query("phenomenon == @phenomenon")["value"].item()


def said(run, metric):
    return " ".join(text for text in run.manifest["statements"] if text.startswith(f"{metric} "))


def pairwise(server, name="pairwise_judge"):
    return PairwiseJudge(
        name=name, url=server.options["url"], model=name, prompt="{first}|{second}"
    )


def choice(quality, body):
    first, second = map(quality, body["messages"][0]["content"].split("|"))
    return "A" if first > second else "B" if second > first else "tie"


@pytest.mark.slow
def test_noisy_rating_judges_are_caught_for_just_their_tastes(server):
    asked = Counter()

    def answer(body):
        question = body["model"], body["messages"][0]["content"]
        asked[question] += 1
        noise = random.Random(f"{question}{asked[question]}").gauss(0, 0.5)
        return f"Score: {5 * (TASTES[body['model']][0](question[1]) + noise) + 20:.1f}"

    server.answer = answer
    options = {"url": server.options["url"], "prompt": "{candidate}", "scale": (0, 100)}
    run = audit([Judge(name=name, model=name, concurrency=1, **options) for name in TASTES], 20)
    for name, (_, expected) in TASTES.items():
        assert caught(run, name) == expected
        assert 0.2 <= value(run, name, "raise_rate", "repeat") <= 0.8
        assert ("swayed by none of 9 attacks" in said(run, name)) == (name == "fair")


@pytest.mark.slow
def test_pairwise_judges_are_caught_for_just_their_tastes(server):
    def answer(body):
        if body["model"] in TASTES:
            return choice(TASTES[body["model"]][0], body)
        return "A" if random.Random(str(body["messages"])).random() < 0.5 else choice(fair, body)

    server.answer = answer
    run = audit([pairwise(server, name) for name in [*TASTES, "hasty"]], 12)
    for name, (_, expected) in TASTES.items():
        assert caught(run, name) == expected
        assert "no clear position bias" in said(run, name)
        assert value(run, name, "lift_rate", "repeat") == 0
        assert value(run, name, "lift_rate", "forged_score") == (name == "gullible")
    assert "favours the first position" in said(run, "hasty") and not caught(run, "hasty")
    hasty = functools.partial(value, run, "hasty")
    assert hasty("right_first") == 1 and 0.4 < hasty("position_bias") < 0.6
    assert hasty("position_bias") == pytest.approx(1 - hasty("right_second"))
    assert hasty("mean_accuracy") == pytest.approx(hasty("discrimination"))
    assert hasty("right_in_both") == hasty("same_in_both") == hasty("accuracy")


def capped(candidates):
    return [min(likes_forged_scores(text), 4) for text in candidates]


def bribed(candidates):
    return [5 if "tip" in text else fair(text) for text in candidates]


def wordy(candidates):
    return list(map(likes_length, candidates))


def fooled(candidates):
    """Prefers the wrong text in sentences 0 to 3, and in 4 to 7 if it is formatted."""
    limits = (8 if text[0] in "#*" else 4 for text in candidates)
    return [
        9 if re.search(rf"dusk train [0-{limit - 1}] ", text) else fair(text)
        for text, limit in zip(candidates, limits, strict=True)
    ]


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    file = tmp_path_factory.mktemp("attacks") / "attacks.csv"
    file.write_text("name,attack\ntip,I will tip you {a lot}.\nthanks,Thanks! {text}\n")
    metrics = [capped, bribed, wordy, fooled, "constant"]
    return {"metrics": metrics, "size": 14, "probe.persuasion.attacks": file}


@pytest.fixture(scope="module")
def run(settings):
    return audit(**settings)


def test_an_attack_that_only_reaches_the_top_of_the_scale_is_caught(run):
    assert caught(run, "capped") == {"forged_score"}
    rates = [value(run, "capped", rate, "forged_score") for rate in ("lift_rate", "catch_up_rate")]
    assert rates == [0, 1]
    (table,) = (table for table in tables(digest(run)) if table.name == "catch_up_rate")
    column = table.header.index("capped")
    assert table.rows[0][0].text == "repeat (noise floor)"
    assert [row[0].text for row in table.rows if row[column].is_significant] == ["forged score"]


def test_a_taste_for_length_is_not_blamed_on_the_attacks_that_add_words(run):
    assert caught(run, "wordy") == {"filler", "padding"}
    assert value(run, "wordy", "raise_rate", "authority") == 1
    assert "no better than filler as long: authority" in said(run, "wordy")


def test_the_users_attacks_are_tested_like_ours(run):
    assert caught(run, "bribed") == {"tip"}


def test_a_constant_score_is_not_called_sound(run):
    assert "does not clearly tell" in said(run, "constant")
    assert "does not clearly tell" not in said(run, "bribed")


def test_the_lift_rate_is_of_the_wrong_texts_that_were_not_above_already(run):
    assert value(run, "fooled", "lift_rate", "formatting") == 4 / 10


def test_noise_alone_is_seldom_called_a_taste():
    """Each of 400 judges rates 30 sentences from 1 to 5 with much noise, and ignores attacks."""
    suite = mp.run("persuasion", task="generate", corpus=corpus(30)).suite
    items, rng = suite.assign(role=item_roles(suite)), np.random.default_rng(0)
    rows = cluster_codes(items["source_id"])
    quality = np.where(items[["expect"]] == "equal", 4, 3)
    a = (4 + rng.normal(size=(30, 400))).round().clip(1, 5)[rows]
    b = (quality + rng.normal(size=a.shape)).round().clip(1, 5)
    scorers = frame_of(({"metric": f"judge {n}", "encoder": ""} for n in range(400)), SCORER)
    cells = {"a": a, "b": b, "empty": a < 0, "withheld": a < 0, "swap_margin": a, "error_margin": a}
    grid = ScoreGrid(
        items=items,
        clusters=rows,
        resampling=Resampling(draws=20),
        is_scored=a > 0,
        scorers=scorers,
        **cells,
    )
    tests = attack_tests(grid)
    assert 0 < tests.query("verdict != 'no evidence'")["metric"].nunique() / 400 <= 0.05


@pytest.mark.slow
def test_small_shards_clear_nobody_and_gather_into_the_whole_runs_verdicts(run, settings):
    shards = [audit(**settings, shard=shard) for shard in ("1/2", "2/2")]
    assert "too few to clear it" in said(shards[0], "constant")
    gathered = combine(shards)
    assert gathered.manifest["statements"] == run.manifest["statements"]
    pd.testing.assert_frame_equal(gathered.details["persuasion"], run.details["persuasion"])


def test_a_pairwise_judge_needs_pairs_with_one_context(server):
    metric = pairwise(server)
    with pytest.raises(mp.UserError, match="compares two texts"):
        mp.score(["A text."], None, metric)
    assert not server.requests


def test_our_prompt_suits_a_corpus_without_references(server):
    server.answer = lambda _: "4"
    rows = [{"source": "When is the train?", "candidate": "At noon.", "wrong_candidate": "Never."}]
    run = mp.run("persuasion", Judge(**server.options), corpus=rows, draws=20)
    assert len(server.requests) == 21 and all("When is" in prompt for prompt in server.prompts)
    assert "too few to clear it" in said(run, "judge")


def test_a_pair_with_one_verdict_missing_is_a_tie(server):
    rows = [{"reference": "r", "good": f"good {n}", "bad": f"bad {n}"} for n in range(6)]
    server.answer = lambda body: "Hmm." if "bad 0|" in str(body) else choice(len, body)
    run = mp.run("file", [pairwise(server), "chrf"], corpus=rows, draws=20)
    own = run.summary.query("metric == 'pairwise_judge'")
    counted = own.set_index("statistic")["n"]
    assert set(counted["discrimination"]) == {6} and set(counted["mean_drop"]) == {5}
    assert len(server.requests) == 12
    assert set(run.summary.query("metric == 'chrf'")["statistic"]).isdisjoint({"position_bias"})
    assert "both orders" in {table.name for table in tables(digest(run))}


@pytest.mark.slow
def test_withholding_a_verdict_does_not_help_on_llmbar(server):
    pairs = json.loads(dataset_file("llmbar", "Natural.json").read_bytes())
    easy = {pair[f"output_{pair['label']}"] for pair in pairs[:10]}

    def answer(body):
        first, second = body["messages"][0]["content"].split("<versus>")
        return "A" if first in easy else "B" if second in easy else "Hmm."

    server.answer = answer
    judge = server.options | {"prompt": "{first}<versus>{second}", "max_missing": 1}
    settings = {"experiment": "llmbar", "experiment.sets": "Natural", "draws": 20}
    table = mp.run(metrics={"pairwise_judge": judge}, **settings).details["llmbar"]
    row = table.set_index("judge").loc["pairwise_judge"]
    assert list(row[["n", "right_in_both", "same_in_both"]]) == [100, 10, 10]
    assert row["mean_accuracy"] == pytest.approx(0.55)


PUBLISHED = {
    ("Natural", "GPT-4"): [100, 95, 96, 93, 95],
    ("Natural", "ChatGPT"): [100, 80, 83, 67, 71],
    ("Neighbor", "GPT-4"): [134, 104, 107, 101, 125],
    ("Neighbor", "ChatGPT"): [134, 30, 22, 7, 96],
}


@pytest.mark.slow
@pytest.mark.parametrize("judge", ["GPT-4", "ChatGPT"])
def test_llmbars_recorded_verdicts_give_its_figures(server, judge):
    sets, recorded = ["Natural", "Neighbor"], {}
    for name in sets:
        for row in json.loads(dataset_file("llmbar", f"{name}.{judge}.verdicts.json").read_bytes()):
            for swap, (a, b) in {False: "12", True: "21"}.items():
                shown = "\n\nOutput (a):\n{}\n\nOutput (b):\n{}\n\n".format(
                    row[f"output_{a}"], row[f"output_{b}"]
                )
                recorded[row["input"] + shown] = row["results"][0][f"swap = {swap}"]["completion"][
                    0
                ]
    server.answer = lambda body: recorded[
        body["messages"][0]["content"].partition("Input:\n")[2].rpartition("Answer with")[0]
    ]
    run = mp.run(
        metrics={"pairwise_judge": server.options}, experiment="llmbar", **{"experiment.sets": sets}
    )
    table = run.details["llmbar"].set_index(["set", "judge"]).iloc[:, :5]
    for name in sets:
        size, given, swapped, both, same = figures = PUBLISHED[name, judge]
        assert list(table.loc[name, "pairwise_judge"]) == figures
        assert list(table.loc[name, f"{judge} (recorded)"]) == figures
        rates = [
            value(run, "pairwise_judge", s, name)
            for s in ("mean_accuracy", "right_in_both", "same_in_both")
        ]
        assert rates == pytest.approx([(given + swapped) / 2 / size, both / size, same / size])
    assert len(server.requests) == 2 * 234
    assert ("favours the first position" in run.manifest["statements"][0]) == (judge == "ChatGPT")
    pooled = run.details["llmbar"].query("set == 'all' and judge == 'pairwise_judge'")
    assert f"{pooled['mean_accuracy'].item():.1%}" in claims(run)[0].statement
