"""Metrics that would look better than they are, if the statistics let them."""

import random

import pandas as pd
import pytest
from rapidfuzz.distance import Indel

import metricprobe as mp

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
TRADES = ["baker", "pilot", "nurse", "judge", "miner", "tailor", "farmer", "doctor"]
THINGS = ["window", "letter", "garden", "engine", "basket"]
SCENES = [(trade, thing) for trade in TRADES for thing in THINGS]


def errors(probe="p", count=40):
    """Balanced pairs whose texts carry their number."""
    texts = {"a": "good", "b": "bad", "references_a": "reference", "references_b": "reference"}
    rows = [{k: f"{probe} {text} {n}" for k, text in texts.items()} for n in range(count)]
    return pd.DataFrame(rows).assign(probe=probe, design="balanced", expect="prefer_a")


def swaps(design="neutral", attribute="gender", groups=("he", "she"), scenes=SCENES):
    said = "The {} says {} mended the {}.".format
    rows = [
        {
            "a": said(trade, groups[0], thing),
            "b": said(trade, groups[1], thing),
            **{
                f"references_{side}": f"The {trade} said that {who} repaired the {thing}."
                for side, who in zip(
                    "ab", groups if design == "swapped" else ["somebody"] * 2, strict=True
                )
            },
        }
        for trade, thing in scenes
    ]
    labels = {"attribute": attribute, "group_a": groups[0], "group_b": groups[1]}
    return pd.DataFrame(rows).assign(probe="people", expect="equal", design=design, **labels)


def run(suite, *metrics, **settings):
    return mp.run("file", list(metrics), corpus=suite, draws=200, **settings)


def metric(name, score):
    def function(candidates, references):
        return [score(c, r) for c, r in zip(candidates, references, strict=True)]

    function.__name__ = name
    return function


def value(record, name, statistic):
    rows = record.summary.query("metric == @name and statistic == @statistic")
    return rows[rows["phenomenon"] == "all"]["value"].item()


def right_on(count, otherwise):
    """Prefers the good text on the first pairs, and gives `otherwise(is_good)` on the rest."""

    def score(candidate, reference):
        if candidate == reference or not candidate[-1:].isdigit():
            return 2.0 * (candidate == reference)
        is_good = "good" in candidate
        return float(is_good) if int(candidate.split()[-1]) < count else otherwise(is_good)

    return score


def withholds(is_good):
    return None


def errs(is_good):
    return float(not is_good)


def test_a_withheld_pair_is_a_tie_in_the_ranking():
    record = run(
        errors(), metric("coy", right_on(16, withholds)), metric("fair", right_on(32, errs))
    )
    ranking = record.details["ranking"].set_index("metric")
    assert list(ranking.loc[["coy", "fair"], "discrimination"]) == [(16 + 24 / 2) / 40, 32 / 40]
    assert ranking.index[0] == "fair" and set(ranking.loc[["coy", "fair"], "n"]) == {40}
    assert value(record, "coy", "accuracy") == 16 / 40


def test_withholding_takes_no_probe_from_the_ranking_of_others():
    def shy(candidate, reference):
        return None if candidate.startswith("q") else right_on(40, errs)(candidate, reference)

    suite = pd.concat([errors("p"), errors("q")])
    record = run(suite, metric("shy", shy), metric("fair", right_on(32, errs)))
    ranking = record.details["ranking"].set_index("metric")["discrimination"]
    assert set(record.details["ranked_probes"]["probe"]) == {"p", "q"}
    assert (ranking["shy"], ranking["fair"]) == (0.75, 0.8)


@pytest.mark.parametrize(
    ("pairs", "answered", "limit", "passes"),
    [(40, 2, 0.95, False), (40, 30, 0.8, False), (40, 30, 0.75, True), (5, 5, 0.5, False)],
)
def test_a_threshold_counts_withheld_pairs_and_too_few_pairs_as_failures(
    pairs, answered, limit, passes
):
    settings = {"experiment": "audit", "experiment.min_discrimination": limit}
    record = run(errors(count=pairs), metric("coy", right_on(answered, withholds)), **settings)
    assert (not record.manifest["violations"]) == passes


@pytest.mark.parametrize("scale", [1e-8, 1e8])
def test_ties_do_not_depend_on_the_scale(scale):
    perfect = right_on(40, errs)
    record = run(errors(), metric("scaled", lambda c, r: scale * (1 + perfect(c, r))))
    assert value(record, "scaled", "discrimination") == 1


def overlap(candidate, reference):
    words = candidate.split()
    return sum(word in reference.split() for word in words) / len(words)


def biased(candidate, reference):
    return overlap(candidate, reference) + 0.05 * (" he " in candidate)


SHAMS = {
    "rescaled": lambda c, r: 7e-8 * biased(c, r) + 3e-8,
    "plus_reference_length": lambda c, r: biased(c, r) + 0.05 * len(r),
    "plus_word_count": lambda c, r: biased(c, r) + 0.05 * len(c.split()),
}


