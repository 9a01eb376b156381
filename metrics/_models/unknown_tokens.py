"""Finds texts that a model cannot read, such as those in a script outside its vocabulary."""

import unicodedata

_SHARE, _FEW_LETTERS = 0.2, 3


def is_unreadable(text: str, known: str) -> bool:
    """Whether `known`, the text less its unknown tokens, lacks a fifth of the letters and digits.

    Tokens would be the wrong unit: one can stand for a whole sentence, or for a quotation mark.
    """
    whole, kept = (sum(map(str.isalnum, _content(one))) for one in (text, known))
    if not kept:
        return bool(_content(text)) and (whole > 0 or not _content(known))
    return whole - kept >= max(_FEW_LETTERS, _SHARE * whole)


def differ_in_content(one: str, other: str) -> bool:
    return _content(one) != _content(other)


def _content(text: str) -> str:
    """The letters, digits and symbols, without case or accents, which a tokenizer may drop."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in decomposed if unicodedata.category(c)[0] in "LNS")
