"""JSON, JSON Lines and Parquet files."""

import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from metricprobe.core.errors import UserError, notice
from metricprobe.io.tables.headers import Wanted
from metricprobe.io.tables.rows import NotText, RawTable, Row, check_row_count

_NOT_SPACE = re.compile(r"[^\s\ufeff]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def read_json(text: str, path: Path, wanted: Wanted) -> RawTable:
    # Counting the lines that open an object refuses a huge file before it is parsed.
    check_row_count(text.count("\n{"), path)
    values = list(_values(text, path))
    unit = "line"
    if len(values) == 1 and (items := _items(values[0][1], path, wanted)) is not None:
        values, unit = list(enumerate(items, 1)), "item"
    if len(wanted.required) == 1 and all(isinstance(value, str) for _, value in values):
        values = [(number, {wanted.required[0]: value}) for number, value in values]
    for number, value in values:
        if not isinstance(value, dict):
            raise UserError(
                f'{path}, {unit} {number}: not an object. Write each row as {{"name": "text"}}.'
            )
    header = list(dict.fromkeys(key for _, record in values for key in record))
    rows = [Row(number, [_cell(record.get(key)) for key in header]) for number, record in values]
    for number, cells in rows:
        if any(map(_SURROGATE.search, cells)):
            raise UserError(
                f"{path}, {unit} {number}: a \\u escape is half of a character. Remove it."
            )
    return RawTable(header, rows, unit)


def read_parquet(data: bytes, path: Path) -> RawTable:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(pa.BufferReader(data))
        check_row_count(file.metadata.num_rows, path)
        table = file.read(use_threads=False)
        columns = [map(_cell, column.to_pylist()) for column in table.columns]
        rows = [Row(n, list(cells)) for n, cells in enumerate(zip(*columns, strict=True), 1)]
    except (pa.ArrowException, OSError, ValueError, OverflowError) as error:
        raise UserError(f"{path} is not a valid Parquet file ({error}). Export it again.") from None
    return RawTable(table.column_names, rows, "row")


def _values(text: str, path: Path) -> Iterator[tuple[int, Any]]:
    """Each top-level value and its line. Numbers stay as they were written."""
    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, object_pairs_hook=_object, strict=False
    )
    counted, end, line = 0, 0, 1
    while start := _NOT_SPACE.search(text, end):
        line += text.count("\n", counted, start.start())
        counted = start.start()
        try:
            value, end = decoder.raw_decode(text, counted)
        except json.JSONDecodeError as error:
            raise UserError(
                f"{path}, line {error.lineno}, column {error.colno}: not valid JSON "
                f"({error.msg}). Correct it; JSON allows no comments or trailing commas."
            ) from None
        except (ValueError, RecursionError) as error:
            raise UserError(f"{path}, line {line}: {error}. Correct that value.") from None
        yield line, value


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """The json module would silently keep the last of two values under one key."""
    record = dict(pairs)
    for key, value in pairs:
        if record[key] is not value and record[key] != value:
            raise ValueError(f"the key {key!r} has two values in one object")
    return record


def _items(value: Any, path: Path, wanted: Wanted) -> Sequence[Any] | None:
    """The rows that a file's only value holds; None if the value is itself a row."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else None
    parts = list(value.values())
    keyed = all(isinstance(part, dict) for part in parts)
    if wanted.recognised(list(value)) and not wanted.missing(list(value)):
        by_column = keyed or all(isinstance(part, list) for part in parts)
        return _transposed(value, path) if by_column else None
    if keyed:
        return parts
    lists = [key for key, part in value.items() if _is_list_of_objects(part)]
    if len(lists) != 1:
        return None
    if len(value) > 1:
        notice(f"{path}: the rows under {lists[0]!r} were read; other keys: {len(value) - 1}.")
    return list(value[lists[0]])


def _is_list_of_objects(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _transposed(columns: Mapping[str, Any], path: Path) -> list[dict[str, Any]]:
    """Rows from lists of equal length, or from objects by row label as pandas writes them."""
    labelled = {
        name: part if isinstance(part, dict) else dict(enumerate(part))
        for name, part in columns.items()
    }
    first = next(iter(labelled.values()))
    if any(part.keys() != first.keys() for part in labelled.values()):
        counts = ", ".join(f"{name} has {len(part)}" for name, part in labelled.items())
        raise UserError(f"{path}: the columns' rows differ ({counts}). Give each the same rows.")
    return [{name: part[label] for name, part in labelled.items()} for label in first]


def _cell(value: object) -> str:
    if isinstance(value, str):
        return value
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    if isinstance(value, list | dict):
        return NotText(json.dumps(value, ensure_ascii=False, default=_cell))
    if isinstance(value, bytes):
        return value.decode()
    return str(value).lower() if isinstance(value, bool) else str(value)
