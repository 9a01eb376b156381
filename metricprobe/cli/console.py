"""Prints text as it is: no markup is read in it, and no control character reaches the terminal."""

import re
import shutil
import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text
from tqdm import tqdm

from metricprobe.core.errors import Notice

_NARROWEST, _WIDEST = 60, 100
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def screen_width() -> int:
    return max(_NARROWEST, min(_WIDEST, shutil.get_terminal_size((_WIDEST, 24)).columns))


def say(text: str, style: str = "", *, wrap: bool = False) -> None:
    _console().print(_plain(text, style), soft_wrap=not wrap)


def complain(line: str) -> None:
    tqdm.write(_plain(line).plain, file=sys.stderr)


def print_table(
    headers: Sequence[str], rows: Iterable[Sequence[str] | None], *, numbers_from: int | None = None
) -> None:
    """None in place of a row leaves a gap."""
    table = Table(
        box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=0, header_style="bold"
    )
    for position, header in enumerate(headers):
        is_number = numbers_from is not None and position >= numbers_from
        table.add_column(_plain(header), justify="right" if is_number else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(_plain, row or ()))
    _console().print(table)


@contextmanager
def one_line_notices() -> Iterator[None]:
    with warnings.catch_warnings():
        usual = warnings.showwarning

        def show(message: Warning | str, category: type[Warning], *where: Any) -> None:
            if issubclass(category, Notice):
                complain(f"Note: {message}")
            else:
                usual(message, category, *where)

        warnings.showwarning = show  # type: ignore[assignment]
        yield


def _plain(text: str, style: str = "") -> Text:
    encoding = sys.stdout.encoding or "utf-8"
    shown = _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)
    return Text(shown.encode(encoding, "backslashreplace").decode(encoding), style)


def _console() -> Console:
    return Console(width=screen_width())
