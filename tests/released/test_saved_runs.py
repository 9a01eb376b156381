"""Runs that a release saved open whole, and can be reported on again."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.analysis.results.catalogue import require_declared
from metricprobe.core.frames import GROUP

SAVED = Path(__file__).parent / "saved"
RUNS = sorted(SAVED.glob("format_*/*"))
FILES = {"suite": "suite.parquet", "scores": "scores.parquet", "summary": "data/summary.parquet"}
each_run = pytest.mark.parametrize("folder", RUNS, ids=lambda f: f"{f.parent.name}-{f.name}")
pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


@each_run
def test_every_stored_value_comes_back(folder):
    run, manifest = mp.load(folder), json.loads((folder / "manifest.json").read_text("utf-8"))
    frames = [(getattr(run, name), file) for name, file in FILES.items()]
    frames += [(run.details[name], f"data/{name}.parquet") for name in manifest["details"]]
    for frame, file in frames:
        stored = pd.read_parquet(folder / file)
        assert frame[list(stored)].head(len(stored)).to_json() == stored.to_json(), file
    for key in ("failures", "notices", "flag_counts", "packages"):
        assert run.manifest[key] == manifest[key]
    assert run.manifest["config"].items() >= manifest["config"].items()
    for entry, stored in zip(run.manifest["signatures"], manifest["signatures"], strict=True):
        assert entry.items() >= stored.items()
    require_declared(run)


def test_format_1_gains_the_discrimination_that_its_rates_imply():
    summary = mp.load(SAVED / "format_1" / "probe").summary
    rates = summary.pivot(index=[*GROUP, "metric"], columns="statistic", values="value")
    expected = rates["accuracy"] + rates["tie_rate"] / 2
    assert rates["discrimination"].tolist() == pytest.approx(expected.tolist())


@each_run
def test_its_report_is_drawn_again(folder, cli):
    assert cli("task=report", f"task.runs={folder}", "out=again")[0] == 0
    assert len(mp.load("again").summary) >= len(mp.load(folder).summary)
    assert list(Path("again").glob("figures/*.pdf")) and list(Path("again").glob("tables/*.tex"))


def test_a_sweep_that_was_never_gathered_is_gathered(tmp_path):
    sweep = shutil.copytree(SAVED / "format_1" / "sweep", tmp_path / "sweep")
    released = mp.load(sweep).summary
    (sweep / "manifest.json").unlink()
    gathered = mp.run(task="report", **{"task.runs": sweep})
    assert gathered.details["jobs"]["status"].tolist() == ["done", "done"]
    keys = ["probe", "phenomenon", "design", "metric", "statistic", "value"]
    assert len(released[keys].merge(gathered.summary[keys])) == len(released)


def test_a_saved_suite_is_scored_again():
    folder = SAVED / "format_1" / "probe"
    released = mp.load(folder).scores.query("metric == 'chrf'")
    again = mp.run(probe="file", corpus=folder, metrics="chrf").scores
    keys = ["item_id", "score_a", "score_b"]
    assert len(released[keys].merge(again[keys])) == len(released) == len(again)
