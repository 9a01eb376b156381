"""The columns that corpora and suites have in common: references and labels."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from metricprobe.core.errors import UserError, notice, unknown
from metricprobe.core.text import without_blanks
from metricprobe.io.lookalikes import alike_labels, hidden_characters
from metricprobe.io.references import blank_placeholders, refuse_word_lists
from metricprobe.io.tables.headers import in_order, is_reference
from metricprobe.io.tables.reader import TextTable


def check_mapping(columns: Mapping[str, str] | None, known: Sequence[str]) -> None:
    if columns is not None and not isinstance(columns, Mapping):
        raise UserError("columns maps our names to your headers: write columns.reference=HEADER.")
    for name in columns or {}:
        if not _is_read(str(name), known):
            raise unknown("column", name, ["reference", "reference_2", *known])


def used_columns(table: TextTable, known: Sequence[str]) -> set[str]:
    return {name for name in table.names if _is_read(name, known)}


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
    """A column that groups the rows, in which `Major` and `major` are one group."""
    labels = table.get(name, default)
    usual = {other: one for one, other in alike_labels(labels)}
    return [usual.get(label, label) for label in labels]


def systems_of(table: TextTable, ids: Sequence[str], outputs: Iterable[int]) -> list[str]:
    """Names that differ only in case are one system, unless they have a sentence in common."""
    systems = table.get("system")
    if any(systems) and (unnamed := [index for index in outputs if not systems[index]]):
        raise UserError(
            f"{table.where(unnamed[0])}: the output has no system, though others have one. "
            "Name it in every row."
        )
    covered = defaultdict(set)
    for system, label in zip(systems, ids, strict=True):
        covered[system].add(label)
    usual = {}
    for one, other in alike_labels(systems):
        if covered[one].isdisjoint(covered[other]):
            usual[other] = one
            notice(f"{table.path}: the system {other!r} was read as {one!r}.")
        else:
            notice(f"{table.path}: the system {other!r} is kept apart from {one!r}.")
    return [usual.get(system, system) for system in systems]


def reference_lists(table: TextTable, text: str) -> list[list[str]]:
    """Each row's references as given, where `text` is the column that is scored."""
    names = sorted(
        set(filter(is_reference, table.names)), key=lambda n: (n != "reference", in_order(n))
    )
    outputs = table.texts(text)
    for name in names:
        refuse_word_lists(table.lists(name), outputs, table.where)
    columns = [table.references(name) for name in names]
    return [[*chain(*(lists[index] for lists in columns))] for index in range(len(table))]


def references_of(table: TextTable, text: str) -> list[tuple[str, ...]]:
    """Each row's references without the blank ones and the placeholders."""
    return list(map(without_blanks, blank_placeholders(reference_lists(table, text))))


def usable_rows(table: TextTable, references: Sequence[tuple[str, ...]], text: str) -> list[int]:
    """The rows to keep, where `text` is the column that is scored. The others are counted.

    Where some rows have a reference, a row without one needs a source in its place.
    """
    if not any(references):
        if not any(table.get(text)):
            name = "reference" if "reference" in table else text
            raise UserError(f"{table.path}: the column {table.header(name)!r} is empty. Fill it.")
        return list(range(len(table)))
    rows = zip(references, table.texts(text), table.paragraphs("source"), strict=True)
    usable = [bool(texts or (own and source)) for texts, own, source in rows]
    skipped = [index for index, is_usable in enumerate(usable) if not is_usable]
    table.report("rows skipped because they have no reference", skipped)
    return [index for index, is_usable in enumerate(usable) if is_usable]


def _is_read(name: str, known: Sequence[str]) -> bool:
    """A known name that ends in an underscore stands for all that begin with it."""
    prefixes = tuple(other for other in known if other.endswith("_"))
    return name in known or name.startswith(prefixes) or is_reference(name)
