"""Two dates change places, or a day goes to another event."""

import itertools
from collections.abc import Iterator

from metricprobe.probes._base.tokens import (
    Span,
    Token,
    alone,
    following,
    is_attached,
    is_glued,
    quoted_positions,
    word_at,
)
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en.clauses import is_past, is_statement, subject_of, tensed_word
from metricprobe.probes.lang.en.constituents import cut
from metricprobe.probes.lang.en.grammar import children, mid_sentence_text
from metricprobe.probes.lang.en.reordering.phrases import SYMMETRIC, swap, words
from metricprobe.probes.lang.en.reordering.relations import interchangeable, path_between
from metricprobe.probes.lang.en.words import (
    MONTHS,
    REPORTING_VERBS,
    TIMES,
    WEEKDAYS,
    YEAR,
    mentions,
)


def dates(sentence: Span) -> Iterator[Site]:
    dated = [(token, kind) for token in sentence if (kind := _date_kind(token))]
    for (first, one), (second, other) in itertools.combinations(dated, 2):
        if one != other or first.text == second.text:
            continue
        ranged = (
            mentions(sentence.doc[first.i : second.i], ("to", "through")) and second.i - first.i < 6
        )
        repeated = sum(token.text in (first.text, second.text) for token, _ in dated) > 2
        if ranged or repeated or interchangeable(first, second):
            yield SYMMETRIC
        elif not _may_be_reversed(first, second, one):
            yield Abstention("the events have only one possible order")
        else:
            yield swap(alone(first), alone(second))


def _may_be_reversed(first: Token, second: Token, kind: str) -> bool:
    """Two past events that are merely listed. Years must date events that can recur."""
    sentence = first.sent
    if any(token.tag_ == "MD" for token in sentence) or mentions(sentence, words("ordered")):
        return False
    verbs = [token for token in path_between(first, second) if token.pos_ == "VERB"]
    recur = kind == "weekdays" or all(verb.lemma_ in words("recurring") for verb in verbs)
    return recur and bool(verbs) and mentions(first.doc[first.i : second.i], ("and", "while"))


def _date_kind(token: Token) -> str | None:
    after = following(alone(token))
    hyphenated = after is not None and after.text in ("-", "–", "/", "'s", "’s")
    if token.ent_type_ not in TIMES or is_attached(token) or hyphenated:
        return None
    if YEAR.fullmatch(token.text):
        return "year"
    return "weekdays" if token.text in WEEKDAYS else "months" if token.text in MONTHS else None


def moved_time(sentence: Span) -> Iterator[Site]:
    """ "It sank on Friday, police said" becomes "It sank, police said on Friday"."""
    phrases = list(filter(None, map(_time_phrase, sentence)))
    if len(phrases) != 1 or not is_statement(sentence) or not _can_leave(phrases[0]):
        return
    (phrase,) = phrases
    owner = phrase.root.head
    for verb in sentence:
        # A weekday may lie ahead as well as behind.
        is_planned = _is_planned(verb) and any(t.text in WEEKDAYS for t in phrase)
        is_event = _is_past_event(verb) or (is_planned and phrase[0].lower_ != "last")
        if not is_event or verb == owner or not _are_apart(owner, verb) or _is_dated(verb, phrase):
            continue
        # At the end of what is reported, the day could still be that of the report.
        is_reported_later = verb.dep_ == "ccomp" and owner.i < verb.i
        place = _start_of_clause(verb, phrase) if is_reported_later else _end_of_clause(verb)
        if (
            place
            and place.i not in quoted_positions(place.doc)
            and not phrase.start - 2 < place.i < phrase.end
        ):
            end = place.idx + len(place)
            yield [_cut(phrase), Edit(end, end, f" {mid_sentence_text(phrase)}")]


