"""Inflection, pronoun case, agreement and noun phrases. `None` means unsure: abstain."""

import functools
from collections.abc import Iterator
from enum import IntEnum
from typing import Literal

from metricprobe.probes._base.tokens import Span, Token, word_at
from metricprobe.probes.editing import Edit, match_case, uncapitalised
from metricprobe.probes.lang.en import lexicon

Case = Literal["subject", "object", "determiner", "possessive", "reflexive"]
SUBJECTS = ("nsubj", "nsubjpass")
AUXILIARIES = ("aux", "auxpass")
FINITE_TAGS = ("VBZ", "VBP", "VBD", "MD")


class Agreement(IntEnum):
    """The three kinds of subject that English verbs tell apart."""

    FIRST = 0
    """I."""
    SINGULAR = 1
    PLURAL = 2
    """Also "you" and singular "they"."""


@functools.cache
def inflect(lemma: str, tag: str) -> str | None:
    """The form with a Penn tag, from lemminflect's dictionary; None for a word not in it."""
    import lemminflect

    forms = lemminflect.getInflection(lemma, tag, inflect_oov=False)
    return str(forms[0]) if forms else None


def plain(token: Token) -> str:
    """The word in lower case, with a straight apostrophe."""
    return token.lower_.replace("’", "'")


def replace(token: Token, word: str) -> Edit:
    """The edit that puts `word` in a token's place, with the token's capitals."""
    cased = word if token.text == "I" else match_case(word, token.text)
    return Edit(token.idx, token.idx + len(token), cased)


def children(token: Token, *relations: str) -> list[Token]:
    return [child for child in token.children if child.dep_ in relations]


def pronoun_form(pronoun: str, case: Case) -> str | None:
    """Any form of a personal pronoun in another case: ("her", "subject") gives "she"."""
    for forms in lexicon("grammar")["pronouns"].values():
        if pronoun.lower() in map(str.lower, forms.values()):
            return str(forms[case])
    return None


def agreement_of(subject: Token) -> Agreement | None:
    """What the phrase with this head would ask of a verb, wherever it stands now."""
    words, word = lexicon("grammar"), subject.lower_
    if joiners := [
        cc.lower_ for part in (subject, *subject.conjuncts) for cc in children(part, "cc")
    ]:
        return Agreement.PLURAL if joiners == ["and"] else None
    if subject.tag_ == "PRP" and (pronoun := pronoun_form(word, "subject")):
        if pronoun == "I":
            return Agreement.FIRST
        return Agreement.SINGULAR if pronoun in ("he", "she", "it") else Agreement.PLURAL
    if word in words["unclear_number"] or subject.tag_ == "NNPS":  # the United States is
        return None
    if subject.tag_ == "NNS" or word in words["plural_words"]:
        return Agreement.PLURAL
    if subject.tag_ in ("NN", "NNP") or word in words["singular_words"]:
        return Agreement.SINGULAR
    return None


def finite_verbs(subject: Token) -> list[Token]:
    """The tensed verbs and auxiliaries that a subject governs, conjoined ones included."""
    found = []
    tensed_auxiliary = False
    for verb in _predicates(subject.head):
        auxiliaries = [aux for aux in children(verb, *AUXILIARIES) if aux.tag_ in FINITE_TAGS]
        if auxiliaries:
            found.append(auxiliaries[0])
            tensed_auxiliary = True
        elif verb.tag_ in ("VBZ", "VBD") or (verb.tag_ == "VBP" and not tensed_auxiliary):
            found.append(verb)
        elif verb.tag_ == "VB" and found and found[-1].tag_ == "VBP" and not tensed_auxiliary:
            found.append(verb)  # "they walk and buy": the tagger often misses the second tense
    return found


def agreement_edits(subject: Token, agreement: Agreement) -> list[Edit] | None:
    """The edits that make every verb of `subject` agree with a new subject in its place.

    A clitic stays one ("he's" gives "they're" or "they've"), which suits pronouns only.
    """
    edits = []
    for verb in finite_verbs(subject):
        form = agreeing_form(verb, agreement)
        if form is None:
            return None
        if form != plain(verb):
            edits.append(replace(verb, form.replace("'", "’") if "’" in verb.text else form))
    return edits


