"""Where a detail can be added, and which."""

import re
from collections.abc import Iterator, Sequence

from metricprobe.probes._base.language import Passage, SiteRule
from metricprobe.probes._base.tokens import (
    Doc,
    Span,
    Token,
    alone,
    is_glued,
    is_question,
    vocabulary,
    word_at,
)
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit, capitalised
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import first_verb, is_plain_statement
from metricprobe.probes.lang.en.constituents import is_one_clause
from metricprobe.probes.lang.en.grammar import (
    AUXILIARIES,
    FINITE_TAGS,
    SUBJECTS,
    children,
    mid_sentence_text,
)
from metricprobe.probes.lang.en.people import gender_of, is_human, is_person_or_body
from metricprobe.probes.lang.en.word_classes import (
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

_AGE = re.compile(r", \d\d?\b|year-old|years old|\baged?\b|\bborn\b")


def _modifiers(doc: Doc, passage: Passage) -> Iterator[Site]:
    present, is_news, seen = passage.vocabulary, _reads_as_news(doc), set()
    for noun in doc:
        # A thing that is known already takes no new description.
        if noun.lemma_ not in seen and _is_bare_noun(noun) and _is_reported(noun):
            fitting = _adjectives(noun, is_news)
            new = [word for word in fitting if not is_multiword_entry(word, noun.lemma_)]
            yield from _inserted(noun.idx, "{} ", new, present, passage) if new else ()
        seen.add(noun.lemma_)


def _is_reported(noun: Token) -> bool:
    """Not asked for or advised, where an arbitrary detail would be absurd."""
    verbs = [token for token in noun.ancestors if token.pos_ in ("VERB", "AUX")]
    if not verbs or not children(verbs[-1], *SUBJECTS, "expl") or is_question(noun.sent):
        return False
    wishes = lexicon("antonyms")["wishes"]
    return not any(t.lemma_ in wishes for verb in verbs for t in (verb, *children(verb, "aux")))


def _adjectives(noun: Token, is_news: bool) -> list[str]:
    words = lexicon("addition")
    groups = (group for group in words["modifiers"] if noun.lemma_ in group["nouns"].split())
    group = next(groups, None)
    if group is None and _has_a_sure_class(noun):
        group = next((g for name, g in words["classes"].items() if is_a(noun, name)), None)
    if group is None or (is_a(noun, "person", "organisation") and _is_identified(noun)):
        return []
    if word_at(noun, 1) in ("like", "such", "including"):  # the examples show of what kind they are
        return []
    fitting = [*group["adjectives"], *(group.get("in_news", ()) if is_news else ())]
    is_known = word_at(noun, -1) in ("the", "this", "my", "our") and noun.tag_ == "NN"
    return [word for word in fitting if not (is_known and word in words["contrasting"])]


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
    words, present = lexicon("addition"), passage.vocabulary
    for verb in filter(_is_done, doc):
        (subject,) = children(verb, *SUBJECTS)
        is_passive = subject.dep_ == "nsubjpass"
        if _closes_a_quotation(verb) and is_human(subject):
            yield from _inserted(verb.idx + len(verb), " {}", words["tones"], present, passage)
        for group in (g for g in words["manners"] if verb.lemma_ in g["verbs"].split()):
            if "impersonal" in group:  # so the doer may be a body, or go unnamed
                fits = is_passive or (
                    (is_person_or_body(subject) or subject.lower_ in ("they", "who"))
                    and _has_frame(verb, group["frame"])
                )
            else:
                fits = not is_passive and is_human(subject) and _has_frame(verb, group["frame"])
            if fits and verb.i > subject.i:
                yield from _inserted(verb.idx, "{} ", group["adverbs"], present, passage)


def _is_done(verb: Token) -> bool:
    """A verb of a statement in the past or the perfect, with one subject and no adverb."""
    subjects, auxiliaries = children(verb, *SUBJECTS), children(verb, *AUXILIARIES)
    if verb.tag_ != ("VBN" if auxiliaries else "VBD") or len(subjects) != 1 or not verb.is_lower:
        return False
    is_stated = verb.dep_ in ("ROOT", "ccomp", "conj", "relcl") and not is_question(verb.sent)
    is_over = all(
        aux.lower_ in ("was", "were", "has", "have", "had", "been") for aux in auxiliaries
    )
    follows = verb.i > 0 and verb.nbor(-1) in (subjects[0].right_edge, *auxiliaries)
    is_plain = not children(verb, "advmod", "neg", "prt", "oprd") and not in_multiword_entry(verb)
    return is_stated and is_over and follows and is_plain and not is_negated(verb.sent)


def _closes_a_quotation(verb: Token) -> bool:
    """' "Sit down," she said.'"""
    speaker = children(verb, *SUBJECTS)[0].left_edge
    return verb.text == "said" and word_at(verb, 1) == "." and word_at(speaker, -1) in ('"', "”")


def _ages(doc: Doc, passage: Passage) -> Iterator[Site]:
    """ "Ann Hale said" gives "Ann Hale, 43, said"."""
    others = [doc, *passage.counterpart_docs]
    if any(_AGE.search(other.text) for other in others):
        return
    for name in (entity for entity in doc.ents if entity.label_ == "PERSON" and len(entity) > 1):
        last, verb = name[-1], name[-1].head
        is_subject = last.dep_ in SUBJECTS and not last.n_rights and verb.i > last.i
        is_named = name[0].is_title and last.is_title and last.is_alpha
        before_verb = is_subject and last.nbor().tag_ in FINITE_TAGS and last.nbor().is_alpha
        if is_named and before_verb and _is_surely_a_person(name):
            for age in passage.a_few(lexicon("addition")["ages"]):
                yield [Edit(name.end_char, name.end_char, f", {age},")]


def _is_surely_a_person(name: Span) -> bool:
    """The parser takes many a shop or district for a person, so its label is not enough."""
    if gender_of(name):
        return True
    verb = name[-1].head
    is_human_act = verb.lemma_ in VERBS_OF_SPEECH or is_a(verb, "verb_of_people")
    return is_human_act and not any(kind_of_place(token.text) for token in name)


def _has_frame(verb: Token, frame: str) -> bool:
    objects = children(verb, "dobj")
    if frame == "object":
        return bool(objects) and not in_multiword_entry(objects[0]) and not is_a(objects[0], "body")
    return any(t.dep_ in ("ccomp", "xcomp", "prep", "dobj") for t in verb.rights)


def _times(doc: Doc, passage: Passage) -> Iterator[Site]:
    words, is_news = lexicon("addition"), _reads_as_news(doc)
    # A time anywhere in a paragraph may be this event's too.
    dated = any(_tells_time(other[:]) for other in [doc, *passage.counterpart_docs])
    for verb in () if dated else filter(_reports_news, doc):
        days = [time for time in words["times"]["calendar"] if time[:3] != "in "]
        yield from _inserted(verb.idx + len(verb), " {}", days, set(), passage)
    for sentence in filter(is_plain_statement, doc.sents):
        verb = sentence.root
        promised = [aux.lower_ for aux in children(verb, "aux")] in (["will"], ["'ll"], ["’ll"])
        if verb.lemma_ not in words["events"] or is_negated(sentence) or in_multiword_entry(verb):
            continue
        if not (promised or _is_past(sentence)) or any(is_a(t, "body") for t in verb.rights):
            continue
        if dated:
            yield Abstention("a correct wording has a time already")
            continue
        kind = "future" if promised else "calendar" if is_news else "any_genre"
        for time in passage.a_few(words["times"][kind]):
            if is_one_clause(sentence):
                yield [Edit(sentence[-1].idx, sentence[-1].idx, f" {time}")]
            else:  # at the end it could attach to another verb
                yield _prefixed(sentence, time)


def _reports_news(verb: Token) -> bool:
    """ "The ministry said that", where a day can follow the verb."""
    is_report = verb.text in ("said", "announced", "confirmed", "warned") and verb.dep_ == "ROOT"
    return is_report and word_at(verb, 1) == "that" and _is_done(verb) and _reads_as_news(verb.doc)


def _relative_clauses(doc: Doc, passage: Passage) -> Iterator[Site]:
    words, present = lexicon("addition"), passage.vocabulary
    for sentence in _past_statements(doc):
        for subject in children(sentence.root, *SUBJECTS):
            described = subject.lemma_ in words["people"] and subject.left_edge.lower_ == "the"
            named = subject.ent_type_ == "PERSON" and sentence.root.lemma_ in VERBS_OF_SPEECH
            given = any(subject.left_edge.text in n for n in lexicon("entities")["person"]["given"])
            before_verb = subject.nbor().tag_ in FINITE_TAGS and subject.nbor().is_alpha
            opens = subject.left_edge.i == sentence.start  # and is no speech tag
            if (described or named or given) and before_verb and opens and not subject.n_rights:
                end = subject.idx + len(subject)
                yield from _inserted(end, ", {},", words["relative_clauses"], present, passage)


def _attributions(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("addition")
    cited = not passage.vocabulary.isdisjoint([*REPORTING_VERBS, *words["citing"]])
    for sentence in _past_statements(doc) if _reads_as_news(doc) else ():
        if sentence.root.lemma_ not in words["events"]:
            continue
        if cited:
            yield Abstention("a correct wording has a source already")
        else:
            yield from (_prefixed(sentence, source) for source in passage.a_few(words["sources"]))


def _reads_as_news(doc: Doc) -> bool:
    """It has the vocabulary of public affairs, no narrator and nothing of a tale."""
    words, own = lexicon("addition"), vocabulary(doc)
    return not own.isdisjoint(words["news_words"]) and own.isdisjoint(words["story_words"])


def _is_bare_noun(noun: Token) -> bool:
    """A noun with at most a determiner before it, and no "of" after it ("the city of Rome")."""
    if noun.pos_ != "NOUN" or not noun.is_lower or noun.dep_ not in ("dobj", "pobj", *SUBJECTS):
        return False
    determiners = lexicon("addition")["determiners"]
    determined = noun.n_lefts == 1 and word_at(noun, -1) in determiners
    is_plural = noun.tag_ == "NNS" and not noun.n_lefts and noun.i > 0
    if not (determined or (is_plural and noun.nbor(-1).pos_ in ("VERB", "ADP", "SCONJ"))):
        return False
    if is_glued(alone(noun)) or "of" in (word_at(noun, 1), word_at(noun, -2), word_at(noun, -1)):
        return False
    is_fixed = in_idiom(noun, "addition")
    ends_phrase = all(
        t.pos_ not in ("NOUN", "PROPN", "NUM") for t in noun.doc[noun.i + 1 : noun.i + 2]
    )
    return ends_phrase and not is_fixed and not children(noun, "appos", "conj")


def _past_statements(doc: Doc) -> Iterator[Span]:
    return filter(_is_past, filter(is_plain_statement, doc.sents))


def _is_past(sentence: Span) -> bool:
    tensed = first_verb(sentence.root)
    return tensed.tag_ == "VBD" and (tensed == sentence.root or tensed.lemma_ != "have")


def _tells_time(span: Span) -> bool:
    dated = any(token.ent_type_ in ("DATE", "TIME", "EVENT") or token.is_digit for token in span)
    return dated or mentions(span, lexicon("addition")["time_words"])


def _inserted(
    position: int, frame: str, details: Sequence[str], present: set[str], passage: Passage
) -> list[Site]:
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
