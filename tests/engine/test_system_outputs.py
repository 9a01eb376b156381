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
