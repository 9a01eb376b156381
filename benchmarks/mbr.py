"""MBR on pools of 64, beside loops over sacrebleu and bert-score, and fastchrf if installed."""

import importlib.util
import random
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from timing import Options, race, report

from metricprobe.core.metric import Metric
from metricprobe.engine.reward.mbr import Pool, mbr_results
from metricprobe.engine.reward.pools import by_source
from metricprobe.engine.scoring import Scorer
from metricprobe.io.datasets import ted_mqm
from metricprobe.metrics.bertscore import BertScore
from metricprobe.metrics.chrf import Chrf

_POOL = 64
_SHORTEST = 12
Utilities = Callable[[list[str]], Sequence[float]]
"""Each output's mean score against the others."""


def mbr_chrf(options: Options) -> None:
    from sacrebleu.metrics import CHRF

    chrf = CHRF()

    def sacrebleu(pool: list[str]) -> list[float]:
        return [
            np.mean([chrf.sentence_score(own, [other]).score for other in _others(pool, own)])
            for own in pool
        ]

    def fastchrf(pool: list[str]) -> Sequence[float]:
        from fastchrf import pairwise_chrf

        return _off_diagonal(np.array(pairwise_chrf([pool], [pool])[0]))

    peers = {"a loop over sacrebleu": sacrebleu}
    if importlib.util.find_spec("fastchrf"):
        peers["fastchrf"] = fastchrf
    _compare("chrF", Chrf(), peers, _pools(options.sized(20)), options.repeats)


def mbr_bertscore(options: Options) -> None:
    from bert_score import BERTScorer

    ours = BertScore(encoder=options.encoder)
    theirs = BERTScorer(options.encoder, ours.only_layer)

    def looped(pool: list[str]) -> list[float]:
        scores = (theirs.score([own] * (_POOL - 1), _others(pool, own)) for own in pool)
        return [f.mean().item() for _, _, f in scores]

    def at_once(pool: list[str]) -> Sequence[float]:
        _, _, f = theirs.score([own for own in pool for _ in pool], pool * _POOL)
        return _off_diagonal(f.numpy().reshape(_POOL, _POOL))

    ours.pool_scores(["Loads the model."], ["It is loaded."])
    peers = {"a loop over bert-score": looped, "bert-score, all pairs in one call": at_once}
    _compare("BERTScore", ours, peers, _pools(options.sized(2)), options.repeats)


def _compare(
    name: str, metric: Metric, peers: Mapping[str, Utilities], pools: list[list[str]], repeats: int
) -> None:
    def ours(pool: list[str]) -> list[float]:
        return [one.values[-1] for one in mbr_results(Scorer(cache=False), metric, [Pool(pool)])]

    picks = {}

    def picking(contender: str, utilities: Utilities) -> Callable[[], None]:
        return lambda: picks.update({contender: [np.argmax(utilities(pool)) for pool in pools]})

    work = f"MBR with {name}, {len(pools)} pools of {_POOL}"
    race(work, {own: picking(own, how) for own, how in {"ours": ours, **peers}.items()}, repeats)
    for peer in peers:
        same = np.sum(np.equal(picks["ours"], picks[peer]))
        report(work, peer, "the same picks", f"{same} of {len(pools)}")


def _pools(count: int) -> list[list[str]]:
    """Distinct texts, like samples: each begins as one system's output and ends as another's."""
    rng, pools = random.Random(0), []
    for entries in by_source(ted_mqm().entries):
        outputs = [(entry.candidate or "").split() for entry in entries]
        texts: dict[str, None] = {}
        for _ in range(10 * _POOL if min(map(len, outputs)) >= _SHORTEST else 0):
            first, second = rng.sample(outputs, 2)
            cut = rng.randrange(1, len(first))
            texts[" ".join(first[:cut] + second[cut:])] = None
        if len(texts) >= _POOL:
            pools.append(list(texts)[:_POOL])
    return pools[:count]


def _others(pool: list[str], own: str) -> list[str]:
    return [text for text in pool if text != own]


def _off_diagonal(scores: np.ndarray) -> Sequence[float]:
    return list((scores.sum(axis=1) - scores.diagonal()) / (len(scores) - 1))
