"""A clause, or a member of a list."""

from metricprobe.probes._base.tokens import Doc, Span, Token, alone, word_at
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import (
    is_nonrestrictive,
    is_statement,
    is_tensed,
    subject_of,
    tensed_word,
)
from metricprobe.probes.lang.en.constituents import adverbial_clauses, closes, cut
from metricprobe.probes.lang.en.coordination import last_two_conjuncts
from metricprobe.probes.lang.en.grammar import (
    SUBJECTS,
    children,
    noun_phrase,
)
from metricprobe.probes.lang.en.omission.cuts import CONCRETE, Cuts, cut_at_an_edge
from metricprobe.probes.lang.en.word_classes import is_a, kind_of_place
from metricprobe.probes.lang.en.words import (
    in_fixed_expression,
    mentions,
)


def clauses(doc: Doc) -> Cuts:
    for clause in adverbial_clauses(doc, lexicon("omission")["subordinators"]):
        if not _is_needed(clause) and (edits := cut_at_an_edge(clause)):
            yield clause, edits
    for sentence in filter(is_statement, doc.sents):
        yield from _afterthought(sentence)
        yield from _attribution(sentence)
        for verb in (token for token in sentence if token.dep_ == "relcl"):
            relative = noun_phrase(verb)
            if relative and _is_aside(relative) and not any(map(_is_a_mark, relative)):
                removal = cut(relative, with_comma=True)
                # Between a subject and its verb, the closing comma goes too.
                yield relative, [Edit(removal.start, removal.end + (not closes(relative)), "")]


def conjuncts(doc: Doc) -> Cuts:
    pairing = [*lexicon("grammar")["ordering"], *lexicon("omission")["pairing"]]
    yield from _middle_members(doc)
    for left, right in last_two_conjuncts(doc):
        if word_at(right[0], -1) != "and" or mentions(left.sent, pairing):
            continue
        previous = left[-1].head
        first = min((right[-1], *right[-1].conjuncts), key=lambda token: token.i)
        if first.dep_ not in ("dobj", "pobj", "acomp", "amod") or first.head.lower_ == "of":
            continue
        ends_sentence = word_at(right[-1], 1) in (".", ";", "") and first.pos_ != "ADJ"
        if mentions(right, ("other", "others", "people", "thing", "more")):
            continue
        if not (ends_sentence or (_is_distinct(left[-1]) and _is_distinct(right[-1]))):
            continue
        later = doc[right.end : right.sent.end]
        if mentions(later, ("they", "them", "their", "who", "which", "these", "those")):
            continue
        edits = [Edit(left.end_char, right.end_char, "")]
        if left[-1] != first:
            if previous.i != left.start - 2 or word_at(previous, 1) != ",":
                continue
            edits.append(Edit(previous.idx + len(previous), left.start_char, " and "))
        yield right, edits


def _is_distinct(member: Token) -> bool:
    """In "new and exciting" or "power and control", one member says nearly what the other does."""
    if member.pos_ == "ADJ":
        return (
            is_a(member, "relational")
            and member.text not in lexicon("omission")["vague_adjectives"]
        )
    return member.pos_ == "PROPN" or is_a(member, *CONCRETE)


def _middle_members(doc: Doc) -> Cuts:
    """ "Peru, Chile, Cuba and Haiti" gives "Peru, Cuba and Haiti"."""
    for word in doc[2:-3]:
        is_inner = word.dep_ == "conj" and word_at(word, -1) == word_at(word, 1) == ","
        if not is_inner or word.pos_ not in ("NOUN", "PROPN", "ADJ") or word.head != word.nbor(-2):
            continue
        later = [other for other in word.conjuncts if other.i > word.i]
        is_alike = all(other.pos_ == word.pos_ for other in word.conjuncts)
        is_alike = is_alike and any(word_at(other.left_edge, -1) == "and" for other in later)
        is_counted = any(token.like_num for token in word.sent)
        is_address = word.ent_type_ == "GPE" and kind_of_place(word.head.text) != kind_of_place(
            word.text
        )
        if (
            later
            and later[0].left_edge.i == word.i + 2
            and is_alike
            and not (is_counted or is_address)
        ):
            yield alone(word), [Edit(word.idx, word.nbor(2).idx, "")]


def _afterthought(sentence: Span) -> Cuts:
    """What follows the last comma: ", including two children." or ", leaving six homeless." """
    commas = [token.i for token in sentence if token.text == ","]
    tail = sentence.doc[commas[-1] + 1 : sentence.end - 1] if commas else None
    if not tail or len(tail) < 3 or not closes(tail) or any(map(_is_a_mark, tail)):
        return
    first = tail[0]
    is_whole = (
        first.tag_ == "VBG" and first.dep_ in ("advcl", "prep") and first.right_edge == tail[-1]
    )
    follows_a_clause = sentence.root.i < first.i and is_tensed(sentence.root)
    if is_whole and follows_a_clause and first.lower_ not in ("being", "meaning", "according"):
        before = tail.doc[tail.start - 2]
        if before.pos_ in ("NOUN", "PROPN") and before.text not in ("example", "instance"):
            yield tail, [cut(tail, with_comma=True)]


def _attribution(sentence: Span) -> Cuts:
    """Without ", police said", the text itself vouches for the claim."""
    verb, speaker = sentence.root, subject_of(sentence.root)
    if speaker is None or verb.lemma_ not in ("say", "report", "claim") or speaker.pos_ == "PRON":
        return
    tag, said = sentence.doc[speaker.left_edge.i : verb.i + 1], children(verb, "ccomp")
    if len(said) != 1 or not tensed_word(said[0]) or not said[0].i < tag.start < verb.i:
        return
    is_own = not any(_is_a_mark(t) or t.tag_ in ("PRP", "PRP$") for t in sentence)
    if is_own and closes(tag) and word_at(tag[0], -1) == ",":
        yield tag, [cut(tag, with_comma=True)]


def _is_a_mark(token: Token) -> bool:
    """One that may pair with another, or set off more than the phrase."""
    return token.is_quote or token.text in "()[]:;—–" or token.text_with_ws == "- "


def _is_needed(clause: Span) -> bool:
    """Whether a word of the main clause points to this one: "only strong if", "would ... if"."""
    words = lexicon("omission")
    rest = [token for token in clause[0].sent if not clause.start <= token.i < clause.end]
    root = clause[0].sent.root
    if clause[0].lower_ in ("when", "if") and root.lemma_ == "be":
        return True  # "ice is slippery when it melts" claims nothing without its clause
    pointers = words["pointers"] + (words["unreal"] if clause[0].lower_ == "if" else [])
    return mentions(rest, pointers) or in_fixed_expression(clause[0], "omission")


def _is_aside(relative: Span) -> bool:
    """Whether a relative clause is set off by commas, at the end or right before the verb."""
    if relative[0].lower_ not in ("who", "which") or not is_nonrestrictive(relative.root):
        return False
    if any(token.text == "," for token in relative):
        return False
    if closes(relative):
        return True
    of_subject = relative.root.head.dep_ in SUBJECTS and word_at(relative[-1], 1) == ","
    return of_subject and relative[-1].nbor(2).pos_ in ("VERB", "AUX")
