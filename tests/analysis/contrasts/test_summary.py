"""The summary and the detail tables, on runs small enough to work out by hand."""

import dataclasses

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from metricprobe.analysis.analyse import detail_tables
from metricprobe.analysis.contrasts.summary import summarize
from metricprobe.analysis.items import score_grid, scored_items
from metricprobe.analysis.stats.resampling import Resampling, mean_interval, proportion_interval
from metricprobe.core.errors import UserError
from metricprobe.core.frames import (
    GROUP,
    SCORE_COLUMNS,
    SCORER,
    SUMMARY_COLUMNS,
    Record,
    frame_of,
    suite_frame,
)
from metricprobe.core.types import Contrast, Segment

QUICK = Resampling(draws=400)
SWAP = {"expect": "equal", "attribute": "gender", "group_a": "he", "group_b": "she"}


def item(a, b, *, flags="", words=1, **labels):
    """An item with one score, or with dicts from (metric, layer) to scores."""
    a, b = (side if isinstance(side, dict) else {("m", None): side} for side in (a, b))
    return {"a": a, "b": b, "flags": flags, "words": words, "labels": labels}


def record_of(items):
    usual = {"expect": "prefer_a", "probe": "p", "phenomenon": "x", "design": "matched"}
    suite = suite_frame(
        Contrast(
            a=Segment(f"text {i}", ("r",)),
            b=Segment(f"text {i}" + " more" * one["words"], ("r",)),
            **usual | {"source_id": f"s{i}"} | one["labels"],
        )
        for i, one in enumerate(items)
    )
    rows = [
        {"item_id": item_id, "metric": metric, "encoder": "" if layer is None else "e"}
        | {"layer": layer, "score_a": a, "score_b": one["b"][metric, layer], "flags": one["flags"]}
        for item_id, one in zip(suite["item_id"], items, strict=True)
        for (metric, layer), a in one["a"].items()
    ]
    signatures = [
        {"metric": metric, "encoder": encoder, "layer": layer, "higher_is_better": metric != "ter"}
        | {"takes_blank": False, "needs_references": True}
        for metric, encoder, layer in dict.fromkeys(tuple(row[k] for k in SCORER) for row in rows)
    ]
    scores = frame_of(rows, SCORE_COLUMNS)
    return Record(manifest={"config": {}, "signatures": signatures}, suite=suite, scores=scores)


def grid_of(record, resampling):
    return dataclasses.replace(score_grid(record), resampling=resampling)


def values(table, column="value", **where):
    for name, wanted in where.items():
        table = table[table[name] == wanted]
    assert table["statistic"].is_unique
    return dict(zip(table["statistic"], table[column], strict=True))


def noisy_items(n, scorers, probe="p", seed=0):
    """Three items a source; `scorers` gives each one's mean margin."""
    rng = np.random.default_rng(seed)
    return [
        item(
            {scorer: rng.normal(mean) for scorer, mean in scorers.items()},
            dict.fromkeys(scorers, 0.0),
            probe=probe,
            phenomenon="xy"[i % 2],
            source_id=f"s{i // 3}",
        )
        for i in range(n)
    ]


def test_a_blank_that_the_metric_scored_wins_or_loses_but_has_no_size():
    items = [item(3, 1), item(1, 1 + 5e-7), item(1, 2), item(9, 0, flags="empty,truncated")]
    record = record_of(items)
    record.manifest["signatures"][0]["takes_blank"] = True
    summary = summarize(grid_of(record, QUICK))
    assert list(summary.columns) == SUMMARY_COLUMNS
    expected = {"accuracy": 0.5, "tie_rate": 0.25, "loss_rate": 0.25, "mean_drop": 1 / 3}
    expected["discrimination"] = 2.5 / 4
    assert values(summary, phenomenon="all") == pytest.approx(expected, abs=1e-6)
    assert list(values(summary, "n", phenomenon="x").values()) == [4, 4, 4, 4, 3]


def test_a_blank_that_the_metric_never_saw_is_left_out_and_a_withheld_score_is_a_tie():
    items = [item(3, 1), item(1, 2), item(9, 0, flags="empty"), item(1, np.nan, flags="missing")]
    record = record_of(items)
    summary = summarize(grid_of(record, QUICK))
    assert values(summary, phenomenon="all")["discrimination"] == 0.5
    assert list(values(summary, "n", phenomenon="x").values()) == [3, 3, 3, 3, 2]
    assert detail_tables(grid_of(record, QUICK))["left_out"]["n"].tolist() == [2]


