"""The errors that a score misses and the groups that it favours."""

from metricprobe.analysis.results.claims.blind_spots import group_claims, miss_claims
from metricprobe.analysis.results.kind import Kind
from metricprobe.core.frames import ESTIMATE, GROUP, SCORER

KINDS = [
    Kind(name="misses", frame="summary", place=34, claims=miss_claims),
    Kind(name="favoured_groups", frame="summary", place=52, claims=group_claims),
    Kind(
        name="blind_spots",
        columns=[*GROUP, *SCORER, "statistic", *ESTIMATE, "noise_floor", "surface_baseline"],
        combining="recomputed",
    ),
]
