import dataclasses

import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.analysis.labels.naming import printed_scorers, run_scorers
from metricprobe.analysis.results.catalogue import claims, tables
from metricprobe.analysis.results.kind import View
from metricprobe.core.frames import FINDING_COLUMNS, Record, frame_of
from metricprobe.engine.config import configure
from metricprobe.experiments.findings import finding
from metricprobe.runs.manifest import new_manifest
from metricprobe.runs.migration import migrated

PAPER, WHY = "Hanna and Bojar (2021)", "The paper used another model."


def record_of(*ours, deviation=""):
    rows = [
        finding(f"accuracy: part {n}", 60.0, value, tolerance=0.01, n=20, deviation=deviation)
        for n, value in enumerate(ours)
    ]
    manifest = new_manifest(configure({"experiment": "hanna_bojar"}))
    return Record(manifest=manifest, findings=frame_of(rows, FINDING_COLUMNS))


def first_sentence(record):
    return claims(record)[0].statement.split(". ")[0]


def test_a_reproduction_names_its_paper_and_counts_what_was_not_run():
    record = record_of(60.0, 60.0, None)
    assert PAPER in first_sentence(record) and "reproduces both" in first_sentence(record)
    assert "1 more figure" in claims(record)[0].statement
    assert "every incorrect one" in claims(record)[0].statement  # why the pairs' rate is another


def test_a_figure_that_differs_is_counted_and_given():
    record = record_of(60.0, (68.71, 61.0, 75.0), 60.0)
    assert "2 of 3" in first_sentence(record) and "differs on 1" in first_sentence(record)
    assert "68.71 [61.00, 75.00] against 60.00" in claims(record)[0].evidence


def test_a_run_that_computed_no_figure_reproduces_nothing():
    assert "computed none" in first_sentence(record_of(None, None))


def test_an_equal_figure_from_another_model_is_no_reproduction_and_does_not_differ():
    record = record_of(60.0, 55.0, deviation=WHY)
    said = first_sentence(record)
    assert "no reproduction" in said and PAPER in said and "another model" in said
    [table] = tables(View(record, printed_scorers(run_scorers(record))))
    assert {row[1].text for row in table.rows} == {"no reproduction"}


def test_a_run_of_format_3_is_known_to_deviate_by_its_close_figures():
    record = record_of(60.0, 55.0, deviation=WHY)
    old = dataclasses.replace(record, findings=record.findings.drop(columns="deviation"))
    assert claims(migrated(old, 3)) == claims(record)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::metricprobe.Notice")
def test_the_first_sentence_names_the_model_that_is_not_the_papers():
    run = mp.run(experiment="hanna_bojar", encoder="distilbert-base-uncased", limit=5, draws=20)
    said = first_sentence(run)
    assert "no reproduction" in said and PAPER in said
    assert "roberta-large" in said and "distilbert-base-uncased" in said


@pytest.mark.parametrize(("low", "predicts"), [(-0.29, False), (0.1, True)])
def test_the_card_predicts_only_where_its_interval_excludes_zero(low, predicts):
    row = {"predictor": "the card", "dataset": "TED", "category": "all", "n": 13, "pairs": 459}
    table = pd.DataFrame([row | {"spearman": 0.62, "ci_low": low, "ci_high": 0.82}])
    (claim,) = claims(dataclasses.replace(record_of(), details={"card_prediction": table}))
    assert ("not shown" not in claim.statement) == predicts and "0.62" in claim.statement
