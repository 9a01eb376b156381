"""Text that cites works, and its forms in LaTeX, Markdown, plain text and BibTeX."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator
from importlib import resources
from typing import NamedTuple

from metricprobe.analysis.tables import latex_text, markdown
from metricprobe.analysis.tables.latex import with_macros


class Phrase(NamedTuple):
    """Text, and the works that are cited after it."""

    text: str
    keys: tuple[str, ...] = ()


@functools.cache
def bibliography() -> dict[str, str]:
    file = resources.files("metricprobe.analysis.tables") / "bibliography.bib"
    entries = file.read_text("utf-8").strip().split("\n\n")
    return {entry[entry.index("{") + 1 : entry.index(",")]: entry for entry in entries}


def sentence(text: str, key: str) -> list[Phrase]:
    return [Phrase(text, (key,)), Phrase(".")]


def listed(opening: str, items: Iterable[Phrase], ending: str = ".") -> Iterator[Phrase]:
    phrases = list(items)
    for place, phrase in enumerate(phrases):
        yield Phrase(opening if place == 0 else "and" if place == len(phrases) - 1 else ",")
        yield phrase
    yield from [Phrase(ending)] * bool(phrases)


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
    return _joined(phrases, str, lambda keys: f"({'; '.join(map(_authors_and_year, keys))})")


def as_bibtex(phrases: list[Phrase]) -> str:
    keys = sorted({key for phrase in phrases for key in phrase.keys})
    return "\n".join(f"{bibliography()[key]}\n" for key in keys)


def _joined(
    phrases: list[Phrase], escape: Callable[[str], str], cite: Callable[[tuple[str, ...]], str]
) -> str:
    parts = [
        " " * (p.text != "." and not p.text.startswith(","))
        + escape(p.text)
        + (f" {cite(p.keys)}" if p.keys else "")
        for p in phrases
    ]
    return "".join(parts).strip() + "\n"


def _authors_and_year(key: str) -> str:
    authors = re.findall(r"author = \{(.*)\},", bibliography()[key])[0].split(" and ")
    names = [author.partition(",")[0].replace(r"{\'c}", "ć") for author in authors]
    return f"{' and '.join(names) if len(names) < 3 else f'{names[0]} et al.'}, {key[-4:]}"
