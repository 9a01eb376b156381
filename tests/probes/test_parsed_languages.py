# ruff: noqa: E501
"""German, Spanish and Chinese, with their real parsers. The sentences are model-written."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sacrebleu import sentence_chrf

from metricprobe.core.types import Corpus
from metricprobe.io.datasets import ntrex
from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Variant
from metricprobe.probes.editing import apply_edits
from metricprobe.probes.entities import Entities
from metricprobe.probes.function_words import FunctionWords
from metricprobe.probes.lang.lookup import language_for

pytestmark = pytest.mark.slow
CODES = ["de", "es", "zh"]

# The language, the probe, a sentence, and what its words become.
EDITS = """
de|function_words|Das Spiel fiel aus, weil es stark regnete.|weil|obwohl
de|function_words|Nach dem Spiel sprach der Trainer.|Nach dem|Vor dem
de|negation|Die Regierung hat einen Plan.|einen|keinen
de|negation|Der Minister hat den Bericht nicht gelesen.| nicht|
de|negation|Der Minister hat den Bericht gelesen.|gelesen|nicht gelesen
de|antonyms|Sie wohnen in einem großen Haus.|großen|kleinen
de|omission|Der Minister besuchte am Montag eine Schule.| am Montag|
de|harmless|Am Montag besuchte der Minister eine Schule.|Am Montag besuchte der Minister|Der Minister besuchte am Montag
de|harmless|Das Haus wurde im Mai verkauft.|wurde im Mai verkauft|ist im Mai verkauft worden
de|harmless|„Wir bleiben hier“, sagte er.|„Wir bleiben hier“, sagte er.|Er sagte: „Wir bleiben hier.“
es|function_words|Salieron del estadio después del partido.|después|antes
es|negation|El ministro se reunió con los vecinos.|se reunió|no se reunió
es|negation|No tenemos tiempo.|No tenemos|Tenemos
es|antonyms|Los resultados fueron positivos.|positivos|negativos
es|omission|El lunes, el ministro visitó una escuela.|El lunes, el|El
es|harmless|El gobierno publicará el informe.|publicará|va a publicar
zh|function_words|会议结束之后，他回到了办公室。|之后|之前
zh|negation|政府批准了这项计划。|批准了|没有批准
zh|negation|我们支持这项计划。|支持|不支持
zh|antonyms|我们支持这项计划。|支持|反对
zh|omission|周六上午，总统会见了记者。|上午|
zh|harmless|警方已经逮捕了嫌疑人。|已经|已
"""
# The language, the probe, a sentence, and words that must stay.
TRAPS = """
de|numbers|Mehr als 800 Menschen kamen zu dem Fest.|800
de|numbers|Dafür stimmten zwei Drittel der Mitglieder.|zwei
de|negation|Er hat nicht nur gesungen, sondern auch getanzt.|nicht nur gesungen, sondern auch getanzt
de|function_words|Die Kinder haben Angst vor dem Spiel.|vor
de|antonyms|Der zwei Meter große Spieler traf.|große
de|omission|Sie wurde in Berlin geboren.|in Berlin
de|omission|Das Haus kostete drei Mio. Dollar.|drei Mio. Dollar
de|omission|Sie kaufte zwei Dutzend Eier.|zwei Dutzend Eier
de|omission|Sie kaufte ein Dutzend Eier.|ein Dutzend Eier
es|harmless|El fuego destruyó ciento cuatro casas.|ciento cuatro
es|omission|Vendió dos docenas de huevos.|dos docenas
es|numbers|Asistieron más de 800 personas.|800
es|negation|No vino nadie a la fiesta.|No vino nadie
es|negation|No creo que venga mañana.|No creo
es|omission|Ella vive en Madrid.|en Madrid
zh|numbers|超过 800 人参加了会议。|800
zh|negation|他不得不离开。|不得不
zh|entities|约翰·史密斯（John Smith）表示同意。|史密斯
"""


def rows(table):
    return [line.split("|") for line in table.strip().splitlines()]


def versions(code, probe, text, seeds=1, others=()):
    language = language_for(code)
    passages = (Passage(text, others, random.Random(seed), language) for seed in range(seeds))
    rules = language.rules[probe]
    listed = (one for passage in passages for rule in rules for one in rule.variants(passage))
    return {apply_edits(text, v.edits, repair=None).text for v in listed if isinstance(v, Variant)}


@pytest.mark.parametrize(("code", "probe", "text", "old", "new"), rows(EDITS))
def test_an_edit_is_listed(code, probe, text, old, new):
    assert old in text and text.replace(old, new, 1) in versions(code, probe, text)


@pytest.mark.parametrize(("code", "probe", "text", "kept"), rows(TRAPS))
def test_a_trap_is_left_alone(code, probe, text, kept):
    assert all(kept in version for version in versions(code, probe, text, seeds=5))


@pytest.mark.parametrize(
    ("probe", "same", "different"),
    [
        ("omission", "Am Montag war er in einer Schule.", "Er war in einer Schule."),
        (
            "function_words",
            "Er war am Montag in einer Schule.",
            "Sie war am Montag in einer Schule.",
        ),
    ],
)
def test_an_edit_towards_another_correct_wording_is_no_error(probe, same, different):
    text = "Er besuchte am Montag eine Schule."
    assert versions("de", probe, text, others=(same,))
    assert not versions("de", probe, text, others=(different,))


def test_a_new_name_never_needs_another_conjunction():
    found = versions("es", "entities", "Viajó por Francia y Grecia.", seeds=40)
    assert "Viajó por Italia y Grecia." in found and "Viajó por Francia y Italia." not in found


def test_an_amount_keeps_its_notation_and_changes_by_a_fifth():
    text = "Die Stadt kaufte 25\u00a0000 Bücher."
    found = {v.removeprefix("Die Stadt kaufte ") for v in versions("de", "numbers", text, seeds=20)}
    assert len(found) > 4 and {version[2:] for version in found} == {"\u00a0000 Bücher."}
    assert all(abs(int(version[:2]) - 25) >= 5 for version in found)


@pytest.mark.parametrize("code", CODES)
@settings(max_examples=40, deadline=None, derandomize=True)
@given(data=st.data())
def test_any_string_gives_only_edits_that_change_it(code, data):
    words = [word for row in rows(EDITS) if row[0] == code for word in row[2].split()]
    pieces = st.sampled_from([*words, "\n", "\u00a0", "{0}", "İ", "1.000", "„", "٣"]) | st.text(
        max_size=3
    )
    text = " ".join(data.draw(st.lists(pieces, max_size=12)))
    for probe in language_for(code).rules.keys() - {"gaming", "fluency"}:
        assert text not in versions(code, probe, text)


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("probe", [FunctionWords, Entities])
def test_chrf_is_near_chance_on_balanced_pairs_of_news(code, probe):
    corpus = Corpus("news", ntrex(language=code).entries[:350])
    own = probe(designs=("balanced",)).in_language(code)
    pairs = own.generate(corpus, random.Random(0)).contrasts
    scores = [[sentence_chrf(s.candidate, s.references).score for s in (p.a, p.b)] for p in pairs]
    wins = sum((a > b) + (a == b) / 2 for a, b in scores)
    assert len(pairs) >= 40 and 0.38 <= wins / len(pairs) <= 0.62
