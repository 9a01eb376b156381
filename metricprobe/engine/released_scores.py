"""Sets the scores that came with a data set beside the ones that we compute."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from metricprobe.analysis.systems.aggregation import Aggregate, ScoreColumn
from metricprobe.core.errors import UserError, notice
from metricprobe.core.manifest import ScoreEntry
from metricprobe.core.metric import MISSING
from metricprobe.core.types import Entry, ReleasedScore
from metricprobe.engine.job import Job

PREFIX = "released_"


def with_released(
    job: Job,
    scores: pd.DataFrame,
    entries: Sequence[Entry],
    released: Sequence[ReleasedScore],
    *,
    is_sample: bool,
) -> tuple[pd.DataFrame, list[ScoreColumn], dict[str, Mapping[str, float]]]:
    """The scores with a column for each released one, those columns, and their system scores."""
    keys = [(entry.system or "", entry.source_id) for entry in entries]
    named = {PREFIX + one.name: one for one in released if not one.segments.keys().isdisjoint(keys)}
    if not named:
        return scores, [], {}
    if taken := [name for name in named if name in scores]:
        raise UserError(f"{taken[0]} is the name of a released score. Give your metric another.")
    theirs = pd.DataFrame(
        {name: [one.segments.get(key, np.nan) for key in keys] for name, one in named.items()}
    )
    flags = [
        ",".join(sorted({*own.split(","), MISSING} - {""})) if is_missing else own
        for own, is_missing in zip(scores["flags"], theirs.isna().any(axis=1), strict=True)
    ]
    systems = {name: one.systems for name, one in named.items() if one.systems and not is_sample}
    notice(
        f"The scores named {PREFIX}... came with the data and were not computed here. "
        + (
            "Their system scores are the released ones, which cover unrated segments too; their "
            "intervals and tests are approximated from the segment scores."
            if systems
            else "Their system scores are means of the segment scores."
        )
    )
    job.manifest["signatures"] += [
        _entry(name, one, name in systems) for name, one in named.items()
    ]
    joined = pd.concat([scores.drop(columns="flags"), theirs], axis=1).assign(flags=flags)
    return joined, [ScoreColumn(name, column=name) for name in named], systems


def anchored(table: pd.DataFrame, column: str, released: Mapping[str, float]) -> Aggregate:
    """Segment scores shifted so that each system's mean is its released score.

    A released score cannot be resampled, and a constant would give intervals of no width. If the
    table has human scores, the mean is over the rated rows, as in `agreement`.
    """
    scores, systems = table[column], table["system"]
    counted = scores.where(table["human"].notna()) if "human" in table else scores
    shifted = scores - counted.groupby(systems).transform("mean") + systems.map(dict(released))
    return Aggregate(shifted.to_numpy(float)[:, None])


def _entry(name: str, score: ReleasedScore, has_systems: bool) -> ScoreEntry:
    system = "released" if has_systems else "mean"
    entry = released_entry(name, score.digest, min(score.segments.values()))
    return entry | {"signature": f"{entry['signature']}|system:{system}"}


def released_entry(name: str, scores_hash: str, worst: float) -> ScoreEntry:
    """What the manifest says of a score that came with the data."""
    return {
        "metric": name,
        "encoder": "",
        "layer": None,
        "signature": f"{name}|version:1|computed:by its authors|scores:{scores_hash}",
        "low": None,
        "high": None,
        "worst": worst,
        "higher_is_better": True,
        "takes_blank": True,
        "needs_references": True,
        "is_pairwise": False,
        "is_baseline": False,
        "is_own": False,
        "citations": [],
    }
