import numpy as np
import pytest
from scipy.stats import permutation_test

from metricprobe.analysis.results.catalogue import claims
from metricprobe.runs.migration import migrated

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def test_a_system_that_is_not_the_baseline_wins_by_tests_against_every_other(on_outputs, noise):
    scores = {"one": noise(0.3, 3) + np.array([0, 2, 1])}
    run = on_outputs("score", scores)
    [claim], rows = run.claims, run.csv("systems").set_index("system")
    assert claim.statement.startswith("b ") and claim.winners == ("b",)
    value, low, high = rows.loc["b", ["difference", "difference_low", "difference_high"]]
    assert f"{value:.2f} [{low:.2f}, {high:.2f}]" in claim.evidence
    value, low, high = -rows.filter(like="from_first_difference").loc["c"]
    assert value == pytest.approx(np.mean(scores["one"][:, 1] - scores["one"][:, 2]))
    assert f"{value:.2f} [{high:.2f}, {low:.2f}]" in claim.evidence
    assert on_outputs("score", scores, **{"task.baseline": "b"}).claims[0].winners == ("b",)


def test_the_first_systems_tests_are_corrected_for_all_pairs(on_outputs, noise):
    """Its lead over c would pass if b had been named beforehand, and c were its only rival."""
    scores = noise(1, 4)
    scores -= scores.mean(axis=0)
    scores += [-3, 2.2 * np.std(scores[:, 1] - scores[:, 2]) / np.sqrt(len(scores)), 0, -3]
    run = on_outputs("score", {"one": scores})
    alone = permutation_test(
        [scores[:, 1] - scores[:, 2]], np.mean, permutation_type="samples", random_state=0
    ).pvalue
    corrected = run.csv("systems").set_index("system").loc["c", "from_first_p_holm"]
    assert alone < 0.05 and corrected == pytest.approx(5 * alone, abs=0.09)
    assert run.claims[0].winners == ("b", "c")


def test_a_saved_run_whose_first_system_met_only_the_baseline_has_no_winner(on_outputs, noise):
    run = on_outputs("score", {"one": noise(0.3, 3) + np.array([0, 2, 1])}).run
    [claim] = claims(migrated(run, 3))
    assert claim.winners == () and "not tested against c" in claim.statement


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
