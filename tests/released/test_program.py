"""A user's program, written from the released manual and notebooks. It must keep working."""

import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

import pandas as pd
import pytest
import sacrebleu
from matplotlib.axes import Axes

import metricprobe as mp
from metricprobe.analysis import figures
from metricprobe.analysis.items import scored_items
from metricprobe.analysis.separation import demetr_sensitivity, roc_auc
from metricprobe.probes.editing import Edit
from metricprobe.probes.rules import Abstention, RuleProbe, Variant
from metricprobe.probes.sites import SiteProbe

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")
SMALL = {"encoder": "distilbert-base-uncased", "layer": 1}
SYSTEMS = """system,reference,candidate,human
old,The train leaves at noon.,Train go at noon.,2
new,The train leaves at noon.,The train departs at noon.,5
old,She bought a red apple.,She buy apple red.,1
new,She bought a red apple.,She purchased a red apple.,4
"""
OVERLAP = """
def overlap(candidates, references):
    words = [(set(c.split()), set(r.split())) for c, r in zip(candidates, references)]
    return [len(c & r) / len(r) for c, r in words]

overlap.range = (0, 1)
"""


@dataclass(frozen=True, kw_only=True)
class Commas(mp.Metric):
    name: str = "commas"
    outputs = (mp.Output("commas", low=0, high=float("inf"), worst=1000, higher_is_better=False),)
    settings: ClassVar = {"version": 1}

    def compute(self, segments):
        gaps = (abs(s.candidate.count(",") - s.references[0].count(",")) for s in segments)
        return [mp.Result((gap,)) for gap in gaps]


@dataclass(frozen=True, kw_only=True)
class Colours(RuleProbe):
    name = "colours"
    known_phenomena = ("orange", "green")

    def variants(self, passage):
        assert passage.text not in passage.counterparts and 0 <= passage.rng.random() < 1
        if found := re.search(r"\bred\b", passage.text):
            yield Variant("orange", [Edit(*found.span(), "orange")])
            yield Variant("orange", [Edit(*found.span(), "amber")])
            yield Variant("green", [Edit(*found.span(), "green")], "prefer_a", 1.0, False)
        else:
            yield Abstention("no colour")


def nouns(doc, passage):
    for token in doc:
        if token.pos_ == "NOUN":
            yield [Edit(token.idx, token.idx + len(token), "owl")]
    yield Abstention("no noun")


@dataclass(frozen=True, kw_only=True)
class Owls(SiteProbe):
    name = "owls"
    rules: ClassVar = {"noun": nouns}
    known_phenomena = ("noun",)


@pytest.fixture
def work(cli, undrawn):
    Path("systems.csv").write_text(SYSTEMS, "utf-8")
    Path("overlap.py").write_text(OVERLAP, "utf-8")

    def run(*arguments, status=0):
        found, _, complaints = cli(*arguments)
        assert found == status, complaints

    return run


def test_scores_from_python():
    def by_source(candidates, references, sources):
        return [len(source) for source in sources]

    metrics = ["bleu", {"chrf": {"word_order": 2}}, "bertscore", Commas(), by_source]
    references = [["A cat sat.", "The cat was sitting."]]
    frame = mp.score(["Yes, the cat sat."], references, metrics, sources=["Katze"], **SMALL)
    chrf = sacrebleu.sentence_chrf("Yes, the cat sat.", references[0], word_order=2).score
    assert frame.loc[0, ["chrf", "commas", "by_source", "flags"]].tolist() == [chrf, 1, 5, ""]
    assert {"bleu", "bertscore_p", "bertscore_r", "bertscore_f"} < set(frame)
    assert len(frame.attrs["signatures"]) == 5
    with pytest.raises(mp.UserError):
        mp.score(["a"], [], "bleu")
    with pytest.warns(mp.Notice):
        assert mp.score([""], ["a"], "bleu")["flags"][0] == "empty"


def test_the_bert_score_drop_in():
    from metricprobe.compat import score

    (*_, f), signature = score(["A cat."], ["A cat."], SMALL["encoder"], 1, return_hash=True)
    assert f.tolist() == pytest.approx([1]) and signature.startswith("bertscore|")


def test_a_run_its_frames_and_its_figures(tmp_path):
    run = mp.run(probe="negation", metrics=["chrf", "bleu"], limit=8, draws=50)
    suite = "item_id source_id probe phenomenon design expect a b references_a references_b"
    summary = "probe phenomenon design metric encoder layer statistic value ci_low ci_high n"
    assert {*suite.split(), "edit_size"} <= set(run.suite)
    assert [*summary.split(), "n_sources"] == list(run.summary)[:12]
    assert {*["item_id", "metric", "encoder", "layer", "score_a", "score_b", "flags"]} <= set(
        run.scores
    )
    assert {"accuracy", "tie_rate", "loss_rate", "mean_drop"} <= set(run.summary["statistic"])
    assert {"matched", "hard"} <= set(run.summary["design"]) and len(run.details["comparisons"])
    for ax in (
        figures.report_card(run.summary),
        figures.accuracy_by_phenomenon(run.summary.query("design == 'hard'")),
        figures.score_drops(run.summary),
        figures.score_differences(scored_items(run)),
    ):
        assert isinstance(ax, Axes)
    folder = run.save(tmp_path / "negation")
    for file in [
        "summary.csv",
        "report.html",
        "figures/card.pdf",
        "tables/card.tex",
        "tables/methods.md",
    ]:
        assert (folder / file).stat().st_size
    manifest = mp.load(folder).manifest
    assert manifest["abstentions"]["negation"] and manifest["failures"] == {}
    assert manifest["yields"]["negation"]["items"] and manifest["suite_hash"]
    assert json.loads(json.dumps(manifest)) == run.manifest


