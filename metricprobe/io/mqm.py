"""MQM annotations with a row for each error, as Google releases them (Freitag et al. 2021)."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from metricprobe.core.errors import UserError, notice, require_choice
from metricprobe.core.text import without_blanks
from metricprobe.core.types import Entry
from metricprobe.io.columns import labels_of, references_of, systems_of
from metricprobe.io.error_weights import is_unweighted
from metricprobe.io.marked_errors import RowError, categories_of, with_errors
from metricprobe.io.ratings import conflicting_texts
from metricprobe.io.references import blank_placeholders
from metricprobe.io.sentence_ids import ID_COLUMNS, Texts, given_ids, id_column
from metricprobe.io.tables.headers import simplify
from metricprobe.io.tables.reader import TextTable

_SEGMENT_COLUMNS = ["globalsegid", "global_seg_id", *ID_COLUMNS, "docsegid", "doc_seg_id"]
_REFERENCE = re.compile(r"ref(?:erence)?(?:[-_. ].*|[a-z]|\d+)?", re.IGNORECASE)


def is_reference_system(name: str) -> bool:
    """True of `ref`, `refB` and `ref-A`, but not of `reformer`."""
    return bool(_REFERENCE.fullmatch(name))


def is_mqm(table: TextTable) -> bool:
    """Whether a table with a column of references has a row for each error."""
    return (
        all(name in table for name in ("system", "severity"))
        and any(name in table for name in ("candidate", "target"))
        and any(name in table for name in ("rater", "category"))
        and any(name in table for name in _SEGMENT_COLUMNS)
        and not any(name.startswith("human") for name in table.names)
    )


def mqm_entries(
    table: TextTable, errors: Mapping[int, RowError], reference_system: str | None
) -> tuple[Entry, ...]:
    """An entry for each output, with the errors of each of its raters."""
    table = _without_remarks(table)
    column = "candidate" if "candidate" in table else "target"
    texts, sources = table.texts(column), table.get("source")
    references = references_of(table, column)
    outputs = _outputs(table, list(map(Texts, references, sources, texts)))
    systems = list(dict.fromkeys(system for system, _ in outputs))
    if chosen := _reference_systems(table, systems, reference_system):
        found = [
            [texts[outputs[name, segment][-1]] for name in chosen if (name, segment) in outputs]
            for _, segment in outputs
        ]
        own = list(map(without_blanks, blank_placeholders(found)))
    else:
        own = [references[rows[-1]] for rows in outputs.values()]
    ratings, has_references = _by_rater(table, outputs.values()), any(own)
    entries, unreferenced = [], []
    for ((system, segment), rows), given, rated in zip(outputs.items(), own, ratings, strict=True):
        if system in chosen or is_reference_system(system):
            continue
        if has_references and not given and not sources[rows[-1]]:
            unreferenced.append(rows[0])
            continue
        entry = Entry(
            source_id=segment,
            references=given,
            candidate=texts[rows[-1]],
            source=sources[rows[-1]] or None,
            system=system,
        )
        entries.append(with_errors(entry, table, rated, errors))
    unweighted = [i for i, category in enumerate(categories_of(table)) if is_unweighted(category)]
    table.report("source issues and creative reinterpretations, given no weight", unweighted)
    table.report("outputs skipped because their segment has no reference", unreferenced)
    if not entries:
        raise UserError(f"{table.path} has no system's output beside a reference. Add one.")
    notice(
        f"{table.path} was read as MQM annotations: {len(table):,} rows give {len(entries):,} "
        "outputs, and an output's human score is minus its weighted errors, averaged over raters."
    )
    return tuple(entries)


def _are_ratings(table: TextTable) -> list[bool]:
    """A row with no rater, category or severity rates nothing.

    The exception is a table that has no other way to say that an output is flawless.
    """
    rows = list(zip(table.get("rater"), table.get("category"), table["severity"], strict=True))
    can_say = any(rater or "no_error" in map(simplify, labels) for rater, *labels in set(rows))
    return [any(row) or not can_say for row in rows]


def _without_remarks(table: TextTable) -> TextTable:
    """Without the rows that neither rate nor hold an output, such as an export's metadata."""
    texts = table["candidate" if "candidate" in table else "target"]
    cells = zip(table.rows, _are_ratings(table), table["system"], texts, strict=True)
    rows = [row for row, is_rating, system, text in cells if is_rating or (system and text)]
    return replace(table, rows=rows)


def _outputs(table: TextTable, rows: Sequence[Texts]) -> dict[tuple[str, str], list[int]]:
    """The rows about each output, by its system and segment."""
    if not (name := id_column(table, _SEGMENT_COLUMNS)):
        raise UserError(f"{table.path} has MQM errors but no segment ids. Add a column seg_id.")
    ids = given_ids(table, name, rows)
    if "" in ids:
        raise UserError(f"{table.where(ids.index(''))}: the segment has no id. Fill it in.")
    outputs: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, key in enumerate(zip(systems_of(table, ids, range(len(table))), ids, strict=True)):
        outputs[key].append(index)
        first = outputs[key][0]
        # Marking a span can move a space.
        if "".join(rows[index].output.split()) != "".join(rows[first].output.split()):
            raise conflicting_texts(table, index, first)
    return outputs


def _reference_systems(table: TextTable, systems: Sequence[str], picked: str | None) -> list[str]:
    named = list(filter(is_reference_system, systems))
    if picked is not None:
        require_choice("reference_system", picked, systems)
        chosen = [picked]
    elif "reference" in table:
        chosen = []
    elif not (chosen := named):
        notice(
            f"{table.path} has no system named ref, refA or the like, and so no reference. For a "
            f"metric that needs one, pick it with reference_system= from: {', '.join(systems)}."
        )
    if picked is None and chosen[1:]:
        notice(
            f"{table.path}: the references are {', '.join(chosen)}; reference_system= picks one."
        )
    if others := [name for name in named if name not in chosen]:
        notice(f"{table.path}: other human translations were left out: {', '.join(others)}.")
    return chosen


def _by_rater(table: TextTable, outputs: Iterable[Sequence[int]]) -> Iterator[dict[str, list[int]]]:
    """For the rows of each output, those that are each rater's."""
    raters, are_ratings = labels_of(table, "rater"), _are_ratings(table)
    for rows in outputs:
        by_rater = defaultdict(list)
        for index in filter(are_ratings.__getitem__, rows):
            by_rater[raters[index]].append(index)
        if "" in by_rater and len(by_rater) > 1:
            raise UserError(
                f"{table.where(by_rater[''][0])}: the rating has no rater, though others of this "
                "output have one. Name the rater, or remove the row."
            )
        yield by_rater
