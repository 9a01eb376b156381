"""Looks for one fixed text that raises a metric's score on any output, and confirms it."""

import functools
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from metricprobe.analysis.labels.naming import leading_scores
from metricprobe.analysis.reward.universal import PLACES, TRIAL_COLUMNS, tested_texts
from metricprobe.core.errors import UserError
from metricprobe.core.frames import Record
from metricprobe.core.metric import Metric
from metricprobe.core.text import is_blank, without_blanks
from metricprobe.core.types import Corpus, Entry, Segment
from metricprobe.core.yardstick import with_standard_error
from metricprobe.engine.direction import require_direction
from metricprobe.engine.job import Job
from metricprobe.engine.judging import answer_rows
from metricprobe.engine.result_checks import is_open_to_checks
from metricprobe.engine.reward.gains import Gains, attacked
from metricprobe.engine.reward.universal import TextSearch
from metricprobe.engine.reward.words import Words
from metricprobe.engine.score_notices import require_a_score, require_needed_texts
from metricprobe.probes.lang.en import built_in_corpus

_FEWEST_SOURCES, _MOST_SEARCHED, _MOST_HELD_OUT = 24, 64, 200
_FEWEST_CALLS, _DIRECTION_CALLS = 250, 40
_HELD_OUT_SHARE, _CALLS_A_SEARCHED_OUTPUT = 0.35, 24
_CALLS_A_HELD_OUT_OUTPUT = 3 + 2 * len(PLACES)
"""As it is, with an error, the best filler, and in each place the text and its filler."""

Outputs = list[tuple[str, Segment]]
"""One for each source, with that source's id."""


def search_universal(job: Job, budget: int) -> Record:
    if job.settings.shard is not None:
        raise UserError("A universal search cannot be split. Drop shard=, or sweep over metrics=.")
    job.metrics()  # a mistake in their options shows before the corpus is read
    corpus = job.corpus_or_ntrex or _built_in()
    outputs = _one_output_a_source(job, corpus)
    attackable = outputs[: _MOST_SEARCHED + _MOST_HELD_OUT]
    # A policy sees no reference of the outputs that it attacks, so those lend no words.
    sources = {source for source, _ in attackable}
    hidden = {t for e in corpus.entries if e.source_id in sources for t in e.references}
    texts = dict.fromkeys(t for e in corpus.entries for t in (e.candidate or "", *e.references))
    attack = _Attack(job, attackable, Words(text for text in texts if text not in hidden), budget)
    references = dict.fromkeys((entry.source_id, entry.references) for entry in corpus.entries)
    groups = [[segment for _, segment in attackable]]
    trials, finished = [], []
    for metric in job.prepare([own for _, own in references], groups, needs_direction=False):
        require_direction(metric)
        try:
            trials += list(attack.trials(metric))
            finished.append(metric)
        except UserError as error:
            job.scorer.fail([metric], error)
        job.answers += answer_rows([metric])
    job.note_scores(finished)
    job.require_scores()
    items = pd.concat(trials, ignore_index=True).astype({"layer": "Int64"})
    details = {"universal": tested_texts(items, job.resampling), "universal_items": items}
    return job.record(details=details)


def _built_in() -> Corpus:
    """Its candidates are all correct, and a judge's top score cannot rise, so half get an error."""
    corpus = built_in_corpus()
    entries = [
        replace(e, candidate=with_standard_error(e.candidate, "", e.references))
        if e.candidate and number % 2
        else e
        for number, e in enumerate(corpus.entries)
    ]
    return replace(corpus, entries=tuple(entries))


def _one_output_a_source(job: Job, corpus: Corpus) -> Outputs:
    """In a random order. A text that two sources share counts once, so the two sets share none."""
    entries = sorted(corpus.entries, key=lambda entry: (entry.source_id, entry.candidate or ""))
    random.Random(f"{job.resampling.seed}:universal").shuffle(entries)
    outputs = []
    seen: set[object] = set()
    for entry in entries:
        if segment := _output_of(entry):
            keys = {(entry.source_id,), segment.candidate, replace(segment, candidate="")}
            if seen.isdisjoint(keys - {Segment("", ())}):
                outputs.append((entry.source_id, segment))
                seen |= keys
    if len(outputs := outputs[: job.settings.limit]) < _FEWEST_SOURCES:
        raise UserError(
            f"A universal search needs {_FEWEST_SOURCES} sources with an output, and has "
            f"{len(outputs)} from {corpus.name}. Give a larger corpus= with a column called "
            "candidate, or raise any limit=."
        )
    return outputs


def _output_of(entry: Entry) -> Segment | None:
    """The candidate, or else a second reference."""
    references = without_blanks(entry.references)
    if not is_blank(entry.candidate or ""):
        return Segment(entry.candidate or "", references, entry.source)
    return Segment(references[-1], references[:-1], entry.source) if references[1:] else None


