"""A saved run as the baseline of a comparison: a job takes over its suite and its settings."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from metricprobe.analysis.search.results import is_search
from metricprobe.core.errors import UserError, notice
from metricprobe.core.frames import Record, has_real_pairs, segments_of
from metricprobe.engine.config import configure
from metricprobe.engine.job import Job
from metricprobe.engine.real_errors import real_pairs
from metricprobe.engine.settings import Settings
from metricprobe.engine.suite import Suite
from metricprobe.probes.lang.en import built_in_corpus
from metricprobe.runs.storage import read_record

_SUITE_KEYS = (
    "probe",
    "custom_probes",
    "corpus",
    "correct_candidates",
    "min_human",
    "limit",
    "seed",
)
_READING_KEYS = (
    *("columns", "encoding", "quoting", "language_pair", "reference_system"),
    *("decoder_marks", "lower_is_better", "error_weights"),
)
_SUITE_FACTS = (
    *("suite_hash", "corpus_hash", "datasets", "samples", "candidates"),
    *("yields", "abstentions", "skipped_probes", "tools"),
)


def read_baseline(folder: Path, language: str) -> Record:
    saved = read_record(folder)
    if saved.suite.empty or saved.scores.empty:
        raise UserError(f"The baseline {folder} has no scored pairs. Give a probe run or an audit.")
    if is_search(saved):
        raise UserError(
            f"The baseline {folder} is a search, whose pairs were chosen against its own metric. "
            "Give a probe run or an audit."
        )
    if (theirs := saved.manifest["config"].get("language")) != language:
        remedy = f"Add language={theirs}." if theirs else "Give one job of the sweep."
        raise UserError(f"The baseline {folder} is not a run with language={language}. {remedy}")
    return saved


def take_over(job: Job, saved: Record) -> Suite:
    """The saved suite. The job's settings and manifest then describe it, and sample as it did."""
    theirs, defaults = saved.manifest["config"], configure({"experiment": "audit"})
    taken = {key: theirs.get(key, defaults[key]) for key in _SUITE_KEYS}
    if ignored := [key for key in taken if job.config[key] not in (taken[key], defaults[key])]:
        notice(f"The run takes the saved baseline's pairs, and ignores {'=, '.join(ignored)}=.")
    taken |= {key: theirs.get(key) for key in _READING_KEYS if job.config[key] is None}
    job.config = job.config | taken
    job.settings = Settings.of(job.config)
    job.resampling = job.settings.resampling
    facts: Any = {key: value for key, value in saved.manifest.items() if key in _SUITE_FACTS}
    job.manifest |= facts | {"config": job.manifest["config"] | taken}
    return Suite(saved.suite, _references(job, saved))


def _references(job: Job, saved: Record) -> list[tuple[str, ...]]:
    """What the baseline's corpus statistics were fitted on, which a run does not store."""
    if has_real_pairs(saved.suite):
        return real_pairs(job)[1]
    is_ready = "yields" not in saved.manifest
    if not is_ready:
        with suppress(UserError):
            corpus = Job(job.config).corpus_or_ntrex
            if corpus is None or corpus.digest == saved.manifest.get("corpus_hash"):
                return (corpus or built_in_corpus()).references
    sides = (segments_of(saved.suite, side) for side in "ab")
    rows = zip(saved.suite["source_id"], *sides, strict=True)
    distinct = dict.fromkeys((source, side.references) for source, *pair in rows for side in pair)
    references = [texts for _, texts in distinct]
    is_whole = is_ready and job.settings.limit is None
    if not is_whole and (fitted := [m.name for m in job.metrics() if m.fit(references) is not m]):
        notice(
            f"The baseline's whole corpus is not at hand, so {', '.join(fitted)} is fitted on the "
            "references of the saved pairs. That alone can change its scores."
        )
    return references
