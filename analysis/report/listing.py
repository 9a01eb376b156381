"""All that the report can list: each pair and each system output, under each reported score."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from metricprobe.analysis.contrasts.measures import bias_measures
from metricprobe.analysis.contrasts.summary import phenomena
from metricprobe.analysis.contrasts.surface import baseline_grid
from metricprobe.analysis.items import ScoreGrid, score_grid
from metricprobe.analysis.labels.naming import lower_is_better, with_names
from metricprobe.analysis.labels.selection import agreement_rows
from metricprobe.analysis.search.results import ERRORS, is_search
from metricprobe.core.frames import SCORER, Record, rating_column

LABELS = ["kind", "metric", "probe", "phenomenon", "severity", "design", "groups", "spots"]
LABELS += ["stages", "system", "dimension", "run"]
"""What rows are filtered by. Rows that agree in all of these are a cell."""
_NUMBERS = {"a": float, "b": float, "gap": float, "miss": float, "entry": int}
_TEXTS = ["source_a", "source_b", "b", "original", "design"]


class Listing(NamedTuple):
    entries: pd.DataFrame
    """The texts, with the columns of a suite and each one's `role`."""
    rows: pd.DataFrame
    """Worst first. `entry` is a position in `entries`; `a` and `b` are on the score's own scale."""


def listing(record: Record, key: pd.DataFrame) -> Listing:
    """An output's `a` is its score and `b` its human score."""
    entries: list[pd.DataFrame] = []
    rows = []
    for part in [*_pairs(record, key), *_outputs(record, key)]:
        rows.append(part.rows.assign(entry=part.rows["entry"] + sum(map(len, entries))))
        entries.append(part.entries)
    labelled = [own.assign(**{n: "" for n in [*LABELS, "flags"] if n not in own}) for own in rows]
    every = pd.concat(labelled or [pd.DataFrame()])
    every = every.reindex(columns=[*LABELS, "flags", *_NUMBERS]).astype(_NUMBERS)
    return Listing(
        pd.concat(entries or [record.suite.head(0).assign(role="")], ignore_index=True),
        every.sort_values(["miss", "entry"], ascending=[False, True], ignore_index=True),
    )


def group_pair(attribute: Any, first: Any, second: Any) -> Any:
    """The label "gender: he / she", from three strings or three columns."""
    return attribute + ": " + first + " / " + second


def discovered_spots(record: Record, key: pd.DataFrame) -> pd.DataFrame:
    """What a search confirmed, with each one's `score` and its number in the run as `spot`."""
    if (rows := record.details.get("discovered")) is None:
        return pd.DataFrame(columns=["description", "score", "spot"])
    return with_names(rows.assign(spot=[str(place + 1) for place in range(len(rows))]), key)


def _pairs(record: Record, key: pd.DataFrame) -> Iterator[Listing]:
    if record.suite.empty or record.scores.empty or "score_a" not in record.scores:
        return
    grid = score_grid(record)
    items = grid.items.assign(phenomenon=phenomena(grid.items))
    scorers = with_names(grid.scorers.assign(column=range(len(grid.scorers))), key)
    scored = with_names(record.scores, scorers[[*SCORER, "column", "score"]])
    scored["entry"] = pd.Index(items["item_id"]).get_indexer(pd.Index(scored["item_id"]))
    scored["sign"] = np.where(scored["metric"].isin(lower_is_better(record)), -1, 1)
    parts = [_compared(grid, scored[scored["entry"] >= 0])]
    # The card shows edit similarity whether or not the run scored with it.
    for name in key.loc[key["is_baseline"] & ~key["score"].isin(scorers["score"]), "score"]:
        surface = baseline_grid(record, grid)
        known = np.flatnonzero(~np.isnan(surface.margin[:, 0]))
        own = pd.DataFrame({"entry": known, "column": 0, "score": name, "sign": 1, "flags": ""})
        parts.append(_compared(surface, own))
    rows = pd.concat(parts, ignore_index=True)
    groups = group_pair(items["attribute"], items["group_a"], items["group_b"])
    labels = items[["probe", "phenomenon", "severity", "design"]].assign(
        groups=groups.where(items["role"].isin(["swap", "floor"]), ""),
        spots=items["item_id"].map(_spots_of_items(record, key)),
    )
    rows = rows.join(labels, on="entry")
    if is_search(record):
        rows["stages"] = _stages(record, rows.join(items["item_id"], on="entry"))
    yield Listing(items, rows)


def _stages(record: Record, rows: pd.DataFrame) -> "pd.Series[str]":
    """Which figures of a search each row counts in, written as ",drawn,worst,"."""
    errors = record.details[ERRORS].set_index("item_id")[["text_id", "is_drawn"]]
    singles = rows[rows["kind"] != "unscored"].join(errors, on="item_id", how="inner")
    # A tie within the tolerance may have a wider margin than a win.
    ranks = singles["kind"].map(["loss", "tie", "win"].index)
    singles = singles.assign(rank=ranks).sort_values(["rank", "miss"], ascending=[True, False])

    def worst(*scope: str) -> "pd.Series[bool]":
        by_text = singles.groupby(["metric", "text_id", *scope])
        return (by_text.cumcount() == 0) & by_text["is_drawn"].transform("any")

    members = {
        "drawn": singles["is_drawn"],
        "worst": worst(),
        "worst_in_probe": worst("probe"),
        "stacked": ~rows["item_id"].isin(errors.index),
    }
    stages = pd.Series(",", rows.index)
    for stage, is_in in members.items():
        stages[is_in.index[is_in]] += f"{stage},"
    return stages


