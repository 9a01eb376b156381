import subprocess
import sys

import pytest

import metricprobe as mp
from metricprobe.analysis.figures import token_similarity
from metricprobe.runs.storage import write_record

TEXTS = {
    "task.reference": "You're crazy, aren't you?",
    "task.candidate": "You're crazy, are not you?",
    "task.other": "It costs $5 or $6.",
}
ENCODER = "distilbert-base-uncased"


@pytest.fixture(scope="module")
def sweep(tmp_path_factory):
    """The folder of a sweep that was stopped before its jobs were gathered."""
    folder = tmp_path_factory.mktemp("sweep")
    for job, metric in enumerate(["bleu", "chrf"]):
        (folder / str(job)).mkdir()
        write_record(mp.run("function_words", metric, limit=5, draws=50), folder / str(job))
    return folder


def test_a_report_takes_one_run_a_list_or_a_sweep(sweep):
    jobs = [mp.load(sweep / job) for job in "01"]
    assert mp.run(task="report", **{"task.runs": sweep / "0"}).summary.equals(jobs[0].summary)
    for runs in ([sweep / "0", sweep / "1"], sweep):
        run = mp.run(task="report", **{"task.runs": runs})
        assert len(run.scores) == sum(len(job.scores) for job in jobs)
        assert set(run.summary["metric"]) == {"bleu", "chrf"}


@pytest.mark.parametrize(
    ("runs", "cause"), [(None, "task.runs="), ("nowhere", "not a finished run")]
)
def test_a_report_says_what_it_needs(runs, cause):
    with pytest.raises(mp.UserError, match=cause):
        mp.run(task="report", **{"task.runs": runs})


@pytest.mark.slow
def test_a_report_is_saved_without_torch(sweep, tmp_path):
    code = "import sys; sys.modules['torch'] = None; from metricprobe.cli import main; main()"
    arguments = ["task=report", f"task.runs={sweep}", f"out={tmp_path / 'report'}"]
    subprocess.run([sys.executable, "-c", code, *arguments], check=True)
    assert "| BLEU | chrF |" in (tmp_path / "report/tables/card.md").read_text("utf-8")


@pytest.mark.parametrize("options", [{}, {"rescale": True, "idf": True}])
def test_the_parts_add_up_to_the_score(options, tmp_path):
    corpus = tmp_path / "references.txt"
    corpus.write_text("You are late.\nAren't they crazy?\nIt rains, you know.\n")
    settings = TEXTS | {f"metrics.bertscore.{key}": value for key, value in options.items()}
    run = mp.run(task="explain", metrics="bertscore", encoder=ENCODER, corpus=corpus, **settings)
    scores, tokens, cells = (
        run.scores.set_index("text"),
        run.details["tokens"],
        run.details["similarities"],
    )
    for text in ("candidate", "other"):
        for side in ("precision", "recall"):
            score = pytest.approx(scores.loc[text, f"bertscore_{side[0]}"], abs=1e-5)
            assert tokens.query("text == @text and side == @side")["part"].sum() == score
            assert cells.query("text == @text")[f"{side}_part"].sum() == score
    matches = tokens.query("text == 'candidate' and side == 'precision'").set_index("token")[
        "match"
    ]
    assert (matches["are"], matches["not"]) == ("aren", "t")
    ax = token_similarity(cells, candidate="other")
    assert [t.get_text() for t in ax.get_yticklabels()][1:5] == ["it", "costs", "$", "5"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"task.candidate": " "}, "task.candidate"),
        ({"metrics": "bleu"}, "Add bertscore"),
        ({"layer": [1, 2]}, "one layer"),
    ],
)
def test_explain_says_what_it_needs(settings, cause):
    with pytest.raises(mp.UserError, match=cause):
        mp.run(task="explain", encoder=ENCODER, **TEXTS | settings)
