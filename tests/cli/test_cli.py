import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
import sacrebleu
from hydra.core.override_parser.overrides_parser import OverridesParser
from hypothesis import given
from hypothesis import strategies as st
from omegaconf import OmegaConf

import metricprobe as mp
from metricprobe.cli.arguments import for_hydra

RUN = Path(__file__).parents[2] / "run.py"
SMALL_BERT = ["encoder=distilbert-base-uncased", "layer=1"]


@pytest.mark.parametrize("columns", [80, 200])
def test_the_main_job_prints_a_table_and_fills_a_folder(cli, columns, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(columns))
    status, out, _ = cli("probe=function_words", *SMALL_BERT, "limit=12")
    (folder,) = Path("outputs").iterdir()
    assert status == 0
    assert max(map(len, out.splitlines())) <= min(columns, 100)
    assert all(
        text in out for text in ["BERTScore F", "matched", "hard", "Worst failure", "tok:13a"]
    )
    assert (folder / "report.html").exists() and list(folder.glob("figures/*.pdf"))
    run, summary = mp.load(folder), pd.read_csv(folder / "summary.csv")
    assert run.suite["source_id"].nunique() == 12
    items = run.suite.merge(run.scores).query("metric == 'chrf' and design == 'matched'")
    wins = [
        sacrebleu.sentence_chrf(a, references).score > sacrebleu.sentence_chrf(b, references).score
        for a, b, references in zip(items["a"], items["b"], items["references_a"], strict=True)
    ]
    row = summary.query("metric == 'chrf' and design == 'matched' and phenomenon == 'all'")
    assert row.set_index("statistic")["value"]["accuracy"] == pytest.approx(sum(wins) / len(wins))


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["probe=negaton"], "did you mean 'negation'"),
        (["metrics=[bleu,xyz]"], "Unknown metric 'xyz'. Choose from: all,"),
        (["task=scor"], "Unknown task"),
        (["experiment=nope"], "hanna_bojar"),
        (["encodr=x"], "did you mean 'encoder'"),
        (["metrics.bleu.smooth=exp"], "metrics.bleu.smoothing"),
        (["metrics.bleu.smoothing=soft"], "Choose from: none, floor"),
        (["encoder=./no/such/folder"], "Unknown encoder"),
        ([SMALL_BERT[0], "layer=7"], "from 0 to 6"),
        ([SMALL_BERT[0], "layer=best"], "'tuned' or 'last'"),
        (["layer=1,2"], "Add -m"),
        (["corpus=missing.csv"], "missing.csv"),
        (["metrics=missing.py"], "missing.py"),
        (["limit=0"], "1 or more"),
        (["device=tpu"], "auto, cpu, cuda"),
        (["function_words"], "key=value"),
        (["probe=file"], "corpus=PATH"),
        (["task=score"], "corpus=FILE"),
        (["-m", "probe=negation,nope"], "Unknown probe 'nope'"),
    ],
)
def test_a_mistake_gets_one_line_and_leaves_nothing(cli, arguments, expected):
    status, _, err = cli(*arguments)
    assert status == 1
    assert len(err.splitlines()) == 1 and expected in err
    assert not list(Path().glob("outputs/*"))


def test_help_and_the_list_name_the_choices(cli):
    for argument in ("--help", "task=list"):
        status, out, _ = cli(argument)
        assert status == 0
        assert all(name in out for name in ["function_words", "moverscore", "hanna_bojar"])
    assert not list(Path().iterdir())


def test_any_file_name_and_any_text(cli, undrawn):
    name = "données (l'été) ~2024,=[1].csv"
    Path(name).write_text("Gold,hyp\n[red]=1+1 \x1b[2J,=1+1\n", "utf-8")
    status, _, _ = cli(
        "task=score", f"corpus={name}", "columns.reference=Gold", "metrics=chrf", "out=é 1"
    )
    assert status == 0
    assert mp.load("é 1").details["segments"]["candidate"][0] == "=1+1"
    assert "'=1+1" in Path("é 1/segments.csv").read_text("utf-8")
    Path("suite.csv").write_text("reference,good,bad\n[red]a \x1b[2J,[/red],[red]a \x1b[2J.\n")
    _, out, _ = cli("probe=file", "corpus=suite.csv", "metrics=chrf")
    assert "[/red]" in out and "\x1b" not in out


@given(st.text(st.sampled_from("ab é'\"\\$={}[],:~ "), min_size=1))
def test_a_sentence_reaches_the_config_as_typed(text):
    (override,) = OverridesParser.create().parse_overrides(for_hydra([f"task.reference={text}"]))
    assert OmegaConf.create({"value": override.value()}).value == text


def test_a_metric_that_cannot_run_leaves_a_partial_run(cli, undrawn):
    status, _, err = cli(
        "metrics=[chrf,cosine]", "metrics.cosine.model=./gone", "limit=3", "out=run"
    )
    assert status == 3 and "cosine could not run" in err
    assert set(mp.load("run").scores["metric"]) == {"chrf"}


