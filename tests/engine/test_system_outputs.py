import pandas as pd
import pytest

import metricprobe as mp

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def test_a_blank_output_counts_as_the_worst_real_score(tmp_path):
    def size(candidates, references):
        return [float(len(text)) for text in candidates]

    (tmp_path / "c.csv").write_text("reference,candidate\na,xx\nb,xxxxx\nc,\n")
    with pytest.warns(mp.Notice, match="count as 2 under size"):
        run = mp.run(task="score", corpus=str(tmp_path / "c.csv"), metrics=[size], draws=20)
    assert run.details["systems"]["value"].tolist() == [3]


def test_released_scores_stand_beside_ours(tmp_path):
    files = {
        "sources/de-en.txt": "Tor\nRegen\n",
        "references/de-en.refA.txt": "gate\nrain\n",
        "system-outputs/de-en/x.txt": "gate\nrain\n",
        "system-outputs/de-en/refA.txt": "gate\nrain\n",
        "metric-scores/de-en/M-refA.seg.score": "x\t1\nx\t2\n",
        "metric-scores/de-en/M-refA.sys.score": "x\t7\n",
        "metric-scores/de-en/M-refB.seg.score": "x\t0\nx\t0\n",
        "metric-scores/de-en/Q-src.seg.score": "x\t3\nx\t5\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    run = mp.run(task="score", corpus=str(tmp_path), metrics=["chrf"], draws=20)
    found = run.details["systems"].set_index("metric")["value"].to_dict()
    assert found == {"chrf": 100, "released_M-refA": 7, "released_Q-src": 4}


def picky(candidates, references):
    return [None if text == "Error" else len(text) / 10 for text in candidates]


def two_systems(candidates, references):
    rows = {"id": [*range(60)] * 2, "system": ["steady"] * 60 + ["flaky"] * 60}
    return pd.DataFrame(rows | {"reference": references * 2, "candidate": candidates})


def test_no_system_wins_by_outputs_that_have_no_score(tmp_path):
    candidates = ["fine"] * 60 + ["Error"] * 45 + ["very fine"] * 15
    table = two_systems(candidates, [f"Sentence {number}." for number in range(60)])
    run = mp.run(task="score", corpus=table, metrics=picky, draws=200, out=str(tmp_path / "run"))
    assert run.details["systems"]["p"].isna().all()
    cause = run.details["systems"]["note"][0]
    assert "45 of 60" in cause
    assert cause in (tmp_path / "run/tables/systems.md").read_text()
    page = (tmp_path / "run/report.html").read_text()
    assert cause in page and "has the best" not in page


def test_rows_without_a_reference_count_against_no_metric():
    references = [f"Sentence {number}." * (number % 2) for number in range(60)]
    table = two_systems(["S"] * 60 + ["Sentence"] * 60, references)
    table = table.assign(source=table["id"], human=[0] * 60 + [1] * 60)
    systems = mp.run(task="score", corpus=table, metrics="chrf", draws=200).details["systems"]
    assert systems["p"][1] < 0.05
    summary = mp.run(task="agree", corpus=table, metrics="chrf", draws=200).summary
    assert summary.query("statistic == 'pairwise_accuracy'")["value"].item() == 1
