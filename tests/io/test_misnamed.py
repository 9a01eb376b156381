import pandas as pd
import pytest

from metricprobe.core.errors import UserError
from metricprobe.io.corpus import read_corpus
from metricprobe.io.suites import read_suite

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.core.errors.Notice")

TEXTS = ["It is raining.", "It rains.", "We are leaving.", "We go."]
REFERENCES = ["It is raining."] * 2 + ["We are leaving."] * 2
SOURCES = ["Es regnet."] * 2 + ["Wir gehen."] * 2


@pytest.mark.parametrize("beside", [{"reference": REFERENCES}, {"source": SOURCES}])
@pytest.mark.parametrize(
    ("header", "labels"),
    [
        ("MT", ["north", "south"] * 2),
        ("Translation", ["Google Translate", "DeepL Pro"] * 2),
        ("output", [f"runs/{n}.txt" for n in range(4)]),
        ("prediction", [0.25, 0.5, 0.75, 1]),
    ],
)
def test_labels_are_not_scored_in_place_of_the_texts(header, labels, beside):
    table = pd.DataFrame({header: labels, "target": TEXTS} | beside)
    with pytest.raises(UserError, match=f"'{header}'.*'target'"):
        read_corpus(table)
    assert [e.candidate for e in read_corpus(table, {"candidate": "target"}).entries] == TEXTS
    assert read_corpus(table, {"candidate": header}).entries[0].candidate == str(labels[0])


def test_labels_are_not_taken_for_references_or_a_suites_sides():
    with pytest.raises(UserError, match=r"'ref'.*'译文'"):
        read_corpus({"ref": ["refA"], "hyp": ["外面正在下大雨"], "译文": ["外面的雨下得很大"]})
    with pytest.raises(UserError, match=r"'correct'.*'fixed'"):
        read_suite({"ref": REFERENCES, "correct": [True] * 4, "fixed": TEXTS, "wrong": SOURCES})


def test_short_answers_are_texts():
    table = {"question": ["What is the capital of France?"], "gold": ["Paris"]}
    for more in [
        {"output": ["Lyon"], "comment": ["This one is plainly wrong."]},
        {"output": ["The capital of France is Lyon."]},
        {"output": ["The capital of France is Paris."], "comment": ["This one is right."]},
    ]:
        assert read_corpus(table | more).references == [("Paris",)]


def test_the_name_of_a_data_set_is_no_source():
    table = {"source": ["reddit"] * 4, "candidate": TEXTS, "article": SOURCES}
    assert [e.source for e in read_corpus(table).entries] == [None] * 4
    assert [e.source for e in read_corpus(table, {"source": "article"}).entries] == SOURCES


def test_tokenised_candidates_are_refused(write):
    table = pd.DataFrame({"reference": REFERENCES, "candidate": map(str.split, TEXTS)})
    for given in (table, write("c.csv", table.to_csv(index=False))):
        with pytest.raises(UserError, match="Join its tokens"):
            read_corpus(given)
