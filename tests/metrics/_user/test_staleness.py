"""A second run must give the score of the code and options as they are now."""

import importlib
import os
import subprocess
import sys
import threading
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest

import metricprobe as mp
from metricprobe.engine.scoring import Scorer
from metricprobe.metrics._user.adapter import as_metric

FUNCTION = """
def mine(candidates, references):
    return [helper.value() for _ in candidates]
mine.version = 1
"""
LATE_IMPORT = FUNCTION.replace("    return", "    import stale_helper as helper\n    return")
CLASS = """
import metricprobe as mp
class Mine(mp.Metric):
    outputs, settings = (mp.Output("mine", 0, 9, 0),), {"version": 1}
    def compute(self, segments):
        return [mp.Result((helper.value(),)) for _ in segments]
"""


def scored(metric):
    frame = mp.score(["a"], ["b"], metric)
    return frame.iloc[0, 0], frame.attrs["signatures"][0]


def computed(thing):
    scorer = Scorer()
    scorer.score(scorer.prepare([as_metric(thing)], [("b",)]), [mp.Segment("a", ("b",))])
    return scorer.computed.total()


class Weighted:
    version = 1

    def __init__(self, option, read):
        self.option, self.read = option, read

    def __call__(self, candidates, references):
        return [self.read(self.option)] * len(candidates)


@dataclass(frozen=True, kw_only=True)
class Constant(mp.Metric):
    name: str = "k"
    k: object = 1
    outputs = (mp.Output("k", 0, 9, 0),)
    settings = {"version": 1}  # noqa: RUF012

    def compute(self, segments):
        return [mp.Result((np.sum(self.k),)) for _ in segments]


@pytest.mark.parametrize(
    ("wrap", "read"),
    [
        (lambda n: [n], lambda option: option[0]),
        (lambda n: {"a": [{"b": n}]}, lambda option: option["a"][0]["b"]),
        (lambda n: {n}, max),
        (lambda n: np.r_[np.zeros(2000), n, np.zeros(2000)], np.sum),
        (lambda n: SimpleNamespace(n=n), lambda option: option.n),
        (lambda n: lambda: n, lambda option: option()),
    ],
)
def test_every_option_is_in_the_key_and_equal_options_are_cached(wrap, read):
    assert [scored(Weighted(wrap(n), read))[0] for n in (1, 2)] == [1, 2]
    assert computed(Weighted(wrap(2), read)) == 0


def test_fields_of_a_metric_and_options_of_a_partial():
    def total(candidates, references, weights):
        return [sum(weights)]

    total.version = 1
    assert [scored(Constant(k=k))[0] for k in (1, 2, [1, 2], [2, 2])] == [1, 2, 3, 4]
    assert [scored(partial(total, weights=[n]))[0] for n in (1, 2)] == [1, 2]
    assert computed(Constant(k=2)) == computed(partial(total, weights=[2])) == 0


def test_an_option_that_names_a_file_counts_by_its_content(tmp_path):
    for n in (1, 2):
        (path := tmp_path / "weight.txt").write_text(str(n))
        assert scored(Weighted(path, lambda file: int(file.read_text())))[0] == n


def test_a_models_weights_are_in_the_key():
    import torch

    def model(n):
        layer = torch.nn.Linear(1, 1, bias=False)
        torch.nn.init.constant_(layer.weight, n)
        return Weighted(layer, lambda option: option.weight.item())

    assert [scored(model(n))[0] for n in (1, 2)] == [1, 2]
    assert computed(model(2)) == 0


def test_what_cannot_be_hashed_or_states_no_version_is_not_cached():
    class Unversioned(Constant):
        settings = {}  # noqa: RUF012

    with pytest.warns(mp.Notice, match="not cached: it holds a lock"):
        assert [computed(Weighted(threading.Lock(), bool)) for _ in range(2)] == [1, 1]
    assert [computed(Unversioned()) for _ in range(2)] == [1, 1]


@pytest.mark.parametrize("source", [FUNCTION, CLASS])
def test_a_changed_helper_of_a_helper_changes_score_and_signature(tmp_path, source):
    (tmp_path / "mine.py").write_text(f"import helper\n{source}")
    (tmp_path / "helper.py").write_text("from deeper import N\ndef value(): return N")
    found = []
    for n in (1, 2, 1):
        (tmp_path / "deeper.py").write_text(f"N = {n}")
        found.append(scored(tmp_path / "mine.py"))
    assert [score for score, _ in found] == [1, 2, 1]
    assert found[0][1] == found[2][1] != found[1][1]


