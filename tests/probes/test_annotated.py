"""annotated.tsv is model-written, and small enough to count its pairs by hand."""

import json
from pathlib import Path

import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.analysis.report.edits import lines
from metricprobe.analysis.report.payload import as_items
from metricprobe.io.corpus import read_corpus

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")

FILE = Path(__file__).with_name("annotated.tsv")
# Segment 1: D has two categories, both raters make A-B, and only bob finds C flawless.
# Segment 2: B and C wrote one text, and a neutral mark leaves D flawless.
# Segment 3: the only flawless text was also rated as flawed.
PAIRS = {
    ("The train leaves at eight.", "The train leaves at nine.", "accuracy/mistranslation", "major"),
    ("The train leaves at eight.", "The train leaves.", "accuracy/omission", "minor"),
    ("The train leaves.", "The train leaves at nine.", "accuracy/mistranslation", "major"),
    ("She likes reading.", "She like reading.", "fluency/grammar", "minor"),
    ("She loves to read.", "She like reading.", "fluency/grammar", "minor"),
}


def pairs_of(corpus, **settings):
    suite = mp.run("annotated", task="generate", corpus=corpus, **settings).suite
    return set(suite[["a", "b", "phenomenon", "severity"]].itertuples(index=False, name=None))


def marked(suite):
    """For each wrong text, the words that the page marks in it and in its source."""
    return {
        item["b"]: [line.text[m.start : m.end] for line in lines(item) for m in line.marks]
        for item in as_items(suite.assign(role="error").drop_duplicates("b"))
    }


@pytest.fixture
def table():
    return pd.read_csv(FILE, sep="\t")


@pytest.fixture
def with_offsets(table):
    """The same errors as offsets, with a reference in every row and no marks."""
    in_source = table["source"].str.contains("<v>")
    text = table["source"].where(in_source, table["target"])
    start, end = text.str.find("<v>"), text.str.find("</v>") - len("<v>")
    rows = table.replace("</?v>", "", regex=True).assign(
        start=start.where(start >= 0), end=end.where(start >= 0), is_source_error=in_source
    )
    references = rows[rows["system"] == "ref"].set_index("seg_id")["target"]
    rows = rows.assign(reference=rows["seg_id"].map(references))
    return rows[rows["system"] != "ref"].rename(columns={"target": "candidate"})


@pytest.fixture
def folder(tmp_path, with_offsets):
    """The same as an mt-metrics-eval folder. Each output begins with a space, which is not read."""

    def write(name, texts):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("".join(f"{text}\n" for text in texts), "utf-8")

    def rating(rater, system, segment):
        own = with_offsets.query("rater == @rater and system == @system and seg_id == @segment")
        errors = [
            {"start": int(e.start) + shift, "end": int(e.end) + shift, "category": e.category}
            | {"severity": e.severity, "is_source_error": e.is_source_error}
            for e in own.dropna().itertuples()
            for shift in [not e.is_source_error]
        ]
        return f"{system}\t{json.dumps({'errors': errors}) if len(own) else None}"

    segments = with_offsets.drop_duplicates("seg_id")
    write("sources/de-en.txt", segments["source"])
    write("references/de-en.refA.txt", segments["reference"])
    for system, own in with_offsets.drop_duplicates(["system", "seg_id"]).groupby("system"):
        write(f"system-outputs/de-en/{system}.txt", " " + own["candidate"])
    for name, rater in [("ann", "ann"), ("bob", "bob"), ("merged", "ann")]:
        ratings = [rating(rater, system, segment) for system in "ABCD" for segment in (1, 2, 3)]
        write(f"human-scores/de-en.mqm.{name}.seg.rating", ratings)
    write("metric-scores/de-en/Judge-src.seg.score", [f"A {x}" for x in (9, 1, 5)])
    with (tmp_path / "metric-scores/de-en/Judge-src.seg.score").open("a") as file:
        file.write("B 2\nB 5\nB 5\nC None\nC 5\nC 5\nD 5\nD 0\nD 5\n")
    return tmp_path


