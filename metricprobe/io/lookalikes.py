"""Differences that a reader does not see but a program does."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

_HIDDEN = {
    "with a no-break or zero-width space, kept as it is": re.compile(r"[\xa0\u202f\u200b\ufeff]"),
    "with a control character, kept as it is": re.compile(r"[\x01-\x08\r\x0e-\x1f\x7f-\x9f]"),
    "that look garbled by a wrong encoding": re.compile(r"\ufffd|â€|Ã[\xa1-\xbf]"),
}
_CURLY, _STRAIGHT = re.compile("[’“”]"), re.compile("['\"]")


def hidden_characters(texts: Sequence[str]) -> dict[str, list[int]]:
    """The positions of the texts that hold each kind."""
    exotic = [
        (index, text)
        for index, text in enumerate(texts)
        if not text.isprintable() or not text.isascii()
    ]
    kinds = dict(_HIDDEN)
    if any(map(_STRAIGHT.search, texts)):
        kinds["with curly quote marks beside straight ones, kept as they are"] = _CURLY
    return {
        what: [index for index, text in exotic if pattern.search(text)]
        for what, pattern in kinds.items()
    }


def alike_labels(labels: Iterable[str]) -> list[tuple[str, str]]:
    """Pairs of labels that differ only in case, width or a final full stop, the commoner first."""
    first: dict[str, str] = {}
    pairs = []
    for label, _ in Counter(labels).most_common():
        key = unicodedata.normalize("NFKC", label).casefold().rstrip(".")
        if first.setdefault(key, label) != label:
            pairs.append((first[key], label))
    return pairs
