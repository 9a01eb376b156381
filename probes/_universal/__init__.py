"""The languages that are covered in depth, by shared rules that read a parse."""

from metricprobe.probes._base.language import Language


def language_of(code: str) -> Language | None:
    """The language with its parser and the rules that need it; None if it has no such rules."""
    return None
