"""Blank texts, absent sources and unknown scripts, across the model metrics."""

import json
import math

import pytest
import torch
import transformers
from sentence_transformers import SentenceTransformer

import metricprobe as mp
from metricprobe.core.types import Segment
from metricprobe.metrics._models.checkpoint import find_checkpoint
from metricprobe.metrics.bleurt import Bleurt
from metricprobe.metrics.cosine import Cosine

NLI, RANKER = "cross-encoder/nli-deberta-v3-small", "cross-encoder/ms-marco-MiniLM-L6-v2"
REFERENCE = "A man bought apples."
AMHARIC = "ውሻው በሩ አጠገብ ተኝቷል", "ነገ ጠዋት ወደ ገበያ እሄዳለሁ"
pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def blank_score(name, **options):
    frame = mp.score([" "], [REFERENCE], {name: options})
    assert frame["flags"][0] == "empty"
    return frame.iloc[0, 0]


def logits(name, first, second):
    folder = find_checkpoint(name).fetch()
    inputs = transformers.AutoTokenizer.from_pretrained(folder)([first], [second])
    model = transformers.AutoModelForSequenceClassification.from_pretrained(folder)
    return model(**{key: torch.tensor(rows) for key, rows in inputs.items()}).logits[0].detach()


def test_a_cross_encoder_reads_a_blank_as_the_second_text_of_a_pair():
    theirs = logits(RANKER, REFERENCE, "").item()
    assert blank_score("bleurt", model=RANKER) == pytest.approx(theirs, abs=1e-4)
    theirs = logits(NLI, REFERENCE, "").softmax(0)[1].item()
    assert blank_score("nli", model=NLI, direction="forward") == pytest.approx(theirs, rel=1e-3)


def test_the_cosine_of_a_blank_is_that_of_sentence_transformers():
    oracle = SentenceTransformer(str(Cosine().checkpoint.fetch()), device="cpu")
    blank, reference = oracle.encode(["", REFERENCE])
    assert blank_score("cosine") == pytest.approx(blank @ reference, abs=1e-5)
    assert blank_score("cosine", model="distilgpt2") == -1


@pytest.mark.parametrize("encoder", ["roberta-base", "distilgpt2", "t5-small"])
def test_the_bertscore_of_a_blank_is_zero(encoder):
    assert blank_score("bertscore", encoder=encoder, layer=1) == 0


def test_a_row_without_a_source_is_missing_also_when_the_others_are_cached():
    metric = {"nli": {"model": NLI, "against": "source", "direction": "forward"}}
    for _ in range(2):
        frame = mp.score(["A man shopped."] * 2, [REFERENCE] * 2, metric, sources=[REFERENCE, ""])
        assert frame["nli"][0] > 0.5 and math.isnan(frame["nli"][1])
        assert list(frame["flags"]) == ["", "missing,no_source"]
    with pytest.raises(mp.UserError, match="needs sources"):
        mp.score(["A man shopped."], None, metric)


@pytest.mark.parametrize(
    "metric",
    [
        {"bertscore": {"encoder": "distilbert-base-uncased", "layer": 1}},
        {"bertscore": {"encoder": "t5-small", "layer": 1}},
        {"moverscore": {"encoder": "distilbert-base-uncased", "layer": 1, "idf": False}},
        {"bartscore": {"model": "t5-small"}},
        {"bleurt": {"model": RANKER}},
        {"cosine": {}},
    ],
)
def test_text_that_the_model_cannot_read_has_no_score(metric):
    unread = [(AMHARIC[0], REFERENCE), (REFERENCE, "😡"), ("😀", "😡"), ("I feel 😀", "I feel 😡")]
    read = [("I feel 😀", REFERENCE), ("I feel 😀", "I feel 😀"), ("⸢Yes⸣", "⸤Yes⸥")]
    frame = mp.score(*map(list, zip(*unread, *read, strict=True)), metric)
    assert list(frame.iloc[:, 0].isna()) == [True] * 4 + [False] * 3
    assert set(frame["flags"][:4]) == {"missing,unknown_tokens"}


@pytest.mark.parametrize("file", ["config.json", "bleurt_config.json"])
def test_bleurt_20_is_refused_with_the_limit(file, tmp_path):
    (tmp_path / file).write_text(json.dumps({"model_type": "bleurt", "num_labels": 1}))
    with pytest.raises(mp.UserError, match="neither BLEURT-20 nor"):
        Bleurt(model=str(tmp_path)).compute([Segment("a", ("b",))])
