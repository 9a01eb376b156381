"""Lists of texts inside a cell, as JSON or pandas writes them."""

import ast
import json
import re
import warnings

from metricprobe.io.tables.rows import NotText

_OPENING = re.compile(r"""\s*\[\s*(?:["'\]]|null\b|None\b)""")
_STRING = re.compile(r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')""", re.DOTALL)


def opens_list(cell: str) -> bool:
    """True of `["a", "b"]`, but not of "[Applause] Thank you."."""
    return isinstance(cell, NotText) or bool(_OPENING.match(cell))


def texts_in(cell: str, *, expect_list: bool) -> list[str] | None:
    """The cell's one text or several. None when it is neither text nor a list of texts."""
    if not isinstance(cell, NotText) and not (expect_list and opens_list(cell)):
        return [cell]
    try:
        items = _parse(cell.strip())
        if not isinstance(items, list):
            return None
        texts = ["" if item is None else item for item in items]
        # Fails on what is no text, and on an escape that is half of a character.
        "".join(texts).encode()
    except (ValueError, SyntaxError, TypeError, RecursionError):
        return None
    return texts


def _parse(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        # One string at a time: NumPy writes no commas, and Python would join its strings.
        if re.sub(r"None|[,\s]", "", _STRING.sub("", text)) != "[]":
            raise
        with warnings.catch_warnings(action="ignore"):
            return [ast.literal_eval(string) for string in _STRING.findall(text)]
