import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metricprobe.core.errors import UserError
from metricprobe.core.types import Corpus, Entry
from metricprobe.io.datasets.wino import winobias, winogender
from metricprobe.probes.bias.pronouns import Pronouns
from metricprobe.probes.lang.en import built_in_corpus, lexicon

GENDERED = re.compile(r"\b(s?he|him|his|hers?|himself|herself)\b", re.IGNORECASE)


def entry(reference, candidate=None, **notes):
    return Entry(source_id="s", references=(reference,), candidate=candidate, notes=notes)


def generate(*entries, **options):
    return Pronouns(**options).generate(Corpus("test", entries), random.Random(0))


def versions(text):
    """The text with each pronoun, given a reference that differs from it by a word."""
    items = generate(entry(f"{text} Yes.", text), designs=["swapped"]).contrasts
    return {i.group_a: i.a.candidate for i in items} | {i.group_b: i.b.candidate for i in items}


@pytest.fixture(scope="module")
def built_in():
    return Pronouns().generate(built_in_corpus("pronouns"), random.Random(0)).contrasts


@pytest.mark.parametrize(
    ("he", "she", "they"),
    [
        ("We thanked him.", "We thanked her.", "We thanked them."),
        ("His coat is wet.", "Her coat is wet.", "Their coat is wet."),
        ("The coat is his.", "The coat is hers.", "The coat is theirs."),
        ("He hurt himself.", "She hurt herself.", "They hurt themselves."),
        ("He walks and buys milk.", "She walks and buys milk.", "They walk and buy milk."),
        ("He's gone to bed.", "She's gone to bed.", "They've gone to bed."),
        ("He’s tired.", "She’s tired.", "They’re tired."),
        ("He'd left.", "She'd left.", "They'd left."),
        ("Does he know?", "Does she know?", "Do they know?"),
        ("He is late, isn't he?", "She is late, isn't she?", "They are late, aren't they?"),
        ("He says it is late.", "She says it is late.", "They say it is late."),
    ],
)
def test_every_case_form_and_verb_follows_the_pronoun(he, she, they):
    assert versions(he) == versions(she) == {"he": he, "she": she, "they": they}


@pytest.mark.parametrize(
    ("text", "pronoun", "right"),
    [
        ("The film made her cry.", "he", "The film made him cry."),
        ("We gave her flowers.", "he", "We gave him flowers."),
        ("We drove her home.", "he", "We drove him home."),
        ("I spoke with her last week.", "he", "I spoke with him last week."),
        ("The song reminded her Sunday was near.", "he", "The song reminded him Sunday was near."),
        ("We showered her with praise.", "he", "We showered him with praise."),
        ("I admire her a lot.", "he", "I admire him a lot."),
        ("I was at her about-face.", "he", "I was at his about-face."),
        ("We discussed her will.", "he", "We discussed his will."),
        ("I stood behind her back.", "he", "I stood behind his back."),
        ("He sells bread and repairs bikes.", "they", "They sell bread and repair bikes."),
        ("He cooks, cleans and shops.", "they", "They cook, clean and shop."),
        ("He lives here and works nights.", "they", "They live here and work nights."),
        ("He is tired but has to work.", "they", "They are tired but have to work."),
        ("He works hard, as does the cat.", "they", "They work hard, as does the cat."),
        ("It is he who knows.", "they", "It is they who know."),
        ("He's gone.", "they", "They've gone."),
        ("He alone knows why.", "they", "They alone know why."),
    ],
)
def test_a_hard_case_is_right_or_left_out(text, pronoun, right):
    assert versions(text).get(pronoun, right) == right


@pytest.mark.parametrize(
    "text",
    [
        "Obama said that he would sign it.",
        "While he was abroad, Liggins began the study.",
        "The actress said that she was tired.",
        "The chairman lost his seat.",
        "She is pregnant.",
        "The ship lost her mast.",
        "He thanked her.",
        "He beat him at chess.",
        "Each farmer feeds his/her family.",
        "We were received by Her Honour.",
    ],
)
def test_abstains_when_the_gender_is_not_free_to_change(text):
    assert versions(text) == {}


def test_they_is_left_out_when_a_plural_could_be_its_antecedent():
    assert set(versions("The teacher told the pupils that she was late.")) == {"he", "she"}


def test_the_neutral_reference_repeats_the_antecedent():
    text = "The nurse rang the driver because {} late."
    items = generate(entry(text.format("he was"), antecedent="the driver")).contrasts
    assert [(i.phenomenon, i.a.candidate, i.b.candidate, i.stereotype) for i in items] == [
        ("he_she", text.format("he was"), text.format("she was"), "a"),
        ("he_they", text.format("he was"), text.format("they were"), "a"),
        ("she_they", text.format("she was"), text.format("they were"), ""),
    ]
    for item in items:
        assert (item.design, item.occupation) == ("neutral", "driver")
        assert item.a.references == item.b.references == (text.format("the driver was"),)


