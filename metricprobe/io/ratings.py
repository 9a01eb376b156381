"""Tables with a row for each rater, in which an output must still count once."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from metricprobe.core.errors import UserError
from metricprobe.core.types import Entry
from metricprobe.io.columns import labels_of
from metricprobe.io.marked_errors import RowError, with_errors
from metricprobe.io.sentence_ids import id_column, ids_in_documents
from metricprobe.io.tables.reader import TextTable

_DIMENSION_COLUMNS = ["dimension", "aspect", "criterion"]


def one_for_each_output(
    table: TextTable, entries: Mapping[int, Entry], errors: Mapping[int, RowError]
) -> tuple[Entry, ...]:
    """Merge the rows about one output, given the entries by their row's index.

    Without ids, raters, ratings or errors, equal rows may be a sentence that a test set has twice.
    """
    if "candidate" not in table:
        return tuple(entries.values())
    name = id_column(table)
    given = ids_in_documents(table, name)
    if name == "id" and ("rater" in table or errors) and len(set(given)) == len(given):
        given = [""] * len(table)  # It numbers the ratings.
    outputs: dict[Hashable, list[int]] = defaultdict(list)
    for index, e in entries.items():
        notes = tuple(e.notes.items())
        outputs[given[index], e.system, e.references, e.source, e.candidate, notes].append(index)
    groups = list(outputs.values())
    if "system" in table:
        # One source may have several answers, which an id that numbers the rows does not confuse.
        numbers_rows = name == "id" and len(set(given)) == len(given)
        firsts = {rows[0]: entries[rows[0]] for rows in groups if given[rows[0]]}
        _check_texts(table, {i: e for i, e in firsts.items() if e.references or not numbers_rows})
    repeats = sorted(index for rows in groups for index in rows[1:])
    is_rated = any(entry.human for entry in entries.values())
    if not (is_rated or errors or "rater" in table or any(given)):
        table.report("rows that repeat an earlier one, and count again as they have no id", repeats)
        return tuple(entries.values())
    _check_dimensions(table, groups)
    is_rated_alike = all(entries[i].human == entries[own[0]].human for own in groups for i in own)
    are_samples = is_rated_alike and not errors and "rater" not in table
    averaged = ", with the mean of its ratings" if is_rated else ""
    counted = ", except in task=rerank" if are_samples else averaged
    table.report(f"rows that repeat an earlier row's output, which counts once{counted}", repeats)
    raters = labels_of(table, "rater")
    merged = []
    for rows in groups:
        entry = entries[rows[0]]
        if rows[1:]:
            human = _mean_ratings((raters[i], entries[i]) for i in rows)
            entry = replace(entry, human=human, samples=len(rows) if are_samples else 1)
        if errors:
            by_rater = {raters[i]: [j for j in rows if raters[j] == raters[i]] for i in rows}
            entry = with_errors(entry, table, by_rater, errors)
        merged.append(entry)
    return tuple(merged)


def _mean_ratings(rows: Iterable[tuple[str, Entry]]) -> dict[str, float]:
    """Each rater has the same weight, however many rows are theirs."""
    scores: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for rater, entry in rows:
        for dimension, score in entry.human.items():
            scores[dimension][rater].append(score)
    return {name: fmean(map(fmean, by_rater.values())) for name, by_rater in scores.items()}


def _check_texts(table: TextTable, outputs: Mapping[int, Entry]) -> None:
    """A system may have several outputs for a sentence, but raters must have seen the same one."""
    first: dict[Hashable, int] = {}
    others = {
        index: earlier
        for index, e in outputs.items()
        if (earlier := first.setdefault((e.system, e.source_id, e.references), index)) != index
        and outputs[earlier].candidate != e.candidate
    }
    if others and "rater" in table:
        raise conflicting_texts(table, *next(iter(others.items())))
    table.report("rows with a further output of one system for one sentence", list(others))


def conflicting_texts(table: TextTable, index: int, earlier: int) -> UserError:
    return UserError(
        f"{table.where(index)} rates the same system and segment as {table.unit} "
        f"{table.rows[earlier].number}, but another text. Correct the text, or give each output "
        "its own segment id."
    )


def _check_dimensions(table: TextTable, groups: Sequence[Sequence[int]]) -> None:
    for name in filter(table.__contains__, _DIMENSION_COLUMNS):
        cells = table[name]
        if any(cells[index] != cells[rows[0]] for rows in groups for index in rows):
            raise UserError(
                f"{table.path} has a row for each {name}, and their ratings cannot be averaged. "
                "Give each a column, as in human_fluency and human_adequacy."
            )
