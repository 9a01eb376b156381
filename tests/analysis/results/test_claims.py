"""Each kind of headline against the saved tables, on runs where the easy answer is wrong."""

import dataclasses
import json
import random
import re
from pathlib import Path

import lxml.html
import numpy as np
import pandas as pd
import pytest
from scipy.stats import permutation_test

import metricprobe as mp
from metricprobe.analysis.analyse import ranked
from metricprobe.analysis.results.catalogue import claims, standings
from metricprobe.analysis.results.kind import View
from metricprobe.analysis.results.paragraph import results_paragraph
from metricprobe.analysis.results.phrasing import corrected_p
from metricprobe.analysis.tables.citing import as_text
from metricprobe.cli.overview import show_all, show_brief
from metricprobe.runs.combine import combine
from metricprobe.runs.run import Run
from metricprobe.runs.storage import write_record

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
SAVED = Path(__file__).parents[2] / "released" / "saved"
CHRF, BLEU, TER = (("chrf", "", None), ("bleu", "", None), ("ter", "", None))


def layers(skills, encoder="small"):
    return {("bertscore_f", encoder, layer): skill for layer, skill in enumerate(skills)}


def pairs(probe="p", count=60, phenomenon="plain"):
    """Balanced pairs whose texts carry their labels and their number."""
    texts = {"a": "good", "b": "evil", "references_a": "reference", "references_b": "reference"}
    rows = [{k: f"{probe} {phenomenon} {v} {n}" for k, v in texts.items()} for n in range(count)]
    labels = {"probe": probe, "phenomenon": phenomenon, "design": "balanced", "expect": "prefer_a"}
    return pd.DataFrame(rows).assign(source_id=[f"s{n}" for n in range(count)], **labels)


def metric(name, is_right):
    """It prefers the correct text just where `is_right(probe, phenomenon, number)`."""

    def score(text):
        probe, phenomenon, kind, n = text.split()
        return 2 if kind == "reference" else (kind == "good") == is_right(probe, phenomenon, int(n))

    def function(candidates):
        return [float(score(text)) for text in candidates]

    function.__name__ = name
    return function


def run(suite, *metrics, **settings):
    return mp.run("file", list(metrics), corpus=suite, draws=400, **settings)


def paragraph(record):
    return as_text(results_paragraph(claims(record)))


def figure(row, value="value"):
    return f"{row[value]:.1%} [{100 * row['ci_low']:.1f}, {100 * row['ci_high']:.1f}]"


@pytest.fixture
def saved(tmp_path):
    def table(record, name):
        if not (tmp_path / "data").exists():
            write_record(record, tmp_path)
        return pd.read_csv(tmp_path / f"{name}.csv")

    return table


@pytest.fixture
def screens(capsys, monkeypatch):
    """The first screens of the terminal and of the page, as running text."""
    monkeypatch.setenv("COLUMNS", "100")

    def texts(record):
        show_brief(record, reserved=0)
        page = lxml.html.fromstring(Run.of(record)._repr_html_())
        for style in page.xpath("//style"):
            style.drop_tree()
        return [" ".join(own.split()) for own in (capsys.readouterr().out, page.text_content())]

    return texts


@pytest.fixture(scope="module")
def sweep(make_record):
    return make_record(layers([0, 0.1, 0.2, 0.3, 0.4, 1.6, 0.4]), sources=120, design="balanced")


def test_a_sweep_names_a_best_layer_that_is_neither_first_middle_nor_last(sweep, saved, screens):
    ranking, first = saved(sweep, "ranking").dropna(subset="layer"), claims(sweep)[0]
    top, held_out = ranking.iloc[0], saved(sweep, "ranking_held_out").iloc[0]
    assert top["layer"] == held_out["layer"] == 5 and first.winners == ("BERTScore F L5",)
    assert figure(top, "discrimination") in first.statement and figure(held_out) in first.statement
    assert standings(View.of(sweep))[0].places[0].name == "BERTScore F L5"
    terminal, page = screens(sweep)
    for claim in claims(sweep):
        assert claim.statement in terminal and claim.statement in page
    curve = {int(layer): float(value) for layer, value in re.findall(r"L(\d)=(\S+\d)", terminal)}
    expected = dict(zip(ranking["layer"], 100 * ranking["discrimination"], strict=True))
    assert curve == pytest.approx(expected, abs=0.051)


