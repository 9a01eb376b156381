"""How far the corrected tests let the highest of several values be called the best."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from metricprobe.analysis.labels.typography import named_or_counted
from metricprobe.analysis.results.phrasing import corrected_p, with_interval
from metricprobe.analysis.stats.resampling import LEVEL
from metricprobe.analysis.stats.significance import ROUNDING
from metricprobe.core.frames import BOUNDS

Row = Mapping[Any, Any]
_MOST_NAMED, _MOST_DETAILED = 4, 2


class Lead(NamedTuple):
    first: str
    rivals: list[Row]
    """Nearest first: each one's `name`, and the first's lead over it with bounds and `p_holm`."""

    @property
    def is_tied(self) -> bool:
        return any(abs(row["value"]) <= ROUNDING for row in self.rivals)

    @property
    def is_passed(self) -> bool:
        """Whether a rival that may not come first, such as a baseline, is higher."""
        return any(row["value"] < -ROUNDING for row in self.rivals)

    @property
    def beaten(self) -> list[str]:
        return [row["name"] for row in self.rivals if row["p_holm"] < LEVEL and row["value"] > 0]

    @property
    def untested(self) -> list[str]:
        return [row["name"] for row in self.rivals if pd.isna(row["p_holm"])]

    @property
    def close(self) -> list[str]:
        return [row["name"] for row in self.rivals if row["p_holm"] >= LEVEL]

    @property
    def ahead(self) -> list[str]:
        return [row["name"] for row in self.rivals if row["p_holm"] < LEVEL and row["value"] < 0]

    @property
    def is_clear(self) -> bool:
        return len(self.beaten) == len(self.rivals) > 0

    @property
    def winners(self) -> tuple[str, ...]:
        """With those that cannot be told from the first. There are none if no rival is beaten."""
        is_settled = self.beaten and not (self.untested or self.ahead)
        return (self.first, *self.close) if is_settled else ()

    def verdict(self, noun: str = "score") -> str:
        if self.is_clear:
            beaten = f"every other {noun}" if len(self.beaten) > 1 else self.beaten[0]
            return f"It is significantly ahead of {beaten}."
        clauses = {
            "is significantly ahead of": self.beaten,
            "does not differ significantly from": self.close,
            "is significantly behind": self.ahead,
            "was not tested against": self.untested,
        }
        said = [f"{verb} {listed(own, f'other {noun}s')}" for verb, own in clauses.items() if own]
        return f"It {'; it '.join(said)}." if said else ""

    def margins(self, decimals: int) -> str:
        """Over the nearest rivals that were tested."""
        tested = [row for row in self.rivals if pd.notna(row["p_holm"])][:_MOST_DETAILED]
        parts = [f"over {row['name']} is {estimate_with_p(row, decimals)}" for row in tested]
        return f"The lead of {self.first} {', and that '.join(parts)}." if parts else ""


def lead_of(values: "pd.Series[float]", tests: pd.DataFrame) -> Lead:
    """`values` are by name, best first. A test's `value` is the lead of its `a` over its `b`."""
    first, *others = values.index
    back = tests.assign(
        a=tests["b"],
        b=tests["a"],
        value=-tests["value"],
        ci_low=-tests["ci_high"],
        ci_high=-tests["ci_low"],
    )
    both = pd.concat([tests, back])
    own = both[both["a"] == first].drop_duplicates("b").set_index("b").reindex(others)
    rivals = own[[*BOUNDS, "p_holm"]].astype(float).assign(name=others)
    rivals["value"] = rivals["value"].fillna(values.iloc[0] - values)
    return Lead(first, list(rivals.to_dict("records")))


def estimate_with_p(row: Row, decimals: int, *, points: bool = False) -> str:
    """As "0.05 [0.01, 0.09] (corrected p = 0.012)". `points` is for a difference of shares."""
    estimate = with_interval(row, decimals, percent=points).replace("%", " points")
    return f"{estimate} ({corrected_p(row['p_holm'])})"


def listed(names: Sequence[str], plural: str = "") -> str:
    """Too many are counted, if there is a `plural` to count them by."""
    return named_or_counted(list(names), _MOST_NAMED if plural else len(names), plural)


def every(count: int, plural: str) -> str:
    return f"both {plural}" if count == 2 else f"all {count} {plural}"


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
