"""Where the blocks and marks of a Markdown text lie. markdown-it itself gives no offsets."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

import regex
from markdown_it import rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.utils import EnvType

from metricprobe.core.markup import BULLET, FOOTNOTE, PRODUCT, citation_spans, markdown_parser
from metricprobe.core.types import Span

MarkKind = Literal["bold", "italic", "code", "link", "image", "citation", "named_source", "literal"]
"""A `named_source` is a citation mark that the sentence needs: "according to [1]". A `literal` is
an escaped character, a formula or an HTML tag."""
BlockKind = Literal["paragraph", "bullet", "numbered", "quotation", "heading", "header", "cell"]
_InlineRule = Callable[[StateInline, bool], bool]

_MARK_KINDS: dict[str, MarkKind] = {"strong": "bold", "em": "italic", "a": "link"}
_BLOCK_KINDS: dict[str, BlockKind] = {
    **{"ul": "bullet", "ol": "numbered", "blockquote": "quotation", "th": "header", "td": "cell"},
    **{f"h{level}": "heading" for level in range(1, 7)},
}
_FILLER = "×"
"""Stands for a character that the parser must not act on. Every offset stays as it is."""
_NUMBERED = regex.compile(r"^[ \t]*\K\d+(?=[.)]\s).*", regex.MULTILINE)
_ROUND_BULLET = regex.compile(r"^[ \t]*\K•(?= )", regex.MULTILINE)
_SIGN = regex.compile(r"^[ \t]*\K>(?=[\d$€£=])", regex.MULTILINE)
_URL = regex.compile(r"<https?://[^\s>]+>|\b(?:https?://|www\.)[^\s<>\0]*[\w/=#]", regex.ASCII)
_LITERAL = regex.compile(r"</?[a-z][^<>\n\0]*>|~~[^~\0]+~~|\$\$[^$\0]+\$\$|\\\([^\n\0]+?\\\)")
_NAMES_SOURCE = regex.compile(
    r"""(?<= ^[ >]* | \b(?i: in | to | see | by | from | per | source | passage | document
                           | press | key | button | option | step | figure | table | equation
                           | laut | siehe | según | véase | selon ) (?=[ ]) | 根据 | 参见 )""",
    regex.VERBOSE | regex.MULTILINE,
)


class WrittenMark(NamedTuple):
    kind: MarkKind
    whole: Span
    inner: Span
    """The part that a reader takes for words of the sentence. It is empty for a citation."""


class WrittenBlock(NamedTuple):
    """The text of a paragraph, a heading or a cell, without the marker that opens its line."""

    kind: BlockKind
    span: Span
    depth: int
    """How many lists and quotations hold it."""
    marks: Sequence[WrittenMark]


def _noting_end(rule: _InlineRule) -> _InlineRule:
    def noting(state: StateInline, silent: bool) -> bool:
        count = len(state.tokens)
        if (found := rule(state, silent)) and len(state.tokens) > count:
            state.tokens[-1].meta["end"] = state.pos
        return found

    return noting


_PARSER = markdown_parser().disable(["newline", "autolink"])
_PARSER.inline.ruler.at("escape", _noting_end(rules_inline.escape))
_PARSER.inline.ruler.at("backticks", _noting_end(rules_inline.backtick))
_PARSER.inline.ruler.at("link", _noting_end(rules_inline.link))
_PARSER.inline.ruler.at("image", _noting_end(rules_inline.image))


def written_blocks(markdown: str) -> list[WrittenBlock]:
    """In order. Fenced code, rules, footnotes and the definitions of links lie between them."""
    text, cursor, blocks = _masked(markdown), 0, []
    lines = [0, *itertools.accumulate(len(line) + 1 for line in text.split("\n"))]
    links: EnvType = {}
    tokens: list[Token] = []
    _PARSER.block.parse(text, _PARSER, links, tokens)
    tags: list[str] = []
    for token in tokens:
        if token.nesting:
            tags = [*tags, token.tag] if token.nesting > 0 else tags[:-1]
        elif token.type == "inline" and token.map and token.content:
            kinds = [_BLOCK_KINDS[tag] for tag in tags if tag in _BLOCK_KINDS]
            own, top = token.content.split("\n"), token.map[0]
            if "table" in tags:
                start = text.index(own[0], max(cursor, lines[top]))
                cursor = start + len(own[0])
            else:
                start = text.rindex(own[0].strip(), lines[top], lines[top + 1])
                last = own[-1].strip()
                cursor = text.rindex(last, start, lines[top + len(own)]) + len(last)
            depth = sum(tag in ("ul", "ol", "blockquote") for tag in tags)
            marks = _marks(text, start, cursor, links)
            kind = kinds[-1] if kinds else "paragraph"
            blocks.append(WrittenBlock(kind, (start, cursor), depth, marks))
    return blocks


def _masked(text: str) -> str:
    """Without what only looks like Markdown, such as 2*3*4, >100 and the German "3. Mai"."""
    text = _SIGN.sub(_FILLER, text)
    text = text.replace("\r", " ").replace("\0", _FILLER).replace("\\|", 2 * _FILLER)
    text = FOOTNOTE.sub(lambda note: " " * len(note[0]), _ROUND_BULLET.sub("-", text))
    text = _NUMBERED.sub(lambda it: it[0] if BULLET.match(it[0]) else _FILLER + it[0][1:], text)
    return PRODUCT.sub(lambda stars: _FILLER * len(stars[0]), text)


def _marks(text: str, start: int, end: int, links: EnvType) -> list[WrittenMark]:
    """By their start, a mark before those that it holds."""
    own = text[start:end]
    parsed = list(_parsed_marks(_PARSER.inline.parse(own, _PARSER, links, [])))
    marks = [mark for mark in parsed if mark.kind in ("code", "image")]
    for left, right in citation_spans(own := _without(own, marks)):
        if _NAMES_SOURCE.match(own, left):
            span = right - len(own[left:right].lstrip()), right
            marks.append(WrittenMark("named_source", span, span))
        else:
            marks.append(WrittenMark("citation", (left, right), (right, right)))
    # The parser takes [1](https://a.org) for a link.
    cited = [mark.whole for mark in marks if mark.kind in ("citation", "named_source")]
    parsed = [m for m in parsed if not any(a <= m.whole[0] < b for a, b in cited)]
    marks += [mark for mark in parsed if mark.kind == "link"]
    patterns: dict[MarkKind, regex.Pattern[str]] = {"link": _URL, "literal": _LITERAL}
    for kind, pattern in patterns.items():
        own = _without(own, marks)
        marks += [WrittenMark(kind, found.span(), found.span()) for found in pattern.finditer(own)]
    marks += [mark for mark in parsed if mark.kind in ("bold", "italic", "literal")]
    return [
        WrittenMark(kind, (start + a, start + b), (start + c, start + d))
        for kind, (a, b), (c, d) in sorted(marks, key=lambda m: (m.whole[0], -m.whole[1]))
    ]


def _parsed_marks(tokens: Sequence[Token]) -> Iterator[WrittenMark]:
    cursor, opened = 0, []
    for token in tokens:
        start, width = cursor, len(token.markup) or 1  # a link opens with one bracket
        cursor = token.meta.get("end", cursor + (width if token.nesting else len(token.content)))
        if token.nesting > 0:
            opened.append((start, cursor))
        elif token.nesting < 0:
            left, inside = opened.pop()
            yield WrittenMark(_MARK_KINDS[token.tag], (left, cursor), (inside, start))
        elif token.type == "code_inline":
            yield WrittenMark("code", (start, cursor), (start + width, cursor - width))
        elif token.type == "image":
            yield WrittenMark("image", (start, cursor), (cursor, cursor))
        elif token.type != "text":
            yield WrittenMark("literal", (start, cursor), (start, cursor))


def _without(text: str, marks: Sequence[WrittenMark]) -> str:
    for mark in marks:
        start, end = mark.whole
        text = text[:start] + "\0" * (end - start) + text[end:]
    return text
