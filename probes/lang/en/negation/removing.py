"""A denial becomes a statement."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token, alone, is_attached, is_glued, word_at
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit, match_case
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import is_statement, rewrite
from metricprobe.probes.lang.en.grammar import children, full_form, inflect, plain, replace
from metricprobe.probes.lang.en.negation.clauses import (
    DENYING,
    DO,
    UNSURE_VERB,
    denials,
    doubt_about_clause,
    is_order,
    negations_near,
    own_words,
)
from metricprobe.probes.lang.en.words import CLAUSE_REPORTERS, mentions


def removed_not(sentence: Span) -> Iterator[Site]:
    for verb, tensed in denials(sentence) if mentions(sentence, DENYING) else ():
        takes_not = tensed != verb or verb.lemma_ == "be"
        if takes_not and mentions(sentence.doc[tensed.i + 1 : tensed.i + 2], ("not", "n't")):
            yield _doubt_about_removing(verb, tensed, tensed.nbor()) or _affirmed(verb, tensed)


def negative_word(sentence: Span) -> Iterator[Site]:
    for verb, tensed in denials(sentence) if mentions(sentence, DENYING) else ():
        for word in verb.subtree:
            if edit := _positive(word, verb):
                yield _doubt_about_removing(verb, tensed, word) or [edit, *_any_to_some(word, verb)]


def prefix(sentence: Span) -> Iterator[Site]:
    words = lexicon("negation")
    for word in sentence if is_statement(sentence) else []:
        known = words["prefixed"] | (words["prefixed_predicates"] if word.dep_ == "acomp" else {})
        if (
            word.text not in known
            or is_glued(alone(word))
            or "and" in (word_at(word, -1), word_at(word, 1))
        ):
            continue
        if word.head.lemma_ == "remain":  # "remains unclear"
            continue
        scope = sentence.doc[word.i + 1 : sentence.end]
        if mentions(sentence, [*DENYING, *words["explaining"], known[word.text], "may"]):
            yield Abstention("the rest of the sentence depends on the negation")
        elif mentions(scope, [*words["negative_polarity"], *words["any_to_some"]]):
            yield Abstention("the sentence has a negative polarity item")
        else:
            yield [replace(word, known[word.text])]


def _doubt_about_removing(verb: Token, tensed: Token, negation: Token) -> Abstention | None:
    words, sentence = lexicon("negation"), verb.sent
    if negations_near(verb) > 1:
        return Abstention("the sentence has a second negation")
    scope = verb.doc[negation.i + 1 + (word_at(negation, 1) == "longer") : verb.right_edge.i + 1]
    before = verb.doc[max(tensed.i - 1, 0) : tensed.i]
    own = own_words(verb)
    said = [word for clause in children(verb, "ccomp") for word in clause.subtree]
    reached = [word for word in scope if word in own or word in said]
    if mentions([*before, *reached], words["negative_polarity"]):
        return Abstention("the sentence has a negative polarity item")
    if any(t.lower_ == "any" and t.head.tag_ != "NNS" for t in scope):
        return Abstention("the sentence has a negative polarity item")
    # "It isn't red, it's blue"
    corrected = verb.dep_ == "ccomp" and not mentions([verb.head], CLAUSE_REPORTERS)
    if corrected or mentions(sentence[sentence[0].lower_ == "but" :], words["explaining"]):
        return Abstention("the rest of the sentence depends on the negation")
    return doubt_about_clause(verb, tensed)


def _any_to_some(negation: Token, verb: Token) -> list[Edit]:
    forms = lexicon("negation")["any_to_some"]
    scope = verb.doc[negation.i + 1 : verb.right_edge.i + 1]
    return [replace(word, forms[word.lower_]) for word in scope if word.lower_ in forms]


def _affirmed(verb: Token, tensed: Token) -> Site:
    site = _without_not(verb, tensed)
    return site if isinstance(site, Abstention) else [*site, *_any_to_some(tensed, verb)]


def _without_not(verb: Token, tensed: Token) -> Site:
    negation = tensed.nbor()
    if is_order(verb):  # "Do not save" becomes "Save"
        is_whole = verb.i == negation.i + 1 and not children(verb, "conj")
        return (
            [rewrite(tensed, verb, match_case(verb.text, tensed.text))] if is_whole else UNSURE_VERB
        )
    if tensed.lower_ in DO.values():
        tag = next(tag for tag, form in DO.items() if form == tensed.lower_)
        form = inflect(verb.lower_, tag)
        if not form or verb.i != negation.i + 1 or children(verb, "conj") or not verb.is_alpha:
            return UNSURE_VERB
        return [rewrite(tensed, verb, match_case(form, tensed.text))]
    whole = full_form(tensed) if plain(negation) == "n't" else tensed.text
    if whole is None or is_attached(negation.nbor()):
        return UNSURE_VERB
    return [Edit(tensed.idx, negation.idx + len(negation), match_case(whole, tensed.text))]


def _positive(word: Token, verb: Token) -> Edit | None:
    """The edit that makes a negative word of this very clause positive."""
    words = lexicon("negation")
    if word.lower_ == "no":
        return _instead_of_no(word, verb)
    if word.head != verb:
        return None
    if word.lower_ in words["positive_pronouns"] and not any(word.rights):
        return replace(word, words["positive_pronouns"][word.lower_])
    if word.text == "never" and word.i < verb.i:
        return Edit(word.idx, word.nbor().idx, "")
    if word.lower_ == "without" and mentions(children(word, "pobj"), words["had_or_lacked"]):
        return replace(word, "with")
    return None


def _instead_of_no(no: Token, verb: Token) -> Edit | None:
    words, noun = lexicon("negation"), no.head
    if noun.head != verb or is_glued(alone(no)):
        return None
    if pair := words["after_no"].get(word_at(no, 1)):
        return rewrite(no, no.nbor(), match_case(pair, no.text))
    if no.dep_ != "det" or noun.lower_ in words["fixed_after_no"]:
        return None
    if noun.tag_ == "NNS" or noun.lower_ in words["mass_nouns"]:
        return replace(no, "some")
    return replace(no, "a") if noun.lower_ in words["count_nouns"] else None
