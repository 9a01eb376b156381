"""Prints text as it is: no markup is read in it, and no control character reaches the terminal."""

import shutil
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rich.console import Console, RenderableType
from rich.text import Text
from tqdm import tqdm

from metricprobe.analysis.labels.typography import visible
from metricprobe.core.errors import Notice

_NARROWEST, _WIDEST = 60, 100
Lines = list[Text]
"""Each is no wider than the screen, so they can be counted before they are printed."""


def screen_width() -> int:
    return max(_NARROWEST, min(_WIDEST, shutil.get_terminal_size((_WIDEST, 24)).columns))


def say(text: str) -> None:
    """Print on one line, however long, so that a path in the text can be copied."""
    console().print(plain(text), soft_wrap=True)


def lines_of(text: str, style: str = "") -> Lines:
    return rendered(plain(text, style))


def rendered(content: RenderableType) -> Lines:
    lines = console().render_lines(content, pad=False)
    return [Text.assemble(*((part.text, part.style or "") for part in line)) for line in lines]


def print_lines(lines: Lines) -> None:
    console().print(Text("\n").join(lines), soft_wrap=True)


def complain(line: str) -> None:
    tqdm.write(plain(line).plain, file=sys.stderr)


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


def plain(text: str, style: str = "") -> Text:
    encoding = sys.stdout.encoding or "utf-8"
    return Text(visible(text).encode(encoding, "backslashreplace").decode(encoding), style)


def console() -> Console:
    return Console(width=screen_width())
