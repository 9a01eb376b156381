"""Every edit that `word_choice` lists, on model-written sentences."""

from collections import Counter

import pytest

from metricprobe.core.types import Entry
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.word_choice import WordChoice


def edits(text, candidate=None):
    probe, entry = WordChoice(), Entry(source_id="1", references=(text,), candidate=candidate)
    return {edited.text for _, edited in probe.all_edits(probe.passage(entry, text))}


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("She ate a pear.", "She ate an apple."),
        ("The trains were late.", "The ferries were late."),
        ("Foxes live here.", "Wolves live here."),
        ("He drinks coffee.", "He drinks milk."),
        ("They signed the treaty.", "They translated the treaty."),
        ("She wore a red dress.", "She wore a blue dress."),
    ],
)
def test_the_substitute_is_inflected(text, wrong):
    assert wrong in edits(text)


@pytest.mark.parametrize(
    "text",
    [
        "We stayed at the Grand Hotel.",
        "He waited at the bus stop.",
        "It was a perfect storm.",
        "She is in hospital.",
        "He ordered a coffee.",
        "One dog barked at another dog.",
        "They signed the striker.",
        "It was a red flag.",
    ],
)
def test_it_abstains(text):
    assert not edits(text)


def test_a_word_of_another_correct_wording_is_no_error():
    assert edits("The doctor left.", "The dentist left.") == {"The pharmacist left."}


def test_a_noun_has_one_set():
    words = lexicon("word_choice")
    counts = Counter(word for own in words["count_nouns"] + words["mass_nouns"] for word in own)
    assert max(counts.values()) == 1
