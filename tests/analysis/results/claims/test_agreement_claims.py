import pandas as pd
import pytest

from metricprobe.analysis.labels.naming import printed_scorers, run_scorers
from metricprobe.analysis.results.catalogue import tables
from metricprobe.analysis.results.kind import View

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
TAU = "design == 'segment' and statistic == 'kendall'"


def taus(run):
    return run.csv("summary").query(TAU).pivot(index="phenomenon", columns="metric", values="value")


def test_dimensions_that_disagree_have_no_common_winner(on_outputs, noise):
    form, sense = noise(), noise()
    ratings = {"human_charm": form} | {f"human_{n}": sense + noise(0.3) for n in ("truth", "use")}
    run = on_outputs("agree", {"early": form + noise(0.3), "late": sense + noise(0.3)}, ratings)
    overall, *each = run.claims
    leaders = taus(run).idxmax(axis=1)
    assert leaders.tolist() == ["early", "late", "late"]
    assert overall.winners == ()
    assert "early for charm" in overall.statement and "late for truth and use" in overall.statement
    for claim, (dimension, leader) in zip(each, leaders.items(), strict=True):
        assert claim.winners == (leader,) and dimension in claim.statement
        assert f"{taus(run).loc[dimension, leader]:.3f}" in claim.statement
        test = run.csv("agreement_tests").query(f"{TAU} and phenomenon == @dimension").iloc[0]
        low, high = sorted(abs(test[["ci_low", "ci_high"]]))
        assert f"{abs(test['value']):.3f} [{low:.3f}, {high:.3f}]" in claim.evidence
        assert "160 rated outputs for 40 sources" in claim.caveat


def test_a_score_that_is_clearly_ahead_on_every_dimension_wins(on_outputs, noise):
    truth = noise()
    ratings = {f"human_{name}": truth + noise(0.3) for name in ("charm", "use")}
    run = on_outputs("agree", {"weak": truth + noise(3), "strong": truth}, ratings)
    assert [claim.winners for claim in run.claims] == [("strong",)] * 3


def test_a_lead_that_the_corrected_test_does_not_show_is_shared(on_outputs, noise):
    truth = noise()
    scores = {"noisy": noise(), "one": truth + noise(0.5), "two": truth + noise(0.5)}
    run = on_outputs("agree", scores, {"human": truth})
    tests = run.csv("agreement_tests").query(TAU).set_index(["metric_a", "metric_b"])["p_holm"]
    assert tests["one", "two"] > 0.05 > tests["noisy"].max()
    assert run.claims[0].winners == tuple(taus(run).loc["human"].nlargest(2).index)


def test_a_tie_has_no_winner(on_outputs, noise):
    truth = noise()
    [claim] = on_outputs("agree", {"one": truth, "two": 2 * truth}, {"human": truth}).claims
    assert claim.winners == () and "shares" in claim.statement


def test_no_score_wins_by_being_less_wrong_and_earned_stars_are_shown(on_outputs, noise):
    truth = noise()
    scores = {"blank": noise(), "backwards": noise(0.3) - truth}
    run = on_outputs("agree", scores, {"human": truth})
    assert run.claims[0].winners == () and run.claims[0].statement.startswith("No score")
    tests = run.csv("agreement_tests").query("design == 'segment'")
    view = View(run.run, printed_scorers(run_scorers(run.run)))
    [table] = (own for own in tables(view) if own.name.endswith("segment"))
    cells = [cell for row in table.rows for cell in row if cell.estimate]
    starred = pd.DataFrame([cell.estimate for cell in cells if cell.is_significant])
    assert set(starred["statistic"]) == set(tests.query("p_holm < 0.05")["statistic"])
    assert set(starred["metric"]) == {"backwards"} and not any(cell.is_best for cell in cells)
