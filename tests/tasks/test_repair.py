import json
import shutil

import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.analysis.labels.naming import printed_name
from metricprobe.analysis.results.catalogue import claims
from metricprobe.engine.config import configure
from metricprobe.engine.job import Job
from metricprobe.engine.repair.evidence import gather
from metricprobe.engine.repair.split import is_held_out
from metricprobe.io.datasets import tq_autotest
from metricprobe.runs.storage import write_record

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")

DISTANCE = """
from rapidfuzz.distance import Levenshtein

def distance(candidates, references):
    return [Levenshtein.distance(c, r) for c, r in zip(candidates, references)]

distance.higher_is_better = False
"""
RIGHT_AND_WRONG = [f"The old ferry took {count} cars over the bay." for count in (14, "fifteen")]
REFERENCES = ["The old ferry took fourteen cars over the bay."] * 2


def repair(metrics, **settings):
    keys = {"probe": "numbers", "task.sets": [], "draws": 200} | settings
    return mp.run(task="repair", metrics=metrics, **keys)


def metric_folder(run, folder):
    write_record(run, folder)
    return folder / "metric"


def numbers_row(run):
    rows = run.details["changes"].query("probe == 'numbers' and phenomenon == 'all'")
    return rows.iloc[0]


@pytest.fixture(scope="module")
def chrf_run():
    return repair("chrf")


@pytest.fixture
def chrf_folder(chrf_run, tmp_path):
    return metric_folder(chrf_run, tmp_path)


def test_chrf_is_mended_on_numbers_and_groups(chrf_run, chrf_folder):
    row = numbers_row(chrf_run)
    assert row["before"] < 0.7 < 0.85 < row["after"]
    assert row["verdict"] == "better"
    gaps = chrf_run.details["changes"].query("statistic == 'relative_gap' and phenomenon == 'all'")
    assert len(gaps) == 4
    assert (gaps["after"] < gaps["before"] / 2).all()
    scores = mp.score(RIGHT_AND_WRONG, REFERENCES, ["chrf", chrf_folder])
    assert scores["chrf"].idxmax() == 1
    assert scores["chrf_repaired"].idxmax() == 0


def test_the_claims_count_the_verdicts_and_say_that_no_published_set_judged(chrf_run):
    verdicts, found = chrf_run.details["changes"]["verdict"], claims(chrf_run)
    assert found[0].winners == (printed_name("chrf_repaired"),) and "worse" not in set(verdicts)
    assert f"in {(verdicts == 'better').sum()} of {len(verdicts)} " in found[0].statement
    assert any("no published set" in claim.statement for claim in found)


def test_the_folder_gives_the_judged_scores_one_at_a_time(chrf_run, chrf_folder):
    judged = chrf_run.suite.merge(chrf_run.scores.query("metric == 'chrf_repaired'"))
    for row in judged.sample(4, random_state=0).itertuples():
        alone = mp.score([row.b], [row.references_b], chrf_folder, cache=False)
        assert alone["chrf_repaired"].item() == row.score_b


def test_a_repair_is_probed_only_on_sentences_that_it_never_saw(chrf_run, chrf_folder):
    whole = mp.run(probe="numbers", task="generate").suite
    probed = mp.run(probe="numbers", metrics=chrf_folder, draws=20).suite
    balanced = [set(s.query("design == 'balanced'")["source_id"]) for s in (probed, whole)]
    assert 0 < len(balanced[0]) < len(balanced[1]) / 2
    assert balanced[0] <= {source for source in balanced[1] if is_held_out(source, 0)}


def test_a_blank_text_still_loses(chrf_folder):
    texts = ["", "No, 7 men never left Rome."]
    scores = mp.score(texts, REFERENCES, ["chrf", chrf_folder])["chrf_repaired"]
    assert scores[0] < scores[1]


def test_the_same_seed_gives_the_same_files_and_a_loaded_run_keeps_them(chrf_run, chrf_folder):
    assert repair("chrf").files == chrf_run.files == mp.load(chrf_folder.parent).files


@pytest.mark.slow
def test_the_left_out_phenomena_are_not_fitted_to():
    run = repair("chrf", probe="reordering", **{"task.mend": "reordering"})
    fit = json.loads(run.files["metric/metric.json"])["fit"]
    judged = run.details["changes"].query("phenomenon != 'all'").groupby("set")["phenomenon"]
    sets = judged.agg(set)
    assert fit["left_out"][0][1] not in sets["held-out sentences"]
    assert len(sets["left-out phenomena"]) > 3
    assert sets["left-out phenomena"].isdisjoint(sets["held-out sentences"])


def test_a_function_whose_lower_scores_are_better_is_mended_until_it_changes(tmp_path):
    (file := tmp_path / "mine.py").write_text(DISTANCE)
    run = repair(file)
    folder = metric_folder(run, tmp_path)
    assert numbers_row(run)["after"] > 0.85
    assert mp.score(RIGHT_AND_WRONG, REFERENCES, folder)["distance_repaired"].idxmin() == 0
    moved = file.rename(tmp_path / "moved.py")
    assert "distance_repaired" in mp.score(RIGHT_AND_WRONG, REFERENCES, [moved, folder])
    file.write_text(DISTANCE.replace("(c, r) for", "(c, r) + 1 for"))
    for metrics in (folder, [file, folder]):
        with pytest.raises(mp.UserError, match="was fitted to distance"):
            mp.score(RIGHT_AND_WRONG, REFERENCES, metrics)