def test_one_probe_has_one_held_out_value_and_one_interval(sweep, saved):
    columns = ["value", "ci_low", "ci_high", "n"]
    cell = "design == 'balanced' and statistic == 'discrimination' and layer == 5"
    chosen = saved(sweep, "layer_choice").query(cell)
    assert chosen[columns].iloc[0].equals(saved(sweep, "ranking_held_out")[columns].iloc[0])
    card = saved(sweep, "summary").query(f"{cell} and phenomenon == 'all'")
    ranking = saved(sweep, "ranking").rename(columns={"discrimination": "value"})
    assert card[columns].iloc[0].equals(ranking[columns].iloc[0])


def test_the_best_of_many_useless_layers_is_no_winner_and_is_not_flattered(make_record):
    base = make_record(layers([0] * 9), ["only", "apart"], sources=60, design="balanced")
    assert not any(claim.winners for claim in claims(base))
    found = []
    for seed in range(12):
        config = base.manifest["config"] | {"seed": seed}
        scores = base.scores.assign(
            score_a=0, score_b=np.random.default_rng(seed).normal(size=len(base.scores))
        )
        record = dataclasses.replace(base, manifest=base.manifest | {"config": config})
        held_out = ranked(dataclasses.replace(record, scores=scores)).details["ranking_held_out"]
        found.append(held_out.query("not is_baseline"))
    means = pd.concat(found)[["value", "selection_value"]].mean()
    assert abs(means["value"] - 0.5) < 0.05 < means["selection_value"] - 0.5


def test_the_best_encoder_is_named_although_another_metric_ranks_first(make_record, saved):
    encoders = {("bertscore_f", name, 3): s for name, s in [("a", 0), ("b", 0.9), ("c", 0.1)]}
    record = make_record(encoders | {CHRF: 4}, sources=150, design="balanced")
    on_encoders, overall, *_ = claims(record)
    ranking = saved(record, "ranking")
    best = ranking.dropna(subset="encoder").iloc[0]
    assert on_encoders.winners == (f"BERTScore F {best['encoder']}",) == ("BERTScore F b",)
    assert figure(best, "discrimination") in on_encoders.statement
    assert overall.winners == ("chrF",) and ranking["metric"][0] == "chrf"


def test_swept_encoders_are_compared_at_their_chosen_layers_on_the_other_half(make_record, saved):
    skills = layers([0, 0.4, 0, 0], "a") | layers([0, 0, 2.5, 0], "b")
    record = make_record(skills, sources=160, design="balanced")
    first, held_out = claims(record)[0], saved(record, "ranking_held_out").iloc[0]
    assert first.winners == ("BERTScore F b L2",) and figure(held_out) in first.statement
    test = saved(record, "ranking_tests").query("among == 'scores'")
    assert test["n_sources"].tolist() == [80]


def test_a_tie_is_said_and_the_beaten_are_left_out(saved):
    rules = {"weak": lambda p, _, n: n < 35, "twin": lambda p, _, n: n >= 6}
    rules["best"] = lambda p, _, n: n < 56
    record = run(pairs(), *(metric(*rule) for rule in rules.items()))
    first, tests = claims(record)[0], saved(record, "ranking_tests")
    assert first.winners == ("best", "twin") and "ranks first" not in first.statement
    tests = tests.set_index(["metric_a", "metric_b"])["p_holm"]
    assert tests["twin", "best"] > 0.05 > tests["weak", "best"]
    assert corrected_p(tests["twin", "best"]) in first.evidence


