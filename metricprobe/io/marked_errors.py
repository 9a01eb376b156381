"""The errors that raters marked: in a table with a row for each, or in a `.seg.rating` file."""

import json
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from metricprobe.core.errors import UserError
from metricprobe.core.types import Entry, MarkedError, Span
from metricprobe.io.error_weights import standard_weight
from metricprobe.io.tables.contents import content_of
from metricprobe.io.tables.decoding import lines_of, tidy
from metricprobe.io.tables.headers import simplify
from metricprobe.io.tables.reader import TextTable
from metricprobe.io.tables.rows import Row

ERROR_COLUMNS = ["category", "subcategory", "severity", "start", "end", "is_source_error"]
_NO_ERROR = {"no_error", "no_errors", "noerror", "none"}
_MARK = re.compile(r"</?v>")
_WORD_EDGE = re.compile(r"(?<!\w)|(?!\w)")
_MARKED = re.compile(r"<v>(.*?)</v>", re.DOTALL)


class RowError(NamedTuple):
    error: MarkedError
    given: str
    """The text whose characters the span counts."""


class Rating(NamedTuple):
    system: str
    line: int
    """Of the system's outputs, counted from 1."""
    rater: str
    errors: tuple[MarkedError, ...]


def without_error_marks(table: TextTable) -> TextTable:
    rows = [
        Row(number, [_MARK.sub("", cell) if "v>" in cell else cell for cell in cells])
        for number, cells in table.rows
    ]
    return replace(table, rows=rows)


def categories_of(table: TextTable) -> list[str]:
    parts = zip(table.get("category"), table.get("subcategory"), strict=True)
    return [f"{main}/{sub}" if sub and "/" not in main else main for main, sub in parts]


def errors_by_row(table: TextTable) -> dict[int, RowError]:
    """By the number of the row, in a table that still has its `<v>` marks."""
    labels = zip(table["severity"], categories_of(table), _places(table), strict=True)
    errors = {}
    for index, (severity, category, (span, in_source, text)) in enumerate(labels):
        said = {simplify(severity), simplify(category)}
        if said != {""} and simplify(severity or category) not in _NO_ERROR:
            weight = 0.0 if said & _NO_ERROR else standard_weight(severity, category)
            error = MarkedError(
                category.lower(), severity.lower(), weight, span, in_source, table.where(index)
            )
            errors[table.rows[index].number] = RowError(error, text)
    return errors


def with_errors(
    entry: Entry,
    table: TextTable,
    rows: Mapping[str, Iterable[int]],
    errors: Mapping[int, RowError],
) -> Entry:
    """`rows` has, for each of the entry's raters, the indices of their rows."""
    found = {
        rater: [errors[number] for i in own if (number := table.rows[i].number) in errors]
        for rater, own in rows.items()
    }
    marked = {rater: tuple(placed(*one, entry) for one in own) for rater, own in found.items()}
    return replace(entry, errors=marked)


def placed(error: MarkedError, given: str, entry: Entry) -> MarkedError:
    """With its span moved from the text as the file gave it to the text as it is scored."""
    text = entry.text_of(error)
    if given == text or error.span is None or not 0 <= error.span[0] <= error.span[1] <= len(given):
        return error
    start, end = error.span
    # A space after the delimiter, or another Unicode form, may have come after the counting.
    if _holds_words(text, start, end) and not _holds_words(given, start, end):
        return error
    words = tidy(given[start:end])
    found = [match.span() for match in re.finditer(re.escape(words), text)]
    return replace(error, span=min(found, key=lambda span: abs(span[0] - start), default=None))


def _holds_words(text: str, start: int, end: int) -> bool:
    words, is_whole = text[start:end], all(_WORD_EDGE.match(text, at) for at in (start, end))
    return is_whole and len(words.strip()) == end - start


def _places(table: TextTable) -> Iterator[tuple[Span | None, bool, str]]:
    """Each row's span, whether it is in the source, and the text that it counts characters of."""
    column = "candidate" if "candidate" in table else "target"
    sources = table.cells("source") if "source" in table else [""] * len(table)
    has_offsets = all(name in table and table.has_numbers(name) for name in ("start", "end"))
    bounds = [table.numbers(n) if has_offsets else [None] * len(table) for n in ("start", "end")]
    rows = zip(table.cells(column), sources, table.get("is_source_error"), *bounds, strict=True)
    for output, source, flag, start, end in rows:
        in_source = simplify(flag) in {"true", "yes", "1"} or (
            "<v>" in source and "<v>" not in output
        )
        text, span = source if in_source else output, None
        if marked := _MARKED.search(text):
            span = marked.start(), marked.start() + len(_MARK.sub("", marked[1]))
        elif start is not None and end is not None and (start, end) != (-1, -1):
            span = int(start), int(end)
        yield span, in_source, _MARK.sub("", text)


def read_ratings(path: Path, rater: str, systems: Container[str], size: int) -> Iterator[Rating]:
    """A line is a system, JSON or None, and perhaps a rater, in the order of the segments."""
    counts: Counter[str] = Counter()
    for number, line in enumerate(lines_of(str(content_of(path).data)), 1):
        if not line.strip():
            continue
        where = f"{path}, line {number}"
        try:
            system, rating, *named = line.strip().split("\t")
            counts[system] += 1
            if system in systems and rating != "None":
                errors = tuple(_rated_error(one, where) for one in json.loads(rating)["errors"])
                yield Rating(system, counts[system], named[0] if named else rater, errors)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise UserError(
                f'{where}: write a system, a tab, and None or {{"errors": [...]}}, in which each '
                "error has a start, an end, a category and a severity."
            ) from error
    for system, count in counts.items():
        if system in systems and count != size:
            raise UserError(
                f"{path} has {count:,} ratings for {system}, and should have {size:,}. "
                "Give one for each, and None for a missing one."
            )


def _rated_error(given: dict[str, Any], where: str) -> MarkedError:
    category, severity = ((given.get(name) or "").lower() for name in ("category", "severity"))
    start, end, score = (given.get(name) for name in ("start", "end", "score"))
    if score is None:
        score = 0 if simplify(severity) in _NO_ERROR else standard_weight(severity, category)
    return MarkedError(
        category,
        severity,
        None if score is None else abs(float(score)),
        None if start is None or end is None else (int(start), int(end)),
        bool(given.get("is_source_error")),
        where,
    )
