import dataclasses
import json
import random
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metricprobe.core.types import Corpus, Entry
from metricprobe.probes.lang.en import built_in_corpus
from metricprobe.probes.negation import Negation
from metricprobe.probes.reordering import Reordering
from metricprobe.probes.tense import Tense

PROBES = [Reordering(), Negation(), Tense()]
PROBE_OF = {phenomenon: probe for probe in PROBES for phenomenon in probe.known_phenomena}

# phenomenon | text | what it becomes
EXAMPLES = """
subject_object | He saw that I trust them. | He saw that they trust me.
subject_object | She thanked me. | I thanked her.
subject_object | The tenants are suing the landlord. | The landlord is suing the tenants.
subject_object | Peter helps the children. | The children help Peter.
source_goal | The ship sailed from Lisbon to Boston. | The ship sailed from Boston to Lisbon.
comparative | The trains are slower than the bus. | The bus is slower than the trains.
cause_effect | The baby cried because the dog barked. | The dog barked because the baby cried.
cause_effect | The explosion caused a fire. | A fire caused the explosion.
modifiers | A green van hit a red boat. | A red van hit a green boat.
entities | Kenya exports tea to Pakistan. | Pakistan exports tea to Kenya.
numbers | He scored 19 goals in 32 matches. | He scored 32 goals in 19 matches.
dates | She won in 1923 and lost in 1961. | She won in 1961 and lost in 1923.
subject_object | The foxes chase the hen. | The hen chases the foxes.
subject_object | An owl watched a mouse. | A mouse watched an owl.
speaker | The coach said that the referee lied. | The referee said that the coach lied.
moved_time | The ship sank on Friday, police said. | The ship sank, police said on Friday.
speaker | "We've sold the farm," Maria said. | "Maria has sold the farm," we said.
speaker | Trump argued that Democrats are wrong. | Democrats argued that Trump is wrong.
participants | The nurse waved when the doctors arrived. | The doctors waved when the nurse arrived.
subject_object | Arsenal beat Liverpool on Saturday. | Liverpool beat Arsenal on Saturday.
entities | President Lee met senator Novak. | President Novak met senator Lee.
modifiers | A young doctor examined the nurse. | A doctor examined the young nurse.
numbers | The house cost $300 and the car cost $90. | The house cost $90 and the car cost $300.
moved_number | Six guards stopped tourists. | Guards stopped six tourists.
moved_negation | Ana has left and Tom has not paid. | Ana has not left and Tom has paid.
event_order | The shop closed before the bus arrived. | The bus arrived before the shop closed.
conjunct_control | We ended a cruel and costly war. | We ended a costly and cruel war.
removed_not | She didn't see any birds. | She saw some birds.
negative_prefix | The road was unsafe. | The road was safe.
added_not | The gate IS locked! | The gate IS NOT locked!
conjunct_control | Teachers and parents welcomed it. | Parents and teachers welcomed it.
symmetric_control | In 1998, Anna married David. | In 1998, David married Anna.
added_not | She can swim. | She cannot swim.
added_not | The ship has left the harbour. | The ship has not left the harbour.
added_do_not | She has a car. | She does not have a car.
added_do_not | He said that the ship sank. | He said that the ship did not sink.
removed_not | The council won’t repair it. | The council will repair it.
removed_not | We didn't buy a table. | We bought a table.
removed_not | I cannot read it. | I can read it.
negative_word | Nobody answered the door. | Somebody answered the door.
negative_word | The letter never arrived. | The letter arrived.
past_to_future | The roads were closed. | The roads will be closed.
perfect_to_future | We've painted the kitchen. | We will paint the kitchen.
future_to_past | I'll feed the cats. | I fed the cats.
future_to_past | The roads will be closed. | The roads were closed.
present_to_past | The children are waiting. | The children were waiting.
present_to_future | The museum is open. | The museum will be open.
present_to_future | The new hall is large. | The new hall will be large.
past_to_present | She was the mayor. | She is the mayor.
past_to_future | The firm also signed a lease. | The firm will also sign a lease.
past_to_future | It is old, but Ann sold it. | It is old, but Ann will sell it.
added_not | They thanked Ann, who is a nurse. | They thanked Ann, who is not a nurse.
added_not | The hall is also open. | The hall is not open.
added_not | If the door is open, wait outside. | If the door is not open, wait outside.
added_do_not | Press the red button. | Do not press the red button.
added_do_not | She opened a shop and hired staff. | She opened a shop and did not hire staff.
removed_not | Do not press the red button. | Press the red button.
negative_word | The council has a plan. | The council has no plan.
negative_word | The bus is always late. | The bus is never late.
negative_word | The money arrived at the bank. | The money never arrived at the bank.
negative_prefix | The road was safe. | The road was unsafe.
past_to_future | The firm signed the lease last week. | The firm will sign the lease next week.
past_to_future | "It is time," the mayor said. | "It is time," the mayor will say.
perfect_to_future | The firm has been hiring cooks. | The firm will be hiring cooks.
present_to_past | The council wants a vote. | The council wanted a vote.
present_to_past | We’re building a new map. | We were building a new map.
given_names | Peter Novak thanked David Berg. | David Novak thanked Peter Berg.
subject_object | A flood followed the storm. | The storm followed a flood.
"""
# phenomenon | a text that it must leave alone
TRAPS = """
subject_object | The doctor met the nurse.
added_not | The company got inspired by bees.
present_to_past | Many formats are equal to or closely approximate this ratio.
subject_object | The doctor married the nurse.
subject_object | The boy resembles the girl.
subject_object | The doctor helped the nurse herself.
entities | Anna married David.
dates | It opened in 1923 and closed in 1961.
modifiers | An old sailor bought a red boat.
entities | Spain and Italy signed the treaty.
entities | The border between Spain and France is closed.
entities | Russia said that Moscow would respond.
entities | The plane turned back to Afghanistan and landed in Kandahar.
source_goal | Prices range from 5 to 10 euros.
source_goal | They went from door to door.
source_goal | The limit rose from 1 to 5 miles.
numbers | She walked 1 mile in 20 minutes.
numbers | The room measures 3 metres by 4 metres.
dates | We are open on Monday and Friday.
modifiers | The old house is a big building.
comparative | Prices are higher than last year.
conjunct_control | Spain and Italy won gold and silver respectively.
conjunct_control | Old men and women waited.
conjunct_control | She flew to Trinidad and Tobago.
symmetric_control | The doctor met the nurse to thank her.
added_not | She has almost finished.
added_not | She may leave.
added_not | Some guests have left.
added_not | She has never left.
added_not | Has she left?
added_do_not | Nobody left.
removed_not | She hasn't left yet.
removed_not | I don't think that she has ever left.
removed_not | I can't help laughing.
negative_word | Nobody ever called.
past_to_future | She left two days ago.
past_to_future | She left in 1990.
past_to_future | She left because it rained.
past_to_future | Most frogs lay their eggs in shallow water.
perfect_to_future | She has lived here since May.
future_to_past | She will leave soon.
present_to_past | The bridge is made of stone.
present_to_future | A whale is a mammal.
present_to_future | Owls live in trees.
present_to_future | The museum is open on Friday.
past_to_present | The museum was closed.
past_to_future | I did not know what I was missing.
future_to_past | The match will be postponed.
added_do_not | She learned that the ship was late.
added_do_not | I have a daughter and she helps me.
added_not | There are different kinds of moss.
negative_word | He sent a beautiful card to his aunt.
negative_prefix | The cause remains unclear.
past_to_future | The pilot said that the engine failed.
present_to_future | The table contains the totals.
present_to_future | The soup is superb.
past_to_present | The team was able to finish.
moved_time | Police said on Friday the ship sank near the port.
nouns | Workers elect the boards that pay employees.
participants | I recommend the shop to anyone who asks for a florist.
cause_effect | The delays are largely because the road is shut.
"""


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


