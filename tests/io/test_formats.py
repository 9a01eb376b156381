"""The field's formats, compressed and nested files, and tables in memory."""

import bz2
import gzip
import json
import tracemalloc

import datasets
import pandas as pd
import pytest

from metricprobe.core.errors import Notice, UserError
from metricprobe.io.corpus import read_corpus
from metricprobe.io.datasets import dataset_file, ntrex, ted_mqm
from metricprobe.io.suites import read_suite
from metricprobe.io.tables import rows as limits
from metricprobe.io.tables.memory import describe, is_in_memory

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.core.errors.Notice")

XML = """<?xml version="1.0"?><dataset><doc id="d">
<src lang="de"><p><seg id="1">Tor</seg></p></src>
<ref lang="en" translator="A"><p><seg id="1">Gate &amp; wall</seg></p></ref>
<ref lang="en" translator="B"><p><seg id="1">Door</seg></p></ref>
<hyp lang="en" system="x"><p><seg id="1">Goal</seg></p></hyp>
<hyp lang="en" system="y"><p><seg id="1"/></p></hyp></doc></dataset>"""
RATED = (
    "system,seg_id,rater,reference,candidate,human\nx,1,u,a b,a,5\nx,2,u,c d,c,1\nx,2,v,c d,c,2\n"
)
RECORDS = [
    {"translation": {"en": "One", "de": "Eins"}, "hyp": "Won", "rating": 1.5},
    {"translation": {"en": "NA", "de": "Zwei"}, "hyp": None, "rating": None},
]


def rows(*given, **named):
    entries = read_corpus(*given, **named).entries
    return [(e.system, e.references, e.candidate, e.human.get("human")) for e in entries]


def sgml(kind, system, **documents):
    docs = (
        f'<DOC docid="{d}" sysid={system}>\n<seg id=1>{t}</seg>\n</DOC>'
        for d, t in documents.items()
    )
    return f"<{kind}>\n{''.join(docs)}\n</{kind}>\n"


@pytest.mark.parametrize("name", ["set.xml", "set.xml.gz", "set.txt"])
def test_xml_alone(write, name):
    both = ("Gate & wall", "Door")
    assert rows(write(name, XML)) == [("x", both, "Goal", None), ("y", both, "", None)]
    (entry, _) = read_corpus(write(name, XML), reference_system="B").entries
    assert (entry.references, entry.source, entry.source_id) == (("Door",), "Tor", "d:1")


def test_sgml_is_aligned_by_id(write):
    reference = write("ref.sgm", sgml("refset", "ref", a="R&D < 5", b="Rain &amp; sun"))
    candidate = write("hyp.sgm", sgml("tstset", "x", b="Snow", a="Labs"))
    assert rows({"reference": reference, "candidate": candidate}) == [
        ("x", ("R&D < 5",), "Labs", None),
        ("x", ("Rain & sun",), "Snow", None),
    ]
    with pytest.raises(UserError, match="x lacks 1 segments"):
        rows({"reference": reference, "candidate": write("h.sgm", sgml("tstset", "x", b="Snow"))})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('<!DOCTYPE dataset [<!ENTITY e SYSTEM "other.txt">]><dataset>&e;</dataset>', "entity 'e'"),
        ("<!DOCTYPE html><html><p>Hi</p></html>", "HTML"),
        ('<?xml version="1.0"?><tmx><seg>Hi</seg></tmx>', "TMX"),
        ("<corpus>\n<s>Hi</s>\n</corpus>\n", "<corpus>"),
        (XML[:-20], "well-formed"),
        ("1\n00:00:01,000 --> 00:00:02,000\nHi\n", "subtitles"),
        (bz2.compress(b"Hi\n"), "bzip2"),
    ],
    ids=range(7),
)
def test_what_we_cannot_read_is_refused_by_name(write, content, message):
    path = write("file.txt", content)
    for spec in (path, {"reference": path}):
        with pytest.raises(UserError, match=message):
            read_corpus(spec)


def test_a_sentence_may_begin_with_a_tag(write):
    lines = ["<s> Hi </s>", "<unk> there </s>"]
    assert read_corpus(write("a.txt", "\n".join(lines))).references == [(x,) for x in lines]


def test_systems_are_compared_on_the_segments_that_all_have(write):
    segment = '<seg id="1">Hi</seg>'
    more = f'<doc id="e"><ref translator="A">{segment}</ref><hyp system="x">{segment}</hyp></doc>'
    path = write("set.xml", XML.replace("</dataset>", f"{more}</dataset>"))
    assert rows(path) == rows(write("whole.xml", XML))


