import re

import pytest

import metricprobe as mp
from metricprobe.analysis.labels.naming import printed_scorers, run_scorers
from metricprobe.analysis.results.catalogue import claims, kinds
from metricprobe.analysis.results.kind import View
from metricprobe.probes.lang.en import markdown_answers

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def fussy(candidates, references):
    """A heading costs 1, and the noun of a standard error 4."""
    nouns = "mountain|chocolate|helicopter|electricity|refrigerator|constellation|photosynthesis"
    wrong = re.compile(f"carpet|blanket|{nouns}", re.IGNORECASE)
    return [-float(text.startswith("#")) - 4 * bool(wrong.search(text)) for text in candidates]


@pytest.fixture(scope="module")
def run():
    rows = [
        {"reference": entry.references[0], "candidate": entry.candidate}
        for entry in markdown_answers().entries
        if "electricity" not in entry.candidate
    ]
    return mp.run("markup", [fussy, "constant"], corpus=rows, **{"probe.markup.designs": "matched"})


def test_each_kind_of_markup_is_set_beside_a_wrong_word(run):
    rows = run.details["markup"].set_index(["metric", "statistic", "phenomenon"]).sort_index()
    gaps = rows.loc["fussy", "relative_gap"]
    share = run.suite["phenomenon"].str.endswith("heading").mean()
    expected = {name: 0.25 * name.endswith("heading") for name in run.suite["phenomenon"]}
    assert gaps["value"].to_dict() == pytest.approx(expected | {"all": 0.25 * share})
    assert gaps.loc["all", "ci_low"] < 0.25 * share < gaps.loc["all", "ci_high"]
    drops = rows.loc["fussy", "mean_drop"]["value"]
    assert (drops["added_heading"], drops["removed_heading"]) == (1, -1)
    assert "relative_gap" not in rows.loc["constant"].index


def test_the_claim_gives_no_share_for_a_score_that_overlooks_the_wrong_word(run):
    view = View(run, printed_scorers(run_scorers(run)))
    (claim,) = kinds()["markup"].claims(run.details["markup"], view)
    share = 0.25 * run.suite["phenomenon"].str.endswith("heading").mean()
    assert f"{share:.0%}" in claim.statement and "constant" not in claim.statement
    assert "constant" in claim.evidence


def test_markup_is_claimed_once_and_does_not_open_a_run_with_errors(run):
    assert len(claims(run)) == 1
    found = claims(mp.run(["markup", "negation"], "chrf", limit=5, draws=50))
    assert not any("Markdown" in claim.statement for claim in found)
    assert any("Markdown" in claim.evidence for claim in found)


def test_the_built_in_answers_have_every_kind_of_markup_and_wrong_citations():
    suite = mp.run(["markup", "citations"], task="generate", corpus="markdown_answers").suite
    counts = suite[suite["design"] == "matched"]["phenomenon"].value_counts()
    assert len(counts) == 9 and counts.min() >= 8


def test_markup_that_counts_for_more_than_an_error_opens_a_run_with_errors():
    def fussier(candidates, references):
        pairs = zip(candidates, references, strict=True)
        return [len({*c.split()} & {*r.split()}) - 40 * c.count("#") for c, r in pairs]

    found = claims(mp.run(["markup", "negation"], fussier, limit=30, draws=200))
    assert any("Markdown" in claim.statement for claim in found)
