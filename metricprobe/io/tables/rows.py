"""What the reader of each format returns: a header and numbered rows of text."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from metricprobe.core.errors import UserError, notice

MAX_ROWS = 2_000_000
MAX_BYTES = 1_000_000_000


class Row(NamedTuple):
    number: int
    cells: list[str]


class RawTable(NamedTuple):
    header: list[str]
    rows: list[Row]
    unit: str = "line"
    """What the rows' numbers count: lines of text, rows of a sheet or items of a list."""


class NotText(str):
    """A cell that is no sentence: a list or an object as JSON, or a spreadsheet's error value."""


def check_row_count(count: int, path: Path) -> None:
    if count > MAX_ROWS:
        raise UserError(f"{path} has more than {MAX_ROWS:,} rows, the limit. Split the file.")


def check_size(size: int, path: Path) -> None:
    if size > MAX_BYTES:
        raise UserError(
            f"{path} holds more than {MAX_BYTES:,} bytes of data, the limit. Split the file."
        )


def report(path: Path, what: str, numbers: Sequence[int], unit: str = "line") -> None:
    """Give notice of the number of affected rows, if any, and of where the first ones are."""
    if numbers:
        shown = ", ".join(map(str, numbers[:3])) + (", ..." if len(numbers) > 3 else "")
        notice(f"{path}: {what}: {len(numbers):,} ({unit} {shown}).")
