import pytest

import metricprobe as mp


@pytest.mark.slow
def test_the_released_scores_give_the_recomputed_table():
    findings = mp.run(experiment="wmt23", metrics=["chrf"], draws=20).findings
    theirs = findings[findings["finding"].str.contains("released_")]
    assert theirs["status"].tolist() == ["reproduced"] * 27
    ours = findings.set_index("finding")["ours"]
    assert ours["segment tau-b: chrf"] == pytest.approx(0.1860, abs=1e-4)
    assert ours["pairs right, on the rated segments: chrf"] == 54
