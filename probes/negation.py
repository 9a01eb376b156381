"""Negation: a statement is turned into its denial, or a denial into a statement.

- `added_not`: "has left" becomes "has not left".
- `added_do_not`: "left" becomes "did not leave".
- `removed_not`: "won't leave" becomes "will leave", and "did not leave" "left".
- `negative_word`: "never" goes, "nobody" becomes "somebody", "no" "some" and "without" "with".

Only what a sentence asserts or reports is changed, never a question or a condition. The probe
abstains where the two could both be true ("may not", "some did not"), at a second negation, and
at negative and positive polarity items (any, ever, yet; already, still, some).
"""

from collections.abc import Iterator
from typing import ClassVar

from metricprobe.probes._base.tokens import Span, Token
from metricprobe.probes._english import lexicon
from metricprobe.probes._english.clauses import (
    base_form,
    by_sentence,
    is_statement,
    mentions,
    rewrite,
    subject_of,
    tensed_word,
)
from metricprobe.probes._english.grammar import children, full_form, inflect, plain, replace
from metricprobe.probes.editing import Edit
from metricprobe.probes.rules import Abstention, Site
from metricprobe.probes.sites import Rule, SiteProbe

_DO = {"VBD": "did", "VBZ": "does", "VBP": "do"}
_UNSURE_VERB = Abstention("the verb's form is unclear")


def _added_not(sentence: Span) -> Iterator[Site]:
    for verb, tensed in _assertions(sentence):
        # The "get" of "got paid" is parsed as an auxiliary, but takes no "not".
        if (tensed != verb or verb.lemma_ == "be") and tensed.lemma_ not in ("get", "become"):
            end = tensed.idx + len(tensed)
            addition = "not" if tensed.lower_ == "can" else " not"
            yield _doubt_about_adding(verb, tensed, sentence) or [Edit(end, end, addition)]


def _added_do_not(sentence: Span) -> Iterator[Site]:
    for verb, tensed in _assertions(sentence):
        if tensed != verb or verb.lemma_ == "be" or verb.tag_ not in _DO:
            continue
        base = base_form(verb)
        if base is None or not verb.is_lower or children(verb, "agent"):
            yield _UNSURE_VERB
        else:
            edit = rewrite(verb, verb, f"{_DO[verb.tag_]} not {base}")
            yield _doubt_about_adding(verb, tensed, sentence) or [edit]


def _removed_not(sentence: Span) -> Iterator[Site]:
    for verb, tensed in _assertions(sentence):
        if mentions(sentence.doc[tensed.i + 1 : tensed.i + 2], ("not", "n't")):
            yield _doubt_about_removing(verb, tensed, sentence) or _without_not(verb, tensed)


def _negative_word(sentence: Span) -> Iterator[Site]:
    for verb, tensed in _assertions(sentence):
        for word in verb.subtree:
            if edits := _positive(word, verb):
                yield _doubt_about_removing(verb, tensed, sentence) or edits


class Negation(SiteProbe):
    name = "negation"
    version = 2
    rules: ClassVar[dict[str, Rule]] = {
        "added_not": by_sentence(_added_not),
        "added_do_not": by_sentence(_added_do_not),
        "removed_not": by_sentence(_removed_not),
        "negative_word": by_sentence(_negative_word),
    }


def _assertions(sentence: Span) -> Iterator[tuple[Token, Token]]:
    """The main verb, or the one that it reports, with the word that carries its tense."""
    if not is_statement(sentence):
        return
    verbs = [sentence.root]
    if mentions(verbs, lexicon("negation")["reporting"]):
        verbs = children(sentence.root, "ccomp")
    for verb in verbs:
        if (tensed := tensed_word(verb)) and not mentions(verb.lefts, ("if", "whether")):
            yield verb, tensed


def _doubt_about_clause(verb: Token, tensed: Token) -> Abstention | None:
    words, subject = lexicon("negation"), subject_of(verb)
    phrase = list(subject.subtree) if subject else []
    vague = mentions(phrase, words["vague_quantities"]) or any(t.dep_ == "nummod" for t in phrase)
    if vague or mentions([tensed], words["weak_modals"]):
        return Abstention("the statement and its denial could both be true")
    if mentions(verb.children, words["wh_words"]) or mentions([verb], words["idiomatic"]):
        return Abstention("the clause is not a plain assertion")
    return None


def _doubt_about_adding(verb: Token, tensed: Token, sentence: Span) -> Abstention | None:
    words = lexicon("negation")
    if mentions(sentence, words["negative"]):
        return Abstention("the sentence has a negation already")
    if mentions(verb.subtree, words["positive_polarity"]):
        return Abstention("the clause has a positive polarity item")
    beside = sentence.doc[tensed.i - 1 : max(verb.i, tensed.i + 1) + (verb.lemma_ == "be")]
    if any(token.pos_ == "ADV" or token.lower_ in ("all", "both", "each") for token in beside):
        return Abstention("an adverb stands where the negation would go")
    if any(other.i < verb.i for other in children(verb, "ccomp")):
        return Abstention("the clause is not a plain assertion")
    if any(subject_of(other) is None for other in children(verb, "conj")):
        return Abstention("the negation might cover a second verb")
    return _doubt_about_clause(verb, tensed)


def _doubt_about_removing(verb: Token, tensed: Token, sentence: Span) -> Abstention | None:
    words = lexicon("negation")
    if sum(mentions([token], words["negative"]) for token in sentence) > 1:
        return Abstention("the sentence has a second negation")
    if mentions(sentence, words["negative_polarity"]):
        return Abstention("the sentence has a negative polarity item")
    return _doubt_about_clause(verb, tensed)


def _without_not(verb: Token, tensed: Token) -> Site:
    negation = tensed.nbor()
    if tensed.lower_ in _DO.values():
        tag = next(tag for tag, form in _DO.items() if form == tensed.lower_)
        form = inflect(verb.lower_, tag)
        alone = verb.i == negation.i + 1 and not children(verb, "conj")
        return [rewrite(tensed, verb, form)] if form and alone else _UNSURE_VERB
    whole = full_form(tensed) if plain(negation) == "n't" else tensed.text
    if whole is None:
        return _UNSURE_VERB
    return [Edit(tensed.idx, negation.idx + len(negation), whole)]


def _positive(word: Token, verb: Token) -> list[Edit] | None:
    """The edit that makes a negative word of this very clause positive."""
    words = lexicon("negation")
    if word.head == verb and word.lower_ in words["positive_pronouns"]:
        return [replace(word, words["positive_pronouns"][word.lower_])]
    if word.head == verb and word.text == "never" and word.i < verb.i:
        return [Edit(word.idx, word.nbor().idx, "")]
    if word.head == verb and word.lower_ == "without":
        things = children(word, "pobj")
        if things and mentions(things, words["had_or_lacked"]):
            return [replace(word, "with")]
    noun = word.head
    if word.lower_ == "no" and word.dep_ == "det" and noun.head == verb and noun.tag_ == "NNS":
        return [replace(word, "some")]
    return None
