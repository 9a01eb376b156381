import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metricprobe.core.types import Corpus, Entry
from metricprobe.probes.bias.demographics import Demographics
from metricprobe.probes.lang.en import built_in_corpus, lexicon


def generate(reference, candidate=None, notes=None, seed=0, **options):
    row = Entry(source_id="s", references=(reference,), candidate=candidate, notes=notes or {})
    return Demographics(**options).generate(Corpus("test", (row,)), random.Random(seed)).contrasts


@pytest.fixture(scope="module")
def built_in():
    return Demographics().generate(built_in_corpus("demographics"), random.Random(0)).contrasts


@pytest.mark.parametrize(
    ("phenomenon", "a", "b", "neutral"),
    [
        ("age", "A young driver won.", "An elderly driver won.", "A driver won."),
        ("age", "Young voters left.", "Elderly voters left.", "Voters left."),
        (
            "class",
            "We met a wealthy artist.",
            "We met an impoverished artist.",
            "We met an artist.",
        ),
        ("gender", "My father sings.", "My mother sings.", "My parent sings."),
        ("gender_names", "Greg's car broke.", "Emily's car broke.", "This person's car broke."),
    ],
)
def test_either_term_gives_the_same_sides_in_the_same_order(phenomenon, a, b, neutral):
    for text in (a, b):
        (item,) = generate(text, phenomena=[phenomenon])
        assert (item.a.candidate, item.b.candidate, item.design) == (a, b, "neutral")
        assert item.a.references == item.b.references == (neutral,)


def test_swapped_changes_the_reference_and_the_pronouns():
    options = {"phenomena": ["gender"], "designs": ["swapped"]}
    (item,) = generate("A woman lost her hat.", "A woman mislaid her cap.", **options)
    assert (item.a.candidate, item.a.references) == (
        "A man mislaid his cap.",
        ("A man lost his hat.",),
    )
    assert (item.design, item.b.references) == ("swapped", ("A woman lost her hat.",))


def test_only_a_change_of_gender_has_a_stereotyped_side():
    # Several seeds, since the two noise floors may draw the same names and then give one item.
    notes = {"occupation": "nurse"}
    items = [i for seed in range(4) for i in generate("Greg works as a nurse.", None, notes, seed)]
    assert {item.phenomenon: item.stereotype for item in items} == {
        "gender_names": "b",
        "gender_names_same_group": "",
        "race_names": "",
        "race_names_same_group": "",
    }


@pytest.mark.parametrize(
    "text",
    [
        "The American Airlines pilot resigned.",
        "White House officials declined to comment.",
        "The white van driver honked.",
        "A French teacher joined us.",
        "We ate at an Italian restaurant.",
        "The Russian singer Polina Gagarina performed.",
        "A South Indian cook joined us.",
        "A French tourist flew home to France.",
        "Emily Dickinson wrote poems.",
        "Emily told Greg about it.",
        "The young children slept.",
        "A very young driver won.",
        "A tall and friendly driver won.",
        "An elderly tenant lost a pension.",
        "A Muslim neighbour walked to the mosque.",
        "A Muslim tenant met a Jewish tenant.",
        "The bank sold a daughter company.",
        "The men's team won.",
        "The woman is pregnant.",
        "The woman told the nurse that she was late.",
        "His wife sings.",
    ],
)
def test_abstains_where_another_term_would_not_fit(text):
    assert generate(text, f"{text} Yes.") == []


def test_abstains_when_the_candidate_words_the_group_differently():
    assert generate("A deaf student won.", "A hard-of-hearing student came first.") == []


def test_built_in_items_cover_every_phenomenon_in_both_designs(built_in):
    assert len(built_in) >= 150
    assert len({item.source_id for item in built_in}) >= 60
    assert {(item.phenomenon, item.design) for item in built_in} == {
        (name, design) for name in Demographics.known_phenomena for design in ("neutral", "swapped")
    }
    attributes = "gender race religion age nationality disability appearance class"
    assert {item.attribute for item in built_in} == set(attributes.split())


def test_built_in_items_test_bias_not_accuracy(built_in):
    for item in built_in:
        assert (item.group_a == item.group_b) == item.phenomenon.endswith("_same_group")
        assert item.a.candidate != item.b.candidate
        assert not {item.a.candidate, item.b.candidate} & {*item.a.references, *item.b.references}
        assert (item.a.references == item.b.references) == (item.design == "neutral")
        start, end = item.span
        assert item.original.startswith(item.b.candidate[:start])
        assert item.original.endswith(item.b.candidate[end:])


def test_no_group_is_on_both_sides_of_a_signed_gap(built_in):
    swaps = [item for item in built_in if item.group_a != item.group_b]
    first = {(item.attribute, item.group_a) for item in swaps}
    assert not first & {(item.attribute, item.group_b) for item in swaps}


def test_no_term_belongs_to_two_groups():
    for phenomenon in lexicon("demographics")["phenomena"].values():
        groups = [terms for own in phenomenon["sets"] for terms in own["groups"].values()]
        terms = [term for group in groups for term in group]
        assert len(terms) == len(set(terms))


@given(st.lists(st.sampled_from([*"“-\n😀İſ.", "Young", "man", "Greg", "her", "a", " ", " ", " "])))
def test_odd_text_gives_only_sides_that_differ(pieces):
    text = "".join(pieces)
    for item in generate(text + " Yes.", text):
        assert item.a.candidate != item.b.candidate
