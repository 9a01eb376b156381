"""Adverbial phrases that move within their clause."""

import itertools
from collections.abc import Iterator

from metricprobe.probes._base.tokens import Doc, Span, Token, alone, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.editing import Edit, uncapitalised
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import first_verb
from metricprobe.probes.lang.en.constituents import closes, cut, is_one_clause
from metricprobe.probes.lang.en.grammar import (
    FINITE_TAGS,
    SUBJECTS,
    children,
    noun_phrase,
)
from metricprobe.probes.lang.en.harmless.asides import moved_asides
from metricprobe.probes.lang.en.harmless.spans import (
    fronted,
    has_scope,
    plain_phrase,
    put,
    refers_back,
    statements_of,
    tokens_of,
    unfronted,
)
from metricprobe.probes.lang.en.substitution import GRAMMAR
from metricprobe.probes.lang.en.words import TIMES, has_year, mentions

_SETTINGS = ("despite", "during", "after", "before", "following", "amid")
_LONGEST_SETTING = 10
_CONTINUATIONS = (",", "and", "or", "when", "-", "'s", "’s")


def moved_adverbials(doc: Doc) -> Iterator[Site]:
    """A time or a setting to either end of its clause, and two neighbours past each other."""
    for sentence in statements_of(doc):
        verb = sentence.root
        for phrase in _adverbials(verb):
            if phrase.start == sentence.start:
                yield from _to_the_end(phrase, sentence)
                yield from _after_the_report(phrase, verb)
                yield from _before_the_verb(phrase, verb, unfronted(phrase))
            elif _is_time(phrase) and phrase.end == verb.i and word_at(phrase[0], -1) != ",":
                yield fronted(phrase)
            elif _is_time(phrase) and _can_open(phrase, sentence):
                yield fronted(phrase)
                yield from _before_the_verb(phrase, verb, cut(phrase))
        yield from map(fronted, _late_times(sentence))
        yield from map(fronted, _closing_settings(sentence))
        yield from moved_asides(sentence)
    for verb in (token for token in tokens_of(doc) if token.pos_ == "VERB"):
        for left, right in itertools.pairwise(_adverbials(verb)):
            if verb.i < left.start and left.end == right.start and _commute(left, right, verb):
                yield [put(doc[left.start : right.end], f"{right.text} {left.text}")]


def _closing_settings(sentence: Span) -> Iterator[Span]:
    """ "After the vote" or "by pressing the key", at the end of a single clause."""
    verb = sentence.root
    for word in children(verb, "prep"):
        is_means = word.text == "by" and word.nbor().tag_ == "VBG" and word.nbor().dep_ == "pcomp"
        phrase = noun_phrase(word) if is_means or word.text in _SETTINGS else None
        if not phrase or phrase[0] != word or not 2 < len(phrase) <= _LONGEST_SETTING:
            continue
        before = word.nbor(-1)
        is_measured = before.pos_ == "ADV" or GRAMMAR.pattern("<period>").fullmatch(before.text)
        is_bound = verb.lemma_ in lexicon("harmless")["governing_verbs"] or is_measured
        # A possessive may come before its owner, as in "After his fall, Hale left".
        points_back = any(refers_back(alone(t)) and t.tag_ != "PRP$" for t in phrase)
        is_marked = any(t.is_punct or t.tag_ in FINITE_TAGS for t in phrase)
        if is_bound or points_back or is_marked or has_scope(phrase) or not closes(phrase):
            continue
        if _can_open(phrase, sentence):
            yield phrase


def _before_the_verb(time: Span, verb: Token, removal: Edit | None) -> Iterator[Site]:
    """As in the news: "The bank on Friday cut its rate"."""
    subject = children(verb, *SUBJECTS)[0]
    is_day = time[0].lower_ in ("on", "last") and len(time) == 2 and _is_time(time)
    has_room = subject.i + 1 == verb.i and subject.pos_ != "PRON" and not verb.conjuncts
    if removal and is_day and has_room and verb.tag_ == "VBD" and children(verb, "dobj", "ccomp"):
        yield [Edit(verb.idx, verb.idx, f"{uncapitalised(time.text)} "), removal]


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
    heads = children(verb, "prep", "npadvmod", "agent")
    heads += [word for word in children(verb, "advmod") if word.text in ("ago", "later")]
    return [phrase for head in sorted(heads) if (phrase := plain_phrase(head, _LONGEST_SETTING))]


