"""Information left out, with the sentence still whole.

- `modifier`: an adjective that says something checkable ("a stolen van" to "a van").
- `adjunct`: a date or a named place, with its preposition.
- `clause`: a reason, condition, concession or time, or a relative clause after a comma.
- `conjunct`: the last of a list.

Abstains where the rest needs the part ("lives in Rome", "between A and B", "only if"), where the
text says it twice, and where another correct wording lacks it, so that it may be no loss.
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
from metricprobe.probes._english.words import in_fixed_expression
from metricprobe.probes.editing import Edit
from metricprobe.probes.rules import Abstention, Passage, Site
from metricprobe.probes.sites import Rule, SiteProbe

Cuts = Iterator[tuple[Span, list[Edit]]]
"""What is lost, and the edits that remove it."""

_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "NUM")


def _modifiers(doc: Doc) -> Cuts:
    words = lexicon("omission")
    for token in doc:
        noun = token.head
        if token.text not in words["adjectives"] or token.dep_ != "amod" or noun.i != token.i + 1:
            continue
        bare = (
            not list(token.children) and token.i and token.nbor(-1).pos_ in ("DET", "PRON", "NUM")
        )
        strong = noun.pos_ == "NOUN" and noun.is_lower and noun.lemma_ not in words["weak_nouns"]
        free = not is_glued(doc[token.i : noun.i + 1]) and not in_fixed_expression(
            token, "omission"
        )
        if bare and strong and free and noun.dep_ != "compound":
            yield alone(token), [Edit(token.idx, noun.idx, "")]


def _adjuncts(doc: Doc) -> Cuts:
    for sentence in filter(is_plain_statement, doc.sents):
        verb = sentence.root
        for preposition in children(verb, "prep"):
            phrase = noun_phrase(preposition)
            if not phrase or phrase[0] != preposition or not _says_when_or_where(phrase):
                continue
            if verb.lemma_ in lexicon("omission")["needy"] and not opens(phrase):
                continue
            if (opens(phrase) or closes(phrase)) and (edits := _cut(phrase)):
                yield phrase, edits


def _clauses(doc: Doc) -> Cuts:
    for clause in adverbial_clauses(doc, lexicon("omission")["subordinators"]):
        if edits := _cut(clause):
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


def _says_when_or_where(phrase: Span) -> bool:
    words, preposition = lexicon("omission"), phrase[0].lower_
    kinds = {token.ent_type_ for token in phrase[1:] if token.lower_ != "the"}
    if kinds == {"GPE"}:
        return preposition in words["place_prepositions"]
    definite = any(token.like_num or token.is_title for token in phrase[1:])
    return kinds in ({"DATE"}, {"TIME"}) and definite and preposition in words["time_prepositions"]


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
        others = counterpart_vocabularies(passage)
        for lost, edits in cuts(doc):
            kept = Counter(map(_lemma, lost[0].sent)) - Counter(map(_lemma, lost))
            content = {_lemma(token) for token in lost if token.pos_ in _CONTENT} - set(kept)
            if not content:
                yield Abstention("the rest of the sentence says it too")
            elif any(content.isdisjoint(other) for other in others):
                yield Abstention("another correct wording may lack the information")
            else:
                yield edits

    return rule


class Omission(SiteProbe):
    name = "omission"
    version = 2
    rules: ClassVar[dict[str, Rule]] = {
        "modifier": _guarded(_modifiers),
        "adjunct": _guarded(_adjuncts),
        "clause": _guarded(_clauses),
        "conjunct": _guarded(_conjuncts),
    }
