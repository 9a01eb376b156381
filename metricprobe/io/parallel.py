"""A corpus from parallel text files, in which the same line of each is about one sentence."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.text import without_blanks
from metricprobe.core.types import Corpus, Entry
from metricprobe.io.lookalikes import hidden_characters
from metricprobe.io.tables.decoding import as_path, lines_of, read_bytes, text_of, tidy
from metricprobe.io.tables.numeric import parse_numbers
from metricprobe.io.tables.rows import check_row_count, report

_ROLES = ["reference", "candidate", "source", "human"]


def read_parallel(spec: Mapping[str, Any], encoding: str | None = None) -> Corpus:
    """Entries system by system. A line's number is its `source_id`."""
    paths = _paths_by_role(spec)
    lines = _aligned([path for by_name in paths.values() for path in by_name.values()], encoding)
    first = next(iter(paths["reference"].values()))
    references = [
        without_blanks(texts)
        for texts in zip(*(lines[path] for path in paths["reference"].values()), strict=True)
    ]
    systems: Mapping[str, Path | None] = paths["candidate"] or {"": None}
    check_row_count(len(references) * len(systems), first)
    if not any(references):
        raise UserError(f"{first} has no reference. Give a file with one on each line.")
    blank = [number for number, texts in enumerate(references, 1) if not texts]
    report(first, "lines skipped in every file because they have no reference", blank)
    for role in ("reference", "candidate"):
        for path in paths[role].values():
            for what, indices in hidden_characters(lines[path]).items():
                report(path, f"lines {what}", [index + 1 for index in indices])
    sources = next((lines[path] for path in paths["source"].values()), [""] * len(references))
    scores = _human_scores(paths["human"], list(systems), lines)
    named = len(systems) > 1 or isinstance(spec.get("candidate"), Mapping)
    entries = [
        Entry(
            source_id=str(index + 1),
            references=texts,
            candidate=lines[path][index] if path else None,
            source=sources[index] or None,
            system=system if named else None,
            human=scores[system][index] if scores else {},
        )
        for system, path in systems.items()
        for index, texts in enumerate(references)
        if texts
    ]
    return Corpus(first.stem, tuple(entries))


def _paths_by_role(spec: Mapping[str, Any]) -> dict[str, dict[str, Path]]:
    for role in spec:
        require_choice("part of a corpus", role, _ROLES)
    paths = {role: _named_paths(role, spec.get(role)) for role in _ROLES}
    if not paths["reference"]:
        raise UserError("Parallel files need references. Add reference: PATH to the corpus.")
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
    for names in ([p.stem for p in paths], [p.name for p in paths], [str(p) for p in paths]):
        if len(set(names)) == len(paths):
            return dict(zip(names, paths, strict=True))
    raise UserError(f"A {role} file is given twice. Give each once.")


def _path(role: str, value: object) -> Path:
    if not isinstance(value, str | Path):
        raise UserError(f"The corpus's {role} is {value!r}. Give the path of a text file.")
    return as_path(value)


def _aligned(paths: Sequence[Path], encoding: str | None) -> dict[Path, list[str]]:
    """Each file's lines. Blank ones past the end of the shortest file are no rows."""
    lines = {path: _lines(path, encoding) for path in paths}
    shortest = min(paths, key=lambda path: len(lines[path]))
    count = len(lines[shortest])
    for path, texts in lines.items():
        if any(texts[count:]):
            raise UserError(
                f"{path} has {len(texts):,} lines but {shortest} has {count:,}. "
                "Give every file one line for each sentence, a blank one for an empty output."
            )
        report(path, "surplus blank lines at the end", range(count + 1, len(texts) + 1))
    return {path: texts[:count] for path, texts in lines.items()}


def _lines(path: Path, encoding: str | None) -> list[str]:
    lines = lines_of(text_of(read_bytes(path), path, encoding))
    check_row_count(len(lines), path)
    return [tidy(line) for line in lines]


def _human_scores(
    paths: Mapping[str, Path], systems: Sequence[str], lines: Mapping[Path, list[str]]
) -> dict[str, list[dict[str, float]]]:
    if not paths:
        return {}
    if len(paths) != len(systems):
        raise UserError(
            f"The corpus has {len(systems)} systems but {len(paths)} files of human scores. "
            "Give one for each system, in the same order or under the same names."
        )
    files = zip(systems, paths.values(), strict=True)
    return {system: _scores_in(path, lines[path]) for system, path in files}


def _scores_in(path: Path, lines: Sequence[str]) -> list[dict[str, float]]:
    scores = parse_numbers(lines, lambda index: f"{path}, line {index + 1}")
    unrated = [number for number, score in enumerate(scores, 1) if score is None]
    report(path, "lines without a human score", unrated)
    return [{} if score is None else {"human": score} for score in scores]
