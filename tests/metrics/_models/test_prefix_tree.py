import pytest
import torch
import transformers
from hypothesis import given, settings
from hypothesis import strategies as st

from metricprobe.core.types import Segment
from metricprobe.metrics._models import prefix_tree
from metricprobe.metrics._models.prefix_tree import FAMILIES, PrefixTree, shares_prefixes
from metricprobe.metrics._models.runner import ModelRunner
from metricprobe.metrics.judge import Judge
from metricprobe.metrics.perplexity import Perplexity

TEXTS = st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=9).map(tuple), min_size=1)


def small(family, **options):
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "vocab_size": 5, "num_hidden_layers": 2}
    heads = {"num_attention_heads": 2, "num_key_value_heads": 1}
    config = transformers.AutoConfig.for_model(
        family, initializer_range=0.3, **sizes, **heads, **options
    )
    return transformers.AutoModelForCausalLM.from_config(config).eval()


@pytest.mark.parametrize("family", FAMILIES)
@settings(max_examples=10)
@given(texts=TEXTS, step=st.integers(1, 8))
def test_a_tree_gives_what_each_text_gives_alone(family, texts, step):
    model, tree = small(family), PrefixTree(texts)
    assert len(tree) == len({text[: end + 1] for text in texts for end in range(len(text))})
    nodes = [node for text in texts for node in tree.paths[text]]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(prefix_tree, "_CPU_STEP", step)
        ours = tree.log_probabilities(model, nodes, [3] * len(nodes))
    theirs = [model(torch.tensor([text])).logits[0].log_softmax(1)[:, 3] for text in texts]
    assert ours == pytest.approx(torch.cat(theirs).tolist(), abs=1e-5)


def test_a_sliding_window_or_another_family_takes_padded_batches():
    windowed = ModelRunner(None, small("mistral", sliding_window=4), None)
    assert shares_prefixes(windowed, 4) and not shares_prefixes(windowed, 5)
    assert not shares_prefixes(ModelRunner(None, small("bloom"), None), 2)


@pytest.mark.parametrize(
    "metric",
    [
        Perplexity(model="distilgpt2"),
        pytest.param(Judge(model="HuggingFaceTB/SmolLM2-135M-Instruct"), marks=pytest.mark.slow),
    ],
)
def test_a_minimal_pair_is_read_once_up_to_its_edit(metric, monkeypatch):
    start = "The committee met again on Monday and, after talking for many hours, the plan was"
    pair = [Segment(f"{start} {end}.", ("They agreed.",)) for end in ("approved", "rejected")]

    def scores_and_tokens():
        counts, embeddings = [], metric.load().model.get_input_embeddings()
        with embeddings.register_forward_pre_hook(lambda _, ids: counts.append(ids[0].numel())):
            return [result.values[0] for result in metric.compute(pair)], sum(counts)

    shared, few = scores_and_tokens()
    monkeypatch.setattr(prefix_tree, "FAMILIES", ())
    padded, many = scores_and_tokens()
    assert shared == pytest.approx(padded, rel=5e-5)
    assert few < 2 / 3 * many
