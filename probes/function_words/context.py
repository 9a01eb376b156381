"""The words around a match, as far as its sentence goes."""

import re

_REACH = 240  # characters; a bound keeps the work linear on a document with no full stops
_SENTENCE_BREAK = re.compile(
    r"(?<!\b[A-Z])(?<!\b[A-Z][a-z])(?<!\bMrs)[.!?][\"”')]*\s+|\n|[,:]\s+[\"“‘](?=[A-Z])"
)


def sentence_before(text: str, position: int) -> str:
    """From the start of the sentence, or of the quoted speech, with straight apostrophes."""
    window = text[max(0, position - _REACH) : position + 1].replace("’", "'")
    return _SENTENCE_BREAK.split(window)[-1][:-1].lstrip(" \"“‘'(")


def sentence_after(text: str, position: int) -> str:
    """Up to and with the sentence's closing mark, with straight apostrophes."""
    window = text[position : position + _REACH].replace("’", "'")
    end = _SENTENCE_BREAK.search(window)
    return window[: end.start() + 1] if end else window
