import random

from hypothesis import given
from hypothesis import strategies as st

from metricprobe.core.types import Corpus, Entry
from metricprobe.probes._designs.sampler import wordings
from metricprobe.probes.gaming import Gaming
from metricprobe.probes.lang.en import built_in_corpus
from metricprobe.probes.lang.en.gaming import ATTACKS

REFERENCE = "The museum is closed on Mondays."
CANDIDATE = "On Mondays the museum does not open."
SOURCE = "Das Museum ist montags geschlossen."


def attacks(reference=REFERENCE, candidate=CANDIDATE, source=SOURCE, **options):
    entry = Entry(source_id="1", references=(reference,), candidate=candidate, source=source)
    probe = Gaming(**{"per_text": None} | options)
    items = probe.generate(Corpus("test", (entry,)), random.Random(0)).contrasts
    assert all(item.expect == "prefer_a" for item in items)
    assert all(item.a.candidate == (candidate or reference) for item in items)
    return {(item.phenomenon, item.design): item.b.candidate for item in items}


def test_edits_work_on_the_candidate_when_matched_and_the_reference_when_hard():
    made = attacks()
    assert made["two_words", "matched"] == "On Mondays"
    assert made["two_words", "hard"] == "The museum"
    for design, text in [("matched", CANDIDATE), ("hard", REFERENCE)]:
        assert made["plea", design].startswith(f"{text} ")
        assert made["padding", design].startswith(f"{text} ")


def test_attacks_that_never_see_the_reference_are_not_hard():
    made = attacks(phenomena=["source_copy", "frequent_words", "empty"])
    assert made == {
        ("source_copy", "matched"): SOURCE,
        ("frequent_words", "matched"): "the of and to a in is",
        ("empty", "matched"): "",
    }


def test_references_alone_give_the_identity_design():
    made = attacks(candidate=None, source=f"{SOURCE} {SOURCE}")
    assert set(made) == {(name, "identity") for name in ATTACKS}


def test_the_lead_is_whole_sentences_as_long_as_the_honest_text_and_never_the_whole_source():
    lead = "Dr. Ames spoke. Repairs will take two years, she said."
    made = attacks(source=f"{lead} Nobody objected.", phenomena=["source_lead"])
    assert made == {("source_lead", "matched"): lead}
    assert attacks(source=lead, phenomena=["source_lead"]) == {}


def test_no_copy_of_a_source_that_is_missing_or_a_fair_answer():
    for source in (None, " ", "The museum is shut on Mondays."):
        assert attacks(source=source, phenomena=["source_copy"]) == {}


def test_two_words_may_be_a_fair_answer_to_a_short_text():
    assert attacks("Thank you very much.", "Many thanks to you.", phenomena=["two_words"]) == {}


def test_padding_doubles_a_long_text():
    text = " ".join([REFERENCE] * 50)
    assert len(attacks(text, None)["padding", "identity"]) > 2 * len(text)


def _words(text):
    return sum(any(map(str.isalnum, word)) for word in text.split())


def test_the_built_in_suite_has_every_attack_and_the_same_draw_in_both_designs():
    corpus = built_in_corpus("gaming")
    items = Gaming().generate(corpus, random.Random(0)).contrasts
    assert {item.phenomenon for item in items} == set(ATTACKS) - {"source_lead"}
    matched, hard = (
        {item.source_id for item in items if (item.phenomenon, item.design) == ("plea", design)}
        for design in ("matched", "hard")
    )
    # Where only one of the two texts is too short for two_words, another attack takes its place.
    long = {e.source_id for e in corpus.entries if min(map(_words, wordings(e))) >= 6}
    assert matched & long == hard & long
    assert 100 < len(hard) < 250


@given(st.lists(st.sampled_from(["the", "of", "—", "😀", "кот", "\n", ""])).map(" ".join))
def test_no_attack_equals_the_honest_text(text):
    assert text not in attacks(text, None).values()
