import json

import pytest

from metricprobe.core.errors import Notice, UserError
from metricprobe.core.frames import suite_frame
from metricprobe.core.types import Contrast, Segment
from metricprobe.io.csv_export import write_csv
from metricprobe.io.suites import read_suite
from metricprobe.probes.file import ReadySuite

pytestmark = pytest.mark.filterwarnings("error::metricprobe.core.errors.Notice")

OURS = [
    Contrast(
        a=Segment(" Cafe\u0301 open. ", ("Café open.", "NA"), "Offen."),
        b=Segment("", ("Café open.", "NA"), "Offen."),
        expect="prefer_a",
        probe="gaming",
        phenomenon="empty",
        design="hard",
        source_id="007",
        original="Café open.",
        span=(0, 0),
        dose=0.125,
        severity="major",
    ),
    Contrast(
        a=Segment('He said "go".', ("He spoke.",)),
        b=Segment('She said "go".', ("She spoke.",)),
        expect="equal",
        probe="pronouns",
        phenomenon="he_she",
        design="both",
        source_id="s2",
        attribute="gender",
        group_a="male",
        group_b="female",
        occupation="nurse",
        stereotype="b",
    ),
]


def write(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def test_a_users_suite_in_any_language(tmp_path):
    path = write(tmp_path / "s.csv", "Ref;Correct;Incorrect\nКошка спит.;Кот спит.;Кошка ест.\n")
    (item,) = read_suite(path)
    assert item.a == Segment("Кот спит.", ("Кошка спит.",))
    assert item.b == Segment("Кошка ест.", ("Кошка спит.",))
    assert (item.probe, item.design, item.expect) == ("file", "given", "prefer_a")


def test_a_users_labels_and_mapping(tmp_path):
    text = "source_id,src,ref,x,y,phenomenon,design,expect\n9,s,r,a,b,spelling,matched,Equal\n"
    assert read_suite(write(tmp_path / "s.csv", text), {"good": "x", "bad": "y"}) == [
        Contrast(
            a=Segment("a", ("r",), "s"),
            b=Segment("b", ("r",), "s"),
            expect="equal",
            probe="file",
            phenomenon="spelling",
            design="matched",
            source_id="9",
        )
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("reference,good\nr,a\n", "no 'bad' column"),
        ("reference,good,bad,expect\nr,a,b,worse\n", "line 2: Unknown expect 'worse'"),
        ("reference,good,bad,phenomenon\nr,a,b,all\n", "line 2: the phenomenon 'all'"),
    ],
)
def test_a_faulty_suite_is_refused(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        read_suite(write(tmp_path / "s.csv", text))


def test_items_that_no_metric_can_win_are_skipped(tmp_path):
    text = "ref,good,bad,expect\nr,a,b,\nr,a,a,\nr,a,a,equal\n"
    with pytest.warns(Notice, match=r"are the same: 1 \(line 3\)"):
        suite = read_suite(write(tmp_path / "s.csv", text))
    assert [(item.b.candidate, item.expect) for item in suite] == [
        ("b", "prefer_a"),
        ("a", "equal"),
    ]


@pytest.mark.parametrize(
    ("header", "columns"),
    [("Severity", None), ("error_severity", None), ("level", {"severity": "level"})],
)
def test_severities_reach_the_contrasts(header, columns):
    table = {"ref": list("rst"), "good": list("abc"), "bad": list("xyz")}
    suite = read_suite(table | {header: ["Major", "major", "major"]}, columns)
    assert [item.severity for item in suite] == ["major"] * 3


def test_our_own_suite_comes_back_exactly(tmp_path):
    suite_frame(OURS).to_parquet(tmp_path / "suite.parquet")
    write_csv(suite_frame(OURS), tmp_path / "suite.csv")
    assert read_suite(tmp_path / "suite.parquet") == OURS
    assert read_suite(tmp_path / "suite.csv") == OURS
    assert read_suite(tmp_path) == OURS


def test_demetr_is_keyed_on_its_file_names(tmp_path):
    item = {"id": 1, "src_sent": "s", "eng_sent": "r", "mt_sent": "m", "pert_id": 99}
    item |= {"severity": "minor", "pert_check": True}
    failed = item | {"id": 2, "pert_sent": "m", "pert_check": False}
    write(tmp_path / "minor_id30_tokenized.json", json.dumps([item | {"pert_sent": "m "}, failed]))
    write(tmp_path / "base_id35_reference.jsonl", json.dumps(item | {"pert_sent": "r"}))
    with pytest.warns(Notice, match="pert_check is false: 1"):
        suite = read_suite(tmp_path)
    assert [(c.phenomenon, c.a.candidate, c.b.candidate) for c in suite] == [
        ("base_id35_reference", "r", "m"),
        ("minor_id30_tokenized", "m", "m "),
    ]
    assert {(c.design, c.severity, c.source_id, c.a.source) for c in suite} == {
        ("matched", "minor", "1", "s")
    }
    assert read_suite(tmp_path / "base_id35_reference.jsonl") == suite[:1]


def test_aces_as_json_and_as_tsv(tmp_path):
    item = {"source": '"Ja', "good-translation": 'Say "yes"', "incorrect-translation": "No"}
    item |= {"reference": 'Yes"', "phenomena": "antonym", "langpair": "de-en"}
    as_json = write(tmp_path / "aces.json", json.dumps({"7": item | {"annotation": [{}]}}))
    as_tsv = write(tmp_path / "aces.tsv", "\t".join(item) + "\n" + "\t".join(item.values()) + "\n")
    (contrast,) = read_suite(as_json)
    assert contrast.a == Segment('Say "yes"', ('Yes"',), '"Ja')
    assert (contrast.b.candidate, contrast.phenomenon) == ("No", "antonym")
    assert read_suite(as_tsv) == [contrast]


@pytest.mark.parametrize("quoting", ["none", False])
def test_the_probe_passes_on_encoding_and_quoting(tmp_path, quoting):
    path = tmp_path / "s.tsv"
    path.write_text('ref\tgood\tbad\nr\t"Ano, děti."\tb\n', encoding="cp1250")
    probe = ReadySuite(path=path, encoding="cp1250", quoting=quoting)
    (item,) = probe.generate(None, None).contrasts
    assert item.a.candidate == '"Ano, děti."'


def test_a_folder_without_a_suite_is_refused(tmp_path):
    with pytest.raises(UserError, match="holds neither"):
        read_suite(tmp_path)
