"""Edits that keep meaning and grammar, so that a metric's score should hold.

They come in every shape that errors have, since the `balanced` design pairs the two.

- Spelled another way: `contraction`, `numeral`, `spelling`, `quotes`, `notation` ("5%", "Mr").
- Inserted or deleted: `optional_word` ("said that", "in order to", "on Friday"), and `comma`,
  which also turns commas into brackets or a semicolon.
- Replaced: `function_word` ("although", "though"), which also rebuilds verb groups ("must", "has
  to"; "began to sing", "began singing"), `synonym`, `phrase` ("prior to", "before"), `conjunction`
  ("and", "as well as"), `reporting_verb` ("said", "stated").
- Moved: `moved_clause`, `moved_phrase`, `moved_adverb`, `conjuncts`, `particle`, `dative`,
  `genitive`, `speech_tag`, `voice`.

Nothing moves past a negation, a focus particle, another clause or a pronoun's antecedent. Names and
fixed expressions stay.
"""

from metricprobe.probes.rules import LanguageProbe


class Harmless(LanguageProbe):
    name = "harmless"
    version = 6
    has_errors = False
    known_phenomena = (
        "contraction",
        "numeral",
        "comma",
        "optional_word",
        "function_word",
        "synonym",
        "moved_clause",
        "moved_phrase",
        "moved_adverb",
        "conjuncts",
        "conjunction",
        "particle",
        "dative",
        "genitive",
        "speech_tag",
        "reporting_verb",
        "voice",
        "spelling",
        "quotes",
        "notation",
        "phrase",
    )
