"""Baseline rescaling (Zhang et al. 2020) spreads BERTScore's values out and keeps their order."""

import dataclasses
from collections.abc import Sequence

import pandas as pd

from metricprobe.core.errors import UserError
from metricprobe.core.frames import FINDING_COLUMNS, Record, frame_of
from metricprobe.core.metric import Metric
from metricprobe.core.types import Corpus, Segment
from metricprobe.engine.job import Job
from metricprobe.engine.score_frames import candidate_scores
from metricprobe.experiments.findings import finding, published
from metricprobe.io.datasets import bertscore_example
from metricprobe.metrics.bertscore import BertScore
from metricprobe.probes.lang.en import built_in_corpus
from metricprobe.tasks.base import Experiment


class Rescaling(Experiment):
    def __call__(self, job: Job) -> Record:
        job.uses_dataset("bertscore_example")
        given = job.metric_of(BertScore, "bertscore")
        is_theirs = given.position == ("roberta-large", 17) and not given.idf
        metrics = [
            dataclasses.replace(given, name="bertscore", rescale=False, baseline=None),
            dataclasses.replace(given, name="bertscore_rescaled", rescale=True),
        ]
        corpus = job.corpus or built_in_corpus("general")
        kept = job.sample([entry.source_id for entry in corpus.entries])
        scores = _scores(job, corpus, metrics, kept)
        example = _scores(job, bertscore_example(job.settings.data_dir), metrics)
        deviation = "" if is_theirs else "The documented example is on roberta-large at layer 17."
        rows = [
            finding(
                f"example: mean {name}",
                figure,
                example[name].mean(),
                tolerance=1e-5,
                n=len(example),
                deviation=deviation,
            )
            for name, figure in published("bertscore_rescaling")["example"].items()
        ]
        both = scores[["bertscore_f", "bertscore_rescaled_f"]]
        rho = both.corr("spearman").to_numpy()[0, 1]
        rows.append(
            finding(
                "ranking: Spearman, raw and rescaled F", 1.0, rho, tolerance=1e-9, n=len(scores)
            )
        )
        spread = both.describe(percentiles=[0.05, 0.5, 0.95]).T.reset_index(names="score")
        return job.record(
            scores=scores,
            findings=frame_of(rows, FINDING_COLUMNS),
            details={"distributions": spread},
        )


def _scores(
    job: Job, corpus: Corpus, metrics: Sequence[Metric], kept: set[str] | None = None
) -> pd.DataFrame:
    segments = [
        Segment(entry.candidate, entry.references)
        for entry in corpus.entries
        if entry.candidate is not None and (kept is None or entry.source_id in kept)
    ]
    if not segments:
        raise UserError(f"{corpus.name} has no candidates to score. Add a column called candidate.")
    scored = job.score(segments, corpus.references, metrics)
    job.require_scores()
    return candidate_scores(scored)
