"""The codes and names of languages, and which language a text is in."""

import functools

from babel import Locale
from babel.core import get_global

from metricprobe.core.errors import UserError

ENGLISH_CODE = "en"
UNLISTED = "und"
"""ISO 639's code for a language that has no other."""
# In log probability. A few words can resemble another language, but not by this much.
_CLEAR_LEAD = 20


def language_name(code: str) -> str:
    return "an unlisted language" if code == UNLISTED else str(Locale("en").languages[code])


def require_language(code: str) -> None:
    """One language has one code, so that runs and caches can be compared by it."""
    names = {key: name for key, name in Locale("en").languages.items() if "_" not in key}
    if code in names:
        return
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
    return best if code in scores and scores[best] - scores[code] > _CLEAR_LEAD else None
