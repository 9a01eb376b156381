"""What, in a clause or around it, ties a verb to the tense that it has."""

import itertools

from metricprobe.probes._base.tokens import Span, Token, word_at
from metricprobe.probes._base.variants import Abstention
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import (
    is_nonrestrictive,
    is_past,
    is_speech_tag,
    is_tensed,
    subject_of,
    tensed_word,
)
from metricprobe.probes.lang.en.grammar import AUXILIARIES, FINITE_TAGS, children, full_form
from metricprobe.probes.lang.en.tense.verbs import (
    is_an_announcement,
    is_foreseeable,
    is_movable,
    is_plainly_negated,
    joined_verbs,
    relative_date,
    tense_of,
)
from metricprobe.probes.lang.en.words import CLAUSE_REPORTERS, TIMES, has_year, mentions

_REACH = 40  # tokens on either side of a sentence


def doubt_about_context(verb: Token, tensed: Token, old: str, new: str) -> Abstention | None:
    sentence = verb.sent
    if verb.dep_ == "ccomp" and old == "past" and mentions([verb.head], ("report", "find", "show")):
        return Abstention("the reporting verb decides the tense")
    if verb != sentence.root and _is_backshifted(verb, {old, new} == {"past", "present"}):
        return Abstention("the reporting verb decides the tense")
    if verb.dep_ == "ccomp" and verb.left_edge.tag_[0] == "W":
        return Abstention("the clause is an indirect question")
    if any(t.dep_ == "ccomp" and not subject_of(t) and is_tensed(t) for t in verb.rights):
        return Abstention("the verb may be a participle")  # "opinions expressed here are mine"
    if is_speech_tag(verb) and not is_an_announcement(verb):
        return Abstention("the clause is a speech tag")
    if any(_shares_time(token, old) for token in _neighbours(sentence)):
        return Abstention("a neighbouring sentence would be left in the old tense")
    if _leaves_a_verb_behind(verb, tensed, old, new):
        return Abstention("a second verb would be left in the old tense")
    return None


def _leaves_a_verb_behind(verb: Token, tensed: Token, old: str, new: str) -> bool:
    sentence, is_announced = verb.sent, is_an_announcement(verb)
    # A reporting verb, or the clause that an aside interrupts, has a time of its own.
    shared = joined_verbs(verb, old, new)
    rest = [t for t in verb.subtree if t.tag_ in FINITE_TAGS and t not in (tensed, *shared)]
    if is_announced:
        rest = [token for token in rest if not _is_in_a_free_clause(token, verb)]
    bound = any(not _has_own_time(token, tensed, old, new) for token in rest)
    if old == "future":
        bound = bound or any(t.tag_ == "MD" and t != tensed for t in sentence)
    elif verb.dep_ == "ccomp" and len(children(verb.head, "ccomp")) > 1:
        bound = True
    # The parser takes the second verb of "equals or closely matches" for another part of speech.
    joined = (t.nbor() for t in sentence.doc[verb.i : verb.right_edge.i] if t.pos_ == "CCONJ")
    verbs = [*children(verb, "conj"), *(t for t in joined if t.pos_ in ("ADV", "VERB"))]
    second = any(v not in shared and not _needs_no_change(v, verb, old) for v in verbs)
    return bound or second or (mentions(sentence, ("how", "if")) and not is_announced)


def _is_backshifted(verb: Token, has_present: bool) -> bool:
    """ "She said that it is open" and "that it was open" agree; nobody hopes that it opened."""
    # A quotation that opens after the subject, or has closed before it, leaves the speech indirect.
    earlier = verb.doc[verb.sent.start : (subject_of(verb) or verb).i]
    marks = [token for token in earlier if token.is_quote]
    quoted = bool(marks) and not marks[-1].whitespace_
    is_earlier = any(
        is_past(head) or (head.tag_ in ("VBN", "VBG") and mentions([head], CLAUSE_REPORTERS))
        for head in verb.ancestors
    )
    reported = is_earlier and not quoted
    foreseen = mentions(verb.ancestors, lexicon("tense")["looking_ahead"])
    return foreseen or (has_present and reported)


def _neighbours(sentence: Span) -> list[Token]:
    doc, start, end = sentence.doc, sentence.start, sentence.end
    return [*doc[max(start - _REACH, 0) : start], *doc[end : end + _REACH]]


def _shares_time(token: Token, old: str) -> bool:
    if old in ("past", "perfect"):  # whatever follows an event may take it for granted
        return token.tag_ in FINITE_TAGS and full_form(token) != "will"
    return token.tag_ in (("MD",) if old == "future" else ("VBZ", "VBP", "MD"))


