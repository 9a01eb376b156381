"""How two words of a sentence are related, and so whether exchanging them changes its meaning."""

from collections.abc import Sequence

from metricprobe.probes._base.tokens import Span, Token
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.grammar import SUBJECTS, children
from metricprobe.probes.lang.en.reordering.phrases import words
from metricprobe.probes.lang.en.words import REPORTING_VERBS, mentions

_VERBS = ("VERB", "AUX")


def path_between(first: Token, second: Token) -> list[Token]:
    """The tokens on the way from one to the other through the tree."""
    up, down = [first, *first.ancestors], [second, *second.ancestors]
    meeting = [token for token in up if token in down][:1]
    return [token for token in up + down if (token in up) != (token in down)] + meeting


def interchangeable(first: Token, second: Token) -> bool:
    """Whether the two may be members of one list, or partners in a symmetric relation."""
    if reports_on(first, second) or reports_on(second, first):
        return False
    path = path_between(first, second)
    verbs = [token for token in path if token.pos_ in _VERBS]
    has_subject = any(token.dep_ in SUBJECTS for token in path)
    is_conjoined = any(t.dep_ in ("appos", "conj") and t.pos_ not in _VERBS for t in path)
    if _are_only_joined(first, second) or (is_conjoined and not (verbs and has_subject)):
        return True
    if _are_parallel(verbs) or [verb.lemma_ for verb in verbs] == ["be"]:
        return True
    complements = [c for t in path for c in children(t, "dobj", "attr", "acomp", "advmod")]
    is_mutual = mentions([*path, *complements], words("symmetric"))
    clauses = sum(bool(children(verb, *SUBJECTS)) for verb in verbs)
    if clauses > 1 or _is_bystander(first, second) or _is_bystander(second, first):
        return False
    return is_mutual or mentions(path, ("with", "as", "like"))


def _is_bystander(word: Token, other: Token) -> bool:
    """In "Ana's lawyer met Tom", Ana meets nobody. But "Spain's team" is Spain."""
    is_owner = word.dep_ == "poss" or word.head.lower_ == "of"
    noun = word.head.head if word.dep_ == "pobj" else word.head
    if not is_owner or noun.pos_ != "NOUN" or noun.is_ancestor(other):
        return False
    return not mentions([noun], (*words("symmetric"), *words("labelled"), "side", "leader"))


def reports_on(speaker: Token, other: Token) -> bool:
    """Whether one is the subject of a verb of saying, and the other is in what is said."""
    verb = speaker.head
    if speaker.dep_ != "nsubj" or verb.lemma_ not in REPORTING_VERBS:
        return False
    return any(said.is_ancestor(other) for said in children(verb, "ccomp"))


def commands(subject: Token, other: Token) -> bool:
    """In "Ana said that the nurse left", the nurse cannot be Ana."""
    beside = any(verb.is_ancestor(other) for verb in children(subject.head, "conj"))
    return subject.dep_ in SUBJECTS and subject.head.is_ancestor(other) and not beside


def is_inside(first: Token, second: Token) -> bool:
    """ "Deptford in London", "a ward of the hospital"."""
    return second.head.lower_ in ("in", "of", "at", "on") and 0 < second.head.i - first.i <= 2


def one_referent(first: Sequence[Token], second: Sequence[Token]) -> bool:
    """Whether two phrases share a word, or are a name and its initials or its capital."""
    one, other = (
        {t.lower_ for t in phrase if not t.is_stop or t.is_upper} - set(words("honorifics"))
        for phrase in (first, second)
    )
    aliases = (set(group) for group in lexicon("reordering")["one_referent"])
    initials = {
        "".join(t.lower_[0] for t in p if t.is_title and not t.is_stop) for p in (first, second)
    }
    if any(len(short) > 1 and short in one | other for short in initials):
        return True
    return bool(one & other) or any(one & group and other & group for group in aliases)


def are_synonyms(first: Token, second: Token) -> bool:
    lemmas = {first.lemma_.lower(), second.lemma_.lower()}
    return len(lemmas) == 1 or any(
        lemmas <= {*group} for group in lexicon("reordering")["synonyms"]
    )


def is_repeated(word: Token, sentence: Span) -> bool:
    return sum(token.text == word.text for token in sentence) > 1


def _are_only_joined(first: Token, second: Token) -> bool:
    between = first.doc[first.i + 1 : second.left_edge.i]
    if any(token.pos_ in (*_VERBS, "NOUN", "ADJ") for token in between):
        return False
    return not between or any(token.pos_ in ("CCONJ", "PUNCT") for token in between)


def _are_parallel(verbs: list[Token]) -> bool:
    """ "Ana left and Tom left too" says one thing of both."""
    said = [
        (verb.lemma_, *(t.lemma_ for t in children(verb, "acomp", "attr", "prt")))
        for verb in verbs
        if not any(children(noun, "nummod") for noun in children(verb, "dobj"))
    ]
    return len(set(said)) < len(said)
