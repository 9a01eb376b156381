import pytest
from scipy import stats

import metricprobe as mp

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::metricprobe.Notice")]


def test_each_set_gives_a_row_for_each_score_and_a_rank_correlation_with_ours():
    sizes = {"experiment.demetr": 25, "experiment.paws": 40, "experiment.ted_mqm": 8}
    metrics = ["chrf", "bleu", "rouge", "edit_similarity"]
    run = mp.run(["negation"], metrics, experiment="card_validity", draws=50, **sizes)
    table = run.details["card_validity"].pivot(index="metric", columns="dataset", values="value")
    assert table.shape[1] == 5 and table.notna().all(axis=None)
    assert table.loc["edit_similarity", ["DEMETR", "TQ-AutoTest"]].tolist() == [0.5, 0.5]
    leading = table[~table.index.str.contains(r"_[pr]$|edit")]
    correlations = run.details["rank_correlations"]
    assert correlations["n"].tolist() == [len(leading)] * 4
    for row in correlations.itertuples():
        expected = stats.spearmanr(leading[row.dataset], leading["our balanced pairs"])
        assert row.spearman == pytest.approx(expected.statistic)
