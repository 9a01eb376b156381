"""Text that cites works, and its forms in LaTeX, Markdown, plain text and BibTeX."""

import functools
from collections.abc import Callable, Iterable, Iterator
from importlib import resources
from typing import NamedTuple

from bibtexparser.entrypoint import parse_string
from bibtexparser.middlewares import LatexDecodingMiddleware, SeparateCoAuthors, SplitNameParts
from bibtexparser.model import Entry

from metricprobe.analysis.tables import latex_text, markdown
from metricprobe.analysis.tables.latex import with_macros


class Phrase(NamedTuple):
    """Text, and the works that are cited after it."""

    text: str
    keys: tuple[str, ...] = ()


@functools.cache
def bibliography() -> dict[str, Entry]:
    file = resources.files("metricprobe.analysis.tables") / "bibliography.bib"
    library, decoder = parse_string(file.read_text("utf-8")), LatexDecodingMiddleware()
    for entry in library.entries:
        if "{" in entry["author"]:  # decoding is slow, and only the authors are printed
            decoder.transform_entry(entry, library)
    return SplitNameParts().transform(SeparateCoAuthors().transform(library)).entries_dict


def sentence(text: str, *keys: str) -> list[Phrase]:
    return [Phrase(text, keys), Phrase(".")]


def enumeration(opening: str, items: Iterable[Phrase], ending: str = ".") -> Iterator[Phrase]:
    """The sentence "OPENING a, b and c.", or nothing if there are no items."""
    phrases = list(items)
    for place, phrase in enumerate(phrases):
        yield Phrase(opening if place == 0 else "and" if place == len(phrases) - 1 else ",")
        yield phrase
    if phrases:
        yield Phrase(ending)


def as_latex(phrases: list[Phrase]) -> str:
    return with_macros(
        _joined(
            phrases,
            lambda text: latex_text.escape(text, 30),
            lambda keys: rf"\citep{{{','.join(keys)}}}",
        )
    )


def as_markdown(phrases: list[Phrase]) -> str:
    return _joined(phrases, markdown.escape, lambda keys: f"[{'; '.join(f'@{k}' for k in keys)}]")


def as_text(phrases: list[Phrase]) -> str:
    return _joined(phrases, str, lambda keys: f"({'; '.join(map(_in_brackets, keys))})")


def as_bibtex(phrases: list[Phrase]) -> str:
    keys = sorted({key for phrase in phrases for key in phrase.keys})
    return "\n".join(f"{bibliography()[key].raw}\n" for key in keys)


def _joined(
    phrases: list[Phrase], escape: Callable[[str], str], cite: Callable[[tuple[str, ...]], str]
) -> str:
    text = ""
    for phrase in phrases:
        space = "" if phrase.text == "." or phrase.text.startswith(",") else " "
        text += space + escape(phrase.text) + (f" {cite(phrase.keys)}" if phrase.keys else "")
    return text.strip() + "\n"


def in_running_text(key: str) -> str:
    """As "Hanna and Bojar (2021)"."""
    return f"{_authors(key)} ({bibliography()[key]['year']})"


def _in_brackets(key: str) -> str:
    return f"{_authors(key)}, {bibliography()[key]['year']}"


def _authors(key: str) -> str:
    names = [" ".join(author.von + author.last) for author in bibliography()[key]["author"]]
    return " and ".join(names) if len(names) < 3 else f"{names[0]} et al."
