"""Text that pdflatex sets as it stands, with no package and in any font encoding."""

import functools
import unicodedata

_SYMBOLS = {
    **{character: f"\\{character}" for character in "#$%&_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", '"': r"\texttt{\char34}"},
    **{"`": r"\`{}", "−": "$-$", "τ": r"$\tau$", "…": r"\dots{}", "†": r"\dag{}"},
    **{"–": "{--}", "—": "{---}", "‘": "{`}", "’": "{'}", "“": "{``}", "”": "{''}"},
    **{"ρ": r"$\rho$", "±": r"$\pm$", "×": r"$\times$", "≤": r"$\leq$", "≥": r"$\geq$"},
    **{"·": r"$\cdot$", "→": r"$\to$", "Δ": r"$\Delta$", "α": r"$\alpha$", "κ": r"$\kappa$"},
    **{"ß": r"\ss{}", "æ": r"\ae{}", "Æ": r"\AE{}", "ø": r"\o{}", "Ø": r"\O{}", "ł": r"\l{}"},
}
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
        "`'^~=u.\"rHvc",
        strict=True,
    )
)
_BREAK = r"\allowbreak{}"


@functools.lru_cache(4096)
def escape(text: str, longest: int | None = None) -> str:
    """A word of more than `longest` characters, such as a signature, may break across lines."""
    words = unicodedata.normalize("NFC", text).split()
    source = " ".join(
        _word(word, longest if longest and len(as_set(word)) > longest else None) for word in words
    )
    # LaTeX would read a leading [ or * as an option of the \\ that ends the row before.
    return "{}" + source if source.startswith(("[", "*")) else source


def _word(word: str, longest: int | None) -> str:
    parts, run = [], 0
    for character, following in zip(word, f"{word[1:]} ", strict=True):
        # An empty group keeps two hyphens from becoming a dash.
        parts.append(_character(character) + ("{}" if character == following == "-" else ""))
        run = 0 if character == "-" else run + len(as_set(character))
        if longest and (character in "|_/," or run >= longest or not is_settable(following)):
            parts.append(_BREAK)
            run = 0
    return "".join(parts).removesuffix(_BREAK)


def is_settable(character: str) -> bool:
    return not _character(character).startswith(r"\unicodechar")


@functools.lru_cache(4096)
def as_set(text: str) -> str:
    """What pdflatex will show, to measure it."""
    return "".join(c if is_settable(c) else f" [U+{ord(c):04X}]" for c in " ".join(text.split()))


def _character(character: str) -> str:
    if character in _SYMBOLS:
        return _SYMBOLS[character]
    if " " <= character <= "~":
        return character
    base, *marks = list(unicodedata.normalize("NFD", character))
    if base.isascii() and base.isalpha() and len(marks) == 1 and marks[0] in _ACCENTS:
        return f"\\{_ACCENTS[marks[0]]}{{{base}}}"
    shown = character if character.isprintable() else ""
    return f"\\unicodechar{{{ord(character):04X}}}{{{shown}}}"
