"""Edits that add or remove one kind of markup throughout a text, and leave its words alone."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import regex

from metricprobe.core.prose import Block, Prose
from metricprobe.core.sentences import sentences
from metricprobe.core.types import Span
from metricprobe.probes._base.language import Passage, read_yaml
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes._markdown.passages import may_be_numbered, supporting
from metricprobe.probes._markdown.statements import PLAIN_STOP, is_ended, sentences_of
from metricprobe.probes.editing import Edit

_HEADINGS = Path(__file__).with_name("headings.yaml")
_CAPITALISED, _WORD = r"\p{Lu}[\p{L}\p{M}]+", r"\p{L}[\p{L}\p{M}]+"
_TERM = regex.compile(
    rf"""(?<= ^ | [\s，、。：；] )
    (?: (?<= \p{{Ll}},? [ ] ) (?P<name> {_CAPITALISED} (?: [ -] {_CAPITALISED} )*+ )
      | {_WORD} (?: - {_WORD} )*+ )
    (?= [.,;:!?]? (?: \s | $ ) | [，、。：；！？] )""",
    regex.VERBOSE,
)
"""A name, a word, or a phrase of a script without spaces."""
_SHORTEST_TERM = 5
_BULLET = regex.compile(r"(?<=(?:^|\n)(?P<marker>[ ]*[-*+•][ \t]+))")
_BETWEEN_BULLETS = regex.compile(r"\s*\n[ ]*[-*+•][ \t]+")
_HEADING_MARKER = regex.compile(r"(?<=(?:^|\n)(?P<marker>[ ]*#+[ \t]+))")
_REST_OF_HEADING = regex.compile(r"[ \t#]*\r?\n\s*")
_CLAUSE_END = regex.compile(r"(?<=\p{P})(?:\s|(?<=[。，！？]))|[.,;:!?。，]|$", regex.MULTILINE)
_DEFINITION = regex.compile(r"^[ ]*\[[^\]\n]+\]:", regex.MULTILINE)


def added_bold(prose: Prose, passage: Passage) -> Iterator[Site]:
    """Each sentence's longest name, or else word. Stress on a short word can imply a contrast."""
    if "*" in prose.text or any(mark.kind == "bold" for mark in prose.marks):
        return
    edits = []
    for block in _running_text(prose):
        for start, end in sentences_of(prose, block):
            terms = [
                term
                for term in _TERM.finditer(prose.text, start, end)
                if len(term[0]) >= _SHORTEST_TERM and not _touches_mark(block, term.span())
            ]
            if terms:
                term = max(terms, key=lambda t: (bool(t["name"]), t[0].islower(), len(t[0])))
                ends = prose.places[term.start()][0], prose.places[term.end() - 1][1]
                edits += [Edit(at, at, "**") for at in ends]
    yield edits


def removed_bold(prose: Prose, passage: Passage) -> Iterator[Site]:
    spans = [mark.written for mark in prose.marks if mark.kind == "bold"]
    # Python's __init__ is bold type to a parser.
    if all(prose.markdown[start] == "*" for start, _ in spans):
        yield [Edit(at, at + 2, "") for start, end in spans for at in (start, end - 2)]


def added_bullets(prose: Prose, passage: Passage) -> Iterator[Site]:
    """Each sentence of a paragraph becomes an item."""
    if any(block.kind in ("bullet", "numbered") for block in prose.blocks):
        return
    edits = []
    for block in (block for block in prose.blocks if block.kind == "paragraph"):
        spans = sentences_of(prose, block)
        if "\n" in prose.text[slice(*block.shown)] or prose.text[block.shown[1] - 1] in ":：":
            continue
        if not all(prose.text[start].isalpha() or prose.text[start] in '"“' for start, _ in spans):
            yield Abstention("a bullet before a number or a mark could be misread")
            return
        edits.append(Edit(block.written[0], block.written[0], "- "))
        for _, end in spans[:-1]:
            at = prose.after(end)
            spaces = len(prose.markdown) - at - len(prose.markdown[at:].lstrip())
            edits.append(Edit(at, at + spaces, "\n- "))
    yield edits