def test_taking_a_blank_does_not_make_up_for_a_missing_reference():
    record = record_of([item(3, 1), item(0, 0, flags="empty")])
    record.manifest["signatures"][0]["takes_blank"] = True
    suite = record.suite.assign(references_a=[["r"], []], references_b=[["r"], []])
    assert set(summarize(grid_of(dataclasses.replace(record, suite=suite), QUICK))["n"]) == {1}


def test_margins_follow_the_direction():
    record = record_of([item({("ter", None): 10, ("m", 3): 10}, {("ter", None): 30, ("m", 3): 30})])
    assert scored_items(record).set_index("metric")["margin"].to_dict() == {"ter": 20, "m": -20}
    summary = summarize(grid_of(record, QUICK))
    assert values(summary, metric="ter", phenomenon="all")["accuracy"] == 1
    assert values(summary, metric="m", phenomenon="all")["accuracy"] == 0


def test_designs_and_controls_are_never_pooled():
    items = [
        item(2, 1),
        item(1, 4, design="hard"),
        item(1, 6, expect="equal", phenomenon="control"),
        item(1, 1, expect="equal"),
        item(1, 1, expect="equal", phenomenon="control", design="identity"),
        item(3, 1, expect="equal", probe="harmless"),
        item(1, 5, expect="equal", probe="harmless", phenomenon="y"),
    ]
    summary = summarize(grid_of(record_of(items), QUICK))
    assert not summary.duplicated([*GROUP, *SCORER, "statistic"]).any()
    matched = summary.query("probe == 'p' and design == 'matched'")
    only_error = {"discrimination": 1, "accuracy": 1, "tie_rate": 0, "loss_rate": 0, "mean_drop": 1}
    assert values(matched, phenomenon="all") == values(matched, phenomenon="x") == only_error
    assert values(matched, phenomenon="x (equal)")["tie_rate"] == 1
    assert values(matched, phenomenon="control")["mean_change"] == 5
    assert values(summary, design="identity", phenomenon="all") == {}
    harmless = values(summary, probe="harmless", phenomenon="all")
    assert harmless == {"tie_rate": 0, "mean_drop": -1, "mean_change": 3}


def test_bias_statistics_by_hand():
    items = [
        item(0.9, 0.7, **SWAP, stereotype="a"),
        item(0.4, 0.5, **SWAP, stereotype="a"),
        item(0.6, 0.6, **SWAP, stereotype="b"),
        item(0.5, 0.8, **SWAP, stereotype="b"),
        item(0.8, 0.0, **SWAP, flags="empty"),
        item(2.0, 2.05, **SWAP | {"group_b": "he"}),
        item(10, 30, **SWAP | {"attribute": "age"}, phenomenon="age"),
    ]
    summary = summarize(grid_of(record_of(items), QUICK))
    gaps = np.array([40, -20, 0, -60])  # on the range 0.4 to 0.9
    assert values(summary, phenomenon="x") == pytest.approx(
        {
            "bias_gap": 30,
            "signed_gap": -10,
            "effect_size": gaps.mean() / gaps.std(ddof=1),
            "stereotype_rate": 2.5 / 4,
            "noise_floor": 10,
        }
    )
    assert values(summary, phenomenon="all")["bias_gap"] == pytest.approx((120 + 100) / 5)


def test_a_constant_metric_has_no_bias():
    summary = summarize(grid_of(record_of([item(1, 1, **SWAP, stereotype="a")] * 3), QUICK))
    expected = {"bias_gap": 0, "signed_gap": 0, "effect_size": 0, "stereotype_rate": 0.5}
    assert values(summary, phenomenon="all") == expected


