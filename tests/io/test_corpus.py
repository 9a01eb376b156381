import json

import pytest

from metricprobe.core.errors import Notice, UserError
from metricprobe.core.types import Entry
from metricprobe.io.corpus import read_corpus

pytestmark = pytest.mark.filterwarnings("error::metricprobe.core.errors.Notice")


@pytest.fixture
def write(tmp_path):
    def write(text, name="corpus.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def ids(path):
    return [entry.source_id for entry in read_corpus(path).entries]


def test_every_column_finds_its_field(write):
    path = write(
        "Seg ID;Model;src;ref10;ref2;ref1;MT;human_fluency;Rating;antecedent;occupation\n"
        "007;A;Hallo;Hey;Hi;Hello;Hullo;4,5;-1;the nurse;nurse\n"
    )
    corpus = read_corpus(path)
    assert corpus.name == "corpus"
    assert corpus.entries == (
        Entry(
            source_id="007",
            references=("Hello", "Hi", "Hey"),
            candidate="Hullo",
            source="Hallo",
            system="A",
            human={"fluency": 4.5, "human": -1},
            notes={"antecedent": "the nurse", "occupation": "nurse"},
        ),
    )


def test_an_empty_candidate_is_an_output_and_a_missing_column_is_none(write):
    with pytest.warns(Notice, match="empty candidate: 1"):
        assert read_corpus(write("reference,candidate\na,\n")).entries[0].candidate == ""
    assert read_corpus(write("reference\nYes, sir.\n")).entries[0].candidate is None


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("c.jsonl", json.dumps({"references": ["a", " ", None, "b"], "candidate": "c"})),
        ("c.jsonl", json.dumps({"reference": ["a", "b"], "candidate": "c"})),
        ("c.csv", 'references\n"[""a"", ""b""]"\n'),
        ("c.tsv", "reference\n['a', 'b']\n"),
        ("c.tsv", "refs\n['a' 'b']\n"),
        ("c.csv", "reference,reference_2,reference_3\na,,b\n"),
    ],
)
def test_several_references_without_the_blank_ones(write, name, text):
    assert read_corpus(write(text, name)).entries[0].references == ("a", "b")


def test_a_sentence_in_brackets_is_not_a_list(write):
    lines = ["[Applause]", "['Tis true]", '["a"]', "[]"]
    assert read_corpus(write("\n".join(lines), "c.txt")).references == [(line,) for line in lines]
    with pytest.raises(UserError, match="line 2"):
        read_corpus(write("references\n['a', 'b\n", "c.tsv"))


def test_a_text_file_is_a_reference_a_line(write):
    path = write('Reference, please.\n\n"Go," he said.\n', "c.txt")
    with pytest.warns(Notice, match=r"empty rows skipped: 1 \(line 2\)"):
        assert read_corpus(path).references == [("Reference, please.",), ('"Go," he said.',)]


def test_a_text_file_may_name_its_one_column(write):
    with pytest.warns(Notice, match="taken for a header"):
        assert read_corpus(write("References\nYes, sir.\n", "c.txt")).references == [("Yes, sir.",)]


def test_a_table_saved_as_txt_is_still_a_table(write):
    assert read_corpus(write("ref\thyp\na\tb\n", "c.txt")).entries[0].candidate == "b"


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("reference,source\na,x\nb,x\na,x\na,y\n", [0, 1, 0, 3]),
        ("source_id,reference\n1,a\n1,b\n2,a\n", [0, 0, 2]),
        ("seg_id,reference\n1,a\n2,a\n1.0,a\n", [0, 1, 0]),
        ("id,reference\n1,a\n2,b\n3,a\n", [0, 1, 0]),
        ("id,seg_id,reference\n1,7,a\n2,,a\n3,,b\n", [0, 0, 2]),
    ],
)
def test_rows_of_one_sentence_share_an_id(write, text, groups):
    found = ids(write(text))
    assert [found.index(label) for label in found] == groups


def test_an_id_made_from_the_text_does_not_depend_on_the_order(write):
    assert ids(write("a\nb\n", "c.txt")) == ids(write("b\na\n", "c.txt"))[::-1]


@pytest.mark.parametrize(
    ("text", "message", "count"),
    [
        ("ref,hyp\na,b\n,c\n", r"have no reference: 1 \(line 3\)", 1),
        ("ref,human\na,1\nb,n/a\n", r"without a score under 'human': 1 \(line 3\)", 2),
        ("ref,canddate\na,b\n", r"not used: 1 \('canddate'\)", 1),
        ("ref,human_comment\na,fine\n", "'human_comment' holds no numbers", 1),
        ("system,ref\nalpha,a\nAlpha,a\n", "'Alpha' is kept apart from 'alpha'", 2),
        ("ref,hyp\na b,a\xa0b\n", "no-break", 1),
        ("ref,hyp\nit's,it’s\n", "curly", 1),
        ("ref,hyp\ncafe,cafÃ©\n", "garbled", 1),
    ],
)
def test_what_could_mislead_is_counted(write, text, message, count):
    with pytest.warns(Notice, match=message):
        assert len(read_corpus(write(text)).entries) == count


