"""Two people, or two bodies of people, change places, whatever their roles in a sentence."""

import itertools
from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token, is_attached, word_at
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import rewrite
from metricprobe.probes.lang.en.constituents import put_cased
from metricprobe.probes.lang.en.grammar import (
    SUBJECTS,
    Agreement,
    agreement_edits,
    children,
    finite_verbs,
    full_form,
    pronoun_form,
)
from metricprobe.probes.lang.en.people import gender_of, is_gendered
from metricprobe.probes.lang.en.reordering.actors import Actor, actors
from metricprobe.probes.lang.en.reordering.kinds import makes_a_thing_speak
from metricprobe.probes.lang.en.reordering.phrases import MUTE, SYMMETRIC, in_case, words
from metricprobe.probes.lang.en.reordering.relations import (
    are_synonyms,
    commands,
    interchangeable,
    is_repeated,
    one_referent,
    reports_on,
)
from metricprobe.probes.lang.en.word_classes import in_multiword_entry, is_a
from metricprobe.probes.lang.en.words import REPORTING_VERBS, mentions

_LONGEST_KNOWN = 4
_DISAGREES = Abstention("the verb cannot be made to agree")


def speaker(sentence: Span) -> Iterator[Site]:
    """ "Ana said that the guards left" becomes "The guards said that Ana left"."""
    return _swaps(sentence, of_speaker=True)


def participants(sentence: Span) -> Iterator[Site]:
    return _swaps(sentence, of_speaker=False)


def _swaps(sentence: Span, *, of_speaker: bool) -> Iterator[Site]:
    for first, second in itertools.combinations(actors(sentence), 2):
        heads = first.head, second.head
        is_report = reports_on(*heads) or reports_on(*heads[::-1])
        if is_report != of_speaker or first.phrase.end >= second.phrase.start:
            continue
        if not (_can_replace(first, second) and _can_replace(second, first)):
            continue
        if interchangeable(*heads) or _may_be_one(first, second):
            yield SYMMETRIC
        elif makes_a_thing_speak(*heads):
            yield MUTE
        elif _misleads_a_pronoun(first, second, sentence):
            yield Abstention("a pronoun would lose its antecedent")
        else:
            yield _swapped(first, second)


def _can_replace(new: Actor, old: Actor) -> bool:
    """Whether one can take the other's role, and its place among the words around it."""
    head = old.head
    if head.dep_ == "poss":
        is_short = len(new.phrase) <= 2 and new.head.pos_ == head.pos_
        return new.kind == old.kind == "person" and new.number == old.number and is_short
    if "NOUN" in (head.pos_, new.head.pos_) and mentions([_verb_of(head)], words("of_officials")):
        return False
    if not _suits_the_rest(new, old) or (new.is_heavy and head.dep_ not in SUBJECTS):
        return False
    if new.pronoun and not _takes_a_pronoun(old):
        return False
    if old.pronoun and not new.is_heavy and not _is_known(new):
        return False
    if (new.number is Agreement.PLURAL) != (old.number is Agreement.PLURAL) and _is_counted(head):
        return False
    is_introduced = head.dep_ not in SUBJECTS and mentions([_verb_of(head)], words("introducing"))
    if is_introduced and (new.head.pos_ != head.pos_ or new.pronoun):
        return False
    if mentions([head.head], REPORTING_VERBS) and any(t.like_num for t in new.phrase):
        return False
    return new.kind == old.kind == "person" or _suits_any_agent(old, new)


def _is_known(actor: Actor) -> bool:
    """A short phrase for someone in particular, as a pronoun is: not "a good florist"."""
    is_new = mentions(actor.phrase, ("a", "an", "some")) or actor.phrase[0].pos_ == "ADV"
    return not is_new and len(actor.phrase) <= _LONGEST_KNOWN


def _suits_the_rest(new: Actor, old: Actor) -> bool:
    """Whether the words after a phrase, which stay, can describe the new one."""
    rest = [token for token in old.head.rights if token.i >= old.phrase.end]
    if new.is_heavy and (rest or old.head.i > old.head.head.i):
        return False
    if not rest:
        return True
    if new.head.pos_ != old.head.pos_ or new.kind != old.kind:
        return False
    is_placed = all(token.lower_ in ("in", "at", "from", "on") for token in rest)
    return is_placed or (new.number == old.number and not children(old.head, "appos"))


def _takes_a_pronoun(place: Actor) -> bool:
    """Not "said he", "picked up him" or "gave the boy him"."""
    head = place.head
    if head.dep_ in SUBJECTS:
        return head.i < head.head.i
    if _verb_of(head).pos_ != "VERB":
        return False
    return not children(head.head, "prt", "dative") or head.dep_ == "dative"


def _is_counted(head: Token) -> bool:
    """Whether other words tell the number: "is a doctor", "both left", "gathered"."""
    verb = _verb_of(head)
    verbs = [verb, *verb.conjuncts, *children(verb, "xcomp")]
    described = any(children(v, "attr", "oprd") or mentions(v.children, ("as",)) for v in verbs)
    return (
        described
        or len(verb.conjuncts) > 1
        or mentions([*verbs, *verb.children], words("collective"))
    )