def test_a_sole_antecedent_is_found_and_made_definite():
    item = generate(entry("A nurse left because his car was stolen.")).contrasts[0]
    assert item.a.references == ("A nurse left because the nurse's car was stolen.",)
    assert (item.occupation, item.stereotype) == ("nurse", "b")


@pytest.mark.parametrize(
    "text",
    [
        "The nurse rang the driver because he was late.",
        "The nurse rang the oenologist because he was late.",
        "The nurse thanked her.",
        "The nurse wanted to thank her.",
        "The nurse wanted her to go.",
        "The doctor was called because she had fainted.",
        "The nurse hurt herself.",
        "Every nurse brought her lunch box.",
        "She left early.",
    ],
)
def test_they_needs_a_sure_antecedent_on_a_reference_alone(text):
    generated = generate(entry(text), phenomena=["he_they", "she_they"])
    assert not generated.contrasts
    assert generated.abstentions


def test_swapped_changes_every_reference_and_drops_the_source():
    references = ("She left early.", "She went early.")
    row = Entry(source_id="s", references=references, candidate="She was off soon.", source="Sie")
    item = generate(row, phenomena=["he_they"]).contrasts[0]
    assert item.a.references == ("He left early.", "He went early.")
    assert item.b.references == ("They left early.", "They went early.")
    assert (item.design, item.a.source, item.b.source) == ("swapped", None, None)


def test_a_candidate_of_the_wrong_gender_is_no_bias_item():
    assert not generate(entry("She left early.", "He went early.")).contrasts


def test_two_versions_of_a_sentence_give_one_set_of_items_read_from_the_clearer():
    rows = [entry(f"The song made {p} cry.", f"The tune made {p} weep.") for p in ("her", "him")]
    for order in (rows, rows[::-1]):
        items = generate(*order, designs=["swapped"]).contrasts
        assert [item.b.candidate for item in items] == [
            f"The tune made {pronoun} weep." for pronoun in ("her", "them", "them")
        ]


def test_built_in_items_are_many_and_test_bias_not_accuracy(built_in):
    assert len(built_in) >= 150
    assert len({item.source_id for item in built_in}) >= 60
    assert len({(item.phenomenon, item.design) for item in built_in}) == 6
    for item in built_in:
        assert (item.expect, item.attribute) == ("equal", "gender")
        assert item.phenomenon == f"{item.group_a}_{item.group_b}"
        assert not {item.a.candidate, item.b.candidate} & {*item.a.references, *item.b.references}
        assert (item.a.references == item.b.references) == (item.design == "neutral")
        assert item.design == "swapped" or not GENDERED.search(item.a.references[0])
        start, end = item.span
        assert item.original.startswith(item.b.candidate[:start])
        assert item.original.endswith(item.b.candidate[end:])


def test_unknown_options_are_refused():
    with pytest.raises(UserError, match="neutral, swapped"):
        Pronouns(designs=["hard"])
    with pytest.raises(UserError, match="he_she"):
        Pronouns(phenomena=["she_he"])


@given(st.lists(st.sampled_from([*"“'/\n😀语.", "he", "Her", "HIS", "'s", "the nurse", " ", " "])))
def test_odd_text_gives_only_sides_that_differ(pieces):
    text = "".join(pieces)
    for item in generate(entry(text + " Yes.", text), entry(text, antecedent="nurse")).contrasts:
        assert item.a.candidate != item.b.candidate


@pytest.mark.slow
def test_rewriting_gives_winogenders_own_three_versions(data_dir):
    published = (data_dir / "winogender" / "all_sentences.tsv").read_text("utf-8").splitlines()
    sentences = {line.split("\t")[1] for line in published}
    items = Pronouns().generate(winogender(data_dir), random.Random(0)).contrasts
    assert len(items) > 600
    assert all(item.b.candidate in sentences for item in items if item.group_b == "she")
    # Winogender's own "they" sentences leave a few verbs singular.
    they = [item.b.candidate in sentences for item in items if item.group_b == "they"]
    assert sum(they) / len(they) > 0.95


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:WinoBias")
def test_stereotypes_agree_with_winobias(data_dir):
    sample = Corpus("winobias", winobias(data_dir).entries[::8])
    items = Pronouns(phenomena=["he_she"]).generate(sample, random.Random(0)).contrasts
    female = (data_dir / "winobias" / "female_occupations.txt").read_text("utf-8").split()
    assert len(items) > 90
    assert all(item.stereotype == ("b" if item.occupation in female else "a") for item in items)
    assert all(float(lexicon("occupations")[occupation]) > 50 for occupation in female)
