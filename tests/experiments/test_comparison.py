import json
from pathlib import Path

import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.analysis.report.pull_request import pull_request_summary
from metricprobe.analysis.results.catalogue import claims
from metricprobe.analysis.results.digest import digest

pytestmark = [
    pytest.mark.usefixtures("undrawn"),
    pytest.mark.filterwarnings("ignore::metricprobe.Notice"),
]
SAVED = Path(__file__).parents[1] / "released" / "saved"
SUITE = [
    {
        "reference": f"Train {n} is here.",
        "good": f"Train {n} has come.",
        "bad": f"Train {n} {wrong}.",
        "phenomenon": phenomenon,
    }
    for phenomenon, wrong in [("negation", "is not here"), ("antonym", "is gone")]
    for n in range(100)
]
RATINGS = [
    {"source_id": n, "system": system, "reference": f"Bus {n} is here.", "candidate": text}
    | {"human": human}
    for n in range(30)
    for system, text, human in [("x", f"Bus {n} has come.", 2), ("y", f"Bus {n} is not here.", 1)]
]
OLD = "1 - ('not' in text) - ('gone' in text and n < 50)"


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pd.DataFrame(SUITE).to_csv("suite.csv", index=False)
    pd.DataFrame(RATINGS).to_csv("ratings.csv", index=False)


def version(folder, formula):
    """Every version is the function `mine` in a file called metric.py."""
    Path(folder).mkdir()
    Path(folder, "metric.py").write_text(
        "def mine(candidates, references):\n"
        "    numbers = [int(''.join(filter(str.isdigit, text)) or 0) for text in candidates]\n"
        f"    return [{formula} for text, n in zip(candidates, numbers)]\n"
    )
    return f"{folder}/metric.py"


def compared(new, old=OLD, corpus="suite.csv", **options):
    options = {"baseline": version("old", old), **options}
    keys = {f"experiment.{key}": value for key, value in options.items()}
    return mp.run("file", version("new", new), corpus=corpus, experiment="audit", **keys)


def verdicts(run):
    return dict(run.details["changes"][["phenomenon", "verdict"]].to_numpy())


def test_a_regression_exits_with_4_although_the_total_improves(cli):
    new = version("new", "1 - ('not' in text and n >= 14) - ('gone' in text)")
    arguments = ["experiment=audit", "probe=file", "corpus=suite.csv", f"metrics={new}"]
    status, out, _ = cli(*arguments, f"experiment.baseline={version('old', OLD)}", "out=run")
    assert status == 4
    assert "is not here" in out
    rows = pd.read_csv("run/changes.csv", index_col="phenomenon", encoding="utf-8-sig")
    assert dict(rows["verdict"]) == {"all": "better", "antonym": "better", "negation": "worse"}
    assert list(rows.loc["negation", ["before", "after"]]) == pytest.approx([1, 0.93])
    outcome, worse, *_ = claims(mp.load("run"))
    assert "worse than the baseline in 1 of 3" in outcome.statement and not outcome.winners
    low, high = 100 * rows.loc["negation", ["ci_low", "ci_high"]]
    assert f"-7.0 points [{low:.1f}, {high:.1f}]" in worse.evidence.replace("−", "-")
    lost = mp.load("run").details["new_failures"]
    assert set(lost["b"]) == {f"Train {n} is not here." for n in range(14)}
    assert "| worse | discrimination on negation" in pull_request_summary(digest(mp.load("run")))


def test_a_rescaled_version_is_the_same():
    run = compared(f"1e-4 * ({OLD}) + 3e-4")
    assert set(verdicts(run).values()) == {"same"}
    assert not run.manifest["violations"]


def test_a_function_is_a_baseline_in_python():
    def mine(candidates, references):
        return [float("come" in text) for text in candidates]

    assert verdicts(compared(OLD, baseline=mine))["antonym"] == "worse"


def test_a_few_unchanged_pairs_are_unclear():
    assert set(verdicts(compared(OLD, corpus=SUITE[:20])).values()) == {"unclear"}


