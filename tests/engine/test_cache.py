"""Killed, simultaneous and repeated runs, through a metric that logs what it is asked."""

import signal
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.engine import score_cache as cache
from metricprobe.io.store import Store

METRIC = """
import os, signal
from dataclasses import dataclass
import metricprobe as mp
import metricprobe.engine.score_cache

metricprobe.engine.score_cache._FLUSH_SECONDS = 0

@dataclass(frozen=True, kw_only=True)
class Logged(mp.Metric):
    name: str = "logged"
    chunk_size = 5
    outputs = (mp.Output("logged", 0, 1000, 0),)
    settings = {"version": 1}

    def compute(self, segments):
        with open("asked.log", "a+") as log:
            if os.environ.get("DIE") and log.tell() >= 20:
                os.kill(os.getpid(), signal.SIGKILL)
            log.write("." * len(segments))
        return [mp.Result((float(len(s.candidate)),)) for s in segments]
"""
TEXTS = ["word " * count for count in range(1, 41)]
SCRIPT = (
    f"import metricprobe as mp; print(mp.score({TEXTS}, {TEXTS}, 'logged.py')['logged'].tolist())"
)
EXPECTED = [float(len(text)) for text in TEXTS]
CHECKED = 2
"""How many of each cached chunk are scored again."""


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("METRICPROBE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "_FLUSH_SECONDS", 0)
    Path("logged.py").write_text(METRIC)


def scores(**settings):
    return mp.score(TEXTS, TEXTS, "logged.py", **settings)["logged"].tolist()


def entries(use="scores"):
    return [path for path in Store(use).folder.rglob("*") if path.is_file()]


def asked():
    count = len(Path("asked.log").read_text())
    Path("asked.log").write_text("")
    return count


def test_a_killed_run_resumes_with_what_was_unfinished(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("DIE", "1")
        assert subprocess.run([sys.executable, "-c", SCRIPT]).returncode == -signal.SIGKILL
    assert asked() == 20
    assert scores() == EXPECTED and asked() == 20 + 4 * CHECKED
    assert scores() == EXPECTED and asked() == 8 * CHECKED


def test_two_runs_at_once_share_the_cache():
    runs = [
        subprocess.Popen([sys.executable, "-c", SCRIPT], stdout=subprocess.PIPE, text=True)
        for _ in "ab"
    ]
    assert [run.communicate()[0].strip() for run in runs] == [str(EXPECTED)] * 2
    assert asked() >= 40
    assert scores() == EXPECTED and asked() == 8 * CHECKED


def test_a_damaged_shard_is_set_aside_and_recomputed():
    scores(), asked()
    shard = entries()[0]
    shard.write_bytes(shard.read_bytes()[:-9])
    cache._shards_in_memory.cache_clear()  # as in a new process
    with pytest.warns(mp.Notice, match="damaged"):
        assert scores() == EXPECTED
    assert asked() == 5 + 7 * CHECKED and shard.with_suffix(".damaged").exists()


def test_many_shards_are_merged_without_loss(monkeypatch):
    monkeypatch.setattr(cache, "_MANY_SHARDS", 3)
    scores(), scores(), asked()
    assert len(entries()) <= 4
    cache._shards_in_memory.cache_clear()
    assert scores() == EXPECTED and asked() == 8 * CHECKED


def test_small_calls_read_no_shard_twice_and_leave_few(monkeypatch):
    # Keys that end in zero bytes, which NumPy's strings would drop.
    results = {n.to_bytes(16, "little"): mp.Result((float(n),)) for n in range(555)}
    with monkeypatch.context() as patch:
        patch.setattr(Store, "read", pytest.fail)
        for key, result in results.items():
            store = cache.ScoreCache("small")
            assert store.find([key]) == {}
            store.add({key: result})
    assert len(entries()) == 5 + 5 + 5
    cache._shards_in_memory.cache_clear()
    assert cache.ScoreCache("small").find(results) == results


def test_changed_code_a_cleared_cache_and_no_cache_all_recompute(cli):
    scores(), asked()
    assert scores(cache=False) == EXPECTED and asked() == 40
    assert cli("task=cache", "task.clear=true")[0] == 0
    assert scores() == EXPECTED and asked() == 40
    Path("logged.py").write_text(METRIC.replace("len(s.candidate)", "1 + len(s.candidate)"))
    assert scores() == [value + 1 for value in EXPECTED]


def test_a_cache_that_cannot_be_written_costs_no_result():
    Path("cache").write_text("a file in the way")
    with pytest.warns(mp.Notice, match="Cannot write the cache"):
        assert scores() == EXPECTED


def test_a_cached_suite_is_the_generated_one():
    fresh, cached = (mp.run(task="generate") for _ in "ab")
    assert len(entries("suites")) == 1
    pd.testing.assert_frame_equal(cached.suite, fresh.suite)
    assert cached.manifest == fresh.manifest
