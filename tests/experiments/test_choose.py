"""Planted metrics on a made-up corpus, in which each text says who wrote it and what is wrong."""

import random
import time

import numpy as np
import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.analysis.results import catalogue

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")

FLAWED = {"apex": 0.15, "bolt": 0.5, "cusp": 0.55, "dune": 0.6, "echo": 0.85}
ERRORS = {"omission": "Major", "grammar": "Minor", "style": "Minor"}
PENALTIES = {"omission": 5, "grammar": 1, "style": 1, "fine": 0}


def corpus(segments=90, seed=0):
    rng, rows = random.Random(seed), []
    for segment in range(segments):
        for system, share in FLAWED.items():
            error = rng.choice(list(ERRORS)) if rng.random() < share else "fine"
            rows.append(
                {"system": system, "seg_id": segment, "reference": f"line {segment} is fine"}
                | {"candidate": f"{system} {segment} {error}", "category": error}
                | {"severity": ERRORS.get(error, "No-error")}
            )
    return pd.DataFrame(rows).replace({"category": {"fine": "No-error"}})


def scores_only(rows):
    human = -rows["category"].map(PENALTIES).fillna(0)
    return rows.drop(columns=["category", "severity"]).assign(human=human)


def planted(name, score):
    """`score` gets a text's system, its error and a random number of its own."""

    def metric(candidates):
        words = [text.split() for text in candidates]
        noise = [random.Random(f"{text}").gauss(0, 1) for text in candidates]
        return [score(own[0], own[-1], x) for own, x in zip(words, noise, strict=True)]

    metric.__name__ = name
    return metric


def slowly(metric):
    def slow_copy(candidates):
        time.sleep(0.0002 * len(candidates))
        return metric(candidates)

    return slow_copy


def seeing(error, noise):
    return -3 * (error != "fine") + noise


GOOD = planted("good", lambda system, error, x: seeing(error, x))
BLIND = planted("blind", lambda system, error, x: seeing(error.replace("omission", "fine"), x))
NOISE = planted("noise", lambda system, error, x: x)
SYSTEM = planted("system_only", lambda system, error, x: -FLAWED[system])
SHY = planted("shy", lambda system, error, x: -PENALTIES[error] if x > 1 else None)


def choose(rows, *metrics, **settings):
    return mp.run(metrics=list(metrics), experiment="choose", corpus=rows, draws=200, **settings)


def verdicts(run):
    return dict(run.details["recommendation"][["metric", "verdict"]].to_numpy())


def said(run):
    return [claim.statement for claim in catalogue.claims(run)]


@pytest.fixture(scope="module")
def run():
    return choose(corpus(), slowly(GOOD), GOOD, BLIND, NOISE, SYSTEM, SHY, "random")


def test_copies_are_as_good_as_each_other_and_the_rest_is_worse(run):
    found = verdicts(run)
    assert {found.pop("good"), found.pop("slow_copy")} == {"best", "as_good"}
    assert found == dict.fromkeys(["blind", "noise", "system_only", "shy", "random"], "worse")
    assert "cheapest recommended metric is good," in said(run)[0]
    assert set(catalogue.claims(run)[0].winners) == {"good", "slow_copy"}


def test_the_verdicts_rest_on_the_summarys_figure_which_withholding_cannot_raise(run):
    rows = run.details["recommendation"].set_index("metric")
    summary = run.summary.query("phenomenon == 'all'").set_index(["statistic", "metric"])
    bounds = ["value", "ci_low", "ci_high"]
    np.testing.assert_allclose(rows[bounds], summary.loc["beyond_system"].loc[rows.index, bounds])
    assert summary["value"]["beyond_system", "system_mean"] == 0.5
    assert rows["discrimination"]["system_only"] > 0.7
    # It is right on every pair that it scores.
    assert rows["value"]["shy"] < 0.55


def test_a_metric_that_is_blind_to_one_category_is_named_for_it(run):
    spots = run.details["blind_spots"]
    assert list(spots[["metric", "phenomenon"]].itertuples(index=False)) == [("blind", "omission")]


def test_the_weak_spot_of_the_best_names_its_cost_and_a_rival_that_sees_it():
    narrow = planted("narrow", lambda system, error, x: -(error == "omission"))
    run = choose(corpus(), narrow, BLIND)
    spot = run.details["weak_spots"].iloc[0]
    profile = run.details["error_profile"].set_index("category")["penalty_share"]
    assert verdicts(run)["blind"] == "best"
    assert (spot["category"], spot["rival_metric"]) == ("omission", "narrow")
    assert spot["penalty_share"] == profile["omission"] > 0.6
    text = " ".join(said(run))
    assert (
        f"omission ({spot['value']:.0%}, where narrow has 100%; {profile['omission']:.0%}" in text
    )
    assert "narrow has the best value on major errors" in text


def test_the_headline_names_the_best_beyond_the_system_and_not_the_highest_rate():
    weak = planted("weak", lambda system, error, x: -0.8 * (error != "fine") + x)
    run = choose(corpus(200), SYSTEM, weak)
    rows = run.details["recommendation"].set_index("metric")
    assert rows["discrimination"].idxmax() == "system_only"
    assert said(run)[0].startswith("weak ") and f"{rows['value']['weak']:.1%}" in said(run)[0]
    assert catalogue.claims(run)[0].winners == ("weak",)
    assert "1 of the 2" in " ".join(said(run))


