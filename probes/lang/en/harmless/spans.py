"""What the rules ask of a span before they move it, and the edits that do."""

import functools

from metricprobe.probes._base.tokens import Doc, Span, Token, alone, is_glued, word_at
from metricprobe.probes.editing import Edit, capitalised
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import statements
from metricprobe.probes.lang.en.constituents import cut
from metricprobe.probes.lang.en.grammar import (
    SUBJECTS,
    children,
    mid_sentence_text,
    noun_phrase,
    opens_sentence,
)
from metricprobe.probes.lang.en.words import NEGATORS, mentions

_LONGEST_PHRASE = 5
_SCOPE_WORDS = frozenset([*NEGATORS, *lexicon("harmless")["scope_words"]])


# Every rule walks the same text in turn, and spaCy builds its tokens anew for each walk.
@functools.lru_cache(maxsize=1)
def tokens_of(doc: Doc) -> list[Token]:
    return list(doc)


@functools.lru_cache(maxsize=1)
def statements_of(doc: Doc) -> list[Span]:
    return list(statements(doc))


def plain_phrase(head: Token, longest: int) -> Span | None:
    """All that depends on a head, if that has no verb and no mark that sets words apart."""
    phrase = noun_phrase(head)
    if not phrase or len(phrase) > longest or is_glued(phrase):
        return None
    is_plain = not any(
        (token.is_punct and token.text_with_ws != "-")
        or (token.pos_ in ("VERB", "AUX") and token.dep_ != "amod")
        or token.is_space
        for token in phrase
    )
    return phrase if is_plain else None


def refers_back(tokens: Span) -> bool:
    """Whether a word may stand for an earlier one, and so has to stay behind it."""
    return mentions(tokens, lexicon("harmless")["anaphors"])


def short_phrase(head: Token) -> Span | None:
    """A phrase of a few words that ends with its head."""
    phrase = noun_phrase(head)
    if not phrase or phrase[-1] != head or len(phrase) > _LONGEST_PHRASE or is_glued(phrase):
        return None
    return None if any(token.is_punct and token.text != "-" for token in phrase) else phrase


def has_scope(tokens: Span) -> bool:
    """Whether a negation, focus particle or the like could come to cover other words."""
    return mentions(tokens, _SCOPE_WORDS)


def has_sure_case(span: Span) -> bool:
    """Whether it is clear if a span's first word keeps its capital inside a sentence."""
    first = span[0]
    if not opens_sentence(first):
        return True
    if first.pos_ in ("DET", "PRON", "NUM", "ADP", "SCONJ"):
        return True
    if first.pos_ == "PROPN":
        return first.ent_type_ in ("PERSON", "GPE")
    # With no article, a singular noun that is a subject may be a surname: "Glitter returned".
    if first.tag_ == "NN" and first.dep_ in SUBJECTS and not first.n_rights:
        return False
    return not first.ent_type_ and not any(t.is_title for t in span.doc[first.i + 1 : first.i + 2])


def put(span: Span, text: str) -> Edit:
    return Edit(span.start_char, span.end_char, text)


def fronted(span: Span) -> list[Edit]:
    """Move a span to the start of its sentence, if the subject stands there."""
    sentence = span[0].sent
    first = sentence[:1]
    subject = children(sentence.root, *SUBJECTS)[0]
    if subject.left_edge != first[0] or not has_sure_case(first):
        return []
    opening = put(first, f"{capitalised(span.text)}, {mid_sentence_text(first)}")
    return [opening, cut(span, with_comma=word_at(span[-1], 1) == ".")]


def unfronted(span: Span) -> Edit | None:
    """Delete what opens a sentence, with its comma, if the subject comes next."""
    sentence = span[0].sent
    first = children(sentence.root, *SUBJECTS)[0].left_edge
    if span.start != sentence.start or span.doc[span.end : first.i].text not in ("", ","):
        return None
    if first.i < span.end or not (first.is_lower or first.text[0].isupper()) or first.like_num:
        return None
    return Edit(span.start_char, first.idx + 1, first.text[0].upper())


def with_before(token: Token, words: str) -> list[Edit]:
    """Put words before a token, which hands them its capital if it opens the sentence."""
    text = f"{words} {token.text}"
    if token.is_sent_start:
        text = capitalised(f"{words} {mid_sentence_text(alone(token))}")
    return [put(alone(token), text)]


def without(first: Token, count: int = 1) -> list[Edit]:
    return [Edit(first.idx, first.nbor(count).idx, "")]