@pytest.mark.parametrize("form", ["table", "with_offsets", "folder"])
def test_each_format_gives_the_pairs_and_spans_that_a_count_by_hand_does(form, request):
    suite = mp.run("annotated", task="generate", corpus=request.getfixturevalue(form)).suite
    assert sorted(suite[["a", "b", "phenomenon", "severity"]].itertuples(index=False)) == sorted(
        PAIRS
    )
    assert set(suite["design"]) == {"real"}
    assert marked(suite) == {
        "The train leaves at nine.": ["leaves", "nine"],
        "The train leaves.": ["um acht"],
        "She like reading.": ["like"],
    }


def test_offsets_hold_in_a_text_that_gained_a_space_after_they_were_counted(with_offsets):
    spaced = with_offsets.assign(candidate=" " + with_offsets["candidate"])
    suite = mp.run("annotated", task="generate", corpus=spaced).suite
    assert marked(suite)["She like reading."] == ["like"]


def test_the_card_the_ceiling_and_the_profile_equal_sums_by_hand(folder):
    run = mp.run("annotated", "chrf", corpus=folder)
    rates = run.summary.query("statistic == 'discrimination' and phenomenon == 'all'")
    rates = rates.set_index("metric")["value"]
    # The judge wins A-B and B-A, loses D-A, and gave C no score, which makes two ties.
    assert rates["released_Judge-src"] == pytest.approx(3 / 5)
    # Mean penalties: A 1/3, C 5.5/3, B 6.5/3, D 6.1/3. Only in segment 2 does the worse one win.
    assert rates["system_mean"] == pytest.approx(3 / 5)
    by_severity = run.details["severity"].query("statistic == 'discrimination'")
    assert by_severity.set_index(["metric", "severity"])["value"]["system_mean", "major"] == 1
    # bob agrees on A-B and ties A-C, and ann agrees on C-B.
    rater = run.details["ceiling"].query("metric == 'another_rater' and severity == 'all'")
    assert (rater["value"].item(), rater["n"].item()) == (pytest.approx(2.5 / 3), 3)
    profile = run.details["error_profile"].set_index(["category", "severity"])
    assert profile["count"].sum() == 10
    assert profile.loc[("accuracy/mistranslation", "major")].tolist() == pytest.approx(
        [4, 15 / 19.1]
    )


def test_a_table_in_its_own_terms_needs_only_names_and_weights(with_offsets):
    levels = {"Major": "fatal", "Minor": "slight", "Neutral": "remark", "No-error": ""}
    own = with_offsets.assign(severity=with_offsets["severity"].map(levels))
    own = own.replace({"category": {"No-error": ""}}).drop(columns="seg_id")
    own = own.rename(columns={"category": "Kind", "severity": "Level"})
    columns = {"category": "Kind", "severity": "Level"}
    with pytest.raises(mp.UserError, match=r"'fatal'.*error_weights="):
        pairs_of(own, columns=columns)
    found = pairs_of(own, columns=columns, error_weights={"fatal": 9, "slight": 2, "remark": 0})
    assert found == {(*pair[:3], levels[pair[3].title()]) for pair in PAIRS}


def test_weights_move_the_pairs_and_the_human_scores_together():
    weights = {"major": 10, "fluency": 0, "minor/accuracy/omission": 3}
    scores = {
        (e.system, e.source_id): e.human for e in read_corpus(FILE, error_weights=weights).entries
    }
    assert [scores[system, "1"]["human"] for system in "ABCD"] == [0, -10.5, -1.5, -10]
    wrong = {pair[1] for pair in pairs_of(FILE, error_weights=weights)}
    assert "The bus leave at eight." in wrong
    assert "She like reading." not in wrong
    with pytest.raises(mp.UserError, match="did you mean 'major'"):
        pairs_of(FILE, error_weights={"mayor": 10})