def test_every_output_has_its_system(write):
    with pytest.warns(Notice):
        entries = read_corpus(write("engine,ref,hyp\nAlpha,a,x\nalpha,b,y\nalpha,c,z\n")).entries
    assert {entry.system for entry in entries} == {"alpha"}
    with pytest.raises(UserError, match="line 3: the output has no system"):
        read_corpus(write("system,ref,hyp\nalpha,a,x\n,b,y\n"))


@pytest.mark.parametrize(("name", "mark"), [("c.csv", ","), ("c.csv", ";"), ("c.txt", "\t")])
@pytest.mark.parametrize("columns", [None, {"reference": "1"}])
def test_a_table_without_a_header_gets_advice_that_works(write, name, mark, columns):
    rows = f"It is raining.{mark}It rains.\nWe are leaving.{mark}We go.\n"
    with pytest.raises(UserError, match=r"no header.*reference and candidate") as refusal:
        read_corpus(write(rows, name), columns)
    assert "columns." not in str(refusal.value)
    assert len(read_corpus(write(f"reference{mark}candidate\n{rows}", name)).entries) == 2


def test_a_row_of_totals_is_no_sentence(write):
    with pytest.warns(Notice):
        corpus = read_corpus(write("ref,human\nIt rains.,1\nWe go.,3\nAverage,2\n"))
    assert len(corpus.entries) == 2


def test_a_mapping_is_checked(write):
    path = write("target,mine\na,b\n")
    corpus = read_corpus(path, {"reference": "target", "candidate": "mine"})
    assert corpus.entries[0].candidate == "b"
    with pytest.raises(UserError, match="did you mean 'candidate'"):
        read_corpus(path, {"reference": "target", "candidat": "mine"})


def test_parallel_files_keep_their_places(write):
    spec = {
        "reference": [write("a\n\nc\n", "one.txt"), write("A\r\nB\r\n\r\n", "two.txt")],
        "candidate": [write("x\n\nz\u2028z\n", "alpha.txt"), write("X\nY\nZ", "beta.txt")],
        "source": write("s\nt\nu\n", "source.txt"),
        "human": {"beta": write("4\n5\n6\n", "b.txt"), "alpha": write("0,5\n2\n3\n", "a.txt")},
    }
    assert [
        (e.system, e.source_id, e.references, e.candidate, e.source, e.human["human"])
        for e in read_corpus(spec).entries
    ] == [
        ("alpha", "1", ("a", "A"), "x", "s", 0.5),
        ("alpha", "2", ("B",), "", "t", 2),
        ("alpha", "3", ("c",), "z\u2028z", "u", 3),
        ("beta", "1", ("a", "A"), "X", "s", 4),
        ("beta", "2", ("B",), "Y", "t", 5),
        ("beta", "3", ("c",), "Z", "u", 6),
    ]


def test_a_line_without_a_reference_shifts_nothing(write):
    spec = {"reference": write("a\n\nc\n", "r.txt"), "candidate": {"mine": write("x\ny\nz\n", "c")}}
    with pytest.warns(Notice, match=r"have no reference: 1 \(line 2\)"):
        entries = read_corpus(spec).entries
    assert [(e.references, e.candidate, e.system) for e in entries] == [
        (("a",), "x", "mine"),
        (("c",), "z", "mine"),
    ]


def test_a_stray_carriage_return_shifts_nothing(write):
    spec = {"reference": write("a\rb\nc\n", "r.txt"), "candidate": write("a b\nc\n", "c.txt")}
    with pytest.warns(Notice, match="control character"):
        entries = read_corpus(spec).entries
    assert [(e.references, e.candidate) for e in entries] == [(("a\rb",), "a b"), (("c",), "c")]


def test_the_encoding_reaches_every_kind_of_corpus(tmp_path):
    path = tmp_path / "c.txt"
    path.write_text("Děti mají čas\n", encoding="cp1250")
    for spec in (path, {"reference": path}):
        assert read_corpus(spec, encoding="cp1250").references == [("Děti mají čas",)]


def test_faulty_parallel_files_are_refused(write):
    two, three = write("1\n2\n", "two.txt"), write("a\nb\nc\n", "three.txt")
    other = write("3\n4\n", "other.txt")
    for spec, message in [
        ({"reference": two, "candidate": three}, "three.txt has 3 lines but .*two.txt has 2"),
        ({"reference": two, "candidate": "hyps.txt"}, "File not found: hyps.txt"),
        ({"reference": two, "candidates": two}, "did you mean 'candidate'"),
        ({"source": two}, "need references or candidates"),
        ({"reference": two, "candidate": [two, other], "human": two}, "2 systems but 1 files"),
        ({"reference": three, "candidate": three, "human": three}, "line 1: 'a' is not a finite"),
        ([two, three], "Give one file"),
    ]:
        with pytest.raises(UserError, match=message):
            read_corpus(spec)
