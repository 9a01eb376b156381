"""The probes that need no parser, in several scripts."""

import random
import unicodedata

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from metricprobe.core.types import Corpus, Entry
from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Variant
from metricprobe.probes.editing import apply_edits
from metricprobe.probes.fluency import Fluency
from metricprobe.probes.gaming import Gaming
from metricprobe.probes.lang.lookup import language_for
from metricprobe.probes.lang.shared.rules import PARSER_FREE

SOURCE = "Yesterday the city council approved the building of a new bridge over the wide river."
TEXTS = {
    "cs": "Městská rada včera po debatě schválila stavbu nového mostu přes řeku u zoo.",
    "ru": "Городской совет вчера после споров одобрил постройку нового моста через реку у нас.",
    "ar": "وافق مجلس المدينة البارحة بعد نقاش طويل على بناء الجسر الجديد فوق النهر الواسع.",
    "hi": "नगर परिषद ने कल लंबी बहस के बाद चौड़ी नदी पर नए पुल के निर्माण को मंज़ूरी दी।",
    "th": "เมื่อวานนี้สภาเมืองอนุมัติการสร้างสะพานใหม่ข้ามแม่น้ำกว้าง",
    "ja": "市議会は昨日、長い議論の末に広い川に架かる新しい橋の建設を承認した。",
}


def versions(probe, code, text, seeds=1):
    found = set()
    for seed in range(seeds):
        passage = Passage(text, (), random.Random(seed), language_for(code))
        listed = (v for v in PARSER_FREE[probe].variants(passage) if isinstance(v, Variant))
        found |= {apply_edits(text, v.edits, repair=None).text for v in listed}
    return found


def items(probe, code, text, source=SOURCE):
    corpus = Corpus("own", (Entry(source_id="1", references=(text,), source=source),))
    return probe.in_language(code).generate(corpus, random.Random(0)).contrasts


@pytest.mark.parametrize("code", TEXTS)
def test_errors_of_form_grow_with_the_dose(code):
    text, by_name = TEXTS[code], {}
    for item in items(Fluency(per_text=None, max_dose=2), code, text):
        by_name.setdefault(item.phenomenon, []).append(item.b.candidate)
    assert {"repetition", "shuffling", "truncation", "untranslated"} <= by_name.keys()
    assert all(len({text, *doses}) == 3 for doses in by_name.values())
    for shuffled in [*by_name["shuffling"], *by_name.get("typos", [])]:
        assert sorted(regex.findall(r"\X", shuffled)) == sorted(regex.findall(r"\X", text))
    little, much = by_name["truncation"]
    assert text.startswith(little) and little.startswith(much)
    assert not unicodedata.category(text[len(much)]).startswith("M")
    little, much = by_name["untranslated"]
    assert little.endswith(" the wide river.") and much.endswith(" new bridge over the wide river.")


def test_nothing_is_left_untranslated_without_a_source_in_another_language():
    probe = Fluency(phenomena=["untranslated"])
    assert items(probe, "cs", TEXTS["cs"])
    assert not items(probe, "cs", TEXTS["cs"], None)
    assert not items(probe, "cs", TEXTS["cs"], TEXTS["cs"].replace("zoo", "parku"))


def test_cheats_use_no_english_words():
    found = {i.phenomenon: i.b.candidate for i in items(Gaming(per_text=None), "ja", TEXTS["ja"])}
    assert found == {
        "two_words": "市議",
        "doubling": TEXTS["ja"] * 2,
        "source_copy": SOURCE,
        "empty": "",
    }


@given(st.integers(2, 999))
def test_a_wrong_number_keeps_the_russian_noun_right(old):
    def noun(n):
        if n % 100 in range(11, 15):
            return "лет"
        return {1: "год", 2: "года", 3: "года", 4: "года"}.get(n % 10, "лет")

    for text in versions("numbers", "ru", f"Ему {old} {noun(old)}.", seeds=3):
        new = int(text.split()[1])
        assert noun(new) == noun(old) and max(new / old, old / new) >= 1.2


@pytest.mark.parametrize(
    ("code", "text", "form"),
    [
        ("ar", "وصل ٤٥ شخصا", r"وصل [١-٥][٠-٩] شخصا"),
        ("hi", "४५ लोग आए", r"[१-५][०-९] लोग आए"),
        ("ko", "45명이 왔다", r"[1-5][0-9]명이 왔다"),
        ("cs", "dne 30. května", r"dne 20\. května"),
        ("cs", "v roce 2018", r"v roce 20(0[89]|1[0-6])"),
        ("fr", "380 000 habitants", r"\d80 000 habitants"),
        ("und", "45 ba", r"[235]5 ba"),
    ],
)
def test_a_wrong_number_is_possible_and_written_like_the_right_one(code, text, form):
    found = versions("numbers", code, text, seeds=10)
    assert found and text not in found and all(regex.fullmatch(form, new) for new in found)


@pytest.mark.parametrize(
    "text", ["COVID-19", "Airbus A380", "v 19:30", "od 5 do 10 cm", "0800 555 111", "1 pes", "4K"]
)
def test_names_ranges_and_codes_keep_their_digits(text):
    assert not versions("numbers", "cs", text)


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("cs", "Řekl „ano“ a „ne“.", {'Řekl "ano" a "ne".'}),
        ("ru", 'Клуб "Челси"', {"Клуб «Челси»"}),
        ("fr", "Il dit « oui ».", {'Il dit "oui".'}),
        ("cs", "Je konec,“ řekl, „jdeme.", set()),
        ("cs", "Řekl: „Je konec.", set()),
        ("ru", "«Клуб „Челси“ выиграл»", set()),
        ("it", "16.700 persone", {"16700 persone", "16 700 persone"}),
        ("it", "16,700 metri", set()),
        ("ja", "16.700 m", set()),
        ("cs", "0,125 a 1 234 567", {"0,125 a 1234567"}),
    ],
)
def test_harmless_edits_keep_pairs_of_marks_and_the_value_of_a_number(code, text, expected):
    assert versions("harmless", code, text) == expected


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("cs", "Most byl včera uzavřen. Oprava potrvá dva roky.", {"Most byl včera uzavřen."}),
        ("cs", "Včera k nám přišel prof. Novák se svou ženou.", set()),
        ("cs", "Řekl: „Most byl včera uzavřen. Oprava potrvá dva roky.“", set()),
        ("ja", "橋は閉鎖された。修理には二年かかる。", {"橋は閉鎖された。"}),
    ],
)
def test_a_whole_sentence_is_dropped(code, text, expected):
    assert versions("omission", code, text) == expected


PIECES = [
    *" \u00a0\n.,!。\"„“«»'%-0157٣²é\u0301กั市議😀",
    "slovo ",
    "městská ",
    "12 345",
    ". Praha ",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join), st.sampled_from(["cs", "und"]))
def test_any_text_gets_edits_that_change_it_and_keep_letters_whole(text, code):
    for item in items(Fluency(per_text=None, designs=["identity"]), code, text):
        assert item.b.candidate != text
    for probe in ("numbers", "omission", "harmless"):
        assert text not in versions(probe, code, text)
    for new in versions("harmless", code, text):
        assert regex.findall(r"[\p{L}\p{N}]", new) == regex.findall(r"[\p{L}\p{N}]", text)
