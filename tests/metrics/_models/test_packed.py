"""Packed classifiers against transformers, on small random models."""

import pytest
import torch
import transformers

from metricprobe.metrics._models.checkpoint import find_checkpoint
from metricprobe.metrics._models.packed import PackedClassifier, can_pack

SIZES = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "vocab_size": 50}
DEBERTA_V3 = {
    "relative_attention": True,
    "share_att_key": True,
    "pos_att_type": ["p2c", "c2p"],
    "position_buckets": 256,
    "norm_rel_ebd": "layer_norm",
    "position_biased_input": False,
}


@pytest.mark.parametrize("family", ["bert", "roberta", "xlm-roberta", "distilbert", "deberta-v2"])
def test_the_logits_equal_those_of_transformers(family, tmp_path):
    torch.manual_seed(0)
    own = DEBERTA_V3 if family == "deberta-v2" else {}
    config = transformers.AutoConfig.for_model(family, initializer_range=0.2, **SIZES, **own)
    model = transformers.AutoModelForSequenceClassification.from_config(config).eval()
    model.save_pretrained(tmp_path)
    checkpoint = find_checkpoint(str(tmp_path))
    assert can_pack(checkpoint.config)

    # The longest text reaches DeBERTa's logarithmic buckets.
    texts = [torch.randint(2, 50, (length,)) for length in (510, 9, 9, 1)]
    types = [ids % 2 for ids in texts] if family == "bert" else None
    extras = [{"token_type_ids": row[None]} for row in types] if types else [{}] * len(texts)
    theirs = [model(ids[None], **extra).logits for ids, extra in zip(texts, extras, strict=True)]
    ours = PackedClassifier(checkpoint, 2, torch.device("cpu"), torch.float32).logits(texts, types)
    torch.testing.assert_close(ours, torch.cat(theirs), atol=1e-5, rtol=0)


@pytest.mark.parametrize(
    "change", [{"conv_kernel_size": 3}, {"share_att_key": False}, {"pos_att_type": "c2p"}]
)
def test_another_layout_of_deberta_goes_through_transformers(change):
    assert not can_pack({"model_type": "deberta-v2", **DEBERTA_V3, **change})
