"""Builds a job's suite from its probes and corpus, through the suite cache."""

import random
from collections import Counter
from dataclasses import dataclass

import pandas as pd

import metricprobe.core
import metricprobe.probes
from metricprobe.core.errors import UserError, notice
from metricprobe.core.frames import suite_frame
from metricprobe.core.probe import Probe
from metricprobe.core.text import digest, edited_words
from metricprobe.core.types import Corpus
from metricprobe.engine.candidates import announce_candidates, require_hard_design, with_standing
from metricprobe.engine.corpus import dataset_name
from metricprobe.engine.job import Job
from metricprobe.engine.language import check_corpus
from metricprobe.engine.limits import MOST_CHARACTERS
from metricprobe.engine.real_errors import real_suite
from metricprobe.engine.suite_cache import Generation, find_suite, keep_suite
from metricprobe.io.hashing import package_hash
from metricprobe.probes.annotated import AnnotatedErrors
from metricprobe.probes.custom import generated_by, is_built_in, tools_of
from metricprobe.probes.file import ReadySuite
from metricprobe.probes.lang.en import built_in_corpus
from metricprobe.runs.manifest import suite_hash


@dataclass(frozen=True)
class Suite:
    items: pd.DataFrame
    references: list[tuple[str, ...]]
    """Of the whole corpus, before any sampling: what corpus statistics are fitted on."""


def build_suite(job: Job) -> Suite:
    """The suite of at most `limit` sentences for each probe."""
    whole = whole_suite(job)
    items = _limited(job, whole.items)
    if job.manifest.get("yields"):
        _announce_limits(job, items)
    job.manifest["suite_hash"] = suite_hash(items)
    return Suite(items, whole.references)


def whole_suite(job: Job) -> Suite:
    probes = job.probes()
    if any(isinstance(probe, ReadySuite) for probe in probes):
        items, references = _read(job, probes)
    elif any(isinstance(probe, AnnotatedErrors) for probe in probes):
        items, references = real_suite(job, probes)
    else:
        corpus = job.corpus_or_ntrex
        own = corpus and with_standing(corpus, job.settings)
        if own:
            check_lengths(own)
            require_hard_design(own, probes)
        frames = [_generate(job, probe, own or built_in_corpus(probe.name)) for probe in probes]
        items = pd.concat([frame for frame in frames if len(frame)] or frames, ignore_index=True)
        items = items.loc[job.unfitted(items["references_a"])].reset_index(drop=True)
        references = (corpus or built_in_corpus()).references
    if items.empty:
        raise UserError(
            f"No probe found anything to edit in this corpus ({_reasons(job)}). "
            "Try probe=all or a larger corpus."
        )
    return Suite(items, references)


def _announce_limits(job: Job, items: pd.DataFrame) -> None:
    """What a reader must know of a generated suite's designs."""
    if count := (items["design"] == "identity").sum():
        notice(
            f"{count:,} of {len(items):,} contrasts have the identity design, as their rows have "
            "no second text that is known to be correct (correct_candidates=true vouches for the "
            "candidates). Nearly every metric passes it: read the balanced design, or the size of "
            "the drop beside that for harmless edits (add harmless to probe=)."
        )
    if count := (items["references_a"].map(len) == 0).sum():
        notice(
            f"{count:,} of {len(items):,} contrasts have no reference. They edit the candidate, "
            "which only a source in its language can check."
        )
    announce_candidates(job)


def _read(job: Job, probes: list[Probe]) -> tuple[pd.DataFrame, list[tuple[str, ...]]]:
    if len(probes) > 1:
        raise UserError(
            "probe=file reads corpus= as a suite, and other probes as a corpus. Run it alone."
        )
    contrasts = probes[0].generate(Corpus("", ()), random.Random(0)).contrasts
    if name := dataset_name(job.settings.corpus):
        job.uses_dataset(name)
    # Each sentence counts once, however many items were made from it.
    references = dict.fromkeys(
        (c.source_id, side.references) for c in contrasts for side in (c.a, c.b)
    )
    items = suite_frame(contrasts)
    job.manifest["corpus_hash"] = suite_hash(items)
    return items, [texts for _, texts in references]


def check_lengths(corpus: Corpus) -> None:
    """Before a text that no metric will take is parsed and edited."""
    for entry in corpus.entries:
        if len(text := max([*entry.references, entry.candidate or ""], key=len)) > MOST_CHARACTERS:
            raise UserError(
                f"{corpus.name} has a text of {len(text):,} characters ({text[:40]!r}...), and the "
                f"limit is {MOST_CHARACTERS:,}. Split it into shorter segments."
            )


def _generate(job: Job, probe: Probe, corpus: Corpus) -> pd.DataFrame:
    is_cached = job.settings.cache and is_built_in(probe)
    key = _cache_key(probe, corpus, job.resampling.seed, job.settings.language)
    generation = find_suite(key) if is_cached else None
    if generation is None:
        if job.corpus:
            check_corpus(corpus, job.settings.language)
        made = generated_by(probe, corpus, random.Random(f"{job.resampling.seed}:{probe.name}"))
        reasons = dict(made.abstentions.most_common())
        generation = Generation(suite_frame(made.contrasts), reasons, made.unbalanced)
        if is_cached:
            keep_suite(key, generation)
    items = generation.items
    edits = Counter(map(edited_words, items["original"], items["b"]))
    job.manifest.setdefault("abstentions", {})[probe.name] = generation.abstentions
    job.manifest.setdefault("tools", {}).update(tools_of(probe))
    job.manifest.setdefault("yields", {})[probe.name] = {
        "version": probe.version,
        "hash": suite_hash(items),
        "items": len(items),
        "sources": items["source_id"].nunique(),
        "distinct_edits": len(edits),
        "commonest_share": sum(n for _, n in edits.most_common(5)) / max(len(items), 1),
        "unbalanced": generation.unbalanced,
        "corpus_sources": len({entry.source_id for entry in corpus.entries}),
    }
    return items


def _limited(job: Job, items: pd.DataFrame) -> pd.DataFrame:
    kept = pd.Series(False, items.index)
    for probe, sources in items.groupby("probe")["source_id"]:
        kept.loc[sources.index] = sources.isin(job.sample(sources.tolist(), str(probe)))
    return items[kept].reset_index(drop=True)


def _cache_key(probe: Probe, corpus: Corpus, seed: int, language: str) -> str:
    rows = [
        (e.source_id, e.references, e.candidate, e.source, dict(e.notes)) for e in corpus.entries
    ]
    code = package_hash(metricprobe.probes, metricprobe.core)
    return digest([code, repr(probe), probe.tools, seed, language, rows], 32)


def _reasons(job: Job) -> str:
    counted = (
        f"{why}: {n}"
        for reasons in job.manifest.get("abstentions", {}).values()
        for why, n in reasons.items()
    )
    return "; ".join(dict.fromkeys(counted)) or "it has no rows"
