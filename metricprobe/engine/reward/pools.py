"""A corpus as pools of outputs, and the scores by which each pool's pick is made."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import pandas as pd

from metricprobe.analysis.reward.pools import Selector
from metricprobe.analysis.systems.aggregation import ScoreColumn
from metricprobe.core.errors import UserError
from metricprobe.core.metric import Metric
from metricprobe.core.types import Corpus, Entry
from metricprobe.engine.human_direction import human_signs
from metricprobe.engine.job import Job
from metricprobe.engine.reward.mbr import Pool, mbr_columns
from metricprobe.engine.score_frames import Column
from metricprobe.engine.system_outputs import SystemOutputs, score_outputs


def pooled_corpus(job: Job) -> Corpus:
    """The corpus with a row for each output or sample, and those of a source together."""
    if (corpus := job.corpus) is None:
        raise UserError("task=rerank needs corpus=FILE, with several candidates for each source.")
    pools = by_source([entry for entry in corpus.entries if entry.candidate is not None])
    entries = [entry for pool in pools for entry in pool for _ in range(entry.samples)]
    if len(entries) == len(pools):
        raise UserError(
            f"{corpus.name} has {'one output' if entries else 'no candidate'} for each source, so "
            "there is nothing to pick from. Give several candidates the same source_id, source or "
            "reference."
        )
    # Two systems may each have their own prompt or post-edit, but one system has only one.
    inputs: dict[tuple[str, str | None], object] = {}
    for entry in entries:
        own = (entry.source or "").split() or entry.references
        if inputs.setdefault((entry.source_id, entry.system), own) != own:
            raise UserError(
                f"In {corpus.name}, the rows with the id {entry.source_id!r} have different "
                "sources or references, so they are no pool. Give each source its own source_id."
            )
    return replace(corpus, entries=tuple(entries))


def by_source(entries: Sequence[Entry]) -> list[list[Entry]]:
    pools = defaultdict(list)
    for entry in entries:
        pools[entry.source_id].append(entry)
    return list(pools.values())


def pool_of(entries: Sequence[Entry], variants: Sequence[tuple[str, str]] = ()) -> Pool:
    return Pool([entry.candidate or "" for entry in entries], entries[0].source, variants)


def pools_of(outputs: SystemOutputs) -> list[Pool]:
    return [pool_of(entries) for entries in by_source(outputs.entries)]


def sampled(job: Job, corpus: Corpus) -> SystemOutputs:
    """The outputs that `score_outputs` would score, as yet without scores."""
    signs = human_signs(corpus, job.settings.lower_is_better)
    job.manifest["human_signs"] = signs
    kept = job.sample([entry.source_id for entry in corpus.entries])
    entries = [entry for entry in corpus.entries if entry.source_id in kept]
    scores = pd.DataFrame({"flags": [""] * len(entries)})
    is_sample = len(entries) < len(corpus.entries)
    return SystemOutputs(corpus.name, entries, scores, [], is_sample, human_signs=signs)


def with_scores(job: Job, corpus: Corpus, outputs: SystemOutputs) -> SystemOutputs:
    needs_references = all(metric.needs_references for metric in job.metrics())
    if needs_references and not any(corpus.references):
        raise UserError(
            f"{corpus.name} has no references to score against. Set task.selection=mbr to score "
            "the outputs against each other, or choose a metric that reads the source."
        )
    scored = score_outputs(job, corpus, released=True)  # `rated` would add agreement's limits
    job.manifest.pop("corpus_signatures", None)  # no corpus score is reported
    return replace(scored, human_signs=outputs.human_signs)


def with_mbr(
    job: Job, metrics: Sequence[Metric], outputs: SystemOutputs
) -> tuple[SystemOutputs, list[Selector]]:
    """The outputs with a column `NAME_mbr` for each score, and the ways to pick by those."""
    columns = mbr_columns(job, metrics, pools_of(outputs))
    job.note_scores(list({one.metric.signature: one.metric for one in columns.values()}.values()))
    scores = outputs.scores.assign(**{f"{name}_mbr": one.values for name, one in columns.items()})
    return replace(outputs, scores=scores), list(selectors_of(job, columns, "mbr"))


def selectors_of(job: Job, columns: Mapping[str, Column], selection: str) -> Iterator[Selector]:
    for column in columns.values():
        scorer = ScoreColumn(**column.labels, higher_is_better=column.output.higher_is_better)
        yield Selector.of(scorer, selection, column.values, job.resampling)
