"""Which of a corpus's candidates may stand as correct texts."""

from collections.abc import Sequence
from dataclasses import replace

from metricprobe.core.errors import UserError, notice
from metricprobe.core.languages import other_language
from metricprobe.core.manifest import Candidates
from metricprobe.core.probe import Probe
from metricprobe.core.types import Corpus, Entry
from metricprobe.engine.human_direction import well_rated
from metricprobe.engine.job import Job
from metricprobe.engine.settings import Settings
from metricprobe.probes._designs.candidates import STANDING, UNCHECKED, VOUCHED, in_design
from metricprobe.probes._designs.correct_texts import FLAWLESS
from metricprobe.probes.rules import RuleProbe

NO_HARD_DESIGN = (
    "The hard design needs a second correct text for each sentence: add a second reference, or "
    "set correct_candidates=true if the candidates have no errors."
)


def with_standing(corpus: Corpus, settings: Settings) -> Corpus:
    """The corpus with a note on each row of how far the probes may trust its candidate.

    The notes are part of the suite cache's key.
    """
    entries = corpus.entries
    if settings.min_human is not None:
        entries = _well_rated(corpus, settings)
    elif not settings.correct_candidates and _are_outputs(entries):
        _require_evidence(corpus, settings.language)
    note = {STANDING: VOUCHED if settings.correct_candidates else UNCHECKED}
    passed = note | {FLAWLESS: "true"}
    is_screened = settings.min_human is not None
    noted = (
        replace(e, notes={**e.notes, **(passed if is_screened or _is_flawless(e) else note)})
        for e in entries
    )
    return replace(corpus, entries=tuple(noted))


def _is_flawless(entry: Entry) -> bool:
    return bool(entry.errors) and not any(entry.errors.values())


def require_hard_design(corpus: Corpus, probes: Sequence[Probe]) -> None:
    """Stops a run that asks for the hard design alone, where unchecked candidates rule it out."""
    is_alone = any(isinstance(p, RuleProbe) and set(p.designs) == {"hard"} for p in probes)
    rows = corpus.entries
    has_candidates = any(row.references and in_design(row, "matched") for row in rows)
    if is_alone and has_candidates and not any(in_design(row, "hard") for row in rows):
        raise UserError(NO_HARD_DESIGN)


def announce_candidates(job: Job) -> None:
    """Records how many system outputs were taken to be correct, if any were."""
    min_human = job.settings.min_human
    if job.corpus is None or (min_human is None and not job.settings.correct_candidates):
        return
    outputs = [entry for entry in job.corpus.entries if entry.candidate is not None]
    if not _are_outputs(outputs):
        return
    kept = list(filter(well_rated(job.corpus, min_human, job.settings.lower_is_better), outputs))
    job.manifest["candidates"] = Candidates(
        count=len(outputs),
        systems=len({entry.system for entry in outputs}),
        is_rated=any(entry.human for entry in outputs),
        min_human=min_human,
        kept=len(kept),
    )
    if min_human is not None:
        notice(
            f"{len(kept):,} of {len(outputs):,} candidates have a human score of "
            f"{min_human:g} or better. Only they are used."
        )


def _are_outputs(entries: Sequence[Entry]) -> bool:
    """Whether human scores or several systems show that the candidates are system outputs."""
    rows = [entry for entry in entries if entry.candidate is not None]
    return len({entry.system for entry in rows}) > 1 or any(entry.human for entry in rows)


def _require_evidence(corpus: Corpus, language: str) -> None:
    """Most rows need a reference, or a source that can be compared with the candidate."""
    rows = {(entry.source_id, entry.references, entry.source) for entry in corpus.entries}
    checked = sum(
        bool(references or (source and not other_language(source, language)))
        for _, references, source in rows
    )
    if 2 * checked < len(rows):
        raise UserError(
            f"The candidates of {corpus.name} are system outputs with no reference, so an edit may "
            "mend an error of theirs. Add references, keep the well rated with min_human=, or set "
            "correct_candidates=true if they have no errors."
        )


def _well_rated(corpus: Corpus, settings: Settings) -> tuple[Entry, ...]:
    """Every reference, and the candidates that are rated `min_human` or better throughout."""
    if not any(entry.human for entry in corpus.entries):
        raise UserError(
            f"min_human needs human scores, and {corpus.name} has none. Add a column called "
            "human, or drop min_human=."
        )
    is_kept = well_rated(corpus, settings.min_human, settings.lower_is_better)
    covered = {(e.source_id, e.references) for e in corpus.entries if is_kept(e)}
    return tuple(
        entry if is_kept(entry) else replace(entry, candidate=None)
        for entry in corpus.entries
        if is_kept(entry)
        or (entry.references and (entry.source_id, entry.references) not in covered)
    )
