"""Where a word can give way to its opposite."""

import functools
from collections.abc import Iterator

from metricprobe.probes._base.language import Passage, SiteRule
from metricprobe.probes._base.tokens import (
    Doc,
    Token,
    alone,
    is_glued,
    is_question,
    vocabulary,
    word_at,
)
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes._word_rules.format import word_rules
from metricprobe.probes._word_rules.reading import ParsedReading
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.grammar import SUBJECTS, children, replace
from metricprobe.probes.lang.en.substitution import (
    GRAMMAR,
    PARTS_OF_SPEECH,
    substitute,
    substitutes,
)
from metricprobe.probes.lang.en.word_classes import in_multiword_entry
from metricprobe.probes.lang.en.words import in_fixed_expression, is_negated, may_be_name, mentions


def _opposites(part: str, doc: Doc, passage: Passage) -> Iterator[Site]:
    for token, opposite, is_framed in _candidates(part, doc, passage):
        if opposite in passage.vocabulary:
            yield Abstention("a correct wording has the opposite already")
        elif _is_open(token):
            yield Abstention("the opposite would ask the same question")
        elif _is_elaborated(token):
            yield Abstention("another clause may rest on the word")
        elif is_framed:
            yield _in_its_frame(token, opposite)
        elif _is_settled(token) or _clashes(token) or _is_one_of_two_verdicts(token):
            yield Abstention("another word would clash with the opposite")
        elif opposite.startswith(("un", "in")) and word_at(token, -1) in ("more", "most"):
            yield Abstention("nobody says 'most unimportant'")
        elif in_multiword_entry(token) or (part == "adjective" and _completes_a_verb(token)):
            yield Abstention("the word is part of a fixed expression")
        elif part == "adverb" and _shapes_its_clause(token, opposite):
            yield Abstention("'rarely' is a negation, with a word order of its own")
        else:
            yield substitute(token, opposite, "antonyms")


def _candidates(part: str, doc: Doc, passage: Passage) -> Iterator[tuple[Token, str, bool]]:
    """A rule that names a word's neighbours frames it, complement and all: "able to"."""
    words = vocabulary(t for t in doc if t.pos_ == PARTS_OF_SPEECH[part] or t.dep_ == "quantmod")
    listed = word_rules("en", "antonyms").by_phenomenon[part]
    rules = [rule for rule in listed if not rule.substitutes.keys().isdisjoint(words)]
    if not rules:
        return
    reading = ParsedReading(passage, GRAMMAR)
    framed = substitutes(reading, (rule for rule in rules if rule.after or rule.before))
    free = substitutes(reading, (rule for rule in rules if not (rule.after or rule.before)))
    for token, opposite in (free | framed).items():
        is_bound = token in framed and token.dep_ == "quantmod"  # "over 50"
        if PARTS_OF_SPEECH[part] == ("ADV" if is_bound else token.pos_):
            yield token, opposite, token in framed


def _in_its_frame(token: Token, opposite: str) -> Site:
    if may_be_name(token) and not (token.is_sent_start and token.lower_ == "former"):
        return Abstention("the word may be part of a name")
    is_compounded = (
        word_at(token, 1) == "-" and word_at(token, 2) in lexicon("antonyms")["hyphenated"]
    )
    if (is_glued(alone(token)) and not is_compounded) or in_fixed_expression(token, "antonyms"):
        return Abstention("the word is part of a fixed expression")
    is_argued = token.lower_ not in lexicon("antonyms")["impartial"] and _is_argued(token)
    is_repeated = sum(other.lower_ == token.lower_ for other in token.doc) > 1
    if (
        is_argued
        or (is_repeated and not _is_a_bound(token))
        or token.conjuncts
        or _is_given_away(token)
        or (token.pos_ == "VERB" and _has_a_manner(token))
        or (
            token.lower_ == "later" and mentions(token.doc[token.sent.start : token.i], ["and"])
        )  # it follows another event
    ):
        return Abstention("another word would clash with the opposite")
    return [replace(token, opposite)]


def _is_elaborated(token: Token) -> bool:
    """Further clauses mostly bear a claim out: "Crashes are common in Iran, whose fleet is old"."""
    words = lexicon("antonyms")
    if token.lower_ in words["impartial"] or _is_a_bound(token):
        return False
    if len(token.sent) < len(token.doc):
        return True
    is_factual = mentions([token], words["factual"])
    return not is_factual and any(_is_a_further_clause(t) for t in token.sent)


