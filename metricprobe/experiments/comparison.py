"""An audit's comparison with its baseline: another metric, or a saved run."""

import dataclasses
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from metricprobe.analysis.changes import Row, judged, rated_changes, violations
from metricprobe.analysis.contrasts.changes import Columns, new_failures, suite_changes
from metricprobe.analysis.items import ScoreGrid, score_grid
from metricprobe.analysis.labels.naming import RELEASED, leading_scores, scorer_labels
from metricprobe.analysis.systems.aggregation import ScoreColumn
from metricprobe.analysis.versions import dropped_scores, paired_scores
from metricprobe.core.errors import UserError, notice
from metricprobe.core.frames import GAP_MARGINS, SCORER, Record, frame_of, item_roles
from metricprobe.core.system_means import SYSTEM_MEAN
from metricprobe.core.types import Corpus
from metricprobe.engine.config import choices, group_nodes
from metricprobe.engine.contrasts import score_suite
from metricprobe.engine.job import Job
from metricprobe.engine.saved_baseline import read_baseline
from metricprobe.engine.suite import Suite
from metricprobe.engine.system_outputs import SystemOutputs, score_outputs
from metricprobe.io.python_files import is_python_file
from metricprobe.runs.folders import MANIFEST

Spec = str | dict[str, dict[str, Any]]
"""A metric's name, a Python file, a run's folder, or a name with options."""

_SUITE_SET = "probes"
_OUTPUT = ["source_id", "system", "candidate", "reference"]


def open_baseline(job: Job, spec: Spec) -> Record | Job:
    """The saved run, or a job of the baseline's own, in which it may have any metric's name."""
    config: dict[str, Any] = {"metrics": {}, "custom": []}
    if job.own_baseline:
        return Job(job.config | config, [job.own_baseline], table=job.table, keep_going=False)
    if isinstance(spec, dict):
        for name, options in spec.items():
            config["metrics"] |= group_nodes(job.config, "metrics", name, options)
    elif ((path := Path(spec).expanduser()) / MANIFEST).exists():
        if spec in choices("metrics"):
            raise UserError(
                f"experiment.baseline={spec} is both a metric and a run. Write ./{spec} for the "
                f"run, or '{{{spec}:{{}}}}' for the metric."
            )
        return read_baseline(path, job.settings.language)
    elif spec in choices("metrics") or is_python_file(spec) or path.exists():
        config["custom"] = [spec]
    else:
        raise UserError(
            f"experiment.baseline={spec} is no metric, Python file or run's folder. Check the "
            "path; task=list names the metrics."
        )
    own = Job(job.config | config, table=job.table, keep_going=False)
    own.metrics()  # a mistake in it shows before the suite is made
    return own


def require_comparable(suite: Suite, rated: Corpus | None) -> None:
    if rated is None and not item_roles(suite.items).isin(["error", "swap"]).any():
        raise UserError(
            "A comparison needs errors, swaps between groups or ratings, and the suite has only "
            "harmless edits. Add a probe, as in probe=[harmless,negation]."
        )


def scored_baseline(own: Job, suite: Suite, rated: Corpus | None) -> Record:
    """As much of a run as a comparison reads."""
    try:
        details = {"segments": score_outputs(own, rated, rated=True).table} if rated else {}
        own.scorer.keep_going = True  # as for the new version, which may lack a relative gap
        scores = score_suite(own, suite.items, suite.references)
        if own.scorer.failures:
            raise UserError(" ".join(own.scorer.failures.values()))
    except UserError as error:
        raise UserError(f"The baseline could not run. {error}") from error
    return own.record(suite=suite.items, scores=scores, details=details)


