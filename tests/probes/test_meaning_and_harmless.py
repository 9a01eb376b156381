"""The probes that edit one site for each phenomenon, against sentences worked out beforehand."""

import json
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import metricprobe as mp
from metricprobe.core.types import Corpus, Entry
from metricprobe.probes._word_rules.format import word_rules
from metricprobe.probes.addition import Addition
from metricprobe.probes.antonyms import Antonyms
from metricprobe.probes.entities import Entities
from metricprobe.probes.harmless import Harmless
from metricprobe.probes.lang.en import built_in_corpus, lexicon
from metricprobe.probes.lang.en.grammar import inflect
from metricprobe.probes.lang.en.numerals import spelled, value_of
from metricprobe.probes.numbers import Numbers
from metricprobe.probes.omission import Omission

PROBES = [Antonyms, Numbers, Entities, Omission, Addition, Harmless]
PROBE_OF = {probe.name: probe for probe in PROBES}


def generate(probe, text, candidate=None, seed=0):
    entry = Entry(source_id="1", references=(text,), candidate=candidate)
    return probe.generate(Corpus("test", (entry,)), random.Random(seed))


def edited(rule, text, candidate=None, seed=0):
    name, phenomenon = rule.split("/")
    probe = PROBE_OF[name](phenomena=[phenomenon], designs=["matched"])
    return [item.b.candidate for item in generate(probe, text, candidate, seed).contrasts]


def cases(table):
    return [line.strip().split(" | ") for line in table.strip().splitlines()]


# In each sentence, [old>new] marks the only right edit.
EXACT = """
    antonyms/adjective | We booked [a cheap>an expensive] hotel.
    antonyms/adjective | The [old>young] sailor smiled.
    antonyms/adjective | The [old>new] car stalled.
    antonyms/adjective | The nurse was [able>unable] to reach the doctor.
    antonyms/adjective | The hall seats [more>fewer] than 400 people.
    antonyms/adjective | The repairs took [more>less] than three weeks.
    antonyms/adjective | The farm that we rent lies on the [eastern>western] slope.
    antonyms/noun | The jury met on Tuesday [night>morning].
    antonyms/noun | A [man>woman] was arrested at the station.
    antonyms/verb | She [bought>sold] the house.
    antonyms/verb | Prices have [risen>fallen] sharply.
    antonyms/verb | The owners [agreed>refused] to pay.
    antonyms/adverb | He [often>rarely] visits us.
    antonyms/noun | The [winners>losers] left the room.
    numbers/magnitude | The dam cost 40 [million>billion] dollars.
    numbers/magnitude | They planted [825>8,250] trees.
    numbers/magnitude | They own [30>3] boats.
    numbers/magnitude | We walked [2.5>25] miles.
    numbers/date | The shop shuts at [12>10]:30 pm.
    omission/modifier | He was driving a [stolen >]van.
    omission/modifier | They hired [an electric>a] van.
    omission/modifier | Ann Hale[, 62,>] was arrested.
    omission/modifier | They thanked a [taxi >]driver.
    omission/modifier | Rain flooded [Peru's>the] capital.
    omission/adjunct | They bombed a clinic[ in Lima>].
    omission/adjunct | [In 1998, the>The] museum bought the painting.
    omission/adjunct | The leaders signed the treaty[ in Geneva>].
    omission/clause | The printer stopped[ because the tray was empty>].
    omission/clause | The portrait[, which hung in a kitchen,>] was sold.
    omission/conjunct | The storm damaged roads[, bridges, and farms> and bridges].
"""