def test_quoting_reaches_parallel_tables(write):
    spec = {"reference": write("r.tsv", 'id\treference\n1\t"Yes, sir."\n')}
    assert read_corpus(spec, quoting="none").references == [('"Yes, sir."',)]


def test_parallel_json_lines_and_gzip(write):
    spec = {
        "reference": write("r.jsonl.gz", '{"id": 1, "text": "a"}\n{"id": 2, "text": "b"}\n'),
        "candidate": write("h.jsonl", '{"id": 2, "hyp": ""}\n{"id": 1, "hyp": "c"}\n'),
        "human": write("scores.txt.gz", "1\n2\n"),
    }
    assert rows(spec) == [(None, ("a",), "c", 1), (None, ("b",), "", 2)]


def test_an_output_counts_once_however_many_rate_it(write):
    with pytest.warns(Notice, match="counts once"):
        found = rows(write("rated.csv.gz", RATED))
    assert found == [("x", ("a b",), "a", 5), ("x", ("c d",), "c", 1.5)]
    with pytest.raises(UserError, match=r"line 5 rates the same system.*another text"):
        rows(write("rated.csv", RATED + "x,2,w,c d,e,3\n"))


def test_mqm_errors_are_weighted(write):
    text = (
        "system\tseg_id\trater\ttarget\tcategory\tseverity\n"
        'x\t1\tu\t"<v>No</v>, sir."\tAccuracy/Omission\tMajor\n'
        'x\t1\tu\t"No<v>,</v> sir."\tFluency/Punctuation\tMinor\n'
        'x\t1\tv\t<v>"No, sir."</v>\tNon-translation!\tMajor\n'
        "ref\t1\tu\tYes.\tNo-error\tNo-error\nrefB\t1\tu\tAye.\tNo-error\tNo-error\n"
    )
    path = write("mqm.tsv", text)
    assert rows(path) == [("x", ("Yes.", "Aye."), '"No, sir."', -15.05)]
    assert rows(path, reference_system="refB") == [("x", ("Aye.",), '"No, sir."', -15.05)]


def test_nested_fields_in_files_and_in_memory(write):
    frame, dataset = pd.DataFrame(RECORDS), datasets.Dataset.from_list(RECORDS)
    tables = [RECORDS, frame, frame.convert_dtypes(), frame.to_dict("list"), dataset]
    files = [write("a.json.gz", json.dumps(RECORDS)), write("a.parquet.gz", frame.to_parquet())]
    columns = {"reference": "translation.en"}
    for given in [*tables, *files]:
        assert rows(given, columns) == [(None, ("One",), "Won", 1.5), (None, ("NA",), "", None)]
    assert len({read_corpus(given, columns).digest for given in [*tables, *files]}) == 1
    edited = frame.assign(rating=2)
    assert read_corpus(edited, columns).digest != read_corpus(frame, columns).digest
    assert describe(frame).startswith("DataFrame of 2 rows")
    assert describe(edited) != describe(frame)


def test_paths_are_not_a_table():
    assert not is_in_memory({"reference": ["a.txt"], "candidate": ["typo.txt"]})
    assert not is_in_memory({"reference": "refs"})
    (contrast,) = read_suite({"ref": ["Yes."], "good": ["Aye."], "bad": ["No."]})
    assert (contrast.a.candidate, contrast.b.candidate) == ("Aye.", "No.")


@pytest.mark.parametrize(
    ("unit", "message"),
    [(b"a\n", "rows"), (b"aa", "a line of"), (b"a" * 999 + b"\n", "of data")],
    ids=range(3),
)
def test_a_file_past_a_limit_is_not_held_in_memory(tmp_path, monkeypatch, unit, message):
    monkeypatch.setattr(limits, "MAX_BYTES", 40_000_000)
    (tmp_path / "big.gz").write_bytes(gzip.compress(unit * (1_000_000 // len(unit))) * 200)
    tracemalloc.start()
    with pytest.raises(UserError, match=message):
        read_corpus(tmp_path / "big.gz")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20_000_000


@pytest.mark.slow
def test_the_published_files(data_dir):
    xml, text = (dataset_file("wmt_xml", f"sample-hyp.{end}", data_dir) for end in ("xml", "ha"))
    assert read_corpus(xml).references == read_corpus(text).references
    assert len(read_corpus(xml).entries) == 1000  # Five more are placeholders.
    assert len(ntrex(data_dir).entries) == 1997
    ratings = dataset_file("ted_mqm", "mqm_ted_zhen.avg_seg_scores.tsv", data_dir).read_text()
    theirs = {(system, n): score for system, score, n in map(str.split, ratings.splitlines())}
    for entry in ted_mqm(data_dir).entries:
        assert entry.human["human"] == float(theirs[entry.system, entry.source_id])
