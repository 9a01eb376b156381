"""BERTScore beside bert-score. Loading is not timed."""

import functools
import itertools
import random
from typing import Any

import bert_score
import numpy as np
from timing import Options, median_seconds, race, report
from transformers import AutoTokenizer

import metricprobe as mp
from metricprobe.io.datasets import demetr_pairs
from metricprobe.probes.lang.en import built_in_corpus

Pairs = tuple[list[str], list[str]]


def defaults(options: Options) -> None:
    pairs, peer = _demetr_sample(options.sized(32)), _peer(options.encoder)
    few = pairs[0][:4], pairs[1][:4]
    np.testing.assert_allclose(_ours(options.encoder, few), peer.score(*few)[2], atol=1e-5, rtol=0)
    contenders = {"ours": functools.partial(_ours, options.encoder, pairs)}
    contenders["bert-score at its defaults"] = functools.partial(peer.score, *pairs)
    race(f"BERTScore, {options.encoder}, {len(pairs[0])} DEMETR pairs", contenders, options.repeats)


def bfloat16(options: Options) -> None:
    """A contrast flips if its winner, or a tie, is not the same in both precisions."""
    suite = mp.run(task="generate", limit=options.sized(30)).suite
    pairs = [*suite["a"], *suite["b"]], [texts[0] for texts in suite["references_a"]] * 2
    scores = {}

    def score(dtype: str) -> None:
        scores[dtype] = _ours(options.encoder, pairs, dtype).to_numpy().reshape(2, -1)

    contenders = {dtype: functools.partial(score, dtype) for dtype in ("bfloat16", "float32")}
    for dtype in contenders:
        _ours(options.encoder, (["warm"], ["up"]), dtype)
    work = f"BERTScore in bfloat16, {options.encoder}, {len(suite)} contrasts"
    race(work, contenders, options.repeats)
    half, full = (np.sign(a - b) for a, b in map(scores.get, contenders))
    error = np.abs(scores["bfloat16"] - scores["float32"]).max()
    report(work, "float32", f"{(half != full).mean():.1%} flip, scores up to {error:.0e} off", "")


def study(options: Options) -> None:
    settings: dict[str, Any] = {
        "probe": ["function_words", "negation", "numbers"],
        "limit": options.sized(60),
        "cache": False,
    }
    generate = functools.partial(mp.run, task="generate", **settings)
    count = len(generate().suite)
    peer = _peer(options.encoder)
    peer.compute_idf([texts[0] for texts in built_in_corpus().references])

    def script() -> None:
        variants = [(False, False), (True, False), (False, True)]
        for (_, items), (idf, rescale) in itertools.product(
            generate().suite.groupby("probe"), variants
        ):
            peer._idf, peer._rescale_with_baseline = idf, rescale
            references = [texts[0] for texts in items["references_a"]]
            peer.score([*items["a"], *items["b"]], references * 2)

    metrics = ["bertscore", "bertscore_idf", "bertscore_rescaled"]
    ours = functools.partial(mp.run, metrics=metrics, encoder=options.encoder, **settings)
    _ours(options.encoder, (["warm"], ["up"]))
    work = f"3 probes by 3 BERTScores, {options.encoder}, {count} contrasts"
    race(work, {"ours": ours, "a script on bert-score": script}, options.repeats)


def layers(options: Options) -> None:
    pairs = _demetr_sample(options.sized(300))
    score = functools.partial(mp.score, *pairs, encoder=options.encoder, cache=False)
    contenders = {
        "all": functools.partial(score, ["bertscore", "bertscore_idf", "moverscore"], layer="all"),
        "one": functools.partial(score, "bertscore", layer="last"),
    }
    mp.score(["a", "b"], ["c", "d"], "moverscore", encoder=options.encoder, cache=False)
    everything, one = median_seconds(contenders, options.repeats).values()
    work = f"all layers, idf and plain, and MoverScore, {options.encoder}, {len(pairs[0])} pairs"
    report(
        work,
        "one full-depth pass",
        f"{everything / one:.2f}x its time",
        f"{everything:.1f} s, {one:.1f} s",
    )


def _ours(encoder: str, pairs: Pairs, dtype: str = "float32") -> Any:
    return mp.score(*pairs, "bertscore", encoder=encoder, dtype=dtype, cache=False)["bertscore_f"]


def _peer(encoder: str) -> Any:
    peer = bert_score.BERTScorer(model_type=encoder, lang="en", rescale_with_baseline=True)
    peer._rescale_with_baseline = False
    # Under transformers 5 bert-score drops RoBERTa's leading space, and so reads other tokens.
    peer._tokenizer = AutoTokenizer.from_pretrained(encoder, add_prefix_space=True)
    return peer


def _demetr_sample(count: int) -> Pairs:
    entries = random.Random(0).sample(demetr_pairs().entries, count)
    return [entry.candidate or "" for entry in entries], [entry.references[0] for entry in entries]
