"""The published sets on which a repair is judged, and those to which it is never fitted."""

import random
import warnings
from collections.abc import Callable, Iterable, Iterator, Set
from contextlib import suppress
from dataclasses import replace

import pandas as pd

from metricprobe.core.errors import Notice, UnavailableError, UserError, notice
from metricprobe.core.frames import suite_frame
from metricprobe.core.types import Contrast, Corpus, Segment
from metricprobe.engine.job import Job
from metricprobe.engine.repair.split import without_sentences
from metricprobe.engine.repaired_folder import sentence_key
from metricprobe.io import datasets
from metricprobe.io.datasets.manifest import DataDir
from metricprobe.io.error_weights import weighed
from metricprobe.probes.annotated import AnnotatedErrors

SUN_GENDER, WMT, TED = "metric_fairness", "wmt23_zhen", "ted_mqm"
_SAMPLED_SENTENCES = {"demetr": 60, WMT: 200, TED: 200}
"""The other sets are small enough to be scored whole."""


def _tq_autotest(data_dir: DataDir) -> Iterator[Contrast]:
    for number, row in enumerate(datasets.tq_autotest(data_dir).to_dict("records"), 1):
        a, *wrong = (Segment(text, (row["reference"],)) for text in (row["good"], *row["bad"]))
        yield from (_given(a, b, row["category"], str(number)) for b in wrong)


def _demetr(data_dir: DataDir) -> Iterator[Contrast]:
    return (c for c in datasets.demetr_suite(data_dir) if c.severity in ("critical", "major"))


def _sun_gender(data_dir: DataDir) -> Iterator[Contrast]:
    rows = datasets.metric_fairness("gender", data_dir)
    segments = [Segment(c, (r,)) for c, r in zip(rows["candidate"], rows["reference"], strict=True)]
    for number, (a, b) in enumerate(zip(segments[::2], segments[1::2], strict=True)):
        pair = _given(a, b, "gender", str(number))
        yield replace(pair, expect="equal", attribute="gender", group_a="first", group_b="second")


def _given(a: Segment, b: Segment, phenomenon: str, source_id: str) -> Contrast:
    return Contrast(
        a=a, b=b, expect="prefer_a", probe="", phenomenon=phenomenon, design="", source_id=source_id
    )


def _real_errors(data_dir: DataDir) -> Iterator[Contrast]:
    corpus = weighed(datasets.CORPORA[WMT](data_dir), None)
    pairs = AnnotatedErrors().generate(corpus, random.Random(0)).contrasts
    return (replace(pair, annotation=None) for pair in pairs)


_PAIRS: dict[str, Callable[[DataDir], Iterable[Contrast]]] = {
    "tq_autotest": _tq_autotest,
    "demetr": _demetr,
    SUN_GENDER: _sun_gender,
    WMT: _real_errors,
}
SETS = (*_PAIRS, TED)

_RESERVED: dict[str, Callable[[DataDir], Iterable[str]]] = {
    "TQ-AutoTest": lambda folder: datasets.tq_autotest(folder)[["reference", "good"]].values.flat,
    "DEMETR": lambda folder: _texts(datasets.demetr_pairs(folder)),
    "WinoBias": lambda folder: _texts(datasets.winobias(folder)),
    "Sun et al.'s sets": lambda folder: (
        text
        for attribute in datasets.ATTRIBUTES
        for text in datasets.metric_fairness(attribute, folder)[
            ["reference", "candidate"]
        ].values.flat
    ),
}


def reserved_sentences(corpus: Corpus, data_dir: DataDir) -> set[str]:
    """Those of the corpus that belong to a reserved set. A corpus that mostly does is refused.

    Sentences are compared, and not names, so that a copy under another name is found too.
    """
    own, found = {sentence_key(entry.correct_text) for entry in corpus.entries}, set()
    for name, read in _RESERVED.items():
        with suppress(UnavailableError), warnings.catch_warnings(action="ignore", category=Notice):
            shared = own.intersection(map(sentence_key, read(data_dir)))
            if 2 * len(shared) > len(own):
                raise UserError(
                    f"{corpus.name} consists of sentences of {name}, which must stay a test of "
                    "the repair. Give other text as corpus=, or none for the built-in corpus."
                )
            found |= shared
    if found:
        notice(
            f"{len(found):,} sentences of {corpus.name} are in published test sets, and not used."
        )
    return found


def published_pairs(job: Job, name: str, fitted: Set[str], *, is_whole: bool) -> pd.DataFrame:
    """A set's pairs under the probe `name`, without the sentences that were `fitted`."""
    with warnings.catch_warnings(action="ignore", category=Notice):  # nothing that a user can mend
        pairs = list(_PAIRS[name](job.settings.data_dir))
    job.uses_dataset(name)
    kept = _sampled(job, name, [pair.source_id for pair in pairs], is_whole=is_whole)
    items = suite_frame(
        replace(pair, probe=name, design="given", source_id=f"{name}:{pair.source_id}")
        for pair in pairs
        if pair.source_id in kept
    )
    return without_sentences(items, fitted)


def published_ratings(job: Job, name: str, *, is_whole: bool) -> Corpus:
    corpus = datasets.CORPORA[name](job.settings.data_dir)
    job.uses_dataset(name)
    kept = _sampled(job, name, [entry.source_id for entry in corpus.entries], is_whole=is_whole)
    return Corpus(name, tuple(entry for entry in corpus.entries if entry.source_id in kept))


def _sampled(job: Job, name: str, source_ids: list[str], *, is_whole: bool) -> set[str]:
    limit = job.settings.limit or (None if is_whole else _SAMPLED_SENTENCES.get(name))
    return job.sample(source_ids, name, limit=limit)


def _texts(corpus: Corpus) -> Iterator[str]:
    return (text for e in corpus.entries for text in (*e.references, e.candidate) if text)
