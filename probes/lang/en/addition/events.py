"""A manner, a time or a source for an event."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import (
    Doc,
    Span,
    Token,
    alone,
    is_question,
    quoted_positions,
    word_at,
)
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit, capitalised
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.addition.context import (
    inserted,
    is_past_statement,
    reads_as_news,
    tells_time,
)
from metricprobe.probes.lang.en.clauses import is_plain_statement
from metricprobe.probes.lang.en.constituents import is_one_clause
from metricprobe.probes.lang.en.grammar import (
    AUXILIARIES,
    SUBJECTS,
    children,
    mid_sentence_text,
)
from metricprobe.probes.lang.en.people import (
    is_human,
    is_person_or_body,
)
from metricprobe.probes.lang.en.word_classes import (
    in_multiword_entry,
    is_a,
)
from metricprobe.probes.lang.en.words import (
    REPORTING_VERBS,
    is_negated,
    mentions,
)

_AFTER_SAID = (".", "that", "the", "he", "she", "it", "they")
"""Before another word, an added phrase could be read as part of what was said."""


def manners(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("addition")
    for verb in filter(_is_done, doc):
        (subject,) = children(verb, *SUBJECTS)
        is_passive = subject.dep_ == "nsubjpass"
        if _closes_a_quotation(verb) and is_human(subject):
            yield from inserted(verb.idx + len(verb), " {}", words["tones"], passage)
        if (
            word_at(verb, 1) in (".", "that")
            and _is_a_statement(verb)
            and not is_passive
            and passage.vocabulary.isdisjoint(words["channel_words"])
        ):
            yield from inserted(verb.idx + len(verb), " {}", words["channels"], passage)
        for group in (g for g in words["manners"] if verb.lemma_ in g["verbs"].split()):
            if "impersonal" in group:  # so the doer may be a body, or go unnamed
                fits = (is_passive and verb.dep_ != "relcl") or (
                    (is_person_or_body(subject) or subject.lower_ in ("they", "who"))
                    and _has_frame(verb, group["frame"])
                )
            else:
                fits = not is_passive and is_human(subject) and _has_frame(verb, group["frame"])
            # One quotation was not said repeatedly, and a count of doers has no one manner.
            is_single = not (group["frame"] == "any" and quoted_positions(doc))
            if fits and is_single and verb.i > subject.i and not _is_a_statistic(subject):
                yield from inserted(verb.idx, "{} ", group["adverbs"], passage)


def _is_a_statement(verb: Token) -> bool:
    """ "The minister said", in news, with nothing else said of how or when."""
    (subject,) = children(verb, *SUBJECTS)
    if (
        verb.text != "said"
        or verb.dep_ != "ROOT"
        or children(verb, "prep", "npadvmod", "dobj", "conj")
    ):
        return False
    if not children(verb, "ccomp") or word_at(verb, 1) not in _AFTER_SAID:
        return False
    is_named = subject.pos_ == "PROPN" and subject.ent_type_ in ("PERSON", "ORG")
    return is_named or (is_person_or_body(subject) and reads_as_news(verb.doc))


def _is_a_statistic(subject: Token) -> bool:
    return mentions(subject.subtree, ("%", "percent", "thousand", "million", "billion", "most"))


def _is_done(verb: Token) -> bool:
    """A verb of a statement in the past or the perfect, with one subject and no adverb."""
    if verb.tag_ not in ("VBD", "VBN"):
        return False
    subjects, auxiliaries = children(verb, *SUBJECTS), children(verb, *AUXILIARIES)
    if verb.tag_ != ("VBN" if auxiliaries else "VBD") or len(subjects) != 1 or not verb.is_lower:
        return False
    is_stated = verb.dep_ in ("ROOT", "ccomp", "conj", "relcl") and not is_question(verb.sent)
    is_over = all(
        aux.lower_ in ("was", "were", "has", "have", "had", "been") for aux in auxiliaries
    )
    follows = verb.i > 0 and verb.nbor(-1) in (subjects[0].right_edge, *auxiliaries)
    is_plain = follows and not children(verb, "advmod", "neg", "prt", "oprd")
    return (
        is_stated
        and is_over
        and is_plain
        and not (in_multiword_entry(verb) or is_negated(verb.sent))
    )


def _closes_a_quotation(verb: Token) -> bool:
    """' "Sit down," she said.'"""
    speaker = children(verb, *SUBJECTS)[0].left_edge
    is_tag = verb.text == "said" and word_at(verb, 1) == "." and word_at(speaker, -1) in ('"', "”")
    return is_tag and word_at(speaker, -2) != "!"


def _has_frame(verb: Token, frame: str) -> bool:
    objects = children(verb, "dobj")
    if frame == "object":
        return bool(objects) and not in_multiword_entry(objects[0]) and not is_a(objects[0], "body")
    return any(t.dep_ in ("ccomp", "xcomp", "prep", "dobj") for t in verb.rights)


def times(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("addition")
    for verb in filter(_reports_news, doc):
        days = [time for time in words["times"]["calendar"] if time[:3] == "on "]
        if not tells_time(passage):
            yield from inserted(verb.idx + len(verb), " {}", days, passage)
    for sentence in _events(doc):
        verb = sentence.root
        promised = [aux.lower_ for aux in children(verb, "aux")] in (["will"], ["'ll"], ["’ll"])
        if is_negated(sentence) or in_multiword_entry(verb) or mentions(verb.lefts, ["you"]):
            continue
        if not (promised or is_past_statement(sentence)) or any(
            is_a(t, "body") for t in verb.rights
        ):
            continue
        if tells_time(passage):
            yield Abstention("a correct wording has a time already")
            continue
        kind = "future" if promised else "calendar" if reads_as_news(doc) else "any_genre"
        for time in passage.a_few(words["times"][kind]):
            if is_one_clause(sentence):
                yield [Edit(sentence[-1].idx, sentence[-1].idx, f" {time}")]
            else:  # at the end it could attach to another verb
                yield _prefixed(sentence, time)


def _reports_news(verb: Token) -> bool:
    """ "The ministry said that", where a day can follow the verb."""
    is_report = verb.text in ("said", "announced", "confirmed", "warned") and verb.dep_ == "ROOT"
    if not is_report or verb.tag_ != "VBD" or not _is_done(verb):
        return False
    return _is_a_statement(verb) or (word_at(verb, 1) == "that" and reads_as_news(verb.doc))


def attributions(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("addition")
    for sentence in filter(is_past_statement, _events(doc)):
        if not reads_as_news(doc):
            return
        if passage.vocabulary.isdisjoint([*REPORTING_VERBS, *words["citing"]]):
            yield from (_prefixed(sentence, source) for source in passage.a_few(words["sources"]))
        else:
            yield Abstention("a correct wording has a source already")


def _events(doc: Doc) -> Iterator[Span]:
    events = lexicon("addition")["events"]
    return (one for one in doc.sents if one.root.lemma_ in events and is_plain_statement(one))


def _prefixed(sentence: Span, phrase: str) -> Site:
    first = sentence[0]
    if children(sentence.root, *SUBJECTS, "expl")[0].left_edge != first:
        return Abstention("the sentence has an opening phrase already")
    if first.pos_ not in ("DET", "PRON", "NUM") and not first.ent_type_:
        return Abstention("the first word may be a name")
    opening = f"{capitalised(phrase)}, {mid_sentence_text(alone(first))}"
    return [Edit(first.idx, first.idx + len(first), opening)]