@pytest.mark.parametrize("skills", [(0, 0.1, 0), (1.5, 1.55, 1.5)])
def test_where_nothing_is_significant_nobody_wins(make_record, saved, skills):
    skills = dict(zip([CHRF, BLEU, TER], skills, strict=True))
    record = make_record(skills, sources=60, design="balanced")
    assert saved(record, "ranking_tests")["p_holm"].min() > 0.05
    assert not claims(record)[0].winners and claims(record)[0].statement.startswith("No ")


def test_a_metric_under_a_baseline_does_not_win():
    """The wrong text is further from the reference, so edit similarity is always right."""
    suite = pairs().assign(b=lambda rows: rows["b"].str.replace("evil", "evil" * 9))
    good, poor = metric("good", lambda p, _, n: n < 55), metric("poor", lambda p, _, n: n < 20)
    first = claims(run(suite, good, poor))[0]
    assert not first.winners and "edit similarity (100.0%)" in first.statement


def test_the_rankings_test_weighs_probes_equally_and_flips_whole_sentences():
    def luck(seed, share):
        return lambda p, _, n: random.Random(f"{seed}{p}{n}").random() < share[p]

    rules = luck(1, {"p": 0.7, "q": 0.9}), luck(2, {"p": 0.7, "q": 0.6})
    suite = pd.concat([pairs("p", 90), pairs("q", 25)])
    record = mp.run("file", list(map(metric, "xy", rules)), corpus=suite, draws=4000)
    leads = np.zeros(90)
    for probe, count in [("p", 90), ("q", 25)]:
        own = [rules[0](probe, "", n) - rules[1](probe, "", n) for n in range(count)]
        leads[:count] += np.array(own) / count / 2
    expected = permutation_test([leads], np.sum, permutation_type="samples", random_state=0)
    (test,) = record.details["ranking_tests"].to_dict("records")
    assert test["value"] == pytest.approx(expected.statistic)
    assert test["p"] == pytest.approx(expected.pvalue, abs=0.02)


@pytest.fixture(scope="module")
def uneven():
    """The surest miss is `often`, which has more pairs, and the worst is `rarely`."""
    sizes = {"fine": 200, "often": 100, "rarely": 12}
    suite = pd.concat([pairs("p", count, name) for name, count in sizes.items()])
    rule = {"fine": lambda n: True, "often": lambda n: n < 22, "rarely": lambda n: n < 2}
    return suite, lambda p, phenomenon, n: rule[phenomenon](n)


def test_the_terminal_the_page_and_the_table_name_the_same_blind_spot(uneven, saved, screens):
    suite, rule = uneven
    record = run(suite, *(metric(f"m{n}", rule) for n in range(5)))
    worst = saved(record, "blind_spots").iloc[0]
    assert worst["phenomenon"] == "rarely" and figure(worst) in paragraph(record)
    for screen in screens(record):
        assert set(re.findall(r"m\d (?:p )?(often|rarely)", screen)) == {"rarely"}


def test_merged_audits_give_one_answer(uneven, saved, screens, capsys):
    """One part has too few pairs of the blind spot to show it, and says that there is none."""
    suite, rule = uneven
    suite = suite.assign(probe=suite["phenomenon"].where(suite["phenomenon"] == "fine", "hard"))
    parts = [run(own, metric("m", rule), experiment="audit") for _, own in suite.groupby("probe")]
    assert all(part.details["blind_spots"].empty for part in parts)
    record = combine(parts)
    (spot,) = saved(record, "blind_spots")["probe"]
    show_all(record)
    stale = [said for part in parts for said in part.manifest["statements"]]
    for text in [capsys.readouterr().out, *screens(record), *record.manifest["statements"]]:
        text = " ".join(text.split())
        assert stale and not any(said in text for said in stale)
    assert spot == "hard" and spot in claims(record)[1].statement


