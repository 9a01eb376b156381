"""PAWS (Zhang, Baldridge and He 2019): can a metric tell a paraphrase from a swap of its words?"""

from metricprobe.analysis.separation import roc_auc
from metricprobe.core.errors import UserError
from metricprobe.core.frames import (
    ESTIMATE,
    FINDING_COLUMNS,
    POOLED,
    SUMMARY_COLUMNS,
    Record,
    frame_of,
)
from metricprobe.core.types import Segment
from metricprobe.engine.job import Job
from metricprobe.engine.score_frames import candidate_scores, named_columns
from metricprobe.experiments.findings import RECOMPUTED, finding, published
from metricprobe.io.datasets import paws
from metricprobe.tasks.base import Experiment


class Paws(Experiment):
    def __call__(self, job: Job) -> Record:
        path, figures = job.settings.corpus, published("paws")
        if isinstance(path, dict) or job.table is not None:
            raise UserError("experiment=paws reads one file. Give corpus=FILE.")
        if path is None:
            job.uses_dataset("paws_wiki")
        whole = paws(job.settings.data_dir, path)
        # A sentence comes in several pairs, so it is the unit that is sampled and resampled.
        pairs = whole[whole["sentence1"].isin(job.sample(whole["sentence1"].tolist()))]
        segments = [
            Segment(b, (a,)) for a, b in zip(pairs["sentence1"], pairs["sentence2"], strict=True)
        ]
        scored = job.score(segments, [(text,) for text in whole["sentence1"]])
        is_qqp = path is not None and len(whole) == figures["pairs"]
        group = {
            "probe": "paws" if path else "paws_wiki",
            "phenomenon": POOLED,
            "design": "segment",
        }
        deviation = "It uses a sample of the pairs." if len(pairs) < len(whole) else ""
        note = RECOMPUTED if is_qqp else "We know of no published figure for this set."
        summary, rows = [], []
        for name, column in named_columns(scored).items():
            values = column.values if column.output.higher_is_better else -column.values
            auc = roc_auc(values, pairs["label"], pairs["sentence1"])
            estimate = dict(
                zip(ESTIMATE, [*auc, len(pairs), pairs["sentence1"].nunique()], strict=True)
            )
            summary.append(group | column.labels | {"statistic": "auc"} | estimate)
            figure = figures["auc"].get(name) if is_qqp else None
            rows.append(
                finding(
                    f"AUC: {name}",
                    figure,
                    auc,
                    tolerance=0.002,
                    n=len(pairs),
                    deviation=deviation,
                    note=note,
                )
            )
        scores = candidate_scores(scored)
        return job.record(
            scores=scores,
            summary=frame_of(summary, SUMMARY_COLUMNS),
            findings=frame_of(rows, FINDING_COLUMNS),
            details={"segments": pairs.reset_index(drop=True).join(scores)},
        )
