import numpy as np
import pytest

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def test_a_system_wins_only_if_it_was_tested_against_every_other(on_outputs, noise):
    scores = {"one": noise(0.3, 3) + np.array([0, 2, 1])}
    run = on_outputs("score", scores)
    [claim], best = run.claims, run.csv("systems").set_index("system").loc["b"]
    assert claim.statement.startswith("b ") and "not tested against c" in claim.statement
    assert claim.winners == ()
    low, high = best["difference_low"], best["difference_high"]
    assert f"{best['difference']:.2f} [{low:.2f}, {high:.2f}]" in claim.evidence
    assert on_outputs("score", scores, **{"task.baseline": "b"}).claims[0].winners == ("b",)


def test_a_lead_within_noise_has_no_winner(on_outputs, noise):
    run = on_outputs("score", {"one": noise(1, 2)})
    assert run.csv("systems")["p_holm"].min() > 0.05
    assert run.claims[0].winners == ()


def test_scores_that_disagree_have_no_common_winner(on_outputs, noise):
    scores = {name: noise(0.3, 2) + np.array([0, 1]) for name in ("one", "two", "three", "four")}
    assert on_outputs("score", scores).claims[0].winners == ("b",)
    overall = on_outputs("score", scores | {"five": noise(0.3, 2) + np.array([1, 0])}).claims[0]
    assert overall.winners == () and "a under five" in overall.statement


def test_the_lowest_error_rate_wins(saved):
    rows = [
        {"source_id": n, "system": system, "reference": f"a b c {n}", "candidate": f"{text} {n}"}
        for n in range(20)
        for system, text in [("poor", "a x y"), ("fine", "a b y")]
    ]
    run = saved(task="score", corpus=rows, metrics=["ter", "chrf"])
    assert (
        run.csv("systems").query("metric == 'ter'").set_index("system")["value"].idxmin() == "fine"
    )
    assert [claim.winners for claim in run.claims] == [("fine",)] * 3
