import codecs
import datetime
import gzip
import json
import subprocess
import sys
import unicodedata

import openpyxl
import pandas as pd
import pytest

from metricprobe.core.errors import Notice, UserError
from metricprobe.io.tables import rows as limits
from metricprobe.io.tables.reader import read_table

CLEAN = 'reference,candidate\n"Schön, oder?",NA\n007,"He said ""no""."\n'
ROWS = [("Schön, oder?", "NA"), ("007", 'He said "no".')]
RECORDS = [{"reference": reference, "candidate": candidate} for reference, candidate in ROWS]

pytestmark = pytest.mark.filterwarnings("error::metricprobe.core.errors.Notice")


@pytest.fixture
def read(tmp_path):
    def read(content, name="file.csv", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return pairs(path, **options)

    return read


def pairs(path, required=("reference", "candidate"), **options):
    table = read_table(path, required=required, **options)
    return list(zip(table["reference"], table["candidate"], strict=True))


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.rstrip(),
        CLEAN + "\n\n,\n",
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\r\n"),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("reference,candidate", " REF ,Hyp"),
        CLEAN.replace("reference,candidate", "Gold,System Output"),
        unicodedata.normalize("NFD", CLEAN),
        f"```csv\n{CLEAN}```\n",
        'reference, candidate\n"Schön, oder?", NA\n007, "He said ""no""." \n',
        'reference;candidate\nSchön, oder?;NA\n007;"He said ""no""."\n',
        'reference\tcandidate\nSchön, oder?\tNA\n007\t"He said ""no""."\n',
        'reference\tcandidate\nSchön, oder?\tNA\n007\tHe said "no".\n',
        *(
            CLEAN.encode(name)
            for name in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
        ),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    ],
)
def test_an_ordinary_file_gives_the_clean_result_without_a_word(read, content):
    assert read(content) == ROWS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.encode("cp1252"), "Windows-1252"),
        ("My results\n\n" + CLEAN, r"above the header: 1 \(line 1\)"),
        ("Reference\nExported,today\n" + CLEAN, "above the header: 2"),
        ("sep=,\n" + CLEAN, "above the header: 1"),
        (CLEAN.replace("007", " \n007"), r"empty rows skipped: 1 \(line 3\)"),
        (CLEAN.replace("007", "\ufeffreference,candidate\n007"), "repeats of the header"),
        (CLEAN + ",Total\n", r"totals skipped: 1 \(line 4\)"),
    ],
)
def test_what_is_skipped_or_assumed_is_reported(read, content, message):
    with pytest.warns(Notice, match=message):
        assert read(content) == ROWS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("reference,candidate\n", "no rows"),
        ("text,candidate\na,b\n", "no 'reference' column.*'text', 'candidate'"),
        ("reference,hyp,mt\na,b,c\n", "'hyp' and 'mt' could each be 'candidate'"),
        ("reference,candidate,candidate\na,b,c\n", "could each be"),
        ("reference,candidate\na,b\nYes, sir,c\n", "line 3: 3 comma-separated cells"),
        ("reference,candidate,note\na,b,\nYes, sir,c,\n", "line 3: 4 comma-separated"),
        ("reference,candidate\na,b\nbroken\nline,c\n", "line 3: 1 comma-separated"),
        ("reference\tcandidate\tn\na\tbroken\nline\t1\n", "line 2: 2 tab-separated"),
        ("reference\tcandidate\tn\na\tb\t1\nc\tcut of", "line 3: 2 tab-separated"),
        ('reference,candidate\n"two\nlines",b\nc,"cut of', "line 4: a quote mark"),
        ('reference,candidate\na,"He said \\"no\\"."\n', "line 2: a quote mark"),
        ("reference,candidate\na\0,b\n", "line 2: a NUL"),
        (("reference,candidate\n" + "Кошка спит на диване,b\n" * 9).encode("cp1251"), "encoding="),
        ("reference,candidate\n猫在沙发上,猫在沙发上\n".encode("gbk"), "encoding="),
        (gzip.compress(CLEAN.encode(), mtime=0)[:-9], "damaged gzip"),
        (b"PK\x03\x04 and no more", "not a valid xlsx"),
        (b"PAR1 nothing PAR1", "not a valid Parquet"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_place_and_cause(read, content, message):
    with pytest.raises(UserError, match=f"file.csv.*{message}"):
        read(content)


def test_a_mistyped_path_is_not_taken_for_text(tmp_path):
    (tmp_path / "corpus.csv").write_text(CLEAN, encoding="utf-8")
    with pytest.raises(UserError, match=r"File not found.*did you mean 'corpus.csv'"):
        pairs(tmp_path / "corpsu.csv")
    with pytest.raises(UserError, match="directory"):
        pairs(tmp_path)
    for name in ["~$book.xlsx", "a sentence " * 50, "a\0b"]:
        with pytest.raises(UserError):
            pairs(name)


def test_a_data_row_is_never_the_header(read):
    for text in [
        "system\tseg_id\ttarget\nalpha\t1\tA gate.\nref\t1\tThe gate.\nbeta\t1\tGate.\n",
        "\twho\ttarget\n0\talpha\tA gate.\n1\tref\tThe gate.\n2\tbeta\tGate.\n",
    ]:
        with pytest.raises(UserError, match=r"no 'reference' column.*'target'"):
            read(text, "file.tsv", required=["reference"])
    words = "reference,candidate,note\ngold,output,model\na,b,c\n"
    assert read(words) == [("gold", "output"), ("a", "b")]


def test_a_row_of_group_names_is_a_title(read):
    with pytest.warns(Notice, match="above the header: 1"):
        assert read("Texts,,,,Notes\nreference,candidate,x,y,z\na,b,1,2,3\n") == [("a", "b")]


def test_a_last_row_of_text_is_kept_though_it_looks_like_totals(read):
    with pytest.warns(Notice, match=r"totals but were kept: 1 \(line 4\)"):
        assert read(CLEAN + "Average,2\n") == [*ROWS, ("Average", "2")]


@pytest.mark.parametrize("mark", [",", "\t"])
def test_a_stray_carriage_return_ends_no_row(read, mark):
    assert read(f"reference{mark}candidate\na\rb{mark}c\n") == [("a\rb", "c")]


@pytest.mark.parametrize("name", ["file.tsv", "file.txt"])
def test_excel_for_mac_ends_rows_with_a_carriage_return(read, name):
    assert read('reference\tcandidate\r"a\nb"\tc\rd\te', name) == [("a\nb", "c"), ("d", "e")]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Děti mají čas", "cp1250"), ("Było późno", "cp1250"), ("Yağmur başladı", "cp1254")],
)
def test_another_code_page_is_read_only_with_its_key(read, text, encoding):
    data = f"reference,candidate\n{text},b\n".encode(encoding)
    with pytest.raises(UserError, match="encoding="):
        read(data)
    assert read(data, encoding=encoding) == [(text, "b")]


