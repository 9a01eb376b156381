"""A "not" goes from one clause of a sentence to another."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token, is_attached, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en.clauses import is_statement, subject_of, tensed_word
from metricprobe.probes.lang.en.grammar import AUXILIARIES, children, plain
from metricprobe.probes.lang.en.reordering.phrases import SYMMETRIC, words
from metricprobe.probes.lang.en.word_classes import in_multiword_entry
from metricprobe.probes.lang.en.words import NEGATORS, REPORTING_VERBS, mentions


def moved_negation(sentence: Span) -> Iterator[Site]:
    """ "Ana has left and Tom has not paid" becomes "Ana has not left and Tom has paid"."""
    negations = [token for token in sentence if plain(token) in NEGATORS]
    if len(negations) != 1 or not is_statement(sentence) or mentions(sentence, words("polar")):
        return
    (negation,) = negations
    old = negation.head
    if plain(negation) not in ("not", "n't") or not _is_open(old):
        return
    if tensed_word(old) != negation.nbor(-1) or plain(negation.nbor(-1)) not in words(
        "auxiliaries"
    ):
        return
    for new in sentence:
        auxiliary = tensed_word(new) if new != old and _is_open(new) else None
        if auxiliary is None or not _takes(negation, auxiliary):
            continue
        if _mirrors(old, new) or _mirrors(new, old):
            yield SYMMETRIC
        else:
            start, end = negation.idx - (not is_attached(negation)), auxiliary.idx + len(auxiliary)
            moved = negation.text if is_attached(negation) else f" {negation.text}"
            yield [Edit(start, negation.idx + len(negation), ""), Edit(end, end, moved)]


def _mirrors(inner: Token, outer: Token) -> bool:
    """ "It is not likely that it will" is "it is likely that it will not", and "guests who have
    paid will not wait" suggests that guests who have not paid will."""
    if inner.dep_ == "relcl":
        return inner.head.head == outer
    return inner.dep_ == "ccomp" and inner.head == outer


def _is_open(verb: Token) -> bool:
    """Whether a clause may as well be denied as stated."""
    if verb.pos_ not in ("VERB", "AUX") or verb.dep_ not in (
        "ROOT",
        "ccomp",
        "conj",
        "advcl",
        "relcl",
    ):
        return False
    if subject_of(verb) is None or mentions([verb], [*REPORTING_VERBS, *words("hedging")]):
        return False
    opener = [*children(verb, "mark"), *(t for t in verb.lefts if t.tag_ in ("WRB", "WP"))]
    if any(t.lower_ not in ("that", "because", "who") for t in opener):
        return False
    is_graded = any(t.pos_ == "ADV" for v in (verb, *children(verb, "acomp")) for t in v.children)
    has_complement = verb.pos_ == "VERB" or children(verb, "acomp", "attr")
    return bool(has_complement) and not is_graded and not in_multiword_entry(verb)


def _takes(negation: Token, auxiliary: Token) -> bool:
    word = plain(auxiliary)
    is_main_verb = auxiliary.dep_ not in AUXILIARIES and auxiliary.lemma_ != "be"
    if is_main_verb or word not in words("auxiliaries") or word_at(auxiliary, 1) == ",":
        return False
    return not is_attached(negation) or word not in ("will", "am", "'s", "'re", "'m", "'ve", "'ll")
