"""The packed path against the general one, and the general one against plain transformers."""

import json
import shutil

import numpy as np
import pytest
import torch
import transformers

import metricprobe as mp
from metricprobe.core.types import Segment
from metricprobe.metrics._encoder import base, encoding, matching
from metricprobe.metrics._encoder.padded import PaddedEncoder
from metricprobe.metrics._models.checkpoint import find_checkpoint
from metricprobe.metrics._models.packed import PackedEncoder, can_pack
from metricprobe.metrics.bertscore import BertScore

DISTILBERT = "distilbert-base-uncased"
TEXTS = ["A long sentence with rather many words in it.", "Two cats.", "Two dogs.", "Кошка спит"]
pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def token_ids(encoder, texts=TEXTS):
    return [tokens.ids for tokens in BertScore(encoder=encoder).tokenizer(texts)]


@pytest.mark.parametrize(
    "encoder",
    [
        DISTILBERT,
        "roberta-base",
        slow("bert-base-uncased"),
        slow("xlm-roberta-base"),
        slow("cross-encoder/nli-deberta-v3-small"),
    ],
)
def test_the_packed_path_equals_transformers(encoder):
    checkpoint, ids, layers = find_checkpoint(encoder), token_ids(encoder), [0, 1, 2]
    assert can_pack(checkpoint.config)
    packed = PackedEncoder(checkpoint, 2, torch.device("cpu"), torch.float32)(ids, layers)
    general = PaddedEncoder(checkpoint, 2, "cpu", "float32", False)(ids, layers)
    torch.testing.assert_close(packed, general, atol=2e-5, rtol=1e-5)
    space = " " * (encoder == "roberta-base")
    tokenizer = transformers.AutoTokenizer.from_pretrained(checkpoint.folder)
    assert [row.tolist() for row in ids] == tokenizer([space + text for text in TEXTS]).input_ids


@pytest.mark.parametrize(
    ("encoder", "blocks"),
    [
        ("distilgpt2", "h"),
        ("t5-small", "block"),
        slow("facebook/bart-base", "layers"),
        slow("cross-encoder/nli-deberta-v3-small", "encoder.layer"),
        slow("answerdotai/ModernBERT-base", "layers"),
    ],
)
def test_a_layer_of_any_architecture_is_the_output_of_the_model_cut_there(encoder, blocks):
    checkpoint, ids = find_checkpoint(encoder), token_ids(encoder)
    ours = PaddedEncoder(checkpoint, 2, "cpu", "float32", False)(ids, [1, 2])
    model = transformers.AutoModel.from_pretrained(checkpoint.folder, dtype=torch.float32).eval()
    model = model.get_encoder() if model.config.is_encoder_decoder else model
    for layer in (2, 1):
        del model.get_submodule(blocks)[layer:]
        with torch.inference_mode():
            theirs = [model(input_ids=torch.tensor([row.tolist()]))[0][0] for row in ids]
        torch.testing.assert_close(ours[layer - 1], torch.cat(theirs), atol=2e-4, rtol=1e-4)
    scores = mp.score(TEXTS[1:3], [TEXTS[1]] * 2, "bertscore", encoder=encoder, layer=1)
    assert scores["bertscore_f"][1] < scores["bertscore_f"][0] == pytest.approx(1)


@pytest.mark.parametrize(
    ("encoder", "typed"),
    [
        (DISTILBERT, "[SEP]"),
        ("roberta-base", "</s>"),
        ("t5-small", "</s>"),
        slow("xlm-roberta-base", "</s>"),
    ],
)
def test_a_typed_control_token_stays_text(encoder, typed):
    (ids,) = token_ids(encoder, [f"The nurse {typed} fed the cat."])
    assert ids.tolist().count(ids[-1]) == 1


@pytest.fixture
def folder(tmp_path):
    """DistilBERT's first block, whose tokenizer declares no length limit."""
    source = find_checkpoint(DISTILBERT).fetch()
    transformers.AutoModel.from_pretrained(source, n_layers=1).save_pretrained(
        tmp_path / "my model"
    )
    shutil.copy(source / "tokenizer.json", tmp_path / "my model")
    return tmp_path / "my model"


def test_a_folder_scores_like_its_origin_and_changed_weights_miss_the_cache(folder):
    def score(encoder, **settings):
        return mp.score(["word " * 600], TEXTS[:1], "bertscore", encoder=encoder, **settings)

    with pytest.warns(mp.Notice, match="no tuned layer: using 1 of 1"):
        before = score(folder)
    assert before.equals(score(DISTILBERT, layer=1))
    assert before["flags"][0] == "windowed"
    model = transformers.AutoModel.from_pretrained(folder)
    model.transformer.layer[0].ffn.lin2.weight.data *= 2
    model.save_pretrained(folder)
    assert abs(score(folder)["bertscore_f"][0] - before["bertscore_f"][0]) > 1e-3


