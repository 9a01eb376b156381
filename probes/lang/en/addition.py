"""Where a detail can be added, and which."""

import functools
import re
from collections.abc import Iterator, Sequence
from typing import Any

from metricprobe.probes._base.language import Passage, SiteRule
from metricprobe.probes._base.tokens import (
    Doc,
    Span,
    Token,
    alone,
    is_glued,
    is_question,
    quoted_positions,
    vocabulary,
    word_at,
)
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit, capitalised
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import first_verb, is_plain_statement, is_statement
from metricprobe.probes.lang.en.constituents import is_one_clause
from metricprobe.probes.lang.en.grammar import (
    AUXILIARIES,
    FINITE_TAGS,
    SUBJECTS,
    children,
    mid_sentence_text,
)
from metricprobe.probes.lang.en.numerals import amounts
from metricprobe.probes.lang.en.people import (
    ends_in_common_noun,
    gender_of,
    is_human,
    is_person,
    is_person_or_body,
)
from metricprobe.probes.lang.en.word_classes import (
    PEOPLE,
    in_multiword_entry,
    is_a,
    is_multiword_entry,
    kind_of_place,
)
from metricprobe.probes.lang.en.words import (
    REPORTING_VERBS,
    VERBS_OF_SPEECH,
    in_idiom,
    is_negated,
    mentions,
)

_LEAST_ROUND = 20
_Group = dict[str, Any]
_AGE = re.compile(r"[,(] ?\d\d?\b|\b(?:is|was|turn\w*|of|at) \d\d\b|\b\d0['’]?s\b")


def _modifiers(doc: Doc, passage: Passage) -> Iterator[Site]:
    seen = set()
    for noun in doc:
        # A thing that is known already takes no new description.
        is_new = noun.pos_ == "NOUN" and noun.lemma_ not in seen
        if is_new and (group := _group(noun)) and _is_bare_noun(noun) and _is_reported(noun):
            fitting = _adjectives(noun, group, passage)
            new = [word for word in fitting if not is_multiword_entry(word, noun.lemma_)]
            yield from _inserted(noun.idx, "{} ", new, passage) if new else ()
        seen.add(noun.lemma_)
    for start in _exact_amounts(doc):
        yield from _inserted(start.idx, "{} ", lexicon("addition")["bounds"], passage)


def _exact_amounts(doc: Doc) -> Iterator[Token]:
    """The first token of each round amount that has no bound and could take one."""
    for number, value in amounts(doc):
        start = number.nbor(-1) if number.i and number.nbor(-1).is_currency else number
        if not start.i or value < _LEAST_ROUND or value % 5 or is_negated(number.sent):
            continue
        before, phrase = start.nbor(-1), number.head
        is_governed = before.pos_ == "VERB" or before.lower_ in ("with", "for", "by")
        is_vague = mentions(number.sent, lexicon("numbers")["estimating"]) or not _is_reported(
            phrase
        )
        is_range = mentions(
            doc[number.i + 1 : number.i + 4], ("to", "and", "or", "-", "–", "(", "old")
        )
        is_governed &= {number.dep_, phrase.dep_}.isdisjoint(
            ("compound", "nmod")
        ) or phrase.like_num
        if is_governed and not is_vague and not is_range:
            yield start


def _is_reported(noun: Token) -> bool:
    """Not asked for, advised, supposed or denied, where an arbitrary detail would be absurd."""
    verbs = [token for token in noun.ancestors if token.pos_ in ("VERB", "AUX")]
    if not verbs or not children(verbs[-1], *SUBJECTS, "expl") or is_question(noun.sent):
        return False
    marks = [mark for verb in verbs for mark in children(verb, "mark")]
    if mentions(marks, ("if", "unless")) or children(verbs[0], "neg"):
        return False
    wishes = lexicon("antonyms")["wishes"]
    return not any(t.lemma_ in wishes for verb in verbs for t in (verb, *children(verb, "aux")))


def _group(noun: Token) -> _Group | None:
    if group := _groups().get(noun.lemma_):
        return group
    classes = lexicon("addition")["classes"].items()
    group = next((group for name, group in classes if is_a(noun, name)), None)
    return group if group and _has_a_sure_class(noun) else None


@functools.cache
def _groups() -> dict[str, _Group]:
    groups = lexicon("addition")["modifiers"]
    return {noun: group for group in groups for noun in group["nouns"].split()}


def _adjectives(noun: Token, group: _Group, passage: Passage) -> list[str]:
    if is_a(noun, "person", "organisation") and _is_identified(noun):
        return []
    if word_at(noun, 1) in ("like", "such", "including"):  # the examples show of what kind they are
        return []
    may_be_generic = is_a(noun, "person") or not noun.n_lefts
    if may_be_generic and not any(first_verb(t).tag_ == "VBD" for t in noun.ancestors):
        return []  # what is said of readers in general is not said of young readers
    fitting = [
        *group["adjectives"],
        *(group.get("in_news", ()) if _reads_as_news(noun.doc) else ()),
    ]
    if is_a(noun, *PEOPLE, "animal") and _tells_age(passage):
        return [word for word in fitting if word not in lexicon("addition")["of_age"]]
    return fitting


