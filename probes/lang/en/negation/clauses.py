"""The clauses that can gain or lose a negation."""

import functools
from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token, is_question, word_at
from metricprobe.probes._base.variants import Abstention
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import (
    first_verb,
    is_nonrestrictive,
    is_speech_tag,
    is_statement,
    reported_clauses,
    subject_of,
    tensed_word,
)
from metricprobe.probes.lang.en.grammar import FINITE_TAGS, SUBJECTS, children, is_indefinite
from metricprobe.probes.lang.en.words import CLAUSE_REPORTERS, NEGATORS, mentions

DO = {"VBD": "did", "VBZ": "does", "VBP": "do"}
DENYING = frozenset([*NEGATORS, *lexicon("negation")["implicit_negators"]])
UNSURE_VERB = Abstention("the verb's form is unclear")
Clauses = list[tuple[Token, Token]]
"""Verbs, each with the word that carries its tense."""


@functools.lru_cache(maxsize=64)  # each phenomenon asks
def assertions(sentence: Span) -> Clauses:
    """What is asserted, reported, supposed or ordered, and so can be denied."""
    verbs = reported_clauses(sentence)
    verbs += [said for verb in sentence if _reports(verb) for said in children(verb, "ccomp")]
    verbs += [last for verb in verbs for last in children(verb, "conj") if _adds_a_fact(last)]
    verbs += [v for v in sentence if _describes(v) or _sets_a_condition(v)]
    if _only_confirms(sentence.root) or (not verbs and children(sentence.root, "xcomp")):
        verbs.append(sentence.root)
    return list(_with_tensed_words(verbs, sentence))


def denials(sentence: Span) -> Clauses:
    """Every clause that may lose its negation."""
    verbs = [sentence.root, *reported_clauses(sentence)]
    verbs += [said for verb in sentence if _reports(verb) for said in children(verb, "ccomp")]
    verbs += [other for verb in verbs for other in children(verb, "conj")]
    verbs += [verb for verb in sentence if verb.dep_ == "relcl" and verb.head.lower_ != "reason"]
    return list(_with_tensed_words([*verbs, *filter(_sets_a_condition, sentence)], sentence))


def is_order(verb: Token) -> bool:
    """ "Save the file" or "Do not save it". The parser takes many a noun for such a verb."""
    first = first_verb(verb)
    opens = (first == verb.sent[0] and first.is_title) or word_at(first, -1) == "please"
    is_bare = verb.tag_ == "VB" and verb.dep_ == "ROOT" and not children(verb, *SUBJECTS)
    return opens and is_bare and verb.lower_ in lexicon("negation")["orders"]


def is_condition(verb: Token) -> bool:
    return verb.dep_ == "advcl" and verb.left_edge.lower_ == "if"


def subject_behind(verb: Token) -> Token | None:
    """A verb's subject, or the one that it shares with the verb before "and"."""
    if subjects := children(verb, *SUBJECTS, "expl"):
        return subjects[0] if len(subjects) == 1 else None
    return subject_behind(verb.head) if verb.dep_ == "conj" else None


def own_words(verb: Token) -> list[Token]:
    """A clause without the relative clauses, appositions, reports and other clauses inside it."""
    inner = (t for t in verb.subtree if t != verb and _is_apart(t))
    outside = {word for head in inner for word in head.subtree}
    return [word for word in verb.subtree if word not in outside]


def negations_near(verb: Token) -> int:
    """How many words deny this clause, what it reports, or a clause that it depends on."""
    said = (word for clause in children(verb, "ccomp") for word in clause.subtree)
    above = (word for head in verb.ancestors for word in own_words(head))
    return sum(mentions([word], DENYING) for word in {*own_words(verb), *said, *above})


def doubt_about_clause(verb: Token, tensed: Token) -> Abstention | None:
    words, subject = lexicon("negation"), subject_behind(verb)
    phrase = [subject, *(t for word in subject.lefts for t in word.subtree)] if subject else []
    is_unable = tensed.lower_ == "could" and word_at(tensed, 1) in ("not", "n't", "n’t")
    is_weak = mentions([tensed], words["weak_modals"]) and not (
        is_unable and word_at(tensed, 2) != "have"
    )
    is_counted = any(t.like_num for t in phrase) and not mentions(phrase, ("the",))
    if is_counted or mentions(phrase, words["vague_quantities"]) or is_weak:
        return Abstention("the statement and its denial could both be true")
    formula = mentions([verb, *children(verb, "acomp", "advmod")], words["idiomatic"])
    opening = verb.doc[verb.left_edge.i : verb.i]
    if formula or (mentions(opening, words["wh_words"]) and _is_asked(verb)):
        return Abstention("the clause is not a plain assertion")
    return None


