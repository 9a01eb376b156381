import json

import pytest
import sacrebleu

import metricprobe as mp
from metricprobe.core.errors import UserError
from metricprobe.io.corpus import read_corpus
from metricprobe.io.suites import read_suite

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.core.errors.Notice")

TEXT = "The cat sat on the mat."


@pytest.mark.parametrize(
    "absent", ["NO TRANSLATION AVAILABLE", "[No translation supplied]", "<MISSING>", "N/A"]
)
def test_a_placeholder_is_no_reference_in_any_reader(write, absent):
    escaped = absent.replace("<", "&lt;")
    xml = f'<dataset><doc id="d"><ref><seg id="1">{TEXT}</seg><seg id="2">{escaped}</seg></ref>'
    mqm = f"ref\t1\t{TEXT}\tNo-error\nref\t2\t{absent}\tNo-error\nx\t1\ta\tMinor\nx\t2\tb\tMinor\n"
    for spec in [
        write("set.xml", f"{xml}</doc></dataset>"),
        write("mqm.tsv", f"system\tseg_id\ttarget\tseverity\n{mqm}"),
        write("refs.txt", f"{TEXT}\n{absent}\n"),
        {"reference": write("refs.txt", f"{TEXT}\n{absent}\n")},
        [{"reference": TEXT, "reference_2": absent}],
    ]:
        assert read_corpus(spec).references == [(TEXT,)]
    (item,) = read_suite([{"ref": text, "good": "a", "bad": "b"} for text in (TEXT, absent)])
    assert item.a.references == (TEXT,)
    scores = mp.score([TEXT, TEXT], [TEXT, absent], "chrf", cache=False)["chrf"]
    assert scores.isna().tolist() == [False, True]


def test_what_only_resembles_a_placeholder_is_a_reference():
    answers = ["N/A", "null", "Paris", "No translation available.", "[Applause]", "Missing"]
    assert read_corpus({"reference": answers}).references == [(text,) for text in answers]


@pytest.mark.parametrize(
    ("candidate", "words"),
    [
        ("The cat sat on the mat", ["The", "cat", "sat", "on", "the", "mat"]),
        ("Dogs bark loudly", ["The", "cat", "sat", "down"]),
        ("Es regnet heute", ["Es", "regnet", "stark"]),
        ("Идёт снег", ["Сегодня", "дождь", "."]),
        ("猫在垫子上", ["猫", "在", "地板", "上"]),
        ("Rain", ["▁It", "▁rain", "s"]),
    ],
)
def test_the_words_of_a_sentence_are_not_references(write, candidate, words):
    lines = write("c.jsonl", json.dumps({"candidate": candidate, "reference": words}))
    for read in [
        lambda: mp.score([candidate, TEXT], [words, TEXT], "bleu"),
        lambda: read_corpus(lines),
        lambda: read_corpus({"reference": lines, "candidate": lines}),
        lambda: read_suite([{"good": candidate, "bad": "No.", "references": words}]),
    ]:
        with pytest.raises(UserError, match="words of one sentence"):
            read()


@pytest.mark.parametrize(
    ("candidate", "answers"),
    [
        ("Paris", ["Paris", "paris"]),
        ("The capital is Paris.", ["Paris", "paris", "PARIS"]),
        ("Yes, it is.", ["yes", "yes", "no", "yes", "maybe"]),
        ("It is a red car", ["car", "auto", "automobile", "vehicle"]),
        ("the", ["a", "an", "the"]),
        ("猫在垫子上。", ["猫坐在垫子上。", "垫子上有猫。", "猫在垫上。"]),
    ],
)
def test_short_answers_are_references(candidate, answers):
    assert read_corpus([{"hyp": candidate, "refs": answers}]).references == [tuple(answers)]
    if candidate.isascii():
        (score,) = mp.score([candidate], [answers], "chrf", cache=False)["chrf"]
        assert score == pytest.approx(sacrebleu.sentence_chrf(candidate, answers).score)


def test_tokens_from_python_are_refused():
    for candidates, references in [([TEXT.split()], [TEXT]), ([TEXT], [[TEXT.split()]])]:
        with pytest.raises(UserError, match="Join or decode its tokens"):
            mp.score(candidates, references, "bleu")


def test_a_parallel_table_keeps_all_its_references(write):
    spec = {"reference": write("r.csv", "gold,gold_2,ref_e\na,b,c\n")}
    assert read_corpus(spec).references == [("a", "b", "c")]
