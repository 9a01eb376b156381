"""From a path to text, whatever system saved the file."""

import codecs
import difflib
import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from metricprobe.core.errors import UserError, notice

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# What UTF-8, Cyrillic, East Asian and other code pages look like when taken for Windows-1252.
_NOT_WESTERN = re.compile(
    r"[ÂÃ][^\x00-\x7fÀ-ÿ]|â€|\ufffd|[À-ÿ]{4}|[^\x00-\x7f\xa0«»“”„‘’…–—]{5}"
    r"|[A-Za-z][‚ƒ†‡ˆ‰˜¡¢£¤¥¦§¨¬¯±³¶¸¹¼¾¿÷][a-z]|[a-z][ŠŽŸ]"
)
_EDGES = "".join(filter(str.isspace, map(chr, range(0x3001)))) + "\ufeff"


def as_path(value: str | Path) -> Path:
    # Path.expanduser raises on a name such as Excel's "~$book.xlsx".
    return Path(os.path.expanduser(value))  # noqa: PTH111


def is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise UserError(f"File not found: {path}{_near_miss(path)}. Check the path.") from None
    except OSError as error:
        cause = "it is a folder" if is_folder(path) else error.strerror
        raise UserError(f"Cannot read {path}: {cause}. Give a readable file.") from None


def text_of(data: bytes, path: Path) -> str:
    """A file's text, with every line end as a line feed."""
    text = _decode(data, path)
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        line = line_at(text, text.index("\0"))
        raise UserError(f"{path}, line {line}: a NUL character. Save the file as UTF-8 text.")
    return text


def lines_of(text: str) -> list[str]:
    """Unlike `str.splitlines`, this leaves U+2028, form feeds and the like inside their line."""
    return text.removesuffix("\n").split("\n") if text else []


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def tidy(cell: str) -> str:
    """NFC, without white space around it or the byte-order mark that joining files leaves."""
    return unicodedata.normalize("NFC", cell.strip(_EDGES))


def _decode(data: bytes, path: Path) -> str:
    encoding = _declared_encoding(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    text = data.decode("cp1252", errors="replace")
    if encoding or _NOT_WESTERN.search(text):
        raise UserError(
            f"{path}, line {line}: the encoding is mixed, damaged, or none of UTF-8, UTF-16 and "
            "Windows-1252. Save the file as UTF-8."
        )
    notice(f"{path} is not UTF-8 and was read as Windows-1252. Check the letters of line {line}.")
    return text


def _declared_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 has a zero in every other byte of its ASCII letters and line ends.
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if abs(even - odd) > len(data[:4096]) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _near_miss(path: Path) -> str:
    with suppress(OSError, ValueError):
        names = [sibling.name for sibling in path.parent.iterdir()]
        for name in difflib.get_close_matches(path.name, names, n=1, cutoff=0.8):
            return f" (did you mean {name!r}?)"
    return ""
