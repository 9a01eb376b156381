import math

import pytest
import torch
import transformers

from metricprobe.core.errors import Notice, UserError
from metricprobe.core.types import Segment
from metricprobe.metrics._models import likelihood
from metricprobe.metrics.perplexity import Perplexity

LONG = "The ferry left at dawn, and by noon we could see the green hills of the island."


def log_perplexities(metric, *texts):
    return [math.log(r.values[0]) for r in metric.compute([Segment(text, ()) for text in texts])]


def loss(ids, scored=None):
    """transformers' own mean loss over the last `scored` tokens."""
    ids = torch.tensor([ids])
    labels = ids.clone()
    if scored:
        labels[:, :-scored] = -100
    return Perplexity(model="distilgpt2").load().model(ids, labels=labels).loss.item()


def started(text):
    return [50256, *Perplexity(model="distilgpt2").load().tokenizer.encode(text)]


def test_is_exp_of_the_loss_after_a_start_token():
    texts = [LONG, "Hi", "Dawn at left ferry the.", "a <|endoftext|> b"]
    assert started(texts[-1]).count(50256) == 1
    theirs = [loss(started(text)) for text in texts]
    assert log_perplexities(Perplexity(model="distilgpt2"), *texts) == pytest.approx(
        theirs, abs=1e-4
    )


def test_windows_overlap_by_half_and_score_each_token_once():
    metric, ids = Perplexity(model="distilgpt2", window=10), started(LONG)
    assert len(ids) == 20
    total = 10 * loss(ids[:11]) + 5 * loss(ids[5:16], 5) + 4 * loss(ids[9:], 4)
    (result,) = metric.compute([Segment(LONG, ())])
    assert math.log(result.values[0]) == pytest.approx(total / 19, abs=1e-4)
    assert result.flags == ("windowed",)


def test_truncating_and_refusing():
    (result,) = Perplexity(model="distilgpt2", window=10, overflow="truncate").compute(
        [Segment(LONG, ())]
    )
    assert math.log(result.values[0]) == pytest.approx(loss(started(LONG)[:11]), abs=1e-4)
    assert result.flags == ("truncated",)
    with pytest.raises(UserError, match="too long"):
        log_perplexities(Perplexity(model="distilgpt2", window=10, overflow="error"), LONG)


@pytest.mark.parametrize("model", ["distilbert-base-uncased", "roberta-base", "t5-small"])
def test_a_model_that_sees_ahead_is_refused(model):
    with pytest.raises(UserError, match="no causal"):
        log_perplexities(Perplexity(model=model), LONG)


def test_says_that_tokenizers_do_not_compare():
    with pytest.warns(Notice, match="across tokenizers"):
        Perplexity().fit([])


def test_slices_keep_a_models_own_cap_on_its_logits(monkeypatch):
    monkeypatch.setattr(likelihood, "_SLICE", 3)
    config = transformers.Gemma2Config(
        vocab_size=20,
        hidden_size=8,
        intermediate_size=8,
        num_hidden_layers=1,
        head_dim=4,
        initializer_range=1.0,
        final_logit_softcapping=0.5,
    )
    with torch.random.fork_rng(), torch.no_grad():
        torch.manual_seed(0)
        model, ids = transformers.Gemma2ForCausalLM(config).eval(), torch.randint(1, 20, (1, 11))
        (ours,) = likelihood.summed_log_probabilities(model, {"input_ids": ids[:, :-1]}, ids[:, 1:])
        assert ours == pytest.approx(-10 * model(ids, labels=ids).loss.item(), abs=1e-4)