@pytest.mark.parametrize("text", ["¿Qué?", "£5", "20 °C", "Hyvää päivää", "« Où ça ? »", "à"])
def test_short_western_texts_in_either_encoding(read, text):
    content = f"reference,candidate\n{text},b\n"
    assert read(content) == [(text, "b")]
    with pytest.warns(Notice, match="Windows-1252"):
        assert read(content.encode("cp1252")) == [(text, "b")]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"encoding": "klingon"}, "Unknown encoding 'klingon'"),
        ({"encoding": "base64"}, "Unknown encoding 'base64'"),
        ({"encoding": "ascii"}, "is not in ascii"),
        ({"quoting": "cvs"}, "Unknown quoting 'cvs'"),
        ({"quoting": 0}, "Unknown quoting '0'"),
    ],
)
def test_a_wrong_encoding_or_quoting_is_refused(read, options, message):
    with pytest.raises(UserError, match=message):
        read(CLEAN, **options)


def test_only_line_feeds_and_returns_end_a_line(read):
    text = "a\u2028b\x0cc\x85d"
    assert read(f"reference,candidate\n{text},null\n") == [(text, "null")]


def test_a_cell_may_be_longer_than_the_csv_module_allows(read):
    text = "word, " * 40_000 + "end"
    assert read(f'reference,candidate\n"{text}",b\n') == [(text, "b")]


def test_trimmed_trailing_tabs_are_empty_cells(read):
    with pytest.warns(Notice, match=r"short rows.*\(line 2\)"):
        assert read("id\treference\tcandidate\n1\ta\n2\tb\tc\n") == [("a", ""), ("b", "c")]


