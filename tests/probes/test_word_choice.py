"""Every edit that `word_choice` lists, on model-written sentences."""

import pytest

from metricprobe.core.types import Entry
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.grammar import inflect
from metricprobe.probes.word_choice import WordChoice


def edits(text, candidate=None):
    probe, entry = WordChoice(), Entry(source_id="1", references=(text,), candidate=candidate)
    return {edited.text for _, edited in probe.all_edits(probe.passage(entry, text))}


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("She ate a pear.", "She ate an apple."),
        ("The trains were late.", "The buses were late."),
        ("Foxes live here.", "Wolves live here."),
        ("He drinks coffee.", "He drinks tea."),
        ("They signed the treaty.", "They translated the treaty."),
        ("She wore a red dress.", "She wore a blue dress."),
        ("It closed three years ago.", "It closed three months ago."),
        ("The minister said that the dam was safe.", "The minister assumed that the dam was safe."),
        ('"We won," she said.', '"We won," she tweeted.'),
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
        "The party is a broad church.",
        "She has ovarian cancer.",
        "The driver was taken to the hospital.",
        "The dog barked.",
        "We reached the river's source.",
        "My niece is nine years old.",
        "It opened last year, in March.",
        "She said that she was tired.",
        "He did not buy the farm.",
    ],
)
def test_it_abstains(text):
    assert not edits(text)


def test_a_word_of_another_correct_wording_is_no_error():
    assert edits("The plumber left.", "The carpenter left.") == {"The electrician left."}


@pytest.mark.parametrize(("part", "tag"), [("noun", "NNS"), ("verb", "VBD")])
def test_every_unit_and_every_verb_can_be_inflected(part, tag):
    sets = [own for own in lexicon("word_choice")[part] if part == "verb" or "measure" in own]
    assert {
        word for own in sets for word in own["words"].split() if not inflect(word, tag)
    } == set()


def test_every_field_and_every_list_of_a_set_is_known():
    words = lexicon("word_choice")
    fields = {"words", "for", "after", "beside", "with", "without", "frame", "mass", "measure"}
    names = {*words["lists"], "NUMBER", "FEW", "OWNER", "PERSON", "DATE"}
    for own in words["noun"] + words["verb"] + words["adjective"]:
        assert own.keys() <= fields, own
        assert {word for word in " ".join(own.values()).split() if word.isupper()} <= names, own