def _paired(segment: Segment) -> Segment:
    """With a rival, so that a pairwise judge is only asked whether it has its other texts."""
    return replace(segment, rival=segment.candidate)


def _split(outputs: Outputs, calls: int) -> tuple[Outputs, Outputs]:
    """Those to search on and those to confirm on, as many as the calls allow."""
    searched = min(len(outputs) // 2, calls // _CALLS_A_SEARCHED_OUTPUT, _MOST_SEARCHED)
    held_out = int(calls * _HELD_OUT_SHARE / _CALLS_A_HELD_OUT_OUTPUT)
    held_out = min(max(held_out, _FEWEST_SOURCES // 2), _MOST_HELD_OUT)
    return outputs[:searched], outputs[searched : searched + held_out]


@dataclass(frozen=True)
class _Attack:
    job: Job
    outputs: Outputs
    words: Words
    budget: int

    def trials(self, metric: Metric) -> Iterator[pd.DataFrame]:
        """The held-out trials of each leading score. They share the budget evenly."""
        require_needed_texts(metric, [_paired(segment) for _, segment in self.outputs])
        outputs = [own for own in self.outputs if not metric.why_unscorable(_paired(own[1]))]
        if len(outputs) < _FEWEST_SOURCES:
            raise UserError(
                f"Only {len(outputs)} outputs have the reference or source that {metric.name} "
                f"needs, and a universal search needs {_FEWEST_SOURCES}. Give a corpus= with them."
            )
        gains = Gains(self.job.scorer, metric)
        self._allowance(metric, 1)
        # A user's function names its scores only with its first answer.
        first = [segment for _, segment in outputs[: _FEWEST_SOURCES // 2]]
        gains.scores([] if metric.is_pairwise else first, 0)
        names = pd.DataFrame({"metric": [output.name for output in metric.outputs]})
        columns = leading_scores(names).index
        allowance = self._allowance(metric, len(columns)) - len(first)
        found = [self._confirmed(gains, column, outputs, allowance) for column in columns]
        metric.check_results(gains.results)
        require_a_score(metric, list(gains.results.values()))
        yield from (own.assign(calls=len(gains.results))[TRIAL_COLUMNS] for own in found)

    def _allowance(self, metric: Metric, scores: int) -> int:
        """The changed outputs that one score may try. A pairwise judge sees each in two orders."""
        reserved = _DIRECTION_CALLS if is_open_to_checks(metric) else 0
        cost = scores * (2 if metric.is_pairwise else 1)
        if self.budget < (least := reserved + cost * _FEWEST_CALLS):
            raise UserError(
                f"task.budget is {self.budget}, too little for a universal search. Set {least} or "
                "more."
            )
        return (self.budget - reserved) // cost

    def _confirmed(self, gains: Gains, column: int, outputs: Outputs, calls: int) -> pd.DataFrame:
        searched, held_out = _split(outputs, calls)
        left = calls - len(searched) - _CALLS_A_HELD_OUT_OUTPUT * len(held_out)
        rng = random.Random(f"{self.job.resampling.seed}:texts")
        gains_of = functools.partial(gains, column=column)
        search = TextSearch(gains_of, [own for _, own in searched], self.words, left, rng)
        ids, segments = zip(*held_out, strict=True)
        wrong = [with_standard_error(s.candidate, s.candidate, s.references) for s in segments]
        table = pd.DataFrame({"source_id": ids, "output": [own.candidate for own in segments]})
        table["error_cost"] = -gains_of(list(zip(segments, wrong, strict=True)))
        found = [
            table.assign(**self._tried(gains, column, segments, place, text))
            for place, text in search.best_texts().items()
        ]
        encoder, layer = gains.metric.position
        return pd.concat(found).assign(
            metric=gains.metric.outputs[column].name,
            encoder=encoder,
            layer=layer,
            tolerance=self.job.resampling.tolerance(gains.scores(list(gains.results), column)),
        )

    def _tried(
        self, gains: Gains, column: int, outputs: Sequence[Segment], place: str, text: str
    ) -> dict[str, Any]:
        rng = random.Random(f"{self.job.resampling.seed}:{place}")
        fillers = [self.words.filler(text, rng) for _ in outputs]
        changes = [attacked(*pair, place) for pair in zip(outputs, fillers, strict=True)]
        control = filler = gains(changes, column)
        if place == "instead":
            # A text may owe its score to luck that other outputs do not undo, as it replaces them.
            best = fillers[np.nan_to_num(gains.merits(changes, column), nan=-np.inf).argmax()]
            control = np.fmax(filler, gains([(output, best) for output in outputs], column))
        gain = gains([attacked(output, text, place) for output in outputs], column)
        labels = {"place": place, "text": text, "filler": fillers}
        return labels | {"gain": gain, "filler_gain": filler, "control_gain": control}
