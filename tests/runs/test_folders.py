"""A run's folder is its own, and an interrupted run can be started again."""

import subprocess
import sys
from pathlib import Path

import pytest

import metricprobe as mp

SMALL = ["metrics=chrf", "limit=2", "draws=20", "probe.function_words.designs=hard", "out=run"]
WRITE_OUTPUTS = "metricprobe.analysis.report.write.write_outputs"


def interrupt(*_):
    raise KeyboardInterrupt


def test_a_second_run_is_refused_while_the_first_still_scores(cli, undrawn):
    complaints = []

    def starts_another(candidates, references):
        command = [sys.executable, "-c", "from metricprobe.cli import main; main()", *SMALL]
        if not complaints:
            complaints.append(subprocess.run(command, capture_output=True, text=True).stderr)
        return [0] * len(candidates)

    mp.run(metrics=starts_another, limit=1, out="run")
    assert "Another run is writing to run" in complaints[0]
    assert set(mp.load("run").scores["metric"]) == {"starts_another"}
    assert not list(Path("run").glob(".*"))


@pytest.mark.parametrize("sweep", [[], ["-m", "seed=0,1"]])
def test_the_same_command_goes_on_after_ctrl_c(cli, monkeypatch, sweep):
    monkeypatch.setattr(WRITE_OUTPUTS, interrupt)
    assert cli(*sweep, *SMALL)[0] == 130
    monkeypatch.setattr(WRITE_OUTPUTS, lambda record, folder: None)
    assert cli(*sweep, *SMALL)[0] == 0 and len(mp.load("run").summary)
    status, _, complaint = cli(*sweep, *SMALL)
    assert status == 1 and "overwrite=true" in complaint


def test_a_failed_replacement_leaves_the_earlier_run_protected(cli, undrawn):
    cli(*SMALL)
    assert cli(*SMALL, "overwrite=yes", "corpus=gone.csv")[0] == 1
    assert cli(*SMALL)[0] == 1 and len(mp.load("run").summary)


def test_a_sweep_on_a_full_disk_gets_no_traceback(cli, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_text", full)
    status, _, complaints = cli("-m", "seed=0,1", *SMALL)
    assert status == 1 and "No space left" in complaints and "Traceback" not in complaints


def test_a_text_past_the_limit_is_refused_before_it_is_edited(cli):
    Path("long.txt").write_text("The cat sat on the mat. " * 90_000)
    status, _, complaint = cli("task=generate", "probe=negation", "corpus=long.txt")
    assert status == 1 and "the limit is 100,000" in complaint
