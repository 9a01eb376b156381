import re
from pathlib import Path

import pandas as pd
import pytest
import yaml

import metricprobe as mp
import metricprobe.metrics
from metricprobe.analysis.tables import citing, methods, methods_validity
from metricprobe.engine.config import build, choices, configure
from metricprobe.io.datasets import CORPORA
from metricprobe.probes.lang.en import built_in_corpus

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def text_of(record):
    return citing.as_text(methods.methods(record))


def test_methods_cite_just_what_the_run_used(make_record):
    paragraph = methods.methods(make_record({("bertscore_f", "roberta-base", 10): 1}))
    cited = re.findall(r"\\citep\{(.*?)\}", citing.as_latex(paragraph))
    assert cited == ["metricprobe", "zhang2020", "efron1993", "wilson1927"]
    assert re.findall(r"^@\w+\{(\w+),", citing.as_bibtex(paragraph), re.M) == sorted(cited)
    assert "BERTScore with roberta-base at layer 10 (Zhang et al., 2020)." in citing.as_text(
        paragraph
    )


NEEDED = {"command": {"command": "true"}}


def test_the_bibliography_has_every_metric_and_data_set():
    nodes = [configure({"metrics": name})["metrics"] for name in {*choices("metrics")} - {"all"}]
    built = [build(node | NEEDED.get(name, {})) for own in nodes for name, node in own.items()]
    keys = {key for metric in built for key in metric.citations}
    sources = yaml.safe_load((Path(methods.__file__).parent / "sources.yaml").read_text())
    assert len(keys) > 10 and set(CORPORA) <= set(sources)
    papers = yaml.safe_load((Path(methods.__file__).parent / "papers.yaml").read_text())
    experiments = (configure({"experiment": name})["experiment"] for name in choices("experiment"))
    assert set(papers) <= {own["_target_"].rpartition(".")[2] for own in experiments}
    keys |= {paper["key"] for paper in papers.values()}
    assert keys | {key for _, *own in sources.values() for key in own} <= set(citing.bibliography())


def test_methods_say_that_candidates_are_outputs_and_what_min_human_kept(make_record):
    record = make_record({("bleu", "", None): 1})
    counts = {"count": 1200, "systems": 3, "is_rated": True, "min_human": None, "kept": 1200}
    record.manifest["candidates"] = counts
    assert "1,200 candidates are system outputs" in citing.as_text(methods.methods(record))
    counts |= {"min_human": -0.5, "kept": 400}
    assert "400 with a human score of -0.5 or better" in citing.as_text(methods.methods(record))


def test_methods_state_the_sample_the_seed_the_versions_and_what_is_missing():
    def partial(candidates, references):
        return [None if "not" in text else len(text) for text in candidates]

    run = mp.run(probe="negation", metrics=[partial], limit=15, seed=7)
    text = citing.as_text(methods.methods(run))
    missing = run.scores.loc[run.scores["flags"].str.contains("missing"), "item_id"].nunique()
    version = run.manifest["yields"]["negation"]["version"]
    assert "built-in corpus" in text and "seed 7" in text
    whole = len({entry.source_id for entry in built_in_corpus("negation").entries})
    assert f"corpus of {whole} sentences" in text and "at random 15 " in text
    assert "at random" not in text_of(mp.run("negation", "chrf", limit=whole, draws=9))
    assert f"{len(run.suite)} contrastive pairs from 15 sentences" in text
    assert f"negation (version {version})" in text
    assert f"In {missing} items a metric gave no score" in text


def test_we_are_cited_as_the_citation_file_says(make_record):
    ours = yaml.safe_load((Path(__file__).parents[3] / "CITATION.cff").read_text())
    entry = citing.bibliography()["metricprobe"]
    assert entry["title"] == ours["title"] and ours["authors"][0]["name"] in entry.raw
    assert entry.raw in citing.as_bibtex(methods.methods(make_record({("bleu", "", None): 1})))


AUDITS = pd.DataFrame(
    [
        ("en", "first", 6, "matched", 19, 20),
        ("en", "first", 6, "balanced", 7, 50),
        ("en", "second", 6, "matched", 30, 30),
        ("en", "second", 6, "hard", 11, 11),
        ("en", "first", 4, "all", 58, 60),
        ("de", "first", 4, "all", 29, 30),
    ],
    columns=["language", "probe", "version", "design", "valid", "n"],
)


