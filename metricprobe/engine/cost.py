"""Measures how long each metric takes on this machine, past the cache."""

import random
import time
from collections.abc import Sequence

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Metric
from metricprobe.core.types import Entry, Segment
from metricprobe.engine.job import Job
from metricprobe.engine.scoring import Scorer
from metricprobe.metrics.precomputed import Precomputed

_WARM_UP, _FIRST_BATCH, _MOST_TEXTS = 2, 16, 1000
_ENOUGH_SECONDS = 2.0


def seconds_per_1000(
    job: Job, entries: Sequence[Entry]
) -> dict[tuple[str, str, int | None], float]:
    """By score, for the metrics that the job has run. A table of scores has no cost to measure."""
    sources = sorted({entry.source_id for entry in entries})
    random.Random(job.resampling.seed).shuffle(sources)
    turns = {source: turn for turn, source in enumerate(sources)}
    # A source's outputs stay together, as in real use, where they share the work on a reference.
    ordered = sorted(entries, key=lambda entry: turns[entry.source_id])
    texts = dict.fromkeys(
        Segment(e.candidate, e.references, e.source) for e in ordered if e.candidate
    )
    seconds: dict[tuple[str, str, int | None], float] = {}
    for metric in job.prepared_metrics:
        if metric.name not in job.scorer.failures and not isinstance(metric, Precomputed):
            cost = _timed(metric, list(texts)[:_MOST_TEXTS])
            seconds |= {(output.name, *metric.position): cost for output in metric.outputs}
    return seconds


def _timed(metric: Metric, segments: Sequence[Segment]) -> float:
    """Batches double until they have taken long enough, so a slow metric is asked little."""
    scorer, done, size, seconds = Scorer(cache=False), 0, _FIRST_BATCH, 0.0
    try:
        scorer.score_quietly(metric, segments[-_WARM_UP:])  # loads the model
        while done < len(segments) and seconds < _ENOUGH_SECONDS:
            batch, start = segments[done : done + size], time.perf_counter()
            scorer.score_quietly(metric, batch)
            seconds, done, size = seconds + time.perf_counter() - start, done + len(batch), 2 * size
    except UserError:  # Its scores came from the cache, and it cannot run here.
        return float("nan")
    return 1000 * seconds / done if done else float("nan")
