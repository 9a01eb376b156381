"""A corpus from parallel files, aligned by their segments' ids or else line by line."""

import re
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from pathlib import Path
from typing import Any

from metricprobe.core.errors import UserError, notice, require_choice
from metricprobe.core.text import without_blanks
from metricprobe.core.types import Corpus, Entry
from metricprobe.io.lookalikes import hidden_characters
from metricprobe.io.parallel_files import ParallelOptions, Side, is_table, sides_in
from metricprobe.io.references import blank_placeholders
from metricprobe.io.tables.contents import content_of
from metricprobe.io.tables.decoding import as_path, without_gz
from metricprobe.io.tables.numeric import parse_numbers
from metricprobe.io.tables.rows import check_row_count, report

_ROLES = ["reference", "candidate", "source", "human"]

Sides = dict[str, dict[str, Side]]
"""By role and name."""


def read_parallel(
    spec: Mapping[str, Any], options: ParallelOptions | None = None, *, numbered: bool = False
) -> Corpus:
    """Entries system by system.

    The `source_id` is the line's number if `numbered`, or if the files have no ids of their own.
    """
    options = options or ParallelOptions()
    sides, order = _sides(spec, options)
    sides["reference"] = _chosen_references(sides["reference"], options.reference_system)
    for role in ("reference", "candidate"):
        sides[role] = {n: side.settled(options.decoder_marks) for n, side in sides[role].items()}
    _check_order(sides)
    first = next(iter((sides["reference"] or sides["candidate"]).values())).path
    ids = _ids([side for by_name in sides.values() for side in by_name.values()], order)
    sources = next((_by_id(side, ids) for side in sides["source"].values()), {})
    unit = "segment" if order else "line"
    references = _references(
        [*sides["reference"].values()], ids, unit, sources if sides["candidate"] else {}
    )
    for side in [*sides["reference"].values(), *sides["candidate"].values()]:
        for what, indices in hidden_characters(side.texts).items():
            unit = "segment" if side.ids else "line"
            report(side.path, f"{unit}s {what}", [index + 1 for index in indices], unit)
    outputs = {name: _by_id(side, ids) for name, side in sides["candidate"].items()}
    references = _shared(references, outputs, sides["candidate"], first)
    systems = list(outputs) or [""]
    scores = _human_scores(sides["human"], systems, ids)
    named = len(systems) > 1 or isinstance(spec.get("candidate"), Mapping)
    lines = {label: str(number) for number, label in enumerate(ids, 1)} if numbered else {}
    entries = [
        Entry(
            source_id=lines.get(label, label),
            references=texts,
            candidate=outputs[system][label] if outputs else None,
            source=sources.get(label) or None,
            system=system if named or (outputs and sides["candidate"][system].name) else None,
            human=scores.get((system, label), {}),
        )
        for system in systems
        for label, texts in references.items()
    ]
    # A word that all files of ratings have in their names, as "errors", says what they hold.
    words = [set(re.split(r"[\W_]+", side.path.name)) for side in sides["human"].values()]
    headers = {"human": " ".join(sorted(set.intersection(*words))) or "human"} if words else {}
    return Corpus(without_gz(first).stem, tuple(entries), human_headers=headers)


def _sides(spec: Mapping[str, Any], options: ParallelOptions) -> tuple[Sides, list[str]]:
    """What the files hold, and the ids that they give, in the order of the first that has any."""
    held: dict[str, list[tuple[str, Side]]] = {role: [] for role in _ROLES}
    spare: dict[str, list[tuple[str, Side]]] = {}
    order: dict[str, None] = {}
    has_table = False
    for role, paths in _paths_by_role(spec).items():
        for name, path in paths.items():
            content = content_of(path, options.encoding)
            has_table |= is_table(content, role, options.columns)
            found = sides_in(content, role, options)
            for side in (*found.get("source", []), *found[role]):
                order |= dict.fromkeys(side.ids or [])
            held[role] += [(name, side) for side in found.pop(role)]
            for other, sides in found.items():
                spare.setdefault(other, [(name, side) for side in sides])
            check_row_count(sum(len(side.texts) for _, side in held["candidate"]), path)
    if options.columns and not has_table:
        raise UserError("Parallel text files have no headers. Leave columns out.")
    return {
        role: _named(held[role] or spare.get(role, []), isinstance(spec.get(role), Mapping))
        for role in _ROLES
    }, list(order)


def _check_order(sides: Sides) -> None:
    """Outputs are often saved as they finish, and references without ids cannot follow them."""
    anchors = [*sides["reference"].values(), *sides["source"].values()]
    if not anchors or any(side.ids for side in anchors):
        return
    for side in sides["candidate"].values():
        numbers = [int(label) for label in side.ids or [] if label.isdecimal()]
        if numbers != sorted(numbers):
            raise UserError(
                f"{side.path} is not in the order of its ids, and {anchors[0].path} has no ids to "
                "align it by. Sort it, or give both files ids."
            )


def _named(sides: Sequence[tuple[str, Side]], by_user: bool) -> dict[str, Side]:
    """By the user's name, else the one in the file, else the file's; by both where one repeats."""
    names = [name if by_user else side.name or name for name, side in sides]
    counts = Counter(names)
    return {
        name if counts[name] == 1 else f"{file}/{side.name or index}": side
        for index, (name, (file, side)) in enumerate(zip(names, sides, strict=True))
    }