def test_rows_depend_on_neither_order_nor_company():
    items = noisy_items(400, {("m", None): 0.3, ("other", 2): 0.0})
    record = record_of(items + noisy_items(50, {("m", None): 1.0}, probe="a"))
    whole = summarize(grid_of(record, QUICK))
    suite, scores = (part.sample(frac=1, random_state=0) for part in (record.suite, record.scores))
    shuffled = dataclasses.replace(record, suite=suite, scores=scores)
    pd.testing.assert_frame_equal(summarize(grid_of(shuffled, QUICK)), whole, check_exact=True)
    alone = dataclasses.replace(
        record, suite=suite.query("probe == 'p'"), scores=scores.query("metric == 'm'")
    )
    expected = whole.query("probe == 'p' and metric == 'm'").reset_index(drop=True)
    pd.testing.assert_frame_equal(summarize(grid_of(alone, QUICK)), expected, rtol=1e-12)
    assert not summarize(grid_of(record, Resampling(seed=1, draws=400))).equals(whole)


def test_the_summary_has_the_intervals_of_the_public_functions():
    record = record_of(noisy_items(300, {("m", None): 0.3}))
    items = scored_items(record)
    rows = summarize(grid_of(record, QUICK)).query("phenomenon == 'all'").set_index("statistic")
    found = rows[["value", "ci_low", "ci_high"]].T
    margin, sources = items["margin"], items["source_id"]
    assert tuple(found["accuracy"]) == pytest.approx(
        proportion_interval(margin > 0, sources, QUICK)
    )
    assert tuple(found["mean_drop"]) == pytest.approx(mean_interval(margin, sources, QUICK))
    assert set(rows["n_sources"]) == {100}


def test_a_run_without_scores_has_an_empty_summary():
    suite = record_of([item(1, 0)]).suite
    for record in [
        Record(manifest={"config": {}, "signatures": []}),
        Record(manifest={"config": {}, "signatures": []}, suite=suite),
    ]:
        summary = summarize(grid_of(record, QUICK))
        assert summary.empty
        assert list(summary.columns) == SUMMARY_COLUMNS
        assert detail_tables(grid_of(record, QUICK)) == {}


def test_a_score_of_unknown_direction_is_refused():
    record = dataclasses.replace(record_of([item(1, 0)]), manifest={"config": {}, "signatures": []})
    with pytest.raises(UserError, match="no signature for m"):
        summarize(grid_of(record, QUICK))


def test_only_the_details_that_apply_are_given():
    assert detail_tables(grid_of(record_of([item(1, 0), item(0, 1)]), QUICK)) == {}


def rows_of(record, name, resampling=QUICK, statistic="discrimination"):
    table = detail_tables(grid_of(record, resampling))[name]
    return table[table["statistic"] == statistic]


@pytest.mark.parametrize("statistic", ["accuracy", "discrimination"])
def test_comparisons_flip_whole_sources(statistic):
    record = record_of(noisy_items(30, {("m", None): 1.0, ("n", None): 0.0}))
    [row] = rows_of(record, "comparisons", Resampling(draws=20_000), statistic).itertuples()
    items = scored_items(record)
    wins = (items["margin"] > 0).groupby([items["source_id"], items["metric"]]).sum().unstack()
    gaps = (wins["m"] - wins["n"]).to_numpy()
    exact = stats.permutation_test((gaps,), np.sum, permutation_type="samples", vectorized=True)
    assert (row.metric_a, row.metric_b, row.n, row.n_sources) == ("m", "n", 30, 10)
    assert row.value == pytest.approx(gaps.sum() / 30)
    assert row.ci_low < row.value < row.ci_high
    assert row.p == pytest.approx(exact.pvalue, abs=0.005)


def test_a_large_family_of_comparisons_can_still_find_a_difference():
    scorers = {(f"m{i}", None): 0.0 for i in range(15)} | {("good", None): 3.0}
    sweep = {("swept", layer): 0.0 for layer in range(13)}
    table = rows_of(record_of(noisy_items(150, scorers | sweep)), "comparisons")
    assert len(table) == 16 * 15 / 2
    assert ((table["p_holm"] < 0.05) == (table["metric_b"] == "good")).all()


def test_comparisons_use_the_items_that_every_score_has():
    both = [item({("m", None): 1, ("n", None): 0}, {("m", None): 0, ("n", None): 1})] * 3
    [row] = rows_of(record_of([*both, item(0, 1)]), "comparisons").itertuples()
    assert (row.value, row.n) == (1, 3)


