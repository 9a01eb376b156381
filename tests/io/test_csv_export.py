import csv

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from metricprobe.core.errors import Notice
from metricprobe.io.csv_export import guard, unguard, write_csv
from metricprobe.io.tables.reader import read_table


def written(frame, path):
    write_csv(frame, path)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_formulas_stay_text_and_numbers_stay_numbers(tmp_path):
    frame = pd.DataFrame(
        {
            "=name": ["=1+1", "- a", "@b", "a\rb"],
            "value": [-0.5, 1e-9, None, 2],
            "layer": pd.array([-1, None, 17, 0], dtype="Int64"),
            "references": [["=a", "é"], [], None, ("b",)],
        }
    )
    assert written(frame, tmp_path / "f.csv") == [
        ["'=name", "value", "layer", "references"],
        ["'=1+1", "-0.5", "-1", '["=a", "é"]'],
        ["'- a", "1e-09", "", "[]"],
        ["'@b", "", "17", ""],
        ["a\rb", "2.0", "0", '["b"]'],
    ]


@pytest.mark.parametrize(("text", "start"), [("cafe", b"a\r\n"), ("café", b"\xef\xbb\xbf")])
def test_a_byte_order_mark_is_written_only_where_excel_needs_it(tmp_path, text, start):
    write_csv(pd.DataFrame({"a": [text]}), tmp_path / "f.csv")
    assert (tmp_path / "f.csv").read_bytes().startswith(start)


def test_a_frame_without_rows_keeps_its_header(tmp_path):
    assert written(pd.DataFrame(columns=["a", "b"]), tmp_path / "f.csv") == [["a", "b"]]


def test_our_reader_takes_the_guard_off_again(tmp_path):
    texts = ["=1+1", "'=1+1", "'Tis so.", "-1"]
    write_csv(pd.DataFrame({"text": texts, "n": 1}), tmp_path / "f.csv")
    with pytest.warns(Notice, match="apostrophe.*: 2"):
        assert read_table(tmp_path / "f.csv", required=["text"])["text"] == texts


@given(st.text("'=+-@ \t1a", max_size=5))
def test_guarding_can_be_undone(text):
    assert unguard(guard(text)) == text
    assert not guard(text).startswith(("=", "+", "@", "\t"))
