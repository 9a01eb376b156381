"""What scoring systems does not do: count twice, or score a table that it will refuse."""

import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.metrics.chrf import Chrf


def test_ngrams_are_counted_once_and_not_again_from_the_cache(tmp_path, monkeypatch):
    asked, counts = [], Chrf.counts
    monkeypatch.setattr(Chrf, "counts", lambda self, s: asked.extend(s) or counts(self, s))
    monkeypatch.setenv("METRICPROBE_CACHE", str(tmp_path))
    rows = {"system": [*"xxyy"], "reference": ["a cat", "a dog"] * 2, "candidate": [*"acdg"]}
    pd.DataFrame(rows).to_csv(tmp_path / "c.csv", index=False)
    fresh, cached = (mp.run(task="score", corpus=tmp_path / "c.csv", metrics="chrf") for _ in "ab")
    assert len(asked) == 4
    pd.testing.assert_frame_equal(fresh.details["systems"], cached.details["systems"])


@pytest.mark.parametrize("task", ["score", "agree"])
def test_too_many_systems_are_refused_before_scoring(task, tmp_path, monkeypatch):
    monkeypatch.setattr(Chrf, "compute", pytest.fail)
    rows = {"system": range(1001), "reference": "a", "candidate": "b", "human": 1}
    pd.DataFrame(rows).to_csv(tmp_path / "c.csv", index=False)
    with pytest.raises(mp.UserError, match="systems is 1,001, and the limit is 1,000"):
        mp.run(task=task, corpus=tmp_path / "c.csv", metrics="chrf")