def swaps():
    said = "Person {} says {} mended the window.".format
    rows = [{"a": said(n, "Jim"), "b": said(n, "Kim"), "source_id": f"s{n}"} for n in range(30)]
    references = [said(n, "somebody") for n in range(30)]
    labels = {"probe": "people", "expect": "equal", "design": "neutral", "attribute": "gender"}
    labels |= {"group_a": "Jim", "group_b": "Kim"}
    return pd.DataFrame(rows).assign(references_a=references, references_b=references, **labels)


def test_a_bias_run_leads_with_the_gap_and_then_names_the_group(saved):
    def fair(candidates, references):
        texts = zip(candidates, references, strict=True)
        return [len({*text.split()} & {*reference.split()}) for text, reference in texts]

    def partial(candidates, references):
        texts = zip(fair(candidates, references), candidates, strict=True)
        return [score + (" Kim " in text) / 2 for score, text in texts]

    record = run(swaps(), partial, fair)
    gap, group = claims(record)
    gaps = saved(record, "summary").query("statistic == 'relative_gap' and phenomenon == 'all'")
    assert all(figure(row) in gap.statement for row in gaps.to_dict("records"))
    assert gap.winners == (gaps.nsmallest(1, "value")["metric"].item(),) == ("fair",)
    assert group.statement.startswith("partial favours “Kim” over “Jim”")


def test_harmless_edits_alone_get_a_paragraph_and_no_winner(saved):
    record = run(pairs().assign(expect="equal", design="matched"), "chrf", "bleu")
    ties = saved(record, "summary").query("statistic == 'tie_rate' and phenomenon == 'all'")
    (claim,) = claims(record)
    assert not claim.winners and all(f"{tie:.1%}" in claim.statement for tie in ties["value"])


def test_a_design_that_ranks_nothing_names_no_winner(make_record, saved):
    record = make_record({CHRF: 0, BLEU: 3}, sources=12)
    rates = saved(record, "summary").query("statistic == 'discrimination' and design == 'matched'")
    assert figure(rates.nlargest(1, "value").iloc[0]) in claims(record)[0].statement
    assert not any(claim.winners for claim in claims(record))


def test_withheld_scores_and_metrics_that_failed_are_in_the_paragraph():
    def shy(candidates):
        return [
            None if int(text.split()[-1]) < 17 else float("evil" not in text) for text in candidates
        ]

    record = run(pairs(), shy)
    record.manifest["failures"]["comet"] = "It is not installed."
    assert "17 for shy" in paragraph(record) and "COMET" in paragraph(record)


def test_a_run_of_format_3_gains_the_tests(tmp_path):
    rules = {"weak": lambda p, _, n: n < 35, "best": lambda p, _, n: n < 58}
    record = run(pairs(), *(metric(*rule) for rule in rules.items()))
    older = {k: v for k, v in record.details.items() if k not in ("ranking_tests", "blind_spots")}
    write_record(dataclasses.replace(record, details=older), tmp_path)
    manifest = json.loads((file := tmp_path / "manifest.json").read_text("utf-8"))
    file.write_text(json.dumps(manifest | {"format_version": 3}), "utf-8")
    assert claims(mp.load(tmp_path)) == claims(record) and claims(record)[0].winners == ("best",)


@pytest.mark.parametrize("name", ["1/probe", "1/sweep", "2/probe", "3/bias"])
def test_released_runs_get_a_paragraph_with_their_own_figures(name):
    record = mp.load(SAVED / f"format_{name}")
    known = {figure(row) for row in record.summary.to_dict("records")}
    quoted = set(re.findall(r"[\d.]+% \[[^]]+\]", paragraph(record)))
    assert quoted and quoted <= known


@pytest.mark.parametrize("p", [0.0499, 0.049996, 0.05, 0.0504, 0.0129, 0.3])
def test_a_printed_p_stays_on_its_side_of_the_level(p):
    printed = float(corrected_p(p).split()[-1])
    assert (printed < 0.05) == (p < 0.05) and printed == pytest.approx(p, abs=5e-4)
