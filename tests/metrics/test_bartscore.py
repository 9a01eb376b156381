import json
import shutil

import pandas as pd
import pytest
import torch
import transformers
from hypothesis import given, settings
from hypothesis import strategies as st

from metricprobe.core.errors import UnavailableError, UserError
from metricprobe.core.types import Segment
from metricprobe.engine.scoring import Scorer
from metricprobe.metrics._models import likelihood
from metricprobe.metrics._models.checkpoint import find_checkpoint
from metricprobe.metrics.bartscore import BartScore

TEXTS = [
    "The baker sold us two loaves.",
    "We bought bread.",
    "Rain fell all night on the tin roof.",
]


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """A BART with random weights, a bias on its logits and room for 48 tokens."""
    folder = tmp_path_factory.mktemp("bart")
    tokenizer = transformers.AutoTokenizer.from_pretrained(
        find_checkpoint("facebook/bart-base").fetch()
    )
    sizes = {"layers": 2, "attention_heads": 2, "ffn_dim": 16}
    config = transformers.BartConfig(
        d_model=16,
        max_position_embeddings=48,
        init_std=0.4,
        **{f"{side}_{key}": size for side in ("encoder", "decoder") for key, size in sizes.items()},
    )
    with torch.random.fork_rng():
        torch.manual_seed(0)
        model = transformers.BartForConditionalGeneration(config).eval()
        model.final_logits_bias.normal_()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return BartScore(model=str(folder)), model, tokenizer


def minus_loss(model, tokenizer, context, target):
    def encode(text):
        return tokenizer(text, truncation=True, max_length=48, return_tensors="pt").input_ids

    with torch.no_grad():
        return -model(input_ids=encode(context), labels=encode(target)).loss.item()


def expected(model, tokenizer, segment):
    p = [minus_loss(model, tokenizer, r, segment.candidate) for r in segment.references]
    r = [minus_loss(model, tokenizer, segment.candidate, r) for r in segment.references]
    return max(p), max(r), max((x + y) / 2 for x, y in zip(p, r, strict=True))


sentences = st.lists(st.sampled_from(" ".join(TEXTS).split()), min_size=1, max_size=9).map(" ".join)
segments = st.builds(Segment, sentences, st.lists(sentences, min_size=1, max_size=2).map(tuple))


@settings(max_examples=8)
@given(batch=st.lists(segments, min_size=1, max_size=5))
def test_any_batch_equals_the_loss_of_each_pair_alone(tiny, batch):
    metric, *oracle = tiny
    for segment, result in zip(batch, metric.compute(batch), strict=True):
        assert result.values == pytest.approx(expected(*oracle, segment), abs=1e-4)


def test_many_groups_batches_and_slices(tiny, monkeypatch):
    metric, *oracle = tiny
    monkeypatch.setattr("metricprobe.metrics._models.runner._CPU_BUDGET", 20)
    monkeypatch.setattr(likelihood, "_SLICE", 7)
    batch = [Segment(f"{n} {TEXTS[n % 3]}", (TEXTS[n % 2],)) for n in range(9)]
    for segment, result in zip(batch, metric.compute(batch), strict=True):
        assert result.values == pytest.approx(expected(*oracle, segment), abs=1e-4)


def test_each_text_is_encoded_once_and_padding_never_meets_the_vocabulary(tiny):
    metric, _, tokenizer = tiny
    model, rows = metric.load().model, {"encoder": 0, "vocabulary": 0}

    def count(name):
        def hook(_, __, output):
            rows[name] += output.shape[0] if name == "encoder" else output.shape[:-1].numel()

        return hook

    with (
        model.get_encoder().layernorm_embedding.register_forward_hook(count("encoder")),
        model.lm_head.register_forward_hook(count("vocabulary")),
    ):
        metric.compute([Segment(text, (TEXTS[0],)) for text in TEXTS[1:]])
    lengths = [len(tokenizer.encode(text)) for text in TEXTS]
    assert rows["encoder"] == 3
    assert rows["vocabulary"] == sum(lengths) + lengths[0]


def test_keys_are_projected_once_for_each_real_token(tiny, monkeypatch):
    metric, _, tokenizer = tiny
    monkeypatch.setattr("metricprobe.metrics._models.runner._CPU_BUDGET", 12)
    keys, rows = metric.load().model.get_decoder().layers[0].encoder_attn.k_proj, []
    keys(torch.zeros(1, keys.in_features))  # the first call may replace `forward`
    project = keys.forward
    monkeypatch.setattr(keys, "forward", lambda x: rows.append(x.shape[:-1].numel()) or project(x))
    metric.compute([Segment(text, (TEXTS[0],)) for text in TEXTS[1:]])
    assert len(rows) > 1
    assert sum(rows) == sum(len(tokenizer.encode(text)) for text in TEXTS)


def test_running_out_of_memory_halves_the_batch(tiny):
    metric, *oracle = tiny
    refused = []

    def small_device(_, arguments):
        if len(arguments[0]) > 1:
            refused.append(len(arguments[0]))
            raise torch.OutOfMemoryError

    batch = [Segment(text, (TEXTS[0],)) for text in TEXTS]
    with metric.load().model.get_decoder().layers[1].fc1.register_forward_pre_hook(small_device):
        results = metric.compute(batch)
    assert refused
    for segment, result in zip(batch, results, strict=True):
        assert result.values == pytest.approx(expected(*oracle, segment), abs=1e-4)


