"""Clauses that change places."""

from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Span, word_at
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit, capitalised
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.constituents import (
    adverbial_clauses,
    is_one_clause,
    opens,
)
from metricprobe.probes.lang.en.grammar import (
    FINITE_TAGS,
    SUBJECTS,
    children,
    mid_sentence_text,
    pronoun_form,
)
from metricprobe.probes.lang.en.harmless.spans import has_scope, has_sure_case
from metricprobe.probes.lang.en.substitution import GRAMMAR

_CONCESSIVE = ("although", "though", "whereas")


def moved_clauses(doc: Doc, passage: Passage) -> Iterator[Site]:
    words = lexicon("harmless")
    for clause in adverbial_clauses(doc, words["movable"]):
        sentence = clause[0].sent
        if opens(clause):
            main = doc[clause.end + 1 : sentence.end - 1]
            first, second, joint = main, clause, ", " if clause[0].lower_ in _CONCESSIVE else " "
        else:
            main = doc[sentence.start : clause.start - (word_at(clause[0], -1) == ",")]
            first, second, joint = clause, main, ", "
        if not main or _is_complement(clause, main):
            yield Abstention("the main clause is not whole without the other")
        elif not _stands_alone(main, clause) or has_scope(main) or _carries_on(clause):
            yield Abstention("moving the clause could change what it applies to")
        elif _loses_antecedent(first, second):
            yield Abstention("a pronoun would come before what it refers to")
        elif not has_sure_case(second) or not first[0].is_alpha:
            yield Abstention("the first word may be a name")
        else:
            moved = capitalised(first.text) + joint + mid_sentence_text(second)
            yield [Edit(sentence.start_char, sentence[-1].idx, moved)]


def _is_complement(clause: Span, main: Span) -> bool:
    """As in "The delays are because it rained", and "It is unclear if she left"."""
    verb = clause[0].sent.root
    is_copula = verb.lemma_ in ("be", "seem") and not children(verb, "attr", "acomp", "prep")
    asks = clause[0].lower_ in ("if", "when") and GRAMMAR.pattern("<takes_whether>").search(
        main.text
    )
    return is_copula or main[-1].pos_ == "AUX" or bool(asks)


def _stands_alone(main: Span, clause: Span) -> bool:
    """Whether the main clause has no other verb that the moved one could be read with."""
    if main[0].pos_ in ("CCONJ", "SCONJ") or any(token.dep_ == "mark" for token in main):
        return False
    if is_one_clause(main):
        return True
    # A concession is set off by a comma, and covers the whole clause from either side.
    is_single = sum(token.tag_ in FINITE_TAGS for token in main) == 1
    return clause[0].lower_ in _CONCESSIVE and is_single and "," not in main.text


def _loses_antecedent(first: Span, second: Span) -> bool:
    """Whether a word that comes first may stand for one in the other part."""
    anaphors = [token for token in first if token.lower_ in lexicon("harmless")["anaphors"]]
    # A pronoun that is the subject of both clauses stands for someone outside the sentence.
    shared = {subject.lower_ for subject in children(second.root, *SUBJECTS)}
    return any(pronoun_form(token.text, "subject") not in shared for token in anaphors)


def _carries_on(clause: Span) -> bool:
    """ "It was noon, when the bell rang" tells what came next."""
    return clause[0].lower_ in ("when", "before", "until") and word_at(clause[0], -1) == ","
