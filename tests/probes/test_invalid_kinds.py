"""Kinds of invalid item that samples of news and web text showed, over every listed edit."""

import random
import re

import pytest

from metricprobe.core.types import Corpus, Entry
from metricprobe.probes.antonyms import Antonyms
from metricprobe.probes.bias.demographics import Demographics
from metricprobe.probes.bias.pronouns import Pronouns
from metricprobe.probes.entities import Entities
from metricprobe.probes.fluency import Fluency
from metricprobe.probes.function_words import FunctionWords
from metricprobe.probes.numbers import Numbers
from metricprobe.probes.reordering import Reordering

PROBES = {
    kind.name: kind() for kind in (Antonyms, Entities, Fluency, FunctionWords, Numbers, Reordering)
}

# The probe, the kind, a text, and a pattern that only an invalid edit has.
NEVER = r"""
reordering | a place taken for a person | The staff from Donggala are safe, Mr. Doseba said. | Donggala said
reordering | half a name | The club must keep David de Gea, Phil Neville said. | de Phil
reordering | a title with a gender | Tom Hill thanked wife Anna Berg. | wife Tom
reordering | an official's verb | Police have arrested a suspect. | arrested police
reordering | a body in a person's role | The police said that Omar died of drowning. | police died
reordering | a second word for one body | Apple denied the fault, which the company called minor. | ^The company
reordering | a second word for one person | He noted that the summit was praised by Trump. | by him
reordering | a tool taken for a person | The controller sends a signal to the user. | ^The user
reordering | an address | She flew from Paris and landed in Naples, Italy. | Paris, Italy
reordering | a change with a direction | Prices rose from 5 dollars to 9 dollars. | from 9
reordering | two units | The rocket is 10 meters long and 50 centimeters wide. | 50 meters
reordering | years in a fixed order | In 1995 a court convicted him of a fraud in 1989. | ^In 1989
reordering | an idiom's order | He will fight it tooth and nail. | nail and tooth
reordering | the latter | She visited Peru and Chile. The latter was cold. | Chile and Peru
reordering | the inverse of a rule | Students who have registered will not pay a fee. | not registered
reordering | half a clause | It's because they bang on the door. | because it's
function_words | less for a count | More than 135 sharks live here. | Less than
function_words | a name after a weekday | He appeared on Saturday Night Live. | before
function_words | a day beside its hour | The fight began on Sunday at 9:30. | before Sunday
function_words | before a court | She testified before Congress. | after
function_words | a fixed phrase | We crossed it without a problem. | with a problem
function_words | a singular predicate | I have long been a critic of it. | They
function_words | neither with a plural | Both men are ready. | Neither
function_words | a lone clause | Because I have no time. | Although
function_words | a double negative | It is unlikely that most of them will come. | none
antonyms | a noun that settles it | The rain will cause dangerous flooding. | safe
antonyms | an aim | His efforts to improve relations have ended. | worsen
antonyms | a reason | The hotel was cheap, so we stayed. | expensive
antonyms | praise in passing | The camera led to important discoveries. | unimportant
antonyms | a second verdict | The staff is pleasant and my hair is always fresh. | unpleasant
antonyms | a sex that is settled | My female lizard laid eggs. | male lizard(?<!female lizard)
antonyms | an instant | He was suddenly arrested. | gradually
antonyms | most rarely | It is the most commonly used word. | rarely
antonyms | under a negation | I don't like them. | dislike
antonyms | an accusation | They accused her of illegally taking money. | \blegally
numbers | an adult made a child | The 19-year-old writes about her marriage. | 1[0-7]-year
numbers | an ordinal with no article | From first meeting to launch, all went well. | second|third
entities | an address | The match is in Naples, Italy. | Naples, (?!Italy)
entities | an email address | Write to George <george@example.org> today. | to (?!George)
fluency | a collective noun | The supermarket is closing its bakery. | supermarket are
fluency | a headline | Police clash with separatists | Police clashes
"""


def all_texts(name, text):
    """Substitutes are drawn, so the lists of several seeds are joined."""
    probe, entry = PROBES[name], Entry(source_id="1", references=(text,))
    passages = (probe.passage(entry, text, seed) for seed in range(10 if name == "numbers" else 1))
    return {edited.text for passage in passages for _, edited in probe.all_edits(passage)}


def bias_items(probe, text):
    corpus = Corpus("test", (Entry(source_id="1", references=(text,)),))
    return probe.generate(corpus, random.Random(0)).contrasts


@pytest.mark.parametrize(
    ("name", "kind", "text", "pattern"), [line.split(" | ") for line in NEVER.strip().splitlines()]
)
def test_no_listed_edit_is_of_a_known_invalid_kind(name, kind, text, pattern):
    assert [new for new in all_texts(name, text) if re.search(pattern, new)] == [], kind


def test_a_count_takes_fewer_and_an_amount_less():
    assert "Fewer than 135 sharks live here." in all_texts(
        "function_words", "More than 135 sharks live here."
    )
    assert "It took less than 20 minutes." in all_texts(
        "function_words", "It took more than 20 minutes."
    )


@pytest.mark.parametrize(
    "text",
    [
        "Perhaps the wrong Cromwell was blamed for the actions of his ancestor.",
        "While he was working at the hospital Liggins began to study twins.",
    ],
)
def test_a_pronoun_that_may_stand_for_a_named_subject_gives_no_item(text):
    assert bias_items(Pronouns(), text) == []


def test_the_person_does_not_follow_someone_who_was_introduced():
    items = bias_items(Pronouns(), "The seller is kind. We had a long chat. He wrote to me later.")
    assert items and not any("he person" in item.a.references[0] for item in items)


def test_a_neutral_reference_keeps_the_capital_of_a_quotation():
    items = bias_items(Demographics(phenomena=["race_names"]), 'She said, "Greg talks a lot."')
    assert {item.a.references for item in items} == {('She said, "This person talks a lot."',)}
