"""BARTScore and NLI on a suite, beside the padded loop that one would write for it."""

import functools
from typing import Any

import torch
import transformers
from timing import Options, race

import metricprobe as mp

_BATCH = 8


def bartscore(options: Options) -> None:
    def step(model: Any, tokenizer: Any, first: list[str], second: list[str]) -> object:
        inputs, targets = (
            tokenizer(texts, padding=True, return_tensors="pt") for texts in (first, second)
        )
        logits = model(**inputs, labels=targets.input_ids).logits
        chosen = logits.log_softmax(-1).gather(-1, targets.input_ids[..., None])[..., 0]
        return (chosen * targets.attention_mask).sum(1) / targets.attention_mask.sum(1)

    _beside_loop("bartscore", "facebook/bart-base", "AutoModelForSeq2SeqLM", step, options)


def nli(options: Options) -> None:
    def step(model: Any, tokenizer: Any, first: list[str], second: list[str]) -> object:
        return model(**tokenizer(first, second, padding=True, return_tensors="pt")).logits.softmax(
            -1
        )

    _beside_loop(
        "nli",
        "cross-encoder/nli-deberta-v3-small",
        "AutoModelForSequenceClassification",
        step,
        options,
    )


def _beside_loop(metric: str, name: str, auto_class: str, step: Any, options: Options) -> None:
    suite = mp.run(task="generate", limit=options.sized(60)).suite
    candidates = [*suite["a"], *suite["b"]]
    references = [texts[0] for texts in suite["references_a"]] * 2
    model = getattr(transformers, auto_class).from_pretrained(name).eval()
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)

    @torch.inference_mode()
    def loop() -> None:
        for first, second in [(candidates, references), (references, candidates)]:
            for start in range(0, len(first), _BATCH):
                step(
                    model, tokenizer, first[start : start + _BATCH], second[start : start + _BATCH]
                )

    ours = functools.partial(mp.score, metrics={metric: {"model": name}}, cache=False)
    ours(["warm"], ["up"])
    contenders = {
        "ours": lambda: ours(candidates, references),
        f"a padded loop, batch {_BATCH}": loop,
    }
    race(f"{metric}, {name}, {len(suite)} contrasts", contenders, options.repeats)
