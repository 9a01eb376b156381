"""Pairs of real outputs: one that a rater found flawless, and one with errors of one category."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from statistics import fmean
from typing import ClassVar

from metricprobe.core.errors import UserError
from metricprobe.core.frames import REAL
from metricprobe.core.probe import Generated, Probe
from metricprobe.core.system_means import system_means
from metricprobe.core.types import Annotation, Contrast, Corpus, Entry, MarkedError, Segment, Span
from metricprobe.io.error_weights import mqm_score, penalty, require_weights
from metricprobe.io.mqm import is_reference_system
from metricprobe.io.tables.headers import simplify

UNLABELLED = "unlabelled"
_NO_FAULT_OF_THE_OUTPUT = ("source_error", "source_issue")


@dataclass(frozen=True, kw_only=True)
class AnnotatedErrors(Probe):
    name: ClassVar[str] = "annotated"

    def generate(self, corpus: Corpus, rng: random.Random) -> Generated:
        _require_annotations(corpus)
        outputs, segments = annotated_outputs(corpus), defaultdict(list)
        for entry in outputs:
            segments[entry.source_id, entry.references, entry.source].append(entry)
        means = system_means((e.system or "", e.source_id, mqm_score(e)) for e in outputs)
        pairs = (pair for own in segments.values() for pair in _pairs(own))
        return Generated([_contrast(a, b, rater, means) for a, b, rater in pairs])


def annotated_outputs(corpus: Corpus) -> list[Entry]:
    """A reference that was rated among the systems is no output."""
    return [e for e in corpus.entries if e.errors and not is_reference_system(e.system or "")]


def _require_annotations(corpus: Corpus) -> None:
    if not annotated_outputs(corpus):
        raise UserError(
            f"{corpus.name} has no error annotations. Give a table with the columns candidate, "
            "category and severity (columns.category=HEADER names one), or a folder with "
            ".seg.rating files."
        )
    require_weights(corpus.entries)
    for entry in corpus.entries:
        for error in (error for own in entry.errors.values() for error in own if error.span):
            (start, end), length = error.span or (0, 0), len(entry.text_of(error))
            if not 0 <= start <= end <= length:
                raise UserError(
                    f"{error.where}: the span {start}-{end} lies outside the "
                    f"{'source' if error.in_source else 'output'}, which has {length} characters. "
                    "Count characters from 0, and set is_source_error for a span in the source."
                )


def _pairs(outputs: Sequence[Entry]) -> Iterator[tuple[Entry, Entry, str]]:
    """A pair of texts counts once, under its first rater and its first systems by name."""
    outputs = sorted(outputs, key=lambda entry: entry.system or "")
    seen = set()
    for rater in sorted({rater for entry in outputs for rater in entry.errors}):
        texts = _consistently_rated(outputs, rater)
        flawless = [entry for entry in texts if not _counted(entry, rater)]
        flawed = [entry for entry in texts if _has_one_category(_counted(entry, rater))]
        for a, b in product(flawless, flawed):
            if (a.candidate, b.candidate) not in seen:
                seen.add((a.candidate, b.candidate))
                yield a, b, rater


def _consistently_rated(outputs: Sequence[Entry], rater: str) -> list[Entry]:
    """One entry for each text, unless the rater labelled the copies of two systems differently."""
    copies = defaultdict(list)
    for entry in outputs:
        if rater in entry.errors:
            copies[entry.candidate].append(entry)
    return [own[0] for own in copies.values() if len({_label(e, rater) for e in own}) == 1]


def _counted(entry: Entry, rater: str) -> list[MarkedError]:
    """The errors that have a weight, the worst first."""
    errors = [error for error in entry.errors[rater] if error.weight]
    return sorted(errors, key=lambda error: (-penalty([error]), error.severity))


def _label(entry: Entry, rater: str) -> tuple[frozenset[str], str]:
    errors = _counted(entry, rater)
    return frozenset(error.category for error in errors), errors[0].severity if errors else ""


def _has_one_category(errors: Sequence[MarkedError]) -> bool:
    categories = {simplify(error.category) for error in errors}
    return len(categories) == 1 and not categories.pop().startswith(_NO_FAULT_OF_THE_OUTPUT)


def _contrast(a: Entry, b: Entry, rater: str, means: Mapping[str, float]) -> Contrast:
    errors = _counted(b, rater)
    others = [
        penalty(b.errors[other]) - penalty(a.errors[other])
        for other in (a.errors.keys() & b.errors.keys()) - {rater}
    ]
    annotation = Annotation(
        system_a=a.system or "",
        system_b=b.system or "",
        system_mean_a=means[a.system or ""],
        system_mean_b=means[b.system or ""],
        rater=rater,
        spans=_merged([e.span for e in errors if e.span and not e.in_source]),
        source_spans=_merged([e.span for e in errors if e.span and e.in_source]),
        other_raters=fmean((gap > 0) + (gap == 0) / 2 for gap in others) if others else None,
    )
    return Contrast(
        a=Segment(a.candidate or "", a.references, a.source),
        b=Segment(b.candidate or "", b.references, b.source),
        expect="prefer_a",
        probe=AnnotatedErrors.name,
        phenomenon=errors[0].category or UNLABELLED,
        design=REAL,
        source_id=a.source_id,
        span=None if errors[0].in_source else errors[0].span,
        severity=errors[0].severity,
        annotation=annotation,
    )


def _merged(spans: Sequence[Span]) -> tuple[Span, ...]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return tuple(merged)
