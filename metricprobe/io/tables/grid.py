"""What each file format hands to the table reader: a header and numbered rows of text."""

from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from metricprobe.core.errors import UserError, notice

MAX_ROWS = 2_000_000

T = TypeVar("T")


class Line(NamedTuple):
    number: int
    cells: list[str]


class Grid(NamedTuple):
    header: list[str]
    rows: list[Line]
    unit: str = "line"
    """What the rows' numbers count: lines of text, rows of a sheet or items of a list."""


class Nested(str):
    """A cell that holds a list or an object, as JSON. It must not pass for a sentence."""


class Failed(str):
    """A spreadsheet's error value, or a formula whose result was not saved."""


def check_row_count(count: int, path: Path) -> None:
    if count > MAX_ROWS:
        raise UserError(f"{path} has more than {MAX_ROWS:,} rows, the limit. Split the file.")


def within_limit(rows: Iterable[T], path: Path, headers: int = 0) -> list[T]:
    taken = list(islice(rows, headers + MAX_ROWS + 1))
    check_row_count(len(taken) - headers, path)
    return taken


def report(path: Path, what: str, numbers: Sequence[int], unit: str = "line") -> None:
    """Tell the user how many rows something befell, and where the first ones are."""
    if numbers:
        shown = ", ".join(map(str, numbers[:3])) + (", ..." if len(numbers) > 3 else "")
        notice(f"{path}: {what}: {len(numbers):,} ({unit} {shown}).")