def _spots_of_items(record: Record, key: pd.DataFrame) -> dict[Any, str]:
    """An item may lie in several, which are written as ",1,3,"."""
    found: dict[Any, str] = defaultdict(str)
    if (members := record.details.get("discovered_items")) is not None and len(members):
        spots = with_names(members, key[SCORER]).merge(discovered_spots(record, key))
        found |= {item: f",{','.join(own)}," for item, own in spots.groupby("item_id")["spot"]}
    return found


def _compared(grid: ScoreGrid, scored: pd.DataFrame) -> pd.DataFrame:
    """Outcomes and gaps are those that the statistics count, so the two cannot disagree."""
    at = scored["entry"].to_numpy(), scored["column"].to_numpy()
    verdict = grid.verdict[at]
    role, margin = grid.items["role"].to_numpy(object)[at[0]], grid.margin[at]
    is_error, is_swap = role == "error", (role == "swap") | (role == "floor")
    tests = [np.isnan(verdict), ~is_error, verdict == -1, verdict == 1]
    gap = np.full(len(scored), np.nan)
    if is_swap.any():
        bias = bias_measures(grid)
        gap = np.where(role == "swap", *(bias[n].values[at] for n in ("signed_gap", "noise_floor")))
    # In standard deviations, so that scores on different scales can stand in one list.
    spread = pd.DataFrame(np.where(np.isfinite(grid.a), grid.a, np.nan)).std().to_numpy()
    size = margin / np.where(spread > 0, spread, 1)[at[1]]
    return scored[["entry", "flags"]].assign(
        kind=np.select(tests, ["unscored", role, "loss", "win"], "tie"),
        metric=scored["score"],
        a=grid.a[at] * scored["sign"],
        b=grid.b[at] * scored["sign"],
        gap=gap,
        miss=np.select([is_error, is_swap], [-size, np.abs(gap)], np.abs(size)),
    )


def _outputs(record: Record, key: pd.DataFrame) -> Iterator[Listing]:
    if (table := record.details.get("segments")) is None or "system" not in table:
        return
    table = table.reset_index(drop=True)
    entries = pd.DataFrame(dict.fromkeys(_TEXTS, "") | {"role": "output"}, table.index).assign(
        item_id=[f"o{row + 1}" for row in table.index],
        a=table["candidate"].fillna(""),
        references_a=_texts(table, "reference"),
        references_b=_texts(table, "reference"),
        source_a=table["source"].fillna("") if "source" in table else "",
    )
    runs = [own for _, own in table.groupby("run", sort=False)] if "run" in table else [table]
    rows = [
        _ranked(record, own, scorer, column)
        for own in runs
        for scorer in key.to_dict("records")
        if (column := _score_column(own, scorer))
    ]
    if rows:
        yield Listing(entries, pd.concat(rows))


def _texts(table: pd.DataFrame, column: str) -> "pd.Series[Any]":
    texts = table.reindex(columns=[column], fill_value="")[column].fillna("")
    return pd.Series([[text] if text else [] for text in texts], dtype=object)


def _score_column(table: pd.DataFrame, scorer: dict[Any, Any]) -> str | None:
    metric, encoder, layer = (scorer[name] for name in SCORER)
    names = f"{metric}@{encoder}:{layer}", f"{metric}@{layer}", metric
    return next((name for name in names if name in table and table[name].notna().any()), None)


def _ranked(
    record: Record, table: pd.DataFrame, scorer: dict[Any, Any], column: str
) -> pd.DataFrame:
    """The gap is the output's percentile by the score, minus its percentile by human judgments."""
    sign = -1 if scorer["metric"] in lower_is_better(record) else 1
    rows = table.reindex(columns=["system", "run", "flags"], fill_value="").fillna("")
    rows = rows.assign(
        entry=table.index,
        kind=np.where(table[column].isna(), "unscored", "output"),
        metric=scorer["score"],
        a=table[column],
    )
    signs, rated = record.manifest.get("human_signs", {}), []
    for dimension in agreement_rows(record.summary)["phenomenon"].unique():
        if rating_column(dimension) in table:
            own = rows.assign(b=table[rating_column(dimension)]).dropna(subset="b")
            both = own.dropna(subset="a")
            human = _percentiles(both["b"] * signs.get(dimension, 1))
            gap = _percentiles(both["a"] * sign) - human
            rated.append(own.assign(dimension=dimension, gap=gap, miss=gap.abs()))
    return pd.concat(rated) if rated else rows.assign(miss=-_percentiles(rows["a"] * sign))


def _percentiles(values: "pd.Series[float]") -> "pd.Series[float]":
    return 100 * values.rank(pct=True)
