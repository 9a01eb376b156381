"""Which of a corpus's candidates may stand as correct texts."""

import dataclasses

from metricprobe.core.errors import UserError
from metricprobe.core.manifest import Candidates
from metricprobe.core.types import Corpus, Entry


def with_trusted_candidates(corpus: Corpus, min_human: float | None) -> Corpus:
    """A candidate that is unrated, or rated below `min_human` in any dimension, is taken out."""
    if min_human is None:
        return corpus
    if not any(entry.human for entry in corpus.entries):
        raise UserError(
            f"min_human needs human scores, and {corpus.name} has none. Add a column called "
            "human, or drop min_human=."
        )
    trusted = {(e.source_id, e.references) for e in corpus.entries if _is_trusted(e, min_human)}
    entries = (
        entry if _is_trusted(entry, min_human) else dataclasses.replace(entry, candidate=None)
        for entry in corpus.entries
        if _is_trusted(entry, min_human)
        or (entry.references and (entry.source_id, entry.references) not in trusted)
    )
    return dataclasses.replace(corpus, entries=tuple(entries))


def system_outputs(corpus: Corpus, min_human: float | None) -> Candidates | None:
    """The counts, where human scores or several systems show that the candidates are outputs."""
    outputs = [entry for entry in corpus.entries if entry.candidate is not None]
    systems = len({entry.system for entry in outputs})
    is_rated = any(entry.human for entry in outputs)
    if systems < 2 and not is_rated:
        return None
    kept = [entry for entry in outputs if min_human is None or _is_trusted(entry, min_human)]
    return Candidates(
        count=len(outputs), systems=systems, is_rated=is_rated, min_human=min_human, kept=len(kept)
    )


def warning(candidates: Candidates) -> str:
    if candidates["min_human"] is not None:
        return (
            f"{candidates['kept']:,} of {candidates['count']:,} candidates have a human score of "
            f"at least {candidates['min_human']:g}. Only they count as correct."
        )
    remedy = "set min_human=" if candidates["is_rated"] else "add human scores and set min_human="
    return (
        "The candidates are system outputs, and the matched and hard designs take each to be "
        f"correct. Read the balanced design, which uses no candidate, or {remedy}."
    )


def _is_trusted(entry: Entry, min_human: float) -> bool:
    return bool(entry.human) and min(entry.human.values()) >= min_human
