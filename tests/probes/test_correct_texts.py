"""What a user's further correct texts add to a suite, and what a suite says that it lacks."""

import random
import re

import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.probes.lang.en import built_in_corpus

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
SHUFFLED = random.Random(0).sample(built_in_corpus("general").entries, 400)
ALL, ROWS = [row.references[0] for row in SHUFFLED], SHUFFLED[:200]
FIRST, SECOND = [row.references[0] for row in ROWS], [row.candidate for row in ROWS]


def generate(probe="negation", **columns):
    return mp.run(probe, task="generate", corpus=pd.DataFrame(columns))


def anchors(**columns):
    """The references of the balanced pairs."""
    pairs = generate(reference=FIRST, **columns).suite.query("design == 'balanced'")
    assert (pairs["references_a"].map(len) == 1).all()
    assert (pairs["a"] != pairs["references_a"].str[0]).all()
    return pairs["references_a"].str[0]


def test_a_second_reference_gives_pairs_of_its_own():
    alone, both = anchors(), anchors(reference_2=SECOND)
    assert both.isin(FIRST).sum() > 0.7 * len(alone) and both.isin(SECOND).sum() > 0.5 * len(alone)


def test_only_outputs_that_raters_passed_give_pairs():
    severities = ["no-error", "major"] * (len(ROWS) // 2)
    categories = ["no-error", "accuracy"] * (len(ROWS) // 2)
    found = anchors(candidate=SECOND, system="s", severity=severities, category=categories)
    assert found.isin(SECOND[::2]).any() and not found.isin(SECOND[1::2]).any()
    assert not anchors(candidate=SECOND).isin(SECOND).any()


def test_a_rewording_is_the_correct_side_word_for_word():
    rng = random.Random(0)
    cuts = (rng.choice([found.start() for found in re.finditer(" ", text)]) for text in FIRST)
    fillers = (rng.choice([" um", " er", " well"]) for _ in FIRST)
    reworded = [t[:at] + new + t[at:] for t, at, new in zip(FIRST, cuts, fillers, strict=True)]
    suite = generate(reference=FIRST, rewording=reworded).suite.query("design == 'balanced'")
    own = suite[suite["references_a"].str[0].isin(FIRST)]
    assert len(own) > len(anchors()) and own["a"].isin(reworded).sum() >= 10
    assert not suite["b"].isin([*FIRST, *reworded]).any()


@pytest.mark.parametrize(
    ("second", "is_used"),
    [
        ("In Lisbon, Anna Berg bought 12 old paintings.", True),
        ("In Lisbon, Anna Borg bought 12 old paintings.", False),
        ("Anna Berg bought 12 old paintings.", False),
        ("In Lisbon, Anna Berg bought 13 old paintings.", False),
    ],
)
def test_hard_needs_a_second_text_with_the_same_facts(second, is_used):
    reference = "Last week Anna Berg bought 12 old paintings in Lisbon."
    suite = generate("numbers", reference=[reference], reference_2=[second]).suite
    assert ("hard" in set(suite["design"])) == is_used


def test_a_probe_that_is_not_filled_says_how_many_sentences_would_fill_it():
    with pytest.warns(mp.Notice, match="balanced pairs to be ranked") as caught:
        own = generate(reference=FIRST[:60]).manifest["yields"]["negation"]
    needed = own["sources_needed"]
    assert own["balanced_pairs"] < 20 and 60 < needed <= 400
    assert any(re.search(rf"\b{needed} sentences", str(one.message)) for one in caught)
    enough = generate(reference=ALL[: needed + needed // 2]).manifest["yields"]["negation"]
    assert enough["balanced_pairs"] >= 20 and "sources_needed" not in enough
