"""Fonts that match a paper's Times, and what becomes of characters that no font has."""

import functools
from contextlib import suppress

from matplotlib import font_manager

from metricprobe.analysis.labels.typography import wrapped
from metricprobe.core.errors import notice

_BUNDLED = ["STIXGeneral", "DejaVu Sans"]
_CJK = [
    *["WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "Droid Sans Fallback", "Arial Unicode MS"],
    *["Microsoft YaHei", "SimSun", "Songti SC", "Noto Serif CJK SC", "Noto Serif CJK JP"],
    *["Noto Sans CJK SC", "Noto Sans CJK JP"],
]


@functools.cache
def families() -> tuple[str, ...]:
    manager = font_manager.fontManager
    if not set(_CJK) & set(manager.get_font_names()):
        # matplotlib lists the fonts once, and so misses those that were installed later.
        listed = {font.fname for font in manager.ttflist}
        for file in sorted(set(font_manager.findSystemFonts()) - listed):
            with suppress(OSError, RuntimeError, ValueError):  # bitmap fonts, damaged files
                manager.addfont(file)
    installed = set(manager.get_font_names())
    return (*_BUNDLED, *[name for name in _CJK if name in installed][:1])


def label(text: object, ems: float = 40, most_lines: int = 5) -> str:
    """The text on lines of this width, with a code point for each character that has no glyph."""
    shown = "".join(
        c if _has_glyph(c) else f"[U+{ord(c):04X}]" for c in " ".join(str(text).split())
    )
    if shown.count("[U+") > str(text).count("[U+"):
        notice(
            "No font here has all the characters of the figures' labels, so some show as [U+...]. "
            "For Chinese, Japanese or Korean install one such as WenQuanYi Micro Hei."
        )
    lines = wrapped(shown, ems)
    if len(lines) > most_lines:  # names that are alike mostly differ at their end
        lines = [*lines[: most_lines - 1], f"…{lines[-1]}"]
    return "\n".join(lines)


def _has_glyph(character: str) -> bool:
    return " " <= character <= "~" or (
        character.isprintable() and any(ord(character) in _code_points(f) for f in families())
    )


@functools.cache
def _code_points(family: str) -> frozenset[int]:
    file = font_manager.findfont(font_manager.FontProperties(family=[family]))
    return frozenset(font_manager.get_font(file).get_charmap())
