"""Numbers as people write them, with either decimal mark."""

import math
import re
from collections.abc import Callable, Sequence

from metricprobe.core.errors import UserError

_MISSING = {"", "-", "—", "na", "n/a", "#n/a", "<na>", "nan", "null", "none"}
# NFKC would also read 10² as 102.
_TYPOGRAPHY = str.maketrans("−–－＋．，\xa0\u2009\u202f", "---+.,   ")
_NOTATIONS = {
    mark: re.compile(
        rf"[+-]?(?:(?:\d+|[1-9]\d{{0,2}}([{group} '’])\d{{3}}(?:\1\d{{3}})*)(?:[{mark}]\d*)?"
        rf"|[{mark}]\d+)(?:e[+-]?\d+)?"
    )
    for mark, group in [(".", ","), (",", ".")]
}


def parse_numbers(cells: Sequence[str], where: Callable[[int], str]) -> list[float | None]:
    """A column's numbers, None where one is missing. `where` names a cell for a message.

    The column has one decimal mark. 1,234 is 1.234 if another cell shows a decimal comma, and
    1234 if another shows a thousands comma; with neither it is refused.
    """
    texts = [cell.translate(_TYPOGRAPHY).lower() for cell in cells]
    readings = {text: _readings(text) for text in dict.fromkeys(texts) if text not in _MISSING}

    def refuse(text: str, cause: str) -> UserError:
        index = texts.index(text)
        return UserError(f"{where(index)}: {cells[index][:40]!r} {cause}.")

    proofs: dict[str, str] = {}
    for text, by_mark in readings.items():
        if not by_mark:
            raise refuse(text, "is not a finite number. Write one like -0.5, or leave it empty")
        if len(by_mark) == 1:
            proofs.setdefault(next(iter(by_mark)), text)
        if len(proofs) > 1:
            other = next(iter(proofs.values()))
            raise refuse(text, f"and {other!r} have different decimal marks. Use one throughout")
    mark = next(iter(proofs), ".")
    group = "," if mark == "." else "."
    grouped = [text for text in readings if group in text]
    if grouped and all(len(readings[text]) > 1 for text in grouped):
        low, high = sorted(readings[grouped[0]].values(), key=abs)
        raise refuse(grouped[0], f"may be {low:g} or {high:g}. Write {low:.4f} or {high:g}")
    return [readings[text][mark] if text in readings else None for text in texts]


def is_number(cell: str) -> bool:
    return bool(_readings(cell.translate(_TYPOGRAPHY).lower()))


def _readings(text: str) -> dict[str, float]:
    """The value under each decimal mark that makes sense of the text."""
    values = {}
    for mark, notation in _NOTATIONS.items():
        if match := notation.fullmatch(text):
            value = float((text.replace(match[1], "") if match[1] else text).replace(mark, "."))
            if math.isfinite(value):
                values[mark] = value
    return values