def _chosen_references(sides: dict[str, Side], picked: str | None) -> dict[str, Side]:
    if picked is None:
        return sides
    # mt-metrics-eval calls the translator A `refA`.
    name = picked.removeprefix("ref") if picked.removeprefix("ref") in sides else picked
    require_choice("reference_system", name, sides)
    return {name: sides[name]}


def _references(
    sides: Sequence[Side], ids: Sequence[str], unit: str, sources: Mapping[str, str]
) -> dict[str, tuple[str, ...]]:
    """By id. Where there are references, a segment without one needs a source in its place."""
    if not sides:
        return dict.fromkeys(ids, ())
    first, columns = sides[0], [_by_id(side, ids) for side in sides]
    rows = blank_placeholders([[texts.get(label, "") for texts in columns] for label in ids])
    found = dict(zip(ids, map(without_blanks, rows), strict=True))
    if not any(found.values()):
        raise UserError(f"{first.path} has no reference. Give a file with one on each line.")
    kept = {label: texts for label, texts in found.items() if texts or sources.get(label)}
    blank = [number for number, label in enumerate(found, 1) if label not in kept]
    report(first.path, f"{unit}s skipped in every file because they have no reference", blank, unit)
    return kept


def _shared(
    references: Mapping[str, tuple[str, ...]],
    outputs: Mapping[str, Container[str]],
    sides: Mapping[str, Side],
    first: Path,
) -> dict[str, tuple[str, ...]]:
    """The segments that every system has. Only those in the `first` file itself may lack some."""
    shared = dict(references)
    for name, labels in outputs.items():
        if absent := [label for label in references if label not in labels]:
            path = sides[name].path
            fault = f"{path}: {name} lacks {len(absent):,} segments, such as {absent[0]!r}."
            shared = {label: texts for label, texts in shared.items() if label in labels}
            if path != first or not shared:
                raise UserError(f"{fault} Give an output, even an empty one, for each id.")
            notice(f"{fault} They are skipped for every system.")
    return shared


def _by_id(side: Side, ids: Sequence[str]) -> dict[str, str]:
    return dict(zip(side.ids or ids, side.texts, strict=False))


def _paths_by_role(spec: Mapping[str, Any]) -> dict[str, dict[str, Path]]:
    for role in spec:
        require_choice("part of a corpus", role, _ROLES)
    paths = {role: _named_paths(role, spec.get(role)) for role in _ROLES}
    if not (paths["reference"] or paths["candidate"]):
        raise UserError(
            "Parallel files need references or candidates. Add reference: PATH or candidate: PATH "
            "to the corpus."
        )
    if len(paths["source"]) > 1:
        raise UserError("Parallel files have one source. Give a single path for it.")
    if isinstance(spec.get("human"), Mapping):
        if paths["human"].keys() != paths["candidate"].keys():
            systems = ", ".join(paths["candidate"])
            raise UserError(f"Give one file of human scores for each of the systems: {systems}.")
        paths["human"] = {system: paths["human"][system] for system in paths["candidate"]}
    return paths


def _named_paths(role: str, value: object) -> dict[str, Path]:
    """Files by the user's names, else by the shortest part of their paths that tells them apart."""
    if value is None:
        return {}
    if isinstance(value, Mapping):
        return {str(name): _path(role, path) for name, path in value.items()}
    values = value if isinstance(value, Sequence) and not isinstance(value, str) else [value]
    paths = [_path(role, path) for path in values]
    for names in (
        [without_gz(p).stem for p in paths],
        [p.name for p in paths],
        [str(p) for p in paths],
    ):
        if len(set(names)) == len(paths):
            return dict(zip(names, paths, strict=True))
    raise UserError(f"A {role} file is given twice. Give each once.")


def _path(role: str, value: object) -> Path:
    if not isinstance(value, str | Path):
        raise UserError(f"The corpus's {role} is {value!r}. Give the path of a text file.")
    return as_path(value)


def _ids(sides: Sequence[Side], given: Sequence[str]) -> Sequence[str]:
    """Files without ids have a line for each segment. Blank ones past the end are no rows."""
    plain = [side for side in sides if not side.ids]
    shortest = min(plain or sides, key=lambda side: len(side.texts))
    other = next((side for side in sides if side.ids), shortest).path
    count = len(given or shortest.texts)
    for path, texts, *_ in plain:
        if len(texts) < count or any(texts[count:]):
            raise UserError(
                f"{path} has {len(texts):,} lines but {other} has {count:,}. "
                "Give every file one line for each sentence, a blank one for an empty output."
            )
        report(path, "surplus blank lines at the end", range(count + 1, len(texts) + 1))
    return given or [str(number) for number in range(1, count + 1)]


def _human_scores(
    sides: Mapping[str, Side], systems: Sequence[str], ids: Sequence[str]
) -> dict[tuple[str, str], dict[str, float]]:
    if sides and len(sides) != len(systems):
        raise UserError(
            f"The corpus has {len(systems)} systems but {len(sides)} files of human scores. "
            "Give one for each system, in the same order or under the same names."
        )
    return {
        (system, label): {"human": score}
        for system, side in zip(systems, sides.values(), strict=False)
        for label, score in zip(ids, _scores_in(side, ids), strict=True)
        if score is not None
    }


def _scores_in(side: Side, ids: Sequence[str]) -> list[float | None]:
    cells = _by_id(side, ids)
    lines = [cells.get(label, "") for label in ids]
    scores = parse_numbers(lines, lambda index: f"{side.path}, line {index + 1}")
    unrated = [number for number, score in enumerate(scores, 1) if score is None]
    report(side.path, "lines without a human score", unrated)
    return scores