class Comparison(NamedTuple):
    is_run: bool
    scores: Sequence[str] | None
    margin: float

    def of(self, before: Record, after: Record, outputs: SystemOutputs | None) -> Record:
        """`after`, with the tables of what changed and a violation for all that is worse."""
        said = [
            f"{name} could not run, so it is not shown to be as good as the baseline."
            for name in after.manifest["failures"]
        ]
        grids = score_grid(before), score_grid(after)
        old, new = _signed(before, grids[0]), _signed(after, grids[1])
        new = new[new["metric"].isin(self.scores)] if self.scores else leading_scores(new)
        old = old[old["metric"].isin([*leading_scores(old)["metric"], *new["metric"]])]
        pairs = paired_scores(old, new, is_run=self.is_run)
        if not self.scores:
            said += [f"The baseline's score {name} is gone." for name in dropped_scores(old, pairs)]
        if unpaired := list(new.drop([j for _, j in pairs])["label"]):
            notice(f"The baseline has no score to compare with {', '.join(unpaired)}.")
        if (grids[0].items["role"] == "swap").any() and GAP_MARGINS[0] not in before.scores:
            notice("The baseline was saved without a relative gap, so its bias is not compared.")
        sets = [suite_changes(*grids, pairs, _SUITE_SET)]
        if outputs:
            sets += _agreement(before, outputs, old, new, pairs, grids[1])
        changes = judged(sets, self.margin)
        said += violations(changes) if len(changes) else ["Nothing could be compared."]
        details = {
            "changes": changes,
            "new_failures": new_failures(*grids, pairs, _SUITE_SET),
            "versions": _versions(old, new, pairs),
        }
        manifest = after.manifest | {"violations": [*said, *after.manifest["violations"]]}
        manifest["baseline_signatures"] = before.manifest["signatures"]
        return dataclasses.replace(after, manifest=manifest, details={**after.details, **details})


def _signed(record: Record, grid: ScoreGrid) -> pd.DataFrame:
    """The scores that the run computed, each with its label, direction and signature."""
    entries = frame_of(record.manifest["signatures"], [*SCORER, "signature", "higher_is_better"])
    scores = grid.scorers.merge(entries.drop_duplicates(SCORER), how="left")
    is_given = scores["metric"].str.startswith(RELEASED) | (scores["metric"] == SYSTEM_MEAN)
    return scores.assign(label=scorer_labels(scores))[
        ~is_given & pd.Series(grid.is_scored.any(axis=0))
    ]


def _versions(old: pd.DataFrame, new: pd.DataFrame, pairs: Columns) -> pd.DataFrame:
    rows = [
        (new["label"][j], old["label"][i], new["signature"][j], old["signature"][i])
        for i, j in pairs
    ]
    return pd.DataFrame(rows, columns=["metric", "baseline", "signature", "baseline_signature"])


def _agreement(
    before: Record,
    outputs: SystemOutputs,
    old: pd.DataFrame,
    new: pd.DataFrame,
    pairs: Columns,
    grid: ScoreGrid,
) -> Iterator[pd.DataFrame]:
    if (segments := before.details.get("segments")) is None:
        notice("The baseline has no scores of rated outputs, so agreement is not compared.")
        return
    theirs = outputs.table[_OUTPUT].merge(
        segments.groupby(_OUTPUT, as_index=False).first(), how="left", indicator=True
    )
    if count := (theirs["_merge"] != "both").sum():
        raise UserError(
            f"The baseline has no score for {count:,} of the {len(theirs):,} outputs of "
            f"{outputs.name}. Give the ratings that it was saved with, or save it again."
        )
    old_rows, new_rows = old.to_dict("index"), new.to_dict("index")
    for dimension in dict.fromkeys(name for entry in outputs.entries for name in entry.human):
        for i, j in pairs:
            scores = {
                "before": _segment_scores(old_rows[i], theirs),
                "after": _segment_scores(new_rows[j], outputs.scores),
            }
            if scores["before"].isna().all():
                notice(f"The baseline has no agreement for {old_rows[i]['label']} to compare with.")
                continue
            rated = outputs.rated(dimension)[["source_id", "human"]].assign(**scores)
            # An output that neither version scored says nothing of their difference.
            rated = rated.dropna(subset=list(scores), how="all")
            versions = (
                ScoreColumn(old_rows[i]["label"], column="before"),
                ScoreColumn(new_rows[j]["label"], column="after"),
            )
            yield rated_changes(rated, [versions], grid.resampling, outputs.name, dimension)


def _segment_scores(score: Row, table: pd.DataFrame) -> "pd.Series[float]":
    """Negated where lower is better, and missing if the metric failed on the rated outputs."""
    name, encoder, layer = (score[part] for part in SCORER)
    columns = [
        own for own in (f"{name}@{encoder}:{layer}", f"{name}@{layer}", name) if own in table
    ]
    values = table[columns[0]] if columns else pd.Series(index=table.index, dtype=float)
    return values if score["higher_is_better"] else -values