def _tells_age(passage: Passage) -> bool:
    wordings = (passage.text, *passage.counterparts)
    is_named = not passage.vocabulary.isdisjoint(lexicon("addition")["age_words"])
    return is_named or any(map(_AGE.search, wordings))


def _has_a_sure_class(noun: Token) -> bool:
    """A "batter" or a "washer" is a person only where it acts as one."""
    words = lexicon("addition")
    if noun.lemma_ in words["undescribed"] or is_a(noun, "gendered"):
        return False
    may_be_a_thing = noun.lemma_.endswith(("er", "or")) and noun.lemma_ not in words["people"]
    acts = noun.dep_ == "nsubj" and noun.head.pos_ == "VERB"
    return acts or not (may_be_a_thing and is_a(noun, "person"))


def _is_identified(noun: Token) -> bool:
    """Whether more is said of who this is: "officials in Peru", "a doctor named Hale"."""
    return noun.n_rights > 0 or noun.head.lower_ == "as" or noun.nbor(-1).lower_ in ("your", "our")


def _manners(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("addition")
    for verb in filter(_is_done, doc):
        (subject,) = children(verb, *SUBJECTS)
        is_passive = subject.dep_ == "nsubjpass"
        if _closes_a_quotation(verb) and is_human(subject):
            yield from _inserted(verb.idx + len(verb), " {}", words["tones"], passage)
        if (
            word_at(verb, 1) in (".", "that")
            and _is_a_statement(verb)
            and not is_passive
            and passage.vocabulary.isdisjoint(words["channel_words"])
        ):
            yield from _inserted(verb.idx + len(verb), " {}", words["channels"], passage)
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
                yield from _inserted(verb.idx, "{} ", group["adverbs"], passage)


def _is_a_statement(verb: Token) -> bool:
    """ "The minister said", in news, with nothing else said of how or when."""
    (subject,) = children(verb, *SUBJECTS)
    if (
        verb.text != "said"
        or verb.dep_ != "ROOT"
        or children(verb, "prep", "npadvmod", "dobj", "conj")
    ):
        return False
    if not children(verb, "ccomp") or not (word_at(verb, 1) == "." or word_at(verb, 1).isalpha()):
        return False
    is_named = subject.pos_ == "PROPN" and subject.ent_type_ in ("PERSON", "ORG")
    return is_named or (is_person_or_body(subject) and _reads_as_news(verb.doc))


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


def _ages(doc: Doc, passage: Passage) -> Iterator[Site]:
    """ "Ann Hale said" gives "Ann Hale, 43, said"."""
    words = lexicon("addition")
    for name in (entity for entity in doc.ents if entity.label_ == "PERSON" and len(entity) > 1):
        last, verb = name[-1], name[-1].head
        is_subject = last.dep_ in SUBJECTS and not last.n_rights and verb.i > last.i
        before_verb = is_subject and last.nbor().tag_ in FINITE_TAGS and last.nbor().is_alpha
        is_told = before_verb and is_statement(name.sent) and last.i not in quoted_positions(doc)
        if is_told and _is_surely_a_person(name) and not _tells_age(passage):
            ages = words["ages_in_sport" if mentions(doc, words["sport_words"]) else "ages"]
            for age in passage.a_few(ages):
                yield [Edit(name.end_char, name.end_char, f", {age},")]


def _is_surely_a_person(name: Span) -> bool:
    """The parser takes many a shop or district for a person, so its label is not enough."""
    last, before = name[-1], name.doc[max(0, name.start - 1) : name.start]
    if not (name[0].is_title and last.is_title and last.is_alpha) or ends_in_common_noun(name):
        return False
    if before and before[0].pos_ == "NOUN":  # "singer Ann Hale", but "the travel agency Ann Hale"
        return is_person(before[0])
    speaks = last.head.lemma_ in VERBS_OF_SPEECH and not any(kind_of_place(t.text) for t in name)
    return speaks or bool(gender_of(name))


def _has_frame(verb: Token, frame: str) -> bool:
    objects = children(verb, "dobj")
    if frame == "object":
        return bool(objects) and not in_multiword_entry(objects[0]) and not is_a(objects[0], "body")
    return any(t.dep_ in ("ccomp", "xcomp", "prep", "dobj") for t in verb.rights)


def _times(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("addition")
    for verb in filter(_reports_news, doc):
        days = [time for time in words["times"]["calendar"] if time[:3] == "on "]
        if not _tells_time(passage):
            yield from _inserted(verb.idx + len(verb), " {}", days, passage)
    for sentence in _events(doc):
        verb = sentence.root
        promised = [aux.lower_ for aux in children(verb, "aux")] in (["will"], ["'ll"], ["’ll"])
        if is_negated(sentence) or in_multiword_entry(verb) or mentions(verb.lefts, ["you"]):
            continue
        if not (promised or _is_past(sentence)) or any(is_a(t, "body") for t in verb.rights):
            continue
        if _tells_time(passage):
            yield Abstention("a correct wording has a time already")
            continue
        kind = "future" if promised else "calendar" if _reads_as_news(doc) else "any_genre"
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
    return _is_a_statement(verb) or (word_at(verb, 1) == "that" and _reads_as_news(verb.doc))


def _relative_clauses(doc: Doc, passage: Passage) -> Iterator[Site]:
    for sentence in doc.sents:
        for subject in children(sentence.root, *SUBJECTS):
            clauses = lexicon("addition")["relative_clauses"].get(subject.tag_)
            opens = subject.left_edge.i == sentence.start and subject.i < sentence.root.i
            if not clauses or not opens or subject.n_rights or not _is_someone_known(subject):
                continue
            before_verb = subject.nbor().tag_ in FINITE_TAGS and subject.nbor().is_alpha
            is_told = before_verb and is_plain_statement(sentence) and _is_past(sentence)
            if is_told and not _tells_age(passage):  # a child has no such past
                yield from _inserted(subject.idx + len(subject), ", {},", clauses, passage)


def _is_someone_known(subject: Token) -> bool:
    phrase = subject.doc[subject.left_edge.i : subject.i + 1]
    if subject.pos_ == "NOUN":
        return subject.lemma_ in lexicon("addition")["people"] and phrase[0].lower_ == "the"
    speaks = subject.ent_type_ == "PERSON" and subject.head.lemma_ in VERBS_OF_SPEECH
    return (speaks or bool(gender_of(phrase))) and not ends_in_common_noun(phrase)


def _attributions(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("addition")
    for sentence in filter(_is_past, _events(doc)):
        if not _reads_as_news(doc):
            return
        if passage.vocabulary.isdisjoint([*REPORTING_VERBS, *words["citing"]]):
            yield from (_prefixed(sentence, source) for source in passage.a_few(words["sources"]))
        else:
            yield Abstention("a correct wording has a source already")


def _reads_as_news(doc: Doc) -> bool:
    """It has the vocabulary of public affairs, no narrator and nothing of a tale."""
    words, own = lexicon("addition"), vocabulary(doc)
    return not own.isdisjoint(words["news_words"]) and own.isdisjoint(words["story_words"])


def _is_bare_noun(noun: Token) -> bool:
    """A noun with at most a determiner before it, and no "of" after it ("the city of Rome")."""
    if not noun.is_lower or noun.dep_ not in ("dobj", "pobj", "attr", *SUBJECTS):
        return False
    if not noun.whitespace_ and word_at(noun, 1) in ('"', "”", "'", "’"):  # may be a possessive
        return False
    determiners = lexicon("addition")["determiners"]
    determined = noun.n_lefts == 1 and word_at(noun, -1) in determiners
    is_plural = noun.tag_ == "NNS" and not noun.n_lefts and noun.i > 0
    if not (determined or (is_plural and noun.nbor(-1).pos_ in ("VERB", "ADP", "SCONJ"))):
        return False
    if is_glued(alone(noun)) or "of" in (word_at(noun, 1), word_at(noun, -2), word_at(noun, -1)):
        return False
    ends_phrase = all(
        t.pos_ not in ("NOUN", "PROPN", "NUM") for t in noun.doc[noun.i + 1 : noun.i + 2]
    )
    return ends_phrase and not children(noun, "appos", "conj") and not in_idiom(noun, "addition")


def _events(doc: Doc) -> Iterator[Span]:
    events = lexicon("addition")["events"]
    return (one for one in doc.sents if one.root.lemma_ in events and is_plain_statement(one))


def _is_past(sentence: Span) -> bool:
    tensed = first_verb(sentence.root)
    return tensed.tag_ == "VBD" and (tensed == sentence.root or tensed.lemma_ != "have")


def _tells_time(passage: Passage) -> bool:
    """A time anywhere in a paragraph may be this event's too."""
    tokens = [token for doc in (passage.doc, *passage.counterpart_docs) for token in doc]
    dated = any(token.ent_type_ in ("DATE", "TIME", "EVENT") or token.is_digit for token in tokens)
    return dated or mentions(tokens, lexicon("addition")["time_words"])


def _inserted(position: int, frame: str, details: Sequence[str], passage: Passage) -> list[Site]:
    present = passage.vocabulary
    new = [detail for detail in details if detail.split()[-1].lower() not in present]
    if not new:
        return [Abstention("a correct wording has the detail already")]
    return [[Edit(position, position, frame.format(detail))] for detail in passage.a_few(new)]


def _prefixed(sentence: Span, phrase: str) -> Site:
    first = sentence[0]
    if children(sentence.root, *SUBJECTS, "expl")[0].left_edge != first:
        return Abstention("the sentence has an opening phrase already")
    if first.pos_ not in ("DET", "PRON", "NUM") and not first.ent_type_:
        return Abstention("the first word may be a name")
    opening = f"{capitalised(phrase)}, {mid_sentence_text(alone(first))}"
    return [Edit(first.idx, first.idx + len(first), opening)]


RULES: dict[str, SiteRule] = {
    "modifier": _modifiers,
    "manner": _manners,
    "age": _ages,
    "time": _times,
    "relative_clause": _relative_clauses,
    "attribution": _attributions,
}