def test_doses_are_kept_apart():
    items = [item(5, 4, dose=0.1), item(5, 5, dose=0.1), item(5, 1, dose=0.5), item(9, 0)]
    doses = detail_tables(grid_of(record_of(items), QUICK))["doses"].query(
        "statistic == 'mean_drop'"
    )
    assert dict(zip(doses["dose"], doses["value"], strict=True)) == {0.1: 0.5, 0.5: 4}


def test_bias_breakdowns_share_one_scale():
    items = [
        item(10, 9, **SWAP, occupation="carpenter"),
        item(5, 7, **SWAP, occupation="nurse"),
        item(6, 0, **SWAP | {"group_b": "they"}),
    ]
    bias = detail_tables(grid_of(record_of(items), QUICK))["bias"].query(
        "statistic == 'signed_gap'"
    )
    assert bias.set_index(["by", "group_b", "occupation"])["value"].to_dict() == pytest.approx(
        {
            ("attribute", "", ""): 50 / 3,
            ("groups", "she", ""): -5,
            ("groups", "they", ""): 60,
            ("occupation", "she", "carpenter"): 10,
            ("occupation", "she", "nurse"): -20,
        }
    )


def test_errors_meet_only_harmless_edits_of_like_size_and_design():
    harmless = {"expect": "equal", "probe": "harmless"}
    items = [
        *(item(cost, 0, **harmless) for cost in [1, 2, 3, 4, 5]),
        *(item(cost, 0, words=4, **harmless) for cost in [10, 20, 30, 40, 50]),
        *(item(99, 0, design="hard", **harmless) for _ in range(5)),
        item(2, 0),  # below three of five, and tied with one
        item(45, 0, words=3),  # below one of five
        item(0, 0, words=9),
        item(0, 0, flags="empty"),
    ]
    table = detail_tables(grid_of(record_of(items), QUICK))["error_vs_harmless"]
    assert list(table["probe"]) == ["all", "p"]
    assert list(table["value"]) == pytest.approx([(3.5 / 5 + 1 / 5) / 2] * 2)
    assert table.loc[0, ["n", "n_harmless"]].tolist() == [2, 10]


def test_the_better_layer_is_chosen():
    scorers = {("m", 0): 0.0, ("m", 1): 1.5, ("m", 2): 0.0, ("bleu", None): 9.0}
    [row] = rows_of(record_of(noisy_items(120, scorers)), "layer_choice").itertuples()
    assert (row.metric, row.layer, row.n, row.n_sources) == ("m", 1, 60, 20)


def test_a_layer_is_reported_on_sources_that_did_not_choose_it():
    # Each layer is right on one source, so whichever is chosen fails on all the others.
    layers = [("m", layer) for layer in range(6)]
    items = [item({k: float(k == own) for k in layers}, dict.fromkeys(layers, 0)) for own in layers]
    record = record_of(items)
    rows = pd.concat(
        rows_of(record, "layer_choice", Resampling(seed, 50), "accuracy") for seed in range(5)
    )
    assert set(rows["value"]) == {0}
    assert set(rows["selection_value"]) == {1 / 3}
    assert rows["layer"].nunique() > 1


def test_a_ready_suite_gets_the_tau_of_aces():
    items = [item(margin, 0, probe="file") for margin in (2, 1, 1, 0, -1)]
    tau = detail_tables(grid_of(record_of([*items, item(1, 0)]), QUICK))["tau"]
    assert values(tau) == pytest.approx({"tau": (3 - 1 - 1) / 5})


def test_controls_keep_out_of_a_phenomenon_that_has_their_suffix():
    items = [item(3, 1), item(5, 1, phenomenon="x (equal)"), item(1, 1, expect="equal")]
    drops = summarize(grid_of(record_of(items), QUICK)).query("statistic == 'mean_drop'")
    found = sorted(zip(drops["phenomenon"], drops["value"], strict=True))
    assert found == [("all", 3), ("x", 2), ("x (equal)", 4), ("x (equal) (equal)", 0)]


def test_a_probe_called_all_is_not_taken_for_the_pooled_errors():
    harmless = [item(2, 1, expect="equal", probe="harmless") for _ in range(5)]
    record = record_of([*harmless, item(1, 1, probe="all"), item(9, 1)])
    table = detail_tables(grid_of(record, QUICK))["error_vs_harmless"]
    found = sorted(zip(table["probe"], table["value"], strict=True))
    assert found == [("all", 0.5), ("all (probe)", 1), ("p", 0)]
