"""The pairs that a repair is fitted to, and the sets that it never sees and is judged on."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

import pandas as pd

from metricprobe.core.errors import UnavailableError, UserError
from metricprobe.core.frames import SUITE_COLUMNS, item_roles
from metricprobe.core.types import Corpus
from metricprobe.engine.config import group_nodes
from metricprobe.engine.job import Job
from metricprobe.engine.repair import published
from metricprobe.engine.repair.split import (
    WRONG_GROUP,
    is_held_out,
    rated_pairs,
    sentences_of,
    split_by_sentence,
    without_sentences,
)
from metricprobe.engine.repaired_folder import sentence_key
from metricprobe.engine.suite import build_suite

_BIAS_PROBES = ("pronouns", "demographics")


@dataclass(frozen=True, kw_only=True)
class Evidence:
    fitting: pd.DataFrame
    held_out: pd.DataFrame
    """The probes' pairs of other sentences."""
    published: dict[str, pd.DataFrame]
    rated: list[Corpus]
    references: list[tuple[str, ...]]


def gather(job: Job, sets: Sequence[str], *, is_whole: bool) -> Evidence:
    """A published set that cannot be had leaves the run partial."""
    corpus, seed = job.corpus, job.resampling.seed
    reserved = published.reserved_sentences(corpus, job.settings.data_dir) if corpus else set()
    suite = build_suite(job)
    frames = [suite.items[SUITE_COLUMNS], _built_in_swaps(job)]
    if corpus:
        frames.append(rated_pairs(corpus, job.settings.lower_is_better, seed))
    items = pd.concat([frame for frame in frames if len(frame)], ignore_index=True)
    items = without_sentences(items[items["references_a"].map(len) > 0], reserved)
    fitting, held_out = split_by_sentence(items, seed)
    for part in (fitting[fitting["probe"] != WRONG_GROUP], held_out):
        if not (item_roles(part) == "error").any():
            raise UserError(
                "The probes made too few errors to fit to some sentences and judge on others. "
                "Give more probes, or a corpus with more references of a few sentences each."
            )
    fitted, pairs = sentences_of(fitting), {}
    rated = [_held_out_ratings(corpus, seed)] if corpus else []
    for name in sets:
        try:
            if name == published.TED:
                rated.append(published.published_ratings(job, name, is_whole=is_whole))
            else:
                pairs[name] = published.published_pairs(job, name, fitted, is_whole=is_whole)
        except UnavailableError as error:
            job.scorer.failures[name] = str(error)
    return Evidence(
        fitting=fitting,
        held_out=held_out,
        published={name: own for name, own in pairs.items() if len(own)},
        rated=[own for own in (_unseen(one, fitted) for one in rated) if own.entries],
        references=suite.references,
    )


def _built_in_swaps(job: Job) -> pd.DataFrame:
    """Whatever the corpus and the probes, since a fit without swaps doubles the bias."""
    nodes = {name: group_nodes(job.config, "probe", name)[name] for name in _BIAS_PROBES}
    keys: dict[str, object] = {
        "probe": nodes,
        "custom_probes": [],
        "corpus": None,
        "limit": None,
        "min_human": None,
    }
    return build_suite(Job(job.config | keys)).items


def _held_out_ratings(corpus: Corpus, seed: int) -> Corpus:
    entries = (e for e in corpus.entries if e.human and is_held_out(e.source_id, seed))
    return replace(corpus, name=f"held-out {corpus.name}", entries=tuple(entries), released=())


def _unseen(corpus: Corpus, fitted: Set[str]) -> Corpus:
    entries = (e for e in corpus.entries if fitted.isdisjoint(map(sentence_key, e.references)))
    return replace(corpus, entries=tuple(entries))
