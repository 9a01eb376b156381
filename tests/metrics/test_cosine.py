import json
import shutil

import pytest
import torch
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Dense, Normalize, Pooling

from metricprobe.core.errors import Notice, UnavailableError, UserError
from metricprobe.core.types import Segment
from metricprobe.metrics.cosine import Cosine

BATCH = [
    Segment("The cellist missed her train.", ("A musician was late.", "She missed the train.")),
    Segment("Yes", ("The committee, after a long debate, agreed to the plan.",)),
]


def assert_matches(metric, oracle, batch=BATCH):
    def best(segment):
        vectors = oracle.encode([segment.candidate, *segment.references], normalize_embeddings=True)
        return max(vectors[1:] @ vectors[0])

    results = metric.compute(batch)
    assert [r.values[0] for r in results] == pytest.approx(list(map(best, batch)), abs=1e-5)
    return results


@pytest.fixture(scope="module")
def minilm():
    return SentenceTransformer(str(Cosine().checkpoint.fetch()), device="cpu")


@pytest.fixture(scope="module")
def elaborate(minilm, tmp_path_factory):
    """Every pooling at once, then a dense layer between two normalisations."""
    with torch.random.fork_rng():
        torch.manual_seed(0)
        dense = Dense(6 * 384, 8, init_weight=torch.randn(8, 6 * 384))
    modules = [
        minilm[0],
        Pooling(384, Pooling.POOLING_MODES[::-1]),
        Normalize(),
        dense,
        Normalize(),
    ]
    model, folder = (
        SentenceTransformer(modules=modules, device="cpu"),
        tmp_path_factory.mktemp("st"),
    )
    model.save(str(folder), create_model_card=False)
    return model, folder


def test_matches_sentence_transformers_and_its_length_limit(minilm):
    batch = [*BATCH, Segment("one more word " * 90, ("words",)), Segment("I am 😀", ("I am 😡",))]
    results = assert_matches(Cosine(), minilm, batch)
    assert [result.flags for result in results] == [(), (), ("truncated",), ("same_tokens",)]
    with pytest.raises(UserError, match="too long"):
        Cosine(overflow="error").compute(batch)


def test_follows_the_models_own_modules(elaborate):
    model, folder = elaborate
    assert_matches(Cosine(model=str(folder)), model)


def test_a_plain_encoder_is_averaged_with_a_notice(minilm, elaborate, tmp_path):
    ignore = shutil.ignore_patterns("modules.json")
    folder = shutil.copytree(elaborate[1], tmp_path / "plain", ignore=ignore)
    with pytest.warns(Notice, match="averaged"):
        assert_matches(Cosine(model=str(folder)), minilm)


@pytest.mark.parametrize(
    ("file", "change"),
    [
        (
            "modules.json",
            lambda m: [*m, {"type": "sentence_transformers.models.LSTM", "path": "5"}],
        ),
        ("modules.json", lambda m: [m[0], m[1] | {"type": "mine.Pooling"}]),
        ("1_Pooling/config.json", lambda c: c | {"pooling_mode": "median"}),
        ("3_Dense/config.json", lambda c: c | {"activation_function": "mine.Tanh"}),
        ("3_Dense/config.json", lambda c: c | {"use_residual": True}),
        ("config_sentence_transformers.json", lambda c: c | {"default_prompt_name": "query"}),
    ],
)
def test_what_is_not_implemented_is_refused(elaborate, tmp_path, file, change):
    ignore = shutil.ignore_patterns("*.safetensors")
    folder = shutil.copytree(elaborate[1], tmp_path / "model", ignore=ignore)
    (folder / file).write_text(json.dumps(change(json.loads((folder / file).read_text()))))
    with pytest.raises(UnavailableError, match="does not implement"):
        Cosine(model=str(folder)).compute(BATCH)
