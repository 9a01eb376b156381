"""Missing results, and the counts behind corpus scores."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.core.metric import CorpusLevel
from metricprobe.core.types import Segment
from metricprobe.engine.scoring import Scorer
from metricprobe.metrics.chrf import Chrf


@dataclass(frozen=True, kw_only=True)
class Picky(mp.Metric):
    """Scores a number, and gives any other text as its reason not to."""

    name: str = "picky"
    outputs = (mp.Output("picky", 0, 9, 0),)
    settings = property(lambda self: {"version": 1})

    def compute(self, segments):
        texts = [segment.candidate for segment in segments]
        return [
            mp.Result((float(text),)) if text.isdigit() else mp.Result.missing(self, text)
            for text in texts
        ]


def test_missing_results_are_counted_by_metric_and_reason():
    with pytest.warns(mp.Notice, match=r"3 of 4 .* by picky \(refused: 2, cut: 1\)"):
        found = mp.score(["cut", "7", "refused", "refused"], ["a"] * 4, [Picky(), "chrf"])
    np.testing.assert_array_equal(found["picky"], [np.nan, 7, np.nan, np.nan])


@pytest.mark.filterwarnings("ignore::metricprobe.Notice")
def test_a_metric_with_no_score_at_all_fails_alone():
    scorer, segments = Scorer(keep_going=True), [Segment(text, ("a",)) for text in ("cut", "")]
    assert [one.metric.name for one in scorer.score([Picky(), Chrf()], segments)] == ["chrf"]
    assert "picky gave no score: all 1 are missing (cut: 1)" in scorer.failures["picky"]


def test_a_corpus_score_from_a_scalar_formula(tmp_path):
    class Squared(Picky, CorpusLevel):
        corpus_signature = "squared"

        def sufficient_statistics(self, segments):
            return np.array([[float(segment.candidate), 1] for segment in segments])

        def from_statistics(self, totals):
            return float(totals[0] / totals[1]) ** 2

    rows = {"system": [*"xxyy"], "reference": [*"abab"], "candidate": [*"1335"]}
    pd.DataFrame(rows).to_csv(tmp_path / "c.csv", index=False)
    run = mp.run(task="score", corpus=tmp_path / "c.csv", metrics=Squared(), draws=50)
    assert list(run.details["systems"]["value"]) == [4, 16]
