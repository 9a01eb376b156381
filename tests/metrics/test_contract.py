"""What holds for every metric in conf/metrics."""

import sys
import unicodedata
from dataclasses import replace

import numpy as np
import pytest

import metricprobe as mp
from metricprobe.core.types import Segment
from metricprobe.engine.config import build, choices, configure
from metricprobe.engine.limits import MOST_CHARACTERS
from metricprobe.engine.scoring import Scorer

CROSS_ENCODER = "cross-encoder/nli-deberta-v3-small"
SMALL = {
    "bartscore": {"model": "t5-small"},
    "bleurt": {"model": "cross-encoder/ms-marco-MiniLM-L6-v2"},
    "command": {
        "command": [sys.executable, "-c", "import sys\nfor row in sys.stdin: print(len(row))"]
    },
    "judge": {
        "model": "HuggingFaceTB/SmolLM2-135M-Instruct",
        "max_tokens": 256,
        "overflow": "truncate",
    },
    "nli": {"model": CROSS_ENCODER},
    "nli_mix": {"nli.model": CROSS_ENCODER},
    "perplexity": {"model": "distilgpt2", "window": 128},
}
SLOW = {"bartscore", "bleurt", "faithfulness", "judge", "meteor", "nli", "nli_mix", "perplexity"}
# These need a checkpoint, a rival or a file for the texts at hand; their own tests make them.
ELSEWHERE = {"all", "comet", "pairwise_judge", "precomputed"}
SEGMENTS = [
    Segment("The cat sat on the mat.", ("A cat sat on the rug.",)),
    Segment("Thank you", ("Thanks a lot", "Thank you so much")),
    Segment("Кошка спит на диване", ("Кошка спит",)),
    Segment("The nurse [SEP] fed <s> 😀", ("The nurse fed it.",)),
]
SEGMENTS = [replace(segment, source=segment.references[0]) for segment in SEGMENTS]
pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(name, marks=[pytest.mark.slow] * (name in SLOW))
        for name in choices("metrics")
        if name not in ELSEWHERE
    ],
)
def metric(request):
    name = request.param
    options = {f"metrics.{name}.{key}": value for key, value in SMALL.get(name, {}).items()}
    config = configure(
        {"metrics": name, "encoder": "distilbert-base-uncased", "layer": 1, **options}
    )
    (prepared,) = Scorer().prepare(
        [build(config["metrics"][name])], [s.references for s in SEGMENTS]
    )
    assert prepared.signature.startswith(f"{name}|")
    return prepared


def results(metric, segments):
    (scored,) = Scorer(cache=False).score([metric], segments)
    return scored.results


def values(metric, segments):
    return np.array([result.values for result in results(metric, segments)])


def test_scores_are_in_range_and_depend_on_neither_batch_nor_order(metric):
    together = values(metric, SEGMENTS)
    backwards = np.vstack([values(metric, SEGMENTS[:1:-1]), values(metric, SEGMENTS[1::-1])])
    np.testing.assert_allclose(backwards[::-1], together, rtol=1e-4, atol=1e-5)
    np.testing.assert_allclose(values(metric, SEGMENTS[1:2]), together[1:2], rtol=1e-4, atol=1e-5)
    for output, column in zip(metric.outputs, together.T, strict=True):
        sign = 1 if output.higher_is_better else -1
        assert not np.isnan(column[:2]).any()  # a model may be unable to read the others
        column = column[~np.isnan(column)]
        assert (output.low <= column).all() and (column <= output.high).all()
        assert (sign * column >= sign * output.worst).all()


def test_an_empty_text_gets_the_worst_value_or_the_models_own_and_the_batch_goes_on(metric):
    blanks = [Segment(text, ("A text.",), "A text.") for text in ("", " \t", "\u200b")]
    *empty, last = results(metric, [*blanks, SEGMENTS[0]])
    (blank,) = set(empty)
    assert blank.flags == ("empty",)
    if not metric.takes_blank:
        assert blank.values == tuple(output.worst for output in metric.outputs)
    assert "empty" not in last.flags


def test_blank_references_do_not_count(metric):
    plain = SEGMENTS[1]
    padded = replace(plain, references=("", *plain.references, " "))
    assert results(metric, [padded]) == results(metric, [plain])


def test_the_end_of_a_long_text_counts_or_it_has_no_score(metric):
    start = "The committee met again and talked for hours. " * 62
    reference = start + "They approved the plan."
    long = [Segment(text, (reference,), reference) for text in (reference, start + "No.")]
    same, other, _ = results(metric, [*long, SEGMENTS[0]])
    is_told = other.why_missing == "too_long" or "truncated" in other.flags
    assert is_told or same.values != other.values or metric.name == "constant"


def test_a_text_past_the_limit_is_refused(metric):
    with pytest.raises(mp.UserError, match="100,000"):
        results(metric, [Segment("a" * (MOST_CHARACTERS + 1), ("a",))])


def test_files_are_read_as_nfc(tmp_path):
    text = "Ein schöner Tag für Müller"
    (tmp_path / "c.tsv").write_text(
        f"ref\thyp\n{text}\t{unicodedata.normalize('NFD', text)}\n", "utf-8"
    )
    run = mp.run(task="score", corpus=tmp_path / "c.tsv", metrics="bleu")
    assert run.scores["bleu"][0] == 100


@pytest.mark.parametrize("group", ["task", "probe", "metrics", "experiment"])
def test_every_config_builds_and_describes_itself(group):
    for name, description in choices(group).items():
        node = configure({group: name})[group]
        built = [build(one) for one in (node.values() if group in ("probe", "metrics") else [node])]
        assert built and 10 < len(description) <= 80, name
