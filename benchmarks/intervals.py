"""A large run's summary beside scipy.stats.bootstrap, called group by group."""

import numpy as np
import pandas as pd
from scipy import stats
from timing import Options, race

import metricprobe as mp
from metricprobe.analysis.contrasts.summary import summarize
from metricprobe.analysis.items import score_grid
from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.core.frames import POOLED, Record

_METRICS, _PHENOMENA, _ITEMS_A_SOURCE = 10, 10, 4


def intervals(options: Options) -> None:
    """scipy computes the accuracy alone, where we compute four statistics."""
    record, resampling = _simulated(options.sized(100_000)), Resampling()
    items = record.suite[["item_id", "source_id", "phenomenon"]].merge(record.scores)
    items = items.assign(hit=items["score_a"] > items["score_b"])

    def with_scipy() -> None:
        for _, group in pd.concat([items, items.assign(phenomenon=POOLED)]).groupby(
            ["metric", "phenomenon"]
        ):
            totals = group.groupby("source_id")["hit"].agg(["sum", "size"]).to_numpy(float)
            stats.bootstrap(
                tuple(totals.T),
                lambda hits, sizes, axis: hits.sum(axis) / sizes.sum(axis),
                paired=True,
                n_resamples=resampling.draws,
                batch=200,
                method="percentile",
            )

    contenders = {
        "ours": lambda: summarize(score_grid(record)),
        "scipy.stats.bootstrap": with_scipy,
    }
    race(
        f"intervals, {len(record.suite)} contrasts by {_METRICS} metrics",
        contenders,
        options.repeats,
    )


def _simulated(count: int) -> Record:
    rng, ids = np.random.default_rng(0), [f"i{number}" for number in range(count)]
    suite = (
        mp.run(task="generate", limit=1)
        .suite.iloc[[0] * count]
        .assign(
            item_id=ids,
            source_id=(np.arange(count) // _ITEMS_A_SOURCE).astype(str),
            phenomenon=rng.integers(_PHENOMENA, size=count).astype(str),
        )
    )
    scorers = [{"metric": f"m{number}", "encoder": "", "layer": None} for number in range(_METRICS)]
    scores = pd.concat(
        pd.DataFrame(
            {
                "item_id": ids,
                **scorer,
                "score_a": rng.normal(0.5, size=count),
                "score_b": 0.0,
                "flags": "",
            }
        )
        for scorer in scorers
    )
    manifest = {"config": {}, "signatures": [own | {"higher_is_better": True} for own in scorers]}
    return Record(manifest=manifest, suite=suite, scores=scores.astype({"layer": "Int64"}))
