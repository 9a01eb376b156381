"""Information left out, with the sentence still whole.

- `modifier`: a word that says something checkable of a noun: an adjective ("a stolen van" to "a
  van"), a nationality, a name ("a Chelsea player") or a count ("three officers").
- `adjunct`: a date, a named place or a manner ("on Monday", "last year", "in Rome", "illegally").
- `clause`: a reason, condition, concession or time, or a relative clause after a comma.
- `conjunct`: the last of a list.

Abstains in an idiom, where the rest needs the part ("lives in Rome", "between A and B", "only
strong if"), where the text says it twice, and where another correct wording lacks it, so that it
may be no loss.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import ClassVar

from metricprobe.probes._base.tokens import (
    Doc,
    Span,
    Token,
    alone,
    counterpart_vocabularies,
    is_glued,
    vocabulary,
    word_at,
)
from metricprobe.probes._english import lexicon
from metricprobe.probes._english.constituents import (
    adverbial_clauses,
    closes,
    cut_with_lead,
    is_plain_statement,
    last_two_conjuncts,
    opens,
)
from metricprobe.probes._english.grammar import SUBJECTS, children, noun_phrase
from metricprobe.probes._english.word_classes import PEOPLE, THINGS, in_multiword_entry, is_a
from metricprobe.probes._english.words import in_fixed_expression, is_negated
from metricprobe.probes.editing import Edit
from metricprobe.probes.rules import Abstention, Passage, Site
from metricprobe.probes.sites import Rule, SiteProbe

Cuts = Iterator[tuple[Span, list[Edit]]]
"""What is lost, and the edits that remove it."""

_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "NUM", "ADV")
_CONCRETE = (*PEOPLE, *THINGS, "animal")
_COMPLEMENTS = ("dobj", "ccomp", "xcomp", "prep", "agent", "attr", "acomp", "oprd")
_NEAR = 15


def _modifiers(doc: Doc) -> Cuts:
    for token in doc[1:]:
        noun, before = token.head, token.nbor(-1)
        if noun.i != token.i + 1 or noun.pos_ != "NOUN" or not noun.is_lower:
            continue
        if noun.dep_ not in ("dobj", "pobj", "attr", "conj", "appos", *SUBJECTS):
            continue
        is_weak = noun.lemma_ in lexicon("omission")["weak_nouns"]
        if list(token.children) or children(noun, "relcl") or is_weak:
            continue
        determined = before.head == noun and before.dep_ in ("det", "poss", "nummod")
        is_bare_plural = noun.tag_ == "NNS" and noun.left_edge == token and before.is_lower
        free = not is_glued(doc[token.i : noun.i + 1]) and not _is_idiomatic(token)
        if (determined or is_bare_plural) and free and _informs(token) and not _is_contrasted(noun):
            yield alone(token), [Edit(token.idx, noun.idx, "")]


def _informs(modifier: Token) -> bool:
    words, noun = lexicon("omission"), modifier.head
    if modifier.dep_ == "nummod":
        is_whole = word_at(modifier, -1) not in words["before_count"] and noun.left_edge == modifier
        is_counted = is_a(noun, *_CONCRETE) and noun.tag_ == "NNS" and modifier.like_num
        return is_whole and is_counted and modifier.nbor(-1).pos_ in ("VERB", "ADP", "SCONJ")
    if modifier.ent_type_ in ("NORP", "GPE", "ORG"):
        is_one_name = modifier.ent_iob_ == "B" and not noun.ent_type_ and not modifier.is_lower
        return is_one_name and is_a(noun, *_CONCRETE, "organisation")
    if modifier.dep_ != "amod" or not modifier.is_lower:
        return False
    if modifier.text in words["physical_adjectives"]:  # of anything else they are figurative
        return is_a(noun, *_CONCRETE) and not is_a(noun, "body")
    is_relational = is_a(modifier, "relational") and modifier.text not in words["vague_adjectives"]
    classifies = is_relational and is_a(noun, *_CONCRETE, "organisation")
    return (classifies or modifier.text in words["adjectives"]) and not is_a(noun, "body")


def _is_idiomatic(token: Token) -> bool:
    return in_fixed_expression(token, "omission") or in_multiword_entry(token)


def _is_contrasted(noun: Token) -> bool:
    """In "red cars outsell blue cars", neither noun can lose its adjective."""
    near = noun.doc[max(0, noun.i - _NEAR) : noun.i + _NEAR]
    return any(token != noun and token.lemma_ in (noun.lemma_, "than") for token in near)


def _adjuncts(doc: Doc) -> Cuts:
    words = lexicon("omission")
    for token in doc:
        verb = token.head
        if token.dep_ not in ("prep", "npadvmod", "advmod") or verb.pos_ not in ("VERB", "AUX"):
            continue
        phrase = noun_phrase(token)
        if not phrase or is_glued(phrase) or not _says_when_where_or_how(phrase):
            continue
        if opens(phrase):
            if verb == token.sent.root and is_plain_statement(token.sent) and (cut := _cut(phrase)):
                yield phrase, cut
            continue
        has_object = children(verb, "dobj", "ccomp") and phrase.root.right_edge.ent_type_ != "GPE"
        is_needed = verb.lemma_ in words["needy"] and not has_object
        if not is_needed and verb.lemma_ not in words["timed"] and _lifts_out(phrase):
            yield (
                phrase,
                [Edit(phrase[0].nbor(-1).idx + len(phrase[0].nbor(-1)), phrase.end_char, "")],
            )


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
        return after == verb and phrase.root.dep_ == "advmod" and not is_negated(verb.sent)
    # "The announcement was made." and "A leader said." are hardly sentences.
    others = [t for t in verb.rights if t != phrase.root and t.dep_ in _COMPLEMENTS]
    return bool(others) and after.pos_ not in ("NOUN", "PROPN", "ADJ")


def _clauses(doc: Doc) -> Cuts:
    for clause in adverbial_clauses(doc, lexicon("omission")["subordinators"]):
        if not _is_needed(clause) and (edits := _cut(clause)):
            yield clause, edits
    for sentence in filter(is_plain_statement, doc.sents):
        for verb in (token for token in sentence if token.dep_ == "relcl"):
            relative = noun_phrase(verb)
            if relative and _is_aside(relative):
                cut = cut_with_lead(relative)
                # Between a subject and its verb, the closing comma goes too.
                yield relative, [Edit(cut.start, cut.end + (not closes(relative)), "")]


def _conjuncts(doc: Doc) -> Cuts:
    for left, right in last_two_conjuncts(doc):
        previous = left[-1].head
        first = min((right[-1], *right[-1].conjuncts), key=lambda token: token.i)
        if first.dep_ in SUBJECTS:  # the verb agrees with the whole list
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
    return not vocabulary(rest).isdisjoint(pointers) or in_fixed_expression(clause[0], "omission")


def _says_when_where_or_how(phrase: Span) -> bool:
    words, first = lexicon("omission"), phrase[0].lower_
    if phrase.root.dep_ == "advmod":
        return len(phrase) == 1 and first in words["adverbs"]
    if phrase.root.dep_ == "npadvmod":
        is_day = first.endswith("day") and phrase[0].is_title and first != "today"
        is_relative = first in ("yesterday", "tomorrow", "tonight") or (
            first in ("last", "next") and len(phrase) == 2
        )
        return (is_day or is_relative) and phrase.root.ent_type_ in ("DATE", "TIME")
    kinds = {token.ent_type_ for token in phrase[1:] if token.lower_ != "the"}
    if kinds == {"GPE"}:
        is_place = phrase.root.head.lemma_ not in words["takes_in"]
        return first in words["place_prepositions"] and is_place
    definite = any(token.like_num or token.is_title for token in phrase[1:])
    return kinds in ({"DATE"}, {"TIME"}) and definite and first in words["time_prepositions"]


def _is_aside(relative: Span) -> bool:
    """Whether a relative clause is set off by commas, at the end or right before the verb."""
    if relative[0].lower_ not in ("who", "which") or word_at(relative[0], -1) != ",":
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
        stranded = before.tag_ == "VBN" or before.lemma_ in lexicon("addition")["reporting"]
        return None if stranded or children(before, "auxpass") else [cut_with_lead(span)]
    rest = span.doc[span.end + 1]
    subject = children(rest.sent.root, *SUBJECTS, "expl")[0]
    if rest != subject.left_edge or not rest.text.isalpha():
        return None
    return [Edit(span.start_char, rest.idx + 1, rest.text[0].upper())]


def _lemma(token: Token) -> str:
    return token.lemma_.lower()


def _guarded(cuts: Callable[[Doc], Cuts]) -> Rule:
    def rule(doc: Doc, passage: Passage) -> Iterator[Site]:
        others, counts = counterpart_vocabularies(passage), Counter(map(_lemma, doc))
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


class Omission(SiteProbe):
    name = "omission"
    against_source = "none"  # a summary may leave out what its source says
    version = 3
    rules: ClassVar[dict[str, Rule]] = {
        "modifier": _guarded(_modifiers),
        "adjunct": _guarded(_adjuncts),
        "clause": _guarded(_clauses),
        "conjunct": _guarded(_conjuncts),
    }
