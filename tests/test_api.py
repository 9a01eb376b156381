import json
import shutil
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import sacrebleu

import metricprobe as mp

FORMAT_1 = Path(__file__).parent / "released" / "saved" / "format_1" / "probe"


def test_score_keeps_input_order_and_takes_any_sequence():
    candidates = pd.Series(["a b c d", "the cat", "a b c d"], index=[7, 3, 5])
    references = ["a b c e", np.array(["the dog", "a cat"]), ["a b c e"]]
    frame = mp.score(candidates, references, ["bleu", {"chrf": {"word_order": 2}}])
    assert list(frame) == ["bleu", "chrf", "flags"]
    assert (
        frame["chrf"][1]
        == sacrebleu.sentence_chrf("the cat", ["the dog", "a cat"], word_order=2).score
    )
    assert (
        frame["bleu"][0]
        == frame["bleu"][2]
        == pytest.approx(sacrebleu.sentence_bleu("a b c d", ["a b c e"]).score)
    )
    assert list(mp.score([], [], "bleu")) == ["bleu", "flags"]


@pytest.mark.parametrize(
    ("candidates", "references", "settings", "expected"),
    [
        (["a", "b"], ["a"], {}, "2 candidates and 1 references"),
        ("a cat", "a dog", {}, "candidates is a str"),
        (["a", None], ["a", "b"], {}, r"candidates\[1\] is None"),
        (["a"], [["a", float("nan")]], {}, r"references\[0\]\[1\] is nan"),
        (["a"], ["a"], {"metrics": "blue"}, "did you mean 'bleu'"),
        (["a"], ["a"], {"encodr": "x"}, "did you mean 'encoder'"),
        (["a"], ["a"], {"metrics": []}, "No metric"),
    ],
)
def test_bad_input_names_its_cause(candidates, references, settings, expected):
    with pytest.raises(mp.UserError, match=expected):
        mp.score(candidates, references, **{"metrics": "bleu"} | settings)


@pytest.fixture(scope="module")
def run():
    def shortness(candidates, references):
        return [-len(text) for text in candidates]

    return mp.run(probe="function_words", metrics=["chrf", shortness], limit=6)


def test_a_run_comes_back_whole_and_the_same_seed_gives_the_same_files(run, tmp_path, monkeypatch):
    first = run.save(tmp_path / "a")
    monkeypatch.setenv("METRICPROBE_CACHE", str(tmp_path / "cache"))  # so that it is drawn again
    second = mp.load(first).save(tmp_path / "b")
    loaded = mp.load(first)
    assert loaded.manifest == run.manifest
    for name in ("suite", "scores", "summary"):
        pd.testing.assert_frame_equal(getattr(loaded, name), getattr(run, name))
    for file in (path.relative_to(first) for path in first.rglob("*.*")):
        assert (first / file).read_bytes() == (second / file).read_bytes(), file


def test_a_sample_has_the_scores_of_the_whole():
    whole, sample = (mp.run(metrics="nist", limit=limit).scores for limit in (20, 5))
    assert len(sample.merge(whole)) == len(sample) < len(whole)


def test_nothing_is_overwritten_unasked(run, tmp_path, undrawn):
    (tmp_path / "thesis.tex").write_text("years of work")
    with pytest.raises(mp.UserError, match="holds no run"):
        run.save(tmp_path, overwrite=True)
    folder = run.save(tmp_path / "run")
    (folder / "notes.txt").write_text("mine")
    with pytest.raises(mp.UserError, match="overwrite=true"):
        run.save(folder)
    run.save(folder, overwrite=True)
    assert [path.read_text() for path in folder.glob(".replaced/*/notes.txt")] == ["mine"]


