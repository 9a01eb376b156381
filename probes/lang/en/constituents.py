"""Phrases and clauses whose edges are sure enough to cut along."""

from collections.abc import Container, Iterator

from metricprobe.probes._base.tokens import Doc, Span, word_at
from metricprobe.probes.editing import Edit, capitalised
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import is_plain_statement, is_tensed
from metricprobe.probes.lang.en.grammar import SUBJECTS, children, noun_phrase, opens_sentence
from metricprobe.probes.lang.en.words import TIMES


def is_one_clause(span: Span) -> bool:
    verbs = sum(token.pos_ in ("VERB", "AUX") and "aux" not in token.dep_ for token in span)
    return verbs == 1 and all(token.text != "," for token in span)


def opens(span: Span) -> bool:
    """Whether a span begins its sentence and a comma sets it off."""
    return span.start == span[0].sent.start and word_at(span[-1], 1) == ","


def closes(span: Span) -> bool:
    return span.end == span[0].sent.end - 1 and word_at(span[-1], 1) == "."


def cut(span: Span, *, with_comma: bool = False) -> Edit:
    """Delete a span inside a sentence, with the space before it."""
    kept = span.doc[span.start - (2 if with_comma and word_at(span[0], -1) == "," else 1)]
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


def _is_optional(clause: Span) -> bool:
    """Whether the words before a closing clause can do without it."""
    before = clause[0].nbor(-1)
    if before.dep_ == "advmod" and before.head.i >= clause.start:
        return False
    if before.lower_ in ("only", "even", "just", "as", "shortly", "soon", "long", "and", "but"):
        return False
    # "Two days after she left"
    if clause[0].lower_ in ("after", "before") and before.ent_type_ in TIMES:
        return False
    root = clause[0].sent.root
    if root.lemma_ == "be" and all(t.pos_ == "ADV" for t in clause.doc[root.i + 1 : clause.start]):
        return False  # "the delays are because the road is shut"
    embedding = lexicon("omission")["embedding"]
    earlier = clause.doc[clause[0].sent.start : clause.start]
    return not any(token.lemma_ in embedding and token.pos_ == "VERB" for token in earlier)


def put_cased(place: Span, text: str) -> Edit:
    """With a capital, if the place opens a sentence."""
    ends_a_quotation = place.doc.text[: place.start_char].endswith(('" ', "” ", "' ", "’ "))
    opens = opens_sentence(place[0]) and (place[0].is_sent_start or not ends_a_quotation)
    if opens and not place[0].text[0].islower() and text.split()[0].islower():
        text = capitalised(text)
    return Edit(place.start_char, place.end_char, text)