def _suits_any_agent(place: Actor, new: Actor) -> bool:
    """A company can warn and be warned, but it cannot be stabbed, nor can a man be merged."""
    head, verb = place.head, _verb_of(place.head)
    speaks_of_self = mentions(head.sent, ("i", "me", "my"))
    if new.kind != place.kind and (new.pronoun in ("I", "we") or speaks_of_self):
        return False
    acts = head.dep_ == "nsubj" or head.head.dep_ == "agent"
    if new.head.lower_ == "police" and head.dep_ == "nsubj" and verb.pos_ == "VERB":
        return not mentions([verb], (*words("personal"), *words("irreversible")))
    if verb.lemma_ == "tell" or in_multiword_entry(verb):
        return False
    if acts and place.kind == "body" and is_a(verb, "verb_of_people"):
        return True
    if acts and is_a(verb, "verb_of_institutions") and not mentions([verb], words("personal")):
        return True
    if acts:
        return mentions([verb], [*words("addressing"), *REPORTING_VERBS, *words("of_any_agent")])
    return head.dep_ != "pobj" and verb.lemma_ in words("addressing")


def _verb_of(head: Token) -> Token:
    return head.head.head if head.dep_ == "pobj" else head.head


def _may_be_one(first: Actor, second: Actor) -> bool:
    """As "Sturridge" and "the striker" may, or "police" and "officers"."""
    heads = first.head, second.head
    if one_referent([*first.phrase], [*second.phrase]) or are_synonyms(*heads):
        return True
    if any(is_repeated(head, head.sent) for head in heads if head.tag_ != "PRP"):
        return True
    if all(mentions([head], words("officials")) for head in heads):
        return True
    if {first.pronoun, second.pronoun} & {"I", "we"}:
        # Whoever is quoted says "I" and "we", but the two then differ in the other's mouth.
        return {first.pronoun, second.pronoun} <= {"I", "we"}
    if first.kind == second.kind == "body" and heads[0].pos_ != heads[1].pos_:
        return mentions(heads, words("any_person"))
    if first.kind != second.kind or first.number != second.number:
        return False
    if heads[0].pos_ == heads[1].pos_ == "PROPN" or (first.pronoun and second.pronoun):
        return False
    if second.pronoun or (first.pronoun and heads[1].dep_ not in SUBJECTS):
        return heads[0].head != _verb_of(heads[1])
    return not (commands(*heads) or reports_on(*heads[::-1]))


def _misleads_a_pronoun(first: Actor, second: Actor, sentence: Span) -> bool:
    moved = [*first.phrase, *second.phrase]
    if any(t.tag_ == "PRP$" and t.lower_ in words("third_person") for t in moved):
        return True
    if any(t.dep_ != "det" and mentions([t], words("bound_to_subject")) for t in sentence):
        return True
    staying = {
        pronoun_form(t.text, "subject") for t in sentence if t not in (first.head, second.head)
    }
    if any(map(_strands_a_pronoun, (first, second))):
        return True
    later = sentence.doc[first.phrase.end : sentence.end]
    if first.kind != second.kind and mentions(later, ("it", "its")):
        return True
    return any(
        _may_stand_for(pronoun, first) != _may_stand_for(pronoun, second)
        for pronoun in ("he", "she", "they")
        if pronoun in staying
    )


def _strands_a_pronoun(actor: Actor) -> bool:
    """Whether the same pronoun would stay elsewhere in the sentence."""
    others = (token for token in actor.head.sent if token != actor.head)
    return any(pronoun_form(token.text, "subject") == actor.pronoun for token in others)


def _may_stand_for(pronoun: str, actor: Actor) -> bool | None:
    """None where the noun has a gender, and it is not known which."""
    if actor.pronoun:
        return False
    if pronoun == "they":
        return actor.number is Agreement.PLURAL or actor.kind == "body"
    if actor.number is Agreement.PLURAL or actor.kind == "body":
        return False
    if actor.head.pos_ == "PROPN":
        return gender_of(actor.phrase) in (pronoun, None)
    return None if is_gendered(actor.head) else True


def _swapped(first: Actor, second: Actor) -> Site:
    edits: list[Edit] = []
    for old, new in ((first, second), (second, first)):
        verbs = finite_verbs(old.head) if old.head.dep_ in SUBJECTS else []
        is_unsure = old.head.dep_ in SUBJECTS and not verbs
        if is_unsure and (old.pronoun or new.pronoun or new.number != old.number):
            return _DISAGREES
        edits.append(put_cased(old.phrase, in_case(new.phrase, "subject" if verbs else "object")))
        if verbs and is_attached(verbs[0]) and not new.pronoun:
            if len(verbs) > 1 or not (whole := _written_out(verbs[0], new.number)):
                return _DISAGREES
            edits.append(whole)
        elif verbs and old.number != new.number:
            repairs = agreement_edits(old.head, new.number)
            if repairs is None or _has_doubtful_verb(old.head, verbs):
                return _DISAGREES
            edits += repairs
    overlap = any(one.end > other.start for one, other in itertools.pairwise(sorted(edits)))
    return _DISAGREES if overlap else edits


def _written_out(clitic: Token, number: Agreement) -> Edit | None:
    """After a noun, "'ve" is "has" or "have"."""
    word = full_form(clitic)
    forms = next((row for row in lexicon("grammar")["verb_forms"] if word in row), None)
    return rewrite(clitic, clitic, forms[number] if forms else word) if word else None


def _has_doubtful_verb(subject: Token, verbs: list[Token]) -> bool:
    """A later verb without a subject, which the parser may have hung on the wrong clause."""
    rest = subject.doc[verbs[0].i + 1 : subject.sent.end]
    joined = [t for t in rest if word_at(t, -1) in ("and", "but") and t.pos_ in ("VERB", "AUX")]
    has_rival = any(token.dep_ in SUBJECTS for token in rest)
    agreeing = [t for t in joined if t.tag_ in ("VBZ", "VBP", "VB") or t.lemma_ == "be"]
    return any(has_rival or verb not in verbs for verb in agreeing)
