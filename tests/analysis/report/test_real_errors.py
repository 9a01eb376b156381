"""The page of real errors, in Chromium."""

from pathlib import Path

import pytest

import metricprobe as mp

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::metricprobe.Notice")]

FILE = Path(__file__).parents[2] / "probes" / "annotated.tsv"


def test_a_cell_leads_to_its_pairs_with_the_raters_spans_marked(write_page, visit):
    file = write_page(mp.run("annotated", "constant", corpus=FILE, draws=20))
    for column, pairs, marks in [
        ("major (2)", 2, {"leaves", "nine"}),
        ("omission (1)", 1, {"um acht"}),
    ]:
        page = visit(file)
        page.locator(f'[data-table=card] tr:has-text("constant") [data-head="{column}"] a').click()
        assert page.locator("#list article").count() == pairs
        assert set(page.locator("#list ins").all_inner_texts()) == marks
        assert page.locator("#list del").count() == 0
