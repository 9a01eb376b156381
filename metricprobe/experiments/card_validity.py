"""Does the card hold up? Our ranking of metrics beside those from data that people wrote."""

import dataclasses
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import pandas as pd

from metricprobe.analysis.contrasts.prediction import (
    FEWEST_SCORES,
    MAJOR,
    card_prediction,
    discrimination,
)
from metricprobe.analysis.labels.naming import baseline_names, leading_scores
from metricprobe.analysis.labels.selection import BALANCED, pooled, statistic_rows
from metricprobe.analysis.separation import roc_auc
from metricprobe.core.errors import UserError
from metricprobe.core.frames import ESTIMATE, SCORER, Record, frame_of, suite_frame
from metricprobe.core.options import Count, Many
from metricprobe.core.types import Contrast, Segment
from metricprobe.engine.job import Job
from metricprobe.engine.judging import contrast_segments
from metricprobe.engine.real_errors import error_profile, real_pairs
from metricprobe.engine.score_frames import columns_of, contrast_scores
from metricprobe.engine.suite import Suite, build_suite
from metricprobe.engine.system_outputs import score_outputs
from metricprobe.io import datasets
from metricprobe.tasks.base import Experiment
from metricprobe.tasks.probe import probe_suite

_OURS = "our balanced pairs"
_COLUMNS = ["dataset", "statistic", *SCORER, *ESTIMATE]
_WMT23 = "WMT23 major errors"
_MAJOR = {_WMT23: "wmt23_zhen", "TED major errors": "ted_mqm"}


@dataclass(frozen=True, kw_only=True)
class CardValidity(Experiment):
    """A set's option is the number of sentences to draw from it; None leaves it to `limit`."""

    against: Many[Literal["tq_autotest", "demetr", "paws", "ted_mqm", "major_errors"]] = (
        "tq_autotest",
        "demetr",
        "paws",
        "ted_mqm",
    )
    tq_autotest: Count | None = None
    demetr: Count | None = None
    paws: Count | None = None
    ted_mqm: Count | None = None
    major_errors: Count | None = None
    most_words: Count | None = None
    """In a reference of `major_errors`."""

    def __call__(self, job: Job) -> Record:
        job.metrics()  # a mistake in their options shows before the suite is made
        ours, details = _balanced_run(job), {}
        ranking = ours.details["ranking"].rename(columns={"discrimination": "value"})
        ranking = ranking.merge(ours.summary[SCORER].drop_duplicates())
        results = {_OURS: ranking.assign(statistic="discrimination"), **dict(self._sets(job))}
        if "major_errors" in self.against:
            rated = {name: _on_corpus(job, corpus) for name, corpus in _MAJOR.items()}
            real = {name: self._major_pairs(job, own) for name, own in rated.items()}
            results |= {name: discrimination(own) for name, own in real.items()}
            profile = error_profile(rated[_WMT23])
            details["card_prediction"] = card_prediction(ours, real, profile)
        named = [rows.assign(dataset=name)[_COLUMNS] for name, rows in results.items()]
        table = pd.concat(named, ignore_index=True)
        metrics = leading_scores(table[~table["metric"].isin(baseline_names(ours))])
        details |= {"card_validity": table, "rank_correlations": rank_correlations(metrics)}
        record = job.record(suite=ours.suite, scores=ours.scores)
        return dataclasses.replace(
            record, summary=ours.summary, details={**ours.details, **details}
        )

    def _sets(self, job: Job) -> Iterator[tuple[str, pd.DataFrame]]:
        folder = job.settings.data_dir
        if "tq_autotest" in self.against:
            triples = _triples(job)
            yield "TQ-AutoTest", _beyond_surface(job, "tq_autotest", triples, self.tq_autotest)
        if "demetr" in self.against:
            contrasts = datasets.demetr_suite(folder)
            yield "DEMETR", _beyond_surface(job, "demetr", contrasts, self.demetr)
        if "paws" in self.against:
            yield "PAWS-Wiki", _paws(job, self.paws)
        if "ted_mqm" in self.against:
            yield "TED MQM", _mqm(job, self.ted_mqm)

    def _major_pairs(self, job: Job, rated: Job) -> Record:
        job.uses_dataset(corpus := str(rated.settings.corpus))
        items, references = real_pairs(rated)
        words = items["references_a"].map(lambda texts: len(texts[0].split()))
        items = items[(items["severity"] == MAJOR) & (words <= (self.most_words or math.inf))]
        if items.empty:
            raise UserError(f"{corpus} has no major errors so short. Raise experiment.most_words.")
        kept = job.sample(items["source_id"].tolist(), corpus, limit=self.major_errors)
        items = items[items["source_id"].isin(kept)].reset_index(drop=True)
        scored = job.score(contrast_segments(items), references, are_contrasts=True)
        return job.record(suite=items, scores=contrast_scores(items, scored))


