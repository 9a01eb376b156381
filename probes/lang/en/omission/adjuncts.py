"""A time, a place, a manner or an agent that a clause can lose."""

from metricprobe.probes._base.tokens import Doc, Span, Token, is_glued, word_at
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import is_statement
from metricprobe.probes.lang.en.constituents import closes, cut, opens
from metricprobe.probes.lang.en.grammar import (
    FINITE_TAGS,
    SUBJECTS,
    children,
    is_indefinite,
    noun_phrase,
)
from metricprobe.probes.lang.en.omission.cuts import Cuts, is_describable
from metricprobe.probes.lang.en.people import is_person
from metricprobe.probes.lang.en.words import (
    TIMES,
    WEEKDAYS,
    is_negated,
    mentions,
)

_LONGEST = 6
_COMPLEMENTS = ("dobj", "ccomp", "xcomp", "prep", "agent", "attr", "acomp", "oprd")


def adjuncts(doc: Doc) -> Cuts:
    for token in doc:
        if token.lower_ == "according":
            yield from _source(token)
        elif token.is_sent_start and token.tag_ == "VBG" and token.dep_ == "advcl":
            yield from _circumstance(token)
        elif token.dep_ == "agent":
            yield from _agent(token)
        elif token.dep_ == "prep" and token.head.pos_ == "NOUN":
            yield from _place_of_a_thing(token)
            yield from _other_party(token)
        elif token.dep_ in ("prep", "npadvmod", "advmod") and token.head.pos_ in ("VERB", "AUX"):
            yield from _adverbial(token)


def _adverbial(token: Token) -> Cuts:
    words, verb = lexicon("omission"), token.head
    phrase = noun_phrase(token)
    if not phrase or is_glued(phrase) or not _says_when_where_or_how(phrase):
        return
    manners = [word for word in children(verb, "advmod") if word.lower_.endswith("ly")]
    is_repeated = token in manners and len(manners) > 1
    if is_repeated or (opens(phrase) and token.lower_ in words["stances"]):
        return
    if phrase.start == token.sent.start:
        yield from _opener(phrase)
        return
    has_object = children(verb, "dobj", "ccomp") and phrase.root.right_edge.ent_type_ != "GPE"
    is_needed = verb.lemma_ in words["needy"] and not has_object
    is_timed = verb.lemma_ in words["timed"] and not _has_another_point(phrase)
    if not is_needed and not is_timed and _lifts_out(phrase):
        yield phrase, [cut(phrase)]


def _has_another_point(phrase: Span) -> bool:
    """ "Held a rally in Lima on Friday" can lose its date."""
    verb = phrase.root.head
    others = [t for t in children(verb, "prep") if t != phrase.root and t.i > verb.i]
    return phrase[-1].ent_type_ in TIMES and bool(others) and verb.lemma_ not in ("spend", "last")


def _opener(phrase: Span) -> Cuts:
    """One that the subject follows, with or without a comma."""
    verb, rest = phrase.root.head, phrase.doc[phrase.end + opens(phrase) :][:1]
    starts = [subject.left_edge for subject in children(verb, *SUBJECTS, "expl")]
    if rest and [rest[0]] == starts and rest[0].is_alpha and is_statement(phrase.sent):
        yield phrase, [Edit(phrase.start_char, rest[0].idx + 1, rest.text[0].upper())]


def _circumstance(participle: Token) -> Cuts:
    """ "Speaking in Lima, she ..." """
    phrase = noun_phrase(participle)
    if (
        phrase
        and opens(phrase)
        and len(phrase) > 2
        and not any(t.is_punct or t.tag_ in FINITE_TAGS for t in phrase)
    ):
        yield from _opener(phrase)


def _source(according: Token) -> Cuts:
    """Without ", according to the police", the text itself vouches for the claim."""
    phrase = noun_phrase(according)
    if not phrase or any(t.is_punct and t.text != "-" for t in phrase) or len(phrase) < 3:
        return
    if opens(phrase):
        yield from _opener(phrase)
    elif closes(phrase) and word_at(according, -1) == "," and not mentions(phrase.sent, ("say",)):
        yield phrase, [cut(phrase, with_comma=True)]


def _agent(by: Token) -> Cuts:
    """ "Was built by Hale in 1990" gives "was built in 1990"."""
    verb, phrase = by.head, noun_phrase(by)
    if not phrase or not children(verb, "auxpass") or is_glued(phrase) or len(phrase) > _LONGEST:
        return
    is_named = any(noun.pos_ == "PROPN" for noun in children(by, "pobj"))
    if is_named and verb.lemma_ not in lexicon("omission")["needs_an_agent"] and _lifts_out(phrase):
        yield phrase, [cut(phrase)]


