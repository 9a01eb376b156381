import random

import pandas as pd
import pytest

from metricprobe.io.corpus import read_corpus
from metricprobe.io.suites import read_suite

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.core.errors.Notice")

ROWS = pd.DataFrame(
    {"doc_id": doc, "seg_id": seg, "system": system, "rater": rater, "human": human}
    | {"reference": f"Sentence {seg} of {doc}.", "candidate": f"{system} on {doc} {seg}."}
    for doc in "abc"
    for seg in (1, 2)
    for system in "xy"
    for rater, human in [("u", 1), ("v", 2)]
)


@pytest.mark.parametrize("name", ["seg_id", "id"])
@pytest.mark.parametrize("document", ["doc_id", "Document", "langpair"])
@pytest.mark.parametrize("dropped", [[], ["rater"], ["rater", "system"]])
def test_ids_that_restart_name_six_sentences(name, document, dropped):
    table = ROWS.drop(columns=dropped).rename(columns={"seg_id": name, "doc_id": document})
    entries = read_corpus(table.sample(frac=1, random_state=0)).entries
    assert len({e.source_id for e in entries}) == 6
    assert len({(e.source_id, e.references) for e in entries}) == 6
    assert [e.human["human"] for e in entries] == [1.5] * 12


def test_the_ids_of_a_suite_may_restart():
    table = ROWS.rename(columns={"candidate": "good", "seg_id": "source_id"}).assign(bad="No.")
    assert {item.source_id for item in read_suite(table)} == {
        f"{doc}:{seg}" for doc in "abc" for seg in (1, 2)
    }


def test_a_constant_id_gives_way_to_one_that_varies():
    assert len({e.source_id for e in read_corpus(ROWS.assign(source_id=0)).entries}) == 6


def test_each_system_may_have_its_own_reference():
    table = ROWS[ROWS["doc_id"] == "a"]
    table = table.assign(reference=table["candidate"] + " Edited.")
    assert {e.source_id for e in read_corpus(table).entries} == {"1", "2"}


def test_the_documents_that_systems_retrieved_divide_no_sentence():
    table = ROWS[ROWS["doc_id"] == "a"]
    table = table.drop(columns="doc_id").assign(document=[[name] for name in table["system"]])
    assert {e.source_id for e in read_corpus(table).entries} == {"1", "2"}


def test_parallel_tables_are_aligned_by_document_and_id(write):
    rows = ROWS.drop_duplicates("reference")[["doc_id", "seg_id", "reference"]]
    order = random.Random(0).sample(range(6), 6)
    outputs = rows.iloc[order].rename(columns={"reference": "hyp"})
    spec = {
        "reference": write("r.csv", rows.to_csv(index=False)),
        "candidate": write("c.csv", outputs.to_csv(index=False)),
    }
    assert [e.candidate for e in read_corpus(spec).entries] == list(rows["reference"])
