"""Runs in COMET's environment, where metricprobe is not installed: a JSON line in, one out.

Arguments: the checkpoint, the device, the dtype and the batch size.
"""

import json
import os
import runpy
import sys
from pathlib import Path
from typing import Any

Sample = dict[str, str]


def main(checkpoint: str, device: str, dtype: str, batch_size: str) -> None:
    # Whatever the libraries print must not be read as an answer.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)

    import torch
    from comet import load_from_checkpoint

    model = load_from_checkpoint(checkpoint).to(getattr(torch, dtype))
    tokenizer = model.encoder.tokenizer
    tokenizer.split_special_tokens = True
    shared = runpy.run_path(str(Path(__file__).parents[1] / "_models" / "special_tokens.py"))
    shared["keep_as_text"](tokenizer.backend_tokenizer)

    for line in sys.stdin:
        request = json.loads(line)
        samples = request["samples"]
        ids = [_token_ids(model, sample) for sample in samples]
        truncated = [_is_truncated(model, row) for row in ids]
        refused = request["refuse_long"] and any(truncated)
        scores = [] if refused else _scores(model, samples, device, int(batch_size))
        answer = {"scores": scores, "ids": ids, "truncated": truncated}
        answer["known"] = [_known_texts(tokenizer, row) for row in ids]
        print(json.dumps(answer), file=answers, flush=True)


def _token_ids(model: Any, sample: Sample) -> dict[str, list[int]]:
    return {role: model.encoder.tokenizer.encode(text) for role, text in sample.items()}


def _known_texts(tokenizer: Any, ids: dict[str, list[int]]) -> Sample:
    """The texts that have unknown tokens, without those."""
    return {
        role: tokenizer.decode(own, skip_special_tokens=True)
        for role, own in ids.items()
        if tokenizer.unk_token_id in own
    }


def _is_truncated(model: Any, ids: dict[str, list[int]]) -> bool:
    """As COMET cuts: each text apart, and for a unified model also all of them joined."""
    lengths, limit = [len(row) for row in ids.values()], model.encoder.max_positions
    joined = sum(lengths) - (len(lengths) - 1) * (2 - model.encoder.size_separator)
    return bool(max(lengths) > limit - 2 or ("input_segments" in model.hparams and joined > limit))


def _scores(model: Any, samples: list[Sample], device: str, batch_size: int) -> list[float]:
    """COMET takes a batch's fields from its first sample, so those with a reference go apart."""
    scores: dict[int, float] = {}
    for has_reference in {"ref" in sample for sample in samples}:
        alike = {i: s for i, s in enumerate(samples) if ("ref" in s) == has_reference}
        found = _predict(model, list(alike.values()), device, batch_size)
        scores.update(zip(alike, found, strict=True))
    return [scores[index] for index in range(len(samples))]


def _predict(model: Any, samples: list[Sample], device: str, batch_size: int) -> list[float]:
    import torch

    kind, _, index = device.partition(":")
    has_mps = torch.backends.mps.is_available()
    if kind == "auto":
        kind = "cuda" if torch.cuda.is_available() else "mps" if has_mps else "cpu"
    place = {"gpus": int(kind != "cpu"), "accelerator": kind, "devices": [int(index or 0)]}
    # Where MPS exists, on any device, COMET asks for forked loaders, and torch then needs one.
    place["num_workers"] = int(has_mps)
    while True:
        try:
            found = model.predict(samples, batch_size, progress_bar=False, **place)
            return list(found.scores)
        except RuntimeError as error:
            if "out of memory" not in str(error) or batch_size == 1:
                raise
        batch_size //= 2


if __name__ == "__main__":
    main(*sys.argv[1:])
