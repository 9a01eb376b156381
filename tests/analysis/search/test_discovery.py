"""Features against hand-worked edits, and discovery on simulated errors."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import fisher_exact

from metricprobe.analysis.search.conditions import MEASURES
from metricprobe.analysis.search.discovery import confirmed_spots, excess_p
from metricprobe.analysis.search.features import edit_features
from metricprobe.core.text import word_spans


def features(old, new):
    return edit_features(old, new, [frozenset()] * len(word_spans(old)), lambda word: frozenset())


@pytest.mark.parametrize(
    ("old", "new", "first", "last", "trait"),
    [
        ("We left before noon.", "We left after noon.", 3, 3, "that change “before” → “after”"),
        ("It cost 12 euros.", "It cost 40 euros.", 3, 3, "in numbers written in digits"),
        ("She did sign it.", "She did not sign it.", 3, 3, "that only add words"),
        ("On Monday, shops shut.", "Shops shut.", 1, 3, "that only remove words"),
        ("Foxes chase hens today", "Hens chase foxes today", 1, 3, "that only reorder words"),
        ("他有三本书。", "他有五本书。", 3, 3, "that change “三” → “五”"),
    ],
)
def test_an_edit_has_its_place_and_its_trait(old, new, first, last, trait):
    found = features(old, new)
    assert (found["first_word"], found["last_word"]) == (first, last)
    assert trait in [one.partition(":")[2] for one in found["traits"]]


def simulated(seed, sentences=160, each=5):
    rng = np.random.default_rng(seed)
    source = np.tile(np.arange(sentences), each)
    words = rng.integers(5, 45, sentences)[source]
    first = rng.integers(1, words + 1)
    classes = rng.choice(["nouns", "verbs", "pronouns", "numbers"], len(source))
    columns = dict.fromkeys(MEASURES, np.nan) | {"words": words, "first_word": first}
    columns |= {"source_id": source, "traits": [f"class:in {name}" for name in classes]}
    return pd.DataFrame(columns).assign(is_held_out=source % 2 == 1, is_tried=True), rng


def descriptions(errors, failed):
    return [spot.description for spot in confirmed_spots(errors.assign(failed=failed * 1.0))[0]]


def test_a_noisy_spot_and_a_pair_are_each_said_once():
    errors, rng = simulated(0, sentences=400)
    late, is_verb = errors["first_word"] > 20, errors["traits"] == "class:in verbs"
    noisy = rng.random(len(errors)) < np.where(late, 0.8, 0.05)
    assert descriptions(errors, noisy) == ["errors after the 20th word"]
    assert descriptions(errors, is_verb & (errors["words"] > 30)) == [
        "errors in verbs and in sentences of over 30 words"
    ]
    assert set(descriptions(errors, is_verb | late)) == {
        "errors in verbs",
        "errors after the 20th word",
    }


def test_a_pattern_that_the_held_out_half_lacks_is_tested_and_not_claimed():
    errors, _ = simulated(1)
    failed = (errors["traits"] == "class:in verbs") & ~errors["is_held_out"]
    assert confirmed_spots(errors.assign(failed=failed * 1.0)) == ([], 1)


@pytest.mark.parametrize(("rate", "by_sentence"), [(0.1, False), (0.3, True), (0.9, True)])
def test_random_failures_give_a_claim_in_at_most_five_runs_of_a_hundred(rate, by_sentence):
    claims = 0
    for seed in range(100):
        errors, rng = simulated(seed, sentences=80, each=4)
        coins = rng.random(len(errors))
        claims += bool(
            descriptions(errors, coins[errors["source_id"] if by_sentence else ...] < rate)
        )
    assert claims <= 5


def test_errors_that_were_picked_as_likely_failures_do_not_inflate_a_rate():
    errors, rng = simulated(2, sentences=400)
    is_verb = errors["traits"] == "class:in verbs"
    failed = is_verb & (rng.random(len(errors)) < 0.5)
    is_tried = (errors.index < 1000) | failed
    (spot,), _ = confirmed_spots(errors.assign(is_tried=is_tried, failed=(1.0 * failed)[is_tried]))
    assert failed[is_tried & is_verb].mean() > 0.62
    assert spot.errors["failed"].mean() == pytest.approx(0.5, abs=0.08)


def test_with_one_error_a_sentence_the_test_is_fishers_and_copies_add_nothing():
    group = pd.DataFrame({"source_id": range(10), "failed": [1.0] * 7 + [0.0] * 3})
    rest = pd.DataFrame({"source_id": range(10, 50), "failed": [1.0] * 8 + [0.0] * 32})
    expected = fisher_exact([[7, 3], [8, 32]], alternative="greater").pvalue
    assert excess_p(group, rest) == pytest.approx(expected)
    assert excess_p(pd.concat([group] * 9), rest) == pytest.approx(expected)
