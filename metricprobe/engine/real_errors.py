"""The suite of a corpus's own errors, the scores that came with it, and its error profile."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from metricprobe.analysis.stats.resampling import Floats
from metricprobe.core.errors import UserError
from metricprobe.core.frames import SCORE_COLUMNS, has_real_pairs, suite_frame
from metricprobe.core.manifest import ScoreEntry
from metricprobe.core.metric import MISSING
from metricprobe.core.probe import Probe
from metricprobe.core.system_means import SYSTEM_MEAN
from metricprobe.core.types import Corpus
from metricprobe.engine.job import Job
from metricprobe.engine.released_scores import announce_released, named_scores, released_entry
from metricprobe.probes.annotated import UNLABELLED, AnnotatedErrors, annotated_outputs

References = list[tuple[str, ...]]


def rated_part(job: Job) -> Corpus:
    """The corpus's rated outputs, so that `limit` counts rated segments.

    Released system scores are dropped, since they cover the other segments too.
    """
    if job.corpus is None:
        raise UserError(
            "This run needs rated outputs. Give corpus=wmt23_zhen, corpus=ted_mqm, or your own "
            "MQM table or mt-metrics-eval folder."
        )
    entries = tuple(entry for entry in job.corpus.entries if entry.human or entry.errors)
    released = tuple(replace(score, systems=None) for score in job.corpus.released)
    return replace(job.corpus, entries=entries or job.corpus.entries, released=released)


def real_pairs(job: Job) -> tuple[pd.DataFrame, References]:
    """Those of at most `limit` rated segments, and the references of all rated segments."""
    corpus = rated_part(job)
    kept = _sampled(job, corpus)
    pairs = AnnotatedErrors().generate(corpus, random.Random(0)).contrasts
    references = dict.fromkeys((entry.source_id, entry.references) for entry in corpus.entries)
    items = suite_frame(pair for pair in pairs if pair.source_id in kept)
    return items, [texts for _, texts in references]


def real_suite(job: Job, probes: Sequence[Probe]) -> tuple[pd.DataFrame, References]:
    if len(probes) > 1:
        raise UserError("probe=annotated pairs real outputs, and others edit texts. Run it alone.")
    items, references = real_pairs(job)
    if items.empty:
        raise UserError(
            "No segment has both a flawless output and one with errors of a single category from "
            "one rater. List flawless outputs too, with the severity No-error, or use "
            "experiment=choose, which also compares outputs by their penalties."
        )
    return items, references


def with_given_scores(job: Job, items: pd.DataFrame, scores: pd.DataFrame) -> pd.DataFrame:
    """For real pairs, with the corpus's released scores and the system baseline."""
    if not has_real_pairs(items):
        return scores
    job.require_scores()
    frames = [scores]
    for entry, a, b in _given(job, items, set(scores["metric"])):
        if all(entry["metric"] != known["metric"] for known in job.manifest["signatures"]):
            job.manifest["signatures"].append(entry)
        own = items[["item_id"]].assign(
            metric=entry["metric"], encoder="", layer=None, score_a=a, score_b=b
        )
        own["flags"] = np.where(own[["score_a", "score_b"]].isna().any(axis=1), MISSING, "")
        frames.append(own[SCORE_COLUMNS].astype({"layer": "Int64"}))
    return pd.concat(frames, ignore_index=True)


def error_profile(job: Job) -> pd.DataFrame:
    """An output's raters share its weight, as they do in its human score."""
    corpus = rated_part(job)
    kept = _sampled(job, corpus)
    rows = [
        (error.category or UNLABELLED, error.severity, error.weight / len(entry.errors))
        for entry in annotated_outputs(corpus)
        if entry.source_id in kept
        for errors in entry.errors.values()
        for error in errors
        if error.weight
    ]
    errors = pd.DataFrame(rows, columns=["category", "severity", "penalty"])
    shares = errors.assign(share=errors["penalty"] / errors["penalty"].sum())
    sums = shares.groupby(["category", "severity"]).agg(
        count=("share", "size"), penalty_share=("share", "sum")
    )
    return sums.sort_values("penalty_share", ascending=False, kind="stable").reset_index()


def _sampled(job: Job, corpus: Corpus) -> set[str]:
    return job.sample([entry.source_id for entry in corpus.entries])


def _given(
    job: Job, items: pd.DataFrame, taken: set[str]
) -> Iterator[tuple[ScoreEntry, Floats, Floats]]:
    keys = [list(zip(items[f"system_{side}"], items["source_id"], strict=True)) for side in "ab"]
    named = named_scores(rated_part(job).released, [*keys[0], *keys[1]], taken)
    if named:
        announce_released()
    for name, score in named.items():
        a, b = np.array([[score.segments.get(key, np.nan) for key in side] for side in keys])
        yield released_entry(name, score.digest, min(score.segments.values())), a, b
    means = items[["system_mean_a", "system_mean_b"]].to_numpy()
    if len({*items["system_a"], *items["system_b"]}) > 1:
        if SYSTEM_MEAN in taken:
            raise UserError(f"{SYSTEM_MEAN} is the name of a baseline. Give your metric another.")
        entry = released_entry(SYSTEM_MEAN, "", 0.0)
        entry["signature"] = f"{SYSTEM_MEAN}|version:1"
        yield entry | {"is_baseline": True, "needs_references": False}, means[:, 0], means[:, 1]
