import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from metricprobe.core.errors import UnavailableError, UserError
from metricprobe.core.types import Segment
from metricprobe.engine.scoring import Scorer
from metricprobe.metrics._models.checkpoint import find_checkpoint
from metricprobe.metrics._models.model_cache import clear_model_cache
from metricprobe.metrics.comet import Comet
from metricprobe.metrics.comet_environment import install

SOURCE, REFERENCE = "Der Zug kam spät.", "The train was late."
SAMPLES = [
    {"src": SOURCE, "mt": "The train came late.", "ref": REFERENCE},
    {"src": SOURCE, "mt": "The train came late.", "ref": "It was delayed."},
    {"src": "Ja.", "mt": "yes " * 50, "ref": "Yes."},
    {"src": REFERENCE, "mt": "Late.", "ref": REFERENCE},
    {"src": SOURCE, "mt": "", "ref": REFERENCE},
]
BATCH = [
    Segment("The train came late.", (REFERENCE, "It was delayed."), SOURCE),
    Segment("yes " * 50, ("Yes.",), "Ja."),
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    python = os.environ.get("METRICPROBE_COMET_PYTHON") or str(install())
    root, script = tmp_path_factory.mktemp("comet"), Path(__file__).with_name("build_comet.py")
    vocabulary = find_checkpoint("xlm-roberta-base").file("tokenizer.json").parent
    subprocess.run([python, "-I", script, root, vocabulary, json.dumps(SAMPLES)], check=True)

    def comet(kind):
        metric = Comet(model=str(root / kind), python=python, device="cpu")
        return metric, json.loads((root / f"{kind}.json").read_text())

    yield comet
    clear_model_cache()


@pytest.mark.slow
def test_matches_the_package_with_one_worker_for_the_run(built, monkeypatch):
    metric, theirs = built("regression")
    assert "comet:2." in metric.signature
    assert [result.why_missing for result in metric.compute(BATCH)] == [None, "too_long"]
    (unread,) = metric.compute([Segment("𒀀𒀁𒀂", ("𒀃𒀄𒀅",), SOURCE)])
    assert unread.why_missing == "unknown_tokens"
    results = replace(metric, overflow="truncate").compute(BATCH)
    assert [r.values[0] for r in results] == pytest.approx([max(theirs[:2]), theirs[2]], abs=1e-5)
    assert [result.flags for result in results] == [(), ("truncated",)]

    monkeypatch.delattr(subprocess, "Popen")
    with pytest.raises(UserError, match="too long"):
        replace(metric, overflow="error").compute(BATCH)
    sourceless = [Segment("Late.", (REFERENCE,))]
    with pytest.raises(UserError, match="needs sources"):
        Scorer(cache=False).score([metric], sourceless)
    blank = Segment("", (REFERENCE,), SOURCE)
    (scored,) = Scorer(cache=False).score([metric], [*sourceless, blank])
    assert [result.flags for result in scored.results] == [("missing", "no_source"), ("empty",)]
    assert scored.results[1].values == pytest.approx([theirs[4]], abs=1e-5)
    (result,) = replace(metric, missing_source="reference").compute(sourceless)
    assert (result.values, result.flags) == (pytest.approx([theirs[3]], abs=1e-5), ("no_source",))
    ids = metric._ask({"samples": [SAMPLES[0] | {"mt": "a </s> b"}], "refuse_long": False})["ids"]
    assert ids[0]["mt"].count(2) == 1


@pytest.mark.slow
def test_a_referenceless_model_needs_no_reference(built):
    metric, theirs = built("referenceless")
    assert not metric.needs_references
    (result,) = metric.compute([Segment("The train came late.", (), SOURCE)])
    assert result.values == pytest.approx([theirs[0]], abs=1e-5)


@pytest.mark.slow
def test_xcomet_scores_rows_with_and_without_a_reference(built):
    metric, theirs = built("xcomet")
    rows = [Segment("The train came late.", own, SOURCE) for own in ((), (REFERENCE,))]
    (scored,) = Scorer(cache=False).score([metric], rows)
    assert abs(theirs[-1] - theirs[0]) > 1e-4
    assert [r.values[0] for r in scored.results] == pytest.approx([theirs[-1], theirs[0]], abs=1e-5)
    assert [result.flags for result in scored.results] == [("no_reference",), ()]


@pytest.mark.slow
def test_it_runs_on_a_machine_that_has_mps(built, tmp_path):
    metric, theirs = built("regression")
    python = tmp_path / "python"
    python.write_text(
        f"#!{metric.python} -I\n"
        "import runpy, sys, torch\n"
        "torch.backends.mps.is_available = lambda: True\n"
        "sys.argv = sys.argv[2:]\n"
        "runpy.run_path(sys.argv[0], run_name='__main__')\n"
    )
    python.chmod(0o755)
    (result,) = replace(metric, python=str(python)).compute(BATCH[:1])
    assert result.values == pytest.approx([max(theirs[:2])], abs=1e-5)


@pytest.mark.slow
def test_damaged_weights_change_the_signature_and_are_reported(built, tmp_path):
    metric, _ = built("regression")
    folder = shutil.copytree(metric.model, tmp_path / "regression")
    (folder / "checkpoints" / "model.ckpt").write_bytes(b"")
    damaged = replace(metric, model=str(folder))
    assert damaged.signature != metric.signature
    with pytest.raises(UnavailableError, match=r"COMET stopped.*Error"):
        damaged.compute(BATCH)


def test_without_an_environment_it_says_how_to_get_one(monkeypatch, tmp_path):
    monkeypatch.setenv("METRICPROBE_CACHE", str(tmp_path))
    monkeypatch.delenv("METRICPROBE_COMET_PYTHON", raising=False)
    for python in (None, sys.executable, str(tmp_path / "missing")):
        with pytest.raises(UnavailableError, match="comet_environment"):
            _ = Comet(python=python).signature
