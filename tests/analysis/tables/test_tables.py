import random
import re

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import metricprobe as mp
from metricprobe.analysis.labels.naming import printed_scorers, run_scorers
from metricprobe.analysis.results.catalogue import tables
from metricprobe.analysis.results.kind import View
from metricprobe.analysis.tables import citing, latex_text, methods
from metricprobe.analysis.tables.latex import latex
from metricprobe.analysis.tables.layouts import by_score, listing
from metricprobe.analysis.tables.markdown import markdown
from metricprobe.core.frames import Record


def by_name(record):
    return {
        table.name: table for table in tables(View(record, printed_scorers(run_scorers(record))))
    }


@pytest.mark.parametrize("is_random", [True, False])
def test_no_calibrated_accuracy_is_best_against_random_ratings(is_random):
    rng, words = random.Random(0), list("abcdefghijkl")
    outputs = [
        {
            "id": str(source),
            "system": f"keeps {kept}",
            "reference": " ".join([*words, str(source)]),
            "candidate": " ".join(rng.sample(words, kept)),
            "human": rng.random() + (0 if is_random else kept),
        }
        for source in range(40)
        for kept in (4, 6, 8, 10)
    ]
    run = mp.run(task="agree", metrics=["chrf", "bleu"], corpus=pd.DataFrame(outputs), draws=200)
    (table,) = (own for name, own in by_name(run).items() if name.endswith("segment"))
    (row,) = (row for row in table.rows if row[1].text == "calibrated accuracy")
    assert any(cell.is_best for cell in row) != is_random


def test_the_card_marks_the_best_and_those_that_a_test_tells_from_it(make_record):
    skills = {("bleu", "", None): 0, ("chrf", "", None): 9, ("ter", "", None): 2.2}
    record = make_record(skills, sources=40)
    card, items = (
        by_name(record)["card"],
        record.suite.merge(record.scores).query("design == 'matched'"),
    )
    by_hand = (items["score_a"] > items["score_b"]).groupby(items["metric"]).mean()
    probe, design, n, *cells, _ = card.rows[0]
    assert card.header == [
        "Probe",
        "Design",
        "n",
        "BLEU",
        "chrF",
        "TER",
        "edit similarity (baseline)",
    ]
    assert (probe.text, design.text, n.text) == ("first", "matched", "40")
    assert [cell.text for cell in cells] == [f"{100 * share:.1f}" for share in by_hand]
    assert [cell.is_best for cell in cells] == list(by_hand == by_hand.max())
    assert [cell.is_significant for cell in cells] == [True, False, False]
    assert card.signatures == ("bleu|v:1", "chrf|v:1", "ter|v:1")


def test_systems_are_starred_against_the_baseline(record):
    stars = {row[0].text: row[2].is_significant for row in by_name(record)["systems"].rows}
    assert stars["big"] and not stars["base"]


def test_findings_keep_the_papers_digits_and_show_what_is_missing(record):
    lines = markdown(by_name(record)["findings accuracy"]).splitlines()
    assert "| skipped | not run | 75.46 | – |  | – |" in lines
    assert "| unpublished |  | – | 10.00 |  | – |" in lines


def test_markup_is_escaped_in_both_formats(record):
    table = by_name(record)["accuracy first"]
    assert r"&lt;script&gt;x&lt;/script&gt; \$a\_1\$ 5% \\b 中文" in markdown(table)
    source = latex(table, "x").replace(r"\allowbreak{}", "")
    assert r"\$a\_1\$ 5\% \textbackslash{}b \unicodechar{4E2D}{中}\unicodechar{6587}{文}" in source


def test_a_long_table_is_cut_into_floats_and_loses_no_row():
    frame = pd.DataFrame({"name": [f"row{n}" for n in range(200)], "value": 0.5})
    source = latex(listing("long", "Long.", frame), "long")
    assert source.count(r"\begin{table}") > 3
    assert re.findall(r"row\d+", source) == list(frame["name"])


def test_a_wide_table_of_few_rows_stays_one_float():
    frame = pd.DataFrame({f"Discrimination{n}": [0.5, 0.6, 0.7] for n in range(14)})
    source = latex(listing("wide", "Wide.", frame), "wide")
    assert source.count(r"\begin{table*}") == 1 < source.count(r"\toprule")
    assert re.findall(r"Discrimination\d+", source) == list(frame)


@given(st.text())
def test_escaped_latex_has_balanced_braces_and_no_bare_special(text):
    bare = re.sub(r"\\[^a-zA-Z]|\$(-|\\[a-zA-Z]+)\$", "", latex_text.escape(text, 8))
    assert bare.count("{") == bare.count("}")
    assert not set(bare) & set("#$%&_^~")


@pytest.mark.slow
def test_tables_compile_into_a_two_column_article_and_fit(record, make_record, typeset):
    skills = {(f"a_rather_long_metric_name_{n}", "", None): n / 4 for n in range(12)}
    wide = make_record(skills, [f"phenomenon number {n}" for n in range(12)], sources=6)
    signs = pd.DataFrame(
        {"text": ['[a] "b" --c ~^#&{}|', "* é ř ß Ж 😀", "x" * 200], "value": -1.5}
    )
    chosen = [*by_name(record).values(), *by_name(wide).values(), listing("signs", "Signs.", signs)]
    body = [citing.as_latex(methods.methods(record)), r"\nocite{*}"]
    body += [latex(table, f"t{n}") + r"\clearpage" for n, table in enumerate(chosen)]
    references = "\n".join(entry.raw for entry in citing.bibliography().values())
    text = typeset("\n".join(body), references)
    for shown in ["<script>", "5%", "[U+4E2D]", "[U+1F600]", "--c", "SummEval"]:
        assert shown in text.replace("-\n", "")


def test_details_are_listed_by_their_name_whatever_the_manifest_says():
    details = dict.fromkeys(["hits", "segments"], pd.DataFrame({"n": [1]}))
    record = Record(manifest={"signatures": [], "shown": ["segments"]}, details=details)
    assert list(by_name(record)) == ["hits"]


@pytest.mark.parametrize("scale", [1, 1e-3, 1e-5, 1e-8, 1e-20])
def test_scores_keep_two_digits_however_small_they_are(scale):
    values = [1.26 * scale, -3.4 * scale]
    rows = pd.DataFrame({"probe": ["one", "two"], "value": values, "score": "tiny", "n": 30})
    for table in (by_score("drops", "", rows, ["probe"]), listing("all", "", rows.iloc[:, :2])):
        printed = [float(row[-1].text.replace("−", "-")) for row in table.rows]
        assert printed == pytest.approx(values, rel=0.05, abs=0)