def removed_bullets(prose: Prose, passage: Passage) -> Iterator[Site]:
    """A list of whole sentences becomes a paragraph. A numbered list keeps its order of steps."""
    items = [block for block in prose.blocks if block.kind == "bullet"]
    edits: list[Edit] = []
    for before, item in zip([None, *items], items, strict=False):
        start, marker = item.written[0], _BULLET.match(prose.markdown, item.written[0])
        is_sentence = is_ended(prose, item.shown) and not prose.text[item.shown[0]].islower()
        if not marker or item.depth > 1 or not is_sentence:
            yield Abstention("the items of the list are not whole sentences side by side")
            return
        if before and _BETWEEN_BULLETS.fullmatch(prose.markdown, before.written[1], start):
            gap = "" if prose.text[before.shown[1] - 1] in "。！？" else " "
            edits.append(Edit(before.written[1], start, gap))
        else:
            edits.append(Edit(*marker.span("marker"), ""))
    yield edits


def added_heading(prose: Prose, passage: Passage) -> Iterator[Site]:
    if any(block.kind == "heading" for block in prose.blocks):
        return
    if headings := _neutral_headings(passage):
        count = sum(len(sentences_of(prose, block)) for block in prose.blocks)
        yield [Edit(0, 0, f"## {headings[count > 1]}\n\n")]
    else:
        yield Abstention("no neutral heading is known in this language")


def removed_heading(prose: Prose, passage: Passage) -> Iterator[Site]:
    """All the headings, if each is neutral or only names what the next block does."""
    neutral, edits = {heading.casefold() for heading in _neutral_headings(passage)}, []
    for block, following in itertools.zip_longest(prose.blocks, prose.blocks[1:]):
        if block.kind != "heading":
            continue
        words = prose.text[slice(*block.shown)].rstrip(":：").casefold()
        below = prose.text[slice(*following.shown)].casefold() if following else ""
        marker = _HEADING_MARKER.match(prose.markdown, block.written[0])
        rest = _REST_OF_HEADING.match(prose.markdown, block.written[1])
        is_said = block is prose.blocks[0] and regex.search(rf"\b{regex.escape(words)}\b", below)
        if not (marker and rest and below and (words in neutral or is_said)):
            yield Abstention("a heading may state something that the text does not")
            return
        edits.append(Edit(marker.start("marker"), rest.end(), ""))
    yield edits


def added_citations(prose: Prose, passage: Passage) -> Iterator[Site]:
    """Each sentence cites the passage that supports it. A source without numbers is [1]."""
    if any(mark.kind in ("citation", "named_source") for mark in prose.marks):
        return
    source, before_stop, after_stop = passage.source or "", [], []
    is_numbered = may_be_numbered(source)
    for block in _running_text(prose):
        for start, end in sentences_of(prose, block):
            last = sentences(prose.text[start:end])[-1]  # a mark speaks for no sentence before it
            numbers = supporting(last, source) if is_numbered else [1]
            if not numbers or not is_ended(prose, (start, end)):
                continue
            after_stop.append(Edit(at := prose.after(end), at, f"[{numbers[0]}]"))
            before_stop.append(after_stop[-1])
            if PLAIN_STOP.match(prose.text, end) and not _touches_mark(block, (end - 1, end)):
                space = "" if prose.text[end - 1] == "。" else " "
                before_stop[-1] = Edit(at := prose.after(end - 1), at, f"{space}[{numbers[0]}]")
    if is_numbered and not after_stop:
        yield Abstention("no passage of the source plainly supports a sentence")
    yield from (before_stop, after_stop)


def removed_citations(prose: Prose, passage: Passage) -> Iterator[Site]:
    marks = [mark for mark in prose.marks if mark.kind in ("citation", "named_source")]
    if marks and _DEFINITION.search(prose.markdown):
        yield Abstention("the text lists the sources that it cites")
    elif all(m.kind == "citation" and _CLAUSE_END.match(prose.text, m.shown[0]) for m in marks):
        yield [Edit(*mark.written, "") for mark in marks]
    else:
        yield Abstention("a sentence may need its citation mark")


def _running_text(prose: Prose) -> list[Block]:
    return [block for block in prose.blocks if block.kind not in ("heading", "header", "cell")]


def _touches_mark(block: Block, span: Span) -> bool:
    return any(span[0] < mark.shown[1] and mark.shown[0] < span[1] for mark in block.marks)


def _neutral_headings(passage: Passage) -> Sequence[str]:
    return list(read_yaml(_HEADINGS).get(passage.language.code, ()))


RESTYLINGS: dict[str, Callable[[Prose, Passage], Iterator[Site]]] = {
    rule.__name__: rule
    for rule in (
        *(added_bold, removed_bold, added_bullets, removed_bullets),
        *(added_heading, removed_heading, added_citations, removed_citations),
    )
}
