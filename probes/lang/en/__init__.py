"""English: its parser, its lexicons and the built-in corpus. `rules` has the rules by probe."""

import functools
from pathlib import Path
from typing import Any

from metricprobe.core.types import Corpus, Entry
from metricprobe.probes._base.language import BUILT_IN, read_yaml
from metricprobe.probes._base.parser import Parser
from metricprobe.probes._base.parser_model import ParserModel

FOLDER = Path(__file__).parent
MARKDOWN_ANSWERS = "markdown_answers"
_MODEL = ParserModel(
    "en_core_web_sm", "3.8.0", "1932429db727d4bff3deed6b34cfc05df17794f4a52eeb26cf8928f7c1a0fb85"
)
parse = Parser(_MODEL, ("spacy", "lemminflect"))


@functools.cache
def lexicon(name: str) -> Any:
    return read_yaml(FOLDER / "lexicons" / f"{name}.yaml")


def built_in_corpus(probe: str | None = None) -> Corpus:
    """The general pairs and the probe's own; with no probe named, every pair."""
    files = sorted((FOLDER / "corpus").glob("*.tsv"))
    chosen = [file for file in files if probe is None or file.stem in ("general", probe)]
    return Corpus(BUILT_IN, tuple(entry for file in chosen for entry in _entries(file)))


def markdown_answers() -> Corpus:
    """Faithful answers in Markdown, each with numbered passages and a plain reference."""
    rows = enumerate(read_yaml(FOLDER / "corpus" / f"{MARKDOWN_ANSWERS}.yaml"), start=1)
    entries = (
        Entry(
            source_id=f"answer:{number}",
            references=(row["reference"],),
            candidate=row["candidate"],
            source=row["source"],
        )
        for number, row in rows
    )
    return Corpus(MARKDOWN_ANSWERS, tuple(entries))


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
