"""Repairs a metric, and compares it with the original on what the fit never saw."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import pandas as pd

from metricprobe.analysis.analyse import analysed
from metricprobe.analysis.changes import judged, rated_changes, violations
from metricprobe.analysis.contrasts.changes import NEW_FAILURES, new_failures, suite_changes
from metricprobe.analysis.contrasts.measures import stacked
from metricprobe.analysis.items import score_grid
from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.frames import Record, item_roles
from metricprobe.core.languages import ENGLISH_CODE
from metricprobe.core.manifest import Repair
from metricprobe.core.metric import Metric
from metricprobe.core.options import Count, Many
from metricprobe.core.types import Corpus
from metricprobe.engine.contrasts import score_suite
from metricprobe.engine.job import Job
from metricprobe.engine.repair.evidence import Evidence, gather
from metricprobe.engine.repair.fitting import Fit, Fitter
from metricprobe.engine.repair.published import SETS
from metricprobe.engine.repair.split import WRONG_GROUP, has_phenomenon
from metricprobe.engine.repaired_folder import assembled, files_of
from metricprobe.engine.system_outputs import score_outputs
from metricprobe.io.python_files import METRIC_FOLDER
from metricprobe.metrics.bertscore import BertScore
from metricprobe.metrics.repaired.corrected import Corrected
from metricprobe.runs.manifest import suite_hash
from metricprobe.runs.storage import RecordWithFiles
from metricprobe.tasks.base import Task

HELD_OUT, LEFT_OUT = "held-out sentences", "left-out phenomena"


@dataclass(frozen=True, kw_only=True)
class RepairMetric(Task):
    base: str | None = None
    """The metric to repair, where `metrics` has others to mix in."""
    score: str | None = None
    mend: Many[str] | None = None
    """Probes; None stands for those in which the metric is weak."""
    head: bool = True
    steps: Count = 300
    sets: Many[str] = SETS
    whole_sets: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in self.sets:
            require_choice("set in task.sets", name, SETS)

    @property
    def advice(self) -> str:
        return "To use the repaired metric, give the folder metric/ of this run as metrics=."

    def __call__(self, job: Job) -> Record:
        job.scorer.keep_going = False  # without any one of its metrics there is no repair
        metrics = self._metrics(job)
        evidence = gather(job, self.sets, is_whole=self.whole_sets)
        fit = self._fitted(job, metrics, evidence)
        repaired = assembled(fit.repair, fit.head, metrics)
        record = _compared(job.with_metrics([metrics[0], repaired]), evidence, fit)
        files = {
            f"{METRIC_FOLDER}/{name}": data for name, data in files_of(fit.repair, fit.head).items()
        }
        return RecordWithFiles(**vars(record), files=files)

    def _metrics(self, job: Job) -> list[Metric]:
        """The base, and then the others."""
        if job.settings.language != ENGLISH_CODE:
            raise UserError(
                "A repair needs the swaps between groups, which exist only in English. "
                "Repair the metric with language=en."
            )
        metrics = [single for metric in job.metrics() for single in metric.expand()]
        names = [metric.name for metric in metrics]
        if len(set(names)) < len(names):
            raise UserError(
                "A repair is of one layer, and metrics need distinct names. Set layer=."
            )
        if self.base is None and len(names) > 1:
            raise UserError(
                f"A repair is of one metric, and {', '.join(names)} are chosen. Give one as "
                "metrics=, or name it with task.base= to mix the others' scores into it."
            )
        require_choice("task.base", self.base or names[0], names)
        for metric in metrics:
            _require_repairable(metric)
        return sorted(metrics, key=lambda metric: metric.name != self.base)

    def _fitted(self, job: Job, metrics: Sequence[Metric], evidence: Evidence) -> Fit:
        items, base = evidence.fitting, metrics[0]
        probes = set(items["probe"][item_roles(items) == "error"]) - {WRONG_GROUP}
        for name in self.mend or ():
            require_choice("probe in task.mend", name, sorted(probes))
        fitter = Fitter(
            job=job,
            metrics=metrics,
            items=items,
            references=evidence.references,
            score=self.score,
            mend=self.mend,
        )
        is_lone_f = len(metrics) == 1 and self.score in (None, f"{base.name}_f")
        if self.head and is_lone_f and type(base) is BertScore and not base.idf:
            return fitter.with_head(base, self.steps)
        return fitter.from_outside()


def _require_repairable(metric: Metric) -> None:
    if isinstance(metric, Corrected):
        raise UserError(f"{metric.name} is repaired already. Repair its base metric again.")
    if metric.is_pairwise or metric.needs_source or not metric.reads_references:
        raise UserError(
            f"{metric.name} cannot be repaired, since the swaps and the checks need a score of "
            "one candidate against references alone. Choose a metric that gives one."
        )


def _compared(job: Job, evidence: Evidence, fit: Fit) -> Record:
    """`job` has the base metric and the repaired one."""
    held_out = evidence.held_out
    is_left_out = held_out["probe"].isin(fit.mended) & ~has_phenomenon(held_out, fit.phenomena)
    sets = {HELD_OUT: held_out[~is_left_out], LEFT_OUT: held_out[is_left_out]}
    sets = {name: items for name, items in (sets | evidence.published).items() if len(items)}
    suite = pd.concat(sets.values(), ignore_index=True)
    job.manifest["suite_hash"] = suite_hash(suite)
    scores = score_suite(job, suite, evidence.references)
    rated = [_agreement(job, corpus, fit) for corpus in evidence.rated]
    record = analysed(job.record(suite=suite, scores=scores))
    rows, failures = [], []
    for name, items in sets.items():
        grid = score_grid(dataclasses.replace(record, suite=items))
        names = grid.scorers["metric"].tolist()
        columns = [(names.index(fit.score), names.index(fit.repair.name))]
        rows.append(suite_changes(grid, grid, columns, name))
        failures.append(new_failures(grid, grid, columns, name))
    changes = judged(chain(rows, *rated))
    details = {"changes": changes, "new_failures": stacked(failures, NEW_FAILURES)}
    fitted = Repair(
        score=fit.score, repaired=fit.repair.name, has_head=bool(fit.head), probes=fit.mended
    )
    record.manifest.update({"violations": violations(changes), "repair": fitted})
    return dataclasses.replace(record, details={**record.details, **details})


def _agreement(job: Job, corpus: Corpus, fit: Fit) -> list[pd.DataFrame]:
    outputs, frames = score_outputs(job, corpus, rated=True), []
    scorers = {scorer.metric: scorer for scorer in outputs.scorers}
    versions = [(scorers[fit.score], scorers[fit.repair.name])]
    for dimension in outputs.human_signs:
        rated = outputs.rated(dimension)
        frames.append(rated_changes(rated, versions, job.resampling, corpus.name, dimension))
    return frames
