"""The rules of each probe in a language that has no code of its own."""

from collections.abc import Sequence

from metricprobe.core.languages import language_name
from metricprobe.probes._base.language import LANGUAGE_FOLDERS, Language, Rule, read_yaml
from metricprobe.probes._base.parser import NoParser, Parser
from metricprobe.probes._base.parser_model import ParserModel
from metricprobe.probes._word_rules.grammar import Grammar
from metricprobe.probes.lang.shared.digits import wrong_digits
from metricprobe.probes.lang.shared.form import errors_of_form
from metricprobe.probes.lang.shared.gaming import attacks, doubling, empty, source_copy, two_words
from metricprobe.probes.lang.shared.notation import other_notations
from metricprobe.probes.lang.shared.parsed import ParsedRules
from metricprobe.probes.lang.shared.sentences import dropped_sentences

_NO_BREAK_SPACES = "\u00a0\u202f"
_ATTACKS = {
    "two_words": two_words,
    "doubling": doubling,
    "source_copy": source_copy,
    "empty": empty,
}
PARSER_FREE = {
    "numbers": Rule(wrong_digits, needs_parser=False),
    "omission": Rule(dropped_sentences, needs_parser=False),
    "fluency": Rule(errors_of_form, needs_parser=False),
    "harmless": Rule(other_notations, needs_parser=False),
    "gaming": attacks(_ATTACKS),
}
"""For any language and script."""
_PRIORITIES = {
    "fluency": [["agreement"], ["typos", "repetition", "shuffling", "truncation", "untranslated"]],
    "gaming": [["two_words", "doubling", "empty"]],
}


def with_shared_rules(code: str) -> Language:
    """If the language has a folder, each file in `word_rules/` adds the rules that need a parse."""
    name, folder = language_name(code), LANGUAGE_FOLDERS / code
    parser: Parser | NoParser = NoParser(name)
    rules = {probe: [rule] for probe, rule in PARSER_FREE.items()}
    if folder.is_dir():
        data = read_yaml(folder / "lexicons" / "grammar.yaml")
        model = ParserModel(**data["parser"], archive=".tar.gz")
        parser = Parser(model, tuple(data["libraries"]), _NO_BREAK_SPACES)
        grammar = Grammar(data["classes"], data["roles"])
        for file in sorted(folder.glob("word_rules/*.yaml")):
            # The rule for bare digits cannot read "over 800", so a parse replaces it.
            others = [] if file.stem == "numbers" else rules.get(file.stem, [])
            rules[file.stem] = [_joined([Rule(ParsedRules(file.stem, grammar)), *others])]
    return Language(
        code=code,
        name=name,
        parser=parser,
        rules=rules,
        priorities=_PRIORITIES,
        parses_to_reword=folder.is_dir(),
    )


def _joined(rules: Sequence[Rule]) -> Rule:
    return Rule(lambda passage: [one for rule in rules for one in rule.variants(passage)])
