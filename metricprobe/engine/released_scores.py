"""Sets the scores that came with a data set beside the ones that we compute."""

from collections.abc import Container, Mapping, Sequence

import numpy as np
import pandas as pd

from metricprobe.analysis.labels.naming import RELEASED
from metricprobe.analysis.systems.aggregation import Aggregate, ScoreColumn
from metricprobe.core.errors import UserError, notice
from metricprobe.core.manifest import ScoreEntry
from metricprobe.core.metric import MISSING
from metricprobe.core.types import Entry, ReleasedScore
from metricprobe.engine.job import Job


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
    if not (named := named_scores(released, keys, scores.columns)):
        return scores, [], {}
    theirs = pd.DataFrame(
        {name: [one.segments.get(key, np.nan) for key in keys] for name, one in named.items()}
    )
    flags = [
        ",".join(sorted({*own.split(","), MISSING} - {""})) if is_missing else own
        for own, is_missing in zip(scores["flags"], theirs.isna().any(axis=1), strict=True)
    ]
    systems = {name: one.systems for name, one in named.items() if one.systems and not is_sample}
    announce_released()
    if systems:
        notice(
            "The released system scores cover unrated segments too. Their intervals and tests are "
            "approximated from the segment scores."
        )
    job.manifest["signatures"] += [
        _entry(name, one, name in systems) for name, one in named.items()
    ]
    joined = pd.concat([scores.drop(columns="flags"), theirs], axis=1).assign(flags=flags)
    return joined, [ScoreColumn(name, column=name) for name in named], systems


def named_scores(
    released: Sequence[ReleasedScore], keys: Sequence[tuple[str, str]], taken: Container[str]
) -> dict[str, ReleasedScore]:
    """Those that score any of these outputs, which are given by system and source."""
    named = {
        RELEASED + one.name: one for one in released if not one.segments.keys().isdisjoint(keys)
    }
    if clashes := [name for name in named if name in taken]:
        raise UserError(f"{clashes[0]} is the name of a released score. Give your metric another.")
    return named


def announce_released() -> None:
    notice(f"The scores named {RELEASED}... came with the data and were not computed here.")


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
