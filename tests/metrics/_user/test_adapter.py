import sys
from dataclasses import dataclass
from functools import partial

import numpy as np
import pytest

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Metric, Output, Result
from metricprobe.core.types import Segment
from metricprobe.engine.scoring import Scorer
from metricprobe.metrics._user.adapter import as_metric, from_file
from metricprobe.metrics.bleu import Bleu

SEGMENTS = [Segment("ab", ("abc",), "x"), Segment("abcd", ("a",), "yy")]
FUNCTION = "def size(candidates, references):\n    return [len(c) for c in candidates]\n"


def values(metric, segments=SEGMENTS):
    (scored,) = Scorer(cache=False).score([metric], segments)
    return [result.values[0] for result in scored.results]


def size(candidates, references, scale=1):
    return np.array([len(text) * scale for text in candidates], dtype=np.float32)


class Distance:
    version, range, higher_is_better = "2", (0, 10), False

    def __init__(self, scale=1):
        self.scale = scale

    def __call__(self, candidates, references, sources):
        return (len(source) * self.scale for source in sources)


@dataclass(frozen=True, kw_only=True)
class Inverse(Metric):
    offset: int = 0

    @property
    def outputs(self):
        return (Output(self.name, 0, 1, 0),)

    @property
    def settings(self):
        return {"offset": self.offset}

    def compute(self, segments):
        return [Result((1 / (len(s.candidate) - self.offset),)) for s in segments]


def test_a_bare_function_is_named_and_never_cached():
    metric = as_metric(size)
    assert (metric.name, metric.cacheable, values(metric)) == ("size", False, [2, 4])
    assert metric.outputs[0].worst < -1e6


def test_a_class_brings_its_attributes_and_gets_sources():
    metric = as_metric(Distance)
    assert metric.outputs == (Output("distance", 0, 10, worst=10, higher_is_better=False),)
    assert metric.cacheable
    assert values(metric) == [1, 2]


def test_code_and_bound_options_change_the_signature():
    def scaled(scale):
        return lambda candidates, references: [scale] * len(candidates)

    things = [size, partial(size, scale=2), Distance(1), Distance(2), scaled(1), scaled(2)]
    things += [lambda c, r: [0] * len(c), lambda c, r: [1] * len(c)]
    assert len({as_metric(thing, "same").signature for thing in things}) == len(things)


def test_metric_classes_and_instances():
    assert values(as_metric(Inverse).fit([("a",)])) == [1 / 2, 1 / 4]
    assert as_metric(Inverse).signature.startswith("inverse|offset:0|code:")
    assert as_metric(Bleu, "mine") == as_metric(Bleu(), "mine") == Bleu(name="mine")
    with pytest.raises(UserError, match=r"mine \(.*test_adapter.py, line \d+\) raised ZeroDiv"):
        values(as_metric(Inverse(name="mine", offset=2)))
    with pytest.raises(UserError, match="stated range is 0 to 1"):
        values(as_metric(Inverse(name="mine", offset=3)))


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda c, r: [1], "1 scores for 2 candidates"),
        (lambda c, r: 0.5, "must return a list"),
        (lambda c, r: {0: 1, 1: 2}, "must return a list"),
        (lambda c, r: [float("nan"), 1], "nan for 'abcd'"),
        (lambda c, r: ["1", "2"], "finite number"),
        (lambda c, r: np.ones((2, 2)), "finite number"),
        (lambda c, r: (1 / 0 for _ in c), "ZeroDivisionError"),
        (lambda c, r: sys.exit(0), "SystemExit"),
        (lambda c, r, s, extra: [1, 2], "must take"),
    ],
)
def test_faults_name_the_metric_and_the_line(function, message):
    with pytest.raises(UserError, match=message) as caught:
        values(as_metric(function, "mine"))
    line = function.__code__.co_firstlineno
    assert str(caught.value).startswith(f"mine ({__file__}, line {line})")


@pytest.mark.parametrize(
    ("returned", "message"),
    [
        (None, "a list of Results"),
        ([0.5, 0.5], "a list of Results"),
        ([Result(0.5)] * 2, "a tuple of 1 score"),
        ([Result((0.5, 0.5))] * 2, "a tuple of 1 score"),
        ([Result((0.5,))], "1 scores for 2 candidates"),
    ],
)
def test_a_metric_class_must_return_a_result_for_each_segment(returned, message):
    class Faulty(Inverse):
        def compute(self, segments):
            return returned

    with pytest.raises(UserError, match=rf"mine \(.*, line \d+\) .*{message}"):
        values(as_metric(Faulty(name="mine")))


def test_a_file_called_metrics_leaves_no_trace_and_is_hashed_whole(tmp_path):
    path, before = tmp_path / "metrics.py", (list(sys.path), sys.modules.get("metrics"))
    path.write_text(f"def helper(text): ...\n{FUNCTION}")
    metric = from_file(str(path))
    assert (metric.name, values(metric)) == ("size", [2, 4])
    assert (sys.path, sys.modules.get("metrics")) == before
    assert from_file(f"{path}:size").signature == metric.signature
    path.write_text(path.read_text() + "LIMIT = 3\n")
    assert from_file(str(path)).signature != metric.signature


def test_each_file_imports_its_own_neighbours(tmp_path):
    for score in (1, 2):
        (folder := tmp_path / str(score)).mkdir()
        (folder / "my_utils.py").write_text(f"SCORE = {score}")
        (folder / "mine.py").write_text("import my_utils\nf = lambda c, r: [my_utils.SCORE] * 2")
        assert values(from_file(str(folder / "mine.py"))) == [score, score]


@pytest.mark.parametrize(
    ("source", "suffix", "message"),
    [
        (FUNCTION, "x", "No such file"),
        (FUNCTION, ":sise", "did you mean 'size'"),
        (FUNCTION + FUNCTION.replace("size", "other"), "", "NAME: size, other"),
        ("from os.path import join\n", "", "defines no metric"),
        ("x = 3\n", ":x", "3 is not a metric"),
        ("\ndef broken(:\n", "", r"mine.py, line 2\) raised SyntaxError"),
        ("\n\nimport not_a_module\n", "", r"mine.py, line 3\) raised ModuleNotFoundError"),
        (
            "import json\ndef f(c, r):\n    json.loads('')\n",
            "",
            r"mine.py, line 3\) raised JSON",
        ),
        (FUNCTION + "size.range = 1\n", "", "size.range is 1"),
    ],
)
def test_faulty_files(tmp_path, source, suffix, message):
    (tmp_path / "mine.py").write_text(source)
    with pytest.raises(UserError, match=message):
        values(from_file(f"{tmp_path / 'mine.py'}{suffix}"))
