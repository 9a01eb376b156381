"""What holds for every generator in conf/probe."""

import dataclasses
import functools
import os
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import metricprobe as mp
from metricprobe.core.frames import suite_frame
from metricprobe.core.types import Corpus, Entry
from metricprobe.engine.config import build, choices, configure
from metricprobe.engine.language import check_corpus
from metricprobe.io.suites import read_suite
from metricprobe.probes.editing import Edit, apply_edits
from metricprobe.probes.lang.en import built_in_corpus
from metricprobe.probes.lang.en.repair import indefinite_article
from metricprobe.probes.lang.en.rules import ENGLISH
from metricprobe.runs.manifest import suite_hash

PROBES = {name: build(node) for name, node in configure({"probe": "all"})["probe"].items()}


@functools.cache
def built_in_items(name):
    return read_suite(mp.run(name, task="generate").suite)


def test_all_is_every_generator():
    assert set(PROBES) == set(choices("probe")) - {
        "all",
        "annotated",
        "citations",
        "file",
        "persuasion",
    }


@pytest.mark.parametrize("name", PROBES)
def test_the_built_in_suite_is_large_and_each_edit_stays_in_its_span(name):
    items = built_in_items(name)
    assert len(items) >= 150 and len({item.source_id for item in items}) >= 60
    for item in items:
        text, (start, end) = item.b.candidate, item.span
        original = item.original or item.a.candidate
        assert item.probe == name
        assert item.a.candidate != text and text not in item.b.references
        assert original.startswith(text[:start]) and original.endswith(text[end:]), item
        assert (item.design == "hard") <= (original == item.a.references[0])
        assert (item.design == "matched") <= (original == item.a.candidate)


def test_the_headline_suite():
    items = built_in_items("function_words")
    assert len(items) >= 600 and len({item.source_id for item in items}) >= 200
    assert sum(item.phenomenon.startswith("tag_") for item in items) >= 100
    assert "You're crazy, are not you?" in {item.b.candidate for item in items}


WORDS = "she he her his the a an 3 not n't 's and from to is was will because nurse , . ? ( 😀 é"


@settings(max_examples=15)
@given(
    st.lists(
        st.lists(st.sampled_from(WORDS.split()), min_size=1).map(" ".join), min_size=2, max_size=2
    )
)
def test_odd_text_gives_only_sound_items(texts):
    corpus = Corpus("odd", (Entry(source_id="1", references=(texts[0],), candidate=texts[1]),))
    for probe in PROBES.values():
        for item in probe.generate(corpus, random.Random(0)).contrasts:
            text, (start, end) = item.b.candidate, item.span
            assert item.phenomenon in probe.known_phenomena
            assert text != item.a.candidate and text not in item.b.references
            assert item.original.startswith(text[:start]) and item.original.endswith(text[end:])


@pytest.mark.filterwarnings("ignore::metricprobe.Notice")
def test_a_seed_gives_the_same_suite_in_another_process(tmp_path):
    entries = [entry for entry in built_in_corpus().entries if entry.candidate][::25]
    corpus = tmp_path / "pairs.tsv"
    rows = [f"{entry.references[0]}\t{entry.candidate}\n" for entry in entries]
    corpus.write_text("reference\tcandidate\n" + "".join(rows), "utf-8")
    settings = {
        "probe": "all",
        "task": "generate",
        "corpus": str(corpus),
        "cache": False,
        "seed": 3,
    }
    code = f"import metricprobe as mp; print(mp.run(**{settings}).manifest['suite_hash'])"
    environment = os.environ | {"PYTHONHASHSEED": "77"}
    theirs = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    ours = mp.run(**settings).suite
    assert theirs.strip() == suite_hash(ours) != suite_hash(mp.run(**settings | {"seed": 4}).suite)
    assert set(ours["probe"]) == set(PROBES)


def test_items_have_distinct_ids_even_when_they_repeat():
    item = built_in_items("function_words")[0]
    assert suite_frame([item, item])["item_id"].is_unique


@pytest.mark.parametrize(
    "text",
    [
        "Der Zug ist nicht mit dem Bus zu vergleichen, und das ist auch gut.",
        "Кошка спит на диване.",
        "Kissa nukkuu sohvalla koko pitkän päivän kunnes lapset tulevat koulusta kotiin. " * 3,
    ],
)
def test_another_language_is_refused(tmp_path, text):
    (tmp_path / "c.txt").write_text(text, "utf-8")
    with pytest.raises(mp.UserError, match=r"not English.*language="):
        mp.run(task="generate", corpus=tmp_path / "c.txt")


def test_no_english_sentence_is_refused_on_its_own():
    for entry in built_in_corpus().entries:
        check_corpus(Corpus("one", (entry,)), "en")


@pytest.mark.parametrize("name", PROBES)
def test_an_option_of_the_wrong_type_is_refused_in_one_line(name):
    for field in dataclasses.fields(PROBES[name]):
        for wrong in ({"a": 1}, True, 1.5):
            with pytest.raises(mp.UserError, match=name) as refusal:
                dataclasses.replace(PROBES[name], **{field.name: wrong})
            assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    "phrase",
    [
        "an hour",
        "a unit",
        "an uncle",
        "a euro",
        "an FBI agent",
        "a UN vote",
        "an 18th",
        "a 180-page",
        "an 11,000",
        "a one-off",
        "a Ugandan",
    ],
)
def test_the_article_follows_the_sound(phrase):
    article, following = phrase.split(" ", 1)
    assert indefinite_article(following) == article


@pytest.mark.parametrize(
    ("text", "edit", "expected"),
    [
        ("It was a  new idea", Edit(10, 13, "old"), "It was an  old idea"),
        ("An old dog barked.", Edit(3, 7, ""), "A dog barked."),
        ("Only dogs bark.", Edit(0, 5, ""), "Dogs bark."),
        ("Vitamin A helps.", Edit(10, 15, "irritates"), "Vitamin A irritates."),
    ],
)
def test_edits_mend_articles_and_capitals(text, edit, expected):
    assert apply_edits(text, [edit], repair=ENGLISH.repair).text == expected


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::metricprobe.Notice")
def test_every_probe_yields_items_on_real_text():
    """Balancing takes most of the time, and has tests of its own."""
    designs = {
        f"probe.{n}.designs": ["matched"] for n, p in PROBES.items() if isinstance(p, mp.RuleProbe)
    }
    settings = {"corpus": "demetr", "correct_candidates": True, **designs}
    suite = mp.run(probe="all", task="generate", **settings).suite
    for name in PROBES:
        least = {"pronouns": 20, "demographics": 20, "function_words": 200}.get(name, 25)
        assert (suite["probe"] == name).sum() >= least, name
    assert suite.loc[suite["probe"] == "function_words", "phenomenon"].nunique() >= 5


def test_a_foreign_row_of_an_english_corpus_gives_no_item(tmp_path):
    english = [f"The council will close bridge {n} before the festival begins." for n in range(4)]
    german = "Der Gemeinderat will die Brücke schließen, bevor das große Fest in der Stadt beginnt."
    (tmp_path / "refs.txt").write_text("\n".join([*english, german]), "utf-8")
    with pytest.warns(mp.Notice):
        run = mp.run("gaming", task="generate", corpus=tmp_path / "refs.txt")
    assert set(run.suite["a"]) == set(english)
    assert run.manifest["abstentions"]["gaming"]["the reference is not in English"] == 1
