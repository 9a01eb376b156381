"""Corpora, suites and scores with no reference, and items that lack what a metric needs."""

import math
from dataclasses import dataclass

import pandas as pd
import pytest
import sacrebleu
from hypothesis import given, settings
from hypothesis import strategies as st

import metricprobe as mp
from metricprobe.core.metric import Output, Result
from metricprobe.core.types import Segment
from metricprobe.engine.scoring import Scorer
from metricprobe.io.corpus import read_corpus
from metricprobe.io.suites import read_suite
from metricprobe.metrics.chrf import Chrf
from metricprobe.metrics.nli_mix import NliMix

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")

SOURCE = "The council met on Monday. It did not approve the plan, and 3 members left the room."
ROWS = {
    "source": [SOURCE, SOURCE, "She sold 40 books in May. Nobody had expected that."],
    "candidate": [
        "The council did not approve the plan.",
        "3 members left the room after the vote.",
        "She sold 40 books, and it is a surprise.",
    ],
}


def overlap(candidates, sources):
    pairs = zip(candidates, sources, strict=True)
    return [sum(w in s.split() for w in c.split()) / len(c.split()) for c, s in pairs]


@dataclass(frozen=True, kw_only=True)
class SourceLength(mp.Metric):
    name: str = "source_length"
    needs_references, needs_source, takes_blank = False, True, True
    outputs = (Output("source_length", 0, 1, 0),)
    settings = {}  # noqa: RUF012

    def compute(self, segments):
        return [Result((1 / len(segment.source),)) for segment in segments]


def test_an_item_without_a_source_or_a_reference_is_missing_for_the_metrics_that_need_it():
    with pytest.warns(mp.Notice, match=r"1 of 3 segment.*overlap \(no_source: 1\)"):
        frame = mp.score(["a b"] * 3, ["a b", "a b", ""], [overlap, "chrf"], sources=["a", "", "a"])
    assert frame["overlap"].fillna(-1).tolist() == [0.5, -1, 0.5]
    assert frame["chrf"].fillna(-1).tolist() == [100, 100, -1]
    assert frame["flags"].tolist() == ["", "missing,no_source", "missing,no_reference"]


def test_a_row_without_a_reference_does_not_turn_the_others_into_lists():
    def same(candidates, references):
        return [float(c == r) for c, r in zip(candidates, references, strict=True)]

    assert mp.score(["a", "a"], ["a", ""], same)["same"][0] == 1


_TEXT = st.sampled_from(["", " ", "a cat", "the dog"])


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(_TEXT, _TEXT, _TEXT), max_size=6))
def test_a_mix_is_missing_just_where_a_part_is(rows):
    rows = [("a", "b", "c"), *rows]
    mix = NliMix(nli=SourceLength(), other=Chrf(), weight=0.5)
    (scored,) = Scorer(cache=False).score([mix], [Segment(c, (r,), s) for c, r, s in rows])
    for (candidate, reference, source), result in zip(rows, scored.results, strict=True):
        why = None if reference.strip() else "no_reference"
        assert result.why_missing == (why if source.strip() else "no_source")
        assert math.isnan(result.values[0]) == bool(result.why_missing)
        assert ("empty" in result.flags) == (not result.why_missing and not candidate.strip())


def test_rows_share_a_cluster_by_their_source_or_else_by_their_text():
    entries = read_corpus(pd.DataFrame(ROWS)).entries
    assert [entry.references for entry in entries] == [()] * 3
    assert entries[0].source_id == entries[1].source_id != entries[2].source_id
    alone = read_corpus(pd.DataFrame({"candidate": ROWS["candidate"]})).entries
    assert len({entry.source_id for entry in alone}) == 3


def test_a_system_may_give_several_answers_from_one_source():
    entries = read_corpus(pd.DataFrame(ROWS | {"id": [1, 2, 3], "system": "ours"})).entries
    assert [entry.candidate for entry in entries] == ROWS["candidate"]


def test_retrieved_passages_are_one_source():
    rows = [{"contexts": ["One.", "Two."], "answer": "a"}, {"contexts": [], "answer": "b"}]
    entries = read_corpus(rows, {"source": "contexts", "candidate": "answer"}).entries
    assert [entry.source for entry in entries] == ["One.\n\nTwo.", None]


def test_parallel_files_and_suites_need_no_reference(tmp_path):
    for role, texts in ROWS.items():
        (tmp_path / f"{role}.txt").write_text("\n".join(texts))
    entries = read_corpus({role: tmp_path / f"{role}.txt" for role in ROWS}).entries
    assert [(e.source, e.candidate) for e in entries] == [*zip(*ROWS.values(), strict=True)]
    (item,) = read_suite(pd.DataFrame({"source": ["s"], "good": ["g"], "bad": ["b"]}))
    assert (item.a, item.b) == (Segment("g", (), "s"), Segment("b", (), "s"))


def test_a_corpus_score_leaves_out_the_rows_without_a_reference():
    references = ["The council did not accept the plan.", "", "She sold 40 books, to her surprise."]
    table = pd.DataFrame(ROWS | {"reference": references})
    run = mp.run(task="score", corpus=table, metrics=["bleu", overlap], draws=20)
    systems = run.details["systems"].set_index("metric")
    expected = sacrebleu.corpus_bleu(ROWS["candidate"][::2], [references[::2]]).score
    assert systems.loc["bleu", "value"] == pytest.approx(expected)
    assert systems.loc["overlap", "value"] == pytest.approx(
        sum(overlap(*reversed(ROWS.values()))) / 3
    )


def test_every_probe_edits_the_candidate_and_keeps_the_source():
    suite = mp.run("all", task="generate", corpus=pd.DataFrame(ROWS)).suite
    matched = suite[suite["design"] != "balanced"]
    assert set(matched["design"]) == {"matched"}
    assert set(zip(matched["source_b"], matched["a"], strict=True)) == {
        *zip(*ROWS.values(), strict=True)
    }
    assert {"negation", "numbers", "gaming", "harmless"} <= set(matched["probe"])
    assert not suite["references_a"].map(len).any()


def test_a_metric_that_needs_references_is_told_what_to_do():
    with pytest.raises(mp.UserError, match=r"chrf needs references.*columns.reference=HEADER"):
        mp.run("negation", "chrf", corpus=pd.DataFrame(ROWS))


def test_candidates_in_another_language_are_refused():
    german = "Der Stadtrat hat den Plan am Montag nicht genehmigt, und drei Mitglieder gingen."
    with pytest.raises(mp.UserError, match="German"):
        mp.run("gaming", overlap, corpus={"source": [SOURCE], "candidate": [german]})
