"""Phrases and clauses whose edges are sure enough to cut along."""

from collections.abc import Container, Iterator

from metricprobe.probes._base.tokens import Doc, Span, Token, is_glued, vocabulary, word_at
from metricprobe.probes._english import lexicon
from metricprobe.probes._english.grammar import FINITE_TAGS, SUBJECTS, children, noun_phrase
from metricprobe.probes.editing import Edit


def is_tensed(verb: Token) -> bool:
    return any(token.tag_ in FINITE_TAGS for token in (verb, *children(verb, "aux", "auxpass")))


def is_plain_statement(sentence: Span) -> bool:
    """A subject and a tensed verb, closed by a full stop, with no quotation, bracket or colon."""
    root = sentence.root
    marked = any(
        t.text in ';:"“”‘«»()[]—–?!' or (t.text == "-" and t.whitespace_) for t in sentence
    )
    whole = sentence[-1].text == "." and sentence[0].text[0].isupper()
    return whole and not marked and is_tensed(root) and bool(children(root, *SUBJECTS, "expl"))


def is_one_clause(span: Span) -> bool:
    verbs = sum(token.pos_ in ("VERB", "AUX") and "aux" not in token.dep_ for token in span)
    return verbs == 1 and all(token.text != "," for token in span)


def opens(span: Span) -> bool:
    """Whether a span begins its sentence and a comma sets it off."""
    return span.start == span[0].sent.start and word_at(span[-1], 1) == ","


def closes(span: Span) -> bool:
    return span.end == span[0].sent.end - 1 and word_at(span[-1], 1) == "."


def cut_with_lead(span: Span) -> Edit:
    """Delete a span inside a sentence, with the space and any comma before it."""
    kept = span.doc[span.start - (2 if word_at(span[0], -1) == "," else 1)]
    return Edit(kept.idx + len(kept), span.end_char, "")


def adverbial_clauses(doc: Doc, subordinators: Container[str]) -> Iterator[Span]:
    """Tensed clauses of a statement's main verb, at its start or end, with such a first word."""
    for sentence in filter(is_plain_statement, doc.sents):
        for verb in children(sentence.root, "advcl"):
            clause = noun_phrase(verb)
            if not clause or clause[0].lower_ not in subordinators or not is_tensed(verb):
                continue
            if any(token.text == "," for token in clause) or not children(verb, *SUBJECTS, "expl"):
                continue
            if opens(clause) or (closes(clause) and _is_optional(clause)):
                yield clause


def last_two_conjuncts(doc: Doc) -> Iterator[tuple[Span, Span]]:
    """The phrases on each side of "and", where neither shares a modifier with the other."""
    words = lexicon("omission")
    for token in doc:
        if token.dep_ != "conj" or children(token, "conj") or token.head.i > token.i:
            continue
        left, right = _simple_phrase(token.head), _simple_phrase(token)
        if not left or not right or doc[left.end : right.start].text not in ("and", ", and"):
            continue
        lemmas = sorted(span.root.lemma_.lower() for span in (left, right))
        fixed = any(sorted(pair.split()) == lemmas for pair in words["binomials"])
        paired = not vocabulary(token.sent).isdisjoint(words["pairing"])
        if not fixed and not paired and _are_parallel(left, right) and _stand_apart(left, right):
            yield left, right


def _is_optional(clause: Span) -> bool:
    """Whether the words before a closing clause can do without it."""
    before = clause[0].nbor(-1)
    if before.dep_ == "advmod" and before.head.i >= clause.start:
        return False
    if before.lower_ in ("only", "even", "just", "as", "shortly", "soon", "long", "and", "but"):
        return False
    # "Two days after she left"
    if clause[0].lower_ in ("after", "before") and before.ent_type_ in ("DATE", "TIME"):
        return False
    embedding = lexicon("omission")["embedding"]
    earlier = clause.doc[clause[0].sent.start : clause.start]
    return not any(token.lemma_ in embedding and token.pos_ == "VERB" for token in earlier)


def _simple_phrase(head: Token) -> Span | None:
    """A word with its determiner and modifiers before it, and nothing after it."""
    if any(child.dep_ not in ("cc", "conj", "punct") for child in head.rights):
        return None
    span = head.doc[head.left_edge.i : head.i + 1]
    return span if all(token.is_alpha for token in span) and not is_glued(span) else None


def _are_parallel(left: Span, right: Span) -> bool:
    if left[-1].pos_ != right[-1].pos_ or left[-1].pos_ not in ("NOUN", "PROPN", "ADJ"):
        return False
    if left[-1].pos_ == "PROPN":
        # Two names, and not one such as "Marks and Spencer".
        kinds = {left[0].ent_type_, right[0].ent_type_}
        separate = left[0].ent_iob_ == right[0].ent_iob_ == "B"
        return separate and kinds in ({"GPE"}, {"PERSON"}) and len(left) <= len(right) + 1
    articles = all(span[0].lower_ in ("the", "a", "an") for span in (left, right))
    return articles or len(left) == len(right) == 1


def _stand_apart(left: Span, right: Span) -> bool:
    """Whether nothing before or after the two may belong to only one of them."""
    first = left[-1]
    while first.dep_ == "conj":
        first = first.head
    if first.dep_ not in (("acomp",) if first.pos_ == "ADJ" else ("dobj", "pobj", *SUBJECTS)):
        return False
    # "The capital of Peru and Chile"
    if first.dep_ == "pobj" and first.head.lower_ == "of":
        return False
    if first.dep_ in SUBJECTS:
        return right.end < len(right.doc) and right[-1].nbor().tag_ in FINITE_TAGS
    return word_at(right[-1], 1) in (".", ";", "")
