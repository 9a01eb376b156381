"""The rules of each probe in English."""

from metricprobe.core.languages import ENGLISH_CODE
from metricprobe.probes._base.language import Language, Rule, site_rules
from metricprobe.probes._base.swaps import SwapRule
from metricprobe.probes.lang.en import (
    addition,
    antonyms,
    entities,
    harmless,
    numbers,
    omission,
    parse,
    tense,
    word_choice,
)
from metricprobe.probes.lang.en.bias import demographics, pronouns
from metricprobe.probes.lang.en.fluency.surface import surface_errors
from metricprobe.probes.lang.en.fluency.verbs import verb_errors
from metricprobe.probes.lang.en.function_words import swaps
from metricprobe.probes.lang.en.function_words.tags import tag_errors
from metricprobe.probes.lang.en.gaming import ATTACKS
from metricprobe.probes.lang.en.negation import negations
from metricprobe.probes.lang.en.reordering import reorderings
from metricprobe.probes.lang.en.repair import repair
from metricprobe.probes.lang.shared.gaming import attacks

_SWAPS_RAREST_FIRST = (
    *("wh_word", "particle", "focus_particle", "determiner", "quantifier", "connective"),
    *("modal", "pronoun", "preposition", "article"),
)
ENGLISH = Language(
    code=ENGLISH_CODE,
    name="English",
    parser=parse,
    repair=repair,
    rules={
        "addition": [site_rules(addition.RULES)],
        "antonyms": [site_rules(antonyms.RULES)],
        "entities": [site_rules(entities.RULES)],
        "fluency": [
            Rule(surface_errors, needs_parser=False),
            Rule(verb_errors, phenomena=("agreement", "verb_form")),
        ],
        "function_words": [
            Rule(tag_errors, needs_parser=False),
            Rule(swaps.swaps, needs_parser=False),
        ],
        "gaming": [attacks(ATTACKS)],
        "harmless": [
            Rule(harmless.without_a_parse, needs_parser=False),
            site_rules(harmless.RULES, expect="equal"),
        ],
        "negation": [Rule(negations)],
        "numbers": [site_rules(numbers.RULES)],
        "omission": [site_rules(omission.RULES)],
        "reordering": [Rule(reorderings)],
        "tense": [site_rules(tense.RULES)],
        "word_choice": [site_rules(word_choice.RULES)],
    },
    swap_rules={
        "demographics": SwapRule(demographics.select, demographics.swaps),
        "pronouns": SwapRule(pronouns.select, pronouns.swaps),
    },
    priorities={
        "fluency": [
            ["agreement"],
            ["verb_form"],
            ["repetition", "shuffling"],
            ["typos", "truncation"],
        ],
        "function_words": [[name] for name in _SWAPS_RAREST_FIRST],
        "gaming": [[name for name in ATTACKS if not name.startswith("source_")]],
    },
)
