"""A test set in the layout of mt-metrics-eval, with the scores that metrics' authors submitted."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from metricprobe.core.errors import UserError, notice, require_choice
from metricprobe.core.types import Corpus, Entry, MarkedError, ReleasedScore
from metricprobe.io.decoder_marks import DecoderMarks
from metricprobe.io.marked_errors import placed, read_ratings
from metricprobe.io.mqm import is_reference_system
from metricprobe.io.parallel import read_parallel
from metricprobe.io.parallel_files import ParallelOptions
from metricprobe.io.tables.contents import content_of
from metricprobe.io.tables.decoding import lines_of
from metricprobe.io.tables.numeric import parse_numbers

_SYNTHETIC = "synthetic_ref"
_TEXT_SUFFIX = r"(?:\.(?:txt|jsonl?|ndjson|[ct]sv|parquet|xlsx|xml|sgm))?"
_SOURCE_SUFFIX = r"\.(?:txt|jsonl)"
_NO_DATA = re.compile(r"(?i)\..*|.*(?:~|\.bak|\.md)|readme(?:\.txt)?|thumbs\.db|desktop\.ini")


def read_test_set(
    folder: Path,
    language_pair: str | None = None,
    reference_system: str | None = None,
    encoding: str | None = None,
    decoder_marks: DecoderMarks = "keep",
) -> Corpus:
    """One language pair's systems, without the human translations that were rated among them."""
    pair = _language_pair(folder, language_pair)
    available = _files(folder / "references", f"{pair}.")
    references = _chosen_references(folder, available, reference_system)
    outputs = _files(folder / "system-outputs" / pair)
    human = [
        name for name in outputs if name in {*available, _SYNTHETIC} or is_reference_system(name)
    ]
    if human:
        notice(f"{folder}: references were left out of the systems: {', '.join(human)}.")
    systems = {name: path for name, path in outputs.items() if name not in human}
    source = _files(folder / "sources", "", _SOURCE_SUFFIX)[pair]
    spec = {"reference": references, "candidate": systems, "source": source}
    options = ParallelOptions(encoding=encoding, decoder_marks=decoder_marks)
    entries = read_parallel(spec, options, numbered=True).entries
    size = len(lines_of(str(content_of(source, encoding).data)))
    files = _files(folder / "human-scores", f"{pair}.", r"\.seg\.score")
    ratings = {
        name if len(files) > 1 else "human": _segment_scores(path, systems, size)
        for name, path in files.items()
    }
    rated = []
    for entry in entries:
        key = entry.system or "", entry.source_id
        rated.append(replace(entry, human={n: x[key] for n, x in ratings.items() if key in x}))
    rated = _with_errors(rated, folder / "human-scores", pair, systems, source, encoding)
    if ratings and (unrated := sum(not entry.human for entry in rated)):
        notice(f"{folder}: outputs without a human score: {unrated:,} of {len(rated):,}.")
    accepted = [{"src"}, set(references), *[{"all"}] * (references.keys() == available.keys())]
    released = _released(folder / "metric-scores" / pair, accepted, systems, size)
    return Corpus(
        f"{folder.resolve().name}.{pair}", tuple(rated), released, dict.fromkeys(ratings, "")
    )


def _with_errors(
    entries: list[Entry],
    folder: Path,
    pair: str,
    systems: Mapping[str, Path],
    source: Path,
    encoding: str | None,
) -> list[Entry]:
    """A file is one rater's unless its lines name theirs. A merged one repeats those beside it."""
    files = _files(folder, f"{pair}.", r"\.seg\.rating")
    apart = {name.rpartition(".")[0] for name in files if not name.endswith(".merged")}
    lines = cache(lambda path: lines_of(str(content_of(path, encoding).data)))
    errors: dict[tuple[str, str], dict[str, tuple[MarkedError, ...]]] = defaultdict(dict)
    by_key = {(entry.system or "", entry.source_id): entry for entry in entries}

    def in_entry(error: MarkedError, entry: Entry) -> MarkedError:
        path = source if error.in_source else systems[entry.system or ""]
        is_plain = path.suffix == ".txt"
        return placed(error, lines(path)[int(entry.source_id) - 1], entry) if is_plain else error

    for name, path in files.items():
        if name.endswith(".merged") and name.removesuffix(".merged") in apart:
            continue
        for rating in read_ratings(path, name, systems, len(lines(source))):
            if entry := by_key.get(key := (rating.system, str(rating.line))):
                errors[key][rating.rater] = tuple(in_entry(one, entry) for one in rating.errors)
    return [replace(e, errors=errors.get((e.system or "", e.source_id), {})) for e in entries]


