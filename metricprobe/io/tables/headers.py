"""Finding a table's header, and our names for its columns."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from metricprobe.core.errors import UserError
from metricprobe.io.prose import is_sentence
from metricprobe.io.tables.decoding import lines_of, tidy

MAX_TITLE_ROWS = 50

_NUMBERED_REFERENCE = re.compile(r"(?:ref(?:erence)?(?:_text)?|gold)_?(\d{1,6}|[a-h])")


class MissingColumnError(UserError):
    """A file lacks a required column."""


def simplify(header: str) -> str:
    """A header without its case and spacing: "Good-Translation " is `good_translation`."""
    folded = unicodedata.normalize("NFKC", tidy(header)).casefold()
    return re.sub(r"[\s_.-]+", "_", folded)


def is_reference(name: str) -> bool:
    return name in {"reference", "references", "refs"} or bool(_NUMBERED_REFERENCE.fullmatch(name))


def width_of(cells: Sequence[str]) -> int:
    """The number of cells up to the last one that is not empty."""
    return next((count for count in range(len(cells), 0, -1) if tidy(cells[count - 1])), 0)


def in_order(name: str) -> tuple[int, str]:
    """A sort key under which `reference_2` comes before `reference_10`."""
    return len(name), name


@dataclass(frozen=True)
class Wanted:
    """The columns that a caller needs, and the user's mapping from our names to their headers."""

    required: Sequence[str]
    mapping: Mapping[str, str]

    def names(self, headers: Sequence[str]) -> list[str]:
        """Our name for each header: by the mapping, else its own, else that of a synonym."""
        own = [simplify(header) for header in headers]
        mapped = {simplify(header): name for name, header in self.mapping.items()}
        spelled = {simplify(name): name for name in self.required}
        taken = {*self.mapping, *(name for name in own if name not in mapped)}
        names = []
        for name in own:
            if name in mapped:
                names.append(mapped[name])
            elif name in self.mapping:
                names.append(f"{name} (replaced)")
            elif name in spelled:
                names.append(spelled[name])
            else:
                usual = _usual_name(name)
                names.append(name if usual in taken else usual)
        if "reference" not in names:
            numbered = filter(_NUMBERED_REFERENCE.fullmatch, set(names) - {*self.required})
            first = min(numbered, key=in_order, default=None)
            names = ["reference" if name == first else name for name in names]
        return names

    def missing(self, headers: Sequence[str]) -> list[str]:
        names = self.names(headers)
        return [name for name in (*self.mapping, *self.required) if name not in names]

    def recognised(self, headers: Sequence[str]) -> int:
        known = {*_synonyms().values(), *self.required, *self.mapping}
        names = set(self.names(headers))
        return sum(
            name in known or is_reference(name) or name.startswith("human_") for name in names
        )

    def find(self, tops: Mapping[str, Sequence[Sequence[str]]]) -> tuple[str, int] | None:
        """The key and index of the header, given the first rows by sheet or by delimiter.

        Only narrower rows are titles, unless most of the header's cells are known names.
        """
        ranks = {}
        for key, rows in tops.items():
            above, found = 0, False
            for index, row in enumerate(rows):
                filled, known = [bool(tidy(cell)) for cell in row], self.recognised(row)
                # The first cell always counts, since pandas gives its index no name.
                width, mostly_known = 1 + sum(filled[1:]), 2 * known > sum(filled)
                if (width > above or (mostly_known and not found)) and not self.missing(row):
                    ranks[key, index], found = (known, -index, len(row)), True
                above = max(above, width)
        return max(ranks, key=ranks.__getitem__, default=None)

    def refusal(self, path: Path, rows: Sequence[Sequence[str]]) -> UserError:
        """The error for a file in which none of these rows is the header."""
        rows = [row for row in rows if width_of(row) and self.missing(row)]
        if not rows:
            return UserError(f"{path} is empty. Give a file with a header and at least one row.")
        likeliest = max(rows, key=lambda row: (self.recognised(row), width_of(row)))
        cells = list(filter(None, map(tidy, likeliest)))
        name = self.missing(likeliest)[0]
        seen = ", ".join(repr(cell[:30]) for cell in cells[:20])
        if not self.recognised(cells) and any(is_sentence(c) and c[-1] in ".!。" for c in cells):
            return self.no_header(path, cells)
        if name in self.mapping:
            return UserError(
                f"{path} has no column {self.mapping[name]!r} to read as {name!r}. "
                f"Give each name a header of its own from: {seen}."
            )
        return MissingColumnError(
            f"{path} has no {name!r} column; its header seems to be {seen}. If that is data, add "
            f"a header above it. Otherwise name a column so, or map one with columns.{name}=HEADER."
        )

    def no_header(self, path: Path, cells: Sequence[str]) -> UserError:
        names = [*self.required, "candidate"] if self.required == ["reference"] else self.required
        return UserError(
            f"{path} has no header, only rows such as {[cell[:30] for cell in cells[:6]]}. Add a "
            "first row that names each column, separated as the others are, with names such as "
            f"{' and '.join(names)}."
        )


def _usual_name(name: str) -> str:
    if numbered := _NUMBERED_REFERENCE.fullmatch(name):
        return f"reference_{numbered[1]}"
    return _synonyms().get(name, name)


@cache
def _synonyms() -> dict[str, str]:
    text = files("metricprobe.io").joinpath("synonyms.tsv").read_text(encoding="utf-8")
    return {word: words[0] for words in map(str.split, lines_of(text)) for word in words}
