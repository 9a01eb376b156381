"""The prose of a Markdown text as one plain text, and where each of its characters stands."""

import bisect
import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import regex

from metricprobe.core.markdown_layout import BlockKind, MarkKind, WrittenBlock, written_blocks
from metricprobe.core.markup import LABEL
from metricprobe.core.text import is_blank
from metricprobe.core.types import Span

_MAY_BE_MARKDOWN = regex.compile(
    r"[*_`|\[［【⁰¹²³⁴-⁹]|<sup>|://|www\.|^[ \t]*(?:[-+•#>=~]|\d+[.)]\s)", regex.MULTILINE
)
_CHARACTER = regex.compile(r"\n[ \t>]*|.", regex.DOTALL)
"""A line's end stands for the indentation and the marks of quotation after it too."""
_ENDED = regex.compile(r"""(?<=[.!?…。！？।؟]["'”’»)\]」』）]*)$""")
_LEADS_ON = (":", "：", ",", ";")


class Mark(NamedTuple):
    kind: MarkKind
    shown: Span
    """In the prose. It is empty for a citation and an image."""
    written: Span
    """In the Markdown."""

    @property
    def is_emphasis(self) -> bool:
        """Only these may have their words edited."""
        return self.kind in ("bold", "italic")


class Block(NamedTuple):
    kind: BlockKind
    shown: Span
    written: Span
    depth: int
    marks: Sequence[Mark]
    is_label: bool
    """A heading such as "Key points", which states nothing that could be wrong."""


@dataclass(frozen=True, eq=False)
class Prose:
    markdown: str
    text: str
    """The blocks, each ended as a sentence is, so that a parser reads them apart."""
    places: Sequence[Span]
    """For each character of `text`. Those that part two blocks have an empty span."""
    blocks: Sequence[Block]

    @property
    def marks(self) -> list[Mark]:
        return [mark for block in self.blocks for mark in block.marks]

    def block_at(self, position: int) -> Block:
        """The last that starts at or before a position of the prose."""
        return self.blocks[bisect.bisect(self.blocks, position, key=lambda b: b.shown[0]) - 1]

    def after(self, position: int) -> int:
        """A position of the prose in the Markdown, past every mark that ends there."""
        marks = self.block_at(position - 1).marks
        ends = (mark.written[1] for mark in marks if mark.shown[1] == position)
        return max([self.places[position - 1][1], *ends])

    def free_spans(self) -> list[Span]:
        """The stretches of the Markdown whose words may be edited."""
        spans = []
        for block in (block for block in self.blocks if not block.is_label):
            start, end = block.written
            for left, right in (mark.written for mark in block.marks if not mark.is_emphasis):
                spans.append((start, left))
                start = max(start, right)
            spans.append((start, end))
        return [(start, end) for start, end in spans if start < end]


def prose_text(text: str) -> str:
    prose = prose_if_marked(text)
    return prose.text if prose else text


def prose_if_marked(text: str) -> Prose | None:
    """None for plain text, most of which is known by one search."""
    return _prose_if_marked(text) if _MAY_BE_MARKDOWN.search(text) else None


@functools.lru_cache(maxsize=512)
def _prose_if_marked(text: str) -> Prose | None:
    prose = read_prose(text)
    written = "".join(text[slice(*block.written)] for block in prose.blocks)
    has_markers = "".join(written.split()) != "".join(text.split())
    return prose if has_markers or any(mark.kind != "literal" for mark in prose.marks) else None


def read_prose(markdown: str) -> Prose:
    text, places, blocks = "", list[Span](), list[Block]()
    for written in written_blocks(markdown):
        own = _shown_places(markdown, written)
        if is_blank(words := "".join(markdown[start] for start, _ in own)):
            continue
        if blocks:
            gap = _gap_after(text)
            text += gap
            places += [(blocks[-1].written[1],) * 2] * len(gap)
        blocks.append(_block(written, words, [start for start, _ in own], len(text)))
        text += words
        places += own
    return Prose(markdown, text, places, blocks)


def _shown_places(markdown: str, block: WrittenBlock) -> list[Span]:
    hidden = {
        position
        for _, (start, end), (left, right) in block.marks
        for position in (*range(start, left), *range(right, end))
    }
    characters = _CHARACTER.finditer(markdown, *block.span)
    return [found.span() for found in characters if found.start() not in hidden]


def _gap_after(text: str) -> str:
    if _ENDED.match(text, len(text)):
        return " "
    return "\n\n" if text.endswith(_LEADS_ON) else ". "


def _block(written: WrittenBlock, words: str, starts: Sequence[int], offset: int) -> Block:
    def shown(span: Span) -> Span:
        start, end = (offset + bisect.bisect_left(starts, position) for position in span)
        return start, end

    marks = [Mark(mark.kind, shown(mark.inner), mark.whole) for mark in written.marks]
    is_label = written.kind in ("heading", "header") and bool(LABEL.fullmatch(words))
    return Block(written.kind, shown(written.span), written.span, written.depth, marks, is_label)
