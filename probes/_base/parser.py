"""Parses with spaCy, each text once, for all the probes that need syntax."""

from __future__ import annotations

import functools
import importlib.metadata
import itertools
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from metricprobe.core.errors import UnavailableError, UserError
from metricprobe.core.progress import progress_bar
from metricprobe.probes._base.apostrophes import respelt, straightened
from metricprobe.probes._base.parser_model import (
    FOLDER_VARIABLE,
    ParserModel,
    local_model,
    model_folder,
)

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

# The parser needs about 10 kB of memory a character, so a long document goes in pieces.
_LONGEST_PIECE = 5_000
_CHARACTERS_OF_A_BATCH = 40_000
_MOST_KEPT = 3_000
"""Parses. Beyond that they are forgotten, so that memory does not grow with the corpus."""


@dataclass(frozen=True, eq=False)
class Parser:
    model: ParserModel
    libraries: tuple[str, ...] = ("spacy",)
    """The packages whose versions shape the items."""
    spaces: str = ""
    """Characters that are parsed as a plain space, such as the no-break space in "2 000 €"."""
    _parsed: dict[str, Doc] = field(default_factory=dict, init=False, repr=False)

    def __call__(self, texts: Sequence[str]) -> list[Doc]:
        """A parse of each text, with the text's own offsets. Parses are shared: change none."""
        if new := [text for text in dict.fromkeys(texts) if text not in self._parsed]:
            if len(self._parsed) + len(new) > _MOST_KEPT:
                self._parsed.clear()
                new = list(dict.fromkeys(texts))
            plain = str.maketrans(self.spaces, " " * len(self.spaces))
            docs = _parses([straightened(text).translate(plain) for text in new], self.model)
            self._parsed.update((t, respelt(doc, t)) for t, doc in zip(new, docs, strict=True))
        return [self._parsed[text] for text in texts]

    def version(self) -> str:
        """Names the model and the libraries without loading or fetching any of them."""
        model = f"{self.model.name} {self.model.version}"
        if folder := local_model(self.model):
            meta = json.loads((folder / "meta.json").read_text("utf-8"))
            model = f"{meta.get('lang')}_{meta.get('name')} {meta.get('version')}"
        libraries = (f"{name} {importlib.metadata.version(name)}" for name in self.libraries)
        return ", ".join([model, *libraries])


@dataclass(frozen=True)
class NoParser:
    """Stands for the parser of a language that has none."""

    language: str

    def __call__(self, texts: Sequence[str]) -> list[Doc]:
        raise UserError(f"There is no parser for {self.language}. Edit the text without a parse.")

    def version(self) -> str:
        return "none"


def _parses(texts: Sequence[str], model: ParserModel) -> Iterator[Doc]:
    from spacy.tokens import Doc

    pieces = [list(_pieces(text)) for text in texts]
    flat = list(itertools.chain.from_iterable(pieces))
    size = _CHARACTERS_OF_A_BATCH // max(1, *map(len, flat))
    docs = _pipeline(model).pipe(flat, batch_size=size)
    with progress_bar("parsing", len(texts), "text") as bar:
        for own in pieces:
            parts = [next(docs) for _ in own]
            for part in parts:
                part.tensor = part.tensor[:0].copy()  # most of a parse's memory, and never read
            yield parts[0] if len(parts) == 1 else Doc.from_docs(parts, ensure_whitespace=False)
            bar.update()


def _pieces(text: str) -> Iterator[str]:
    """Cuts at the last line end, else sentence end, else space that keeps a piece short."""
    start = 0
    while len(text) - start > _LONGEST_PIECE:
        low, high = start + _LONGEST_PIECE // 2, start + _LONGEST_PIECE
        found = ((text.rfind(mark, low, high), mark) for mark in ("\n", ". ", "。", " "))
        end = next((at + len(mark) for at, mark in found if at >= 0), high)
        yield text[start:end]
        start = end
    yield text[start:]


@functools.cache
def _pipeline(model: ParserModel) -> Language:
    folder = model_folder(model)
    import spacy
    from thinc.api import use_ops

    try:
        # NumPy's matrix product takes a fraction of the time of the one that spaCy brings.
        with use_ops("numpy", use_blis=False):
            return spacy.load(folder)
    except (OSError, ValueError) as error:
        raise UnavailableError(
            f"The parser's model in {folder} does not load ({error}). "
            f"Delete that folder, or set {FOLDER_VARIABLE} to a sound copy."
        ) from error