def _can_leave(phrase: Span) -> bool:
    """Not a part of "in October last year" or "early on Friday", nor inside a quotation."""
    before = phrase.doc[max(phrase.start - 1, 0) : phrase.start]
    if any(t.pos_ in ("ADV", "SCONJ", "CCONJ") or t.text == "," for t in before):
        return False
    after = phrase.doc[phrase.end : phrase.end + 2]
    goes_on = mentions(after[:1], ("last", "this", "next", "(")) or any(
        t.ent_type_ in TIMES for t in after
    )
    return (
        _is_past_event(phrase.root.head)
        and not goes_on
        and phrase.start not in quoted_positions(phrase.doc)
    )


def _cut(phrase: Span) -> Edit:
    if phrase.start > phrase.sent.start:
        return cut(phrase)
    after = phrase.doc[phrase.end + (word_at(phrase[-1], 1) == ",")]
    return Edit(phrase.start_char, after.idx, "")


def _is_planned(verb: Token) -> bool:
    tensed = tensed_word(verb) if verb.pos_ == "VERB" else None
    return bool(tensed and tensed.lower_ in ("will", "would") and _is_event(verb))


def _is_event(verb: Token) -> bool:
    return not mentions([verb], words("lasting")) and not children(verb, "neg")


def _is_dated(verb: Token, phrase: Span) -> bool:
    """Whether the clause has a time of its own; a report's does not count what it reports."""
    said = children(verb, "ccomp")
    own = [t for t in verb.subtree if t not in phrase and not any(s.is_ancestor(t) for s in said)]
    return any(t.ent_type_ in TIMES or t.lower_ in ("when", "after", "before", "soon") for t in own)


def _start_of_clause(verb: Token, phrase: Span) -> Token | None:
    """The "that" of "said that on Friday the ship sank"."""
    opener = verb.left_edge
    is_reported = verb.dep_ == "ccomp" and opener.lower_ == "that" and opener.dep_ == "mark"
    subject = subject_of(verb)
    if not is_reported or subject is None or subject.left_edge.i != opener.i + 1:
        return None
    return opener if phrase[0].pos_ == "ADP" or phrase[0].lower_ == "last" else None


def _time_phrase(head: Token) -> Span | None:
    """ "On Friday", "in June", "last week"."""
    if head.dep_ not in ("prep", "npadvmod") or head.head.pos_ != "VERB":
        return None
    phrase = head.doc[head.left_edge.i : head.right_edge.i + 1]
    dated = phrase[-1].ent_type_ in TIMES and len(phrase) <= 3 and not is_glued(phrase)
    first = phrase[0]
    opens = first.lower_ in ("on", "in", "last", "yesterday") or first.text in WEEKDAYS
    named = any(
        t.is_title or t.lower_ in ("last", "yesterday") or YEAR.fullmatch(t.text)
        for t in phrase[1:]
    )
    return phrase if dated and opens and (named or len(phrase) == 1) else None


def _is_past_event(verb: Token) -> bool:
    return verb.pos_ == "VERB" and is_past(verb) and _is_event(verb)


def _are_apart(one: Token, other: Token) -> bool:
    """A report and its event need not share a day, as two events of one story often do."""
    pairs = (one, other), (other, one)
    return any(v.lemma_ in REPORTING_VERBS and said in children(v, "ccomp") for v, said in pairs)


def _end_of_clause(verb: Token) -> Token | None:
    """The word after which a time phrase belongs to this verb and to no other."""
    if verb.lemma_ in REPORTING_VERBS and children(verb, "ccomp"):
        subject = subject_of(verb)
        closed = word_at(verb, 1) in (".", "that", ",", ":", "he", "she", "they", "the")
        return verb if closed and subject is not None else None
    last = verb.right_edge
    last = last.nbor(-1) if last.text in ".," and last != verb else last
    rest = verb.doc[verb.i + 1 : last.i + 1]
    if any(t.pos_ in ("VERB", "AUX", "CCONJ") or t.ent_type_ == "DATE" for t in rest):
        return None
    is_broken = any((t.is_punct and t.text != "-") or t.is_space for t in rest)
    return None if is_broken or not rest or is_glued(alone(last)) else last
