"""One metric's search: the random draw, then the likeliest failures, then stacks of errors."""

import functools
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

import pandas as pd

from metricprobe.analysis.labels.naming import leading_scores
from metricprobe.analysis.stats.resampling import Resampling
from metricprobe.core.errors import notice
from metricprobe.core.frames import SCORER, SUITE_COLUMNS
from metricprobe.core.metric import Metric, Output
from metricprobe.engine.score_frames import contrast_scores
from metricprobe.engine.score_notices import announce, require_a_score, require_needed_texts
from metricprobe.engine.search.calls import Calls
from metricprobe.engine.search.guide import by_promise, pilot
from metricprobe.engine.search.plan import Plan, affordable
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
    resampling: Resampling

    def __call__(self, calls: Calls) -> Outcome:
        drawn = self.own[self.own["is_drawn"]]
        require_needed_texts(calls.metric, calls.segments(self.plan.errors))
        # A user's function names its scores only by returning them, so this comes first.
        first = calls.scored(pd.concat([drawn, pilot(self.plan)]))
        calls.metric.check_results(calls.results)
        require_a_score(calls.metric, first.results)
        outputs = _leading(calls.metric.outputs)
        found = [self._against(calls, output, len(outputs)) for output in outputs]
        parts = [part[SUITE_COLUMNS] for own, _ in found for part in own]
        items = pd.concat(parts, ignore_index=True).drop_duplicates("item_id", ignore_index=True)
        scores = contrast_scores(items, [calls.scored(items)])
        announce({calls.metric.name: list(calls.results.values())})
        for message in calls.metric.notices(calls.results):
            notice(message)
        return Outcome(items, scores, [row for _, rows in found for row in rows])

    def _against(
        self, calls: Calls, output: Output, sharers: int
    ) -> tuple[list[pd.DataFrame], list[dict[str, Any]]]:
        """The items to try for one of the scores that share the budget, and its stacks' heights."""
        margins_of = functools.partial(calls.margins, output=output)
        # From the pilot, which every shard scores.
        tolerance = self.resampling.tolerance(calls.values(pilot(self.plan), output))
        promising = by_promise(self.plan, margins_of(pilot(self.plan)), tolerance)
        drawn = self.plan.errors[self.plan.errors["is_drawn"]]
        guided = affordable(promising, drawn, self.plan.calls_to_guide // sharers)
        singles = pd.concat([drawn, guided]).loc[lambda rows: rows.index.isin(self.own.index)]
        singles = singles.assign(margin=margins_of(singles))
        sentences, tries = self._to_stack(singles, self.plan.most_stacks // sharers, tolerance)
        limits = {"tries": tries, "max_errors": self.max_errors}
        stacks = list(stacked(sentences, margins_of, tolerance=tolerance, **limits))
        untried = promising.iloc[len(guided) :]
        spare = [self._with_spare_calls(one, tries, untried, singles) for one in sentences]
        return [singles, *stacks, *spare], [_row(one, calls.metric, output) for one in sentences]

    def _to_stack(
        self, singles: pd.DataFrame, most: int, tolerance: float
    ) -> tuple[list[Sentence], int]:
        """The plan's first sentences, a random sample, and the stacks that each may try a round."""
        a_round, count = most // (self.max_errors - 1), int(self.plan.errors["place"].max()) + 1
        tries = min(max(a_round // count, FEWEST_TRIES), MOST_TRIES)
        errors = self.own.assign(margin=singles["margin"])
        sentences = [
            Sentence.of(own.sort_values("margin", kind="stable"), self.stackable, tolerance)
            for _, own in errors[errors["place"] < a_round // tries].groupby("place")
            if own["margin"].count()
        ]
        return sentences, tries

    def _with_spare_calls(
        self, sentence: Sentence, tries: int, untried: pd.DataFrame, tried: pd.DataFrame
    ) -> pd.DataFrame:
        """What a sentence's stacks left goes to its own single errors, so that no shard waits."""
        place = sentence.worst["place"]
        wanted, known = (rows[rows["place"] == place] for rows in (untried, tried))
        return affordable(wanted, known, tries * (self.max_errors - 1) - sentence.stacks_tried)


def _row(sentence: Sentence, metric: Metric, output: Output) -> dict[str, Any]:
    return {
        **dict(zip(SCORER, (output.name, *metric.position), strict=True)),
        **{name: sentence.worst[name] for name in ("text_id", "source_id")},
        "errors_tolerated": sentence.height,
        "edits_tried": sentence.singles_tried + sentence.stacks_tried,
    }


def _leading(outputs: Collection[Output]) -> list[Output]:
    """The scores to search against, which share the metric's budget."""
    names = set(leading_scores(pd.DataFrame({"metric": [o.name for o in outputs]}))["metric"])
    return [output for output in outputs if output.name in names]