def _is_a_further_clause(verb: Token) -> bool:
    is_reported = verb.dep_ == "ccomp" and verb.head.lemma_ == "say"
    is_attached = verb.dep_ in ("advcl", "relcl", "acl", "conj", "ccomp", "pcomp")
    return verb.pos_ in ("VERB", "AUX") and is_attached and not is_reported


def _is_a_bound(token: Token) -> bool:
    """As in "more than 50" and "over 50"."""
    is_close = any(t.like_num for t in token.doc[token.i + 1 : token.i + 4])
    return is_close and token.lower_ in ("more", "less", "fewer", "over")


def _is_argued(token: Token) -> bool:
    """Whether a reason, an aim or a second verdict rests on the word."""
    words, sentence = lexicon("antonyms"), token.sent
    if _is_a_bound(token):  # only its own clause has a say
        verb = next((t for t in token.ancestors if t.pos_ in ("VERB", "AUX")), sentence.root)
        sentence = token.doc[verb.left_edge.i : token.i + 1]
    if is_negated(sentence) or mentions(sentence, words["arguing"]):
        return True
    if any(t.dep_ == "mark" and t.lower_ in ("as", "since") for t in sentence):
        return True
    if token.lower_ in words["siding"] and len(_verdicts(token.doc)) > 1:
        return True
    above = (token, *token.ancestors)
    return any(_is_wished(t) or (t.dep_ == "advcl" and t.tag_ == "VB") for t in above)


def _verdicts(doc: Doc) -> list[Token]:
    verdicts = set(lexicon("antonyms")["verdicts"])
    return [t for t in doc if t.pos_ != "ADP" and not verdicts.isdisjoint(vocabulary([t]))]


def _is_one_of_two_verdicts(token: Token) -> bool:
    verdicts = _verdicts(token.doc)
    return token in verdicts and len(verdicts) > 1


def _is_given_away(token: Token) -> bool:
    """As the season is in "a hot summer"."""
    telling = lexicon("antonyms")["settled_by"].get(token.lower_, ())
    if "PERSON" in telling and token.doc[token.i + 1 : token.i + 2].text.istitle():
        return True
    # The pronoun of "his son" stands for someone else.
    others = [t for t in token.doc if t != token and (t.head != token or t.dep_ != "poss")]
    naming = [t for t in others if token.dep_ in ("attr", "appos") or t.i > token.i]
    return not (vocabulary(others) | {t.ent_type_ for t in naming}).isdisjoint(telling)


def _is_open(token: Token) -> bool:
    """Whether the text leaves it open which of the two opposites holds."""
    if token.lower_ in lexicon("antonyms")["impartial"]:  # "On Friday morning?" asks another thing
        return False
    if word_at(token, -1) in ("how", "however") or is_question(token.sent):
        return True
    return any(
        mark.lower_ == "whether" or (mark.lower_ == "if" and verb.dep_ == "ccomp")
        for verb in (token, *token.ancestors)
        for mark in children(verb, "mark")
    )


def _is_settled(token: Token) -> bool:
    """Whether the rest of the text rules the opposite out: "a hot summer", "so it was cheap"."""
    words, said = lexicon("antonyms"), vocabulary(token.sent)
    if _is_given_away(token):
        return True
    if token.lower_ in words["impartial"]:
        return False
    if sum(other.lemma_ == token.lemma_ for other in token.doc) > 1:
        return True
    links = [
        t
        for t in token.sent
        if (t.lower_ != "so" or t.head != token) and (t.whitespace_ or t.is_alpha)
    ]
    is_graded = token.pos_ == "ADJ" and any(t.lower_ not in words["degrees"] for t in token.lefts)
    is_purpose = token.dep_ == "amod" and token.head.head.lower_ == "for"
    is_purpose |= token.dep_ == "acomp" and word_at(token.head, -1) == "to"
    is_reasoned = mentions(links, words["reasoning"]) or {"for", "not"} <= said
    is_taken_for_granted = token.dep_ == "amod" and token.head.dep_ != "attr"
    if token.lower_ in words["judgments"] and (is_taken_for_granted or "wish" in said):
        return True
    is_blamed = mentions(token.ancestors, words["blaming"])
    return is_reasoned or is_graded or is_purpose or is_blamed


