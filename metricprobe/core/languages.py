"""The codes and names of languages, and which language a text is in."""

import functools

import regex

from metricprobe.core.errors import UserError

ENGLISH_CODE = "en"
UNLISTED = "und"
"""ISO 639's code for a language that has no other."""
# The lead in log probability that identifies a language. A chance resemblance gives less.
_CLEAR_LEAD = 20
_READ_AS = {"wuu": "zh", "yue": "zh"}
"""The identifier takes some texts in standard Chinese for these."""
# Kana come first, since Japanese has Chinese characters too.
_SCRIPTS = {
    "ja": r"\p{Hiragana}\p{Katakana}",
    "ko": r"\p{Hangul}",
    "zh": r"\p{Han}",
    "th": r"\p{Thai}",
    "lo": r"\p{Lao}",
    "km": r"\p{Khmer}",
    "my": r"\p{Myanmar}",
    "bo": r"\p{Tibetan}",
}
_TELLING_LETTER = regex.compile(rf"(?=\p{{L}})[{''.join(_SCRIPTS.values())}]")
_LATIN_WORD = regex.compile(r"\p{Latin}+")
_OTHER_WORD = regex.compile(r"(?:(?![\p{Latin}\p{Common}])\p{L}\p{M}*){2,}")


def language_name(code: str) -> str:
    return "an unlisted language" if code == UNLISTED else _names().get(code, code)


def require_language(code: str) -> None:
    """One language has one code, so that runs and caches can be compared by it."""
    if code == ENGLISH_CODE or code in (names := _names()):
        return
    from babel.core import get_global

    plain = code.lower().replace("-", "_").partition("_")[0]
    by_name = {name.lower(): key for key, name in names.items()}
    meant = plain if plain in names else get_global("language_aliases").get(plain)
    meant = meant or by_name.get(plain)
    remedy = (
        f"For {names[meant]}, write language={meant}."
        if meant in names
        else f"Give its ISO 639 code, such as de or zh, or {UNLISTED} if it has none."
    )
    raise UserError(f"Unknown language {code!r}. {remedy}")


@functools.lru_cache(maxsize=2**16)
def other_language(text: str, code: str) -> str | None:
    """The language that a text is clearly in, if that is not `code` and both can be identified."""
    import py3langid

    scores: dict[str, float] = dict(py3langid.rank(text))
    best = max(scores, key=scores.__getitem__)
    found = _READ_AS.get(best, best)
    if code not in scores or found == code:
        return None
    return found if scores[best] - scores[code] > _CLEAR_LEAD else None


def language_by_script(text: str) -> str | None:
    """For a text that is mostly not in Latin letters, however short; `und` if many share them."""
    if text.isascii():
        return None
    latin_words = len(_LATIN_WORD.findall(text))
    if len(_TELLING_LETTER.findall(text)) > max(latin_words, 1):
        return next(code for code, script in _SCRIPTS.items() if regex.search(f"[{script}]", text))
    return UNLISTED if len(_OTHER_WORD.findall(text)) > latin_words else None


@functools.cache
def _names() -> dict[str, str]:
    from babel import Locale

    return {code: name for code, name in Locale("en").languages.items() if "_" not in code}