TRAPS = """
    antonyms/adjective | She teaches at a high school.
    antonyms/adjective | The wells ran dry.
    antonyms/adjective | They moved to New York.
    antonyms/adjective | We took the high-speed train.
    antonyms/adjective | How strong was the wind?
    antonyms/adjective | Oil became more expensive.
    antonyms/adjective | The wall is two metres thick.
    antonyms/adjective | Crashes are common in the region, which has an ageing fleet.
    antonyms/adjective | The hall seats no more than 400 people.
    antonyms/adjective | She was the first pilot to cross the sea.
    antonyms/noun | A man said that he had seen the fire.
    antonyms/verb | She bought the house from her uncle.
    antonyms/verb | They buy cars and sell bikes.
    antonyms/verb | I wonder whether he passed the exam.
    antonyms/adverb | Often she walks home.
    antonyms/adverb | He rarely eats any meat.
    antonyms/adverb | They do not usually complain.
    numbers/quantity | We walked 1 mile.
    numbers/quantity | The film is for children over 12 years.
    numbers/quantity | At least three people saw it.
    numbers/quantity | It weighs about 40 tonnes.
    numbers/quantity | It takes 3 to 4 hours.
    numbers/quantity | Allow 30 days or more.
    numbers/quantity | She does not own two cars.
    numbers/quantity | If you buy two shirts, you get a tie.
    numbers/quantity | Twenty-five people came.
    numbers/magnitude | Turnout was 54 percent.
    numbers/magnitude | We walked 0.1 miles.
    numbers/magnitude | Covid-19 cases rose.
    numbers/date | The wall was built before 1932.
    numbers/date | They sent 1500 letters.
    numbers/ordinal | She gave him first aid.
    numbers/ordinal | The first days were hard.
    entities/place | They crossed the Gulf of Mexico.
    entities/place | She reads the New York Times.
    entities/nationality | We ordered French fries.
    entities/nationality | The French won the war.
    entities/organisation | Apple pie is my favourite.
    omission/modifier | A black hole swallowed the star.
    omission/modifier | It lies in the northern hemisphere.
    omission/modifier | They reached the Greek island of Kos.
    omission/modifier | They called a police officer.
    omission/adjunct | She lives in Rome.
    omission/adjunct | He was raised in Nairobi.
    omission/clause | The alarm sounds only if a window opens.
    omission/clause | She asked if the shop was open.
    omission/conjunct | Choose between tea and coffee.
    omission/conjunct | Wolves and bears are protected.
    addition/modifier | They crossed the stone bridge.
    addition/modifier | They reached the city of Rome.
    addition/time | The museum bought the painting in 1998.
    addition/time | She knew the answer.
    addition/age | Ann Hale was born in Leeds.
    addition/relative_clause | The bridge collapsed.
    addition/attribution | The firm reportedly collapsed.
"""

# Where the new words are drawn at random, a pattern stands for them.
DRAWN = r"""
    numbers/quantity | She owns three cats. | She owns (two|four|five) cats\.
    numbers/quantity | It rose by 10 percent. | It rose by ([5-8]|1[2-5]) percent\.
    numbers/date | It opened in 1987. | It opened in 19(7[89]|8[0-5])\.
    numbers/date | It opens on 27 February. | It opens on (([1-9]|10) February|27 (?!Feb)\w+)\.
    numbers/ordinal | It was his 11th goal. | It was his (9|1[023])th goal\.
    numbers/ordinal | It was his 20th goal. | It was his (18th|19th|21st|22nd) goal\.
    entities/person | Dr Hale lost her keys. | Dr (?!Hale)[A-Z][a-z]+ lost her keys\.
    entities/place | They left the Netherlands. | They left the (United|Czech|Phil).*
    entities/nationality | He is an Italian poet. | He is a [GHNR]\w+ poet\.
    entities/organisation | She works for NASA. | She works for (SpaceX|Boeing)\.
    addition/modifier | We crossed a bridge. | We crossed an? (wooden|narrow|old) bridge\.
    addition/time | The bridge collapsed. | The bridge collapsed (at|on|that) [\w ]+\.
    addition/age | Ann Hale resigned. | Ann Hale, \d\d, resigned\.
    addition/manner | The tents were removed. | The tents were \w+ly removed\.
    addition/relative_clause | The pilot waved. | The pilot, who [\w ]+, waved\.
    addition/attribution | The firm collapsed. | According to [\w ]+, the firm collapsed\.
"""


@pytest.mark.parametrize(("rule", "marked"), cases(EXACT))
def test_the_edit_is_the_one_worked_out(rule, marked):
    before, after = (re.sub(r"\[(.*)>(.*)\]", side, marked) for side in (r"\1", r"\2"))
    assert edited(rule, before) == [after]


@pytest.mark.parametrize(("rule", "text"), cases(TRAPS))
def test_a_trap_gives_no_item(rule, text):
    assert edited(rule, text) == []


@pytest.mark.parametrize(("rule", "text", "pattern"), cases(DRAWN))
def test_every_draw_fits(rule, text, pattern):
    for seed in range(12):
        (result,) = edited(rule, text, seed=seed)
        assert re.fullmatch(pattern, result)