def _clashes(token: Token) -> bool:
    """Whether the words around this one suit only its own side of the opposition."""
    words = lexicon("antonyms")
    if token.pos_ == "VERB":
        return _goes_one_way(token)
    if token.conjuncts or word_at(token, -1) in ("less", "least", "as", "next", "not", "no"):
        return True
    if token.pos_ == "ADV":
        is_stacked = any(t.pos_ == "ADV" for t in token.doc[token.i + 1 : token.i + 2])
        is_stacked |= word_at(token, -1) in ("most", "more") or token.head.tag_ == "VBG"
        return is_stacked or _is_wished(token.head) or bool(children(token.head, "neg"))
    noun = token.head if token.dep_ == "amod" else token
    if noun.dep_ == "ROOT":  # a greeting or a heading: "Best regards"
        return True
    describing = [t for t in children(noun, "amod") if t != token]
    if any(t.lower_ not in words["neutral_adjectives"] and not t.ent_type_ for t in describing):
        return True
    if token.lower_ in words["impartial"]:
        return False
    verb = noun.head.head if noun.dep_ == "pobj" else noun.head
    if token.pos_ == "NOUN" and (noun.dep_ == "dobj" or children(noun, "poss")):
        return verb.lemma_ not in words["neutral_verbs"] or bool(children(noun, "poss"))
    governs = noun.dep_ in ("dobj", "pobj") and verb.lemma_ in words["partial_verbs"]
    return governs or _is_wished(verb) or (noun != token and noun.lemma_ in words["partial_nouns"])


def _goes_one_way(verb: Token) -> bool:
    """An aim, an order or a means makes sense in one direction only: "hired a firm to help"."""
    words = lexicon("antonyms")
    is_aim = not children(verb, *SUBJECTS) and verb.dep_ != "ROOT"
    if (is_aim and verb.lemma_ not in words["trades"]) or verb.dep_ == "pcomp" or _is_order(verb):
        return True
    if children(verb, "neg", "conj") or any(aim.tag_ == "VB" for aim in children(verb, "advcl")):
        return True
    if _has_a_manner(verb) or mentions(children(verb, "dobj"), words["harms"]):
        return True
    if any(is_negated(clause.subtree) for clause in children(verb, "ccomp")):  # "doubts it is not"
        return True
    is_advised = _is_wished(verb) or (is_aim and _is_wished(verb.head))
    return is_advised or any(token.lower_ in words["one_sided"] for token in verb.children)


def _has_a_manner(verb: Token) -> bool:
    """One "firmly denies" and "easily wins", but does not do the opposite so."""
    degrees = lexicon("antonyms")["degrees"]
    return any(
        t.lower_.endswith("ly") and t.lower_ not in degrees for t in children(verb, "advmod")
    )


def _is_order(verb: Token) -> bool:
    main = verb.head if verb.dep_ == "conj" else verb
    return main.dep_ == "ROOT" and not children(main, *SUBJECTS) and verb.tag_ in ("VB", "VBP")


def _is_wished(verb: Token) -> bool:
    """Nobody asks or hopes for the worse of two opposites, so the edit would be absurd."""
    wishes = lexicon("antonyms")["wishes"]
    around = [*children(verb, "aux", "intj"), *([verb.head] if verb.dep_ != "conj" else [])]
    return any(token != verb and token.lemma_ in wishes for token in around)


def _completes_a_verb(adjective: Token) -> bool:
    """Wells "run dry" but do not "run wet": only a linking verb takes any adjective."""
    linking = ("be", "become", "seem", "appear", "look", "feel", "remain", "stay", "get", "keep")
    return adjective.head.pos_ == "VERB" and adjective.head.lemma_ not in linking


def _shapes_its_clause(adverb: Token, opposite: str) -> bool:
    """As in "rarely does she", "rarely any" and "not often"."""
    if {adverb.lower_, opposite}.isdisjoint(("rarely", "seldom")):
        return False
    fronted = any(subject.i > adverb.i for subject in children(adverb.head, *SUBJECTS, "expl"))
    polar = mentions(adverb.sent, ("ever", "any", "anyone", "anything", "some"))
    follows = adverb.head.i < adverb.i - (
        1 if adverb.head.pos_ == "AUX" else 0
    )  # but "is often late"
    misplaced = follows or adverb.head.pos_ not in ("AUX", "VERB")
    return fronted or polar or misplaced or is_negated(adverb.sent)


RULES: dict[str, SiteRule] = {part: functools.partial(_opposites, part) for part in PARTS_OF_SPEECH}
