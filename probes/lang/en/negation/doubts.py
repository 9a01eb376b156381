"""Why a clause cannot be denied."""

from metricprobe.probes._base.tokens import Token, word_at
from metricprobe.probes._base.variants import Abstention
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import is_nonrestrictive
from metricprobe.probes.lang.en.grammar import SUBJECTS, children, is_indefinite, plain
from metricprobe.probes.lang.en.negation.clauses import (
    doubt_about_clause,
    negations_near,
    own_words,
    subject_behind,
)
from metricprobe.probes.lang.en.words import mentions

_MOST_DETAILS = 4
_POLAR_REACH = 8  # tokens after the negation
_REACH = 12  # tokens beyond a sentence


def doubt_about_adding(verb: Token, tensed: Token, gone: Token | None = None) -> Abstention | None:
    """`gone` is a word whose place the negation takes."""
    words = lexicon("negation")
    if negations_near(verb):
        return Abstention("the sentence has a negation already")
    own = [token for token in own_words(verb) if token != gone]
    if any(_is_positive(token, tensed) for token in own):
        return Abstention("the clause has a positive polarity item")
    end = max(verb.i, tensed.i + 1) + (verb.lemma_ == "be")
    beside = (t for t in verb.doc[max(tensed.i - 1, 0) : end] if t != gone and t.dep_ != "expl")
    if any(_needs_the_place(token, verb) for token in beside):
        return Abstention("an adverb stands where the negation would go")
    is_factive = verb.lemma_ in words["factive"]  # "did not learn that" leaves it true
    if any(other.i < verb.i or is_factive for other in children(verb, "ccomp")):
        return Abstention("the clause is not a plain assertion")
    if any(not children(other, *SUBJECTS) for other in children(verb, "conj")):
        return Abstention("the negation might cover a second verb")
    if _is_taken_for_granted(verb, tensed, own):
        return Abstention("the rest of the sentence takes the event for granted")
    is_semi_modal = verb.lemma_ in ("be", "have") and word_at(verb, 1) == "to"
    if is_semi_modal or (tensed.lower_ == "must" and word_at(tensed, 1) == "have"):
        return Abstention("the negation would have two readings")
    if gone is not None and gone == subject_behind(verb):
        return None
    return doubt_about_clause(verb, tensed)


def _needs_the_place(word: Token, verb: Token) -> bool:
    """An adverb of this clause, and not the last word of its subject."""
    is_own = word.i > verb.left_edge.i and (
        word.head == verb or word.i > verb.i or word.head.i > word.i
    )
    return word.lower_ in ("all", "both", "each") or (word.pos_ == "ADV" and is_own)


def _is_positive(word: Token, tensed: Token) -> bool:
    """The preposition "about" is no polarity item, nor is "such as" or "as well as"."""
    if word.dep_ == "prep" or (word.lower_ in ("such", "well") and word_at(word, 1) == "as"):
        return False
    is_in_reach = word.i > tensed.i or word.dep_ == "advmod"
    is_in_reach = is_in_reach and word.i - tensed.i <= _POLAR_REACH
    return is_in_reach and mentions([word], lexicon("negation")["positive_polarity"])


def _is_taken_for_granted(verb: Token, tensed: Token, own: list[Token]) -> bool:
    """ "A pig attacked her, leaving scars": a new subject, a consequence or a wealth of detail."""
    words, subject = lexicon("negation"), subject_behind(verb)
    is_event = verb.tag_ in ("VBD", "VBN") and verb.lemma_ not in ("be", "have")
    is_event = is_event and tensed.tag_ != "MD" and plain(tensed) not in ("is", "are")
    if is_event and subject is not None and is_indefinite(subject):
        return True
    said = [token for token in own if token.i > verb.i]
    # A mark that only sets off an inner clause or a speech tag has none of these after it.
    last = max((t.i for t in said if not t.is_punct and t.pos_ != "CCONJ"), default=0)
    goes_on = any(_carries_on(token) and token.i < last for token in said)
    # "Did not meet a man who sold her a car"
    described = (t.head for t in verb.subtree if t.dep_ in ("relcl", "appos") and t.head in said)
    is_new = is_event and any(is_indefinite(n) or children(n, "nummod") for n in described)
    is_new = is_new or _is_picked_up(verb)
    dependent = any(_rests_on(c, is_event) for c in children(verb, "advcl", "conj"))
    details = sum(token.pos_ in ("ADP", "NUM", "SCONJ") and token.text != "of" for token in said)
    # "Was taken to hospital, where she remains"; and the next sentence may go on with the story.
    is_continued = mentions(verb.subtree, ("where",)) or verb.sent.end < len(verb.doc) - 1
    is_told = is_event and (is_continued or details > _MOST_DETAILS)
    linked = is_told or mentions(own, words["sequence"])
    return goes_on or is_new or dependent or linked


def _is_picked_up(verb: Token) -> bool:
    """ "Has a daughter and she helps": a later pronoun may stand for a new object."""
    things = [n for n in children(verb, "dobj", "attr") if n.pos_ == "NOUN" and is_indefinite(n)]
    if not things or (verb.lemma_ == "be" and not children(verb, "expl")):
        return False
    later = verb.doc[things[0].i : verb.sent.end + _REACH]
    is_described = any(map(is_nonrestrictive, things[0].rights)) or children(things[0], "appos")
    return bool(is_described) or mentions(later, ("it", "he", "she", "this"))


def _carries_on(mark: Token) -> bool:
    """A dash, or a comma that is no part of a list or an address and opens no attribution."""
    if mark.text not in ",;:-–—" or not mark.whitespace_:
        return False
    is_inner = mark.head.pos_ in ("NOUN", "PROPN", "ADJ") and word_at(mark, 1) != "including"
    return mark.text != "," or not (is_inner or word_at(mark, 1) == "according")


def _rests_on(clause: Token, is_event: bool) -> bool:
    """Whether a clause beside the main one needs that to be true."""
    if clause.dep_ == "conj":
        follows = mentions(clause.children, ("then", "now", "so", "also", "too", "therefore"))
        return is_event or follows or not mentions(children(clause.head, "cc"), ("and",))
    if clause.tag_ == "VB" and not children(clause, *SUBJECTS):
        return clause.i < clause.head.i  # "To save fuel, the ship slows"
    opener = clause.left_edge
    if clause.i < clause.head.i:  # "Speaking in Rome, she ..."
        return not (opener.tag_ == "VBG" or opener.lower_ in ("if", "when", "while", "before"))
    return opener.lower_ not in ("if", "when", "while", "before") or word_at(opener, -1) == ","
