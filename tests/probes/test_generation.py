"""A probe's items depend on neither the other probes, nor the cores, nor the order of the rows."""

from types import SimpleNamespace

import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.analysis.contrasts.details import choosing_sources
from metricprobe.core.types import Corpus
from metricprobe.probes._designs import generation
from metricprobe.probes._designs.generation import Request, generate_together
from metricprobe.probes.function_words import FunctionWords
from metricprobe.probes.lang.en import built_in_corpus
from metricprobe.probes.negation import Negation

ROWS = built_in_corpus("negation").entries[:100]


def made(probes, rows=ROWS, **options):
    requests = [Request(probe, Corpus("built-in", rows), 1) for probe in probes]
    return generate_together(requests, **options)


def test_together_and_on_several_cores_a_probe_gives_what_it_gives_alone(monkeypatch):
    alone = [made([probe])[0] for probe in (Negation(), FunctionWords())]
    assert all({"balanced", "hard"} <= {one.design for one in own.contrasts} for own in alone)
    monkeypatch.setattr(generation, "_LEAST_PARALLEL_WORK", 0)
    assert made([Negation(), FunctionWords()], parallel=True) == alone


def test_the_order_of_the_rows_changes_no_item():
    (forwards,), (backwards,) = made([FunctionWords()]), made([FunctionWords()], ROWS[::-1])
    assert set(forwards.contrasts) == set(backwards.contrasts)


@pytest.mark.parametrize("limit", [5, 80])
def test_a_limit_reads_only_what_its_sample_needs(limit):
    whole, sample = (mp.run("function_words", task="generate", limit=n) for n in (None, limit))
    assert sample.suite["source_id"].nunique() == limit
    read = [run.manifest["yields"]["function_words"]["sources_read"] for run in (whole, sample)]
    assert limit <= read[1] < read[0] / 2
    unbalanced = [run.suite.query("design != 'balanced'") for run in (whole, sample)]
    of_the_sample = unbalanced[0][unbalanced[0]["source_id"].isin(sample.suite["source_id"])]
    assert list(of_the_sample["item_id"]) == list(unbalanced[1]["item_id"])


def test_a_users_probe_is_not_called_for_sentences_beyond_the_sample():
    seen = set()

    def shouted(text):
        seen.add(text)
        yield text.upper()

    shouted.designs = ["identity"]
    assert mp.run(shouted, task="generate", limit=5).suite["source_id"].nunique() == 5
    assert len(seen) < len(built_in_corpus("general").entries) / 3


def test_the_halves_of_a_layer_sweep_do_not_follow_the_order_of_a_sample():
    ids = pd.Series([f"general:{n}" for n in range(200)])
    grid = SimpleNamespace(resampling=SimpleNamespace(seed=0))
    first = set(generation.in_drawn_order(ids, 0)[:40])
    assert 10 <= len(first & set(choosing_sources(ids, grid))) <= 30
