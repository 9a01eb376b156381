"""Adverbs and adverbial phrases that move within their clause."""

import itertools
from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Span, Token, alone, is_glued, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.editing import Edit, uncapitalised
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import first_verb, statements
from metricprobe.probes.lang.en.constituents import cut, is_one_clause
from metricprobe.probes.lang.en.grammar import (
    AUXILIARIES,
    SUBJECTS,
    children,
    mid_sentence_text,
    noun_phrase,
)
from metricprobe.probes.lang.en.harmless.spans import (
    fronted,
    has_scope,
    put,
    short_phrase,
    unfronted,
)
from metricprobe.probes.lang.en.words import TIMES, YEAR

_PLAIN_AUXILIARIES = ("has", "have", "had", "will", "is", "are", "was", "were")


def moved_phrases(doc: Doc, passage: Passage) -> Iterator[Site]:
    """A time to the front, an opening phrase to the end, and two neighbours past each other."""
    for sentence in statements(doc):
        verb = sentence.root
        for phrase in _adverbials(verb):
            if phrase.start == sentence.start:
                yield from _to_the_end(phrase, sentence)
                yield from _after_the_report(phrase, verb)
            elif _is_time(phrase) and _can_open(phrase, sentence):
                yield fronted(phrase)
                yield from _before_the_verb(phrase, verb)
        yield from map(fronted, _late_times(sentence))
    for verb in (token for token in doc if token.pos_ == "VERB"):
        for left, right in itertools.pairwise(_adverbials(verb)):
            if verb.i < left.start and left.end == right.start and _commute(left, right, verb):
                yield [put(doc[left.start : right.end], f"{right.text} {left.text}")]


