import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metricprobe.core.errors import UserError
from metricprobe.core.types import Corpus, Entry
from metricprobe.probes.fluency import Fluency

TEXT = "The children carried a basket of apples into their kitchen."


def doses(text, phenomenon, **options):
    corpus = Corpus("test", (Entry(source_id="1", references=(text,)),))
    probe = Fluency(designs="identity", phenomena=[phenomenon], **options)
    items = probe.generate(corpus, random.Random(0)).contrasts
    assert [item.dose for item in items] == list(range(1, len(items) + 1))
    return [item.b.candidate for item in items]


def changes(before, after):
    pairs = zip(before.split(), after.split(), strict=True)
    return {(old, new) for old, new in pairs if old != new}


def test_truncation_cuts_a_fifth_a_dose():
    assert doses(TEXT, "truncation") == [
        "The children carried a basket of apples into",
        "The children carried a basket of",
        "The children carried a",
    ]


def test_typos_are_nested_and_keep_the_letters():
    first, second, third = (changes(TEXT, text) for text in doses(TEXT, "typos"))
    assert first < second < third
    assert len(third) == 3
    assert all(sorted(old) == sorted(new) for old, new in third)


def test_a_typo_is_never_a_name_or_another_spelling():
    assert doses("Gloria was here", "typos", max_dose=1) == []
    text = "They all drank from the big litres. " * 30
    assert "liters" not in doses(text, "typos", max_dose=4)[-1]


def test_shuffling_moves_the_capital_and_leaves_the_full_stop():
    worst = doses(TEXT, "shuffling", max_dose=4)[-1]
    assert worst == "Children the carried basket a apples of their into kitchen."


def test_shuffling_spares_orders_that_are_grammatical():
    assert doses("Put on shoes and wait a half hour.", "shuffling", max_dose=1) == []


def test_repetition_adds_two_words_a_dose():
    texts = doses(TEXT, "repetition", max_dose=4)
    assert [len(text.split()) for text in texts] == [12, 14, 16, 18]
    assert texts[-1].startswith("The children the children carried a basket a basket")


def test_agreement_breaks_one_more_verb_a_dose():
    text = "She says that the boiler is old and the pipes are rusty."
    first, second, third = (changes(text, wrong) for wrong in doses(text, "agreement"))
    assert first < second < third
    assert third == {("says", "say"), ("is", "are"), ("are", "is")}


@pytest.mark.parametrize(
    "text",
    [
        "The team is ready.",
        "If he was rich, he would travel.",
        "She cuts the bread.",
        "Ten miles are enough.",
        "The sheep is hungry.",
        "We would recommend that he stays.",
    ],
)
def test_agreement_abstains_where_the_other_form_is_correct_too(text):
    assert doses(text, "agreement", max_dose=1) == []


def test_a_text_gives_every_dose_or_none():
    assert doses("The boiler is old.", "agreement") == []
    assert doses("The boiler is old.", "agreement", max_dose=1) == ["The boiler are old."]


def test_only_agreement_needs_the_parser():
    assert Fluency(phenomena=["typos"]).tools == {}
    assert "parser" in Fluency().tools


def test_a_dose_beyond_the_last_is_refused():
    with pytest.raises(UserError, match="max_dose"):
        Fluency(max_dose=5)


@given(
    st.lists(st.sampled_from(["the", "of", "A", "garden.", "houses", "😀", "кот", "\n", "-"])),
    st.sampled_from(["typos", "repetition", "shuffling", "truncation"]),
)
def test_odd_text_gives_distinct_doses(words, phenomenon):
    texts = doses(" ".join(words), phenomenon)
    assert len(set(texts)) in (0, 3)


def test_one_verb_is_enough_for_the_balanced_design():
    probe, text = Fluency(phenomena=["agreement"]), "The boiler is old."
    passage = probe.passage(Entry(source_id="1", references=(text,)), text)
    listed = [new.text for one, new in probe.all_edits(passage) if probe.suits(one, "balanced")]
    assert listed == ["The boiler are old."]


def test_a_verb_form_that_its_auxiliary_does_not_take():
    assert doses("She will go home.", "verb_form", max_dose=1) == ["She will goes home."]
    assert doses("She has taken a seat.", "verb_form", max_dose=1) == ["She has take a seat."]
    assert doses("She has worked on Monday.", "verb_form", max_dose=1) == []
