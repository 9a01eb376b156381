"""Straight quotation marks and apostrophes to curly ones or back, throughout a text."""

import re
from collections.abc import Iterator

from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit

_QUOTATION = re.compile(r'(?<![^\s(\[])"(?=\S)[^"\n]*(?<=\S)"(?!\w)')
_APOSTROPHE = re.compile(r"(?<=[A-Za-z])'(?=[a-z])|(?<=s)'(?= )")
_STRAIGHT = {"“": '"', "”": '"', "‘": "'", "’": "'"}


def quotes(text: str) -> Iterator[Site]:
    if curly := list(re.finditer("[“”‘’]", text)):
        yield [Edit(*mark.span(), _STRAIGHT[mark[0]]) for mark in curly]
        return
    edits = [Edit(*mark.span(), "’") for mark in _APOSTROPHE.finditer(text)]
    for quotation in _QUOTATION.finditer(text):
        start, end = quotation.span()
        edits += [Edit(start, start + 1, "“"), Edit(end - 1, end, "”")]
    if len(edits) < text.count('"') + text.count("'"):
        yield Abstention("a straight mark may open, close or measure")
    elif edits:
        yield edits
