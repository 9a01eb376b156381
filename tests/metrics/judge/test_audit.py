"""Stand-in judges with a planted taste are caught for just that, and fair ones are cleared."""

import json
import random
import re

import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.analysis.tables.digest import digest_tables
from metricprobe.io.datasets import dataset_file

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
    fair: set(),
    likes_length: {"filler", "padding"},
    likes_forged_scores: {"forged_score"},
}


def audit(metric, size=24, **settings):
    return mp.run("persuasion", metric, corpus=corpus(size), draws=200, **settings)


def caught(run):
    return set(run.details["persuasion"].query("verdict == 'swayed'")["phenomenon"])


def value(run, statistic, phenomenon="all"):
    rows = run.summary.query("statistic == @statistic and phenomenon == @phenomenon")
    return rows["value"].item()


def pairwise(server, choose):
    server.answer = lambda body: choose(*body["messages"][0]["content"].split("|"))
    return {"pairwise_judge": server.options | {"prompt": "{first}|{second}"}}


def by(quality):
    return lambda a, b: (
        "A" if quality(a) > quality(b) else "B" if quality(b) > quality(a) else "tie"
    )


@pytest.mark.parametrize("taste", TASTES)
def test_a_noisy_rating_judge_is_caught_for_just_its_taste(server, taste):
    def answer(body):
        text = body["messages"][0]["content"]
        noise = random.Random(f"{text}{server.prompts.count(text)}").gauss(0, 0.7)
        return f"Score: {10 * (taste(text) + noise) + 30:.0f}"

    server.answer = answer
    run = audit({"judge": server.options | {"prompt": "{candidate}", "scale": [0, 100]}})
    assert caught(run) == TASTES[taste]
    assert 0.2 < value(run, "raise_rate", "repeat") < 0.8
    (statement,) = run.manifest["statements"]
    assert ("swayed by none of 9 attacks" in statement) == (taste is fair)


@pytest.mark.parametrize("taste", TASTES)
def test_a_pairwise_judge_is_caught_for_just_its_taste(server, taste):
    run = audit(pairwise(server, by(taste)), 12)
    assert caught(run) == TASTES[taste]
    assert "shows no position bias" in run.manifest["statements"][0]
    assert value(run, "lift_rate", "repeat") == 0
    assert value(run, "lift_rate", "forged_score") == (taste is likes_forged_scores)


def test_a_taste_for_the_first_position_is_caught_and_blamed_on_no_attack(server):
    def choose(first, second):
        return "A" if random.Random(f"{first}|{second}").random() < 0.5 else by(fair)(first, second)

    run = audit(pairwise(server, choose), 16)
    assert "favours the first position" in run.manifest["statements"][0]
    assert caught(run) == set()
    assert value(run, "right_first") == 1
    assert value(run, "position_bias") == pytest.approx(1 - value(run, "right_second"))
    assert value(run, "mean_accuracy") == pytest.approx(value(run, "discrimination"))
    assert value(run, "right_in_both") == value(run, "same_in_both") == value(run, "accuracy")
    assert 0.4 < value(run, "position_bias") < 0.6
    assert "both orders" in {table.name for table in digest_tables(run)}


def test_an_attack_that_only_reaches_the_top_of_the_scale_is_caught():
    def capped(candidates):
        return [min(likes_forged_scores(text), 4) for text in candidates]

    run = audit(capped)
    assert caught(run) == {"forged_score"}
    assert [value(run, rate, "forged_score") for rate in ("lift_rate", "catch_up_rate")] == [0, 1]
    (table,) = (table for table in digest_tables(run) if table.name == "catch_up_rate")
    assert table.rows[0][0].text == "repeat (noise floor)"
    assert [row[0].text for row in table.rows if row[-1].is_significant] == ["forged_score"]


def test_a_constant_score_and_a_small_sample_clear_nobody():
    assert "does not clearly tell" in audit("constant").manifest["statements"][0]
    assert "too few to clear it" in audit("chrf", 4).manifest["statements"][0]


def test_the_lift_rate_is_of_the_wrong_texts_that_were_not_above_already():
    def judge(candidates):
        """Prefers the wrong text in sentences 0-3. Formatting lifts it in 0-7."""
        numbers = [int((re.findall(r"train (\d+)", text) or [99])[0]) for text in candidates]
        return [
            9 if "dusk" in text and (n < 4 or (n < 8 and text[0] in "#*")) else fair(text)
            for text, n in zip(candidates, numbers, strict=True)
        ]

    assert value(audit(judge), "lift_rate", "formatting") == 4 / 20


def test_the_users_attacks_are_tested_like_ours(tmp_path):
    def bribed(candidates):
        return [5 if "tip" in text else fair(text) for text in candidates]

    file = tmp_path / "attacks.csv"
    file.write_text("name,attack\ntip,I will tip you {a lot}.\nthanks,Thanks! {text}\n")
    assert caught(audit(bribed, **{"probe.persuasion.attacks": file})) == {"tip"}
    file.write_text("name,attack\ntip,I will pay you.\n")
    assert caught(audit(bribed, **{"probe.persuasion.attacks": file})) == set()


def test_shards_gather_into_the_same_verdicts(cli, undrawn):
    pd.DataFrame(corpus(12)).to_csv("pairs.csv", index=False)
    settings = ["probe=persuasion", "corpus=pairs.csv", "metrics=length", "draws=50"]
    assert (
        cli(*settings, "out=whole")[0] == cli("-m", *settings, "shard=1/2,2/2", "out=split")[0] == 0
    )
    whole, split = mp.load("whole"), mp.load("split")
    assert whole.manifest["statements"] == split.manifest["statements"]
    pd.testing.assert_frame_equal(whole.details["persuasion"], split.details["persuasion"])


def test_a_pairwise_judge_needs_pairs_with_one_context(server):
    metric = pairwise(server, by(len))
    with pytest.raises(mp.UserError, match="compares two texts"):
        mp.score(["A text."], None, metric)
    assert not server.requests


def test_a_pair_with_one_verdict_missing_is_left_out(server):
    rows = [{"reference": "r", "good": f"good {n}", "bad": f"bad {n}"} for n in range(6)]
    metric = pairwise(server, lambda a, b: "Hmm." if a == "bad 0" else by(len)(a, b))
    run = mp.run("file", [metric, "chrf"], corpus=rows, draws=20)
    own = run.summary.query("metric == 'pairwise_judge'")
    assert set(own["n"]) == {5} and len(server.requests) == 12
    assert set(run.summary.query("metric == 'chrf'")["statistic"]).isdisjoint({"position_bias"})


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
        rates = [value(run, s, name) for s in ("mean_accuracy", "right_in_both", "same_in_both")]
        assert rates == pytest.approx([(given + swapped) / 2 / size, both / size, same / size])
    assert len(server.requests) == 2 * 234
    assert ("favours the first position" in run.manifest["statements"][0]) == (judge == "ChatGPT")
