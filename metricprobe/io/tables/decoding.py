"""From a path to text, whatever system saved the file."""

import difflib
import io
import json
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from metricprobe.core.errors import UserError, notice

_ADVICE = "Give its encoding, as in encoding=cp1250, or save it as UTF-8."
# Windows-1252 shows these for Czech, Polish, Turkish and Romanian letters, and for UTF-8's bytes.
_MISREAD = re.compile(r"[A-Za-z][ì³¹¾¿ºðþýŽŸ][a-z]|Ã[\xa1-\xbf]|â€")
_EDGES = "".join(filter(str.isspace, map(chr, range(0x3001)))) + "\ufeff"


def as_path(value: str | Path) -> Path:
    # Path.expanduser raises on a name such as Excel's "~$book.xlsx".
    return Path(os.path.expanduser(value))  # noqa: PTH111


def without_gz(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


def suffix_of(path: Path) -> str:
    return without_gz(path).suffix.lower()


def read_bytes(path: Path) -> bytes:
    with opened(path) as file:
        return file.read()


@contextmanager
def opened(path: Path) -> Iterator[io.BufferedIOBase]:
    try:
        with path.open("rb") as file:
            yield file
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise UserError(f"File not found: {path}{_near_miss(path)}. Check the path.") from None
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Give a readable file.") from None


def text_of(data: bytes, path: Path, encoding: str | None = None) -> str:
    """A file's text. A carriage return ends a line only in a file without line feeds."""
    encoding = encoding or _encoding_of(data, path)
    try:
        text = data.decode(str(encoding)).removeprefix("\ufeff")
    except LookupError:
        raise UserError(f"Unknown encoding {encoding!r}. Give one like utf-8 or cp1250.") from None
    except UnicodeError as error:
        raise UserError(f"{path} is not in {encoding} ({error}). {_ADVICE}") from None
    text = re.sub(r"\r\r?\n", "\n", text) if "\n" in text else text.replace("\r", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise UserError(f"{path}, line {line}: a NUL character. Save the file as UTF-8 text.")
    return text


def lines_of(text: str) -> list[str]:
    """Unlike `str.splitlines`, this leaves U+2028, form feeds and the like inside their line."""
    return text.removesuffix("\n").split("\n") if text else []


def tidy(cell: str) -> str:
    """NFC, without white space around it or the byte-order mark that joining files leaves."""
    return unicodedata.normalize("NFC", cell.strip(_EDGES))


def _encoding_of(data: bytes, path: Path) -> str:
    # Valid Unicode is never ranked: charset_normalizer takes some UTF-8 news for Windows-1252.
    with suppress(UnicodeError):
        data.decode(encoding := json.detect_encoding(data))
        return encoding
    from charset_normalizer import from_bytes

    # The default threshold refuses short lines of Spanish.
    if not from_bytes(data, cp_isolation=["cp1252"], threshold=1, preemptive_behaviour=False):
        raise UserError(f"{path} is not in UTF-8, UTF-16, UTF-32 or Windows-1252. {_ADVICE}")
    if misread := _MISREAD.search(data.decode("cp1252", errors="replace")):
        raise UserError(
            f"{path} is not in Unicode, and as Windows-1252 it would read {misread[0]!r}. {_ADVICE}"
        )
    notice(f"{path} was read as Windows-1252. Are its accented letters wrong? {_ADVICE}")
    return "cp1252"


def _near_miss(path: Path) -> str:
    with suppress(OSError, ValueError):
        names = [sibling.name for sibling in path.parent.iterdir()]
        for name in difflib.get_close_matches(path.name, names, n=1, cutoff=0.8):
            return f" (did you mean {name!r}?)"
    return ""
