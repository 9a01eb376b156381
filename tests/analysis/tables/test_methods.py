import re
from pathlib import Path

import pandas as pd
import yaml

import metricprobe as mp
import metricprobe.metrics
from metricprobe.analysis.tables import citing, methods
from metricprobe.engine.config import build, choices, configure
from metricprobe.io.datasets import CORPORA


def test_methods_cite_just_what_the_run_used(make_record):
    paragraph = methods.methods(make_record({("bertscore_f", "roberta-base", 10): 1}))
    cited = re.findall(r"\\citep\{(.*?)\}", citing.as_latex(paragraph))
    assert cited == ["zhang2020", "efron1993", "wilson1927"]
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
    assert "built-in corpus" in text and "at most 15 sentences" in text and "seed 7" in text
    assert f"{len(run.suite)} contrastive pairs from 15 sentences" in text
    assert f"negation (version {version})" in text
    assert f"In {missing} items a metric gave no score" in text


def test_an_audit_speaks_only_for_the_version_that_it_sampled(make_record):
    record = make_record({("bleu", "", None): 1})
    record.manifest["yields"] = {"negation": {"version": 1}}
    text = citing.as_text(methods.methods(record))
    assert "not been measured for negation" in text and "were valid" not in text


def test_the_validity_is_that_of_the_probes_and_the_language_of_the_run(make_record):
    audits = pd.read_csv(Path(methods.__file__).parent / "validity.tsv", sep="\t")
    own = audits.query("language == 'zh' and probe in ['omission', 'numbers']")
    record = make_record({("bleu", "", None): 1})
    record.manifest["config"]["language"] = "zh"
    record.manifest["yields"] = {row.probe: {"version": row.version} for row in own.itertuples()}
    assert f"{own['valid'].sum()} of 60 items" in citing.as_text(methods.methods(record))


def test_plain_text_names_authors_without_latex():
    cited = citing.Phrase("chrF", ("popovic2015", "hanna2021", "bird2009"))
    assert (
        citing.as_text([cited])
        == "chrF (Popović, 2015; Hanna and Bojar, 2021; Bird et al., 2009)\n"
    )
