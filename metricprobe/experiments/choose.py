"""Which metric to use, from a corpus's own ratings."""

import dataclasses
import math
from dataclasses import dataclass

import pandas as pd

from metricprobe.analysis.contrasts.blind_spots import tested_errors
from metricprobe.analysis.contrasts.weak_spots import weak_spots
from metricprobe.analysis.items import score_grid
from metricprobe.analysis.labels.naming import baseline_names, leading_scores
from metricprobe.analysis.systems.evidence import evidence
from metricprobe.analysis.systems.other_evidence import with_other_evidence
from metricprobe.analysis.systems.recommendation import recommendation
from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.frames import SCORER, Record, frame_of
from metricprobe.core.types import Corpus
from metricprobe.engine.best_of_n import best_of_n_tables
from metricprobe.engine.cost import seconds_per_1000
from metricprobe.engine.job import Job
from metricprobe.engine.real_errors import error_profile, rated_part, real_pairs
from metricprobe.engine.suite import Suite
from metricprobe.engine.system_outputs import SystemOutputs, score_outputs
from metricprobe.probes.annotated import AnnotatedErrors
from metricprobe.runs.manifest import suite_hash
from metricprobe.tasks.base import Experiment
from metricprobe.tasks.probe import probe_suite


@dataclass(frozen=True, kw_only=True)
class Choose(Experiment):
    dimension: str | None = None
    """The human scores to choose by, in place of the marked errors or the mean of all."""

    def __call__(self, job: Job) -> Record:
        if not all(isinstance(probe, AnnotatedErrors) for probe in job.probes()):
            raise UserError("experiment=choose uses the corpus's own errors. Leave probe= out.")
        corpus = rated_part(job)
        dimensions = self._dimensions(corpus)
        is_annotated = self.dimension is None and any(entry.errors for entry in corpus.entries)
        suite = Suite(*real_pairs(job)) if is_annotated else None
        outputs = score_outputs(job, corpus, rated=True, released=True)
        if suite and len(suite.items):
            job.manifest["suite_hash"] = suite_hash(suite.items)
            record = probe_suite(job, suite)
        else:
            details = {"error_profile": error_profile(job)} if is_annotated else {}
            record = job.record(scores=outputs.scores, details=details)
        rows, tests = outputs.agreement(job)
        record = dataclasses.replace(
            record,
            manifest=record.manifest | {"statements": job.manifest["statements"]},
            summary=pd.concat([record.summary, rows], ignore_index=True)
            if len(record.suite)
            else rows,
            details={
                **record.details,
                **best_of_n_tables(outputs, job.resampling),
                "agreement_tests": tests,
                "segments": outputs.with_ratings,
            },
        )
        verdicts = _verdicts(job, record, outputs, dimensions)
        details = {**record.details, "recommendation": verdicts, **_weak_spots(record, verdicts)}
        return dataclasses.replace(record, details=details)

    def _dimensions(self, corpus: Corpus) -> list[str]:
        names = list(dict.fromkeys(name for entry in corpus.entries for name in entry.human))
        if self.dimension is None:
            return names
        require_choice("experiment.dimension", self.dimension, names)
        return [self.dimension]


def _verdicts(
    job: Job, record: Record, outputs: SystemOutputs, dimensions: list[str]
) -> pd.DataFrame:
    scorers = leading_scores(frame_of((one.labels for one in outputs.scorers), SCORER))
    columns = [outputs.scorers[place] for place in scorers.index]
    seconds = seconds_per_1000(job, outputs.entries)
    scorers = scorers.reset_index(drop=True).assign(
        is_baseline=lambda rows: rows["metric"].isin(baseline_names(record)),
        seconds_per_1000=[seconds.get((c.metric, c.encoder, c.layer), math.nan) for c in columns],
    )
    rated = _rated(outputs, dimensions)
    real = score_grid(record) if len(record.suite) else None
    found = evidence(rated, columns, real, job.resampling)
    rows = recommendation(scorers, found, rated["source_id"].nunique())
    rows = rows.assign(dimension=", ".join(dimensions))
    return with_other_evidence(rows, record)


def _rated(outputs: SystemOutputs, dimensions: list[str]) -> pd.DataFrame:
    """Several dimensions count equally, each in units of its standard deviation."""
    ratings = pd.concat([outputs.rated(name)["human"] for name in dimensions], axis=1)
    if len(dimensions) > 1:
        ratings = (ratings - ratings.mean()) / ratings.std()
    return outputs.table.assign(human=ratings.mean(axis=1)).dropna(subset="human")


def _weak_spots(record: Record, verdicts: pd.DataFrame) -> dict[str, pd.DataFrame]:
    is_best = verdicts["verdict"] == "best"
    if not is_best.any() or tested_errors(record).empty:
        return {}
    rivals = verdicts[~is_best & ~verdicts["is_baseline"]]
    return {"weak_spots": weak_spots(record, verdicts[is_best], rivals)}
