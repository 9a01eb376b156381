import json
import shutil

import pytest
import torch
import transformers
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.modules import (
    Dense,
    Dropout,
    LayerNorm,
    Normalize,
    Pooling,
    Transformer,
)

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
    long = Segment("one more word " * 90, ("words",))
    assert_matches(Cosine(), minilm, [*BATCH, Segment("word " * 254, ("words",))])
    results = assert_matches(Cosine(overflow="truncate"), minilm, [*BATCH, long])
    assert [result.flags for result in results] == [(), (), ("truncated",)]
    with pytest.raises(UserError, match="too long"):
        Cosine(overflow="error").compute([long])


def test_a_long_text_is_the_mean_of_its_windows_weighted_by_their_tokens(minilm):
    first, second = "word " * 254, "the cat sat down"
    pooling = SentenceTransformer(modules=[minilm[0], minilm[1]], device="cpu")
    one, two, cat = pooling.encode([first, second, "cat"], convert_to_tensor=True)
    expected = torch.cosine_similarity(255 * one + 5 * two, cat, dim=0).item()
    (result,) = Cosine().compute([Segment(first + second, ("cat",))])
    assert result.values[0] == pytest.approx(expected, abs=1e-5)


def tiny_model(folder, files, *, causal=False):
    """A random model with MiniLM's vocabulary, whose saved `files` are then changed."""
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2}
    kind = transformers.LlamaConfig if causal else transformers.BertConfig
    config = kind(vocab_size=30522, num_hidden_layers=1, initializer_range=0.5, **sizes)
    with torch.random.fork_rng():
        torch.manual_seed(0)
        auto = transformers.AutoModelForCausalLM if causal else transformers.AutoModel
        auto.from_config(config).save_pretrained(folder)
        rarer = [Dropout(), Dense(48, 8, use_residual=True), LayerNorm(8)]
        last = [Dense(48, 8)] if files else rarer
    transformers.AutoTokenizer.from_pretrained(Cosine().checkpoint.fetch()).save_pretrained(folder)
    if not causal:
        modules = [Transformer(str(folder)), Pooling(8, Pooling.POOLING_MODES), *last]
        model = SentenceTransformer(modules=modules, device="cpu")
        model.save(str(folder), create_model_card=False, safe_serialization="as_bin" not in files)
    for name, change in files.items():
        file = folder / name
        if change is None:
            file.unlink(missing_ok=True)
        else:
            saved = json.loads(file.read_text()) if file.exists() else {}
            file.write_text(json.dumps(saved | change))
    return str(folder)


def chat(content):
    template = "{% for m in messages %}[MASK] {{ m.role }}: {{ CONTENT }} [SEP] {% endfor %}"
    return {"tokenizer_config.json": {"chat_template": template.replace("CONTENT", content)}}


def encoder(**settings):
    return {"sentence_bert_config.json": settings}


MODEL = "config_sentence_transformers.json"
PROMPTS = {"prompts": {"query": "query: ", "document": "passage: "}}
PROMPTED = {MODEL: PROMPTS | {"default_prompt_name": "query"}}
FORWARD = {"method": "forward", "method_output_name": "last_hidden_state"}
MESSAGES = encoder(modality_config={"text": FORWARD, "message": FORWARD | {"format": "flat"}})
SETTINGS = {
    "bin": {"as_bin": None},
    "unused prompts": {MODEL: PROMPTS},
    "prompt": PROMPTED,
    "unpooled prompt": PROMPTED | {"1_Pooling/config.json": {"include_prompt": False}},
    "fewer dimensions": {MODEL: {"truncate_dim": 4}},
    "roberta's file": {
        "sentence_bert_config.json": None,
        "sentence_roberta_config.json": {"max_seq_length": 8},
    },
    "unused template": chat("m.content"),
    "template": chat("m.content") | MESSAGES,
    "template and prompt": chat("m.content") | MESSAGES | PROMPTED,
    "template without modules": chat("m.content[0].text") | {"modules.json": None},
    "other modules": {},
    "causal": {},
}


@pytest.mark.filterwarnings("ignore::metricprobe.Notice")
@pytest.mark.parametrize("name", SETTINGS)
def test_follows_the_models_own_settings(name, tmp_path):
    folder = tiny_model(tmp_path, SETTINGS[name], causal=name == "causal")
    oracle = SentenceTransformer(folder, device="cpu")
    assert_matches(Cosine(model=folder, overflow="truncate"), oracle)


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
        ("sentence_bert_config.json", lambda c: c | {"transformer_task": "fill-mask"}),
    ],
)
def test_what_is_not_implemented_is_refused(elaborate, tmp_path, file, change):
    ignore = shutil.ignore_patterns("*.safetensors")
    folder = shutil.copytree(elaborate[1], tmp_path / "model", ignore=ignore)
    (folder / file).write_text(json.dumps(change(json.loads((folder / file).read_text()))))
    with pytest.raises(UnavailableError, match="does not implement"):
        Cosine(model=str(folder)).compute(BATCH)
