"""Harmless edits of quotation marks, punctuation and the format of numbers."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Abstention, Site, Variant, alternatives
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.shared.digits import NUMBER, locale_of
from metricprobe.probes.lang.shared.units import pattern

_MARKS = '"„“”«»「」'
_PAIRS = ('""', "„“", "„”", "“”", "””", "«»", "»«", "「」")
_QUOTATION = pattern(rf"([{_MARKS}]\s?)[^{_MARKS}\n]*?[^{_MARKS}\s](\s?[{_MARKS}])")
_OWN_MARKS = {
    **dict.fromkeys(["bg", "cs", "de", "et", "is", "lt", "sk", "sl"], ("„", "“")),
    **dict.fromkeys(["hr", "hu", "pl", "ro"], ("„", "”")),
    **dict.fromkeys(["be", "el", "es", "fa", "it", "ru", "uk"], ("«", "»")),
    **dict.fromkeys(["fi", "sv"], ("”", "”")),
    **dict.fromkeys(["hi", "id", "ko", "nl", "pt", "tr", "vi", "zh"], ("“", "”")),
    "fr": ("«\u00a0", "\u00a0»"),
    "ja": ("「", "」"),
}
_SPACES = " \u00a0\u202f"
_RESPELLINGS = [
    (pattern(r"(?<=\p{Latin})’(?=\p{Latin})"), "'"),
    (pattern(r"(?<=\p{Latin})'(?=\p{Latin})"), "’"),
    (pattern(r"(?<!…)…(?!…)"), "..."),
    (pattern(r"(?<!\.)\.\.\.(?!\.)"), "…"),
    (pattern(r"(?<=\D\s)[-—](?=\s\D)"), "–"),
    (pattern(r"(?<=\D\s)–(?=\s\D)"), "-"),
    (pattern(rf"(?<=\d)[{_SPACES}]%"), "%"),
]


def other_notations(passage: Passage) -> Iterator[Variant | Abstention]:
    text, code = passage.text, passage.language.code
    sites = {"quotes": _quotes(text, code), "notation": [*_signs(text), *_groups(text, code)]}
    for phenomenon, own in sites.items():
        yield from alternatives(phenomenon, own, expect="equal", repair=False)


def _quotes(text: str, code: str) -> Iterator[Site]:
    """Every pair of marks becomes straight, or the language's own if all are straight."""
    quotations = list(_QUOTATION.finditer(text))
    pairs = [found[1].strip() + found[2].strip() for found in quotations]
    # Only French puts spaces inside its marks. Elsewhere they show text between two quotations.
    is_spaced = code != "fr" and any(len(found[1] + found[2]) > 2 for found in quotations)
    if is_spaced or 2 * len(pairs) < sum(map(text.count, _MARKS)) or {*pairs} - {*_PAIRS}:
        yield Abstention("a quotation mark has no partner")
    elif marks := _OWN_MARKS.get(code) if {*pairs} == {'""'} else ('"', '"'):
        yield [Edit(*found.span(i), marks[i - 1]) for found in quotations for i in (1, 2)]


def _signs(text: str) -> Iterator[Site]:
    for old, new in _RESPELLINGS:
        yield [Edit(*found.span(), new) for found in old.finditer(text)]


def _groups(text: str, code: str) -> Iterator[Site]:
    """A number without its separators of thousands, or with spaces for them."""
    locale = locale_of(code)
    own = locale.number_symbols["latn"]["group"] if locale else ""
    for number in NUMBER.finditer(text):
        marks = [
            (number.start() + i, mark) for i, mark in enumerate(number[0]) if mark in own + _SPACES
        ]
        if marks and _is_grouped(number[0], marks[0][1]) and not _is_in_a_row(text, number.span()):
            for new in ("", *([] if marks[0][1] in _SPACES else [" "])):
                yield [Edit(at, at + 1, new) for at, _ in marks]


def _is_grouped(number: str, mark: str) -> bool:
    first, *others = number.split(mark)
    return len(first) <= 3 and int(first[0]) > 0 and all(len(group) == 3 for group in others)


def _is_in_a_row(text: str, span: tuple[int, int]) -> bool:
    """Whether more digits stand close by, as in a telephone number."""
    start, end = span
    return any(map(str.isdigit, text[max(start - 2, 0) : start] + text[end : end + 2]))