def test_missing_weights_are_an_error_and_not_random(folder):
    config = json.loads((folder / "config.json").read_text())
    for activation in ("gelu", "relu"):  # the packed path, and the general one
        (folder / "config.json").write_text(
            json.dumps(config | {"n_layers": 2, "activation": activation})
        )
        with pytest.raises(mp.UserError, match="lacks"):
            mp.score(["a"], ["b"], "bertscore", encoder=folder, layer=2)


@pytest.fixture
def encoded(monkeypatch):
    """The texts that reach the packed encoder."""
    seen, forward = [], PackedEncoder.__call__

    def watched(self, texts, layers):
        seen.extend(text.tobytes() for text in texts)
        return forward(self, texts, layers)

    monkeypatch.setattr(PackedEncoder, "__call__", watched)
    return seen


def test_layers_variants_and_moverscore_encode_each_text_once(encoded, monkeypatch):
    monkeypatch.setattr(BertScore, "chunk_size", 2)
    candidates, references = zip(*((a, b) for a in TEXTS for b in TEXTS[:3]), strict=True)
    metrics = ["bertscore", "bertscore_idf", "bertscore_rescaled", "moverscore"]
    settings = {"encoder": DISTILBERT, "cache": False}
    together = mp.score(candidates, references, metrics, layer="all", **settings)
    assert len(encoded) == len(TEXTS)
    alone = mp.score(candidates, references, "bertscore_idf", layer=2, **settings)
    np.testing.assert_allclose(together["bertscore_idf_f@2"], alone["bertscore_idf_f"], atol=1e-6)


def test_little_memory_costs_time_and_changes_no_score(encoded, monkeypatch):
    metric = BertScore(encoder=DISTILBERT, layer=1)
    segments = [Segment(a, (b,)) for a in TEXTS for b in TEXTS]
    roomy = [result.values for result in metric.compute(segments)]
    monkeypatch.setattr(encoding, "STATE_BYTES", 4 * 768 * 8)
    np.testing.assert_allclose([r.values for r in metric.compute(segments)], roomy, atol=1e-6)
    assert len(encoded) > 2 * len(TEXTS)


def test_running_out_of_memory_halves_the_batch(monkeypatch):
    metric, segments = (
        BertScore(encoder=DISTILBERT, layer=1),
        [Segment(t, (TEXTS[0],)) for t in TEXTS],
    )
    plain, forward = [result.values for result in metric.compute(segments)], PackedEncoder.__call__

    def cramped(self, texts, layers):
        if len(texts) > 1:
            raise torch.OutOfMemoryError
        return forward(self, texts, layers)

    monkeypatch.setattr(PackedEncoder, "__call__", cramped)
    np.testing.assert_allclose([r.values for r in metric.compute(segments)], plain, atol=1e-6)


def test_the_path_of_a_gpu_gives_the_same_scores_in_larger_chunks(monkeypatch):
    # At layer 0 some tokens' best cosine is negative, so padding would win there.
    metric = BertScore(encoder=DISTILBERT, layer=0, device="cpu")
    texts = [*TEXTS, "Zebras graze.", "the"]
    segments = [Segment(a, (b, TEXTS[0])[:n]) for a in texts for b in texts for n in (1, 2)]
    on_cpu, small = [result.values for result in metric.compute(segments)], metric.chunk_size
    for module in (base, encoding, matching):
        monkeypatch.setattr(module, "is_accelerator", lambda device: True)
    monkeypatch.setattr(matching, "_BATCH_TOKENS", 100)
    monkeypatch.delattr(matching, "_in_blocks")
    np.testing.assert_allclose([r.values for r in metric.compute(segments)], on_cpu, atol=1e-6)
    assert metric.chunk_size > 10 * small


def test_half_precision_is_close_and_in_the_signature():
    full, half = (
        mp.score(TEXTS[1:2], TEXTS[2:3], "bertscore", encoder=DISTILBERT, layer=1, dtype=dtype)
        for dtype in ("float32", "bfloat16")
    )
    assert 0 < abs(half["bertscore_f"][0] - full["bertscore_f"][0]) < 0.01
    assert "dtype:bfloat16" in half.attrs["signatures"][0]
