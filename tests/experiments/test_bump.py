"""BUMP, and the audit of a faithfulness metric on its articles."""

import json

import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.io.datasets import bump, dataset_file

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::metricprobe.Notice")]


def test_the_released_figures_and_ours_against_the_article(data_dir):
    rouge = {"rouge": {"variants": [2], "measures": ["p"], "stemming": True}}
    run = mp.run(experiment="bump", metrics=rouge, draws=20)
    assert run.findings["status"].tolist() == ["reproduced"] * 24
    rows = run.summary.query("statistic == 'accuracy'")
    accuracy = (100 * rows.set_index(["phenomenon", "metric", "probe"])["value"]).sort_index()
    for metric, figures in {
        "released_BARTScore": [91.9, 93.4],
        "released_SummaC": [68.4, 73.0],
        "released_BLEU": [66.1, 66.8],
        "rouge2_p": [67.1, 68.9],
    }.items():
        assert accuracy["all", metric].round(1).tolist() == figures
    released = json.loads(dataset_file("bump", "task1_dataset.json", data_dir).read_bytes())
    own = [row["scores"] for row in released if row["corrected_error_type"] == "Coreference Error"]
    wins = sum(scores["DAE_reference"] > scores["DAE_edited"] for scores in own)
    assert accuracy["coreference", "released_DAE", "task1"] == pytest.approx(100 * wins / 98)
    assert set(run.details["consistency"]["metric"]) == {"rouge2_p", "source_overlap"}


def test_a_sample_is_never_called_reproduced():
    run = mp.run(experiment="bump", metrics="source_overlap", limit=3, draws=20)
    assert run.suite["source_id"].nunique() == 3
    assert set(run.findings["status"]) == {"differs"}


def test_a_file_of_sources_and_candidates_is_audited(data_dir, tmp_path):
    def copied(candidates, sources):
        for candidate, source in zip(candidates, sources, strict=True):
            yield sum(word in source for word in candidate.split()) / len(candidate.split())

    entry = min(bump(data_dir).entries, key=lambda entry: len(entry.source))
    path = tmp_path / "summaries.csv"
    pd.DataFrame({"source": [entry.source], "candidate": [entry.candidate]}).to_csv(
        path, index=False
    )
    run = mp.run(experiment="audit", corpus=path, metrics=["faithfulness", copied], draws=20)
    assert not run.manifest["failures"]
    assert set(run.summary["metric"]) == {"faithfulness", "copied"}
    assert run.scores[["score_a", "score_b"]].notna().all(axis=None)
    assert set(run.details["surface_baseline"]["metric"]) == {"source_overlap"}