def moved_adverbs(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("harmless")
    for sentence in statements(doc):
        verb = sentence.root
        for adverb in children(verb, "advmod"):
            if list(adverb.children) or is_glued(alone(adverb)):
                continue
            if adverb.lower_ in words["connectives"]:
                yield from _after_the_subject(adverb)
            if has_scope(sentence) or children(verb, "conj"):
                continue
            if adverb.lower_ in words["mobile_adverbs"]:
                yield from _between_front_and_verb(adverb)
            if adverb.lower_ in words["manner_adverbs"] and is_one_clause(sentence):
                yield from _between_verb_and_end(adverb)
    for adverb in (token for token in doc[1:] if token.text in words["beside_auxiliaries"]):
        yield from _past_the_auxiliary(adverb)


def _past_the_auxiliary(adverb: Token) -> Iterator[Site]:
    """ "Has also won" and "also has won"."""
    verb, doc = adverb.head, adverb.doc
    first = first_verb(verb)
    if first.text not in _PLAIN_AUXILIARIES or first == verb or abs(first.i - adverb.i) != 1:
        return
    both = doc[min(first.i, adverb.i) : max(first.i, adverb.i) + 1]
    follows_subject = both.start and both[0].nbor(-1) in children(verb, *SUBJECTS)
    if follows_subject and not adverb.n_lefts and not children(verb, "neg"):
        yield [put(both, f"{both[1].text} {both[0].text}")]


def _before_the_verb(time: Span, verb: Token) -> Iterator[Site]:
    """As in the news: "The bank on Friday cut its rate"."""
    subject = children(verb, *SUBJECTS)[0]
    is_day = time[0].text in ("on", "last") and len(time) == 2
    has_room = subject.i + 1 == verb.i and subject.pos_ != "PRON"
    if is_day and has_room and verb.tag_ == "VBD" and children(verb, "dobj", "ccomp"):
        yield [Edit(verb.idx, verb.idx, f"{time.text} "), cut(time)]


def _after_the_report(time: Span, verb: Token) -> Iterator[Site]:
    """ "On Friday, she said that" gives "She said on Friday that"."""
    removal = unfronted(time)
    opens_clause = any(clause.left_edge.i == verb.i + 1 for clause in children(verb, "ccomp"))
    reports = verb.tag_ == "VBD" and verb.lemma_ in lexicon("harmless")["bridge_verbs"]
    if removal and _is_time(time) and reports and opens_clause and verb.nbor().is_alpha:
        end, that = verb.idx + len(verb), "" if word_at(verb, 1) == "that" else " that"
        yield [removal, Edit(end, end, f" {uncapitalised(time.text)}{that}")]


def _late_times(sentence: Span) -> Iterator[Span]:
    """ "On Friday" at the end of a clause in the past, which parsers often give to a noun."""
    phrase, verb = sentence[-3:-1], sentence.root
    if len(sentence) < 6 or phrase.root.head == verb or phrase[0].lower_ not in ("on", "last"):
        return
    after_a_name = phrase[0].nbor(-1).pos_ == "PROPN"
    if (
        after_a_name
        and verb.tag_ in ("VBD", "VBN")
        and _is_time(phrase)
        and _can_open(phrase, sentence)
    ):
        yield phrase


def _adverbials(verb: Token) -> list[Span]:
    phrases = map(noun_phrase, children(verb, "prep", "npadvmod"))
    return [p for p in phrases if p and not any(t.is_punct or t.pos_ == "VERB" for t in p)]


def _is_time(phrase: Span) -> bool:
    has_preposition = phrase[0].pos_ == "ADP"
    if has_preposition and phrase[0].lower_ not in ("on", "in", "at", "during"):
        return False
    if len(phrase) == 1 and phrase[0].is_title and not phrase[0].is_sent_start:  # a bare weekday
        return False
    rest = [token for token in phrase[has_preposition:] if token.lower_ != "the"]
    named = any(t.lower_ in lexicon("harmless")["times"] or YEAR.fullmatch(t.text) for t in rest)
    return named and all(token.ent_type_ in TIMES for token in rest)


def _can_open(phrase: Span, sentence: Span) -> bool:
    """Whether a time belongs to the main verb, and to no other."""
    verb, doc = sentence.root, sentence.doc
    if verb.lemma_ in lexicon("harmless")["scheduling_verbs"] or children(verb, "conj"):
        return False
    between = doc[verb.i + 1 : phrase.start]
    crowded = any(t.pos_ in ("VERB", "AUX") or t.is_punct or t.ent_type_ == "DATE" for t in between)
    continues = word_at(phrase[-1], 1) in (",", "and", "or", "when", "-", "'s", "’s")
    scoped = has_scope(doc[sentence.start : phrase.start])
    return phrase.start > verb.i and not (crowded or continues or scoped)


def _to_the_end(phrase: Span, sentence: Span) -> Iterator[Site]:
    removal = unfronted(phrase)
    if not removal or sentence[-1].text != "." or has_scope(sentence):
        return
    main = sentence.doc[phrase.end + (word_at(phrase[-1], 1) == ",") : sentence.end - 1]
    is_place = phrase[0].lower_ == "in" and phrase[-1].ent_type_ == "GPE"
    is_setting = phrase[0].lower_ in ("despite", "during", "after", "before") and len(phrase) > 2
    is_setting = is_setting and sum(token.pos_ == "ADP" for token in main) < 2
    if (
        (_is_time(phrase) or is_place or is_setting)
        and is_one_clause(main)
        and main[-1].ent_type_ not in ("DATE", "GPE")
        and not main[-1].is_punct
    ):
        moved = " " + uncapitalised(phrase.text)
        yield [removal, Edit(main.end_char, main.end_char, moved)]


def _commute(left: Span, right: Span, verb: Token) -> bool:
    """A time and a named place, or where from and where to."""
    if word_at(right[-1], 1) != ".":
        return False
    if (left[0].lower_, right[0].lower_) == ("from", "to"):
        is_path = not any(token.ent_type_ in TIMES for token in left)
        return is_path and left[1].text != right[1].text and _changes(verb, left)
    place = right if _is_time(left) else left
    is_place = place[0].lower_ in ("in", "at") and place[-1].ent_type_ in ("GPE", "FAC")
    return is_place and _is_time(left) != _is_time(right)


def _changes(verb: Token, origin: Span) -> bool:
    # "From bad to worse" and "from town to town" are fixed.
    is_named = origin[-1].pos_ in ("PROPN", "NUM") or origin[1].like_num
    return is_named and verb.lemma_ in lexicon("harmless")["changing_verbs"]


def _after_the_subject(adverb: Token) -> Iterator[Site]:
    subject = children(adverb.head, *SUBJECTS)[0]
    phrase, removal = short_phrase(subject), unfronted(alone(adverb))
    if (
        phrase
        and removal
        and subject.pos_ != "PRON"
        and subject.nbor().pos_ in ("VERB", "AUX")
        and subject.whitespace_
        and word_at(adverb, 1) == ","
    ):
        yield [removal, Edit(phrase.end_char, phrase.end_char, f", {adverb.lower_},")]


def _between_front_and_verb(adverb: Token) -> Iterator[Site]:
    verb = adverb.head
    if adverb.i + 1 == verb.i and not adverb.is_sent_start and word_at(adverb, -1) != ",":
        yield fronted(alone(adverb))
    elif removal := unfronted(alone(adverb)):
        auxiliaries = children(verb, *AUXILIARIES)
        if auxiliaries or verb.lemma_ != "be":
            place = auxiliaries[0].nbor() if auxiliaries else verb
            if place.idx > removal.end and word_at(place, -1) != ",":
                yield [removal, Edit(place.idx, place.idx, mid_sentence_text(alone(adverb)) + " ")]


def _between_verb_and_end(adverb: Token) -> Iterator[Site]:
    verb, last = adverb.head, adverb.sent[-2]
    if adverb == last and verb.lemma_ != "be" and children(verb, "dobj"):
        yield [Edit(verb.idx, verb.idx, adverb.text + " "), cut(alone(adverb))]
    elif (
        adverb.i + 1 == verb.i
        and last in children(verb, "dobj")
        and short_phrase(last)
        and not adverb.is_sent_start
    ):
        end = last.idx + len(last)
        yield [cut(alone(adverb)), Edit(end, end, " " + adverb.text)]
