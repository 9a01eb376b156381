from pathlib import Path

import pandas as pd
import pytest

# Its import resets logging. Within a test, that makes rouge-score's logger close pytest's stderr.
import submitit  # noqa: F401

import metricprobe as mp

pytestmark = pytest.mark.usefixtures("undrawn")


def test_encoders_and_layers_end_in_one_summary_with_lexical_metrics_once(cli):
    encoders = "encoder=roberta-base,distilbert-base-uncased"
    status, *_ = cli(
        "-m", "probe=function_words,gaming", encoders, "layer=[0,1]", "limit=4", "out=sweep"
    )
    run = mp.load("sweep")
    assert status == 0 and run.details["jobs"]["status"].tolist() == ["done"] * 4
    rows = run.summary.query(
        "phenomenon == 'all' and design == 'matched' and statistic == 'accuracy'"
    )
    assert rows.groupby("metric").size()[["bleu", "bertscore_f"]].tolist() == [2, 8]
    assert "layer_choice" in run.details


def test_what_differs_under_one_name_is_never_pooled(cli):
    cli("-m", "metrics=chrf", "metrics.chrf.word_order=0,2", "seed=0,1", "limit=3", "out=sweep")
    summary = mp.load("sweep").summary
    assert set(summary["metric"]) == {"chrf (nw:0)", "chrf (nw:2)"}
    assert set(summary["probe"]) == {"function_words (seed=0)", "function_words (seed=1)"}
    assert summary["n_sources"].max() == 3


def test_every_job_has_a_status_and_the_good_one_is_kept(cli):
    Path("good.txt").write_text("You're tired, aren't you?\n")
    status, out, err = cli("-m", "metrics=chrf", "corpus=gone.csv,good.txt,lost.csv", "out=sweep")
    run = mp.load("sweep")
    assert status == 3 and "gone.csv" in err and "lost.csv" in err and "done" in out
    assert run.details["jobs"]["status"].tolist() == ["failed", "done", "failed"]
    assert len(run.summary)


@pytest.mark.parametrize(
    "launcher",
    [
        "basic",
        *(pytest.param(name, marks=pytest.mark.slow) for name in ["parallel", "submitit_local"]),
    ],
)
def test_a_split_run_has_the_results_of_a_plain_one(cli, launcher):
    settings = ["probe=gaming", "metrics=[chrf,nist]", "limit=9", "cache=false"]
    status, _, err = cli(
        "-m", f"hydra/launcher={launcher}", "shard=1/2,2/2", *settings, "out=split"
    )
    assert status == 0, err
    plain, split = mp.run("gaming", ["chrf", "nist"], limit=9), mp.load("split")
    pd.testing.assert_frame_equal(split.summary, plain.summary)
    assert len(split.scores.merge(plain.scores)) == len(plain.scores)
    assert split.manifest["suite_hash"] == plain.manifest["suite_hash"]


def test_a_missing_shard_makes_the_run_partial(cli):
    status, _, err = cli("-m", "shard=1/3,3/3", "metrics=chrf", "limit=6")
    assert status == 3 and "shard 2/3" in err


@pytest.mark.parametrize("other", ["experiment=audit", "task=generate"])
def test_what_cannot_be_gathered_is_not_split(cli, other):
    status, _, err = cli(other, "shard=1/2", "metrics=chrf")
    assert status == 1 and "Drop shard=" in err


@pytest.mark.slow
def test_parallel_workers_share_the_cores(cli, monkeypatch):
    import joblib
    from joblib.externals.loky import get_reusable_executor

    get_reusable_executor().shutdown()  # an earlier test's workers are still in its folder
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    Path("threads.py").write_text(
        "import os\ndef threads(candidates, references):\n"
        "    return [int(os.environ['OMP_NUM_THREADS'])] * len(candidates)\n"
    )
    cli(
        "-m", "hydra/launcher=parallel", "shard=1/2,2/2", "metrics=threads.py", "limit=2", "out=run"
    )
    assert set(mp.load("run").scores["score_a"]) == {max(1, joblib.cpu_count() // 2)}


def test_the_slurm_launcher_composes(cli):
    status, out, _ = cli("hydra/launcher=slurm", "--cfg", "hydra", "-p", "hydra.launcher")
    assert status == 0 and "SlurmLauncher" in out and "cpus_per_task: 4" in out
