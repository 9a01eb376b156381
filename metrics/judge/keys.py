"""A server's key: where it comes from, where it may go, and how an echo of it is hidden."""

import html
import os
import re
from urllib.parse import unquote, urlsplit

from metricprobe.core.errors import UserError

_SHORTEST_SECRET = 5
"""A shorter key is a placeholder for a server that wants none, and may be a rating too."""
_TELLING_PIECE = 8
_SHORTEST_IN_OPTIONS = 12
"""A shorter key, such as "ollama", may well be the name of the host or the model too."""
_CHARACTER = re.compile(
    r"(?:\\+u00|\\+x|%(?:25)*)(?P<code>[0-9a-fA-F]{2})|(?P<entity>&#?\w+;)|\\*(?P<plain>.)", re.S
)
_MASK = r"(?:[*.xX•#_]{3,}|…)"


def key_in(variable: str | None) -> str:
    key = os.environ.get(variable, "").strip() if variable else ""
    if not re.fullmatch(r"[!-~]*", key):
        raise UserError(f"{variable} holds characters that no key has. Set it again.")
    return key


def is_variable(name: str) -> bool:
    """False for what looks like a key that was typed in the place of its variable."""
    return name in os.environ or bool(re.fullmatch(r"[A-Z_][A-Z0-9_]*|\w{0,19}", name))


def holds_key(text: str, key: str) -> bool:
    return len(key) >= _SHORTEST_IN_OPTIONS and (key in text or key in unquote(text))


def origin(url: str) -> str:
    parts = urlsplit(url.lower())
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"


def masked(text: str, key: str) -> str:
    """The text with a star for each character of the key, whether escaped, cut or half hidden."""
    if len(key) < _SHORTEST_SECRET:
        return text
    characters = list(_CHARACTER.finditer(text))
    hidden: set[int] = set()
    for found in re.finditer(_echo_pattern(key), "".join(map(_decoded, characters))):
        hidden.update(range(*found.span(1)))
    return "".join("*" * len(c[0]) if n in hidden else c[0] for n, c in enumerate(characters))


def _echo_pattern(key: str) -> str:
    """Any long piece, an end beside a mask, or the last four characters. Matches may overlap."""
    key = "".join(map(_decoded, _CHARACTER.finditer(key)))
    starts = range(max(len(key) - _TELLING_PIECE, 0) + 1)
    pieces = [re.escape(key[start : start + _TELLING_PIECE]) for start in starts]
    for size in range(_TELLING_PIECE - 1, 2, -1):
        pieces += [re.escape(key[:size]) + _MASK, _MASK + re.escape(key[-size:])]
    pieces.append(rf"(?<![^\W_]){re.escape(key[-4:])}(?![^\W_])")
    return f"(?=({'|'.join(pieces)}))"


def _decoded(character: re.Match[str]) -> str:
    if character["code"]:
        return chr(int(character["code"], 16))
    return character["plain"] or html.unescape(character["entity"])[0]
