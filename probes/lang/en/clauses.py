"""Finding plain statements and their verbs, for probes that change one sentence of a text."""

import re
from collections.abc import Callable, Iterable, Iterator

from metricprobe.probes._base.language import SiteRule
from metricprobe.probes._base.tokens import Doc, Span, Token, is_attached, is_question, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en.grammar import (
    AUXILIARIES,
    FINITE_TAGS,
    SUBJECTS,
    children,
    inflect,
    plain,
)
from metricprobe.probes.lang.en.words import CLAUSE_REPORTERS, mentions

# Longer ones are seldom parsed rightly, and rules that try pairs of words are quadratic in them.
_LONGEST_SENTENCE = 70
_LONGEST_TAG = 8
_QUOTATION_ENDS = re.compile(r"""[,!?…—-] ?["”’'»]+,? +\w|["”»], +\w|[,!?] +[—–-] +\w""")
_QUOTATION_BEGINS = re.compile(r"""[,:] +["“‘'«]|^\w+ +["“‘«]""")


def by_sentence(rule: Callable[[Span], Iterable[Site]]) -> SiteRule:
    """A rule for a text, from one for a sentence."""
    return lambda doc, _passage: (
        site
        for sentence in doc.sents
        if len(sentence) <= _LONGEST_SENTENCE
        for site in rule(sentence)
    )


def is_statement(sentence: Span) -> bool:
    """Not a question, a fragment, or a headline, whose participles pass for past tenses."""
    text = sentence.text.strip("\"“”‘’'() \t\r\n")
    before = sentence.doc[max(sentence.start - 1, 0) : sentence.start]
    cut_off = any(token.is_alpha or token.text == "," for token in before)
    return not is_question(sentence) and text.endswith((".", "!")) and not cut_off


def statements(doc: Doc) -> Iterator[Span]:
    """Those that open with their main clause, or with a phrase of it, and so can be rearranged."""
    for sentence in filter(_is_whole_statement, doc.sents):
        root, before = sentence.root, doc[sentence.start : sentence.root.i]
        is_tag = any(token.dep_ in ("ccomp", "cc") and token.head == root for token in before)
        has_subject = any(token.dep_ in SUBJECTS for token in root.lefts)
        if has_subject and not is_tag and not any(token.text in '"“”:;(' for token in before):
            yield sentence


def is_plain_statement(sentence: Span) -> bool:
    """One with no quotation, bracket, dash or colon."""
    is_marked = any(t.text in ';:"“”‘«»()[]—–!' or t.text_with_ws == "- " for t in sentence)
    return _is_whole_statement(sentence) and sentence[-1].text == "." and not is_marked


def _is_whole_statement(sentence: Span) -> bool:
    """One with a capital, a subject, a tensed verb and a full stop."""
    is_closed = sentence.text[0].isupper() and sentence.text.rstrip('"” \n').endswith(".")
    has_clause = is_tensed(sentence.root) and bool(children(sentence.root, *SUBJECTS, "expl"))
    return is_closed and has_clause and is_statement(sentence)


def is_speech_tag(verb: Token) -> bool:
    """Whether a clause only says who spoke the quotation beside it: "Stop!" Clara shouted."""
    doc, start = verb.doc, min([verb, *(s.left_edge for s in children(verb, *SUBJECTS))]).i
    before = doc[max(start - 3, 0) : start + 1].text
    after = doc[verb.i : min(verb.right_edge.i, verb.i + _LONGEST_TAG) + 3].text
    has_spoken = any(said.i < verb.i for said in children(verb, "ccomp"))
    return has_spoken or bool(_QUOTATION_ENDS.search(before) or _QUOTATION_BEGINS.search(after))


def reported_clauses(sentence: Span) -> list[Token]:
    """The main verb or, if that only reports, the verbs of what is reported."""
    if mentions([sentence.root], CLAUSE_REPORTERS):
        said = children(sentence.root, "ccomp")
        if said or not children(sentence.root, "dobj"):  # but "announced a plan" is an event
            return said
    return [sentence.root]


def subject_of(verb: Token) -> Token | None:
    subjects = children(verb, *SUBJECTS)
    return subjects[0] if len(subjects) == 1 else None


def is_tensed(verb: Token) -> bool:
    return any(token.tag_ in FINITE_TAGS for token in (verb, *children(verb, *AUXILIARIES)))


def first_verb(verb: Token) -> Token:
    """A verb's first auxiliary, or else the verb."""
    return min([verb, *children(verb, *AUXILIARIES)])


def tensed_word(verb: Token) -> Token | None:
    """The verb or the auxiliary that carries a clause's tense, if a subject comes before it."""
    first, subject = first_verb(verb), subject_of(verb)
    if subject is None or subject.i > first.i or first.tag_ not in FINITE_TAGS:
        return None
    return first


def is_past(verb: Token) -> bool:
    return (tensed := tensed_word(verb)) is not None and tensed.tag_ == "VBD"


def is_nonrestrictive(verb: Token) -> bool:
    """Whether it heads a relative clause after a comma: "the driver, who was hurt"."""
    return verb.dep_ == "relcl" and word_at(verb.left_edge, -1) == ","


def base_form(verb: Token) -> str | None:
    """The infinitive of a verb, if the dictionary bears out the parser's lemma and tag."""
    lemma = verb.lemma_.lower()
    if verb.lower_ == "lay":  # a present, or the past of "lie"
        return None
    form = inflect(lemma, verb.tag_)
    # The dictionary gives one spelling of "travelled" and "learnt".
    regular = form is not None and verb.tag_ in ("VBD", "VBN") and verb.lower_.endswith("ed")
    return (
        lemma
        if lemma == "be" or form == verb.lower_ or (regular and lemma != verb.lower_)
        else None
    )


def rewrite(first: Token, last: Token, text: str) -> Edit:
    """Put `text` in place of a run of tokens, after a space if they began with a clitic."""
    space = " " if plain(first).startswith("'") and is_attached(first) else ""
    return Edit(first.idx, last.idx + len(last), space + text)