def items(probe, reference, candidate=None):
    entry = Entry(source_id="1", references=(reference,), candidate=candidate)
    probe = dataclasses.replace(probe, designs=["matched", "hard"])
    return probe.generate(Corpus("test", (entry,)), random.Random(0)).contrasts


def changed(phenomenon, text):
    found = items(PROBE_OF[phenomenon], text)
    return [item.b.candidate for item in found if item.phenomenon == phenomenon]


@pytest.mark.parametrize(("phenomenon", "text", "expected"), rows(EXAMPLES))
def test_examples(phenomenon, text, expected):
    assert changed(phenomenon, text) == [expected]


@pytest.mark.parametrize(("phenomenon", "text"), rows(TRAPS))
def test_traps(phenomenon, text):
    assert changed(phenomenon, text) == []


def test_a_negation_is_also_listed_contracted():
    text = "The ship will sail."
    passage = Negation().passage(Entry(source_id="1", references=(text,)), text)
    listed = {new.text for _, new in Negation().all_edits(passage)}
    assert listed == {"The ship will not sail.", "The ship won't sail."}


def test_a_swap_that_keeps_the_meaning_is_expected_to_tie():
    (item,) = items(Reordering(), "In 1998, Anna married David.")
    assert item.expect == "equal"


def test_a_tense_that_another_wording_has_is_no_error():
    assert items(Tense(), "The hostel is open.", "The hostel is not shut.")
    found = items(Tense(), "The hostel is open.", "The hostel was open.")
    assert "present_to_past" not in {item.phenomenon for item in found}