def _has_own_time(token: Token, tensed: Token, old: str, new: str) -> bool:
    """Whether another tensed word can stay as it is when this one changes."""
    clause = token.head if token.dep_ in AUXILIARIES else token
    if clause.i > tensed.i and mentions(clause.lefts, ("where", "when")):
        return old == "present" and is_nonrestrictive(clause)
    if token.tag_ != "VBD" and old in ("past", "perfect"):  # how things stand now
        return token.lower_ not in ("would", "could", "might")
    if old == "present" and _is_a_clause_apart(clause):
        return True
    if token.tag_ in ("VBZ", "VBP") and (old, new) == ("present", "future"):
        return clause.dep_ in ("relcl", "ccomp", "acl")
    if (old, new) == ("present", "past") and clause.dep_ == "ccomp":
        return clause.head.dep_ == "advcl" or clause.head.pos_ == "NOUN"
    if clause.dep_ == "advcl":  # "has resigned after the talks failed"
        is_reason = mentions(children(clause, "mark"), ("after", "because"))
        return is_reason and old == "perfect" and token.tag_ == "VBD" and token.lower_ != "had"
    # ", which caused a stir" follows from the main event.
    follows = clause.i > tensed.i and token.tag_ == "VBD" and word_at(clause.left_edge, -1) == ","
    return clause.dep_ == "relcl" and token.tag_ != "MD" and token.lower_ != "had" and not follows


def _is_a_clause_apart(verb: Token) -> bool:
    """One about the present, with its own subject, after "and", "but" or "although"."""
    is_linked = verb.dep_ == "conj" or mentions(children(verb, "mark"), ("although", "though"))
    return is_linked and tense_of(verb) in ("present", "perfect", "future")


def _needs_no_change(other: Token, verb: Token, old: str) -> bool:
    """Whether a word after "and" shares a passive, has its own time, or is in a lower clause."""
    if other in children(verb, "conj"):
        is_passive = bool(children(verb, "auxpass")) and other.tag_ == "VBN" and not other.n_lefts
        shares = is_passive and not children(other, "dobj") and other.i == verb.i + 2
        if old == "present" and _is_a_clause_apart(other):
            return True
        return shares or (old in ("past", "perfect") and tense_of(other) in ("present", "future"))
    path = itertools.takewhile(lambda head: head != verb, [other, *other.ancestors])
    return any(head.dep_ in ("relcl", "ccomp", "xcomp", "acl", "pcomp") for head in path)


def _is_in_a_free_clause(token: Token, verb: Token) -> bool:
    """What a relative clause or a report says of time does not bind the verb above it."""
    path = itertools.takewhile(lambda head: head != verb, [token, *token.ancestors])
    return any(head.dep_ in ("relcl", "ccomp", "conj") and tensed_word(head) for head in path)


def _is_a_date(token: Token, old: str, new: str) -> bool:
    """A year, a deadline, or any date beside a present, which may then stand for the future."""
    is_deadline = old == "future" and token.dep_ == "pobj" and token.head.lower_ == "by"
    is_length = token.lower_ in lexicon("tense")["lengths"] or token.like_num
    is_near = (old, new) in (("present", "future"), ("past", "present")) and not is_length
    is_time = token.ent_type_ in TIMES and (is_deadline or is_near)
    return is_time or has_year(token.text)


def _can_stay(adverb: Token, new: str) -> bool:
    return is_movable(adverb) or (new == "past" and adverb.text == "still")


def doubt_about_verb(verb: Token, old: str, new: str) -> Abstention | None:
    words, tensed = lexicon("tense"), tensed_word(verb) or verb
    moved = relative_date(verb, old, new)
    free = (t for t in verb.subtree if t == moved or _is_in_a_free_clause(t, verb))
    clause = set(verb.subtree).difference(free)
    anchors = [*words["anchors"]["any"], *words["anchors"][old], *words["clashes_with"][new]]
    if (old, new) == ("present", "past"):  # "was still open"
        anchors.remove("still")
    if (
        mentions(clause, anchors)
        or any(_is_a_date(token, old, new) for token in clause)
        or (mentions(verb.sent, ("ago",)) and not is_an_announcement(verb))
    ):
        return Abstention("a word fixes the time")
    around = verb.doc[max(tensed.i - 1, 0) : verb.i + 1]
    if any(t.text == "-" and not t.whitespace_ for t in verb.doc[around.start : verb.i + 2]):
        return Abstention("the verb has a hyphen")
    is_negated = children(verb, "neg") and not is_plainly_negated(tensed, verb)
    if is_negated or any(t.pos_ == "ADV" and not _can_stay(t, new) for t in around):
        return Abstention("a negation or an adverb stands inside the verb")
    semi_modal = verb.lemma_ == "be" and children(verb, "xcomp")
    is_fixed = mentions([verb, *children(verb, "acomp")], words["fixed_in_tense"])
    if semi_modal or (is_fixed and not is_an_announcement(verb)):
        return Abstention("the verb's tense is not its time")
    if old == "future" and verb.lemma_ in words["decisions"] and children(verb, "auxpass"):
        return Abstention("the verb's tense is not its time")
    is_found_out = old != "present" and mentions(verb.children, ("according",))
    if new == "future" and (is_found_out or (old != "present" and not is_foreseeable(verb))):
        return Abstention("the event cannot be planned or forecast")
    return None
