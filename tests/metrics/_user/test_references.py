"""What a user's metric gets where an item has several references."""

import sys
from collections.abc import Sequence

import pytest
from hypothesis import given
from hypothesis import strategies as st

import metricprobe as mp

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
TEXTS = st.lists(st.sampled_from("abcd"), min_size=1, max_size=4).map(" ".join)
PROGRAM = """
import json, sys
for row in map(json.loads, sys.stdin):
    print(10 * len(row["references"]) + (row["candidate"] == row["reference"]))
"""


def counts(candidate, reference):
    ours, theirs = set(candidate.split()), set(reference.split())
    return {"shared": len(ours & theirs), "lacking": len(theirs - ours)}


@given(st.lists(st.tuples(TEXTS, st.lists(TEXTS, min_size=1, max_size=3)), min_size=1, max_size=4))
def test_the_best_reference_counts_for_each_score_whatever_the_other_rows(rows):
    def words(candidates, references):
        return list(map(counts, candidates, references))

    words.higher_is_better = {"lacking": False}
    frame = mp.score(*zip(*rows, strict=True), words)
    for name, best in [("shared", max), ("lacking", min)]:
        expected = [best(counts(c, r)[name] for r in references) for c, references in rows]
        assert list(frame[f"words_{name}"]) == expected


@pytest.mark.parametrize(
    ("annotation", "kind"),
    [
        (list[list[str]], list),
        (Sequence[str | Sequence[str]], list),
        ("List[Tuple[str, ...]]", list),
        (list[str], str),
        (list[str] | tuple[str, ...] | None, str),
        (list, str),
    ],
)
def test_an_annotation_or_an_attribute_asks_for_lists(annotation, kind):
    def is_list(candidates, refs: annotation):
        return [isinstance(one, list) for one in refs]

    for references in (["a", "b"], ["a", ["b", "c"]]):
        assert set(mp.score(["a", "b"], references, is_list)["is_list"]) == {kind is list}
    is_list.reference_lists = kind is str
    assert mp.score(["a"], ["a"], is_list)["is_list"][0] == (kind is str)


def test_a_fault_or_a_gap_with_one_reference_is_not_hidden_or_spread():
    def listed(candidates, references):
        return [{"one": 1, "nan": float("nan")}.get(text) for text in references]

    assert mp.score(["a"], [["none", "one"]], listed)["listed"][0] == 1
    with pytest.raises(mp.UserError, match="finite"):
        mp.score(["a"], [["one", "nan"]], listed)


@pytest.mark.parametrize(("options", "expected"), [({}, 11), ({"reference_lists": True}, 20)])
def test_a_command(options, expected):
    command = {"command": {"command": [sys.executable, "-c", PROGRAM], **options}}
    assert mp.score(["b"], [["a", "b"]], command)["command"][0] == expected
