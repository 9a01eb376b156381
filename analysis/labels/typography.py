"""How numbers, labels and file names are written in figures and tables."""

import functools
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

import pandas as pd

_T = TypeVar("_T")
_MOST_DECIMALS = 6
_NARROW, _BROAD = set(" fijlrtI.,:;'|!()[]-"), set("w@&<>=+−")
_PIECE = re.compile(r"[^\s_/|,-]*[_/|,-]*\s*")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def visible(text: str) -> str:
    """With each control character written out, so that it is shown and does nothing."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


@functools.lru_cache(4096)
def text_width(text: str) -> float:
    """The approximate width in ems, in a serif font."""
    return sum(map(_character_width, text))


def wrapped(text: str, ems: float) -> list[str]:
    """Lines no wider than this, broken after a space or a mark where there is one."""
    lines = [""]
    for piece in _PIECE.findall(" ".join(text.split())):
        for part in piece if text_width(piece.strip()) > ems else [piece]:
            if lines[-1] and text_width((lines[-1] + part).strip()) > ems:
                lines.append("")
            lines[-1] += part
    return [line.strip() for line in lines]


def decimals_for(values: Iterable[Any], digits: int = 3, most: int = _MOST_DECIMALS) -> int:
    """Enough for so many digits of the largest value. `most` never leaves it fewer than two."""
    largest = max((abs(v) for v in values if pd.notna(v) and math.isfinite(v)), default=0)
    if not largest:
        return 2
    to_first_digit = -math.floor(math.log10(largest))
    return max(0, to_first_digit + 1, min(most, to_first_digit + digits - 1))


def number(value: Any, decimals: int) -> str:
    """With an exponent, as in 1.26e−08, where the decimals would be too many to count."""
    form = "z.3g" if decimals > _MOST_DECIMALS else f"z.{decimals}f"
    return "–" if pd.isna(value) else format(value, form).replace("-", "−")


def tick_label(tick: float) -> str:
    return f"{tick:zg}".replace("-", "−")


def count_range(counts: "pd.Series[Any]") -> str:
    known = counts.dropna()
    if known.empty:
        return "–"
    return "–".join(dict.fromkeys(f"{int(n):,}" for n in (known.min(), known.max())))


def in_a_list(parts: Iterable[str], conjunction: str = "and") -> str:
    """As in "a, b and c"."""
    names = list(parts)
    return f" {conjunction} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def named_or_counted(names: list[str], most: int, plural: str) -> str:
    """ "a, b and c", or "7 metrics" if they are too many to name."""
    if len(names) > most:
        return f"{len(names)} {plural}"
    return in_a_list(names)


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def even_parts(items: Sequence[_T], most: int) -> list[Sequence[_T]]:
    """As few parts as hold at most so many items each, of similar size."""
    if not items:
        return []
    size = math.ceil(len(items) / math.ceil(len(items) / max(1, most)))
    return [items[start : start + size] for start in range(0, len(items), size)]


def file_stems(names: Iterable[str]) -> Iterator[str]:
    """Names that every file system and LaTeX take, each once."""
    taken: set[str] = set()
    for name in names:
        stem = base = re.sub(r"[^a-z0-9]+", "_", name.lower())[:60].strip("_") or "unnamed"
        copy = 1
        while stem in taken:
            copy += 1
            stem = f"{base}_{copy}"
        taken.add(stem)
        yield stem


def _character_width(character: str) -> float:
    if character in _NARROW:
        return 0.34
    if unicodedata.east_asian_width(character) in "WF" or character in "MW":
        return 1.0
    if character in "m#%":
        return 0.8
    return 0.75 if character in _BROAD or character.isupper() else 0.51
