"""Runs with drawn scores, put through the real statistics. No output depends on a model."""

import dataclasses
import itertools
import re
import subprocess

import numpy as np
import pandas as pd
import pytest

from metricprobe.analysis.analyse import analysed
from metricprobe.analysis.report.write import write_outputs
from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.analysis.systems.aggregation import ScoreColumn
from metricprobe.analysis.systems.agreement import agreement
from metricprobe.analysis.systems.compare import compare_systems
from metricprobe.core.frames import FINDING_COLUMNS, SCORER, Record, frame_of, suite_frame
from metricprobe.core.types import Contrast, Segment
from metricprobe.experiments.findings import finding

ODD = "<script>x</script> $a_1$ 5% \\b 中文"
USUAL = {"higher_is_better": True, "needs_references": True}
USUAL |= dict.fromkeys(["takes_blank", "is_pairwise", "is_own", "is_baseline"], False)
RESAMPLING = Resampling(draws=100)
# ACL's page, in the standard class.
ARTICLE = r"""\documentclass[11pt,a4paper,twocolumn]{article}
\usepackage[margin=2.5cm,columnsep=0.6cm]{geometry}
\usepackage{booktabs,natbib}
\begin{document}
%s
\bibliographystyle{plainnat}\bibliography{references}
\end{document}
"""


def contrasts(phenomena, sources):
    for phenomenon, design, source in itertools.product(phenomena, ["matched", "hard"], sources):
        reference = (f"Reference {source} {phenomenon}.",)
        yield Contrast(
            a=Segment(f"The cat {source} sat {phenomenon}.", reference),
            b=Segment(f"The dog {source} sat {phenomenon}.", reference),
            expect="prefer_a",
            probe="first" if phenomenon != "apart" else "second",
            phenomenon=phenomenon,
            design=design,
            source_id=f"s{source}",
            dose=1.0 + source % 2 if phenomenon == "apart" else None,
        )


def swaps(attribute):
    for source, other in itertools.product(range(6), ["old", "young"]):
        yield Contrast(
            a=Segment(f"The young {source} left.", ("They left.",)),
            b=Segment(f"The {other} {source} left!", ("They left.",)),
            expect="equal",
            probe="people",
            phenomenon=attribute,
            design="neutral",
            source_id=f"p{source}",
            attribute=attribute,
            group_a="young",
            group_b=other,
        )


def drawn_record(suite, skills, easy=None):
    """`skills` gives each (metric, encoder, layer) the mean lead of `a`, in standard deviations."""
    rng, frames, signatures = np.random.default_rng(0), [], []
    for scorer, skill in skills.items():
        labels, a = dict(zip(SCORER, scorer, strict=True)), rng.uniform(0.5, 0.9, len(suite))
        skill = skill + 4 * (suite["phenomenon"] == easy)
        lead = 0.05 * rng.normal(np.where(suite["design"] == "hard", skill - 2, skill))
        sides = {"item_id": suite["item_id"], "score_a": a, "score_b": a - lead, "flags": ""}
        frames.append(pd.DataFrame(sides | labels).astype({"layer": "Int64"}))
        name = scorer[0].removesuffix("_f")
        signature = f"{name}|v:1" + f"|model:{scorer[1]}|layer:{scorer[2]}" * bool(scorer[1])
        citations = {"bleu": ["papineni2002"], "bertscore": ["zhang2020"]}.get(name, [])
        signatures.append(labels | {"signature": signature, "citations": citations} | USUAL)
    manifest = {
        "config": {"language": "en", "draws": 100, "tie_tolerance": 1e-6},
        "signatures": signatures,
    }
    scores = pd.concat(frames, ignore_index=True)
    return analysed(Record(manifest=manifest, suite=suite, scores=scores))


def with_ratings(record, names):
    rng = np.random.default_rng(1)
    rated = pd.DataFrame(
        itertools.product(range(12), ["base", "big", ODD]), columns=["source_id", "system"]
    )
    rated["human"] = rng.normal(rated["system"] == "big", 0.3)
    rated = rated.assign(
        **{n: rng.normal(rated["human"], 0.2 + i / 4) for i, n in enumerate(names)}
    )
    scorers = [ScoreColumn(name) for name in names]
    summary, tests = agreement(rated, scorers, RESAMPLING, dataset="ratings")
    details = {"agreement_tests": tests, "systems": compare_systems(rated, scorers, RESAMPLING)}
    summary = pd.concat([record.summary, summary], ignore_index=True)
    return dataclasses.replace(record, summary=summary, details={**record.details, **details})


@pytest.fixture(scope="session")
def odd():
    return ODD


@pytest.fixture(scope="session")
def make_record():
    def make(skills, phenomena=("only",), sources=12, design="matched"):
        suite = suite_frame(contrasts(phenomena, range(sources)))
        return drawn_record(suite.replace({"design": {"matched": design}}), skills)

    return make


@pytest.fixture(scope="session")
def relabelled():
    """Makes a run in which a user gave other labels: `design={"hard": "segment"}` renames one."""

    def make(**names):
        suite = suite_frame([*contrasts(["plain", "other", "apart"], range(12)), *swaps("age")])
        return drawn_record(suite.replace(names), {("bleu", "", None): -1, ("chrf", "", None): 1})

    return make


@pytest.fixture(scope="session")
def record():
    """A bit of every kind of run, with markup in a sentence, a phenomenon and a metric's name."""
    suite = suite_frame([*contrasts(["plain", ODD, "apart"], range(20)), *swaps(ODD)])
    skills = {("bleu", "", None): 4, (ODD, "", None): -1}
    record = with_ratings(drawn_record(suite, skills, easy="plain"), ["bleu", ODD])
    findings = [
        finding(f"accuracy: {ODD}", 40.0, (42.5, 30.0, 55.0), tolerance=1, n=7, note=ODD),
        finding("accuracy: unpublished", None, 10.0, tolerance=1),
        finding("accuracy: skipped", 75.46, None, tolerance=1),
    ]
    said = {
        "statements": [f"Stated {ODD}"],
        "notices": ["A notice."],
        "violations": ["Too low."],
        "failures": {"comet": "It is not installed."},
        "datasets": ["summeval"],
    }
    return dataclasses.replace(
        record, manifest=record.manifest | said, findings=frame_of(findings, FINDING_COLUMNS)
    )


@pytest.fixture(scope="session")
def written(record, tmp_path_factory):
    folder = tmp_path_factory.mktemp("outputs")
    write_outputs(record, folder)
    return folder


@pytest.fixture
def typeset(tmp_path):
    """Sets LaTeX in two columns, where all of it must fit, and gives the text of the PDF."""

    def text_of(body, references):
        (tmp_path / "paper.tex").write_text(ARTICLE % body, "utf-8")
        (tmp_path / "references.bib").write_text(references, "utf-8")
        latex = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper"]
        for command in [
            latex,
            ["bibtex", "paper"],
            latex,
            latex,
            ["pdftotext", "-raw", "paper.pdf"],
        ]:
            done = subprocess.run(command, cwd=tmp_path, capture_output=True)
            assert done.returncode == 0, done.stdout.decode(errors="replace")[-2000:]
        log = (tmp_path / "paper.log").read_text(errors="replace")
        assert not re.findall(r"Overfull.*|Float too large.*|Missing character.*|.*undefined", log)
        return (tmp_path / "paper.txt").read_text(errors="replace")

    return text_of
