"""The data of every language that is covered in depth, checked without its parser."""

import re
from pathlib import Path

import pytest

from metricprobe import probes
from metricprobe.probes import _universal
from metricprobe.probes._universal.listed import Group, Place, lexicon_of
from metricprobe.probes.antonyms import Antonyms
from metricprobe.probes.entities import Entities
from metricprobe.probes.fluency import Fluency
from metricprobe.probes.function_words import FunctionWords
from metricprobe.probes.harmless import Harmless
from metricprobe.probes.negation import Negation
from metricprobe.probes.numbers import Numbers
from metricprobe.probes.omission import Omission

FOLDERS = sorted(folder.name for folder in (Path(probes.__file__).parent / "data").iterdir())
CODES = [code for code in FOLDERS if _universal.language_of(code)]
PROBES = [Antonyms, Entities, Fluency, FunctionWords, Harmless, Negation, Numbers, Omission]
PATTERNS = Place.model_fields.keys() - {"word"}


def names_in(*texts):
    return {name for text in texts for name in re.findall(r"<(\w+)>", text)}


def test_only_a_folder_that_names_a_parser_is_a_language():
    assert {"de", "es", "zh"} <= set(CODES)
    assert _universal.language_of("en") is _universal.language_of("cs") is None


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("probe", PROBES)
def test_a_lexicon_has_known_phenomena_sound_patterns_and_defined_roles(code, probe):
    language = _universal.language_of(code)
    if probe.name not in language.rules:
        assert probe.in_language(probe(), language) is None
        return
    grammar, lexicon = language.rules[probe.name].grammar, lexicon_of(language, probe.name)
    assert lexicon.groups.keys() <= set(probe.known_phenomena)
    groups = [group for own in lexicon.groups.values() for group in own]
    for place in [lexicon.everywhere, *groups]:
        for key in PATTERNS:
            grammar.pattern(getattr(place, key))
        assert names_in(place.word) <= grammar.roles.keys()
    for group in groups:
        assert bool(group.substitutes) != bool(group.find and group.put)
        assert all(old not in new for old, new in group.substitutes.items())
        assert names_in(*group.parts.values()) <= grammar.roles.keys()
        for template in group.put:
            template.format(*range(grammar.pattern(group.find).groups + 1))


@pytest.mark.parametrize("code", CODES)
def test_a_grammar_has_all_that_the_shared_rules_read(code):
    folder = Path(_universal.__file__).parent
    files = [folder / f"{name}.py" for name in ("reading", "numbers", "omission", "moves")]
    grammar = _universal.language_of(code).rules["harmless"].grammar
    read = names_in(*(file.read_text("utf-8") for file in files))
    assert len(read) > 30 and read <= {*grammar.classes, *grammar.roles}
    for name in grammar.classes:
        grammar.pattern(f"<{name}>")


def test_each_word_of_a_pair_takes_its_own_ending():
    assert Group(pairs="compr = vend", endings="ó/ió").substitutes == {
        "compró": ["vendió"],
        "vendió": ["compró"],
    }
    assert Group(pairs="alt > neu", endings="-, e").substitutes == {
        "alt": ["neu"],
        "alte": ["neue"],
    }
