import pandas as pd
import pytest

from metricprobe.core.errors import UserError
from metricprobe.io.corpus import read_corpus

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.core.errors.Notice")

COLUMNS = ["system", "seg_id", "rater", "source", "target", "category", "severity"]
REFERENCE = ["ref", 1, "r1", "Es regnet.", "It is raining.", "No-error", "No-error"]
ERROR = ["x", 1, "r1", "Es regnet.", "It <v>snows</v>.", "Accuracy/Mistranslation", "Major"]
SECOND = ["x", 2, "r1", "Wir gehen.", "We go", "Fluency/Punctuation", "Minor"]


def table(*rows):
    return pd.DataFrame(rows, columns=COLUMNS)


def scores(frame):
    return [entry.human.get("human") for entry in read_corpus(frame).entries]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (["x", 1, "", "Es regnet.", "It snows.", "", ""], [-5]),
        (["", "", "", "", "Exported on Monday.", "", ""], [-5]),
        (["y", 1, "", "Es regnet.", "It rains.", "", ""], [-5, None]),
        (["x", 1, "r2", "Es regnet.", "It snows.", "", ""], [-2.5]),
    ],
)
def test_a_row_without_rater_or_labels_rates_nothing(row, expected):
    assert scores(table(REFERENCE, ERROR, row)) == expected


def test_an_error_without_a_rater_is_not_another_raters():
    with pytest.raises(UserError, match=r"row 2: .*no rater"):
        scores(table(REFERENCE, ERROR, [*ERROR[:2], "", *ERROR[3:]]))


def test_a_table_needs_no_reference():
    entries = read_corpus(table(ERROR, SECOND)).entries
    assert [(e.references, e.source, e.human["human"]) for e in entries] == [
        ((), "Es regnet.", -5),
        ((), "Wir gehen.", -0.1),
    ]


@pytest.mark.parametrize("other", ["seg_id", "docSegId", "unread"])
def test_a_constant_global_id_gives_way(other):
    frame = table(REFERENCE, ERROR, SECOND).rename(columns={"seg_id": other})
    entries = read_corpus(frame.assign(globalSegId=0)).entries
    assert [(e.references, e.human["human"]) for e in entries] == [
        (("It is raining.",), -5),
        ((), -0.1),
    ]


def test_a_subcategory_may_have_its_own_column():
    frame = table([*SECOND[:5], "Fluency", "Minor"]).assign(subcategory="Punctuation", ref="Go.")
    assert scores(frame) == [-0.1]