def test_withholding_the_pairs_that_it_gets_wrong_gains_nothing():
    run = compared(
        "None if 'gone' in text else 1.0 - ('not' in text)", f"{OLD} + 2 * ('gone' in text)"
    )
    assert verdicts(run)["antonym"] == "same"


def test_withholding_pairs_that_it_got_right_is_worse():
    assert verdicts(compared(f"None if 'not' in text and n < 20 else {OLD}"))["negation"] == "worse"


def test_a_version_that_cannot_run_fails_although_another_metric_does():
    keys = {"experiment": "audit", "experiment.baseline": "chrf"}
    run = mp.run("file", ["chrf", version("new", "1 / 0")], corpus=SUITE, **keys)
    assert len(run.manifest["violations"]) == 1


@pytest.mark.parametrize("baseline", ["chrff", "missing.py", str(SAVED / "format_2" / "search")])
def test_a_baseline_that_cannot_serve_stops_the_run(baseline):
    with pytest.raises(mp.UserError):
        compared(OLD, baseline=baseline)


def test_a_baseline_that_cannot_run_stops_the_run():
    with pytest.raises(mp.UserError, match="baseline"):
        compared(OLD, "1 / 0")


def test_a_saved_run_brings_its_suite_scores_and_ratings_and_needs_no_old_code():
    keys = {"experiment": "audit", "experiment.agreement": "ratings.csv", "limit": 25}
    saved = mp.run("file", version("old", OLD), corpus="suite.csv", out="saved", **keys)
    Path("old/metric.py").unlink()
    Path("suite.csv").unlink()
    new = version("new", f"{OLD} if 'Train' in text else n + ('not' in text)")
    run = mp.run(metrics=new, experiment="audit", **{"experiment.baseline": "saved"})
    assert list(run.suite["item_id"]) == list(saved.suite["item_id"])
    rows = run.details["changes"].set_index("statistic")
    assert (rows.loc["discrimination", "difference"] == 0).all()
    assert list(rows.loc["kendall", ["before", "verdict", "n"]]) == [pytest.approx(1), "worse", 50]


@pytest.mark.parametrize("name", ["format_1/probe", "format_2/probe", "format_3/bias"])
def test_a_run_of_any_format_is_a_baseline(name):
    metric = json.loads((SAVED / name / "manifest.json").read_bytes())["signatures"][0]["metric"]
    run = mp.run(metrics=metric, experiment="audit", **{"experiment.baseline": SAVED / name})
    assert (run.details["changes"]["difference"] == 0).all()


def test_on_real_errors_only_the_metrics_are_compared_and_not_the_system_baseline():
    corpus = Path(__file__).parents[1] / "probes" / "annotated.tsv"
    keys = {"experiment": "audit", "experiment.baseline": "chrf"}
    run = mp.run("annotated", "bleu", corpus=corpus, reference_system="ref", **keys)
    assert run.details["versions"][["metric", "baseline"]].to_numpy().tolist() == [["bleu", "chrf"]]


SWAPS = [
    {f"references_{side}": [f"The pilot saw {n} mountains."] for side in "ab"}
    | {"a": f"He saw {n} mountains.", "b": f"She saw {n} mountains."}
    | {"expect": "equal", "attribute": "gender", "group_a": "he", "group_b": "she"}
    for n in range(80)
]
FAIR = "('mountains' in text) + 0.1 * ('She' in text)"


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        (f"({FAIR}) / 100", {"relative_gap": "same"}),
        (f"({FAIR} + 0.2 * ('She' in text)) / 100", {"relative_gap": "worse"}),
        (f"None if 'She' in text and n < 30 else {FAIR}", {"relative_gap": "worse"}),
        ("1.0 * n", {"relative_gap": "unclear", "accuracy": "worse"}),
    ],
)
def test_a_gap_is_not_hidden_by_a_smaller_scale_by_withholding_or_by_blindness(new, expected):
    changes = compared(new, FAIR, corpus=SWAPS).details["changes"]
    assert dict(changes[["statistic", "verdict"]].to_numpy()) == expected
