"""All that the probes know of a language: its parser, its repairs and its folder of data."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from metricprobe.core.languages import other_language
from metricprobe.core.types import Corpus, Entry
from metricprobe.probes._base.parser import NoParser, Parser
from metricprobe.probes.editing import Repair

if TYPE_CHECKING:
    from metricprobe.probes._base.passage import Passage, Variant
    from metricprobe.probes._base.sampler import Abstention

LanguageRule = Callable[["Passage"], Iterable["Variant | Abstention"]]
Rules = Mapping[str, LanguageRule]
BUILT_IN = "built-in"
_DATA = Path(__file__).parents[1] / "data"


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    """ISO 639-1, and the name of its folder in `data/`."""
    name: str
    parser: Parser | NoParser
    repair: Repair | None = None
    rules: Rules | None = None
    """By a probe's name, what it uses in place of its own rules, which are English.

    A probe that is not named is not offered. The rule of `harmless` also gives the `balanced`
    design its rewordings. That of `fluency` lists errors of one edit, to be stacked to doses.
    """

    @property
    def has_parser(self) -> bool:
        return isinstance(self.parser, Parser)

    def lexicon(self, name: str) -> Any:
        return lexicon(self.code, name)

    def built_in_corpus(self, probe: str | None = None) -> Corpus:
        """The general pairs and the probe's own; with no probe named, every pair."""
        files = sorted((_DATA / self.code / "corpus").glob("*.tsv"))
        chosen = [file for file in files if probe is None or file.stem in ("general", probe)]
        return Corpus(BUILT_IN, tuple(entry for file in chosen for entry in _entries(file)))

    def is_foreign(self, text: str) -> bool:
        """Whether a text is clearly in another language, which this one's grammar would garble."""
        return self.has_parser and other_language(text, self.code) is not None


def has_lexicon(code: str, name: str) -> bool:
    return _lexicon_file(code, name).is_file()


def _lexicon_file(code: str, name: str) -> Path:
    return _DATA / code / "lexicons" / f"{name}.yaml"


@functools.cache
def lexicon(code: str, name: str) -> Any:
    """Every scalar is a string: YAML would read "no" and "on" as booleans."""
    return yaml.load(_lexicon_file(code, name).read_text("utf-8"), yaml.BaseLoader)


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
