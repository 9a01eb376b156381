"""Plants errors in pools that nobody rated: beside each output, a copy of it with one error."""

import copy
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import pandas as pd

from metricprobe.analysis.reward.planted import planted_rates
from metricprobe.analysis.reward.pools import Selector
from metricprobe.core.errors import UserError, notice
from metricprobe.core.metric import Metric, Result
from metricprobe.core.text import is_blank, without_blanks
from metricprobe.core.types import Corpus, Entry, Segment
from metricprobe.engine.job import Job
from metricprobe.engine.judging import answer_rows
from metricprobe.engine.reward.mbr import mbr_results
from metricprobe.engine.reward.pools import by_source, pool_of, selectors_of
from metricprobe.engine.score_frames import named_columns
from metricprobe.engine.scoring import Scored
from metricprobe.engine.suite import whole_suite

_MOST_OUTPUTS = 16
_Planted = tuple[Sequence[Entry], pd.DataFrame]
"""A pool, and its rows from `_with_copies`."""


def planted_tables(
    job: Job, entries: Sequence[Entry], metrics: Mapping[str, Sequence[Metric]], sources: int
) -> dict[str, pd.DataFrame]:
    """`metrics` are prepared, by selection. The picks stand even if nothing is planted."""
    pools = list(_sampled_pools(job, entries, sources))
    try:
        errors = _errors(job, pools)
    except UserError as error:
        notice(f"No error was planted in the pools. {error}")
        return {}
    by_id = dict(list(errors.groupby("source_id")))
    pools = [pool for pool in pools if pool[0].source_id in by_id]
    parts = [_with_copies(pool, by_id[pool[0].source_id]) for pool in pools]
    table = pd.concat(parts, ignore_index=True)
    ways = [
        (way, m) for way, own in metrics.items() for m in own if m.name not in job.scorer.failures
    ]
    selectors: list[Selector] = []
    for selection, metric in ways:
        try:
            score = _by_mbr if selection == "mbr" else _by_score
            scored = Scored(metric, score(job, metric, list(zip(pools, parts, strict=True))))
            selectors += selectors_of(job, named_columns([scored]), selection)
        except UserError as error:
            notice(f"{metric.name} is not tested on planted errors. {error}")
        job.answers += answer_rows([metric])
    rates = planted_rates(table, selectors, job.resampling)
    items = table[table["probe"] != ""].drop(columns="output").reset_index(drop=True)
    return {"planted": rates, "planted_items": items} if len(rates) else {}


def _sampled_pools(job: Job, entries: Sequence[Entry], sources: int) -> Iterator[list[Entry]]:
    pools = by_source([entry for entry in entries if not is_blank(entry.candidate or "")])
    pools = [pool for pool in pools if len(pool) > 1]
    kept = job.sample([pool[0].source_id for pool in pools], "planted", limit=sources)
    for pool in (pool for pool in pools if pool[0].source_id in kept):
        rng = random.Random(f"{job.resampling.seed}:{pool[0].source_id}")
        yield rng.sample(pool, min(len(pool), _MOST_OUTPUTS))


def _errors(job: Job, pools: Sequence[Sequence[Entry]]) -> pd.DataFrame:
    """For each probe and output that it can edit, one error."""
    rows = (row for pool in pools for row in _distinct_rows(pool))
    # The run's own record of its corpus and its probes is not that of this sample.
    own = copy.copy(job)
    own.manifest = copy.deepcopy(job.manifest)
    own.corpus = own.corpus_or_ntrex = Corpus("the outputs", tuple(rows))
    items = whole_suite(own).items
    is_error = (items["expect"] == "prefer_a") & (items["a"] == items["original"])
    outputs = {(entry.source_id, entry.candidate) for pool in pools for entry in pool}
    errors = items[is_error & pd.MultiIndex.from_frame(items[["source_id", "a"]]).isin(outputs)]
    errors = errors[~pd.MultiIndex.from_frame(errors[["source_id", "b"]]).isin(outputs)]
    if errors.empty:
        raise UserError("No probe found an error to put into an output. Try probe=all.")
    drawn = errors.sample(frac=1, random_state=job.resampling.seed)
    drawn = drawn.drop_duplicates(["source_id", "probe", "a"]).sort_index()
    names = {"a": "original", "b": "candidate"}
    return drawn[["source_id", "probe", "phenomenon", *names]].rename(columns=names)


def _distinct_rows(pool: Sequence[Entry]) -> Iterator[Entry]:
    """An edit must not mend an output. With no reference to show that, another output does."""
    by_text = {entry.candidate or "": entry for entry in pool}
    texts = list(by_text)
    for entry, other in zip(by_text.values(), [*texts[1:], texts[0]], strict=True):
        yield replace(entry, references=without_blanks(entry.references) or (other,))


def _with_copies(pool: Sequence[Entry], errors: pd.DataFrame) -> pd.DataFrame:
    """The pool's outputs, and then their copies. `output` is a row's place in the pool."""
    texts = [entry.candidate or "" for entry in pool]
    outputs = pd.DataFrame({"source_id": pool[0].source_id, "original": texts})
    outputs = outputs.reset_index(names="output")
    own = outputs.assign(probe="", phenomenon="", candidate=texts)
    return pd.concat([own, outputs.merge(errors)])


def _by_score(job: Job, metric: Metric, planted: Sequence[_Planted]) -> list[Result]:
    segments = [
        Segment(text, pool[place].references, pool[place].source)
        for pool, rows in planted
        for text, place in zip(rows["candidate"], rows["output"], strict=True)
    ]
    return job.scorer.score_quietly(metric, segments)


def _by_mbr(job: Job, metric: Metric, planted: Sequence[_Planted]) -> list[Result]:
    pools = [
        pool_of(pool, list(zip(rows["candidate"], rows["original"], strict=True))[len(pool) :])
        for pool, rows in planted
    ]
    return mbr_results(job.scorer, metric, pools)
