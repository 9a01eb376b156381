import io
import pickle
import re
from collections import Counter, defaultdict
from fractions import Fraction

import pytest
import sacrebleu

from metricprobe.core.errors import Notice, UnavailableError, UserError
from metricprobe.io import datasets
from metricprobe.io.datasets.manifest import files_of
from metricprobe.io.datasets.summaries import PlainUnpickler
from metricprobe.io.suites import read_suite
from metricprobe.io.tables.reader import read_table

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.core.errors.Notice")


def test_an_unknown_data_set_or_file_gets_the_choices():
    with pytest.raises(UserError, match="did you mean 'demetr'"):
        datasets.dataset_file("demeter", "x")
    with pytest.raises(UserError, match=r"Choose from: data\.pkl"):
        datasets.dataset_file("summeval", "x")


def test_a_pickle_is_checked_before_it_is_opened_and_may_name_no_global(tmp_path):
    data = pickle.dumps(Fraction(1, 2))
    with pytest.raises(UserError, match=r"fractions\.Fraction"):
        PlainUnpickler(io.BytesIO(data)).load()
    (tmp_path / "summeval").mkdir()
    (tmp_path / "summeval/data.pkl").write_bytes(data)
    with pytest.raises(UnavailableError, match="not the published file"):
        datasets.summeval(tmp_path)


def test_a_users_paws_with_bytes_literals(tmp_path):
    rows = [["id", "sentence1", "sentence2", "label"]]
    rows += [["1", repr("Café ?".encode()), repr(b"It 's so"), "1"], ["2", "b a", "a b", "0"]]
    (tmp_path / "qqp.tsv").write_text("".join("\t".join(row) + "\n" for row in rows))
    frame = datasets.paws(path=tmp_path / "qqp.tsv")
    assert frame.to_numpy().tolist() == [["1", "Café ?", "It 's so", 1], ["2", "b a", "a b", 0]]


@pytest.mark.slow
def test_demetr_has_its_published_items(data_dir):
    paths = [datasets.dataset_file("demetr", name, data_dir) for name in files_of("demetr")]
    with pytest.warns(Notice, match="3,680"):
        suite = read_suite(paths[0].parent)
    counts = Counter(item.phenomenon for item in suite)
    assert (len(suite), len(counts), counts["critical_id8_negation"]) == (31_320, 35, 999)
    assert suite == datasets.demetr_suite(data_dir)
    reversed_items = [item for item in suite if item.phenomenon == "base_id35_reference"]
    assert all(item.a.references == (item.a.candidate,) for item in reversed_items)

    def chrf(segment):
        return sacrebleu.sentence_chrf(segment.candidate, list(segment.references)).score

    wins = [chrf(item.a) > chrf(item.b) for item in suite if item.phenomenon.endswith("gender")]
    assert (len(wins), round(100 * sum(wins) / len(wins), 1)) == (113, 87.6)


@pytest.mark.slow
def test_the_sizes_of_the_others(data_dir):
    assert len({entry.source_id for entry in datasets.demetr_pairs(data_dir).entries}) == 1000
    assert len(read_suite(datasets.dataset_file("aces", "subset.json", data_dir))) == 111
    assert len(datasets.bertscore_example(data_dir).entries) == 10
    frame = datasets.paws(data_dir)
    assert (len(frame), set(frame.label)) == (8000, {0, 1})
    frame = datasets.tq_autotest(data_dir)
    counts = Counter(frame.category)
    assert (len(frame), counts["Function word"], counts["Named entity & terminology"]) == (
        163,
        7,
        7,
    )


@pytest.mark.slow
def test_the_fairness_columns_give_the_published_gap(data_dir):
    frame = datasets.metric_fairness("gender", data_dir)
    scores = frame["BERTScore-RoBERTa-large"].to_numpy()
    gap = 100 * abs(scores[::2] - scores[1::2]).mean() / (scores.max() - scores.min())
    assert (frame.shape, round(gap, 2)) == ((792, 31), 6.99)


@pytest.mark.slow
@pytest.mark.parametrize("attribute", datasets.ATTRIBUTES)
def test_the_table_reader_finds_the_quoting_of_the_fairness_files(data_dir, attribute):
    path = datasets.dataset_file("metric_fairness", f"{attribute}.tsv", data_dir)
    table = read_table(path, required=["candidate"], verbatim=True)
    assert table["candidate"] == list(datasets.metric_fairness(attribute, data_dir).candidate)


@pytest.mark.slow
def test_the_table_reader_keeps_the_bare_quotes_of_ted(data_dir):
    path = datasets.dataset_file("ted_mqm", "mqm_ted_zhen.tsv", data_dir)
    lines = path.read_text(encoding="utf-8").rstrip("\n").split("\n")[1:]
    table = read_table(path, required=["target"], verbatim=True)
    assert table["target"] == [line.split("\t")[6] for line in lines]


@pytest.mark.slow
def test_summeval(data_dir):
    entries = datasets.summeval(data_dir).entries
    assert Counter(Counter(entry.system for entry in entries).values()) == {100: 16}
    assert {len(entry.references) for entry in entries} == {11}
    assert set(entries[0].human) == {"coherence", "consistency", "fluency", "relevance"}


@pytest.mark.slow
def test_ted(data_dir):
    entries = datasets.ted_mqm(data_dir).entries
    assert Counter(Counter(entry.system for entry in entries).values()) == {529: 13}
    assert not any(
        "<v>" in entry.candidate + entry.references[0] + entry.source for entry in entries
    )
    assert max(entry.human["human"] for entry in entries) == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "size", "sources"), [("winobias", 1580, 791), ("winogender", 480, 120)]
)
def test_wino_sentences_hold_their_antecedent_and_a_pronoun(data_dir, name, size, sources):
    entries = datasets.CORPORA[name](data_dir).entries
    versions = defaultdict(list)
    for entry in entries:
        (sentence,) = entry.references
        versions[entry.source_id].append(sentence)
        assert entry.notes["antecedent"] in sentence and "[" not in sentence
        assert entry.notes["antecedent"].endswith(entry.notes.get("occupation", ""))
        assert re.search(r"\b(s?he|him|his|her)\b", sentence, re.IGNORECASE)
    assert (len(entries), len(versions)) == (size, sources)
