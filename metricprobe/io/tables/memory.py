"""Tables that come as Python objects: a DataFrame, a dict of lists, records or a Dataset."""

import os
import re
import sys
from collections.abc import Collection, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from metricprobe.core.errors import UserError
from metricprobe.core.text import digest
from metricprobe.io.tables.headers import Wanted
from metricprobe.io.tables.records import table_of, transposed
from metricprobe.io.tables.rows import RawTable, check_row_count

_FILE_NAME = re.compile(r"\S*\.[A-Za-z][\w-]*|[.~]*/\S+|.*\.(?:txt|gz|xml|sgm|jsonl?)")


def is_in_memory(obj: object) -> bool:
    """Whether this is a table itself. A dict of paths to parallel files is not."""
    if _is_frame(obj) or _is_from_datasets(obj):
        return True
    if isinstance(obj, list | tuple):
        return bool(obj) and isinstance(obj[0], Mapping)
    if not isinstance(obj, Mapping) or not obj or not all(map(_is_column, obj.values())):
        return False
    columns = (part.values() if isinstance(part, Mapping) else part for part in obj.values())
    cells = [cell for column in columns for cell in islice(column, 50)]
    return 2 * sum(map(_names_a_file, cells)) < max(len(cells), 1)


def describe(obj: object) -> str:
    """A label for a run's manifest, such as `DataFrame of 12 rows (sha256 0a1b2c3d4e5f)`."""
    table = read_memory(obj, Wanted([], {}))
    content = digest([table.header, [row.cells for row in table.rows]])
    return f"{label_of(obj)} of {len(table.rows)} rows (sha256 {content})"


def label_of(obj: object) -> Path:
    """What stands for a file's name in messages."""
    return Path(type(obj).__name__)


def read_memory(obj: Any, wanted: Wanted) -> RawTable:
    """Rows are numbered from 0, as Python numbers them."""
    label = label_of(obj)
    if _is_from_datasets(obj) and not hasattr(obj, "select"):
        raise UserError(
            f"The corpus is a {label}. Give one split that is loaded whole, as in data['test']."
        )
    check_row_count(max(map(len, obj.values())) if isinstance(obj, Mapping) else len(obj), label)
    if _is_frame(obj):
        records = _records_of(obj)
    elif isinstance(obj, Mapping):
        records = transposed(obj, label)
    else:
        records = obj.to_list() if _is_from_datasets(obj) else obj
    return table_of(list(enumerate(records)), label, wanted, "row")


def _records_of(frame: Any) -> list[dict[Any, Any]]:
    if named := [name for name in frame.index.names if name is not None and name not in frame]:
        frame = frame.reset_index(named)
    if frame.columns.has_duplicates:
        name = frame.columns[frame.columns.duplicated()][0]
        raise UserError(f"The DataFrame has two columns called {name!r}. Rename or drop one.")
    return list(frame.to_dict("records"))


def _is_frame(obj: object) -> bool:
    """Whether it is a DataFrame. This imports no pandas, which reading a file does not need."""
    return isinstance(obj, getattr(sys.modules.get("pandas"), "DataFrame", ()))


def _is_from_datasets(obj: object) -> bool:
    return any(kind.__module__.startswith("datasets.") for kind in type(obj).__mro__)


def _is_column(value: object) -> bool:
    is_sized = isinstance(value, Collection) and not isinstance(value, str | bytes | set)
    return is_sized or _is_from_datasets(value)


def _names_a_file(cell: object) -> bool:
    """A mistyped path counts too, so that it is reported and never scored as text."""
    if not isinstance(cell, str):
        return isinstance(cell, os.PathLike)
    # Path.is_file raises on a name that is too long.
    return len(cell) < 4096 and bool(_FILE_NAME.fullmatch(cell) or os.path.isfile(cell))  # noqa: PTH113