def test_human_scores_of_another_kind_stay_beside_the_errors(with_offsets):
    rated = with_offsets.assign(human=70)
    assert pairs_of(rated) == PAIRS
    assert {e.human["human"] for e in read_corpus(rated, error_weights={"major": 9}).entries} == {
        70
    }


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda rows: rows[["reference", "candidate"]], "no error annotations"),
        (lambda rows: rows.assign(end=rows["end"] + 30), r"row \d+: the span 20-54 lies outside"),
        (lambda rows: rows.assign(start=rows["end"] + 1), "lies outside"),
        (lambda rows: rows.query("severity in ['Major', 'Minor']"), "List flawless outputs"),
    ],
)
def test_unusable_annotations_get_one_line(with_offsets, change, cause):
    with pytest.raises(mp.UserError, match=cause) as caught:
        pairs_of(change(with_offsets))
    assert "\n" not in str(caught.value)


def test_a_bad_span_stops_only_the_run_that_needs_it(with_offsets):
    broken = with_offsets.assign(end=with_offsets["end"] + 30)
    assert len(mp.run(task="score", metrics="chrf", corpus=broken).scores) == 12


@pytest.mark.parametrize(("line", "cause"), [("A\t{]\n", "line 13"), ("A\tNone\n", "4 ratings")])
def test_a_broken_rating_file_is_named(folder, line, cause):
    with (folder / "human-scores/de-en.mqm.bob.seg.rating").open("a") as file:
        file.write(line)
    with pytest.raises(mp.UserError, match=f"bob.seg.rating.*{cause}"):
        pairs_of(folder)


@pytest.mark.slow
def test_wmt23_gives_the_figures_of_an_independent_script():
    run = mp.run("annotated", "constant", corpus="wmt23_zhen", draws=20)
    assert len(run.suite) == pytest.approx(9409, rel=0.01)
    values = (
        100 * run.summary.set_index(["metric", "phenomenon", "statistic"])["value"].sort_index()
    )
    major = run.details["severity"].query("severity == 'major'")
    major = 100 * major.set_index(["metric", "statistic"])["value"]
    for name, expected in {
        "released_BLEU-refA": [56.8, 62.8, 64.6, 55.3, 60.2],
        "released_chrF-refA": [58.4, 66.4, 70.7, 56.2, 61.8],
        "released_BERTscore-refA": [62.3, 70.4, 74.9, 60.3, 66.0],
        "released_COMET-refA": [63.6, 73.3, 72.8, 61.1, 68.0],
        "released_XCOMET-XL-refA": [64.7, 75.7, 55.9, 62.4, 70.2],
        "released_MetricX-23-refA": [66.1, 76.7, 64.4, 63.9, 71.7],
        "released_GEMBA-MQM-src": [67.0, 82.5, 67.9, 63.9, 75.6],
        "system_mean": [65.4, 78.6, 72.1, 50, 50],
    }.items():
        ours = [values[name, "all", "discrimination"], major[name, "discrimination"]]
        ours += [values[name, "accuracy/omission", "discrimination"]]
        ours += [values[name, "all", "beyond_system"], major[name, "beyond_system"]]
        assert ours == pytest.approx(expected, abs=0.5), name


@pytest.mark.slow
def test_the_raw_ted_file_has_marks_in_its_pairs(data_dir):
    from metricprobe.io.datasets import dataset_file

    file = dataset_file("ted_mqm", "mqm_ted_zhen.tsv", data_dir)
    suite = mp.run("annotated", task="generate", corpus=file).suite
    assert len(suite) > 1000
    assert not suite[["system_a", "system_b"]].isin(["ref", "refB"]).any(axis=None)
    assert not suite["b"].str.contains("<v>").any()
    assert (suite[["spans", "source_spans"]] != "[]").any(axis=1).mean() > 0.99
