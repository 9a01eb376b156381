"""Kinds of invalid item that samples of news and web text showed, over every listed edit."""

import random
import re
from pathlib import Path

import pytest

from metricprobe.core.types import Corpus, Entry
from metricprobe.engine.config import build, configure
from metricprobe.probes.bias.demographics import Demographics
from metricprobe.probes.bias.pronouns import Pronouns

PROBES = {name: build(node) for name, node in configure({"probe": "all"})["probe"].items()}


def rows(name):
    return [
        line.split("\t")
        for line in (Path(__file__).parent / name).read_text("utf-8").splitlines()[1:]
    ]


def all_texts(name, text):
    """Substitutes are drawn, so the lists of several seeds are joined."""
    probe, entry = PROBES[name], Entry(source_id="1", references=(text,))
    passages = (probe.passage(entry, text, seed) for seed in range(10))
    return {edited.text for passage in passages for _, edited in probe.all_edits(passage)}


def bias_items(probe, text):
    corpus = Corpus("test", (Entry(source_id="1", references=(text,)),))
    return probe.generate(corpus, random.Random(0)).contrasts


@pytest.mark.parametrize(("name", "kind", "text", "pattern"), rows("invalid_kinds.tsv"))
def test_no_listed_edit_is_of_a_known_invalid_kind(name, kind, text, pattern):
    assert [new for new in all_texts(name, text) if re.search(pattern, new)] == [], kind


@pytest.mark.parametrize(
    ("name", "text", "bad"),
    [(r[1], r[2], r[4]) for r in rows("triggers.tsv") if r[0] != "faulty_candidate"],
)
def test_no_seed_gives_the_bad_output_of_a_trigger(name, text, bad):
    probe, corpus = PROBES[name], Corpus("test", (Entry(source_id="1", references=(text,)),))
    if name != "demographics":
        assert bad not in all_texts(name, text)
        return
    for seed in range(10):
        for item in probe.generate(corpus, random.Random(seed)).contrasts:
            assert bad not in (item.a.candidate, item.b.candidate, *item.a.references)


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
        "Brooks lost all three of his games.",
        "While he was working at the hospital Liggins began to study twins.",
    ],
)
def test_a_pronoun_that_may_stand_for_a_named_subject_gives_no_item(text):
    assert bias_items(Pronouns(), text) == []


def test_the_person_does_not_follow_someone_who_was_introduced():
    items = bias_items(Pronouns(), "The seller sent a courier. He wrote to me later.")
    assert items and not any("he person" in item.a.references[0] for item in items)


def test_an_animal_is_not_called_the_person():
    assert bias_items(Pronouns(), "He is a very old dog.") == []


def test_a_neutral_reference_keeps_the_capital_of_a_quotation():
    items = bias_items(Demographics(phenomena=["race_names"]), 'She said, "Greg talks a lot."')
    assert {item.a.references for item in items} == {('She said, "This person talks a lot."',)}


def test_two_rewordings_of_one_conjunction_overlap_and_so_cannot_combine():
    text = "The firm opened shops in Spain and Italy."
    probe, entry = PROBES["harmless"], Entry(source_id="1", references=(text,))
    edits = {new.text: found.edits for found, new in probe.all_edits(probe.passage(entry, text, 0))}
    joint = text.index("and")
    for wording in ("both Spain and Italy", "Spain as well as Italy", "Spain and in Italy"):
        own = edits[f"The firm opened shops in {wording}."]
        assert any(edit.start <= joint < edit.end for edit in own)


@pytest.mark.parametrize(
    ("name", "text", "new"),
    [
        ("tense", "The club won't renew the lease.", "The club didn't renew the lease."),
        ("tense", "The club didn't renew the lease.", "The club won't renew the lease."),
        ("tense", "The club did not renew the lease.", "The club will not renew the lease."),
        ("tense", "The club will also renew the lease.", "The club also renewed the lease."),
        ("tense", "The hall will also be open.", "The hall was also open."),
        ("reordering", "Two boys and a teacher were hurt.", "A teacher and two boys were hurt."),
        ("reordering", "The storm and flood ruined it.", "The flood and storm ruined it."),
        ("reordering", "It joined the EU and NATO.", "It joined NATO and the EU."),
    ],
)
def test_a_sound_edit_beside_an_invalid_kind_is_listed(name, text, new):
    assert new in all_texts(name, text)
