"""`beyond_surface`, the ranking and the card's marks, against sums by hand."""

import numpy as np
import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.analysis.analyse import analysed
from metricprobe.analysis.labels.naming import printed_scorers, run_scorers
from metricprobe.analysis.results.catalogue import tables
from metricprobe.analysis.results.kind import View
from metricprobe.core.frames import SCORE_COLUMNS, Record, frame_of, suite_frame
from metricprobe.core.types import Contrast, Segment
from metricprobe.runs.combine import combine

NEAR, FAR = Segment("abcdx", ("abcde",)), Segment("abxxx", ("abcde",))
pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def pairs(margins, probe="p", design="balanced", a=NEAR, b=FAR):
    """The nth pair of every call is of one sentence. `margins` is a list, or one for each score."""
    frame = pd.DataFrame(margins if isinstance(margins, dict) else {"m": margins})
    labels = {"expect": "prefer_a", "probe": probe, "phenomenon": "x", "design": design}
    return [
        (Contrast(a=a, b=b, source_id=f"s{n}", **labels), row)
        for n, row in enumerate(frame.to_dict("records"))
    ]


def run_of(items, baselines=()):
    suite = suite_frame(contrast for contrast, _ in items)
    rows = [
        {"item_id": item, "metric": name, "encoder": "", "score_a": lead, "score_b": 0, "flags": ""}
        for item, (_, margins) in zip(suite["item_id"], items, strict=True)
        for name, lead in margins.items()
    ]
    usual = {"encoder": "", "layer": None, "higher_is_better": True}
    usual |= {"takes_blank": False, "needs_references": True, "is_pairwise": False, "is_own": False}
    signatures = [
        usual | {"metric": name, "signature": name, "is_baseline": name in baselines}
        for name in items[0][1]
    ]
    scores = frame_of(rows, SCORE_COLUMNS)
    record = Record(
        manifest={"config": {"draws": 400}, "signatures": signatures}, suite=suite, scores=scores
    )
    return analysed(record)


def tables_of(record):
    return {
        table.name: table for table in tables(View(record, printed_scorers(run_scorers(record))))
    }


def ranking_of(record):
    return record.details["ranking"].set_index("metric")


def test_beyond_surface_weighs_the_two_sides_equally_and_ranks_a_ready_suite():
    easy = pairs([1] * 72 + [-1] * 8, design="matched")
    hard = pairs([1] * 4 + [0] * 4 + [-1] * 12, design="matched", a=FAR, b=NEAR)
    run = run_of([*easy, *hard, *pairs([1] * 10, design="matched", b=NEAR)])
    rows = run.summary.query("phenomenon == 'all'").set_index("statistic")
    assert rows.loc["discrimination", "value"] == pytest.approx((72 + 6 + 10) / 110)
    beyond = rows.loc["beyond_surface"]
    assert (beyond["value"], beyond["n"]) == pytest.approx(((0.9 + 0.3) / 2, 100))
    assert beyond["ci_low"] < 0.6 < beyond["ci_high"]
    ranking = ranking_of(run)
    assert dict(ranking["discrimination"]) == pytest.approx(
        {"m": 0.6, "edit_similarity": 0.5, "chance": 0.5}
    )
    assert set(ranking["basis"]) == {"beyond_surface"}
    assert "beyond the surface" in tables_of(run)["ranking"].caption


def test_too_few_pairs_on_one_side_give_neither_statistic_nor_ranking():
    run = run_of(pairs([1] * 80, design="x") + pairs([1] * 19, design="x", a=FAR, b=NEAR))
    assert "beyond_surface" not in set(run.summary["statistic"]) and "ranking" not in run.details


def test_probes_weigh_equally_and_small_ones_and_other_designs_stay_out():
    items = pairs([1] * 200, "big") + pairs([1] * 5 + [0] * 10 + [-1] * 5, "small")
    run = run_of(items + pairs([-1] * 19, "tiny") + pairs([-1] * 50, "big", "hard"))
    assert ranking_of(run).loc["m", ["discrimination", "n"]].tolist() == [0.75, 220]
    assert list(ranking_of(run).index) == ["edit_similarity", "m", "chance"]
    card = tables_of(run)["card"]
    assert "for every score: tiny." in card.note
    assert [(row[1].text, row[3].text) for row in card.rows] == [
        *[("balanced", "100.0"), ("balanced", "50.0"), ("balanced", "0.0†"), ("hard", "0.0")]
    ]


def test_the_interval_draws_a_sentence_with_its_items_in_all_probes():
    def width(second):
        row = ranking_of(run_of(pairs([1, -1] * 100, "p") + pairs(second * 100, "q"))).loc["m"]
        return row["ci_high"] - row["ci_low"]

    # A copy of a probe adds no evidence, and its mirror image cancels all variance.
    assert width([1, -1]) == pytest.approx(2 * 1.96 * np.sqrt(0.25 / 200), rel=0.12)
    assert width([-1, 1]) == pytest.approx(0)


def test_a_perfect_score_on_few_sentences_is_not_called_certain():
    assert ranking_of(run_of(pairs([1] * 20))).loc["m", "ci_low"] == pytest.approx(0.839, abs=1e-3)


def test_luck_and_baselines_are_never_bold():
    rng, items = np.random.default_rng(0), []
    for probe in "abcdefghijklmnopqrst":
        margins = {name: rng.normal(size=60) for name in ["one", "two", "three"]}
        items += pairs(margins | {"trivial": np.ones(60)}, probe)
    run = run_of(items, baselines=["trivial"])
    lucky = run.summary.query("statistic == 'discrimination' and metric != 'trivial'")
    assert (lucky["ci_low"] > 0.5).any()
    assert not any(c.is_best for table in tables_of(run).values() for r in table.rows for c in r)


def test_a_table_counts_what_it_leaves_out():
    assert (
        "gave no score: 3 for m." in tables_of(run_of(pairs([1] * 30 + [np.nan] * 3)))["card"].note
    )


def test_the_users_metric_leads_and_the_baseline_stays_out_of_the_scores():
    def plain(candidates, references):
        return [len(text) for text in candidates]

    plain.needs_references = False
    with pytest.warns(mp.Notice, match=r"plain can score without a reference.*hard design"):
        run = mp.run("function_words", ["length", "chrf", plain], limit=60, draws=50)
    card = tables_of(run)["card"]
    assert card.header[3:] == ["plain", "chrF", "length (baseline)", "edit similarity (baseline)"]
    assert "Ungrammatical on purpose: function words (" in card.note
    assert set(run.scores["metric"]) == set(run.summary["metric"]) == {"length", "chrf", "plain"}
    chosen = mp.run("function_words", "edit_similarity", limit=60, draws=50)
    pd.testing.assert_series_equal(*(ranking_of(r).loc["edit_similarity"] for r in (run, chosen)))


def test_shards_and_sweeps_rank_like_one_run():
    def run(metrics, **more):
        return mp.run(["negation", "numbers"], metrics, limit=60, draws=50, **more)

    parts = [run(metric, shard=shard) for metric in ("chrf", "bleu") for shard in ("1/2", "2/2")]
    pd.testing.assert_frame_equal(ranking_of(combine(parts)), ranking_of(run(["chrf", "bleu"])))
