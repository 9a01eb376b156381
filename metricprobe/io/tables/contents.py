"""A file's content: within the limits, unpacked, and of a format that we read."""

import gzip
import io
import re
import zlib
from pathlib import Path
from typing import NamedTuple

from metricprobe.core.errors import UserError
from metricprobe.io.tables import rows
from metricprobe.io.tables.decoding import as_path, opened, suffix_of, text_of
from metricprobe.io.tables.headers import MAX_TITLE_ROWS

MAX_LINE_BYTES = 10_000_000

_BLOCK = 1_000_000
_GZIP, _PARQUET, _ZIP = b"\x1f\x8b", b"PAR1", b"PK\x03\x04"
_UNPACK = "archive. Unpack it first, or compress the one file with gzip"
_UNREAD_STARTS = {
    rb"\xd0\xcf\x11\xe0": "an old or password-protected Office file. Save it as plain xlsx or CSV",
    rb"%PDF-": "a PDF. Export the table as xlsx or CSV",
    rb"\{\\rtf": "rich text. Save it as plain text",
    rb"\x1f\x8b": "compressed twice. Unpack it first",
    rb"BZh\d1AY&SY": f"a bzip2 {_UNPACK}",
    rb"\xfd7zXZ": f"an xz {_UNPACK}",
    rb"\x28\xb5\x2f\xfd": f"a Zstandard {_UNPACK}",
    rb"7z\xbc\xaf": f"a 7-Zip {_UNPACK}",
    rb"(?s).{257}ustar(?:\x00|  \x00)": f"a tar {_UNPACK}",
    rb"ARROW1\x00|\xff\xff\xff\xff": "an Arrow file. Save it as Parquet",
    rb"SQLite format 3\x00": "an SQLite database. Export the table as CSV",
    rb"\x80[\x02-\x05]": "a pickle. Save the table as Parquet or JSON Lines",
}
_UNREAD_TEXTS = {
    r"WEBVTT\b|\d+\n\d\d:\d\d:\d\d,\d+ --> ": "a file of subtitles",
    r"(?:#.*\n)*1(?:-\d+)?(?:\t[^\t\n]+){5}\t(?:\d+|_)(?:\t[^\t\n]+){3}\n": "a CoNLL-U treebank",
    r'(?:#.*\n|\n)*msgid "': "a gettext catalogue",
}
_NESTED_START = re.compile(rb'(?:\xef\xbb\xbf)?\s*(?:[\[{]\s*["{]|<[?!]|<\w+(?:set|eval)\b)')
_JSON_START = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_FENCED = re.compile(r"\A(\s*)```\w*(\n.*\n)```\s*\Z", re.DOTALL)
_MARKUP_SUFFIXES = {".xml", ".sgm", ".sgml", ".html", ".htm", ".tmx", ".xlf", ".xliff"}
# A sentence may begin with <unk> or <b>, so it takes a known root, or one that spans the file.
_MARKUP_START = re.compile(
    r"\s*<(?:\?xml|!doctype|(?:dataset|mteval|refset|srcset|tstset|doc|seg|html|tmx|xliff)[\s>])"
    r"|\s*<([\w:]+)[^<>]*>\s*<(?:(?!</\1>).)*+</\1>\s*\Z",
    re.IGNORECASE | re.DOTALL,
)
_COMMENTS = re.compile(r"(?:\s*<!--.*?-->)*", re.DOTALL)


class Content(NamedTuple):
    path: Path
    data: str | bytes
    """Bytes for a Parquet file or a workbook, and text for every other format."""

    @property
    def is_json(self) -> bool:
        return isinstance(self.data, str) and bool(
            suffix_of(self.path) in {".json", ".jsonl", ".ndjson"} or _JSON_START.match(self.data)
        )

    @property
    def is_markup(self) -> bool:
        if isinstance(self.data, bytes):
            return False
        if suffix_of(self.path) in _MARKUP_SUFFIXES and self.data.lstrip().startswith("<"):
            return True
        comments = _COMMENTS.match(self.data)
        return bool(_MARKUP_START.match(self.data, comments.end() if comments else 0))


def content_of(path: str | Path, encoding: str | None = None) -> Content:
    """The first bytes tell the format, since files get renamed."""
    path = as_path(path)
    data = _unpacked(path)
    is_parquet = data.startswith(_PARQUET) and data.endswith(_PARQUET)
    if is_parquet or suffix_of(path) == ".parquet" or data.startswith(_ZIP):
        return Content(path, data)
    text = _FENCED.sub(r"\1\2", text_of(data, path, encoding))
    for start, kind in _UNREAD_TEXTS.items():
        if re.match(start, text):
            raise UserError(f"{path} is {kind}. Save its sentences as text, one on each line.")
    return Content(path, text)


def _unpacked(path: Path) -> bytes:
    with opened(path) as file:
        # A pipe can be read only once.
        packed = file if file.seekable() else io.BytesIO(file.read(rows.MAX_BYTES + 1))
        rows.check_size(packed.seek(0, io.SEEK_END), path)
        packed.seek(0)
        is_gzip = packed.read(2) == _GZIP
        packed.seek(0)
        stream = gzip.GzipFile(fileobj=packed) if is_gzip else packed
        try:
            _survey(stream, path)
            stream.seek(0)
            return stream.read()
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise UserError(f"{path} is a damaged gzip file ({error}). Copy it again.") from None


def _survey(stream: io.BufferedIOBase, path: Path) -> None:
    """Refuse a file that is surely past a limit, holding one block of it at a time."""
    block = stream.read(_BLOCK)
    for start, advice in _UNREAD_STARTS.items():
        if re.match(start, block):
            raise UserError(f"{path} is {advice}.")
    has_lines = not block.startswith((_PARQUET, _ZIP)) and not _NESTED_START.match(block)
    size, count, unbroken, quotes = 0, 0, 0, 0
    while block:
        size += len(block)
        if has_lines:
            # A line break between quote marks may belong to a cell.
            pieces = block.split(b'"')
            outside = b"".join(pieces[quotes % 2 :: 2])
            count += outside.count(b"\n") or outside.count(b"\r")
            quotes += len(pieces) - 1
            unbroken = 0 if b"\n" in block or b"\r" in block else unbroken + len(block)
        else:
            count += block.count(b"\n{")
        rows.check_size(size, path)
        rows.check_row_count(count - MAX_TITLE_ROWS - 1, path)
        if unbroken > MAX_LINE_BYTES:
            raise UserError(
                f"{path} has a line of more than {MAX_LINE_BYTES:,} bytes, the limit. "
                "Give one segment on each line."
            )
        block = stream.read(_BLOCK)
