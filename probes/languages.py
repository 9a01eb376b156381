"""What `language=` gives the probes: English, a language covered in depth, or any other."""

import functools
import itertools
from dataclasses import replace

from metricprobe.core.languages import ENGLISH_CODE, language_name
from metricprobe.probes import _surface, _universal
from metricprobe.probes._base.language import Language, LanguageRule
from metricprobe.probes._base.parser import NoParser
from metricprobe.probes._english import ENGLISH


@functools.cache
def language_for(code: str) -> Language:
    if code == ENGLISH_CODE:
        return ENGLISH
    name = language_name(code)
    language = _universal.language_of(code) or Language(code, name, NoParser(name))
    tiers = (language.rules or {}, _surface.RULES)
    probes = dict.fromkeys(itertools.chain(*tiers))
    rules = {probe: _joined([tier[probe] for tier in tiers if probe in tier]) for probe in probes}
    if "numbers" in tiers[0]:  # it reads "over 800" and "two thirds", which bare digits cannot
        rules["numbers"] = tiers[0]["numbers"]
    return replace(language, rules=rules)


def _joined(rules: list[LanguageRule]) -> LanguageRule:
    return lambda passage: itertools.chain.from_iterable(rule(passage) for rule in rules)
