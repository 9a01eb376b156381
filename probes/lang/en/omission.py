"""The parts that a sentence can lose and stay whole."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from metricprobe.probes._base.language import Passage, SiteRule
from metricprobe.probes._base.tokens import Doc, Span, Token, alone, is_glued, vocabulary, word_at
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import is_nonrestrictive, is_plain_statement
from metricprobe.probes.lang.en.constituents import adverbial_clauses, closes, cut, opens
from metricprobe.probes.lang.en.coordination import last_two_conjuncts
from metricprobe.probes.lang.en.grammar import (
    FINITE_TAGS,
    SUBJECTS,
    children,
    is_indefinite,
    noun_phrase,
)
from metricprobe.probes.lang.en.people import is_person
from metricprobe.probes.lang.en.word_classes import PEOPLE, THINGS, is_a
from metricprobe.probes.lang.en.words import (
    REPORTING_VERBS,
    TIMES,
    WEEKDAYS,
    YEAR,
    in_fixed_expression,
    in_idiom,
    is_negated,
    mentions,
)

Cuts = Iterator[tuple[Span, list[Edit]]]
"""What is lost, and the edits that remove it."""

_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "NUM", "ADV")
_CONCRETE = (*PEOPLE, *THINGS, "animal")
_COMPLEMENTS = ("dobj", "ccomp", "xcomp", "prep", "agent", "attr", "acomp", "oprd")
_NEAR, _LONGEST_PHRASE = 15, 5
_AGE = re.compile(r", ([1-9]\d),(?= )|(?<= )(\w+-year-old) (?=[a-z])")


def _modifiers(doc: Doc) -> Cuts:
    yield from _ages(doc)
    for noun in filter(_can_lose_a_word, doc):
        yield from _possessor(noun)
        for token in noun.lefts:
            if (
                token.i
                and _is_free(token, noun)
                and _informs(token)
                and not in_idiom(token, "omission")
            ):
                yield alone(token), [Edit(token.idx, token.nbor().idx, "")]


def _can_lose_a_word(noun: Token) -> bool:
    if noun.pos_ != "NOUN" or not noun.is_lower or noun.lemma_ in lexicon("omission")["weak_nouns"]:
        return False
    is_argument = noun.dep_ in ("dobj", "pobj", "attr", "conj", "appos", *SUBJECTS)
    return is_argument and not _is_named(noun) and not _is_contrasted(noun)


def _is_free(modifier: Token, noun: Token) -> bool:
    """One word of a plain noun phrase, which has a determiner or needs none."""
    phrase = noun.doc[noun.left_edge.i : noun.i + 1]
    if list(modifier.children) or is_glued(phrase) or len(phrase) > _LONGEST_PHRASE:
        return False
    if modifier.nbor(-1).pos_ == "CCONJ":  # "blues and rock guitarists"
        return False
    # Adjectives in a row may say one thing ("tiny little") or be one word ("new born").
    if sum(token.dep_ == "amod" for token in phrase) > 1 and modifier.dep_ == "amod":
        return False
    if any(t.is_punct or t.pos_ == "CCONJ" or t.tag_ in ("JJS", "RBS") for t in phrase):
        return False
    # In "a red wine glass", the adjective may belong to the next word.
    is_inner = modifier.dep_ != "compound" or modifier.i + 1 == noun.i
    is_bare = noun.tag_ == "NNS" or noun.text in lexicon("omission")["mass_nouns"]
    has_start = children(noun, "det", "poss") or (is_bare and modifier.nbor(-1).is_lower)
    return is_inner and bool(has_start) and not modifier.is_sent_start


def _possessor(noun: Token) -> Cuts:
    """ "Peru's capital" gives "the capital"."""
    for owner in children(noun, "poss"):
        name = noun.doc[owner.left_edge.i : owner.i + 1]
        is_name = all(t.ent_type_ in ("GPE", "ORG", "PERSON") and t.pos_ == "PROPN" for t in name)
        is_plain = word_at(owner, 1) in ("'s", "’s") and noun.left_edge == name[0]
        # A pronoun may stand for the name, and a relative is nobody without it.
        is_needed = any(t.tag_ in ("PRP", "PRP$") for t in noun.sent) or is_a(
            noun, "relative", "body"
        )
        if is_name and is_plain and not is_needed and not is_glued(name) and _is_owned(noun):
            yield name, [Edit(name.start_char, owner.nbor().idx + 2, "the")]


def _is_owned(noun: Token) -> bool:
    # "The enemies" of nobody
    return _is_describable(noun) and not (is_person(noun) and noun.tag_ == "NNS")


def _ages(doc: Doc) -> Cuts:
    """ "Ann Hale, 62, said" and "a 13-year-old boy"."""
    for found in _AGE.finditer(doc.text):
        age = doc.char_span(*found.span(found.lastindex or 0), alignment_mode="expand")
        if age is None or age.start < 2 or age.end + 1 >= len(doc):
            continue
        name, verb = age[0].nbor(-2), age[-1].nbor(2)
        is_set_off = found[1] and name.ent_type_ == "PERSON" and verb.tag_ in FINITE_TAGS
        if is_set_off or (found[2] and age[-1].nbor().pos_ == "NOUN"):
            yield age, [Edit(*found.span(), "")]


def _informs(modifier: Token) -> bool:
    words, noun = lexicon("omission"), modifier.head
    if _is_entailed(modifier):
        return False
    if modifier.dep_ == "nummod":
        is_whole = word_at(modifier, -1) not in words["before_count"] and noun.left_edge == modifier
        is_thing = _is_describable(noun) or noun.text in words["counted"]
        # "Goals in 16 matches" is left hanging without its own count.
        is_alone = sum(token.like_num for token in modifier.sent) == 1
        is_counted = is_thing and noun.tag_ == "NNS" and modifier.like_num and is_alone
        is_year = modifier.ent_type_ == "DATE" and YEAR.fullmatch(modifier.text)
        if is_year and word_at(modifier, -1) in ("the", "a", "his", "her", "its", "their"):
            return True
        return is_whole and is_counted and modifier.nbor(-1).pos_ in ("VERB", "ADP", "SCONJ")
    if modifier.ent_type_ in ("NORP", "GPE", "ORG"):
        is_one_name = modifier.ent_iob_ == "B" and modifier.nbor().is_lower and not noun.ent_type_
        return is_one_name and not modifier.is_lower and _is_describable(noun)
    if modifier.dep_ == "compound" and modifier.is_lower:  # "a taxi driver"
        is_kind = noun.lemma_ in words["kinds"] or is_a(
            noun, *PEOPLE, "building", "vehicle", "organisation"
        )
        is_implied = modifier.text in words["implied"]  # "police officers", "news conference"
        return is_kind and modifier.pos_ == "NOUN" and _is_new(noun) and not is_implied
    if modifier.dep_ != "amod" or not modifier.is_lower:
        return False
    if modifier.text in words["ordinals"]:
        return noun.lemma_ in words["numbered"]
    if modifier.text in words["physical_adjectives"]:  # of anything else they are figurative
        return is_a(noun, *_CONCRETE) and not is_a(noun, "body")
    is_relational = is_a(modifier, "relational") and modifier.text not in words["vague_adjectives"]
    classifies = is_relational and _is_describable(noun)
    is_listed = modifier.text in words["adjectives"] and (_is_new(noun) or _is_describable(noun))
    return (classifies or is_listed or _describes_new_thing(modifier)) and not is_a(noun, "body")


def _is_entailed(modifier: Token) -> bool:
    """What is replaced is old, and an attack that kills is deadly."""
    groups = (g for g in lexicon("omission")["entailed"] if modifier.lower_ in g["modifiers"])
    rest = (token for token in modifier.sent if token != modifier)
    causes = {word for group in groups for word in group["by"]}
    return bool(causes) and mentions(rest, causes)


def _describes_new_thing(adjective: Token) -> bool:
    noun, words = adjective.head, lexicon("omission")
    is_plain = adjective.tag_ in ("JJ", "VBN") and adjective.text not in words["vague_adjectives"]
    return _is_new(noun) and is_plain and noun.dep_ != "attr" and _is_describable(noun)


def _is_new(noun: Token) -> bool:
    """Of "a ..." or a bare plural, a reader knows nothing but what the phrase says."""
    return all(word.lower_ in ("a", "an", "some") for word in children(noun, "det", "poss"))


def _is_named(noun: Token) -> bool:
    """ "The Greek island of Kos" says no more than "the island of Kos"."""
    after = noun.doc[noun.i + 1 + (word_at(noun, 1) in ("of", ",")) :][:1]
    return any(token.pos_ == "PROPN" for token in after)


def _is_describable(noun: Token) -> bool:
    is_a_kind = noun.lemma_ in lexicon("omission")["kinds"]
    return is_a_kind or is_a(noun, *_CONCRETE, "organisation")


def _is_contrasted(noun: Token) -> bool:
    """In "red cars outsell blue cars", neither noun can lose its adjective."""
    near = noun.doc[max(0, noun.i - _NEAR) : noun.i + _NEAR]
    return any(token != noun and token.lemma_ in (noun.lemma_, "than") for token in near)


def _adjuncts(doc: Doc) -> Cuts:
    words = lexicon("omission")
    for token in doc:
        verb = token.head
        if token.dep_ == "prep" and verb.pos_ == "NOUN":
            yield from _place_of_a_thing(token)
        if token.dep_ not in ("prep", "npadvmod", "advmod") or verb.pos_ not in ("VERB", "AUX"):
            continue
        phrase = noun_phrase(token)
        if not phrase or is_glued(phrase) or not _says_when_where_or_how(phrase):
            continue
        manners = [word for word in children(verb, "advmod") if word.lower_.endswith("ly")]
        is_repeated = token in manners and len(manners) > 1
        if is_repeated or (opens(phrase) and token.lower_ in words["stances"]):
            continue
        if opens(phrase):
            if (
                verb == token.sent.root
                and is_plain_statement(token.sent)
                and (edits := _cut(phrase))
            ):
                yield phrase, edits
            continue
        has_object = children(verb, "dobj", "ccomp") and phrase.root.right_edge.ent_type_ != "GPE"
        is_needed = verb.lemma_ in words["needy"] and not has_object
        if not is_needed and verb.lemma_ not in words["timed"] and _lifts_out(phrase):
            yield phrase, [cut(phrase)]


def _place_of_a_thing(preposition: Token) -> Cuts:
    """ "A clinic in Lima"."""
    noun, phrase = preposition.head, noun_phrase(preposition)
    if not phrase or preposition.text != "in" or noun.i + 1 != preposition.i or is_glued(phrase):
        return
    is_new = is_indefinite(noun) or noun.left_edge.like_num
    is_named = len(phrase) > 1 and all(token.ent_type_ == "GPE" for token in phrase[1:])
    ends = closes(phrase) or (phrase.end < len(noun.doc) and phrase[-1].nbor().tag_ in FINITE_TAGS)
    if is_new and is_named and ends and _is_describable(noun):
        yield phrase, [cut(phrase, with_comma=True)]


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


def _clauses(doc: Doc) -> Cuts:
    for clause in adverbial_clauses(doc, lexicon("omission")["subordinators"]):
        if not _is_needed(clause) and (edits := _cut(clause)):
            yield clause, edits
    for sentence in filter(is_plain_statement, doc.sents):
        for verb in (token for token in sentence if token.dep_ == "relcl"):
            relative = noun_phrase(verb)
            if relative and _is_aside(relative):
                removal = cut(relative, with_comma=True)
                # Between a subject and its verb, the closing comma goes too.
                yield relative, [Edit(removal.start, removal.end + (not closes(relative)), "")]


def _conjuncts(doc: Doc) -> Cuts:
    pairing = [*lexicon("grammar")["ordering"], *lexicon("omission")["pairing"]]
    for left, right in last_two_conjuncts(doc):
        ends_sentence = word_at(right[-1], 1) in (".", ";", "")
        if not ends_sentence or word_at(right[0], -1) != "and" or mentions(left.sent, pairing):
            continue
        previous = left[-1].head
        first = min((right[-1], *right[-1].conjuncts), key=lambda token: token.i)
        if first.dep_ not in ("dobj", "pobj", "acomp") or first.head.lower_ == "of":
            continue
        edits = [Edit(left.end_char, right.end_char, "")]
        if left[-1] != first:
            if previous.i != left.start - 2 or word_at(previous, 1) != ",":
                continue
            edits.append(Edit(previous.idx + len(previous), left.start_char, " and "))
        yield right, edits


def _is_needed(clause: Span) -> bool:
    """Whether a word of the main clause points to this one: "only strong if", "would ... if"."""
    words = lexicon("omission")
    rest = [token for token in clause[0].sent if not clause.start <= token.i < clause.end]
    if clause[0].lower_ in ("when", "if") and clause[0].sent.root.lemma_ == "be":
        return True  # "ice is slippery when it melts" claims nothing without its clause
    pointers = words["pointers"] + (words["unreal"] if clause[0].lower_ == "if" else [])
    return mentions(rest, pointers) or in_fixed_expression(clause[0], "omission")


def _says_when_where_or_how(phrase: Span) -> bool:
    words, first = lexicon("omission"), phrase[0].lower_
    if phrase.root.dep_ == "advmod":
        return len(phrase) == 1 and first in words["adverbs"]
    if phrase.root.dep_ == "npadvmod":
        is_day = phrase[0].text in WEEKDAYS
        is_relative = first in ("yesterday", "tomorrow", "tonight") or (
            first in ("last", "next") and len(phrase) == 2
        )
        return (is_day or is_relative) and phrase.root.ent_type_ in TIMES
    kinds = {token.ent_type_ for token in phrase[1:] if token.lower_ != "the"}
    if kinds == {"GPE"}:
        is_place = phrase.root.head.lemma_ not in words["takes_in"]
        return first in words["place_prepositions"] and is_place
    definite = any(token.like_num or token.is_title for token in phrase[1:])
    return kinds in ({"DATE"}, {"TIME"}) and definite and first in words["time_prepositions"]


def _is_aside(relative: Span) -> bool:
    """Whether a relative clause is set off by commas, at the end or right before the verb."""
    if relative[0].lower_ not in ("who", "which") or not is_nonrestrictive(relative.root):
        return False
    if any(token.text == "," for token in relative):
        return False
    if closes(relative):
        return True
    of_subject = relative.root.head.dep_ in SUBJECTS and word_at(relative[-1], 1) == ","
    return of_subject and relative[-1].nbor(2).pos_ in ("VERB", "AUX")


def _cut(span: Span) -> list[Edit] | None:
    """Delete what opens or closes a sentence, unless the rest would start badly."""
    if closes(span):
        # "The announcement was made." and "A leader said." are hardly sentences.
        before = span[0].nbor(-1)
        stranded = before.tag_ == "VBN" or before.lemma_ in REPORTING_VERBS
        return None if stranded or children(before, "auxpass") else [cut(span, with_comma=True)]
    rest = span.doc[span.end + 1]
    subject = children(rest.sent.root, *SUBJECTS, "expl")[0]
    if rest != subject.left_edge or not rest.text.isalpha():
        return None
    return [Edit(span.start_char, rest.idx + 1, rest.text[0].upper())]


def _lemma(token: Token) -> str:
    return token.lemma_.lower()


def _guarded(cuts: Callable[[Doc], Cuts]) -> SiteRule:
    def rule(doc: Doc, passage: Passage) -> Iterator[Site]:
        others, counts = list(map(vocabulary, passage.counterpart_docs)), Counter(map(_lemma, doc))
        for lost, edits in cuts(doc):
            own = Counter(_lemma(token) for token in lost if token.pos_ in _CONTENT)
            content = {lemma for lemma, count in own.items() if counts[lemma] == count}
            if not content:
                yield Abstention("the rest of the text says it too")
            elif any(content.isdisjoint(other) for other in others):
                yield Abstention("another correct wording may lack the information")
            else:
                yield edits

    return rule


RULES: dict[str, SiteRule] = {
    "modifier": _guarded(_modifiers),
    "adjunct": _guarded(_adjuncts),
    "clause": _guarded(_clauses),
    "conjunct": _guarded(_conjuncts),
}
