import json
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metricprobe.core.errors import UserError
from metricprobe.core.types import Corpus, Entry
from metricprobe.probes.function_words import FunctionWords
from metricprobe.probes.lang.en import built_in_corpus


def generate(reference, candidate=None, **options):
    entry = Entry(source_id="1", references=(reference,), candidate=candidate)
    probe = FunctionWords(**{"per_text": None} | options)
    return probe.generate(Corpus("test", (entry,)), random.Random(0))


def errors(text, phenomenon):
    return [item.b.candidate for item in generate(text, phenomena=[phenomenon]).contrasts]


@pytest.fixture(scope="module")
def suite():
    return FunctionWords().generate(built_in_corpus("function_words"), random.Random(0)).contrasts


@pytest.mark.parametrize(
    ("phenomenon", "text", "wrong"),
    [
        ("tag_word_order", "You’ll come, won’t you?", "You’ll come, will not you?"),
        ("tag_word_order", "It isn't late, is it?", "It isn't late, it is?"),
        ("tag_auxiliary", "She’s gone, hasn’t she?", "She’s gone, wasn’t she?"),
        ("tag_auxiliary", "I won, didn't I?", "I won, wasn't I?"),
        ("tag_auxiliary", "I don't snore, do I?", "I don't snore, am I?"),
        ("tag_polarity", "I'm not late, am I?", "I'm not late, aren't I?"),
        ("tag_pronoun", 'Al said, "He sings, doesn\'t he?"', 'Al said, "He sings, doesn\'t she?"'),
        ("wh_word", "It broke. Why did it break?", "It broke. When did it break?"),
        ("focus_particle", "Only  Ana came.", "Even  Ana came."),
        ("quantifier", "Both dogs barked.", "Neither of the dogs barked."),
        ("connective", "He left because it rained.", "He left although it rained."),
        ("modal", "In May it may snow.", "In May it will snow."),
        ("preposition", "Before lunch, we swam.", "After lunch, we swam."),
        ("preposition", "She was born in Leeds.", "She was born outside Leeds."),
        ("pronoun", "Then we left.", "Then they left."),
        ("determiner", "It closed last year.", "It closed this year."),
        ("particle", "She ran up the stairs.", "She ran down the stairs."),
        ("article", "Chop the onions.", "Chop an onions."),
    ],
)
def test_each_phenomenon(phenomenon, text, wrong):
    assert errors(text, phenomenon) == [wrong]


@pytest.mark.parametrize(
    ("phenomenon", "text"),
    [
        ("tag_polarity", "You're tired, aren't you?"),  # "are you?" is grammatical
        ("tag_polarity", "You're tired, are you?"),
        ("tag_word_order", "You're tired, are you?"),
        ("tag_auxiliary", "I think it's late, isn't it?"),
        ("tag_auxiliary", "He must have left, mustn't he?"),
        ("tag_auxiliary", "I'm hungry, aren't you?"),
        ("tag_pronoun", "The dog is old, isn't it?"),  # "isn't he?" is fine
        ("wh_word", "Where did you put the keys?"),
        ("wh_word", "When it rains, we read."),
        ("focus_particle", "It is the only way."),
        ("focus_particle", "He doesn't even drive."),
        ("focus_particle", "It is not only cheap but also good."),
        ("quantifier", "We met a few people."),
        ("quantifier", "How many people came?"),
        ("quantifier", "It took most of the day."),
        ("connective", "She asked him if they had left."),
        ("connective", "He acts as if he owns it."),
        ("pronoun", "He hurt himself."),
        ("modal", "Open the can slowly."),
        ("modal", "We might as well go."),
        ("preposition", "She looks after the baby."),
        ("preposition", "He left without paying."),
        ("preposition", "Wash before meals and after work."),
        ("preposition", "We watched The Morning After Rain."),
        ("article", "The man bought a car."),  # a/the is often harmless
        ("article", "We watched the series."),
    ],
)
def test_abstains_where_the_edit_may_be_no_error(phenomenon, text):
    assert errors(text, phenomenon) == []


def test_can_and_may_never_stand_for_each_other():
    assert errors("You can go.", "modal") == errors("You may go.", "modal") == ["You must go."]


def test_a_swap_needs_the_word_in_both_wordings():
    generated = generate("Ana left before dawn.", "Ana left ahead of dawn.")
    assert generated.contrasts == []
    assert generated.abstentions["the swap does not apply to the other wording"] == 1


def test_per_text_keeps_the_rarest_of_the_phenomena_asked_for():
    def kept(**options):
        text = "Only Ana may leave before noon."
        return [item.phenomenon for item in generate(text, **options).contrasts]

    assert kept() == ["focus_particle", "modal", "preposition"]
    assert kept(per_text=1) == ["focus_particle"]
    assert kept(per_text=1, phenomena=["preposition"]) == ["preposition"]


@pytest.mark.parametrize("per_text", [0, 1.5, "all", True])
def test_a_bad_per_text_is_refused(per_text):
    with pytest.raises(UserError, match="per_text"):
        FunctionWords(per_text=per_text)


def test_the_suite_has_hanna_and_bojars_example(suite):
    items = {
        (item.design, *item.b.references, item.a.candidate, item.b.candidate) for item in suite
    }
    texts = "You're crazy, aren't you?", "You're crazy, right?", "You're crazy, are not you?"
    assert ("hard", *texts) in items


def test_the_suite_is_broad_but_quick_to_encode(suite):
    texts = {text for i in suite for text in (i.a.candidate, i.b.candidate, *i.a.references)}
    assert len(suite) >= 600
    assert len({item.source_id for item in suite}) >= 200
    assert sum(item.phenomenon.startswith("tag_") for item in suite) >= 100
    assert {item.phenomenon for item in suite} >= set(FunctionWords.known_phenomena) - {"particle"}
    assert sum(len(text.split()) for text in texts) < 24_000


def test_both_designs_have_the_same_swaps(suite):
    swaps = [item for item in suite if not item.phenomenon.startswith("tag_")]
    matched, hard = (
        Counter((item.source_id, item.phenomenon) for item in swaps if item.design == design)
        for design in ("matched", "hard")
    )
    assert matched == hard


@given(
    st.lists(
        st.sampled_from(
            ["only", "The", "may", ", isn't it?", "before", "cats", "😀", "İ", "\n", "“"]
        )
    ).map(" ".join)
)
def test_odd_text_changes_only_inside_the_span(text):
    for item in generate(text).contrasts:
        start, end = item.span
        assert text.startswith(item.b.candidate[:start])
        assert text.endswith(item.b.candidate[end:])


@pytest.mark.slow
def test_yield_on_real_translations(data_dir):
    rows = json.loads((data_dir / "demetr" / "base_id33_empty.json").read_text("utf-8"))
    entries = tuple(
        Entry(source_id=str(row["id"]), references=(row["eng_sent"],), candidate=row["mt_sent"])
        for row in rows
    )
    items = FunctionWords().generate(Corpus("demetr", entries), random.Random(0)).contrasts
    assert len(items) >= 500
    assert len({item.phenomenon for item in items}) >= 5