def test_a_users_file_is_a_metric(cli, undrawn):
    Path("metrics.py").write_text(
        "def size(candidates, references):\n    return [len(c) for c in candidates]\n"
    )
    assert cli("metrics=[chrf,metrics.py]", "limit=3", "out=run")[0] == 0
    run = mp.load("run")
    items = run.suite.merge(run.scores).query("metric == 'size'")
    assert items["score_b"].tolist() == items["b"].str.len().tolist() != []


def test_a_users_file_is_run_once(cli, undrawn):
    Path("own.py").write_text(
        "with open('runs.log', 'a') as log:\n    log.write('.')\n"
        "def size(candidates, references):\n    return [len(c) for c in candidates]\n"
    )
    assert cli("metrics=own.py", "limit=2")[0] == 0
    assert Path("runs.log").read_text() == "."


def test_scores_from_elsewhere_meet_an_exported_suite(cli, undrawn):
    cli("task=generate", "limit=3", "out=suite")
    rows = [json.loads(line) for line in Path("suite/segments.jsonl").read_text().splitlines()]
    Path("mine.jsonl").write_text(
        "\n".join(json.dumps(r | {"score": len(r["candidate"])}) for r in rows)
    )
    status, *_ = cli(
        "probe=file",
        "corpus=suite",
        "metrics=precomputed",
        "metrics.precomputed.path=mine.jsonl",
        "out=run",
    )
    run = mp.load("run")
    assert status == 0 and run.manifest["suite_hash"] == mp.load("suite").manifest["suite_hash"]
    assert run.scores["score_a"].tolist() == run.suite["a"].str.len().tolist()


def test_references_alone_lead_with_the_drop(cli, undrawn):
    Path("refs.txt").write_text(
        "You're tired, aren't you?\nAll of the guests left before dinner.\n"
    )
    _, out, err = cli("corpus=refs.txt", "metrics=chrf")
    assert "identity" in err and "Mean drop" in out and "Accuracy" not in out


def test_a_cached_run_imports_no_torch(tmp_path):
    settings = ["probe=negation", *SMALL_BERT, "limit=2"]
    mp.run("negation", encoder="distilbert-base-uncased", layer=1, limit=2)
    command = [sys.executable, "-X", "importtime", RUN, *settings]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "pandas" in imported and not imported & {"torch", "spacy", "transformers"}


FUNCTION = "def size(candidates):\n    return [{} * len(text) for text in candidates]\n"
CLASS = """
import metricprobe as mp
class Size(mp.Metric):
    outputs, settings = (mp.Output("size", 0, 999, 0),), {{}}
    def compute(self, segments):
        return [mp.Result(({} * len(s.candidate),)) for s in segments]
"""


@pytest.mark.parametrize("source", [FUNCTION, CLASS])
@pytest.mark.parametrize(
    ("files", "names"),
    [
        (["v1.py", "v2.py"], ["v1_size", "v2_size"]),
        (["old/m.py", "new/m.py"], ["old_m_size", "new_m_size"]),
    ],
)
def test_two_files_whose_metrics_share_a_name_both_run(cli, source, files, names):
    for factor, file in enumerate(map(Path, files), 1):
        file.parent.mkdir(exist_ok=True)
        file.write_text(source.format(factor))
    frame = mp.score(["abc"], ["a"], [*files, files[0]])
    assert frame.iloc[0].to_dict() == {names[0]: 3, names[1]: 6, "flags": ""}


def test_two_files_whose_probes_share_a_name_both_run(cli):
    for word in ("never", "maybe"):
        Path(f"{word}.py").write_text(f"def edit(text):\n    return text + ' {word}'\n")
    suite = mp.run(["never.py", "maybe.py"], task="generate", limit=1).suite
    assert set(suite["probe"]) == {"never_edit", "maybe_edit"}
    assert (suite["b"].str[-5:] == suite["probe"].str[:5]).all()


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["metrics=v2.py", "metrics.v2.name=new"], "in its file"),
        (["metrics=[chrf,v2.py]", "metrics.v2.name=new"], "in its file"),
        (["metrics=chrf", "metrics.bleu.order=2"], "Add bleu to metrics="),
        (["experiment.design=hard"], "experiment="),
        (["experiment=audit", "experiment.max_bias_gap=1"], "experiment.max_relative_gap"),
        (["experiment=audit", "+experiment.max_bias_gap=1"], "experiment.max_relative_gap"),
        (["-m", "++experiment.max_bias_gap.pronouns=1,2"], "experiment.max_relative_gap"),
    ],
)
def test_a_key_that_cannot_be_set_gets_its_real_cause(cli, arguments, expected):
    status, _, err = cli(*arguments, "task=list")
    assert status == 1 and len(err.splitlines()) == 1 and expected in err


@pytest.mark.parametrize(
    ("version", "cache", "named"),
    [(None, True, {"size.version"}), (1, True, set()), (1, False, {"cache=false"})],
)
def test_after_ctrl_c_the_message_says_what_starts_again(cli, version, cache, named):
    body = f"def size(candidates):\n    raise KeyboardInterrupt\nsize.version = {version}"
    Path("own.py").write_text(body)
    status, _, err = cli("metrics=own.py", "probe=gaming", "limit=2", f"cache={cache}")
    assert status == 130
    assert {key for key in ("size.version", "cache=false") if key in err} == named