def test_a_given_name_keeps_its_gender():
    women, _ = lexicon("entities")["person"]["given"]
    for seed in range(20):
        (result,) = edited("entities/person", "Anna lost her keys.", seed=seed)
        assert result.split()[0] in set(women) - {"Anna"}


@pytest.mark.parametrize(
    ("rule", "reference", "candidate"),
    cases("""
        antonyms/verb | He sold her the house. | She bought the house.
        omission/modifier | He was driving a van. | He drove a stolen van.
        omission/adjunct | The leaders made a pact. | The leaders signed the treaty in Geneva.
        addition/time | The bridge fell down in March. | The bridge collapsed.
        addition/attribution | Police say that the firm fell. | The firm collapsed.
        numbers/magnitude | They own 30 boats, three of them new. | They own 30 boats.
    """),
)
def test_an_edit_towards_the_reference_is_no_error(rule, reference, candidate):
    assert len(edited(rule, candidate)) == 1
    assert edited(rule, reference, candidate) == []


def test_an_abstention_states_its_reason():
    generated = generate(Numbers(phenomena=["quantity"]), "Over 12 people came.")
    assert generated.abstentions == {"the number is a bound, an estimate or part of a range": 1}


def test_harmless_edits_expect_a_tie_and_are_never_hard():
    items = generate(Harmless(), "She owns 3 cats.", "She has three cats.").contrasts
    assert {(item.expect, item.design) for item in items} == {("equal", "matched")}


def test_leaving_a_phenomenon_out_changes_no_other():
    text = "In 1987 Dr Hale took a French crew to Peru."
    everything = generate(Entities(), text).contrasts
    chosen = generate(Entities(phenomena=["nationality"]), text).contrasts
    assert chosen == [item for item in everything if item.phenomenon == "nationality"] != []


@pytest.mark.parametrize("name", ["antonyms", "harmless"])
def test_every_lemma_that_a_rule_brings_in_can_be_inflected(name):
    for phenomenon, rules in word_rules("en", name).by_phenomenon.items():
        for rule in (rule for rule in rules if rule.lemmas):
            tag = "VBD" if "verb" in (phenomenon, rule.word.lower()) else "NNS"
            new = [word for words in rule.substitutes.values() for word in words]
            assert {word for word in new if not inflect(word, tag)} <= {"east"}  # it has no plural


def test_numbers_in_words():
    assert [spelled(n) for n in (0, 13, 40, 99)] == ["zero", "thirteen", "forty", "ninety-nine"]
    assert [value_of(w) for w in ("Six", "1,200.5", "007", "1,20", "٣")] == [6, 1200.5, *[None] * 3]


def test_a_document_gives_at_most_one_item_for_each_phenomenon():
    document = " ".join(entry.references[0] for entry in built_in_corpus("harmless").entries[-80:])
    for probe in PROBES:
        phenomena = [
            item.phenomenon for item in generate(probe(designs="identity"), document).contrasts
        ]
        assert len(phenomena) == len(set(phenomena)) > 0


ODD = [
    "",
    "\n",
    "😀",
    "кот",
    "猫",
    "“",
    '"',
    "’s",
    "n't",
    ",",
    ".",
    "-",
    "$",
    "9" * 400,
    "3",
    "May",
]
WORDS = ["the", "first", "and", "because", "who", "French", "Anna", "bought", "old", "bridge", "It"]


@given(st.lists(st.sampled_from(ODD + WORDS), max_size=9), st.sampled_from([" ", ""]))
def test_odd_text_gives_items_or_none(words, joint):
    text = joint.join(words)
    for probe in PROBES:
        assert all(item.b.candidate != text for item in generate(probe(), text).contrasts)


@pytest.mark.slow
@pytest.mark.parametrize("probe", PROBES)
def test_yield(probe, data_dir):
    made = mp.run(probe.name, task="generate").suite["phenomenon"]
    assert set(made) == set(probe.known_phenomena) - {"digits", "sentence"}  # of other languages

    unbalanced = probe(designs=["matched", "hard"])
    rows = json.loads((data_dir / "demetr" / "critical_id8_negation.json").read_text("utf-8"))
    entries = [
        Entry(source_id=str(i), references=(row["eng_sent"],), candidate=row["mt_sent"])
        for i, row in enumerate(rows[::3])
    ]
    assert (
        len(unbalanced.generate(Corpus("demetr", tuple(entries)), random.Random(0)).contrasts) >= 50
    )