def test_a_bias_run():
    run = mp.run("pronouns", "chrf", limit=8, draws=50)
    assert {"bias_gap", "signed_gap"} <= set(run.summary["statistic"])
    assert isinstance(figures.bias_by_attribute(run.details["bias"]), Axes)


def test_the_audit(work):
    def jaccard(candidates, references):
        return [len(set(c) & set(r)) for c, r in zip(candidates, references, strict=True)]

    run = mp.run(["function_words"], [jaccard, "length"], experiment="audit", limit=60, draws=50)
    assert any(sentence.startswith("jaccard") for sentence in run.manifest["statements"])
    audit = ["experiment=audit", "probe=function_words", "metrics=overlap.py", "limit=30"]
    work(*audit, "experiment.min_accuracy={function_words:0.1}")
    work(*audit, "experiment.min_accuracy=0.9", "experiment.design=hard", status=4)


def test_systems_and_agreement(work):
    work("task=score", "corpus=systems.csv", "metrics=[bleu,chrf]", "task.baseline=old", "out=s")
    assert isinstance(figures.system_scores(mp.load("s").details["systems"]), Axes)
    work("task=agree", "corpus=systems.csv", "metrics=chrf", "task.lower_is_better=true", "out=a")
    summary = mp.load("a").summary
    assert summary.query("design == 'segment' and statistic == 'pearson'")["value"].item() < 0
    assert isinstance(figures.agreement_with_people(summary), Axes)


def test_scores_from_elsewhere(work):
    work("task=generate", "limit=3", "out=suite")
    rows = pd.read_json("suite/segments.jsonl", lines=True)
    rows = rows.assign(score=rows["candidate"].str.len())
    rows.to_json("scored.jsonl", orient="records", lines=True)
    elsewhere = ["metrics=precomputed", "metrics.precomputed.path=scored.jsonl"]
    work("probe=file", "corpus=suite", *elsewhere, "out=back")
    items = scored_items(mp.load("back"))
    assert items["score_b"].tolist() == items["b"].str.len().tolist()
    Path("one.py").write_text("import sys\nfor row in sys.stdin: print(1)")
    command = {"command": {"command": [sys.executable, "one.py"]}}
    assert mp.score(["a"], ["b"], command)["command"][0] == 1


def test_the_other_tasks_and_flags(work):
    small = [f"{key}={value}" for key, value in SMALL.items()]
    work("--help")
    work("--cfg", "job")
    work("task=list")
    work("task=cache")
    work("task=label", "task.size=3", "out=sheet")
    assert len(pd.read_csv("sheet/sheet.csv")) == 3
    work("task=explain", "task.reference=You're crazy.", "task.candidate=Crazy, you.", *small)
    work("task=baseline", "task.pairs=4", "out=base", *small)
    work("limit=2", "metrics.bertscore.baseline=base/baseline.csv", *small)
    work("-m", "metrics=chrf", "limit=4", "shard=1/2,2/2", "out=sweep")
    work("task=report", "task.runs=sweep", "out=sweep", "overwrite=true")
    work("probe=nothing", status=1)


def test_challenge_set_statistics():
    assert roc_auc([0.9, 0.8, 0.3, 0.85], [1, 1, 0, 0]).value == 0.75
    assert callable(demetr_sensitivity)


def own_suite(work, probe):
    target = f"+probe.{probe.name}._target_={__name__}.{probe.__name__}"
    vouched = "correct_candidates=true"
    work("task=generate", "corpus=systems.csv", "probe=[]", target, vouched, "out=suite")
    return mp.load("suite")


def test_every_variant_of_a_rule_probe_becomes_an_item(work):
    run = own_suite(work, Colours)
    assert sorted(set(run.suite.query("design == 'hard'")["b"])) == [
        "She bought a green apple.",
        "She bought an amber apple.",
        "She bought an orange apple.",
    ]
    assert run.manifest["abstentions"]["colours"]["no colour"]


def test_a_site_probe_edits_one_site_of_a_text(work):
    hard = own_suite(work, Owls).suite.query("design == 'hard'")
    assert hard.groupby("a").size().tolist() == [1] * 4
    assert "She bought a red owl." in set(hard["b"])
