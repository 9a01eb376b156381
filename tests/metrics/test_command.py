import shlex
import sys

import pytest

from metricprobe.core.errors import UnavailableError, UserError
from metricprobe.core.types import Segment
from metricprobe.engine.scoring import Scorer
from metricprobe.metrics.command import Command

SEGMENTS = [Segment("two\nlines\u2028é", ("a", "b"), "xyz"), Segment("c", (), "")]


def run(program, *arguments, **options):
    command = [sys.executable, "-S", "-c", program, *arguments]
    metric = Command(command=command, reference_lists=True, **options)
    (scored,) = Scorer(cache=False).score([metric], SEGMENTS)
    return [result.values[0] for result in scored.results]


def test_texts_arrive_whole_and_in_order():
    program = """
import json, sys
for row in map(json.loads, sys.stdin):
    print(100 * len(row["candidate"]) + 10 * len(row["references"]) + len(row["source"]))
"""
    assert run(program) == [1123, 100]


def test_no_shell_expands_the_arguments():
    program = "import sys; print(*map(len, sys.argv[1:]), sep='\\n')"
    assert sorted(run(program, "$HOME", "*")) == [1, 5]


@pytest.mark.parametrize(
    ("program", "options", "message"),
    [
        ("print(1)", {}, "1 scores for 2 candidates"),
        ("print('Loading'); print(1)", {}, "line 1 .* 'Loading'"),
        ("print(1); print('nan')", {}, "gave nan for .* finite"),
        ("print(1); print(7)", {"range": [0, 1]}, "range is 0 to 1"),
        ("raise KeyError('model')", {}, "status 1: KeyError: 'model'"),
        ("import time; time.sleep(600)", {"timeout": 0.2}, "did not finish in 0.2 s"),
    ],
)
def test_faults_are_one_line(program, options, message):
    with pytest.raises(UserError, match=message):
        run(program, **options)


def test_a_missing_program(tmp_path):
    with pytest.raises(UnavailableError, match="cannot start"):
        Command(command=[str(tmp_path / "absent")]).compute(SEGMENTS)
    with pytest.raises(UserError, match="needs a program"):
        Command().compute(SEGMENTS)


def test_the_signature_follows_the_script_and_hides_the_arguments(tmp_path):
    script = tmp_path / "my scorer.py"
    script.write_text("print(1)")
    metric = Command(command=f"python {shlex.quote(str(script))} --key=hunter2")
    before = metric.signature
    script.write_text("print(2)")
    assert metric.signature != before
    assert "hunter2" not in before
    assert not metric.cacheable


def test_the_best_of_several_references_is_not_signed_as_their_list_was():
    as_lists = "command|version:1|program:awk|command:567fd16c7763"
    assert Command(command=["awk", "{print 1}"], version=1).signature != as_lists