WORDS = ["He", "the", "dog", "not", "n't", "will", "has", "because", "than", "from", "to", "and"]
ODD = ["Spain", "3", "2019", "never", "so", ",", ".", "“", "’s", "\n", "🙂", "猫", "", "helped"]


@given(st.lists(st.sampled_from(WORDS + ODD), max_size=9).map(" ".join))
def test_odd_text_gives_real_edits_or_none(text):
    for probe in PROBES:
        assert all(item.b.candidate != text for item in items(probe, text))


@pytest.mark.slow
@pytest.mark.parametrize("probe", PROBES, ids=lambda probe: probe.name)
def test_yield_on_the_built_in_corpus(probe):
    found = probe.generate(built_in_corpus(probe.name), random.Random(0)).contrasts
    assert len(found) >= 150
    assert len({item.source_id for item in found}) >= 60
    assert {item.phenomenon for item in found} >= set(probe.known_phenomena)


def bag(text):
    """The words, less those that a repair may change and a final -s."""
    repaired = "a an i me he him she her we us they them am is are was were has have do does"
    text = re.sub("n['’]t\\b", " not", text.lower())  # a moved negation takes its form along
    words = re.findall(r"\w+", re.sub("['’](ve|re|m)\\b", "", text))
    return Counter(re.sub("e?s?$", "", word) for word in words if word not in repaired.split())


@pytest.mark.slow
def test_yield_and_bag_of_words_on_real_text(data_dir):
    pairs = json.loads((data_dir / "demetr" / "base_id33_empty.json").read_text("utf-8"))
    entries = (
        Entry(source_id=str(n), references=(pair["eng_sent"],), candidate=pair["mt_sent"])
        for n, pair in enumerate(pairs)
    )
    corpus = Corpus("demetr", tuple(entries))
    unbalanced = (dataclasses.replace(probe, designs=["matched", "hard"]) for probe in PROBES)
    found = {probe.name: probe.generate(corpus, random.Random(0)).contrasts for probe in unbalanced}
    assert min(map(len, found.values())) >= 50
    for item in found["reordering"]:
        assert bag(item.b.candidate) == bag(item.original)