def test_a_repair_that_makes_another_probe_worse_exits_with_4(cli, undrawn, tmp_path):
    # It knows every antonym by heart, but by a lead so small that mixing in chrF undoes it.
    suite = mp.run(probe=["numbers", "antonyms"], task="generate").suite
    pairs = suite.query("design == 'balanced'")
    wrong = sorted(pairs.query("probe == 'antonyms'")["b"])
    (tmp_path / "narrow.py").write_text(
        f"WRONG = set({wrong})\n"
        "def narrow(candidates, references):\n"
        "    return [len(r) - 0.01 * (c in WRONG) for c, r in zip(candidates, references)]\n"
        "narrow.higher_is_better = True\n"
    )
    status, out, err = cli(
        *["task=repair", "metrics=[narrow.py,chrf]", "task.base=narrow", "task.mend=numbers"],
        *["probe=[numbers,antonyms]", "task.sets=[]", "draws=200", "out=run"],
    )
    assert status == 4, err
    changes = pd.read_csv("run/changes.csv").query("phenomenon == 'all'")
    assert changes.query("probe == 'antonyms'")["verdict"].item() == "worse"
    assert out.index("antonyms") < out.index("numbers")


@pytest.mark.slow
def test_folders_work_on_the_command_line_and_in_a_sweep(cli, undrawn, chrf_folder, tmp_path):
    shutil.copytree(chrf_folder, tmp_path / "copy")
    keys = ["probe=numbers", "limit=3", "draws=100"]
    assert cli(f"metrics=[{chrf_folder},./copy]", *keys, "out=both")[0] == 0
    assert mp.load("both").scores["metric"].nunique() == 2
    assert cli("-m", "metrics=chrf,metric", *keys, "out=sweep")[0] == 0
    assert set(mp.load("sweep").scores["metric"]) == {"chrf", "chrf_repaired"}


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        (lambda stored: stored.update(format_version=99), "Upgrade"),
        (lambda stored: stored.pop("ingredients"), "damaged"),
        (lambda stored: stored["ingredients"][0]["options"].update(beta=3), "was fitted to"),
        (
            lambda stored: stored["ingredients"][0].update(options={"_target_": "builtins.dict"}),
            "was fitted to",
        ),
    ],
)
def test_an_edited_folder_is_refused(chrf_folder, edit, complaint):
    edit(stored := json.loads((chrf_folder / "metric.json").read_text()))
    (chrf_folder / "metric.json").write_text(json.dumps(stored))
    with pytest.raises(mp.UserError, match=complaint):
        mp.score(RIGHT_AND_WRONG, REFERENCES, chrf_folder)


def test_no_judged_sentence_is_fitted_to_even_under_another_id():
    things = ["cows", "books", "chairs", "lamps", "boats", "coats", "pens", "eggs", "maps", "hats"]
    rows = [
        {"id": f"{verb} {thing} {copy}", "reference": f"We {verb} twelve {thing} on Monday."}
        | {"system": system, "candidate": f"We {verb} {count} {thing}.", "human": human}
        for verb in ("sold", "bought", "counted")
        for thing in things
        for copy in (1, 2)
        for system, count, human in [("A", 12, 5), ("B", 20, 1)]
    ]
    job = Job(configure({"probe": "numbers"}), table=pd.DataFrame(rows))
    evidence = gather(job, [], is_whole=False)
    fitted = set(evidence.fitting["references_a"].explode())
    (rated,) = evidence.rated
    assert fitted.isdisjoint(evidence.held_out["references_a"].explode())
    assert fitted.isdisjoint(entry.references[0] for entry in rated.entries)
    assert {"numbers", "ratings", "pronouns", "demographics"} <= set(evidence.fitting["probe"])
    assert evidence.fitting.query("probe == 'ratings'")["a"].str.contains("12").all()


@pytest.mark.slow
def test_reserved_sets_are_refused_by_name_and_as_a_copy():
    copy = pd.DataFrame({"reference": tq_autotest()["reference"].str.upper()})
    for corpus in ("winobias", "demetr", copy):
        with pytest.raises(mp.UserError, match="must stay a test"):
            repair("chrf", corpus=corpus)


@pytest.mark.slow
def test_bertscore_gets_a_head_that_is_judged_on_published_sets(tmp_path):
    keys = {"task.steps": 50, "task.sets": ["tq_autotest"], "limit": 100}
    run = repair("bertscore", encoder="distilbert-base-uncased", layer=1, **keys)
    folder = metric_folder(run, tmp_path)
    assert sorted(path.name for path in folder.iterdir()) == ["head.safetensors", "metric.json"]
    assert set(run.details["changes"]["set"]) == {"held-out sentences", "tq_autotest"}
    assert numbers_row(run)["after"] > numbers_row(run)["before"] + 0.2
    signatures = mp.score(RIGHT_AND_WRONG, REFERENCES, folder).attrs["signatures"]
    assert signatures == [run.manifest["signatures"][-1]["signature"]]
    (folder / "head.safetensors").write_bytes(b"other")
    with pytest.raises(mp.UserError, match="not the one that was fitted"):
        mp.score(RIGHT_AND_WRONG, REFERENCES, folder)