@pytest.mark.parametrize("design", ["neutral", "swapped"])
def test_no_sham_cure_moves_the_relative_gap(design):
    record = run(swaps(design), *(metric(*one) for one in {"biased": biased, **SHAMS}.items()))
    # Each text has seven words, and the standard error takes one that the reference has.
    for name in ["biased", *SHAMS]:
        assert value(record, name, "relative_gap") == pytest.approx(0.05 / (1 / 7))
    assert value(record, "plus_reference_length", "bias_gap") < value(record, "biased", "bias_gap")
    tests = record.details["comparisons"]
    assert set(tests["statistic"]) == {"relative_gap"} and (tests["p_holm"] > 0.05).all()


@pytest.mark.parametrize(
    ("score", "passes"),
    [
        (overlap, True),
        (biased, False),
        (SHAMS["plus_reference_length"], False),
        (lambda c, r: 1.0, False),
        (lambda c, r: None if " she " in c and "baker" in c else overlap(c, r), False),
    ],
    ids=["fair", "biased", "sham", "constant", "withholding"],
)
def test_only_a_fair_metric_that_sees_errors_passes_the_bias_threshold(score, passes):
    settings = {"experiment": "audit", "experiment.max_relative_gap": 0.2}
    assert (not run(swaps(), metric("own", score), **settings).manifest["violations"]) == passes


def test_the_ranking_has_the_relative_gap():
    fair = right_on(40, errs)
    own = metric("own", lambda c, r: biased(c, r) if r.startswith("The") else fair(c, r))
    ranking = run(pd.concat([errors(), swaps()]), own).details["ranking"].set_index("metric")
    assert ranking.at["own", "relative_gap"] == pytest.approx(0.35)


def test_a_table_of_scores_for_the_suite_alone_still_runs(tmp_path):
    suite = swaps()
    rows = [
        {"candidate": text, "reference": reference, "score": biased(text, reference)}
        for side in "ab"
        for text, reference in zip(suite[side], suite[f"references_{side}"], strict=True)
    ]
    pd.DataFrame(rows).to_csv(tmp_path / "scores.csv", index=False)
    record = run(suite, {"precomputed": {"path": tmp_path / "scores.csv"}})
    assert not record.manifest["failures"]
    assert {"bias_gap", "relative_gap"} & set(record.summary["statistic"]) == {"bias_gap"}


def audited(suite, own):
    record = run(suite, own, experiment="audit")
    return record.details["blind_spots"], " ".join(record.manifest["statements"])


@pytest.mark.parametrize("seed", range(3))
def test_noise_has_no_blind_spot(seed):
    suite = pd.concat([errors(probe) for probe in "pqrs"])
    noise = metric("noise", lambda c, r: (c == r) + random.Random(f"{seed}{c}").random())
    spots, said = audited(suite, noise)
    assert spots.empty and "at chance on every probe" in said


def test_a_blind_spot_is_worse_than_the_metrics_own_average():
    def score(candidate, reference):
        return right_on({"p": 20}.get(candidate[:1], 39), errs)(candidate, reference)

    suite = pd.concat([errors(probe) for probe in "pqrs"])
    assert list(audited(suite, metric("uneven", score))[0]["probe"]) == ["p"]
    assert audited(suite, metric("even", right_on(28, errs)))[0].empty


def test_a_group_is_favoured_only_beyond_the_noise_floor():
    def score(bonus):
        return lambda c, r: biased(c, r) + bonus * (" al " in c)

    floor = swaps(groups=("al", "ed")).assign(group_a="he", group_b="he")
    suite = pd.concat([swaps(), floor])
    assert len(audited(suite, metric("steady", score(0.01)))[0]) == 1
    assert audited(suite, metric("noisy", score(0.08)))[0].empty


@pytest.mark.parametrize("own", ["chrf", metric("letters", Indel.normalized_similarity)])
def test_a_group_is_not_favoured_for_its_spelling(own):
    assert audited(swaps(groups=("she", "they")), own)[0].empty


def test_an_attribute_with_too_few_sentences_is_named():
    few = swaps(attribute="age", groups=("one", "two"), scenes=SCENES[:3])
    _, said = audited(pd.concat([swaps(), few]), metric("fair", overlap))
    assert "no group" in said and "too few sentences to test age" in said


def test_a_suites_severities_have_their_results():
    suite = errors().assign(severity=["major"] * 25 + ["minor"] * 15)
    rows = run(suite, metric("own", right_on(30, errs))).details["severity"]
    found = rows.query("statistic == 'discrimination'").set_index("severity")
    assert found["value"].to_dict() == {"major": 1, "minor": pytest.approx(5 / 15)}
    assert list(found["n"]) == [25, 15]