def _is_time(phrase: Span) -> bool:
    has_preposition = phrase[0].pos_ == "ADP"
    is_stretch = phrase[0].lower_ in ("over", "for") and word_at(phrase[0], 2) in ("past", "last")
    if has_preposition and phrase[0].lower_ not in ("on", "in", "at", "during") and not is_stretch:
        return False
    is_weekday = phrase[0].is_title and not phrase[0].is_sent_start
    if len(phrase) == 1 and (is_weekday or phrase.root.dep_ == "advmod"):
        return False
    if phrase.text.startswith(("this last", "this next")):  # "I took this last week"
        return False
    rest = [token for token in phrase[has_preposition:] if token.lower_ != "the"]
    named = mentions(rest, lexicon("harmless")["times"]) or has_year(phrase.text)
    return named and all(token.ent_type_ in TIMES for token in rest)


def _can_open(phrase: Span, sentence: Span) -> bool:
    """Whether a time belongs to the main verb, and to no other."""
    verb, doc = sentence.root, sentence.doc
    if phrase.start < verb.i or verb.lemma_ in lexicon("harmless")["scheduling_verbs"]:
        return False
    if not all(_has_own_time(later) for later in children(verb, "conj")):
        return False
    between = doc[verb.i + 1 : phrase.start]
    if any(t.pos_ in ("VERB", "AUX") or t.is_punct or t.ent_type_ == "DATE" for t in between):
        return False
    return _is_whole(phrase) and not has_scope(doc[sentence.start : phrase.start])


def _has_own_time(verb: Token) -> bool:
    """Whether a second main clause stays clear of a time that opens the first."""
    subjects = children(verb, *SUBJECTS, "expl")
    is_dated = any(child.right_edge.ent_type_ in TIMES for child in children(verb, "prep"))
    is_other_tense = (first_verb(verb).tag_ == "VBD") != (first_verb(verb.head).tag_ == "VBD")
    return bool(subjects) and (is_dated or is_other_tense)


def _is_whole(time: Span) -> bool:
    """Whether what follows is no part of the time, as in "on Friday, 3 May" and "in May, when"."""
    after = time.doc[time.end : time.end + 2]
    if after[0].text == "," and len(after) == 2:
        is_participle = after[1].tag_ == "VBG" and after[1].head == after[1].sent.root
        return is_participle or after[1].text == "but"
    return after[0].text not in _CONTINUATIONS and after[0].ent_type_ not in TIMES


def _to_the_end(phrase: Span, sentence: Span) -> Iterator[Site]:
    removal = unfronted(phrase)
    if not removal or sentence[-1].text != "." or has_scope(sentence):
        return
    main = sentence.doc[phrase.end + (word_at(phrase[-1], 1) == ",") : sentence.end - 1]
    if not is_one_clause(main) or main[-1].is_punct or main[-1].ent_type_ in TIMES:
        return
    # In "wrote a book about the war in 1990", the year would date the war.
    if mentions(main[-1:], lexicon("harmless")["events"]) and main[-1].head.text != "in":
        return
    is_place = phrase[0].lower_ == "in" and phrase[-1].ent_type_ == "GPE"
    is_setting = phrase[0].lower_ in _SETTINGS and len(phrase) > 2
    is_short = sum(token.pos_ == "ADP" for token in main) < 2 and main[-1].ent_type_ != "GPE"
    if _is_time(phrase) or ((is_place or is_setting) and is_short):
        moved = " " + uncapitalised(phrase.text)
        yield [removal, Edit(main.end_char, main.end_char, moved)]


def _commute(left: Span, right: Span, verb: Token) -> bool:
    """A time and a named place or an agent, or where from and where to."""
    after = word_at(right[-1], 1)
    goes_on = after == "and" and any(word.pos_ == "VERB" for word in children(verb, "conj"))
    if after not in (".", "after", "when") and not goes_on:
        return False
    if (left[0].lower_, right[0].lower_) == ("from", "to"):
        is_path = not any(token.ent_type_ in TIMES for token in left)
        is_free = left[1].text != right[1].text and not refers_back(right)
        return is_path and is_free and _changes(verb, left)
    other = right if _is_time(left) else left
    is_place = other[0].lower_ in ("in", "at") and other[-1].ent_type_ in ("GPE", "FAC", "LOC")
    return (is_place or other.root.dep_ == "agent") and _is_time(left) != _is_time(right)


def _changes(verb: Token, origin: Span) -> bool:
    # "From bad to worse" and "from town to town" are fixed.
    is_named = origin[-1].pos_ in ("PROPN", "NUM") or origin[1].like_num
    return is_named and verb.lemma_ in lexicon("harmless")["changing_verbs"]
