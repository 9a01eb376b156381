import dataclasses
import json
import re
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

import metricprobe as mp
from metricprobe.analysis.contrasts.failures import margins
from metricprobe.analysis.labels.naming import printed_scorers, run_scorers, with_names
from metricprobe.analysis.report import examples
from metricprobe.analysis.report.page import report_page
from metricprobe.analysis.report.write import write_outputs
from metricprobe.core.frames import Record


def page_of(record):
    key = printed_scorers(run_scorers(record))
    return report_page(record, key, with_names(margins(record), key), [], [], "")


def data_of(page):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])


def test_the_page_says_all_that_the_manifest_has_to_say_as_text(record):
    page = page_of(record)
    for said in [
        "Stated &lt;script&gt;",
        "A notice.",
        "Too low.",
        "comet could not run",
        "bleu|v:1",
    ]:
        assert said in page
    assert page.count("<script") == page.count("</script") == 2


def test_a_large_run_shows_the_worst_of_every_cell_and_says_so(make_record, monkeypatch):
    monkeypatch.setattr(examples, "MOST_FAILURES", 13)
    record = make_record({("bleu", "", None): 0}, ["one", "two"], sources=30)
    items = record.suite.merge(record.scores).eval("lead = score_a - score_b").query("lead <= 0")
    worst = items.sort_values("lead").groupby(["phenomenon", "design"]).head(3)
    page = page_of(record)
    assert [failure[1] for failure in data_of(page)["failures"]] == list(worst["item_id"])
    assert f"gave {len(items)} failures. This page holds 12" in " ".join(page.split())


def test_an_edit_shows_what_went_and_what_came():
    parts = examples.edit_parts("You came, didn't you?", "You came, did not you?")
    expected = [("", "You came, "), ("del", "didn't"), ("ins", "did not"), ("", " you?")]
    assert list(parts) == expected


@given(st.text("ab ,中"), st.text("ab ,中"))
def test_highlighting_never_changes_the_text(before, after):
    parts = examples.edit_parts(before, after)
    assert "".join(text for kind, text in parts if kind != "del") == after


def test_a_run_with_nothing_to_draw_still_gets_its_methods(record, tmp_path):
    bare = Record(manifest={"config": {}, "signatures": record.manifest["signatures"]})
    write_outputs(
        dataclasses.replace(bare, scores=record.scores[["score_a"]].add_prefix("x")), tmp_path
    )
    assert not list((tmp_path / "figures").iterdir())
    assert "BLEU (Papineni et al., 2002)" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.slow
def test_a_run_gets_the_figures_and_tables_that_apply(written):
    pdfs, pngs = (
        {f.stem for f in (written / "figures").glob(f"*.{end}")} for end in ("pdf", "png")
    )
    assert (
        pdfs
        == pngs
        == {
            *["card", "accuracy_first", "differences", "findings_accuracy", "agreement", "systems"],
            *["bias_people_neutral", "bias_people_neutral_signed"],
            *["doses_second_accuracy", "doses_second_mean_drop"],
            *["robustness_matched_ratings_human", "robustness_hard_ratings_human"],
        }
    )
    names = {file.name for file in (written / "tables").iterdir()}
    assert {"card.tex", "card.md", "bias_gap.tex", "methods.tex", "references.bib"} <= names


@pytest.mark.slow
def test_the_report_works_offline_in_a_browser(record, written, odd):
    from playwright.sync_api import sync_playwright

    items = record.suite.merge(record.scores).query("score_a <= score_b and expect == 'prefer_a'")
    wanted = items[(items["phenomenon"] == odd) & (items["metric"] == odd)]
    address, messages, requests = (written / "report.html").as_uri(), [], []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_context(offline=True).new_page()
        page.on("console", lambda message: messages.append(message.text))
        page.on("pageerror", lambda error: messages.append(str(error)))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address)
        sections = page.eval_on_selector_all("section", "all => all.map(one => one.id)")
        assert sections[:6] == ["problems", "card", "statements", "notices", "figures", "failures"]
        assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
        assert page.locator("article").count() == 25
        page.click("#more")
        assert page.locator("article").count() > 25
        for name, value in [("probe", "first"), ("phenomenon", odd), ("metric", odd)]:
            page.select_option(f"[name={name}]", value=value)
        assert f"of {len(wanted)} failures" in page.inner_text("#count")
        titles = set(page.locator("article h3").all_inner_texts())
        assert titles <= {f"{odd}: first, {odd}, {design}" for design in ("matched", "hard")}
        first = page.locator("article").first
        assert (first.locator("del").inner_text(), first.locator("ins").inner_text()) == (
            "cat",
            "dog",
        )
        assert f"sat {odd}." in first.inner_text()
        page.select_option("[name=probe]", value="second")
        assert page.locator("[name=phenomenon] option").all_inner_texts() == ["(any)", "apart"]
        assert page.locator("script").count() == 2
    assert messages == []
    assert [url for url in requests if not url.startswith("data:")] == [address]


def test_an_escape_character_in_a_label_is_shown_as_text(make_record, tmp_path):
    write_outputs(make_record({("a\x1b[31m", "", None): 0}, ["b\x1b[0m"]), tmp_path)
    page, table = ((tmp_path / n).read_text("utf-8") for n in ["report.html", "tables/card.md"])
    assert "\x1b" not in page + table + str(data_of(page)["cells"][0][1])
    assert r"a\x1b[31m" in page and r"a\\x1b\[31m" in table


@pytest.mark.filterwarnings("ignore::metricprobe.Notice")
def test_corpus_scores_stand_beside_the_corpus_signature(tmp_path):
    (tmp_path / "c.csv").write_text("reference,candidate\nA cat sat down.,The cat sat down.\n")
    folder = mp.run(task="score", corpus=tmp_path / "c.csv", metrics="bleu").save(tmp_path / "run")
    table = (folder / "tables/systems.tex").read_text("utf-8")
    assert "eff:no" in table and "eff:yes" not in table
    assert "eff:no" in (folder / "report.html").read_text("utf-8")
