"""The lexicons and the built-in corpus that ship with the probes."""

import functools
from pathlib import Path
from typing import Any

import yaml

from metricprobe.core.types import Corpus, Entry

BUILT_IN = "built-in"
_DATA = Path(__file__).parents[1] / "data"


@functools.cache
def lexicon(name: str) -> Any:
    """A lexicon file. Every scalar is a string: YAML would read "no" and "on" as booleans."""
    return yaml.load((_DATA / "lexicons" / f"{name}.yaml").read_text("utf-8"), yaml.BaseLoader)


def built_in_corpus(probe: str | None = None) -> Corpus:
    """The general pairs and the probe's own; with no probe named, every pair."""
    files = sorted((_DATA / "corpus").glob("*.tsv"))
    chosen = [file for file in files if probe is None or file.stem in ("general", probe)]
    return Corpus(BUILT_IN, tuple(entry for file in chosen for entry in _entries(file)))


@functools.cache
def _entries(file: Path) -> list[Entry]:
    header, *rows = (line.split("\t") for line in file.read_text("utf-8").splitlines())
    entries = []
    for number, row in enumerate(rows, start=1):
        cells = {name: cell for name, cell in zip(header, row, strict=False) if cell}
        reference, candidate = cells.pop("reference"), cells.pop("candidate", None)
        entries.append(
            Entry(
                source_id=f"{file.stem}:{number}",
                references=(reference,),
                candidate=candidate,
                source=cells.pop("source", None),
                notes=cells,
            )
        )
    return entries
