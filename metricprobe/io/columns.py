"""The columns that corpora and suites have in common: references and sentence ids."""

import re
from collections.abc import Mapping, Sequence

from metricprobe.core.errors import UserError, notice, unknown
from metricprobe.core.text import digest, without_blanks
from metricprobe.io.lookalikes import alike_labels, hidden_characters
from metricprobe.io.tables.headers import in_order, is_reference
from metricprobe.io.tables.reader import TextTable

ID_COLUMNS = ["source_id", "seg_id", "id"]
"""The first of these that a table has is used."""

_WORD = re.compile(r"[^\s。！？]{1,30}|[。！？]")
_WHOLE_NUMBER = re.compile(r"\d*|\d+\.0")


def check_mapping(columns: Mapping[str, str] | None, known: Sequence[str]) -> None:
    if columns is not None and not isinstance(columns, Mapping):
        raise UserError("columns maps our names to your headers: write columns.reference=HEADER.")
    for name in columns or {}:
        if not _is_read(str(name), known):
            raise unknown("column", name, ["reference", "reference_2", *known])


def report_unused(table: TextTable, known: Sequence[str]) -> None:
    pairs = zip(table.names, table.headers, strict=True)
    if unused := [repr(header) for name, header in pairs if header and not _is_read(name, known)]:
        notice(f"{table.path}: columns not used: {len(unused)} ({', '.join(unused[:12])}).")


def report_lookalikes(
    table: TextTable, references: Sequence[tuple[str, ...]], *columns: Sequence[str]
) -> None:
    """Give notice of what in the texts to be scored will not match what it looks like."""
    rows = [
        " ".join((*texts, *others)) for texts, *others in zip(references, *columns, strict=True)
    ]
    for what, indices in hidden_characters(rows).items():
        table.report(f"rows {what}", indices)


def labels_of(table: TextTable, name: str, default: str = "") -> list[str]:
    """A column that groups the rows, where a typo would make a group of its own."""
    labels = table.get(name, default)
    if name in table:
        table.report(
            f"rows with an empty {name}", [i for i, cell in enumerate(table[name]) if not cell]
        )
    for one, other in alike_labels(labels)[:3]:
        notice(f"{table.path}: the {name} {other!r} is kept apart from {one!r}. Are they one?")
    return labels


def references_of(table: TextTable) -> list[tuple[str, ...]]:
    """Each row's references without the blank ones."""
    names = sorted(
        set(filter(is_reference, table.names)), key=lambda n: (n != "reference", in_order(n))
    )
    columns = [table.lists(name) for name in names]
    for lists in columns:
        report_word_lists(table, lists)
    return [
        without_blanks(text for lists in columns for text in lists[index])
        for index in range(len(table))
    ]


def usable_rows(table: TextTable, references: Sequence[tuple[str, ...]], text: str) -> list[int]:
    """The rows to keep, where `text` is the column that is scored. The others are counted.

    Where some rows have a reference, a row without one needs a source in its place.
    """
    if not any(references):
        if not any(table.get(text)):
            name = "reference" if "reference" in table else text
            raise UserError(f"{table.path}: the column {table.header(name)!r} is empty. Fill it.")
        return list(range(len(table)))
    rows = zip(references, table.get(text), table.paragraphs("source"), strict=True)
    usable = [bool(texts or (own and source)) for texts, own, source in rows]
    skipped = [index for index, is_usable in enumerate(usable) if not is_usable]
    table.report("rows skipped because they have no reference", skipped)
    return [index for index, is_usable in enumerate(usable) if is_usable]


def report_word_lists(table: TextTable, lists: Sequence[Sequence[str]]) -> None:
    """A tokenised sentence looks like several references of one word."""
    table.report(
        "rows whose reference looks like a list of words, each of which was read as a reference "
        "of its own (join them if they are one text)",
        [i for i, texts in enumerate(lists) if texts[2:] and all(map(_WORD.fullmatch, texts))],
    )


def source_ids_of(table: TextTable, references: Sequence[tuple[str, ...]], text: str) -> list[str]:
    """An id that the rows of one sentence share: the file's, or else one made from their texts."""
    rows = zip(references, table.paragraphs("source"), table.get(text), strict=True)
    sentences = [(texts, source if texts or source else own) for texts, source, own in rows]
    name = next((name for name in ID_COLUMNS if name in table), "")
    given = table[name] if name else [""] * len(table)
    if all(map(_WHOLE_NUMBER.fullmatch, given)):
        # pandas writes 12 as 12.0 once a column has a gap.
        given = [label.removesuffix(".0") for label in given]
    # An `id` that never repeats numbers the rows, not the sentences.
    numbers_rows = name == "id" and len(set(given)) == len(given)
    by_sentence: dict[object, str] = {}
    for sentence, label in zip(sentences, given, strict=True):
        if label:
            by_sentence.setdefault(sentence, label)
    for sentence in dict.fromkeys(sentences).keys() - by_sentence.keys():
        by_sentence[sentence] = f"s{digest(sentence)}"
    ids = [
        label if label and not numbers_rows else by_sentence[sentence]
        for sentence, label in zip(sentences, given, strict=True)
    ]
    if name != "source_id":
        first: dict[str, object] = {}
        clashes = [
            index
            for index, (label, texts) in enumerate(zip(ids, references, strict=True))
            if texts and first.setdefault(label, texts) != texts
        ]
        table.report(f"rows with an earlier row's {name} but other references", clashes)
    return ids


def _is_read(name: str, known: Sequence[str]) -> bool:
    """A known name that ends in an underscore stands for all that begin with it."""
    prefixes = tuple(other for other in known if other.endswith("_"))
    return name in known or name.startswith(prefixes) or is_reference(name)
