"""What stands beside a recommendation's verdicts: major errors, agreement and best-of-n."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.labels.selection import pooled, statistic_rows
from metricprobe.analysis.stats.resampling import LEVEL
from metricprobe.analysis.stats.significance import PAIR
from metricprobe.core.frames import BOUNDS, SCORER, Record


def with_other_evidence(rows: pd.DataFrame, record: Record) -> pd.DataFrame:
    """For each measure that the run has: `NAME`, `NAME_low` and `NAME_high`.

    `NAME_is_lower` marks the scores that the measure's own paired tests put below the best.
    """
    best = rows.loc[rows["verdict"] == "best", SCORER]
    for name, estimates, tests in _measures(record, rows["dimension"].iloc[0]):
        if len(estimates):
            ends = dict(zip(BOUNDS, [name, f"{name}_low", f"{name}_high"], strict=True))
            rows = rows.merge(estimates[[*SCORER, *BOUNDS]].rename(columns=ends), how="left")
        if tests is not None and len(tests):
            found = rows[SCORER].merge(_beaten(tests, best), how="left", indicator=True)
            rows[f"{name}_is_lower"] = found["_merge"] == "both"
    return rows


def _measures(
    record: Record, dimension: str
) -> Iterator[tuple[str, pd.DataFrame, pd.DataFrame | None]]:
    """The mean of several dimensions has no agreement or best-of-n of its own."""
    summary, details = record.summary, record.details
    yield "discrimination", pooled(statistic_rows(summary, "discrimination")), None
    if (severity := details.get("severity")) is not None:
        yield "major", statistic_rows(severity, "beyond_system").query("severity == 'major'"), None
    taus, tests = (
        statistic_rows(own[own["phenomenon"] == dimension], "kendall").query("design == 'segment'")
        for own in (summary, details["agreement_tests"])
    )
    yield "kendall", taus, tests
    if (curves := details.get("best_of_n")) is not None:
        picks = curves[(curves["dimension"] == dimension) & (curves["selection"] == "score")]
        picks = picks[picks["n"] == picks["n"].max()].rename(columns={"human": "value"})
        tests = details["best_of_n_tests"].query("selection == against_selection == 'score'")
        names = dict(zip([*SCORER, *(f"against_{name}" for name in SCORER)], PAIR, strict=True))
        tests = tests[tests["dimension"] == dimension].rename(
            columns=names | {"difference": "value"}
        )
        yield "best_of_n", picks, tests


def _beaten(tests: pd.DataFrame, winner: pd.DataFrame) -> pd.DataFrame:
    """A test's `value` is positive where its first score is the better."""
    sure, losers = tests[tests["p_holm"] < LEVEL], []
    for won, lost, own in [("a", "b", sure["value"] > 0), ("b", "a", sure["value"] < 0)]:
        rivals = sure[own].merge(winner.add_suffix(f"_{won}"))
        losers.append(rivals[[f"{name}_{lost}" for name in SCORER]].set_axis(SCORER, axis=1))
    return pd.concat(losers).drop_duplicates()
