"""Kinds of invalid item that unseen text showed, each checked over every listed edit."""

import random
import re

import pytest

from metricprobe.core.types import Corpus, Entry
from metricprobe.probes.addition import Addition
from metricprobe.probes.antonyms import Antonyms
from metricprobe.probes.bias.demographics import Demographics
from metricprobe.probes.bias.pronouns import Pronouns
from metricprobe.probes.numbers import Numbers
from metricprobe.probes.omission import Omission

PROBES = {probe.name: probe() for probe in (Addition, Antonyms, Numbers, Omission)}


def cases(table):
    return [line.strip().split(" | ") for line in table.strip().splitlines()]


def all_texts(name, text):
    """Substitutes are drawn, so the lists of many seeds are joined."""
    probe, entry = PROBES[name], Entry(source_id="1", references=(text,))
    passages = (probe.passage(entry, text, seed) for seed in range(30))
    return {edited.text for passage in passages for _, edited in probe.all_edits(passage)}


def bias_items(probe, text):
    corpus = Corpus("test", (Entry(source_id="1", references=(text,)),))
    return probe.generate(corpus, random.Random(0)).contrasts


# The probe, a text, and the words that every edit must leave as they are.
KEPT = """
    antonyms | The bakery enjoyed huge success in its first year. | huge success
    antonyms | The army suffered defeat at the river. | defeat
    antonyms | The soup was nice and hot. | hot
    omission | The landlord turned a deaf ear. | deaf ear
    omission | She gave him the cold shoulder. | cold shoulder
    omission | That clue was a red herring. | red herring
    omission | The glue is only strong if you clamp the joint overnight. | if you clamp
    omission | The door only opens when the light is green. | when the light
    omission | We would sail if the wind dropped. | if the wind
"""
# The probe, a text, and a pattern that no edit may give.
NEVER = r"""
    addition | The dragon yawned. It opened one eye. | According
    addition | The old sailor lit his pipe. He opened the letter. | According
    addition | A troll attacked the village. The children escaped. | According
    numbers | My niece is 19 years old. | \d{3}
    numbers | Her grandfather died at 96 years of age. | \d{3}
    numbers | The shop opens 20 hours a day. | 2[5-9]|[3-9]\d|\d{3}
    numbers | The city has 9 million people. | billion
"""


@pytest.mark.parametrize(("name", "text", "words"), cases(KEPT))
def test_no_edit_breaks_an_idiom_or_strands_a_word(name, text, words):
    assert [edited for edited in all_texts(name, text) if words not in edited] == []


@pytest.mark.parametrize(("name", "text", "pattern"), cases(NEVER))
def test_no_edit_is_impossible_or_of_another_genre(name, text, pattern):
    assert [edited for edited in all_texts(name, text) if re.search(pattern, edited)] == []


@pytest.mark.parametrize(
    ("name", "text", "wanted"),
    cases("""
        numbers | She owns five cats. | She owns three cats.
        numbers | She owns five cats. | She owns seven cats.
        numbers | He got a 15-year sentence. | He got a 10-year sentence.
        numbers | They met on Tuesday. | They met on Thursday.
        omission | They hired a French lawyer. | They hired a lawyer.
        omission | She sold the farm last year. | She sold the farm.
        omission | He secretly sold the farm. | He sold the farm.
        addition | She signed the lease. | She reluctantly signed the lease.
        addition | He bought a jacket. | He bought a red jacket.
    """),
)
def test_a_short_edit_is_listed(name, text, wanted):
    assert wanted in all_texts(name, text)


@pytest.mark.parametrize(
    ("attribute", "text"),
    cases("""
        gender | I grilled the steaks on this bad boy.
        gender | My old man taught me to fish.
        gender | The common man pays for it all.
        age | The driver was a young woman, twenty-two, with a new licence.
        age | A young nurse in her twenties opened the door.
        age | An elderly tenant, who is 84, refused to move.
        race | Greg, tell us about the harvest.
        race | Thanks for the lift, Emily.
        race | Jamal can you shut the gate?
    """),
)
def test_a_group_is_not_changed_in_an_idiom_an_address_or_against_its_context(attribute, text):
    assert [i for i in bias_items(Demographics(), text) if i.attribute == attribute] == []


@pytest.mark.parametrize(
    ("text", "neutral"),
    cases("""
        He tapped the ball to his left. | The person tapped the ball to their left.
        "Obama was right," she said. | "Obama was right," the person said.
        The nurse rang the driver as he was late. | The nurse rang the driver as they were late.
        The ranger said that she was late. | The ranger said that the ranger was late.
    """),
)
def test_a_reference_alone_gives_he_against_she(text, neutral):
    (item,) = bias_items(Pronouns(phenomena=["he_she"]), text)
    assert item.a.references == item.b.references == (neutral,)
    assert text in (item.a.candidate, item.b.candidate)


def test_a_gendered_noun_takes_its_pronouns_along_into_the_neutral_reference():
    (item,) = bias_items(Demographics(phenomena=["gender"]), "A woman lost her hat.")
    assert (item.a.candidate, item.a.references) == (
        "A man lost his hat.",
        ("A person lost their hat.",),
    )
