"""Every word-level rule, on the two sentences that stand beside it."""

import functools
import random
import re

import pytest

from metricprobe.engine.config import build, configure
from metricprobe.probes._base.language import LANGUAGE_FOLDERS, Passage
from metricprobe.probes._word_rules.format import Guards, WordRule, word_rules
from metricprobe.probes._word_rules.grammar import Grammar
from metricprobe.probes._word_rules.reading import ParsedReading, Reading
from metricprobe.probes.editing import apply_edits
from metricprobe.probes.lang.en.substitution import GRAMMAR
from metricprobe.probes.lang.lookup import language_for

FILES = sorted((file.parts[-3], file.stem) for file in LANGUAGE_FOLDERS.glob("*/word_rules/*.yaml"))
OTHER_LANGUAGES = sorted({code for code, _ in FILES} - {"en"})
# The parsers of the other languages are large downloads.
SLOW = pytest.mark.slow
EACH_FILE = [pytest.param(*file, marks=[] if file[0] == "en" else SLOW) for file in FILES]


@functools.cache
def grammar_of(code):
    data = language_for(code).lexicon("grammar")
    return GRAMMAR if code == "en" else Grammar(data["classes"], data["roles"])


@functools.cache
def probe_of(code, name):
    options = {"probe.fluency.max_dose": 1} if name == "fluency" else {}
    return build(configure({"probe": name, **options})["probe"][name]).in_language(code)


def rules_of(code, name):
    sections = word_rules(code, name).by_phenomenon
    return [(phenomenon, rule) for phenomenon, rules in sections.items() for rule in rules]


def passage_of(code, text, seed=0):
    return Passage(text, (), random.Random(seed), language_for(code))


def edits_by(code, name, phenomenon, rule, text, seed=0):
    """The texts that the probe makes with this rule's matches."""
    passage = passage_of(code, text, seed)
    kind = Reading if code == "en" and not rule.reads_words else ParsedReading
    matches = list(rule.matches(kind(passage, grammar_of(code))))
    return {
        apply_edits(text, variant.edits, repair=None).text: variant.edits
        for variant in (probe_of(code, name).distinct_variants(passage) if matches else [])
        if variant.phenomenon == phenomenon and any(is_of(min(variant.edits), m) for m in matches)
    }


def is_of(edit, found):
    """A lemma is inflected, "a/an" is chosen, and a deletion may hand its capital on."""
    new = {text.lower() for text in found.replacements}
    is_adapted = found.rule.lemmas or "a/an" in new or ("" in new and len(edit.text) == 1)
    return edit.start == found.start and (is_adapted or edit.text.lower() in new)


def sides(marked):
    return [re.sub(r"\[(.*?) > (.*?)\]", side, marked) for side in (r"\1", r"\2")]


@pytest.mark.parametrize(("code", "name"), EACH_FILE)
def test_each_rule_edits_one_sentence_and_spares_the_other(code, name):
    rules, faults = rules_of(code, name), []
    language_for(code).parser([t for _, r in rules for t in (sides(r.edits)[0], r.spares)])
    for phenomenon, rule in rules:
        old, new = sides(rule.edits)
        # Where a rule has many replacements, a few are drawn.
        if not any(new in edits_by(code, name, phenomenon, rule, old, seed) for seed in range(20)):
            faults.append(f"not made: {rule.edits}")
        if made := edits_by(code, name, phenomenon, rule, rule.spares):
            faults.append(f"{rule.spares} becomes {', '.join(made)}")
    assert not faults


@pytest.mark.parametrize(("code", "name"), FILES)
def test_each_rule_is_whole_and_its_patterns_and_roles_are_defined(code, name):
    grammar = grammar_of(code)
    for phenomenon, rule in rules_of(code, name):
        assert phenomenon in probe_of(code, name).known_phenomena
        assert rule.spares and len(set(sides(rule.edits))) == 2, rule
        assert bool(rule.substitutes) != bool(rule.find and rule.put), rule
        assert all(old not in new for old, new in rule.substitutes.items()), rule
        for key in Guards.model_fields.keys() - {"word"}:
            assert {*re.findall(r"<(\w+)>", getattr(rule, key))} <= grammar.classes.keys(), rule
        described = " ".join([rule.word, *rule.parts.values()])
        assert {*re.findall(r"<(\w+)>", described)} <= grammar.roles.keys(), rule


@pytest.mark.parametrize("code", OTHER_LANGUAGES)
def test_the_languages_define_the_same_roles_and_sound_classes(code):
    grammar = grammar_of(code)
    assert grammar.roles.keys() >= grammar_of("de").roles.keys() - {"stated"}
    for name in grammar.classes:
        grammar.pattern(f"<{name}>")


def test_each_word_of_a_pair_takes_its_own_ending():
    assert WordRule(pairs="compr = vend", endings="ó/ió").substitutes == {
        "compró": ["vendió"],
        "vendió": ["compró"],
    }
    assert WordRule(pairs="alt > neu", endings="-, e").substitutes == {
        "alt": ["neu"],
        "alte": ["neue"],
    }
