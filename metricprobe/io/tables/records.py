"""Records, which may be nested: JSON, JSON Lines and Parquet files."""

import json
import math
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from metricprobe.core.errors import UserError, notice
from metricprobe.io.tables.headers import Wanted, simplify
from metricprobe.io.tables.rows import NotText, RawTable, Row, check_row_count, check_size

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
    return table_of(values, path, wanted, unit)


def table_of(values: Sequence[tuple[int, Any]], path: Path, wanted: Wanted, unit: str) -> RawTable:
    """Numbered records as a table, in which a nested field has a header like `translation.en`."""
    check_row_count(len(values), path)
    for number, value in values:
        if not isinstance(value, Mapping):
            raise UserError(
                f'{path}, {unit} {number}: not an object. Write each row as {{"name": "text"}}.'
            )
    entered = _entered(wanted)
    records = [(number, dict(_fields(record, entered))) for number, record in values]
    keys = dict.fromkeys(key for _, record in records for key in record)
    parents = {key[:index] for key in keys for index, mark in enumerate(key) if mark == "."}
    # A row that has null in place of an object makes no column of it.
    header = [k for k in keys if k not in parents or any(_cell(r.get(k)) for _, r in records)]
    rows = [Row(number, [_cell(record.get(key)) for key in header]) for number, record in records]
    for number, cells in rows:
        if any(map(_SURROGATE.search, cells)):
            raise UserError(
                f"{path}, {unit} {number}: a \\u escape is half of a character. Remove it."
            )
    return RawTable(header, rows, unit)


def read_parquet(data: bytes, path: Path, wanted: Wanted) -> RawTable:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(pa.BufferReader(data))
        check_row_count(file.metadata.num_rows, path)
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        check_size(sum(group.total_byte_size for group in groups), path)
        table = file.read(use_threads=False)
        if len(set(table.column_names)) < table.num_columns:
            raise ValueError("two columns have the same name")
        return table_of(list(enumerate(table.to_pylist(), 1)), path, wanted, "row")
    except (pa.ArrowException, OSError, ValueError, OverflowError) as error:
        raise UserError(f"{path} is not a valid Parquet file ({error}). Export it again.") from None


def _entered(wanted: Wanted) -> set[str]:
    """The fields that the user's `columns` reach into."""
    paths = [header.split(".") for header in wanted.mapping.values()]
    return {simplify(".".join(parts[:end])) for parts in paths for end in range(1, len(parts))}


def _fields(
    record: Mapping[Any, Any], entered: Collection[str], prefix: str = ""
) -> Iterator[tuple[str, Any]]:
    """An object's fields at any depth. A list is opened only on request, as in `answers.0`."""
    for key, given in record.items():
        name = f"{prefix}{key}"
        value = given.tolist() if isinstance(given, np.ndarray) else given
        if entered and isinstance(value, list | tuple) and simplify(name) in entered:
            inner = (key for item in value if isinstance(item, Mapping) for key in item)
            value = dict(enumerate(value)) | {
                key: [item.get(key) for item in value if isinstance(item, Mapping)] for key in inner
            }
        if isinstance(value, Mapping) and value:
            yield from _fields(value, entered, f"{name}.")
        else:
            yield name, value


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
        return transposed(value, path) if by_column else None
    if wanted.mapping and not wanted.missing(
        [name for name, _ in _fields(value, _entered(wanted))]
    ):
        return None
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


def transposed(columns: Mapping[str, Any], path: Path) -> list[dict[str, Any]]:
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
    if isinstance(value, np.ndarray | np.bool_):
        return _cell(value.tolist())
    if isinstance(value, list | tuple | dict):
        return NotText(json.dumps(value, ensure_ascii=False, default=_cell))
    if value is None or (isinstance(value, float | np.floating) and math.isnan(value)):
        return ""
    if type(value).__name__ in {"NAType", "NaTType"}:  # by name, since pandas is slow to import
        return ""
    if isinstance(value, bytes):
        return value.decode(errors="surrogateescape")
    return str(value).lower() if isinstance(value, bool) else str(value)
