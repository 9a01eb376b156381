"""MQM annotations with a row for each error, as Google releases them (Freitag et al. 2021)."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import fmean

from metricprobe.core.errors import UserError, notice, require_choice, unknown
from metricprobe.core.text import without_blanks
from metricprobe.core.types import Entry
from metricprobe.io.columns import ID_COLUMNS, labels_of, references_of
from metricprobe.io.ratings import conflicting_texts
from metricprobe.io.tables.headers import simplify
from metricprobe.io.tables.reader import TextTable
from metricprobe.io.tables.rows import Row

_WEIGHTS = {"major": 5.0, "minor": 1.0, "neutral": 0.0, "no_error": 0.0, "none": 0.0}
_WEIGHTS |= {"hotw_test": 0.0}  # a check of the rater's attention
_UNWEIGHTED = {"source_issue", "accuracy/creative_reinterpretation"}
_SEGMENT_COLUMNS = ["globalsegid", "global_seg_id", *ID_COLUMNS]
_ERROR_MARK = re.compile(r"</?v>")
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


def without_error_marks(table: TextTable) -> TextTable:
    rows = [
        Row(number, [_ERROR_MARK.sub("", cell) if "v>" in cell else cell for cell in cells])
        for number, cells in table.rows
    ]
    return replace(table, rows=rows)


def mqm_entries(table: TextTable, reference_system: str | None) -> tuple[Entry, ...]:
    """`human` is minus the sum of a rater's weighted errors, averaged over the raters."""
    texts = table["candidate" if "candidate" in table else "target"]
    outputs: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, key in enumerate(zip(labels_of(table, "system"), _segment_ids(table), strict=True)):
        outputs[key].append(index)
        # Marking a span can move a space.
        if "".join(texts[index].split()) != "".join(texts[outputs[key][0]].split()):
            raise conflicting_texts(table, index, outputs[key][0])
    systems = list(dict.fromkeys(system for system, _ in outputs))
    chosen = _reference_systems(table, systems, reference_system)
    own = [] if chosen else references_of(table)
    weights, raters, sources = _weights(table), table.get("rater"), table.get("source")
    entries, unreferenced = [], []
    for (system, segment), rows in outputs.items():
        if system in chosen or is_reference_system(system):
            continue
        found = (texts[outputs[name, segment][-1]] for name in chosen if (name, segment) in outputs)
        if not (references := without_blanks(found) if chosen else own[rows[-1]]):
            unreferenced.append(rows[0])
            continue
        entry = Entry(
            source_id=segment,
            references=references,
            candidate=texts[rows[-1]],
            source=sources[rows[-1]] or None,
            system=system,
            human={"human": _score((raters[index], weights[index]) for index in rows)},
        )
        entries.append(entry)
    table.report("outputs skipped because their segment has no reference", unreferenced)
    if not entries:
        raise UserError(f"{table.path} has no system's output beside a reference. Add one.")
    notice(
        f"{table.path} was read as MQM annotations: {len(table):,} rows give {len(entries):,} "
        "outputs, and an output's human score is minus its weighted errors, averaged over raters."
    )
    return tuple(entries)


def _segment_ids(table: TextTable) -> list[str]:
    name = next((name for name in _SEGMENT_COLUMNS if name in table), "")
    if not name:
        raise UserError(f"{table.path} has MQM errors but no segment ids. Add a column seg_id.")
    ids, documents = table[name], table.get("doc")
    if "" in ids:
        raise UserError(f"{table.where(ids.index(''))}: the segment has no id. Fill it in.")
    if len(set(zip(documents, ids, strict=True))) == len(set(ids)):
        return ids
    return [f"{document}:{label}" for document, label in zip(documents, ids, strict=True)]


def _reference_systems(table: TextTable, systems: Sequence[str], picked: str | None) -> list[str]:
    named = list(filter(is_reference_system, systems))
    if picked is not None:
        require_choice("reference_system", picked, systems)
        chosen = [picked]
    elif "reference" in table:
        chosen = []
    elif not (chosen := named):
        raise UserError(
            f"{table.path} has no system named ref, refA or the like to score against. "
            f"Pick one with reference_system= from: {', '.join(systems)}."
        )
    if picked is None and chosen[1:]:
        notice(
            f"{table.path}: the references are {', '.join(chosen)}; reference_system= picks one."
        )
    if others := [name for name in named if name not in chosen]:
        notice(f"{table.path}: other human translations were left out: {', '.join(others)}.")
    return chosen


def _weights(table: TextTable) -> list[float]:
    labels = list(zip(table["severity"], table.get("category"), strict=True))
    weights = {}
    for label in dict.fromkeys(labels):
        severity, category = map(simplify, label)
        if not severity and category in {"", "no_error"}:
            severity = "no_error"
        if severity not in _WEIGHTS:
            error = unknown("MQM severity", label[0], ["Major", "Minor", "Neutral", "No-error"])
            raise UserError(f"{table.where(labels.index(label))}: {error}")
        weights[label] = _weight(severity, category)
    unweighted = [i for i, (_, category) in enumerate(labels) if simplify(category) in _UNWEIGHTED]
    table.report("source issues and creative reinterpretations, given no weight", unweighted)
    return [weights[label] for label in labels]


def _weight(severity: str, category: str) -> float:
    if category in _UNWEIGHTED or not _WEIGHTS[severity]:
        return 0.0
    if category.startswith("non_translation"):
        return 25.0
    return 0.1 if (severity, category) == ("minor", "fluency/punctuation") else _WEIGHTS[severity]


def _score(errors: Iterable[tuple[str, float]]) -> float:
    by_rater = defaultdict(list)
    for rater, weight in errors:
        by_rater[rater].append(weight)
    # Rounding keeps equal penalties tied, whichever tenths they are the sum of.
    return 0.0 - round(fmean(map(math.fsum, by_rater.values())), 9)
