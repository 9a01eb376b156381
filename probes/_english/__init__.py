"""English grammar for the probes' rules."""

from metricprobe.probes._base.language import Language
from metricprobe.probes._base.parser import Parser
from metricprobe.probes._base.parser_model import ParserModel
from metricprobe.probes._english.repair import repair

_MODEL = ParserModel(
    "en_core_web_sm", "3.8.0", "1932429db727d4bff3deed6b34cfc05df17794f4a52eeb26cf8928f7c1a0fb85"
)
ENGLISH = Language("en", "English", Parser(_MODEL, ("spacy", "lemminflect")), repair)
lexicon, parse, built_in_corpus = ENGLISH.lexicon, ENGLISH.parser, ENGLISH.built_in_corpus
