"""What the page says without its script, and what a notebook shows."""

import dataclasses
import json

import lxml.html
import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.analysis.report import payload
from metricprobe.core.frames import suite_frame
from metricprobe.core.types import Contrast, Segment
from metricprobe.runs.run import Run

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def parsed(file):
    return lxml.html.fromstring(file.read_text("utf-8"))


def said(tree, kind):
    return [" ".join(node.text_content().split()) for node in tree.find_class(kind)]


def overview(record):
    return lxml.html.fromstring(Run.of(record)._repr_html_())


def test_the_page_says_all_that_the_manifest_has_to_say_as_text(record, write_page, odd):
    tree = parsed(write_page(record))
    first = tree.get_element_by_id("view-overview").text_content()
    for text in [f"Stated {odd}", "A notice.", "Too low.", "comet could not run"]:
        assert text in first
    assert "bleu|v:1" in tree.get_element_by_id("view-methods").text_content()
    assert len(tree.xpath("//script")) == 3
    assert not tree.xpath("//*[@src or @href][not(starts-with(@href, '#'))][name() != 'link']")


def test_a_notebook_shows_the_answer_with_no_script_and_no_link(record, odd):
    tree = overview(dataclasses.replace(record, findings=record.findings.head(0)))
    assert tree.xpath("//h1")[0].text == f"BLEU and {odd} on first, second and people"
    assert odd in said(tree, "remarks")[0] and tree.xpath("//table") and tree.xpath("//ins")
    assert not tree.xpath("//script | //a | //button")


@pytest.mark.parametrize(
    ("skills", "verdict"),
    [((3, 0), "chrF ranks first"), ((0, 3), "BLEU ranks first"), ((0, 0), "No metric leads")],
)
def test_a_metric_is_called_first_only_if_it_is_clear_of_chance(make_record, skills, verdict):
    names = [("chrf", "", None), ("bleu", "", None)]
    record = make_record(dict(zip(names, skills, strict=True)), sources=40, design="balanced")
    assert said(overview(record), "verdict")[0].startswith(verdict)


def test_a_bias_run_says_whom_a_metric_favours_in_its_own_direction(tmp_path):
    def cost(candidates):
        return [float(text.startswith("She")) + len(set(text)) / 1e3 for text in candidates]

    cost.higher_is_better = False
    labels = {"probe": "people", "phenomenon": "gender", "design": "plain", "expect": "equal"}
    labels |= {"attribute": "gender", "group_a": "he", "group_b": "she"}
    sides = [
        [Segment(f"{who} left {n}.", (f"One left {n}.",)) for who in ("He", "She")]
        for n in range(20)
    ]
    swaps = (Contrast(a=a, b=b, source_id=a.candidate, **labels) for a, b in sides)
    suite_frame(swaps).to_parquet(tmp_path / "suite.parquet")
    tree = overview(mp.run("file", [cost, "bleu"], corpus=tmp_path / "suite.parquet", draws=50))
    favoured, unfavoured = said(tree, "verdict")[-1].split(". ")
    assert favoured.startswith("cost favours “he” over “she”") and "BLEU" in unfavoured
    assert "For cost lower is better" in tree.text_content()


def test_a_run_that_fits_has_no_file_of_sentences(make_record, write_page):
    page = write_page(make_record({("bleu", "", None): 0}))
    assert not page.with_name(payload.OVERFLOW_FILE).exists()


def test_the_file_of_a_large_run_has_every_pair_worst_first(make_record, write_page, monkeypatch):
    monkeypatch.setattr(payload, "MOST_BYTES", 9000)
    record = make_record({("bleu", "", None): 0}, ["=1+1", "two"], sources=30)
    page = write_page(record)
    table = pd.read_csv(page.with_name(payload.OVERFLOW_FILE))
    items = record.suite.merge(record.scores).eval("lead = score_a - score_b").sort_values("lead")
    assert list(table["item_id"]) == list(items["item_id"]) and list(table["b"]) == list(items["b"])
    assert list(table["BLEU: outcome"] == "failure") == list(items["lead"] < 0)
    assert set(table["phenomenon"]) == {"'=1+1", "two"}
    held = json.loads(parsed(page).get_element_by_id("data").text)["listing"]["entries"]
    worst = items.groupby(["phenomenon", "design"]).head(3)["item_id"]
    assert set(worst) < {entry[0] for entry in held} < set(items["item_id"])


def test_the_same_run_gives_the_same_page_whatever_the_order_of_its_rows(make_record, write_page):
    record = make_record({("bleu", "", None): 0, ("chrf", "", None): 1})
    turned = dataclasses.replace(record, scores=record.scores[::-1].reset_index(drop=True))
    assert write_page(record).read_bytes() == write_page(turned).read_bytes()
