"""A user's labels may read like ours, and stay labels like any other."""

import dataclasses

import pandas as pd
import pytest

from metricprobe.analysis.contrasts.blind_spots import blind_spots
from metricprobe.analysis.contrasts.statements import statements
from metricprobe.analysis.labels.naming import leading_scores
from metricprobe.analysis.labels.selection import agreement_rows, described_designs
from metricprobe.analysis.results.catalogue import tables
from metricprobe.analysis.results.digest import digest
from metricprobe.analysis.tables import methods


def content(record, design):
    """Every printed row, with this design's name taken out."""
    return {
        table.name: sorted([cell[:4] for cell in row if cell.text != design] for row in table.rows)
        for table in tables(digest(record))
        if not table.name.startswith("drops")
    }


@pytest.mark.parametrize("design", ["segment", "system", "neutral", "swapped", "identity", "all"])
def test_a_design_is_reported_alike_under_any_name(relabelled, design):
    record, usual = (relabelled(design={"hard": name}) for name in (design, "mine"))
    assert agreement_rows(record.summary).empty
    assert content(record, design).keys() == content(usual, "mine").keys()
    assert content(record, design)["card"] == content(usual, "mine")["card"]
    assert methods.methods(record) == methods.methods(usual)


def test_a_design_is_described_only_if_its_items_fit(relabelled):
    suite = relabelled(design={"matched": "identity"}).suite
    assert described_designs(suite) == []
    references = suite["references_a"].str[0]
    assert described_designs(suite.assign(a=references, original=references)) == ["identity"]
    assert described_designs(suite.assign(original=references)) == ["hard"]


def test_a_phenomenon_called_all_keeps_a_row_and_its_examples(relabelled):
    record = relabelled(phenomenon={"plain": "all"})
    rows = record.summary.query("probe == 'first' and statistic == 'discrimination'")
    assert set(zip(rows["phenomenon"], rows["n"], strict=True)) == {
        ("all", 24),
        ("all (phenomenon)", 12),
        ("other", 12),
    }
    is_own = rows["phenomenon"] == "all (phenomenon)"
    rows = rows.assign(**dict.fromkeys(["value", "ci_low", "ci_high"], 0.1 + 0.8 * ~is_own))
    record = dataclasses.replace(record, summary=rows)
    said = statements(record, blind_spots(record))
    spots = [spot for spot in said if "misses all (phenomenon)" in spot]
    assert spots and all("sat plain" in spot for spot in spots)


def test_only_the_parts_of_a_whole_triple_are_hidden():
    ours, theirs = ["b_p", "b_r", "b_f"], ["x_p", "x_f", "y_r", "y"]
    kept = leading_scores(pd.DataFrame({"metric": ours + theirs}))
    assert kept["metric"].tolist() == ["b_f", *theirs]
