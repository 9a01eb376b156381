"""Each known kind of invalid item, checked over every edit that a probe lists."""

import re

import pytest

from metricprobe.core.types import Entry
from metricprobe.probes.function_words import FunctionWords
from metricprobe.probes.negation import Negation
from metricprobe.probes.reordering import Reordering
from metricprobe.probes.tense import Tense

# kind: the probe, a pattern that only an invalid edit has, and texts that invite one
KINDS = {
    "narrative tense": (Tense, "will", [
        "We reached the cabin at dusk. I lit the stove. Then we ate our soup.",
        "Ana opened the door. She took a seat.",
        "The train arrived. We bought two coffees. It was cold.",
    ]),
    "speech tag in the future": (Tense, "will", [
        '"Mind the step!" Clara shouted.',
        '"Come in!" Tom called.',
        "“Not again!” The captain continued.",
    ]),
    "negated speech tag": (Negation, "not", [
        '"Where is my hat?" Oliver whispered.',
        '"Run!" Mia screamed.',
        "“Who is there?” The guard growled.",
    ]),
    "an event that the text goes on with": (Negation, r"not (be |been )?(take|maul|sign)", [
        "He was taken to hospital where he remains.",
        "A jogger was mauled to death. The dog's owner is on trial.",
        "She signed a lease. It runs for a year.",
    ]),
    "participle for a past": (Tense, "will", [
        "Any opinions expressed herein are solely those of the author.",
    ]),
    "the past says the same": (Tense, "liked|loved|were", [
        "We saw the new play. We all like it.",
        "I love this hotel.",
        "The pizzas are delicious.",
    ]),
    "formula": (Tense, "was", [
        "The meeting is in room four. I'm sorry, room five.",
        "I am afraid so.",
        "I am looking forward to it.",
    ]),
    "rhetorical question": (FunctionWords, "^(Why|When)", [
        "How does that count as a repair?",
        "How can you say that?",
        "How would that help anyone?",
    ]),
    "if for whether": (FunctionWords, "unless", [
        "We need to figure out if the pump still works.",
        "They will soon discover if the plan works.",
        "You should ask the owner of the shop if it is open.",
    ]),
    "inference": (Reordering, "^(She ate|He ran|The road)", [
        "She obviously was hungry, so she ate two dinners.",
        "He clearly was late, so he ran.",
        "It probably rained, so the road is wet.",
    ]),
    "impossible swap": (Reordering, "^(Portugal|Spain|Japan)", [
        "Maria visited Portugal twice.",
        "John loves Spain.",
        "The teacher photographed Japan.",
    ]),
    "stranded pronoun": (Reordering, "^I ", [
        "You called me on Sunday to tell me about the leak.",
        "She asked me to bring my tools.",
        "He thanked me for helping his son.",
    ]),
    "capitals": (Negation, "[a-z]", [
        "THE GATE IS LOCKED!",
        "WE WILL WIN!",
        "I DID NOT ORDER THIS.",
    ]),
    "clitic": (Negation, "not['’]", [
        "I would've taken the train.",
        "She should’ve called.",
        "They must've left.",
    ]),
}  # fmt: skip


@pytest.mark.parametrize(
    ("probe", "invalid", "text"),
    [(probe(), invalid, text) for probe, invalid, texts in KINDS.values() for text in texts],
)
def test_no_listed_edit_is_of_a_known_invalid_kind(probe, invalid, text):
    passage = probe.passage(Entry(source_id="1", references=(text,)), text)
    assert [new.text for _, new in probe.all_edits(passage) if re.search(invalid, new.text)] == []
