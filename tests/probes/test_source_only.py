"""What probes make of a candidate that has a source and no reference."""

import random

from hypothesis import given
from hypothesis import strategies as st

from metricprobe.core.text import source_overlap
from metricprobe.core.types import Contrast, Corpus, Entry, Segment
from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Variant
from metricprobe.probes._designs.balanced import favoured_by_source
from metricprobe.probes._designs.grounding import grounded
from metricprobe.probes.editing import Edit
from metricprobe.probes.every_error import every_error
from metricprobe.probes.function_words import FunctionWords
from metricprobe.probes.lang.en import built_in_corpus
from metricprobe.probes.numbers import Numbers
from metricprobe.probes.omission import Omission

TEXT = "The farm sold 40 cows and bought 12 young goats in the spring."


def wrong_texts(probe, source, seeds=8, text=TEXT):
    corpus = Corpus("test", (Entry(source_id="1", references=(), candidate=text, source=source),))
    made = (probe.generate(corpus, random.Random(seed)).contrasts for seed in range(seeds))
    return {item.b.candidate for items in made for item in items}


def test_the_number_that_the_source_states_is_the_one_that_changes():
    probe = Numbers(designs=("matched",), phenomena=("quantity",))
    stated = wrong_texts(probe, "Times were hard. The owner said that 12 young goats had arrived.")
    assert stated and all("40 cows" in text for text in stated)
    assert any("40 cows" not in text for text in wrong_texts(probe, "Times were hard on the farm."))


def test_an_edit_that_the_source_supports_is_no_error():
    text, source = (
        "The farm sold cows today.",
        "On Monday the farm sold goats today. It is not big.",
    )
    edits = [
        Edit(14, 18, "goats"),
        Edit(24, 24, " on Monday"),
        Edit(14, 18, "hens"),
        Edit(8, 8, " not"),
    ]
    listed = [Variant(str(n), [edit], alternative=True) for n, edit in enumerate(edits)]
    outcomes = grounded(listed, Passage(text, (), random.Random(0), source=source))
    assert [one for one in outcomes if isinstance(one, Variant)] == listed[2:]


def test_leaving_out_is_an_error_in_a_translation_but_not_in_a_summary():
    probe = Omission(designs=("matched",))
    text = "The farm sold a wooden cart in the spring."
    german = "Der Hof hat im Frühling einen alten Wagen aus Holz an die Nachbarn verkauft."
    assert wrong_texts(probe, german, 1, text)
    assert not wrong_texts(probe, f"Times were hard for everyone. {text}", 1, text)


@given(st.lists(st.tuples(st.sampled_from("xy"), st.integers(0, 3), st.integers(0, 3))))
def test_copying_from_the_source_wins_as_many_balanced_pairs_as_it_loses(rows):
    def side(copied):
        return Segment(" ".join([*"abc"[:copied], *"pqr"[copied:]]), (), "a b c")

    labels = {"expect": "prefer_a", "probe": "p", "design": "balanced"}
    items = [
        Contrast(a=side(a), b=side(b), phenomenon=name, source_id=str(n), **labels)
        for n, (name, a, b) in enumerate(rows)
    ]
    surplus = favoured_by_source(items)
    kept = [rows[int(item.source_id)] for item in items if item not in surplus]

    def count(among, name, sign):
        return sum(own == name and (a > b) - (a < b) == sign for own, a, b in among)

    for name in "xy":
        fewer = min(count(rows, name, 1), count(rows, name, -1))
        assert [count(kept, name, sign) for sign in (1, -1, 0)] == [
            fewer,
            fewer,
            count(rows, name, 0),
        ]


def test_a_search_without_references_balances_overlap_with_the_source():
    rows = [e for e in built_in_corpus("function_words").entries if e.candidate][:150]
    entries = [
        Entry(source_id=e.source_id, references=(), candidate=e.candidate, source=e.references[0])
        for e in rows
    ]
    pairs = [error.contrast for error in every_error(FunctionWords(), entries, "balanced")]
    leads = [
        source_overlap(p.a.candidate, p.a.source) - source_overlap(p.b.candidate, p.a.source)
        for p in pairs
    ]
    assert len(pairs) > 4 and sum(lead > 0 for lead in leads) == sum(lead < 0 for lead in leads)
