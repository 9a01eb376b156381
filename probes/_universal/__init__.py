"""The languages that are covered in depth, by shared rules that read a parse.

A language is covered if its folder in `data/` has a `grammar` lexicon that names a parser.
"""

import functools

from metricprobe.core.languages import language_name
from metricprobe.probes._base.language import Language, has_lexicon, lexicon
from metricprobe.probes._base.parser import Parser
from metricprobe.probes._base.parser_model import ParserModel
from metricprobe.probes._universal.grammar import Grammar
from metricprobe.probes._universal.probes import SHARED_RULES, ProbeRules

_NO_BREAK_SPACES = "\u00a0\u202f"


@functools.cache
def language_of(code: str) -> Language | None:
    """The language with its parser and the rules that need it; None if it has no such rules."""
    data = lexicon(code, "grammar") if has_lexicon(code, "grammar") else {}
    if "parser" not in data:
        return None
    model = ParserModel(**data["parser"], archive=".tar.gz")
    parser = Parser(model, tuple(data["libraries"]), _NO_BREAK_SPACES)
    grammar = Grammar(data["classes"], data["roles"])
    rules = {name: ProbeRules(name, grammar) for name in SHARED_RULES if has_lexicon(code, name)}
    return Language(code, language_name(code), parser, rules=rules)
