"""What each marked error costs: MQM's weights (Freitag et al. 2021), or the user's."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from statistics import fmean

from metricprobe.core.errors import UserError, unknown
from metricprobe.core.types import Corpus, Entry, MarkedError
from metricprobe.io.tables.headers import simplify

Weights = Mapping[str | int, float] | None
"""By severity, by category, or by both as in `minor/fluency/punctuation`."""

_WEIGHTS = {"major": 5.0, "minor": 1.0, "neutral": 0.0}
_WEIGHTS |= {"hotw_test": 0.0}  # a check of the rater's attention
_UNWEIGHTED = ("source_issue", "accuracy/creative_reinterpretation")
_SAME_SCORES = 0.9
"""Human scores are taken for sums of the errors' weights if this share of them equal those sums."""


def is_unweighted(category: str) -> bool:
    return simplify(category).startswith(_UNWEIGHTED)


@cache
def standard_weight(severity: str, category: str) -> float | None:
    """None for a severity that MQM's scheme lacks."""
    severity, category = simplify(severity), simplify(category)
    if is_unweighted(category):
        return 0.0
    if not (weight := _WEIGHTS.get(severity)):
        return weight
    if category.startswith("non_translation"):
        return 25.0
    return 0.1 if (severity, category) == ("minor", "fluency/punctuation") else weight


def weighed(corpus: Corpus, weights: Weights) -> Corpus:
    """With the user's weights, and with the errors' penalty as the human score if it has none."""
    entries = corpus.entries
    dimensions = [] if any(entry.human for entry in entries) else ["human"]
    if weights:
        dimensions = dimensions or list(_penalty_dimensions(entries))
        entries = _reweighed(corpus, weights)
    if dimensions and all(error.weight is not None for error in errors_in(entries)):
        entries = tuple(
            replace(e, human={**e.human, **dict.fromkeys(dimensions, mqm_score(e))})
            if e.errors
            else e
            for e in entries
        )
    return replace(corpus, entries=entries)


def require_weights(entries: Iterable[Entry]) -> None:
    if unweighed := [error for error in errors_in(entries) if error.weight is None]:
        first = unweighed[0]
        if not first.severity:
            raise UserError(f"{first.where}: the error has no severity. Fill it in.")
        example = ",".join(f"{name}:WEIGHT" for name in sorted({e.severity for e in unweighed})[:6])
        raise UserError(
            f"{first.where}: the severity {first.severity!r} is not Major (5), Minor (1), Neutral "
            f"(0) or No-error. Say what it costs, with 'error_weights={{{example}}}'."
        )


def errors_in(entries: Iterable[Entry]) -> Iterator[MarkedError]:
    return (error for entry in entries for own in entry.errors.values() for error in own)


def penalty(errors: Iterable[MarkedError]) -> float:
    # Rounding keeps equal penalties tied, whichever tenths they are the sum of.
    return round(math.fsum(error.weight or 0 for error in errors), 9)


def mqm_score(entry: Entry) -> float:
    """Minus the sum of a rater's weighted errors, averaged over the raters."""
    return 0.0 - round(fmean(map(penalty, entry.errors.values())), 9)


def _penalty_dimensions(entries: Iterable[Entry]) -> Iterator[str]:
    """The human scores that were made from the errors, and so must follow new weights."""
    annotated = [entry for entry in entries if entry.errors]
    for name in dict.fromkeys(name for entry in annotated for name in entry.human):
        gaps = [e.human[name] - mqm_score(e) for e in annotated if name in e.human]
        if fmean(abs(gap) < 1e-3 for gap in gaps) >= _SAME_SCORES:
            yield name


def _reweighed(corpus: Corpus, weights: Mapping[str | int, float]) -> tuple[Entry, ...]:
    given = {simplify(str(key)): weight for key, weight in weights.items()}
    labels = {(error.severity, error.category) for error in errors_in(corpus.entries)}
    if not labels:
        raise UserError(f"{corpus.name} has no error annotations. Leave error_weights out.")
    keys = {label: _keys(*label) for label in labels}
    known = {"critical", *_WEIGHTS, *(key for own in keys.values() for key in own)}
    if unused := [key for key in weights if simplify(str(key)) not in known]:
        names = sorted({name for label in labels for name in label if name})
        raise unknown("severity or category in error_weights", unused[0], names)
    chosen = {label: [given[key] for key in own if key in given] for label, own in keys.items()}

    def changed(error: MarkedError) -> MarkedError:
        own = chosen[error.severity, error.category]
        return replace(error, weight=own[0]) if own else error

    return tuple(
        replace(e, errors={rater: tuple(map(changed, own)) for rater, own in e.errors.items()})
        for e in corpus.entries
    )


def _keys(severity: str, category: str) -> list[str]:
    """The keys that apply to an error, the most specific first.

    A severity alone does not make an error of what MQM counts as none, such as a source issue.
    """
    parts = simplify(category).split("/")
    categories = ["/".join(parts[:length]) for length in range(len(parts), 0, -1)]
    keys = [key for own in categories for key in (f"{simplify(severity)}/{own}", own)]
    return keys if is_unweighted(category) else [*keys, simplify(severity)]
