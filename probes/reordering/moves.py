"""One word or phrase moved to another head: a number to another noun, a day to another verb."""

import itertools
from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token, alone, is_glued, word_at
from metricprobe.probes._english.clauses import is_statement, mentions, subject_of, tensed_word
from metricprobe.probes._english.grammar import children, mid_sentence_text
from metricprobe.probes.editing import Edit
from metricprobe.probes.reordering.pairs import is_count, is_free, noun_class
from metricprobe.probes.reordering.phrases import words
from metricprobe.probes.rules import Site


def counts(sentence: Span) -> Iterator[Site]:
    """ "Six men chased thieves" becomes "Men chased six thieves"."""
    for number, noun in itertools.product(filter(is_count, sentence), sentence):
        counted = number.head
        if counted.left_edge != number or any(number.children) or not noun_class(counted):
            continue
        if noun.tag_ != "NNS" or noun.lemma_ == counted.lemma_ or not noun_class(noun):
            continue
        bare = all(t.dep_ in ("amod", "compound") and t.is_lower for t in noun.lefts)
        place = noun.left_edge
        if (
            not bare
            or not is_free(noun)
            or place.text != place.lower_
            or word_at(place, -1) == "of"
        ):
            continue
        if not mentions([place, *number.doc[max(number.i - 1, 0) : number.i]], words("amounts")):
            moved = f"{mid_sentence_text(alone(number))} "
            yield [Edit(number.idx, number.nbor().idx, ""), Edit(place.idx, place.idx, moved)]


def times(sentence: Span) -> Iterator[Site]:
    """ "It sank on Friday, police said" becomes "It sank, police said on Friday"."""
    phrases = list(filter(None, map(_time_phrase, sentence)))
    if len(phrases) != 1 or not is_statement(sentence):
        return
    (phrase,) = phrases
    if word_at(phrase[-1], 1) in ("last", "this", "next"):  # in October last year
        return
    owner = phrase.root.head
    if not _is_past_event(owner) or word_at(phrase[0], -1) == "," or _is_quoted(phrase[0]):
        return
    for verb in filter(_is_past_event, sentence):
        place = _end_of_clause(verb) if verb != owner and _are_apart(owner, verb) else None
        if place is None or _is_quoted(place) or abs(place.i - phrase.start) < 2:
            continue
        end, opens = place.idx + len(place), phrase.start == sentence.start
        if opens:
            after = phrase.doc[phrase.end + (word_at(phrase[-1], 1) == ",")]
            cut = Edit(phrase.start_char, after.idx, "")
        else:
            cut = Edit(phrase.start_char - 1, phrase.end_char, "")
        yield [cut, Edit(end, end, f" {mid_sentence_text(phrase)}")]


def _time_phrase(head: Token) -> Span | None:
    """ "On Friday", "in June", "last week"."""
    if head.dep_ not in ("prep", "npadvmod") or head.head.pos_ != "VERB":
        return None
    phrase = head.doc[head.left_edge.i : head.right_edge.i + 1]
    dated = phrase[-1].ent_type_ in ("DATE", "TIME") and len(phrase) <= 3 and not is_glued(phrase)
    first = phrase[0]
    opens = first.lower_ in ("on", "in", "last", "yesterday") or first.text in words("weekdays")
    named = any(
        t.is_title or t.lower_ in ("last", "yesterday") or t.shape_ == "dddd" for t in phrase[1:]
    )
    return phrase if dated and opens and (named or len(phrase) == 1) else None


def _is_past_event(verb: Token) -> bool:
    tensed = tensed_word(verb) if verb.pos_ == "VERB" else None
    return tensed is not None and tensed.tag_ == "VBD" and not mentions([verb], words("lasting"))


def _are_apart(one: Token, other: Token) -> bool:
    """A report and its event, or an event and one that it mentions, need not share a day."""
    inner = one if one.head == other or other in one.ancestors else other
    reported = inner.dep_ == "ccomp" and inner.head.lemma_ in words("speaking")
    related = one in other.ancestors or other in one.ancestors
    return related and (reported or inner.dep_ == "relcl")


def _end_of_clause(verb: Token) -> Token | None:
    """The word after which a time phrase belongs to this verb and to no other."""
    if any(
        t.ent_type_ in ("DATE", "TIME") and t.head in (verb, *children(verb, "prep"))
        for t in verb.subtree
    ):
        return None
    if verb.lemma_ in words("speaking") and children(verb, "ccomp"):
        subject = subject_of(verb)
        closed = word_at(verb, 1) in (".", "that", ",", ":")
        return verb if closed and subject is not None else None
    last = verb.right_edge
    rest = verb.doc[verb.i + 1 : last.i + 1]
    if any(t.pos_ in ("VERB", "AUX", "CCONJ") or t.ent_type_ == "DATE" for t in rest):
        return None
    return None if any(t.is_punct or t.is_space for t in rest) else last


def _is_quoted(token: Token) -> bool:
    return sum(t.text in '"“”' for t in token.doc[token.sent.start : token.i]) % 2 == 1
