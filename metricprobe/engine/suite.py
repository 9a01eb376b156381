"""Builds a job's suite from its probes and corpus, through the suite cache."""

import random
from dataclasses import dataclass

import pandas as pd

from metricprobe.core.errors import UserError, notice
from metricprobe.core.frames import suite_frame
from metricprobe.core.probe import Probe
from metricprobe.core.types import Corpus
from metricprobe.engine.candidates import announce_candidates, require_hard_design, with_standing
from metricprobe.engine.corpus import dataset_name
from metricprobe.engine.generating import announce_shortfalls, generated_items
from metricprobe.engine.job import Job
from metricprobe.engine.limits import MOST_CHARACTERS
from metricprobe.engine.real_errors import real_suite
from metricprobe.probes._designs.generation import in_drawn_order
from metricprobe.probes.annotated import AnnotatedErrors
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
    made = whole_suite(job, job.settings.limit)
    items = _limited(job, made.items)
    if job.manifest.get("yields"):
        _announce_limits(job, items)
    job.manifest["suite_hash"] = suite_hash(items)
    return Suite(items, made.references)


def whole_suite(job: Job, enough: int | None = None) -> Suite:
    """A probe may stop once `enough` sentences have given it items."""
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
        items = generated_items(job, probes, own, None if job.fitted_sentences else enough)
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
    announce_shortfalls(job)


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


def _limited(job: Job, items: pd.DataFrame) -> pd.DataFrame:
    if (limit := job.settings.limit) is None:
        return items
    kept = pd.Series(False, items.index)
    for probe, sources in items.groupby("probe")["source_id"]:
        if job.manifest.get("yields"):
            drawn = set(in_drawn_order(sources, job.resampling.seed)[:limit])
        else:
            drawn = job.sample(sources.tolist(), str(probe))
        kept.loc[sources.index] = sources.isin(drawn)
    return items[kept].reset_index(drop=True)


def _reasons(job: Job) -> str:
    counted = (
        f"{why}: {n}"
        for reasons in job.manifest.get("abstentions", {}).values()
        for why, n in reasons.items()
    )
    return "; ".join(dict.fromkeys(counted)) or "it has no rows"
