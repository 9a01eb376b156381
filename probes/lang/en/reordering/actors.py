"""The phrases of a sentence that stand for people, or for bodies of people, and that can move."""

from collections.abc import Iterator
from typing import NamedTuple

from metricprobe.probes._base.tokens import Span, Token, alone, is_glued, is_question, word_at
from metricprobe.probes.lang.en.grammar import (
    SUBJECTS,
    Agreement,
    agreement_of,
    children,
    finite_verbs,
    opens_sentence,
    pronoun_form,
)
from metricprobe.probes.lang.en.reordering.kinds import Name, kind_of_being, names
from metricprobe.probes.lang.en.reordering.phrases import simple_phrase, words
from metricprobe.probes.lang.en.word_classes import in_multiword_entry, is_a
from metricprobe.probes.lang.en.words import mentions

_LONGEST_SUBJECT = 14
_TAKE_A_NOUN = ("you", "we", "us")


class Actor(NamedTuple):
    head: Token
    phrase: Span
    kind: str
    """ "person" or "body"."""
    number: Agreement

    is_heavy: bool = False
    """Whether the phrase ends in a description, and so can only be another subject."""

    @property
    def pronoun(self) -> str:
        """Its form as a subject, or "" if it is no pronoun."""
        return (self.head.tag_ == "PRP" and pronoun_form(self.head.text, "subject")) or ""


def actors(sentence: Span) -> Iterator[Actor]:
    named = {name.head: name for name in names(sentence)}
    for head in () if is_question(sentence) else sentence:
        if not _has_a_role(head):
            continue
        if head in named:
            actor = _named(named[head])
        else:
            actor = _pronoun(head) if head.tag_ == "PRP" else _common(head)
        if not actor or is_glued(actor.phrase) or _follows_a_quoted_word(actor.phrase[0]):
            continue
        if not _is_half_an_address(actor.phrase):
            yield _with_description(actor)


def _follows_a_quoted_word(first: Token) -> bool:
    """In 'most "likely" voters', the quoted word belongs to the phrase."""
    return first.i > 1 and first.nbor(-1).text_with_ws in ('" ', "” ") and first.nbor(-2).is_alpha


def _is_half_an_address(phrase: Span) -> bool:
    """ "You guys", "us teachers" and "we all" are one phrase, which the parser often splits."""
    first, last = phrase[0], phrase[-1]
    if first.tag_ != "PRP":
        return word_at(first, -1) in _TAKE_A_NOUN and last.tag_ in ("NNS", "NNPS")
    after = phrase.doc[phrase.end : phrase.end + 1]
    goes_on = any(t.tag_ in ("NNS", "NNPS") or t.lower_ in words("after_a_pronoun") for t in after)
    return first.lower_ in _TAKE_A_NOUN and (goes_on or len(phrase) > 1)


def _with_description(actor: Actor) -> Actor:
    """A subject takes along all that stands between it and its verb."""
    head, doc = actor.head, actor.head.doc
    verbs = finite_verbs(head) if head.dep_ in SUBJECTS else []
    if not verbs or not actor.phrase.end < verbs[0].i <= actor.phrase.start + _LONGEST_SUBJECT:
        return actor
    rest = doc[actor.phrase.end : verbs[0].i]
    commas = [token.i for token in rest if token.is_punct and token.text != "-"]
    is_closed = commas in ([], [rest.start, rest.end - 1]) and mentions(rest[:1], (",",)) == bool(
        commas
    )
    is_own = all(head.is_ancestor(token) or token.text == "," for token in rest)
    is_tied = any((t.pos_ == "PRON" or t.tag_ == "WP$") and t.lower_ != "who" for t in rest)
    if not is_closed or not is_own or is_tied or any(t.ent_type_ == "DATE" for t in rest):
        return actor
    return actor._replace(phrase=doc[actor.phrase.start : rest.end], is_heavy=True)


def _has_a_role(head: Token) -> bool:
    if head.conjuncts or mentions(
        [head.head, head.head.head], ("according", "birth", "lead", "cause")
    ):
        return False
    if word_at(head.head, -1) in ("as", "so") and head.head.pos_ == "AUX":  # "as were the others"
        return False
    if head.dep_ == "poss":
        return word_at(head, 1) in ("'s", "’s") and head.head.is_lower
    if head.dep_ == "pobj":
        link, verb = head.head, head.head.head
        is_mutual = link.lower_ == "with" and verb.pos_ != "VERB"
        return link.lower_ in words("towards_people") and link.lower_ != "of" and not is_mutual
    return head.dep_ in (*SUBJECTS, "dobj") and head.head.pos_ in ("VERB", "AUX")


