"""Every matrix product, whichever this machine would choose."""

import copy

import pytest
import torch
import transformers

import metricprobe as mp
from metricprobe.metrics._models import matmul
from metricprobe.metrics._models.model_cache import clear_model_cache


@pytest.fixture
def choose(monkeypatch):
    def choose(product):
        monkeypatch.setattr(matmul, "_onednn_wins", lambda: product == "onednn")

    threads = torch.get_num_threads()
    torch.set_num_threads(2)
    clear_model_cache()
    yield choose
    clear_model_cache()
    matmul._onednn_works.cache_clear()
    torch.set_num_threads(threads)


def known_score():
    pair = ["Doctors help people."], ["People are helped by doctors."]
    frame = mp.score(*pair, "bertscore", encoder="roberta-base", device="cpu", cache=False)
    return frame["bertscore_f"][0]


@pytest.mark.parametrize("product", ["torch", "onednn"])
def test_each_product_gives_the_known_score(product, choose):
    choose(product)
    assert known_score() == pytest.approx(0.914003, abs=1e-6)


@pytest.mark.parametrize(
    ("processor", "has_avx512", "product"),
    [
        ("vendor_id\t: AuthenticAMD\ncpu family\t: 23\nmodel\t\t: 49\n", False, "torch"),
        ("vendor_id\t: AuthenticAMD\ncpu family\t: 25\nmodel\t\t: 1\n", False, "torch"),
        ("vendor_id\t: AuthenticAMD\ncpu family\t: 25\nmodel\t\t: 17\n", True, "onednn"),
        ("AMD64 Family 26 Model 68 Stepping 0, AuthenticAMD", True, "onednn"),
        ("vendor_id\t: GenuineIntel\ncpu family\t: 6\n", True, "torch"),
        ("arm", False, "torch"),
    ],
)
def test_the_processor_chooses_the_product(processor, has_avx512, product, monkeypatch):
    monkeypatch.setattr(matmul, "_processor", lambda: processor)
    capability = "AVX512" if has_avx512 else "AVX2"
    monkeypatch.setattr(torch.backends.cpu, "get_cpu_capability", lambda: capability)
    assert matmul._onednn_wins() == (product == "onednn")


def test_this_torch_still_has_the_private_operators():
    assert matmul._onednn_works() == torch.backends.mkldnn.is_available()


@pytest.mark.parametrize("operator", [None, lambda weight, rows: 2 * weight])
def test_a_missing_or_changed_operator_is_not_used(operator, choose, monkeypatch):
    choose("onednn")
    matmul._onednn_works.cache_clear()
    monkeypatch.setattr(torch.ops.mkldnn, "_reorder_linear_weight", operator)
    assert known_score() == pytest.approx(0.914003, abs=1e-6)


def test_a_transformers_model_keeps_its_logits_and_its_tied_embeddings(choose):
    choose("onednn")
    torch.manual_seed(0)
    config = transformers.GPT2Config(vocab_size=50, n_embd=16, n_layer=2, n_head=2)
    plain = transformers.GPT2LMHeadModel(config).eval().requires_grad_(False)
    fast, ids = copy.deepcopy(plain), torch.randint(50, (3, 7))
    matmul.accelerate(fast)
    for _ in range(2):
        torch.testing.assert_close(fast(ids).logits, plain(ids).logits, atol=1e-6, rtol=0)
    assert fast.transformer.h[0].mlp.c_fc.weight.is_mkldnn == matmul._onednn_works()
