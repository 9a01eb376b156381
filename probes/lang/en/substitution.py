"""Puts another word in a token's place, where its part of speech and its company allow it."""

from collections.abc import Iterable

from metricprobe.probes._base.tokens import Token, alone, is_glued, word_at
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes._word_rules.format import WordRule
from metricprobe.probes._word_rules.grammar import Grammar
from metricprobe.probes._word_rules.reading import ParsedReading
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.grammar import AUXILIARIES, SUBJECTS, children, inflect, replace
from metricprobe.probes.lang.en.words import in_fixed_expression, may_be_name

PARTS_OF_SPEECH = {"adjective": "ADJ", "verb": "VERB", "adverb": "ADV", "noun": "NOUN"}
# Words choose these for themselves: one buys "from" but sells "to".
_GOVERNED = ("from", "to", "into", "onto", "out", "with", "against", "as", "about", "over", "off")
_SHORT = 6


def substitutes(reading: ParsedReading, rules: Iterable[WordRule]) -> dict[Token, str]:
    """Each word that the rules can replace, in order, and the first rule's substitute for it."""
    words = {word.idx: word for word in reading.doc}
    first: dict[Token, str] = {}
    for found in (found for rule in rules for found in rule.matches(reading)):
        first.setdefault(words[found.start], found.replacements[0])
    return dict(sorted(first.items()))


def substitute(token: Token, lemma: str, lexicon_name: str) -> Site:
    """Put `lemma`, inflected, in a token's place."""
    if may_be_name(token):
        return Abstention("the word may be part of a name")
    if is_glued(alone(token)) or _in_compound(token) or in_fixed_expression(token, lexicon_name):
        return Abstention("the word is part of a fixed expression")
    if _governs(token):
        return Abstention("the word has a complement that another may not take")
    if token.pos_ == "ADJ" and word_at(token, -1) in ("more", "most") and len(lemma) <= _SHORT:
        return Abstention("a short adjective is not compared with 'more'")
    form = _inflected(token, lemma)
    return [replace(token, form)] if form else Abstention("the word's form is unclear")


def _valency(verb: Token) -> str | None:
    if verb.dep_ in ("amod", "compound") or children(verb, "prt", "dative", "oprd", "acomp"):
        return None
    has_object = children(verb, "dobj", "nsubjpass", "auxpass")
    if clauses := children(verb, "ccomp", "xcomp"):
        if has_object or clauses[0].i < verb.i:
            return None
        opener = {"that": "clause", "to": "infinitive"}.get(word_at(verb, 1))
        return opener or ("gerund" if verb.nbor().tag_ == "VBG" else None)
    if has_object:
        return "transitive"
    # In "the goods that we import" the object is there, though the parse may not show it.
    return "intransitive" if children(verb, "nsubj") and verb.dep_ != "relcl" else None


def _collocate(token: Token) -> str:
    """A verb's object or else its subject, an adjective's noun, or an adverb's verb."""
    if token.pos_ == "VERB":
        found = children(token, "dobj") or children(token, *SUBJECTS)
    elif token.dep_ == "acomp":
        found = children(token.head, *SUBJECTS)
    else:
        found = [token.head]
    return found[0].lemma_.lower() if found else ""


def _in_compound(token: Token) -> bool:
    if token.pos_ == "ADJ":  # "at best", "two metres thick"
        return token.dep_ not in ("amod", "acomp", "conj") or bool(children(token, "npadvmod"))
    if token.pos_ != "NOUN":
        return token.dep_ == "compound"
    return token.dep_ in ("compound", "nmod", "amod") or bool(children(token, "compound"))


def _governs(token: Token) -> bool:
    prepositions = {child.lower_ for child in children(token, "prep")} | {word_at(token, 1)}
    if token.pos_ == "ADJ":
        particular = prepositions & {*_GOVERNED, "of", "at", "enough", "that"}
        return bool(particular) or (token.dep_ != "amod" and word_at(token, 1) in ("in", "on"))
    if token.pos_ == "VERB":
        own = prepositions - {"to"} if _valency(token) == "infinitive" else prepositions
        return bool(own & {*_GOVERNED, "of", "up", "down", "away", "back", "above", "below"})
    return token.pos_ == "NOUN" and bool(prepositions & {*_GOVERNED, "for"})


def _inflected(token: Token, lemma: str) -> str | None:
    if token.tag_ not in ("NNS", "VBZ", "VBD", "VBN", "VBG"):
        # "They cut" may be past or present, which most other verbs would have to tell apart.
        bare = token.pos_ == "VERB" and not children(token, "aux")
        return None if bare and inflect(token.lower_, "VBD") == token.lower_ else lemma
    # The tagger confuses past tense and participle where the old verb has one form for both.
    matters = token.tag_ in ("VBD", "VBN") and inflect(lemma, "VBD") != inflect(lemma, "VBN")
    if matters and (token.tag_ == "VBN") != bool(children(token, *AUXILIARIES)):
        return None
    return inflect(lemma, token.tag_)


GRAMMAR = Grammar(lexicon("grammar")["classes"], lexicon("grammar")["roles"], _valency, _collocate)
