"""Is a metric worse on function words than on content words, other things being equal?

Each sentence that allows both gives one error of each kind, in one design and of one word. The two
are compared within the sentence, so neither its length nor its paraphrase decides the answer.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pandas as pd

from metricprobe.analysis.items import scored_items
from metricprobe.analysis.labels.naming import leading_scores, scorer_labels
from metricprobe.analysis.stats.resampling import Interval, mean_interval, proportion_interval
from metricprobe.core.errors import UserError
from metricprobe.core.frames import FINDING_COLUMNS, Record, frame_of
from metricprobe.core.options import Count
from metricprobe.core.text import digest, word_spans
from metricprobe.engine.job import Job
from metricprobe.engine.suite import Suite, whole_suite
from metricprobe.engine.system_outputs import score_outputs
from metricprobe.experiments.findings import finding, interval_of, labelled_rows, scaled
from metricprobe.runs.manifest import suite_hash
from metricprobe.tasks.base import Experiment
from metricprobe.tasks.probe import probe_suite

_FUNCTION = "function_words"
_NOTE = "A question of our own: nothing is published to compare with."


@dataclass(frozen=True, kw_only=True)
class FunctionVsContent(Experiment):
    agreement: str | dict[str, Any] | None = "ted_mqm"
    agreement_limit: Count | None = None

    def __call__(self, job: Job) -> Record:
        # Sources are sampled after pairing, or few would be drawn for both kinds.
        whole = whole_suite(job)
        pairs = _paired(whole.items, job)
        job.manifest["suite_hash"] = suite_hash(pairs)
        record = probe_suite(job, Suite(pairs, whole.references))
        rows = list(_robustness(leading_scores(scored_items(record)), job))
        summary, details = record.summary, dict(record.details)
        if self.agreement:
            outputs = score_outputs(
                job, job.open_corpus(self.agreement), rated=True, limit=self.agreement_limit
            )
            agreement, details["agreement_tests"] = outputs.agreement(job)
            rows += _agreement(leading_scores(agreement), details["agreement_tests"])
            summary = pd.concat([summary, agreement], ignore_index=True)
        findings = frame_of(rows, FINDING_COLUMNS)
        return job.record(
            suite=pairs, scores=record.scores, summary=summary, findings=findings, details=details
        )


def _paired(suite: pd.DataFrame, job: Job) -> pd.DataFrame:
    keeps_length = [
        len(word_spans(a)) == len(word_spans(b))
        for a, b in zip(suite["original"], suite["b"], strict=True)
    ]
    swaps = suite[keeps_length].query("edit_size == 1 and expect == 'prefer_a'")
    drawn = swaps.assign(
        is_function=swaps["probe"] == _FUNCTION,
        lot=[digest([job.resampling.seed, item]) for item in swaps["item_id"]],
    )
    drawn = drawn.sort_values("lot").drop_duplicates(["source_id", "design", "is_function"])
    both = drawn[drawn.duplicated(["source_id", "design"], keep=False)]
    if both.empty:
        raise UserError(
            "No sentence allows both kinds of error. Give a larger corpus, or more probes."
        )
    kept = both[both["source_id"].isin(job.sample(both["source_id"].tolist()))]
    return suite.loc[kept.index.sort_values()].reset_index(drop=True)


def _robustness(items: pd.DataFrame, job: Job) -> Iterator[dict[str, Any]]:
    resampling = job.resampling
    items = items.assign(
        score=scorer_labels(items),
        kind=items["probe"].eq(_FUNCTION).map({True: "function", False: "content"}),
        hit=(items["outcome"] == 1).astype(float),
    )
    for design, own in items.groupby("design"):
        hits, drops = (
            own.pivot(index="source_id", columns=["score", "kind"], values=v)
            for v in ("hit", "margin")
        )
        sources, scores = hits.index, list(own["score"].unique())
        rate, mean = proportion_interval, mean_interval
        for score in scores:
            function, content = hits[score, "function"], hits[score, "content"]
            measures = {
                f"accuracy: {score}, function": (rate, function),
                f"accuracy: {score}, content": (rate, content),
                f"accuracy: {score}, function - content": (mean, function - content),
            }
            if score != scores[0]:
                gain = function - hits[scores[0], "function"]
                measures[f"accuracy: {score} - {scores[0]}, function"] = mean, gain
            is_cheaper = drops[score, "function"] < drops[score, "content"]
            measures[f"function error costs less: {score}"] = rate, is_cheaper
            for name, (estimate, values) in measures.items():
                interval = estimate(values, sources, resampling)
                yield _row(f"{design} {name}", scaled(interval, 100), len(sources))


def _agreement(summary: pd.DataFrame, tests: pd.DataFrame) -> Iterator[dict[str, Any]]:
    def segment_kendall(frame: pd.DataFrame) -> pd.DataFrame:
        return frame[(frame["design"] == "segment") & (frame["statistic"] == "kendall")]

    for label, row in labelled_rows(segment_kendall(summary)):
        yield _row(f"Kendall with {row['phenomenon']}: {label}", interval_of(row), row["n"])
    leading = tests[["metric_a", "metric_b"]].isin(set(summary["metric"])).all(axis=1)
    for row in segment_kendall(tests[leading]).to_dict("records"):
        name = f"Kendall with {row['phenomenon']}: {row['metric_a']} - {row['metric_b']}"
        yield _row(name, interval_of(row), row["n"])


def _row(name: str, ours: Interval, n: int) -> dict[str, Any]:
    return finding(name, None, ours, tolerance=0.0, n=n, note=_NOTE)