def agreeing_form(verb: Token, agreement: Agreement) -> str | None:
    """A finite verb, in lower case, as it is after such a subject."""
    words, word = lexicon("grammar"), plain(verb)
    if verb.tag_ == "MD" or word in ("'d", "'ll"):
        return word
    full = full_form(verb)
    if full is None:
        return None
    for row in words["verb_forms"]:
        if full in row:
            form = str(row[agreement])
            if form == "am" and word_at(verb, 1) in ("n't", "n’t"):
                return None
            return form if full == word else str(words["clitics"][form])
    if verb.tag_ == "VBD" or (verb.tag_ == "VBZ") == (agreement is Agreement.SINGULAR):
        return word
    return inflect(verb.lemma_.lower(), "VBZ" if agreement is Agreement.SINGULAR else "VB")


def full_form(verb: Token) -> str | None:
    """A verb in lower case and not contracted: "he's gone" gives "has", "she'd left" "had"."""
    word = plain(verb)
    if word == "'s":
        return _is_or_has(verb)
    if word == "'d":
        return _had_or_would(verb)
    whole = {"'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "ca": "can", "wo": "will"}
    return None if word == "ai" else (whole | {"sha": "shall"}).get(word, word)


def noun_phrase(head: Token) -> Span | None:
    """All that depends on a head, less the punctuation at its edges; None if it has a gap."""
    start, end = head.left_edge.i, head.right_edge.i + 1
    if sum(1 for _ in head.subtree) != end - start:
        return None
    doc = head.doc
    while end - 1 > head.i and (doc[end - 1].text in ",.;:!?" or doc[end - 1].is_space):
        end -= 1
    while start < head.i and (doc[start].text in ",.;:!?" or doc[start].is_space):
        start += 1
    return doc[start:end]


def is_indefinite(noun: Token) -> bool:
    return any(word.lower_ in ("a", "an") for word in noun.lefts)


def opens_sentence(token: Token) -> bool:
    """Whether a word's capital may be due to its place: first in a sentence or a quotation."""
    if token.i == 0 or token.is_sent_start:
        return True
    before = token.nbor(-1)
    if before.text == ":" or (before.is_quote and not before.whitespace_):
        return True
    return (before.is_punct or before.is_space) and opens_sentence(before)


def mid_sentence_text(span: Span) -> str:
    """A span's text for use inside a sentence: it loses its opening capital unless a name."""
    first, text = span[0], span.text
    named = first.ent_type_ in ("PERSON", "NORP", "GPE", "ORG", "LANGUAGE", "LOC")
    is_name = first.pos_ == "PROPN" or (named and first.pos_ != "DET")
    if is_name or first.text == "I" or first.text[1:] != first.lower_[1:]:
        return text
    return uncapitalised(text) if opens_sentence(first) else text


def _predicates(verb: Token) -> Iterator[Token]:
    yield verb
    for conjunct in children(verb, "conj"):
        has_subject = children(conjunct, *SUBJECTS, "csubj", "expl")
        if conjunct.pos_ in ("VERB", "AUX") and not has_subject:
            yield from _predicates(conjunct)


def _next_verb(clitic: Token) -> Token | None:
    if clitic.dep_ not in AUXILIARIES:
        return None
    later = [aux for aux in children(clitic.head, *AUXILIARIES) if aux.i > clitic.i]
    return later[0] if later else clitic.head


def _is_or_has(clitic: Token) -> str | None:
    words, verb = lexicon("grammar"), _next_verb(clitic)
    if verb is None:
        following = {token.lower_ for token in clitic.doc[clitic.i + 1 : clitic.i + 3]}
        return None if following & set(words["perfect_participles"]) else "is"
    if verb.lower_ in words["perfect_participles"]:
        return "has"
    if verb.tag_ == "VBG" or verb.lower_ in words["adjectival_participles"]:
        return "is"
    if children(verb, "agent"):
        return "is"
    # "She's given a prize" can be either; so can "he's left".
    ditransitive = verb.lemma_ in words["passive_with_object"]
    return "has" if children(verb, "dobj") and not ditransitive else None


def _had_or_would(clitic: Token) -> str | None:
    if word_at(clitic, 1) == "better":
        return "had"
    verb = _next_verb(clitic)
    if verb is None or inflect(verb.lemma_, "VBN") == verb.lemma_:  # "she'd put" is either
        return None
    return "would" if verb.lower_ == verb.lemma_ else "had"
