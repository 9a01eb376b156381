"""Reads what a user's function returns: scores, a dict of lists, or a list of dicts."""

from collections.abc import Iterable, Mapping, Set
from typing import Any

import pandas as pd

from metricprobe.core.errors import UserError

UNNAMED = ""
Row = dict[str, Any]
"""An item's scores by name. It is empty if the item has none."""


def rows_of(returned: Any, origin: str) -> list[Row]:
    if isinstance(returned, pd.DataFrame):
        returned = returned.to_dict("list")
    if isinstance(returned, Mapping):
        # What is no list, such as a mean or a hash, belongs to no item.
        columns = {k: v for k, v in returned.items() if as_list(v) is not None}
        lists = [as_list(column) or [] for column in columns.values()]
        if len(set(map(len, lists))) == 1:
            return [
                _named(dict(zip(columns, row, strict=True))) for row in zip(*lists, strict=True)
            ]
    elif (items := as_list(returned)) is not None:
        return [_row(item) for item in items]
    raise UserError(
        f"{origin} returned {returned!r:.60}. It gets lists of texts and must return a list with a "
        "score for each candidate, or a dict of such lists."
    )


def as_list(value: Any) -> list[Any] | None:
    value = value.tolist() if hasattr(value, "tolist") else value
    is_list = isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping | Set)
    return list(value) if is_list else None


def _row(item: Any) -> Row:
    if isinstance(item, Mapping):
        return _named(item)
    return {} if item is None else {UNNAMED: item}


def _named(item: Mapping[Any, Any]) -> Row:
    """An item without its texts, such as an explanation. If all are texts, a check refuses them."""
    scores = {str(name): value for name, value in item.items() if not isinstance(value, str)}
    row = scores or {str(name): value for name, value in item.items()}
    return {} if all(value is None for value in row.values()) else row
