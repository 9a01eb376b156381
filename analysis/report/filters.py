"""The filters of the list of sentences, and the address that leads from a number to its rows."""

import functools
import operator
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple
from urllib.parse import urlencode

import numpy as np
import pandas as pd

from metricprobe.analysis.labels.naming import printed_label, unused_name
from metricprobe.analysis.labels.selection import AGREEMENT, BALANCED, ordered_designs
from metricprobe.analysis.report.listing import LABELS, discovered_spots, group_pair
from metricprobe.analysis.report.wording import KINDS, STAGES
from metricprobe.core.frames import POOLED, SCORER, Record

_ANY_PAIR = ["failures", "errors", "swaps", "harmless", "floor"]
_SHOWN_FOR = {
    "tie_rate": ["ties", "errors", "harmless"],
    "mean_drop": ["errors", "harmless"],
    "error_costs_less": ["errors"],
    "random": ["errors"],
    "mean_change": ["harmless"],
    "noise_floor": ["floor"],
    "relative_gap": ["swaps"],
    "bias_gap": ["swaps"],
    "signed_gap": ["swaps"],
    "stereotype_rate": ["swaps"],
}
"""The kinds of row behind a statistic. A link shows the first that has any."""
_STAGE_OF = {"random": "drawn", "worst_case": "worst", "errors_tolerated": "stacked"}


class Choice(NamedTuple):
    value: str
    """How the page's address spells it. A filter that the address omits takes its first choice."""
    label: str
    takes: list[str]
    """The labels of the cells that it lets through."""


class Filter(NamedTuple):
    name: str
    title: str
    column: str
    choices: list[Choice]