def _is_asked(verb: Token) -> bool:
    if verb.dep_ == "relcl":
        return verb.left_edge != subject_of(verb)
    return verb.dep_ == "ccomp" or mentions(verb.children, lexicon("negation")["wh_words"])


def _is_apart(token: Token) -> bool:
    is_clause = token.dep_ in ("conj", "advcl", "parataxis") and bool(children(token, *SUBJECTS))
    return is_clause or token.dep_ in ("relcl", "appos", "ccomp", "acl")


def _reports(verb: Token) -> bool:
    """ ", adding that" or "and said that"."""
    return verb.dep_ in ("advcl", "conj", "ccomp") and verb.lemma_ in lexicon("negation")["telling"]


def _adds_a_fact(verb: Token) -> bool:
    """A last clause after "and". One after "but" or "so" follows from the first."""
    is_report = mentions([verb], CLAUSE_REPORTERS)
    return word_at(verb.left_edge, -1) == "and" and not is_report


def _describes(verb: Token) -> bool:
    """ "The driver, who was hurt, ..." and "drivers who have a licence"."""
    pronoun, noun = verb.left_edge, verb.head
    if verb.dep_ != "relcl" or pronoun.text not in ("who", "which", "that"):
        return False
    is_a_class = (noun.tag_ == "NNS" or is_indefinite(noun)) and noun.i + 1 == pronoun.i
    is_a_class = is_a_class and first_verb(verb).tag_ != "VBD" and noun.dep_ != "attr"
    return pronoun == subject_of(verb) and (is_a_class or is_nonrestrictive(verb))


def _sets_a_condition(verb: Token) -> bool:
    """ "If the file exists", and not "even if", "as if" or an unreal "if it existed"."""
    tensed = tensed_word(verb) if is_condition(verb) else None
    if tensed is None or tensed.tag_ not in ("VBZ", "VBP"):
        return False
    opens = verb.left_edge == verb.sent[0] or word_at(verb.left_edge, -1) not in (
        "even",
        "as",
        "only",
    )
    return opens and not mentions([verb], ("want", "like", "wish", "think", "look", "ask", "need"))


def _only_confirms(verb: Token) -> bool:
    """A report that reads as well denied: "Police did not confirm that ..." """
    said = children(verb, "ccomp")
    is_indirect = len(said) == 1 and verb.i < said[0].i and not any(t.is_quote for t in verb.sent)
    is_hedged = mentions(verb.sent, ("maybe", "perhaps", "probably", "some"))
    return is_indirect and not is_hedged and verb.lemma_ in lexicon("negation")["deniable_reports"]


def _with_tensed_words(verbs: list[Token], sentence: Span) -> Iterator[tuple[Token, Token]]:
    is_closed = is_statement(sentence)
    for verb in dict.fromkeys(verbs) if is_closed or _lacks_only_its_stop(sentence) else []:
        tensed = _tensed(verb)
        is_asked = mentions(verb.lefts, ("if", "whether")) and not is_condition(verb)
        is_sure = tensed is not None and (is_closed or _is_surely_tensed(tensed))
        if tensed and is_sure and not is_asked and not is_speech_tag(verb):
            yield verb, tensed


def _is_surely_tensed(word: Token) -> bool:
    """In a headline, a past may be a participle, and a verb without an object a noun."""
    has_both = word_at(word, -1) and word.nbor(-1).dep_ == "nsubj" and children(word, "dobj")
    return word.pos_ == "AUX" or (word.tag_ == "VBZ" and word.dep_ == "ROOT" and bool(has_both))


def _lacks_only_its_stop(sentence: Span) -> bool:
    """A whole text such as a post, a headline or a list item."""
    is_whole = len(sentence) == len(sentence.doc) and sentence[-1].pos_ in ("NOUN", "PROPN", "ADJ")
    return is_whole and not is_question(sentence) and sentence[0].is_title


def _tensed(verb: Token) -> Token | None:
    first = first_verb(verb)
    if is_order(verb):
        return first
    if any(t.lower_ in ("m", "s", "ve", "re", "ll") and t.i < verb.i for t in verb.children):
        return None  # "Im", "theyve"
    if children(verb, *SUBJECTS):
        return tensed_word(verb)
    if first.tag_ not in FINITE_TAGS or (subject := subject_behind(verb)) is None:
        return None
    if subject.dep_ == "expl":
        return first if subject.i < first.i and subject.head == verb else None
    # After "has left and taken" or "was hurt and needed", the parser cannot tell a participle.
    before = verb.head
    is_alike = first_verb(before) == before and before.tag_ == verb.tag_ and before.lemma_ != "be"
    between = verb.doc[before.i + 1 : verb.i]
    is_next = not any(t.pos_ in ("VERB", "AUX") and t.head != verb for t in between)
    return first if is_next and (first.pos_ == "AUX" or is_alike) else None