def _language_pair(folder: Path, picked: str | None) -> str:
    pairs = list(_files(folder / "sources", "", _SOURCE_SUFFIX))
    if not pairs:
        raise UserError(
            f"{folder} is a folder, but no test set of mt-metrics-eval, which has sources/ and "
            "system-outputs/. Give such a folder, or a file."
        )
    if picked is None and pairs[1:]:
        raise UserError(f"{folder} needs language_pair=, one of: {', '.join(pairs)}.")
    require_choice("language_pair", picked or pairs[0], pairs)
    return picked or pairs[0]


def _chosen_references(
    folder: Path, available: Mapping[str, Path], picked: str | None
) -> dict[str, Path]:
    if picked is not None:
        require_choice("reference_system", picked, available)
        return {picked: available[picked]}
    chosen = {name: path for name, path in available.items() if name != _SYNTHETIC}
    if not chosen:
        raise UserError(f"{folder} has no reference for this language pair. Add it to references/.")
    if len(chosen) > 1:
        notice(f"{folder}: the references are {', '.join(chosen)}; reference_system= picks one.")
    return chosen


def _files(folder: Path, prefix: str = "", suffix: str = _TEXT_SUFFIX) -> dict[str, Path]:
    """By what their names have between the prefix and `suffix`, a pattern. They may be gzipped."""
    pattern = re.compile(rf"{re.escape(prefix)}(.+?)(?i:{suffix}(?:\.gz)?)")
    files: dict[str, Path] = {}
    for path in sorted(folder.glob("*")):
        if _NO_DATA.fullmatch(path.name) or not (match := pattern.fullmatch(path.name)):
            continue
        if files.setdefault(match[1], path) != path:
            raise UserError(
                f"{files[match[1]]} and {path.name} could each be {match[1]!r}. Remove one."
            )
    return files


def _released(
    folder: Path, accepted: Sequence[set[str]], systems: Collection[str], size: int
) -> tuple[ReleasedScore, ...]:
    """The metrics that saw the same references as ours will, or none."""
    by_segment, by_system = _files(folder, "", r"\.seg\.score"), _files(folder, "", r"\.sys\.score")
    names = [name for name in by_segment if set(name.rpartition("-")[2].split(".")) in accepted]
    if others := sorted((by_segment.keys() | by_system.keys()) - set(names)):
        notice(
            f"{folder}: released metrics left out because they used other references or have no "
            f"segment scores: {len(others)} ({', '.join(others[:3])})."
        )
    return tuple(
        ReleasedScore(
            name=name,
            segments=_segment_scores(by_segment[name], systems, size),
            systems=_system_scores(by_system[name], systems) if name in by_system else None,
        )
        for name in names
    )


def _segment_scores(
    path: Path, systems: Collection[str], size: int
) -> dict[tuple[str, str], float]:
    return {
        (system, str(number)): score
        for system, scores in _blocks(path, systems, size).items()
        for number, score in enumerate(scores, 1)
        if score is not None
    }


def _system_scores(path: Path, systems: Collection[str]) -> dict[str, float]:
    blocks = _blocks(path, systems, 1)
    return {system: score for system, (score,) in blocks.items() if score is not None}


def _blocks(path: Path, systems: Collection[str], size: int) -> dict[str, list[float | None]]:
    """A score file has lines of `SYSTEM SCORE`, in the order of the segments."""
    lines = [line.strip().rsplit(maxsplit=1) for line in lines_of(str(content_of(path).data))]
    if broken := [number for number, cells in enumerate(lines, 1) if len(cells) == 1]:
        raise UserError(f"{path}, line {broken[0]}: write a system and its score, or None.")
    scores = parse_numbers(
        [cells[1] if cells else "" for cells in lines], lambda index: f"{path}, line {index + 1}"
    )
    blocks = defaultdict(list)
    for cells, score in zip(lines, scores, strict=True):
        if cells and cells[0] in systems:
            blocks[cells[0]].append(score)
    for system, block in blocks.items():
        if len(block) != size:
            raise UserError(
                f"{path} has {len(block):,} scores for {system}, and should have {size:,}. "
                "Give one for each, and None for a missing one."
            )
    return blocks