def _place_of_a_thing(preposition: Token) -> Cuts:
    """ "A clinic in Lima"."""
    noun, phrase = preposition.head, noun_phrase(preposition)
    if (
        not phrase
        or preposition.text not in ("in", "near", "from", "at")
        or noun.i + 1 != preposition.i
        or is_glued(phrase)
    ):
        return
    is_new = is_indefinite(noun) or noun.left_edge.like_num or not children(noun, "det", "poss")
    is_new = is_new and (noun.tag_ == "NNS" or bool(noun.n_lefts))
    kinds = ("GPE", "LOC", "FAC", "ORG") if is_person(noun) else ("GPE",)
    is_named = len(phrase) > 1 and all(t.ent_type_ in kinds or t.text == "the" for t in phrase[1:])
    if preposition.text == "from" and not is_person(noun):  # "ten miles from Lima"
        return
    ends = closes(phrase) or (phrase.end < len(noun.doc) and phrase[-1].nbor().tag_ in FINITE_TAGS)
    if is_new and is_named and ends and is_describable(noun):
        yield phrase, [cut(phrase, with_comma=True)]


def _other_party(preposition: Token) -> Cuts:
    """ "Signed a deal with Peru" gives "signed a deal"."""
    noun, phrase = preposition.head, noun_phrase(preposition)
    if noun.lemma_ not in lexicon("omission")["parties"].get(preposition.text, ()) or not phrase:
        return
    is_named = len(phrase) > 1 and all(t.pos_ == "PROPN" or t.text == "the" for t in phrase[1:])
    ends = closes(phrase) or word_at(phrase[-1], 1) in ("on", "in", "at", "after", "last", "that")
    if is_named and ends and noun.i + 1 == preposition.i and not is_glued(phrase):
        yield phrase, [cut(phrase)]


def _lifts_out(phrase: Span) -> bool:
    """Whether the words on both sides of an adjunct read on without it."""
    if phrase.start == phrase[0].sent.start or phrase.end == len(phrase.doc):
        return False
    words, verb = lexicon("omission"), phrase.root.head
    before, after = phrase[0].nbor(-1), phrase[-1].nbor()
    if not before.is_alpha or before.pos_ in ("ADV", "CCONJ", "ADP", "PART", "DET", "ADJ"):
        return False
    if after.lower_ in words["continuations"] or after.like_num or after.ent_type_:
        return False
    if after.text == "," and any(
        t.ent_type_ or t.pos_ == "PROPN" for t in after.doc[after.i + 1 : after.i + 2]
    ):
        return False  # "in Paris, Texas"
    if phrase.end <= verb.i:
        return after == verb and before.head == verb and not is_negated(verb.sent)
    # "The announcement was made." and "A leader said." are hardly sentences.
    others = [t for t in verb.children if t != phrase.root and t.dep_ in _COMPLEMENTS]
    is_whole = any(other.i > verb.i or other.dep_ == "ccomp" for other in others)
    return is_whole and after.pos_ not in ("NOUN", "PROPN", "ADJ")


def _says_when_where_or_how(phrase: Span) -> bool:
    words, first = lexicon("omission"), phrase[0].lower_
    if phrase.root.dep_ == "advmod" and phrase[-1].text == "ago":
        return phrase[0].like_num
    if phrase.root.dep_ == "advmod":
        return len(phrase) == 1 and first in words["adverbs"]
    if phrase.root.dep_ == "npadvmod":
        is_day = phrase[0].text in WEEKDAYS
        is_relative = first in ("yesterday", "tomorrow", "tonight") or (
            first in ("last", "next", "this") and len(phrase) == 2 and phrase[1].text != "time"
        )
        return (is_day or is_relative) and phrase.root.ent_type_ in TIMES
    kinds = {token.ent_type_ for token in phrase[1:] if token.lower_ != "the"}
    if first == "for" and kinds in ({"DATE"}, {"TIME"}):  # "for three years"
        is_length = phrase[-1].tag_ == "NNS" and any(token.like_num for token in phrase)
        return is_length and phrase.root.head.lemma_ not in words["takes_for"]
    if kinds and kinds <= {*words["places"]}:
        is_place = phrase.root.head.lemma_ not in words["takes_in"]
        return first in words["place_prepositions"] and is_place
    definite = any(token.like_num or token.is_title for token in phrase[1:])
    return kinds in ({"DATE"}, {"TIME"}) and definite and first in words["time_prepositions"]
