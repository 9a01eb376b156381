"""One metric's search: the random draw, then the likeliest failures, then stacks of errors."""

import functools
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

import pandas as pd

from metricprobe.analysis.labels.naming import leading_scores
from metricprobe.core.errors import notice
from metricprobe.core.frames import SUITE_COLUMNS, segments_of
from metricprobe.core.metric import Output
from metricprobe.engine.score_frames import contrast_scores
from metricprobe.engine.score_notices import announce, require_a_score, require_needed_texts
from metricprobe.engine.search.calls import Calls
from metricprobe.engine.search.guide import likeliest, pilot
from metricprobe.engine.search.plan import Plan
from metricprobe.engine.search.stacking import FEWEST_TRIES, MOST_TRIES, Sentence, stacked


class Outcome(NamedTuple):
    items: pd.DataFrame
    scores: pd.DataFrame
    stacks: list[dict[str, Any]]
    """For each score and each sentence that was stacked, the errors tolerated."""


@dataclass(frozen=True, kw_only=True)
class Attack:
    plan: Plan
    own: pd.DataFrame
    """The plan's errors that are in this job's shard."""
    stackable: Collection[str]
    max_errors: int
    tolerance: float

    def __call__(self, calls: Calls) -> Outcome:
        drawn = self.own[self.own["is_drawn"]]
        is_guided = not self.plan.errors["is_drawn"].all()
        require_needed_texts(calls.metric, segments_of(self.plan.errors, "b"))
        # A user's function names its scores only by returning them, so this comes first.
        first = calls.scored(pd.concat([drawn, pilot(self.plan)]))
        calls.metric.check_results(calls.results)
        require_a_score(calls.metric, first.results)
        outputs = _leading(calls.metric.outputs)
        guided = [self._guided(calls, o, len(outputs)) for o in outputs if is_guided]
        singles = pd.concat([drawn, *guided]).drop_duplicates("item_id")
        grown = [self._stacked(calls, output, singles, len(outputs)) for output in outputs]
        parts = [singles, *(part for rounds, _ in grown for part in rounds)]
        items = pd.concat([part[SUITE_COLUMNS] for part in parts], ignore_index=True)
        items = items.drop_duplicates("item_id", ignore_index=True)
        scores = contrast_scores(items, [calls.scored(items)])
        announce({calls.metric.name: list(calls.results.values())})
        for message in calls.metric.notices(calls.results):
            notice(message)
        return Outcome(items, scores, [row for _, rows in grown for row in rows])

    def _guided(self, calls: Calls, output: Output, sharers: int) -> pd.DataFrame:
        margins = calls.margins(pilot(self.plan), output)
        chosen = likeliest(self.plan, margins, self.tolerance, self.plan.calls_to_guide // sharers)
        return chosen[chosen.index.isin(self.own.index)]

    def _stacked(
        self, calls: Calls, output: Output, singles: pd.DataFrame, sharers: int
    ) -> tuple[list[pd.DataFrame], list[dict[str, Any]]]:
        """On the plan's first sentences, a random sample, with equally many calls for each."""
        margins = pd.Series(calls.margins(singles, output), singles.index)
        count = self.plan.errors["place"].max() + 1
        stacks_a_round = self.plan.most_stacks // sharers // max(self.max_errors - 1, 1)
        tries = min(max(stacks_a_round // count, FEWEST_TRIES), MOST_TRIES)
        errors = self.own[self.own["place"] < stacks_a_round // tries].assign(margin=margins)
        sentences = [
            Sentence.of(own.sort_values("margin", kind="stable"), self.stackable, self.tolerance)
            for _, own in errors.groupby("place")
            if own["margin"].count()
        ]
        margins_of = functools.partial(calls.margins, output=output)
        limits = {"tries": int(tries), "max_errors": self.max_errors}
        items = list(stacked(sentences, margins_of, tolerance=self.tolerance, **limits))
        encoder, layer = calls.metric.position
        rows = [
            {"metric": output.name, "encoder": encoder, "layer": layer}
            | {name: one.worst[name] for name in ("text_id", "source_id")}
            | {"errors_tolerated": one.height, "edits_tried": one.tried}
            for one in sentences
        ]
        return items, rows


def _leading(outputs: Collection[Output]) -> list[Output]:
    """The scores to search against, which share the metric's budget."""
    names = set(leading_scores(pd.DataFrame({"metric": [o.name for o in outputs]}))["metric"])
    return [output for output in outputs if output.name in names]