def _on_corpus(job: Job, corpus: str) -> Job:
    return Job(job.config | {"corpus": corpus, "columns": None, "limit": None})


def rank_correlations(table: pd.DataFrame) -> pd.DataFrame:
    """Between each set's values and ours, over the `n` scores that have both."""
    ours, rows = table.loc[table["dataset"] == _OURS, [*SCORER, "value"]], []
    for name, own in table[table["dataset"] != _OURS].groupby("dataset", sort=False):
        both = own.merge(ours, on=SCORER)[["value_x", "value_y"]].dropna()
        found = {
            method: both.corr(method, min_periods=FEWEST_SCORES).iloc[0, 1]
            for method in ("spearman", "kendall")
        }
        rows.append({"dataset": name, **found, "n": len(both)})
    return pd.DataFrame(rows, columns=["dataset", "spearman", "kendall", "n"])


def _balanced_run(job: Job) -> Record:
    suite = build_suite(job)
    items = suite.items[suite.items["design"] == BALANCED].reset_index(drop=True)
    record = probe_suite(job, Suite(items, suite.references)) if len(items) else None
    if record is None or "ranking" not in record.details:
        raise UserError("No probe has enough balanced pairs to rank. Raise limit= or add probes.")
    return record


def _triples(job: Job) -> list[Contrast]:
    """A correct translation against each incorrect one, with another correct one as reference."""
    return [
        Contrast(
            a=Segment(row["good"], (row["reference"],), row["source"]),
            b=Segment(bad, (row["reference"],), row["source"]),
            expect="prefer_a",
            probe="tq_autotest",
            phenomenon=row["category"],
            design="matched",
            source_id=row["source"],
        )
        for row in datasets.tq_autotest(job.settings.data_dir).to_dict("records")
        for bad in row["bad"]
    ]


def _beyond_surface(
    job: Job, name: str, contrasts: list[Contrast], size: int | None
) -> pd.DataFrame:
    job.uses_dataset(name)
    kept = job.sample([c.source_id for c in contrasts], name, limit=size)
    references = list({c.source_id: c.a.references for c in contrasts}.values())
    suite = Suite(suite_frame(c for c in contrasts if c.source_id in kept), references)
    rows = pooled(statistic_rows(probe_suite(job, suite).summary, "beyond_surface"))
    if rows.empty:
        raise UserError(
            f"{len(kept)} sentences of {name} give too few pairs for beyond_surface. "
            f"Raise experiment.{name}."
        )
    return rows


def _paws(job: Job, size: int | None) -> pd.DataFrame:
    job.uses_dataset("paws_wiki")
    whole = datasets.paws(job.settings.data_dir)
    pairs = whole[whole["sentence1"].isin(job.sample(whole["sentence1"].tolist(), limit=size))]
    first = pairs["sentence1"]
    # A paraphrase has no source but the other sentence, which a reference-free metric may read.
    segments = [Segment(b, (a,), a) for a, b in zip(first, pairs["sentence2"], strict=True)]
    rows = []
    for column in columns_of(job.score(segments, [(text,) for text in whole["sentence1"]])):
        values = column.values if column.output.higher_is_better else -column.values
        estimate = [*roc_auc(values, pairs["label"], first), len(pairs), first.nunique()]
        rows.append(column.labels | dict(zip(ESTIMATE, estimate, strict=True)))
    return frame_of(rows, [*SCORER, *ESTIMATE]).assign(statistic="auc")


def _mqm(job: Job, size: int | None) -> pd.DataFrame:
    job.uses_dataset("ted_mqm")
    outputs = score_outputs(job, datasets.ted_mqm(job.settings.data_dir), rated=True, limit=size)
    return statistic_rows(outputs.agreement(job)[0], "kendall").query("design == 'segment'")