def test_rows_know_their_line(tmp_path):
    (tmp_path / "f.csv").write_text('reference,n\n"a\nb",1\nc,many\n')
    table = read_table(tmp_path / "f.csv", required=["reference"])
    assert [row.number for row in table.rows] == [2, 4]
    with pytest.raises(UserError, match="line 4, column 'n': 'many'"):
        table.numbers("n")


def test_a_mapping_beats_names_and_a_name_beats_synonyms(read):
    text = "reference,Post Edit,candidate,mt\na,b,c,d\n"
    assert read(text) == [("a", "c")]
    assert read(text, columns={"reference": "post edit", "candidate": "mt"}) == [("b", "d")]
    assert read(text, columns={"reference": "candidate", "candidate": "reference"}) == [("c", "a")]
    with pytest.raises(UserError, match="no column 'nope' to read as 'source'"):
        read(text, columns={"source": "nope"})


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORDS),
        json.dumps({"data": RECORDS}, indent=2),
        json.dumps(dict(zip("xy", RECORDS, strict=True))),
        "\n".join(map(json.dumps, RECORDS)),
        "\n\n".join(json.dumps(record, indent=1) for record in RECORDS),
        json.dumps(
            {"references": [row[0] for row in ROWS], "predictions": [row[1] for row in ROWS]}
        ),
        pd.DataFrame(RECORDS).to_json(),
    ],
)
def test_the_shapes_of_json(read, text):
    assert read(text, "file.json") == ROWS


def test_json_values_keep_their_spelling(read):
    lines = '{"reference": 1.50, "candidate": null}\n{"reference": "null", "candidate": NaN}'
    assert read(lines, "file.jsonl") == [("1.50", ""), ("null", "")]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"reference": "a", "candidate": "b",}', "not valid JSON"),
        ('{"reference": "a", "candidate": "b", "candidate": "c"}', "two values"),
        ('{"reference": "a", "candidate": ["b"]}', "not text"),
        ('{"reference": "a", "candidate": "\\ud83d"}', "half of a character"),
        ('["a", "b"]', "not an object"),
    ],
)
def test_faulty_json_is_refused_by_line(read, line, message):
    with pytest.raises(UserError, match=f"line 2.*{message}"):
        read(f"{json.dumps(RECORDS[0])}\n{line}\n", "file.jsonl")


def test_parquet(tmp_path):
    pd.DataFrame([*RECORDS, {"reference": "a"}]).to_parquet(tmp_path / "f.parquet")
    assert pairs(tmp_path / "f.parquet") == [*ROWS, ("a", "")]


def test_a_workbook_is_read_from_the_sheet_with_the_columns(tmp_path):
    rows = [[], [None, "Ref", "MT"], *([None, *row] for row in ROWS)]
    rows.append([None, 12.0, datetime.date(2024, 2, 1)])
    path = workbook(tmp_path / "f.xlsx", notes=[["Read me"]], data=rows)
    with pytest.warns(Notice, match="'data' was read, and not 'notes'"):
        assert pairs(path) == [*ROWS, ("12", "2024-02-01")]


def test_a_table_on_two_sheets_is_not_read_by_half(tmp_path):
    rows = [["Ref", "MT"], *ROWS]
    with pytest.raises(UserError, match="'north' and 'south'"):
        pairs(workbook(tmp_path / "f.xlsx", north=rows, south=rows))


@pytest.mark.parametrize("cell", ["=1+1", "#NAME?"])
def test_a_formula_without_a_result_is_not_scored(tmp_path, cell):
    path = workbook(tmp_path / "f.xlsx", data=[["reference", "candidate"], ["a", cell]])
    with pytest.raises(UserError, match="row 2, column 'candidate'"):
        pairs(path)


def test_the_row_limit(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 2)
    assert read(CLEAN) == ROWS
    assert read(json.dumps(RECORDS)) == ROWS
    for content in [CLEAN + "a,b\n", json.dumps(RECORDS * 2)]:
        with pytest.raises(UserError, match="more than 2 rows"):
            read(content)


def test_the_readers_import_no_heavy_library():
    code = (
        "import sys, metricprobe.io.corpus, metricprobe.io.suites;"
        "print([name for name in ['pandas', 'pyarrow', 'openpyxl'] if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
