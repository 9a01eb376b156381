"""WMT's test sets: the XML used since 2021, and the SGML and XML of NIST's mteval."""

import html
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat

from metricprobe.core.errors import UserError
from metricprobe.io.tables.decoding import suffix_of, tidy
from metricprobe.io.tables.rows import check_row_count

Texts = dict[str, dict[str, str]]
"""By the name of a system or translator, the text of each segment by `DOCUMENT:SEGMENT`."""

_ROLES = {
    **dict.fromkeys(["src", "srcset"], "source"),
    **dict.fromkeys(["ref", "refset"], "reference"),
    **dict.fromkeys(["hyp", "tstset"], "candidate"),
    "supplemental": "supplement",
}
_ROOTS = {"dataset", "mteval", "srcset", "refset", "tstset", "doc", "seg"}
_OTHER_ROOTS = {"html": "HTML", "tmx": "TMX", "xliff": "XLIFF"}
_ROOT = re.compile(r"<!--.*?-->|<([A-Za-z][\w:.-]*)", re.DOTALL)
_SGML_TAG = re.compile(r"""<!--.*?-->|<(/?\w+)((?:"[^"]*"|'[^']*'|[^<>])*+)>""", re.DOTALL)
_SGML_ATTRIBUTE = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s/]+))""")
_SEGMENT_EDGE = re.compile(r"</seg\s*>|<seg[\s>]", re.IGNORECASE)
_ESCAPE = re.compile(r"&(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});")


def read_markup(text: str, path: Path) -> dict[str, Texts]:
    """The texts by role: `source`, `reference`, `candidate`, or "" where the file does not say."""
    root = next((tag[1].lower() for tag in _ROOT.finditer(text) if tag[1]), "")
    if root not in _ROOTS:
        kind = _OTHER_ROOTS.get(root, f"markup with the root <{root}>")
        raise UserError(
            f"{path} is {kind}, and the only markup that we read is WMT's XML and SGML. "
            "Save its texts as a table, or one on each line."
        )
    check_row_count(text.count("<seg "), path)
    collector = _Collector(path)
    is_xml = root in {"dataset", "mteval"} or text.lstrip().startswith("<?xml")
    (_parse_xml if is_xml and suffix_of(path) != ".sgm" else _parse_sgml)(text, collector)
    collector.texts.pop("supplement", None)
    if not collector.texts:
        raise UserError(f"{path} has no <seg> elements. Give a file in WMT's XML or SGML.")
    if len(collector.languages) > 1:
        languages = ", ".join(sorted(collector.languages))
        raise UserError(f"{path} has several target languages ({languages}). Give a file with one.")
    return collector.texts


@dataclass
class _Collector:
    """Files each segment under the elements that enclose it."""

    path: Path
    texts: dict[str, Texts] = field(default_factory=dict)
    languages: set[str] = field(default_factory=set)
    role: str = ""
    author: str = ""
    document: str = ""
    document_author: str = ""
    segment: str = ""

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        def first(*names: str) -> str:
            return next((tidy(attributes[name]) for name in names if name in attributes), "")

        if tag in _ROLES:
            self.role, self.author = _ROLES[tag], first("translator", "system", "refid", "sysid")
            if tag in {"ref", "hyp"} and (language := first("lang", "language")):
                self.languages.add(language)
        elif tag == "doc":
            self.document, self.document_author = first("docid", "id"), first("sysid")
        elif tag == "seg":
            self.segment = first("id")

    def end(self, tag: str) -> None:
        if tag in _ROLES:
            self.role = self.author = ""

    def add(self, text: str) -> None:
        author = self.author or self.document_author
        segments = self.texts.setdefault(self.role, {}).setdefault(author, {})
        key = f"{self.document}:{self.segment}"
        if not self.segment or key in segments:
            fault = f"the segment {self.segment} twice" if self.segment else "a <seg> without an id"
            raise UserError(
                f"{self.path}: the document {self.document!r} has {fault}. Give each segment "
                "an id of its own, and each system or reference a name of its own."
            )
        segments[key] = tidy(re.sub(r"[ \t]*\n\s*", " ", text))


def _parse_xml(text: str, collector: _Collector) -> None:
    """Expat opens no file or address, and a file that needs an entity of its own is refused."""
    parser, pieces = expat.ParserCreate(), list[str]()

    def start(tag: str, attributes: dict[str, str]) -> None:
        if tag.lower() == "seg":
            pieces.clear()
        collector.start(tag.lower(), attributes)

    def end(tag: str) -> None:
        if tag.lower() == "seg":
            collector.add("".join(pieces))
        collector.end(tag.lower())

    def refuse_entity(name: str, *_: object) -> NoReturn:
        raise UserError(
            f"{collector.path}, line {parser.CurrentLineNumber}: the XML entity {name!r} is not "
            "resolved. Write its text in its place."
        )

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = pieces.append
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse_entity
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        raise UserError(
            f"{collector.path} is not well-formed XML ({error}). Correct it; & is written &amp;."
        ) from None


def _parse_sgml(text: str, collector: _Collector) -> None:
    """WMT's SGML leaves & and < unescaped, so all up to </seg> is text."""
    position = 0
    while tag := _SGML_TAG.search(text, position):
        name, position = (tag[1] or "").lower(), tag.end()
        if name.startswith("/"):
            collector.end(name[1:])
            continue
        found = _SGML_ATTRIBUTE.findall(tag[2] or "")
        collector.start(name, {key.lower(): "".join(value) for key, *value in found})
        if name == "seg" and tag[2].endswith("/"):
            collector.add("")
        elif name == "seg":
            edge = _SEGMENT_EDGE.search(text, position)
            if not edge or not edge[0].startswith("</"):
                line = text.count("\n", 0, position) + 1
                raise UserError(f"{collector.path}, line {line}: <seg> is not closed. Add </seg>.")
            collector.add(_ESCAPE.sub(lambda m: html.unescape(m[0]), text[position : edge.start()]))
            position = edge.end()
