import dataclasses

import pytest

import metricprobe as mp
from metricprobe.analysis.report.write import write_outputs
from metricprobe.core.frames import Record


def test_a_run_with_nothing_to_draw_still_gets_its_methods(record, tmp_path):
    bare = Record(
        manifest={"config": {"language": "en"}, "signatures": record.manifest["signatures"]}
    )
    write_outputs(
        dataclasses.replace(bare, scores=record.scores[["score_a"]].add_prefix("x")), tmp_path
    )
    assert not list((tmp_path / "figures").iterdir())
    assert "BLEU (Papineni et al., 2002)" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.filterwarnings("ignore::metricprobe.Notice")
def test_one_pair_gets_its_page_and_tables_but_no_figure(tmp_path):
    pair = {"reference": "It rains.", "good": "It is raining.", "bad": "It does not rain."}
    folder = mp.run("file", "chrf", corpus=[pair]).save(tmp_path / "run")
    assert (folder / "tables/card.tex").exists() and not list(folder.glob("figures/*"))
    assert pair["bad"] in (folder / "report.html").read_text("utf-8")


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
            *["doses_second_accuracy", "doses_second_discrimination", "doses_second_mean_drop"],
            *["robustness_matched_ratings_human", "robustness_hard_ratings_human"],
        }
    )
    names = {file.name for file in (written / "tables").iterdir()}
    assert {"card.tex", "card.md", "bias_gap.tex", "methods.tex", "references.bib"} <= names


def test_an_escape_character_in_a_label_is_shown_as_text(make_record, tmp_path):
    write_outputs(make_record({("a\x1b[31m", "", None): 0}, ["b\x1b[0m"]), tmp_path)
    page, table = ((tmp_path / n).read_text("utf-8") for n in ["report.html", "tables/card.md"])
    assert "\x1b" not in page + table
    assert r"a\x1b[31m" in page and r"a\\x1b\[31m" in table


@pytest.mark.filterwarnings("ignore::metricprobe.Notice")
def test_corpus_scores_stand_beside_the_corpus_signature(tmp_path):
    (tmp_path / "c.csv").write_text("reference,candidate\nA cat sat down.,The cat sat down.\n")
    folder = mp.run(task="score", corpus=tmp_path / "c.csv", metrics="bleu").save(tmp_path / "run")
    table = (folder / "tables/systems.tex").read_text("utf-8")
    assert "eff:no" in table and "eff:yes" not in table
    assert "eff:no" in (folder / "report.html").read_text("utf-8")