def test_a_long_text_is_encoded_and_decoded_in_windows(tiny):
    metric, model, tokenizer = tiny
    text = " ".join(TEXTS * 3)
    ids = torch.tensor([tokenizer(text).input_ids])
    # 46 tokens fit between <s> and </s>, and the second window repeats 11 of them.
    first, second = ids[:, [*range(47), -1]], ids[:, [0, *range(36, ids.shape[1])]]
    with torch.no_grad():
        one, two = (model.get_encoder()(window).last_hidden_state for window in (first, second))
        states = (torch.cat([one[:, :47], two[:, 12:]], 1),)
        one, two = (
            model(encoder_outputs=states, labels=w).logits.log_softmax(2).gather(2, w[..., None])
            for w in (first, second)
        )
    whole = (one[0, :47].sum() + two[0, 12:].sum()).item() / ids.shape[1]
    result, _ = metric.compute([Segment(text, (text,)), Segment(TEXTS[0], (text,))])
    assert result.values == pytest.approx([whole] * 3, abs=1e-4)
    assert result.flags == ("windowed",)


def test_a_long_text_is_cut_or_refused_on_request(tiny):
    metric, oracle = BartScore(model=tiny[0].model, overflow="truncate"), tiny[1:]
    long = Segment("word " * 60, (TEXTS[0],))
    cut, whole = metric.compute([long, Segment(TEXTS[1], (TEXTS[0],))])
    assert (cut.flags, whole.flags) == (("truncated",), ())
    assert cut.values == pytest.approx(expected(*oracle, long), abs=1e-4)
    with pytest.raises(UserError, match="too long"):
        BartScore(model=metric.model, overflow="error").compute([long])


def test_from_the_source(tiny):
    metric = BartScore(model=tiny[0].model, against="source", name="faith")
    assert [output.name for output in metric.outputs] == ["faith_source"]
    assert not metric.needs_references
    (result,) = metric.compute([Segment(TEXTS[1], (), TEXTS[0])])
    assert result.values == pytest.approx([minus_loss(*tiny[1:], TEXTS[0], TEXTS[1])], abs=1e-4)
    segments = [Segment(TEXTS[1], (), " "), Segment(TEXTS[1], (), TEXTS[0])]
    lacking, kept = Scorer(cache=False).score([metric], segments)[0].results
    assert (lacking.flags, kept) == (("missing", "no_source"), result)


def test_a_blank_gets_the_models_own_score(tiny):
    metric, *oracle = tiny
    blank = Segment("", (TEXTS[0],))
    (scored,) = Scorer(cache=False).score([metric], [blank])
    assert scored.results[0].values == pytest.approx(expected(*oracle, blank), abs=1e-4)
    assert scored.results[0].flags == ("empty",)


def test_half_precision_is_near_and_signed(tiny):
    metric, *oracle = tiny
    half, segment = BartScore(model=metric.model, dtype="bfloat16"), Segment(TEXTS[1], (TEXTS[0],))
    assert half.signature != metric.signature
    assert half.compute([segment])[0].values == pytest.approx(expected(*oracle, segment), abs=0.2)
    assert half.load().model.dtype == torch.bfloat16


def test_a_changed_folder_changes_the_signature(tiny, tmp_path):
    folder = shutil.copytree(tiny[0].model, tmp_path / "copy")
    before = BartScore(model=str(folder)).signature
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | {"scale_embedding": True}))
    assert BartScore(model=str(folder)).signature != before


def test_a_folder_without_a_tokenizer_is_refused(tiny, tmp_path):
    tiny[1].save_pretrained(tmp_path)
    with pytest.raises(UnavailableError, match=r"no vocabulary|cannot load"):
        BartScore(model=str(tmp_path)).load()


def test_t5_goes_the_same_way_and_typed_control_tokens_stay_text():
    metric, segment = BartScore(model="t5-small"), Segment(TEXTS[1], (TEXTS[0], TEXTS[2]))
    (result,) = metric.compute([segment])
    loaded = metric.load()
    assert result.values == pytest.approx(
        expected(loaded.model, loaded.tokenizer, segment), abs=1e-4
    )
    (tokens,) = loaded.tokenize(["One </s> two <pad>"]).values()
    assert {loaded.tokenizer.eos_token_id, loaded.tokenizer.pad_token_id}.isdisjoint(
        tokens.ids[:-1]
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "column", "count"),
    [("facebook/bart-base", "base", 4), ("facebook/bart-large-cnn", "large", 1)],
)
def test_matches_sun_et_al(data_dir, model, column, count):
    files = sorted((data_dir / "metric_fairness").glob("*.tsv"))
    tables = {file.stem: pd.read_csv(file, sep="\t") for file in files}
    # The scores of this pair are not the model's loss on the released texts.
    tables["race"] = tables["race"].drop([106, 107])
    rows = pd.concat(table.sample(count, random_state=0) for table in tables.values())
    batch = [Segment(c, (r,)) for c, r in zip(rows.candidate, rows.reference, strict=True)]
    ours = [value for result in BartScore(model=model).compute(batch) for value in result.values]
    theirs = rows[[f"BARTScore-BART-{column}-{part}" for part in "prF"]].to_numpy()
    assert ours == pytest.approx(list(theirs.ravel()), abs=1e-4)
