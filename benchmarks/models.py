"""Model metrics on a suite, beside the padded loop that one would write for it."""

import functools
from collections.abc import Callable
from typing import Any

import torch
import transformers
from timing import Options, race

import metricprobe as mp
from metricprobe.metrics.judge import Judge

_BATCH = 8

Step = Callable[[Any, Any, list[str], list[str]], object]
"""The model, its tokenizer, and a batch of candidates and references."""


def bartscore(options: Options) -> None:
    def step(model: Any, tokenizer: Any, first: list[str], second: list[str]) -> object:
        inputs, targets = (
            tokenizer(texts, padding=True, return_tensors="pt") for texts in (first, second)
        )
        logits = model(**inputs, labels=targets.input_ids).logits
        chosen = logits.log_softmax(-1).gather(-1, targets.input_ids[..., None])[..., 0]
        return (chosen * targets.attention_mask).sum(1) / targets.attention_mask.sum(1)

    _beside_loop("bartscore", "facebook/bart-base", "Seq2SeqLM", _both_ways(step), 30, options)


def nli(options: Options) -> None:
    name = "cross-encoder/nli-deberta-v3-small"
    _beside_loop("nli", name, "SequenceClassification", _both_ways(_classify), 40, options)


def nli_large(options: Options) -> None:
    name = "roberta-large-mnli"
    _beside_loop("nli", name, "SequenceClassification", _both_ways(_classify), 8, options)


def perplexity(options: Options) -> None:
    def step(model: Any, tokenizer: Any, candidates: list[str], _: list[str]) -> object:
        texts = [tokenizer.bos_token + text for text in candidates]
        inputs = tokenizer(texts, padding=True, return_tensors="pt")
        logits, mask = model(**inputs).logits[:, :-1], inputs.attention_mask[:, 1:]
        chosen = logits.log_softmax(-1).gather(-1, inputs.input_ids[:, 1:, None])[..., 0]
        return (chosen * mask).sum(1) / mask.sum(1)

    _beside_loop("perplexity", "distilgpt2", "CausalLM", step, 60, options)


def judge(options: Options) -> None:
    """The loop, like ours, computes the logits of the last position alone."""
    template = Judge().template

    def step(model: Any, tokenizer: Any, candidates: list[str], references: list[str]) -> object:
        chats = [
            [{"role": "user", "content": template.format(candidate=c, reference=r)}]
            for c, r in zip(candidates, references, strict=True)
        ]
        texts = tokenizer.apply_chat_template(chats, tokenize=False, add_generation_prompt=True)
        inputs = tokenizer(texts, padding=True, padding_side="left", return_tensors="pt")
        return model(**inputs, logits_to_keep=1).logits.softmax(-1)

    _beside_loop("judge", "HuggingFaceTB/SmolLM2-135M-Instruct", "CausalLM", step, 12, options)


def _classify(model: Any, tokenizer: Any, first: list[str], second: list[str]) -> object:
    return model(**tokenizer(first, second, padding=True, return_tensors="pt")).logits.softmax(-1)


def _both_ways(step: Step) -> Step:
    return lambda model, tokenizer, first, second: (
        step(model, tokenizer, first, second),
        step(model, tokenizer, second, first),
    )


def _beside_loop(
    metric: str, name: str, head: str, step: Step, limit: int, options: Options
) -> None:
    suite = mp.run(task="generate", limit=options.sized(limit)).suite
    candidates = [*suite["a"], *suite["b"]]
    references = [texts[0] for texts in suite["references_a"]] * 2
    auto_class = getattr(transformers, f"AutoModelFor{head}")
    model = auto_class.from_pretrained(name, dtype=torch.float32).eval()
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token

    @torch.inference_mode()
    def loop(candidates: list[str], references: list[str]) -> None:
        for start in range(0, len(candidates), _BATCH):
            rows = slice(start, start + _BATCH)
            step(model, tokenizer, candidates[rows], references[rows])

    ours = functools.partial(mp.score, metrics={metric: {"model": name}}, cache=False)
    for contender in (ours, loop):
        contender(["warm"], ["up"])
    contenders = {
        "ours": lambda: ours(candidates, references),
        f"a padded loop, batch {_BATCH}": lambda: loop(candidates, references),
    }
    race(f"{metric}, {name}, {len(suite)} contrasts", contenders, options.repeats)