def _named(name: Name) -> Actor | None:
    head = name.head
    if name.kind in ("city", "state", "club"):
        return None
    if name.kind != "person":
        is_plain = head.left_edge.i >= name.span.start and not head.text.endswith("s")
        return Actor(head, name.span, "body", Agreement.SINGULAR) if is_plain else None
    # With its titles, if their capitals are sure: "Defender Novak" may or may not keep its own.
    phrase = head.doc[min(head.left_edge.i, name.span.start) : head.i + 1]
    first = phrase[0]
    keeps_its_case = (
        phrase.start == name.span.start
        or not opens_sentence(first)
        or first.pos_ == "DET"
        or first.is_upper
        or mentions([first], [*words("offices"), *words("nationalities"), *words("countries")])
    )
    is_plain = all(t.is_alpha or t.text.endswith(".") or t.tag_ == "POS" for t in phrase)
    is_cut_off = phrase.start > 0 and phrase[0].nbor(-1).pos_ in ("NOUN", "PROPN", "ADJ")
    if keeps_its_case and is_plain and not is_cut_off:
        return Actor(head, phrase, "person", Agreement.SINGULAR)
    return None


def _pronoun(head: Token) -> Actor | None:
    """ "They" may be things, "you" anyone, and "I think" is a mere formula."""
    pronoun, number, verb = pronoun_form(head.text, "subject"), agreement_of(head), head.head
    if pronoun in (None, "it", "you") or number is None or head.lower_.endswith(("self", "selves")):
        return None
    if head.lower_ not in words("pronouns") or word_at(head, -1) == "let":
        return None
    if pronoun == "they" and not (head.dep_ == "nsubj" and is_a(verb, "verb_of_people")):
        return None
    earlier = head.doc[head.sent.start : head.i]
    if pronoun == "they" and any(token.tag_ in ("NNS", "NNPS", "CC") for token in earlier):
        return None
    is_formula = pronoun == "I" and verb.tag_ == "VBP" and verb.lemma_ in words("hedging")
    is_formula &= verb.dep_ != "ccomp" or verb.lemma_ in ("mean", "guess")
    is_formula |= word_at(verb, 1) in ("afraid", "sorry", "sure")
    return None if is_formula else Actor(head, alone(head), "person", number)


def _common(head: Token) -> Actor | None:
    kind = kind_of_being(head)
    is_people = head.tag_ == "NNPS" and head.ent_type_ == "NORP" and head.text.endswith("s")
    if is_people and not any(head.children) and head.dep_ != "poss":  # Democrats
        return Actor(head, alone(head), "person", Agreement.PLURAL)
    if head.pos_ != "NOUN" or kind not in ("person", "body"):
        return None
    number = Agreement.PLURAL if head.lower_ == "police" else agreement_of(head)
    is_owner = head.dep_ == "poss"
    is_described = head.dep_ in SUBJECTS and bool(children(head, "relcl", "acl"))
    if word_at(head, 1) == "whose":
        return None
    is_short = (is_owner or is_described) and not mentions(head.lefts, words("immovable"))
    phrase = head.doc[head.left_edge.i : head.i + 1] if is_short else simple_phrase(head)
    if not phrase or number is None or head.lemma_ in words("also_things"):
        return None
    is_counted = any(t.like_num and (len(phrase) > 2 or not t.is_alpha) for t in phrase)
    if mentions(phrase, words("amounts")) or is_counted:
        return None
    if is_owner and (in_multiword_entry(head) or head.lower_ != head.lemma_):
        return None
    if phrase[0].tag_ in ("VBN", "JJ") and phrase.start and phrase[0].nbor(-1).pos_ == "AUX":
        return None  # "had been concerned shoppers were tiring"
    is_bare = number is Agreement.SINGULAR and not children(head, "det", "poss")
    is_vague = head.lower_ == "people" and len(phrase) == 1
    return None if is_bare or is_vague else Actor(head, phrase, kind, number)
