"""A table as plain text, which the terminal, LaTeX, Markdown and HTML each render."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple


class Cell(NamedTuple):
    text: str
    interval: str = ""
    is_best: bool = False
    is_significant: bool = False
    estimate: Mapping[Any, Any] | None = None
    """The row that the number comes from, by which the report finds its sentences."""


@dataclass(frozen=True, kw_only=True)
class Table:
    name: str
    caption: str
    header: list[str]
    rows: list[list[Cell]]
    labels: int
    """How many columns name a row. The rest hold numbers."""
    note: str = ""
    is_featured: bool = False
    """Whether it stands on the page's first view."""
    signatures: tuple[str, ...] = ()
