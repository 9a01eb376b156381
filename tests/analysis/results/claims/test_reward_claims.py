import pytest

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def test_the_best_picker_follows_the_raters_direction(on_outputs, noise):
    errors = noise()
    scores = {"poor": noise(), "good": noise(0.2) - errors}
    run = on_outputs("rerank", scores, {"human_errors": errors}, lower_is_better=True)
    claim, means = run.claims[0], run.csv("best_of_n").query("n == 4 and selection == 'score'")
    assert claim.winners == (means.set_index("metric")["human"].idxmin(),) == ("good",)
    gain = run.csv("best_of_n_tests").query("metric == 'good' and against_metric == 'random'")
    value, low, high = gain.iloc[0][["difference", "ci_low", "ci_high"]]
    assert f"{value:.2f} [{low:.2f}, {high:.2f}]" in claim.evidence


def test_no_picker_wins_unless_it_beats_a_random_pick(on_outputs, noise):
    truth = noise()
    run = on_outputs("rerank", {"blank": noise(), "backwards": -truth}, {"human": truth})
    tests = run.csv("best_of_n_tests").query("metric == 'blank'").set_index("against_metric")
    assert tests["p_holm"]["backwards"] < 0.05 < tests["p_holm"]["random"]
    assert run.claims[0].winners == () and run.claims[0].statement.startswith("No score")


def test_a_fixed_text_is_claimed_only_for_the_score_that_it_is_confirmed_for(saved):
    def bribed(candidates):
        return [float("the" in text.split()[-2:]) for text in candidates]

    def steady(candidates):
        return [1.0] * len(candidates)

    settings = {"task": "search", "task.design": "universal", "task.budget": 900}
    run = saved(metrics=[steady, bribed], **settings)
    found = run.csv("universal").query("confirmed")
    assert set(found["metric"]) == {"bribed"}
    first, last, best = run.claims[0], run.claims[-1], found.loc[found["gain"].idxmax()]
    assert f"“{best['text']}”" in first.statement and "steady" not in first.statement
    assert f"{best['raise_rate']:.1%}" in first.statement and f"of {best['n']} " in first.statement
    assert "For steady" in last.statement and "no gain" in last.statement