def test_a_full_disk_leaves_nothing_that_passes_for_a_run(run, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("metricprobe.runs.storage.write_csv", full)
    with pytest.raises(mp.UserError, match="No space left"):
        run.save(tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_run_of_format_1_opens_whole():
    run = mp.load(FORMAT_1)
    accuracy = run.summary.query(
        "metric == 'chrf' and phenomenon == 'all' and statistic == 'accuracy'"
    )
    items = run.suite.merge(run.scores).query("metric == 'chrf'")
    wins = (items["score_a"] > items["score_b"]).groupby(items["design"]).mean()
    assert accuracy.set_index("design")["value"].to_dict() == wins.to_dict() != {}
    assert isinstance(run.suite["references_a"][0], list)
    assert len(run.details["comparisons"]) and run.manifest["signatures"]


def test_a_newer_or_damaged_run_is_refused(tmp_path):
    folder = shutil.copytree(FORMAT_1, tmp_path / "run")
    (folder / "scores.parquet").write_bytes(b"PAR1")
    with pytest.raises(mp.UserError, match=r"scores\.parquet is missing or damaged"):
        mp.load(folder)
    (folder / "manifest.json").write_text(json.dumps({"format_version": 99}))
    with pytest.raises(mp.UserError, match="format 99"):
        mp.load(folder)


def test_labels_are_held_against_each_items_claim(tmp_path):
    matched = {"probe.function_words.designs": "matched"}
    suite = mp.run(task="generate", **matched).suite.set_index("item_id")
    size = 2 * suite["phenomenon"].nunique()
    settings = {"task": "label", "task.size": size, **matched}
    sheet = mp.run(**settings).details["sheet"]
    suite = suite.loc[sheet["item_id"]]
    assert set(suite["phenomenon"].value_counts()) == {2}
    assert not {"probe", "phenomenon", "expect"} & set(sheet)
    truth = np.where(sheet["text_1"].to_numpy() == suite["a"].to_numpy(), "1", "2")
    assert set(truth) == {"1", "2"}
    sheet = sheet.assign(better=truth, ungrammatical="none")
    sheet.loc[0, "better"], sheet.loc[1, "ungrammatical"] = "equal", truth[1]
    sheet.to_csv(tmp_path / "labels.csv", index=False)
    validity = mp.run(**settings, **{"task.labels": tmp_path / "labels.csv"}).details["validity"]
    assert validity.set_index("phenomenon")["valid"]["all"] == pytest.approx((size - 2) / size)
    with pytest.raises(mp.UserError, match="Repeat the probe"):
        mp.run(**settings, **{"task.labels": tmp_path / "labels.csv"}, seed=1)


@pytest.fixture
def rated(tmp_path):
    references = [
        "the cat sat on the mat today",
        "we went home after the show",
        "it rains a lot in spring",
    ]
    rows = [
        (system, reference, " ".join(reference.split()[:kept]), kept + number / 10)
        for system, kept in [("short", 3), ("long", 5), ("whole", 7)]
        for number, reference in enumerate(references)
    ]
    table = pd.DataFrame(rows, columns=["system", "reference", "candidate", "human"])
    table.to_csv(tmp_path / "rated.csv", index=False)
    return table, tmp_path / "rated.csv"


def test_systems_get_their_corpus_score_and_not_a_mean(rated):
    table, path = rated
    systems = (
        mp.run(task="score", corpus=path, metrics="bleu").details["systems"].set_index("system")
    )
    long = table[table["system"] == "long"]
    expected = sacrebleu.corpus_bleu(list(long["candidate"]), [list(long["reference"])]).score
    assert systems["value"]["long"] == pytest.approx(expected)
    assert systems["p"].isna().tolist() == [True, False, False]


def test_agreement_follows_both_directions(rated):
    table, path = rated
    run = mp.run(task="agree", corpus=path, metrics="ter")
    pearson = run.summary.query("design == 'segment' and statistic == 'pearson'")["value"].item()
    assert pearson == pytest.approx(-run.scores["ter"].corr(table["human"]))
    flipped = mp.run(task="agree", corpus=path, metrics="ter", **{"task.lower_is_better": True})
    assert flipped.summary["value"][0] == pytest.approx(-run.summary["value"][0])


@pytest.mark.parametrize("order", [1, -1])
def test_one_metric_twice_gives_both(order):
    metrics = ["chrf", {"chrf": {"name": "chrf++", "word_order": 2}}][::order]
    frame = mp.score(["the cat sat"], ["a cat sat down"], metrics)
    for name, words in [("chrf", 0), ("chrf++", 2)]:
        expected = sacrebleu.sentence_chrf("the cat sat", ["a cat sat down"], word_order=words)
        assert frame[name][0] == expected.score
    with pytest.raises(mp.UserError, match="Two metrics give a score called chrf"):
        mp.score(["a"], ["b"], ["chrf", {"chrf": {"word_order": 2}}][::order])


def test_numpy_values_are_settings_like_any_other():
    options = {"word_order": np.int64(2), "lowercase": np.True_, "name": np.str_("mine")}
    config = mp.run("gaming", {"chrf": options}, task="generate", layer=np.arange(2)).manifest[
        "config"
    ]
    assert json.dumps([config["layer"], config["metrics"]["chrf"]["word_order"]]) == "[[0, 1], 2]"


def test_a_run_shows_its_tables_in_a_notebook_and_text_stays_text():
    def size(candidates):
        return [len(text) for text in candidates]

    size.name = "<i>size"
    html = mp.run("gaming", size, limit=4, draws=10)._repr_html_()
    assert "<table>" in html and "&lt;i&gt;size" in html
    assert "<i>" not in html and "<script" not in html


@pytest.mark.parametrize("shape", ["frame", "list", "records"])
@pytest.mark.parametrize("settings", [{"task": "score"}, {"task": "agree"}, {"probe": "gaming"}])
def test_a_table_in_memory_gives_what_its_file_does(rated, shape, settings):
    table, path = rated
    corpus = table if shape == "frame" else table.to_dict(shape)
    ours, saved = (mp.run(corpus=c, metrics="chrf", draws=10, **settings) for c in (corpus, path))
    scores = [run.scores.select_dtypes(float) for run in (ours, saved)]
    pd.testing.assert_frame_equal(*scores)
    assert scores[0].size and "9 rows" in ours.manifest["config"]["corpus"]


def test_a_suite_in_memory():
    suite = pd.DataFrame({"reference": ["a cat"], "good": ["the cat"], "bad": ["a dog"]})
    scores = mp.run("file", "chrf", corpus=suite, draws=10).scores
    assert scores["score_b"].item() == sacrebleu.sentence_chrf("a dog", ["a cat"]).score


def test_a_saved_suite_can_be_labelled(run, tmp_path, undrawn):
    sheet = mp.run(task="label", probe="file", corpus=run.save(tmp_path / "run")).details["sheet"]
    assert set(sheet["item_id"]) == set(run.suite["item_id"])


def test_a_removed_key_names_its_successor():
    with pytest.raises(mp.UserError, match=r"replaced by experiment\.max_relative_gap"):
        mp.run(experiment="audit", task="list", **{"experiment.max_bias_gap": 1})


@pytest.mark.parametrize(("action", "shown"), [("ignore", 0), ("always", 1)])
def test_the_callers_filter_decides_what_is_shown_and_the_manifest_keeps_all(action, shown):
    corpus = {"reference": ["a b", "c d"], "candidate": ["a b", ""]}
    with warnings.catch_warnings(record=True, action=action) as caught:
        run = mp.run(task="score", corpus=corpus, metrics="chrf", draws=10)
    assert sum("Flag empty" in str(one.message) for one in caught) == shown
    assert sum("Flag empty" in line for line in run.manifest["notices"]) == 1
