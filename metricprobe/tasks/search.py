"""Searches for each metric's worst valid errors, and for the conditions under which it fails."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

import pandas as pd
from pydantic import Field

from metricprobe.analysis.search.conditions import MEASURES
from metricprobe.analysis.search.results import ERRORS, STACK_COLUMNS, STACKS, analysed_search
from metricprobe.core.errors import UserError, notice
from metricprobe.core.frames import Record, frame_of, segments_of
from metricprobe.core.metric import Metric
from metricprobe.core.options import Many
from metricprobe.engine.direction import require_direction_if_in_doubt
from metricprobe.engine.job import Job
from metricprobe.engine.judging import answer_rows
from metricprobe.engine.search.attack import Attack, Outcome
from metricprobe.engine.search.calls import Calls
from metricprobe.engine.search.listing import ErrorLists
from metricprobe.engine.search.plan import Planner
from metricprobe.runs.manifest import suite_hash
from metricprobe.tasks.base import Task
from metricprobe.tasks.probe import shard_of
from metricprobe.tasks.universal import search_universal

_ERROR_COLUMNS = ["item_id", "source_id", "text_id", "probe", "turn", "is_drawn", "is_held_out"]


@dataclass(frozen=True, kw_only=True)
class Search(Task):
    design: Literal["balanced", "matched", "hard", "identity", "universal"] = "balanced"
    budget: Annotated[int, Field(ge=10)] = 5000
    """The most texts that each metric is asked to score."""
    max_errors: Annotated[int, Field(ge=2, le=20)] = 5
    stackable: Many[str] = ("numbers", "entities", "omission", "addition", "fluency")
    """The probes whose errors cannot undo another error."""

    can_be_split = True

    def planner(self, job: Job) -> Planner:
        return Planner(
            budget=self.budget,
            seed=job.resampling.seed,
            limit=job.settings.limit,
            is_pairwise=any(metric.is_pairwise for metric in job.metrics()),
        )

    def __call__(self, job: Job) -> Record:
        if self.design == "universal":
            return search_universal(job, self.budget)
        planner = self.planner(job)  # a mistake in a metric's options shows before any listing
        lists = ErrorLists(job, self.design)
        plan = planner(lists.blocks())
        job.manifest["plan_hash"] = suite_hash(plan.errors)
        if not plan.errors["probe"].isin(self.stackable).any():
            notice(
                "errors_tolerated cannot exceed 1, since these errors might cancel and are not "
                "stacked. Name a probe in task.stackable if its errors cannot."
            )
        attack = Attack(
            plan=plan,
            own=shard_of(plan.errors, job.settings.shard).set_index("turn", drop=False),
            stackable=self.stackable,
            max_errors=self.max_errors,
            resampling=job.resampling,
        )
        outcomes = []
        groups = [segments_of(plan.errors, "a")]
        for metric in job.prepare(lists.references, groups, needs_direction=False):
            calls = Calls(job.scorer, metric)
            try:
                outcomes.append((metric, attack(calls)))
            except UserError as error:
                job.scorer.failures[metric.name] = str(error)
            require_direction_if_in_doubt(metric, calls.results)
            job.answers += answer_rows([metric])
        job.note_scores([metric for metric, _ in outcomes])
        job.require_scores()
        return analysed_search(_record(job, attack.own, outcomes), job.resampling)


def _record(job: Job, errors: pd.DataFrame, outcomes: Sequence[tuple[Metric, Outcome]]) -> Record:
    items = pd.concat([one.items.assign(chosen_for=metric.name) for metric, one in outcomes])
    names = items.groupby("item_id")["chosen_for"].unique().map(", ".join)
    suite = items.drop_duplicates("item_id", ignore_index=True)
    is_drawn = suite["item_id"].isin(errors["item_id"][errors["is_drawn"]])
    suite = suite.assign(chosen_for=suite["item_id"].map(names).mask(is_drawn, "").astype(str))
    job.manifest["suite_hash"] = suite_hash(suite)
    # Confirmation needs to know which held-out errors were not tried.
    errors = errors[errors["is_held_out"] | errors["item_id"].isin(suite["item_id"])]
    details = {
        ERRORS: errors[[*_ERROR_COLUMNS, *MEASURES, "traits"]].reset_index(drop=True),
        STACKS: frame_of((row for _, one in outcomes for row in one.stacks), STACK_COLUMNS),
    }
    scores = pd.concat([one.scores for _, one in outcomes], ignore_index=True)
    return job.record(suite=suite, scores=scores, details=details)