def test_a_helper_counts_as_it_is_loaded_and_not_as_it_is_on_disk(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    (tmp_path / "mine.py").write_text(LATE_IMPORT)
    found = []
    for n in (1, 2):
        (tmp_path / "stale_helper.py").write_text(f"def value(): return {n}")
        found.append(scored(tmp_path / "mine.py")[0])
    importlib.reload(sys.modules["stale_helper"])
    assert [*found, scored(tmp_path / "mine.py")[0]] == [1, 1, 2]
    del sys.modules["stale_helper"]


def test_a_commands_helper_is_in_its_key(tmp_path):
    (tmp_path / "score.py").write_text("import helper\nprint(helper.N)")
    command = {"command": {"command": [sys.executable, "-B", tmp_path / "score.py"], "version": 1}}
    for n in (1, 2):
        (tmp_path / "helper.py").write_text(f"N = {n}")
        assert scored(command)[0] == n


def test_the_signature_is_the_same_in_every_process(tmp_path):
    source = f"import re\nhelper = [set('abcdef'), re.compile('a')]\n{FUNCTION}"
    (tmp_path / "mine.py").write_text(source)
    script = "from metricprobe.metrics._user.adapter import *; m = from_file(%r)"
    script = script % str(tmp_path / "mine.py") + "; print(m.signature, m.cacheable)"
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    )
    assert first == second and b"True" in first


READER = """
import random
def mine(candidates, references):
    with open("asked.txt", "a") as log:
        log.write("." * len(candidates))
    shift, noise = map(float, open("state.txt").read().split())
    rng = random.Random(len(open("asked.txt").read()))
    return [len(text) + shift + rng.gauss(0, noise) for text in candidates]
mine.version = 1
"""
TEXTS = ["a" * size for size in range(1, 201)]


@pytest.fixture
def read_in_state(tmp_path, monkeypatch):
    """Gives what a function adds to each text's length, and how many texts it was asked about."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("METRICPROBE_CACHE", str(tmp_path / "cache"))
    (tmp_path / "mine.py").write_text(READER)

    def read(shift, texts=TEXTS, noise=0):
        (tmp_path / "state.txt").write_text(f"{shift} {noise}")
        before = len(log.read_text()) if (log := tmp_path / "asked.txt").exists() else 0
        scores = mp.score(texts, texts, "mine.py")["mine"]
        return (scores - list(map(len, texts))).to_numpy(), len(log.read_text()) - before

    return read


def test_a_file_that_only_the_body_names_leaves_no_stale_score(read_in_state):
    read_in_state(1)
    with pytest.warns(mp.Notice, match="discarded"):
        assert set(read_in_state(2, TEXTS[:100])[0]) == {2}
    assert set(read_in_state(2)[0]) == {2}
    assert read_in_state(2)[1] <= 10


@pytest.mark.filterwarnings("ignore::metricprobe.Notice")
def test_one_stale_score_among_many_merged_shards_is_found(read_in_state):
    read_in_state(1, TEXTS[77:78])
    for start in range(0, 72, 6):
        read_in_state(2, TEXTS[start : start + 6])
    read_in_state(2, TEXTS[78:])
    assert set(read_in_state(2)[0]) == {2}


@pytest.mark.filterwarnings("ignore::metricprobe.Notice")
def test_a_noisy_metric_keeps_its_cache_until_it_moves_beyond_its_noise(read_in_state):
    first, _ = read_in_state(0, noise=0.1)
    again, asked = read_in_state(0, noise=0.1)
    assert list(again) == list(first) and asked <= 20
    assert read_in_state(0.5, noise=0.1)[0].mean() == pytest.approx(0.5, abs=0.05)


@pytest.mark.filterwarnings("ignore::metricprobe.Notice")
def test_a_command_or_a_class_that_reads_the_environment(monkeypatch):
    class Reading(Constant):
        def compute(self, segments):
            return [mp.Result((int(os.getenv("LEVEL")),)) for _ in segments]

    command = {"command": {"command": ["printenv", "LEVEL"], "version": 1}}
    for level in (1, 2):
        monkeypatch.setenv("LEVEL", str(level))
        assert scored(command)[0] == scored(Reading())[0] == level
