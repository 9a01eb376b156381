"""All that the probes know of a language: its parser, its repairs and its folder of data."""

import functools
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from metricprobe.core.errors import UserError
from metricprobe.core.types import Corpus, Entry
from metricprobe.probes._base.parser import Parser
from metricprobe.probes.editing import Repair

BUILT_IN = "built-in"
_DATA = Path(__file__).parents[1] / "data"
# In log probability. A few English words can resemble another language, but not by this much.
_CLEAR_LEAD = 20


@dataclass(frozen=True)
class Language:
    code: str
    """ISO 639-1, and the name of its folder in `data/`."""
    name: str
    parser: Parser
    repair: Repair | None = None

    def lexicon(self, name: str) -> Any:
        return _lexicon(self.code, name)

    def built_in_corpus(self, probe: str | None = None) -> Corpus:
        """The general pairs and the probe's own; with no probe named, every pair."""
        files = sorted((_DATA / self.code / "corpus").glob("*.tsv"))
        chosen = [file for file in files if probe is None or file.stem in ("general", probe)]
        return Corpus(BUILT_IN, tuple(entry for file in chosen for entry in _entries(file)))

    def is_foreign(self, text: str) -> bool:
        """Whether a text is clearly in another language."""
        return _lead_of_other_languages(self.code, text) > _CLEAR_LEAD

    def require(self, corpus: Corpus) -> None:
        """Refuse a corpus whose references, taken together, are clearly in another language."""
        if self.is_foreign(" ".join(entry.correct_text for entry in corpus.entries)):
            raise UserError(
                f"{corpus.name} does not look like {self.name}, which the probes' rules are for. "
                "For another language, make the contrasts yourself and use probe=file."
            )


@functools.lru_cache(maxsize=2**16)
def _lead_of_other_languages(code: str, text: str) -> float:
    import py3langid

    scores: dict[str, float] = dict(py3langid.rank(text))
    return max(scores.values()) - scores[code]


@functools.cache
def _lexicon(code: str, name: str) -> Any:
    """Every scalar is a string: YAML would read "no" and "on" as booleans."""
    file = _DATA / code / "lexicons" / f"{name}.yaml"
    return yaml.load(file.read_text("utf-8"), yaml.BaseLoader)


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
