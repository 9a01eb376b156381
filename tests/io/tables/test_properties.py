"""Whatever the file, the readers give the right result or a UserError."""

import csv
import io
import json
import unicodedata
import warnings
from contextlib import suppress

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from metricprobe.core.errors import UserError
from metricprobe.io.corpus import read_corpus
from metricprobe.io.suites import read_suite
from metricprobe.io.tables.reader import read_table

HEADER = ["id", "reference", "candidate"]
PIECES = [
    '"',
    '"',
    '""',
    ",",
    ";",
    " ",
    "'",
    "\\",
    "a",
    "NA",
    "007",
    "é",
    "e\u0301",
    "猫",
    "\u2028",
]

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.core.errors.Notice")


def tables(pieces):
    cell = st.lists(st.sampled_from(pieces), max_size=4).map("".join)
    rows = st.lists(st.tuples(cell, cell), min_size=1, max_size=4)
    return rows.map(lambda pairs: [[f"r{n}", *pair] for n, pair in enumerate(pairs)])


def tidied(rows):
    return [[unicodedata.normalize("NFC", cell.strip()) for cell in row] for row in rows]


def read(path, **options):
    """The rows, and what the user was told."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        table = read_table(path, required=HEADER, **options)
    rows = [list(row) for row in zip(*(table[name] for name in HEADER), strict=True)]
    return rows, " ".join(str(warning.message) for warning in caught)


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([HEADER, *rows])
    return text.getvalue()


def as_json_lines(rows):
    return "".join(json.dumps(dict(zip(HEADER, row, strict=True))) + "\n" for row in rows)


def as_xlsx(rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in [HEADER, *rows]:
        book.active.append(row)
    book.save(data)
    return data.getvalue()


def as_parquet(rows):
    data = io.BytesIO()
    pq.write_table(pa.table(dict(zip(HEADER, zip(*rows, strict=True), strict=True))), data)
    return data.getvalue()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("files")


@settings(max_examples=50)
@given(
    tables([*PIECES, "\t", "\n"]),
    st.sampled_from([",", ";", "\t"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_what_the_csv_module_writes_is_read_back(folder, rows, delimiter, quoting, encoding):
    path = folder / "file.txt"
    path.write_bytes(as_csv(rows, delimiter=delimiter, quoting=quoting).encode(encoding))
    assert read(path, quoting="csv")[0] == tidied(rows)
    # Between tabs, and under a bare header, quote marks may also be text.
    doubtful = (delimiter, quoting) == ("\t", csv.QUOTE_MINIMAL)
    with suppress(*[UserError] * doubtful):
        found, said = read(path)
        assert found == tidied(rows) or (doubtful and "quoting=csv" in said)


@settings(max_examples=50)
@given(tables(PIECES))
def test_a_tsv_without_quoting_loses_no_row_and_no_quote_mark(folder, rows):
    text = "".join("\t".join(row) + "\n" for row in [HEADER, *rows])
    (folder / "file.tsv").write_text(text, encoding="utf-8")
    with suppress(UserError):
        found, said = read(folder / "file.tsv")
        assert [row[0] for row in found] == [row[0] for row in rows]
        # The exception is a cell that a CSV writer could have made, doubled quotes and all.
        assert found == tidied(rows) or "quoting=none" in said or _has_doubled_quotes(rows)


def _has_doubled_quotes(rows):
    cells = [cell.strip(" ") for row in rows for cell in row]
    return any(cell[:1] == cell[-1:] == '"' and '""' in cell[1:-1] for cell in cells)


@settings(max_examples=50)
@given(tables(PIECES))
def test_a_row_of_a_tsv_does_not_depend_on_the_others(folder, rows):
    def found(rows, **options):
        text = "".join("\t".join(row) + "\n" for row in [HEADER, *rows])
        (folder / "file.tsv").write_text(text, encoding="utf-8")
        return read(folder / "file.tsv", **options)[0]

    assert found(rows) == [found([row])[0] for row in rows]
    assert found(rows, quoting="none") == tidied(rows)


@settings(max_examples=10)
@given(tables([*PIECES, "\t", "\n"]))
def test_json_lines_xlsx_and_parquet_are_read_back(folder, rows):
    for data in [as_json_lines(rows).encode(), as_xlsx(rows), as_parquet(rows)]:
        (folder / "file").write_bytes(data)
        assert read(folder / "file")[0] == tidied(rows)


def read_every_way(path):
    for reader in (read_corpus, read_suite, lambda path: read_corpus({"reference": path})):
        with suppress(UserError):
            assert reader(path)


SAMPLE = [["1", "Schön, oder?", 'a "b"'], ["2", "c", ""]]
SOUND = [as_csv(SAMPLE).encode(), as_csv(SAMPLE).encode("utf-16"), as_json_lines(SAMPLE).encode()]
SOUND += [as_xlsx(SAMPLE), as_parquet(SAMPLE)]


@settings(max_examples=50)
@given(
    st.sampled_from(range(len(SOUND))), st.floats(0, 1), st.integers(0, 9), st.binary(max_size=4)
)
def test_a_damaged_file_crashes_nothing(folder, form, place, cut, inserted):
    data = SOUND[form]
    start = int(place * len(data))
    (folder / "file").write_bytes(data[:start] + inserted + data[start + cut :])
    read_every_way(folder / "file")


NAMES = ["reference", "refs", "ref_2", "hyp", "good", "bad", "human", "id", "expect", ""]
WORDS = [*NAMES, *PIECES, *"\t\n\n\r[]{}:", "1,5", "total", "```", "\ufeff"]


@settings(max_examples=50)
@given(
    st.lists(st.sampled_from(NAMES), max_size=5).map(",".join),
    st.lists(st.sampled_from(WORDS), max_size=12).map("".join),
    st.sampled_from(["csv", "tsv", "txt"]),
)
def test_any_text_crashes_nothing(folder, header, body, suffix):
    (folder / f"file.{suffix}").write_text(f"{header}\n{body}", encoding="utf-8")
    read_every_way(folder / f"file.{suffix}")


@settings(max_examples=50)
@given(
    st.recursive(
        st.sampled_from([None, True, 1.5, "a", "", "[", "['a']"]),
        lambda inner: (
            st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(NAMES), inner, max_size=4)
        ),
        max_leaves=8,
    )
)
def test_any_json_crashes_nothing(folder, value):
    (folder / "file.json").write_text(json.dumps(value))
    read_every_way(folder / "file.json")
