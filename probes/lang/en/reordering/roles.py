"""Swaps between the two roles of one relation."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token, alone, following, is_question
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import is_statement, subject_of
from metricprobe.probes.lang.en.grammar import children
from metricprobe.probes.lang.en.reordering.kinds import (
    is_agent,
    kind_of_being,
    makes_a_thing_speak,
    noun_class,
)
from metricprobe.probes.lang.en.reordering.phrases import (
    COMPLEX,
    MUTE,
    SYMMETRIC,
    simple_phrase,
    swap,
    swap_with_subject,
    words,
)
from metricprobe.probes.lang.en.reordering.relations import are_synonyms
from metricprobe.probes.lang.en.words import mentions

_UNLIKE = Abstention("the two phrases are not of one kind")
_AMOUNTS = ("DATE", "TIME", "CARDINAL", "QUANTITY", "PERCENT", "MONEY")


def arguments(sentence: Span, verb_particles: list[str]) -> Iterator[tuple[Token, Token, Token]]:
    """Each verb with its subject and its object, its agent or a listed preposition's object."""
    if is_question(sentence):  # a tag would have to follow the subject
        return
    for verb in sentence:
        if verb.pos_ != "VERB" or (subject := subject_of(verb)) is None:
            continue
        links = children(verb, "agent") + [
            prep
            for prep in children(verb, "prep")
            if f"{verb.lemma_} {prep.lower_}" in verb_particles
        ]
        linked = [noun for link in links for noun in children(link, "pobj")]
        recipients = [noun for noun in children(verb, "dative") if noun.pos_ != "ADP"]
        objects = recipients or children(verb, "dobj") or linked
        if len(objects) == 1 and subject.i < verb.i < objects[0].i:
            yield verb, subject, objects[0]


def predicate(verb: Token, other: Token) -> str:
    """The verb's lemma, with the preposition if that is how it takes its second argument."""
    return f"{verb.lemma_} {other.head.lower_}" if other.head.dep_ == "prep" else verb.lemma_


def subject_object(sentence: Span) -> Iterator[Site]:
    for verb, subject, other in arguments(sentence, words("directed_prepositions")):
        if verb.lemma_ in words("between_things") and _are_things(subject, other):
            yield COMPLEX if children(verb, "conj", "advcl") else swap_with_subject(subject, other)
        if not (is_agent(subject) and is_agent(other)) or children(verb, "oprd"):
            continue
        if mentions([subject, other], ("you",)):
            continue  # it is said to anyone, and often in a formula: "I love you"
        if mentions([verb], words("symmetric")):
            yield SYMMETRIC
        elif subject.pos_ == "NOUN" and mentions([verb], words("of_officials")):
            yield Abstention("only an official can do that")
        elif makes_a_thing_speak(subject, other):
            yield MUTE
        elif not is_reversible(verb.lemma_, subject, other):
            yield Abstention("the verb is not known to be reversible")
        elif children(verb, "conj") or any(
            c.dep_ == "advcl" and c.tag_ == "VBG" for c in verb.children
        ):
            yield Abstention("another verb shares the subject")
        else:
            yield swap_with_subject(subject, other)


def _are_things(first: Token, second: Token) -> bool:
    """Two common nouns of one class: "a tsunami followed the earthquake"."""
    kind = noun_class(first)
    return (
        kind is not None
        and kind == noun_class(second)
        and not is_agent(first)
        and not are_synonyms(first, second)
    )


def is_reversible(verb: str, subject: Token, other: Token) -> bool:
    """Whether each of the two can do this to the other: a country thanks, but does not visit."""
    verbs, kinds = lexicon("reordering")["directed_verbs"], {*map(kind_of_being, (subject, other))}
    if kinds == {"person"}:
        return any(verb in own for own in verbs.values()) and verb not in words("owning")
    if "animal" in kinds:
        return kinds <= {"animal", "person"} and verb in verbs["animal"]
    if "person" in kinds:
        if verb == "tell" and "body" in kinds:  # a newspaper is told, and does not tell
            return False
        return "place" not in kinds and verb in words("addressing")
    return verb in verbs["body"] and (len(kinds) == 1 or verb in words("addressing"))


def source_goal(sentence: Span) -> Iterator[Site]:
    for start in sentence:
        sources = children(start, "pobj") if start.lower_ == "from" else []
        for source in sources:
            to = next((t for t in sentence.doc[source.i : sentence.end] if t.lower_ == "to"), None)
            for goal in children(to, "pobj") if to else []:
                yield _reversed_path(start, source, goal)


def _reversed_path(start: Token, source: Token, goal: Token) -> Site:
    governors = []
    for governor in start.ancestors:
        governors.append(governor)
        if governor.pos_ in ("VERB", "AUX"):
            break
    if mentions(governors, words("spans")) or not mentions(governors, words("changes")):
        return Abstention("the phrase may be a range and not a direction")
    first, second = simple_phrase(source), simple_phrase(goal)
    if not first or not second or (first.start, first.end) != (start.i + 1, second.start - 1):
        return COMPLEX
    if mentions(governors, words("one_way")) and any(t.like_num for t in first):
        return Abstention("the verb says which amount is the greater")
    if first.text.lower() == second.text.lower():  # from door to door
        return SYMMETRIC
    if len(first) == 1 and source.like_num and len(second) == 2 and second[0].like_num:
        second = alone(second[0])  # from 3 to 5 miles: the unit stays
        if mentions([source, *second], ("1", "one")):
            return Abstention("the unit's number would have to change")
    elif (source.ent_type_ in _AMOUNTS) != (goal.ent_type_ in _AMOUNTS) or mentions(
        [*first, *second], words("anaphoric")
    ):
        return _UNLIKE
    return swap(first, second)


def comparative(sentence: Span) -> Iterator[Site]:
    for than in sentence if is_statement(sentence) else []:
        standards = children(than, "pobj") if than.lower_ == "than" else []
        verb = next((word for word in than.ancestors if word.pos_ in ("VERB", "AUX")), None)
        if standards and verb and (subject := subject_of(verb)) and verb.i < than.i:
            yield _reversed_comparison(subject, standards[0], sentence.doc[verb.i : than.i])


def _reversed_comparison(subject: Token, standard: Token, said: Span) -> Site:
    graded = any(token.tag_ in ("JJR", "RBR") for token in said)
    if not graded or mentions([said[-1]], ("rather", "other")) or standard.ent_type_ in _AMOUNTS:
        return Abstention("the comparison is not between two things")
    # In "likes tea more than coffee" the rival is the object.
    nouns = [token for token in said if token.pos_ in ("NOUN", "PROPN", "PRON")]
    agents = is_agent(subject), is_agent(standard)
    if agents[0] != agents[1] or (nouns and (not agents[0] or any(map(is_agent, nouns)))):
        return _UNLIKE
    after = following(alone(standard.right_edge))
    if standard.like_num or any(standard.rights) or (after and after.pos_ in ("AUX", "VERB")):
        return COMPLEX
    if mentions([subject, standard], words("anaphoric")):
        return COMPLEX
    return swap_with_subject(subject, standard)