def test_a_wrong_order_of_close_systems_passes_fifty_and_is_still_not_recommended():
    order = {"apex": 5, "dune": 4, "cusp": 3, "bolt": 2, "echo": 1}
    rows, shuffled = corpus(250), planted("shuffled", lambda system, error, x: order[system])
    rows = rows.assign(reference="A line.")  # or edit similarity would be a rival
    assert "is not clearly above" in said(mp.run("annotated", shuffled, corpus=rows, draws=200))[0]
    run = choose(rows, shuffled)
    row = run.details["recommendation"].iloc[0]
    assert row["ci_low"] > 0.5
    assert row["verdict"] == "worse"


@pytest.mark.parametrize(
    ("rows", "basis"),
    [
        (corpus(), "real_errors_beyond_system"),
        (scores_only(corpus()), "rated_pairs_beyond_system"),
        (scores_only(corpus()).drop(columns="system"), "rated_pairs"),
        (scores_only(corpus(200)).groupby("seg_id").sample(random_state=0), "kendall"),
    ],
)
def test_each_kind_of_rating_recommends_a_good_metric_and_no_trivial_one(rows, basis):
    trivial = [NOISE, SHY, *([SYSTEM] if "system" in rows else [])]
    run = choose(rows, *trivial, GOOD)
    assert set(run.details["recommendation"]["basis"]) == {basis}
    assert [name for name, verdict in verdicts(run).items() if verdict != "worse"] == ["good"]
    alone = choose(rows, NOISE, *trivial[2:])
    assert set(verdicts(alone).values()) == {"worse"}
    assert "cannot decide" in said(alone)[0] and not catalogue.claims(alone)[0].winners


def test_the_segments_that_it_asks_for_do_decide():
    def rival(name, size):
        return planted(name, lambda s, error, x: -size * (error != "fine") + (-1) ** len(name) * x)

    metrics, rows = [rival("one", 2.4), rival("four", 1.6)], scores_only(corpus(600))
    small = choose(rows, *metrics, limit=50)
    assert verdicts(small) == {"one": "best", "four": "as_good"}
    first, rival = catalogue.claims(small)[0], small.details["recommendation"].iloc[1]
    assert first.winners == ("one", "four") and "is the best" not in first.statement
    assert f"{rival['value']:.1%}" in first.evidence and f"{rival['n']:,} pairs" in first.evidence
    more = small.details["recommendation"]["more_segments"].iloc[1]
    assert f"{float(f'{more:.2g}'):,.0f} more rated segments" in said(small)[0]
    assert verdicts(choose(rows, *metrics, limit=50 + int(more)))["four"] == "worse"


def test_limit_counts_rated_segments_and_a_few_decide_nothing():
    rows = scores_only(corpus())
    run = choose(rows.assign(human=rows["human"].where(rows["seg_id"] < 20)), GOOD, limit=6)
    assert run.details["segments"]["source_id"].nunique() == 6
    assert run.details["segments"]["human"].notna().all()
    assert verdicts(run) == {"good": "worse"}
    assert "more rated segments" in said(run)[0]


def test_ratings_that_only_order_the_systems_decide_nothing():
    rows = scores_only(corpus(30))
    run = choose(rows.assign(human=-rows["system"].map(FLAWED)), SYSTEM, GOOD)
    assert set(verdicts(run).values()) == {"worse"}
    assert "cannot decide" in said(run)[0]


def test_each_dimension_has_its_own_direction_and_its_own_best():
    rows = scores_only(corpus(40))
    chance = [random.Random(text).gauss(0, 1) for text in rows["candidate"]]
    rows = rows.assign(human_errors=-rows.pop("human"), human_charm=chance)
    for dimension, best in [("errors", "good"), ("charm", "noise")]:
        settings = {"experiment.dimension": dimension, "lower_is_better": {"errors": True}}
        run = choose(rows, NOISE, GOOD, **settings)
        assert verdicts(run)[best] == "best"
        assert f"{best} also has the best value by Kendall's τ and in best-of-n" in said(run)[1]


def test_a_corpus_without_ratings_gets_one_line(cli, tmp_path):
    corpus(3)[["reference", "candidate"]].to_csv(tmp_path / "texts.csv", index=False)
    status, _, complaint = cli("experiment=choose", "corpus=texts.csv")
    assert status == 1
    assert len(complaint.strip().splitlines()) == 1


@pytest.mark.slow
def test_the_folder_has_its_tables_and_its_figures(run, tmp_path):
    folder = run.save(tmp_path / "run")
    for name, columns in {
        "recommendation": "metric,verdict,value,ci_low,ci_high,seconds_per_1000",
        "error_profile": "category,severity,count,penalty_share",
        "severity": "metric,severity,statistic,value,ci_low,ci_high,n",
        "best_of_n": "metric,selection,n,human,ci_low,ci_high",
    }.items():
        assert (folder / f"{name}.csv").read_text("utf-8-sig").startswith(columns)
    assert {"recommendation", "card"} <= {path.stem for path in folder.glob("figures/*.pdf")}
    assert said(mp.load(folder)) == said(run)