@pytest.fixture
def audited(make_record, monkeypatch):
    """The methods of a run with the probes `first` and `second`, in `design` and in `hard`."""
    monkeypatch.setattr(methods_validity, "_audits", lambda: AUDITS)

    def text(version, design="matched", language="en", has_references=True, probes=None):
        record = make_record({("bleu", "", None): 1}, ["only", "apart"], design=design)
        record.manifest["yields"] = {name: {"version": version} for name in ("first", "second")}
        chosen = ["first", "second"] if probes is None else probes
        record.manifest["config"] |= {"language": language, "probe": dict.fromkeys(chosen)}
        if not has_references:
            record.suite.loc[0, "references_a"].clear()
        return text_of(record)

    return text


def test_the_audit_file_has_the_columns_that_its_reader_needs():
    rows = pd.read_csv(Path(methods.__file__).parent / "validity.tsv", sep="\t")
    assert list(rows) == list(AUDITS) and (rows["valid"] <= rows["n"]).all()
    assert not rows.duplicated(list(rows)[:4]).any()


def test_an_audit_is_summed_over_the_designs_of_the_run_and_names_the_rest(audited):
    text = audited(6, has_references=False)
    assert "60 of 61" in text and "19 of 20, for first" in text
    assert text.count("not cover the hard design of first.") == 1
    assert "pairs were not audited" in text


@pytest.mark.parametrize(
    "settings",
    [
        {"version": 5},
        {"version": 6, "language": "de"},
        {"version": 4, "language": "de"},  # that audit had no candidates
        {"version": 6, "probes": []},  # a user's own, under our names
    ],
)
def test_an_audit_is_not_cited_for_another_version_language_design_or_author(audited, settings):
    assert "were valid" not in audited(**settings)


def test_a_pooled_audit_covers_only_the_designs_of_a_reference_alone(audited):
    text = audited(4, design="balanced")
    assert "audit of first," in text and "58 of 60" in text
    assert "not cover second and the hard design of first." in text
    assert "were valid" not in audited(4, design="swapped")
    assert "pairs without a reference" in audited(4, design="balanced", has_references=False)
    assert "pairs without a reference" not in text


def test_a_probe_without_pairs_and_a_limit_that_cuts_nothing_are_not_claimed():
    rows = {"reference": [f"The desk filed {n} stories in the morning." for n in range(3, 9)]}
    run = mp.run(["numbers", "pronouns"], "chrf", corpus=rows, limit=150, draws=20)
    text = text_of(run)
    assert set(run.suite["probe"]) == {"numbers"}
    assert "pronouns (version" not in text and "No pairs came from pronouns" in text
    assert "150" not in text and "from 6 sentences" in text


def test_a_ready_suite_is_not_said_to_cover_a_file():
    rows = {"reference": ["A red van."] * 2, "good": ["A van.", "Red van."], "bad": ["A.", "B."]}
    text = text_of(mp.run("file", "chrf", corpus=rows, draws=20))
    assert "2 contrastive pairs" in text and "file" not in text and "audit" not in text


def test_methods_count_the_sample_the_systems_and_the_ratings():
    rows = pd.DataFrame(
        {"source_id": n, "system": system, "reference": f"line {n}", "candidate": f"line {system}"}
        | {"human_errors": None if system == "c" else n % 3}
        for n in range(9)
        for system in "abc"
    )
    settings = {"task": "agree", "limit": 7, "draws": 20, "lower_is_better": True}
    text = text_of(mp.run(metrics="chrf", corpus=rows, **settings))
    assert "7 of the 9 sources" in text and "21 outputs of 3 systems for 7 sources" in text
    assert "ratings of 14 outputs of 2 systems" in text and "lower rating is better" in text


def test_plain_text_names_authors_without_latex():
    cited = citing.Phrase("chrF", ("popovic2015", "hanna2021", "bird2009"))
    assert (
        citing.as_text([cited])
        == "chrF (Popović, 2015; Hanna and Bojar, 2021; Bird et al., 2009)\n"
    )