class Filters:
    """`cells` has a row for each combination of labels, with its true `count`."""

    def __init__(self, record: Record, key: pd.DataFrame, rows: pd.DataFrame) -> None:
        grouped = rows.groupby(LABELS, sort=False)
        self.cells = grouped.size().reset_index(name="count")
        self.cell_of_row = grouped.ngroup().to_numpy()
        self._names = {_scorer(row): row["score"] for row in key.to_dict("records")}
        key = key[key["score"].isin(self.cells["metric"])]
        self.metrics: list[str] = list(key.loc[~key["is_baseline"], "score"]) or list(key["score"])
        """The scores that are listed by default: all but the baselines, if there are others."""
        probes, self._ranked = self._probes(record)
        every = [self._kinds(), self._scores(list(key["score"])), probes, *self._plain()]
        spots = discovered_spots(record, key)
        every += [self._spots(spots), self._stages()]
        self._spot_numbers = {_spot(row): row["spot"] for row in spots.to_dict("records")}
        self.filters = {one.name: one for one in every}
        self._passing = functools.cache(self._cells_of)

    def address(self, **chosen: str) -> str | None:
        """None if no row is there."""
        masks = (self._passing(name, value) for name, value in chosen.items())
        is_filled = len(self.cells) and functools.reduce(operator.and_, masks)
        return f"#sentences?{urlencode(chosen)}" if is_filled else None

    def opening(self) -> str:
        """Balanced pairs, or the `hard` design would fill the first pages for any metric.

        A run in which no metric fails opens on its passes.
        """
        has_failures = self.address(metric="", show="failures")
        shown = {} if has_failures or not self.address(show="passes") else {"show": "passes"}
        plain = f"#sentences?{urlencode(shown)}".removesuffix("?")
        return self.address(design=BALANCED, **shown) or plain

    def link(self, estimate: Mapping[Any, Any] | None) -> str | None:
        """The address of the sentences from which a row of a summary was computed."""
        row = {k: v for k, v in (estimate or {}).items() if isinstance(v, str | int) and v != ""}
        if (metric := self._names.get(_scorer(row))) is None:
            return None
        statistic, chosen = row.get("statistic", ""), {"metric": metric}
        if (statistic in AGREEMENT and "probe" in row) or "system" in row:
            row |= {"dimension": row["phenomenon"]} if "phenomenon" in row else {}
            chosen |= {
                name: str(row[name]) for name in ("dimension", "system", "run") if name in row
            }
            return self.address(show="outputs", **chosen)
        if (labels := self._labels(row)) is None:
            return None
        shown = _SHOWN_FOR.get(str(statistic), _ANY_PAIR)
        return next(filter(None, (self.address(show=s, **chosen, **labels) for s in shown)), None)

    def _labels(self, row: Mapping[Any, Any]) -> dict[str, str] | None:
        """None for a row about items that the filters cannot pick out."""
        if "basis" in row:
            return self._ranked
        if _spot(row) in self._spot_numbers:
            return {"spot": self._spot_numbers[_spot(row)]}
        if "probe" not in row and "severity" not in row:
            return None
        names = "probe", "phenomenon", "severity", "design"
        labels = {name: row[name] for name in names if name in row}
        if labels.get("phenomenon") == POOLED:
            del labels["phenomenon"]
        if labels.get("probe") == POOLED and not self._passing("probe", POOLED):
            del labels["probe"]
        if stage := _STAGE_OF.get(row.get("statistic", "")):
            is_in_probe = stage == "worst" and "probe" in labels
            labels["stage"] = "worst_in_probe" if is_in_probe else stage
        if {"attribute", "group_a", "group_b"} <= set(row):
            labels["groups"] = group_pair(row["attribute"], row["group_a"], row["group_b"])
        return labels

    def _cells_of(self, name: str, value: str) -> int:
        """The cells that a choice lets through, as bits: a large run checks thousands of links."""
        own = self.filters[name]
        takes = [label for choice in own.choices if choice.value == value for label in choice.takes]
        return int.from_bytes(np.packbits(self.cells[own.column].isin(takes)).tobytes())

    def _kinds(self) -> Filter:
        present = set(self.cells["kind"])
        wanted = present | ({"loss"} if "win" in present else set())
        choices = [Choice(value, label, takes) for value, (label, takes) in KINDS.items()]
        return Filter("show", "Show", "kind", [c for c in choices if wanted & set(c.takes)])

    def _scores(self, names: list[str]) -> Filter:
        every = Choice("", "All" if names == self.metrics else "All but baselines", self.metrics)
        return Filter("metric", "Metric", "metric", [every, *(Choice(n, n, [n]) for n in names)])

    def _probes(self, record: Record) -> tuple[Filter, dict[str, str] | None]:
        """The filter of probes, and the labels of the items that the ranking counts."""
        own = self._one("probe", "Probe")
        if (ranked := record.details.get("ranked_probes")) is None:
            return own, None
        value, *others = names = list(ranked["probe"].unique())
        if others:
            value = unused_name("", "ranked", set(self.cells["probe"]))
            own.choices.insert(1, Choice(value, "Those in the ranking", names))
        return own, {"probe": value, "design": ranked["design"].iloc[0]}

    def _spots(self, spots: pd.DataFrame) -> Filter:
        labels = list(self.cells["spots"].unique())
        each = [
            Choice(spot, f"{score}: {said}", [own for own in labels if f",{spot}," in own])
            for spot, score, said in spots[["spot", "score", "description"]].to_numpy()
        ]
        return Filter("spot", "Blind spot", "spots", [Choice("", "Any or none", labels), *each])

    def _stages(self) -> Filter:
        labels = list(self.cells["stages"].unique())
        each = [
            Choice(stage, title, [own for own in labels if f",{stage}," in own])
            for stage, title in STAGES.items()
        ]
        choices = [Choice("", "All", labels), *(choice for choice in each if choice.takes)]
        return Filter("stage", "Errors", "stages", choices)

    def _plain(self) -> Iterator[Filter]:
        yield self._one("phenomenon", "Phenomenon")
        yield self._one("severity", "Severity")
        yield self._one("design", "Design", ordered_designs(self.cells["design"]))
        for name in ["groups", "system", "dimension", "run"]:
            yield self._one(name, name.capitalize())

    def _one(self, name: str, title: str, order: Iterable[str] = ()) -> Filter:
        labels = list(order) or sorted(self.cells[name].unique())
        each = [Choice(label, printed_label(label), [label]) for label in labels if label]
        return Filter(name, title, name, [Choice("", "All", labels), *each])


def _spot(row: Mapping[Any, Any]) -> tuple[Any, ...]:
    return *_scorer(row), row.get("rank"), row.get("run")


def _scorer(row: Mapping[Any, Any]) -> tuple[Any, ...]:
    return tuple(None if pd.isna(row.get(n)) or row[n] == "" else row[n] for n in SCORER)
