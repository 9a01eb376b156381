"""Swaps that keep the meaning."""

import itertools
from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Span, Token, alone, following, is_glued, word_at
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.coordination import are_free_members
from metricprobe.probes.lang.en.grammar import FINITE_TAGS, SUBJECTS, children
from metricprobe.probes.lang.en.harmless.conjuncts import swapped_conjuncts
from metricprobe.probes.lang.en.harmless.spans import has_sure_case
from metricprobe.probes.lang.en.reordering.kinds import is_agent
from metricprobe.probes.lang.en.reordering.phrases import swap, swap_with_subject, words
from metricprobe.probes.lang.en.reordering.roles import arguments, predicate
from metricprobe.probes.lang.en.word_classes import in_multiword_entry, kind_of_place
from metricprobe.probes.lang.en.words import mentions

_ORDERED = Abstention("the order might matter")


def conjuncts(doc: Doc, passage: Passage) -> Iterator[Site]:
    """The list members that `harmless` exchanges, and those that stand in no sure role."""
    # In a longer text, "the latter" may come in another sentence.
    if not mentions(doc, lexicon("grammar")["ordering"]):
        yield from (site for site in swapped_conjuncts(doc, passage) if not _is_doubtful(site, doc))
        for sentence in doc.sents:
            for pairs in (_two_names, _two_modifiers, _two_nouns, _two_subjects, _two_in_a_list):
                yield from (swap(*pair) for pair in pairs(sentence) if are_free_members(*pair))


def _is_doubtful(site: Site, doc: Doc) -> bool:
    """An idiom ("tooth and nail"), or two clauses: "he ended his contract and the club agreed"."""
    if isinstance(site, Abstention):
        return False
    both = doc.char_span(min(site).start, max(site).end, alignment_mode="expand")
    after = following(both) if both else None
    if both is None or any(in_multiword_entry(t) for t in both if t.pos_ == "CCONJ"):
        return True
    return after is not None and after.tag_ in FINITE_TAGS and both.root.dep_ in ("dobj", "attr")


def _two_names(sentence: Span) -> Iterator[tuple[Span, Span]]:
    """Two neighbours in a list of names. Their kind matters little, as long as it is one."""
    for first, second in itertools.pairwise(map(_with_article, sentence.ents)):
        one, other = first[-1], second[-1]
        labels = {one.ent_type_, other.ent_type_}
        is_alike = len(labels) == 1 or (labels == {"GPE", "ORG"} and len(one.conjuncts) == 1)
        if other.dep_ != "conj" or other.head != one or not is_alike:
            continue
        joints = (",",) if children(other, "conj") else ("and", "or", ", and")
        if sentence.doc[first.end : second.start].text not in joints:
            continue
        # "The EU and UN" may share their article, and "Paris, France and Rome" is no list.
        shares_the = first[0].lower_ == "the" != second[0].lower_
        shares_the &= second.text.lower() not in words("without_article")
        is_address = joints == (",",) and kind_of_place(first.text) != kind_of_place(second.text)
        is_tied = word_at(first[0], -1) == "and" or word_at(other, 2) in ("a", "an", "who")
        # "Between a stop in Leeds and Otley in Wharfedale"
        is_tied |= word_at(first[0], -1) == word_at(other, 1) == "in"
        if all(map(_is_bare_name, (first, second))) and not (shares_the or is_address or is_tied):
            yield first, second


def _is_bare_name(name: Span) -> bool:
    """A whole name, with no title before it and no description after it."""
    head, doc = name[-1], name.doc
    if head.pos_ != "PROPN" or head.ent_type_ in ("", "DATE", "TIME", "WORK_OF_ART"):
        return False
    neighbours = [*doc[max(name.start - 1, 0) : name.start], *doc[name.end : name.end + 1]]
    goes_on = any(t.pos_ in ("PROPN", "NOUN", "ADJ", "PART") or t.is_quote for t in neighbours)
    is_spelt = all(t.text[0].isupper() or t.lower_ == "the" for t in name) and head.is_alpha
    is_described = any(t.dep_ not in ("punct", "cc", "conj") for t in head.rights)
    is_whole = head.left_edge == name[0] and not mentions([head], words("compass"))
    return is_whole and is_spelt and not (goes_on or is_described or is_glued(name))


def _with_article(name: Span) -> Span:
    return name.doc[name.start - (word_at(name[0], -1) == "the") : name.end]


def _two_modifiers(sentence: Span) -> Iterator[tuple[Span, Span]]:
    """ "Cultural and religious objects", "spoke calmly and clearly"; not "black and white film"."""
    for first in sentence[:-3]:
        joint, second = first.nbor(), first.nbor(2)
        if joint.text not in ("and", "or") or second.head != first or first.tag_ != second.tag_:
            continue
        before_a_noun = first.dep_ in ("amod", "nmod") and first.head.i == second.i + 1
        is_manner = first.dep_ == "advmod" and all(t.text.endswith("ly") for t in (first, second))
        if not (is_manner or (before_a_noun and first.tag_ in ("JJ", "NN"))):
            continue
        is_plain = not (first.n_lefts or any(second.children) or is_glued(alone(first)))
        is_ordered = mentions([first, second], words("in_fixed_order")) or word_at(first, -1) == ","
        alike = first.is_lower == second.is_lower or first.is_sent_start
        has_owner = first.tag_ == "NN" and children(
            first.head, "poss"
        )  # his wife and police officers
        if (
            is_plain
            and alike
            and not has_owner
            and not is_ordered
            and not in_multiword_entry(joint)
        ):
            yield alone(first), alone(second)


def _two_nouns(sentence: Span) -> Iterator[tuple[Span, Span]]:
    """ "A tale of architects and builders", but not "cups of coffee and cakes"."""
    for first in sentence[1:-3]:
        before, joint, second, after = (first.nbor(offset) for offset in (-1, 1, 2, 3))
        if joint.text != "and" or second.head != first or len(first.conjuncts) != 1:
            continue
        are_plain = all(
            t.tag_ == first.tag_ and t.is_lower and not t.ent_type_ for t in (first, second)
        )
        is_open = before.pos_ in ("ADP", "DET", "SCONJ") or before.tag_ in (
            "PRP$",
            "VBD",
            "VBZ",
            "VB",
        )
        is_open &= first.tag_ == "NNS" or (first.tag_ == "NN" and not first.n_lefts)
        is_open |= _shares_its_determiner(first, after)
        has_rival = before.pos_ == "ADP" and before.head.tag_ == first.tag_
        is_closed = after.text in (".", ",", ";") or (
            after.head == first.head and after.pos_ != "ADP"
        )
        is_closed |= after == first.head or (after.pos_ == "ADP" and after.head.pos_ == "VERB")
        if are_plain and is_open and is_closed and not has_rival and not in_multiword_entry(joint):
            yield alone(first), alone(second)


def _shares_its_determiner(first: Token, after: Token) -> bool:
    """ "The quake and flood struck", "several shops and homes": it covers both in either order."""
    before = first.nbor(-1)
    is_shared = before.lower_ in ("the", "its", "their", "our") or before.tag_ == "POS"
    is_shared |= first.tag_ == "NNS" and before.lower_ in ("many", "several", "multiple")
    is_subject = first.dep_ in SUBJECTS and after.tag_ in FINITE_TAGS
    ends = after.text == "." and first.head.lower_ != "of"
    return is_shared and first.tag_ in ("NN", "NNS") and first.n_lefts == 1 and (is_subject or ends)


def _two_subjects(sentence: Span) -> Iterator[tuple[Span, Span]]:
    """ "Three boys and a man were held", "road closures and bus diversions are in place"."""
    for first in sentence:
        if first.dep_ not in SUBJECTS or len(first.conjuncts) != 1 or word_at(first, 1) != "and":
            continue
        (second,) = first.conjuncts
        left, right = (sentence.doc[t.left_edge.i : t.i + 1] for t in (first, second))
        after = following(right)
        if right.start != left.end + 1 or after is None or after.tag_ not in FINITE_TAGS:
            continue
        # Anywhere else, the first of the two may be the end of an earlier clause.
        opens = left.start == sentence.start or word_at(left[0], -1) in ("that", "said")
        if opens and has_sure_case(left) and _are_whole_phrases(left, right):
            yield left, right


def _are_whole_phrases(left: Span, right: Span) -> bool:
    """Each has a determiner of its own, or each is a plural of two words."""
    both = [*left, *right]
    if any(t.pos_ == "PRON" or t.tag_ == "POS" or (t.is_punct and t.text != "-") for t in both):
        return False
    if mentions(both, [*lexicon("harmless")["anaphors"], *words("amounts"), "more", "no", "only"]):
        return False
    if left[-1].pos_ != "NOUN" or right[-1].pos_ != "NOUN":
        return False
    # In "a van and the driver", the second is known through the first.
    firsts = ["a" if s[0].like_num or s[0].lower_ == "an" else s[0].lower_ for s in (left, right)]
    is_compound = all(t.pos_ == "NOUN" for t in both) and len(left) == len(right) == 2
    are_plural = left[-1].tag_ == right[-1].tag_ == "NNS"
    return firsts in (["a", "a"], ["the", "the"]) or (is_compound and are_plural)


def _two_in_a_list(sentence: Span) -> Iterator[tuple[Span, Span]]:
    """The first two of "cars, logs and houses": bare nouns, which share no modifier."""
    for first in sentence[1:-4]:
        second, before = first.nbor(2), first.nbor(-1)
        is_listed = word_at(first, 1) == "," and second.head == first and second.dep_ == "conj"
        are_nouns = all(t.pos_ == "NOUN" and t.is_lower and not t.n_lefts for t in (first, second))
        is_open = before.tag_ in ("VBD", "VBZ", "VBP", "VB", "IN") or before.lower_ == "including"
        is_open &= before.lower_ not in ("of", "from", "between")
        is_open &= (
            before.pos_ != "ADP" or before.head.pos_ != "NOUN" or before.lower_ in ("as", "like")
        )
        goes_on = word_at(second, 1) in (",", "and", "or") and children(second, "conj")
        if word_at(second, 1) == "and" and len(second.conjuncts) > 2:  # "bows and arrows, and more"
            continue
        if is_listed and are_nouns and is_open and goes_on and not first.ent_type_:
            yield alone(first), alone(second)


def symmetric(sentence: Span) -> Iterator[Site]:
    for verb, subject, other in arguments(sentence, words("mutual")):
        if predicate(verb, other) in words("mutual") and is_agent(subject) and is_agent(other):
            bare = _is_bare(verb, subject, other, sentence)
            yield swap_with_subject(subject, other) if bare else _ORDERED


def _is_bare(verb: Token, subject: Token, other: Token, sentence: Span) -> bool:
    """Whether nothing else in the sentence is about just one of the two."""
    rest = [token for token in sentence if token not in (verb, subject, other)]
    about_one = any(token.pos_ in ("VERB", "AUX", "PRON", "ADV") for token in rest)
    settings = all(
        t.lower_ in ("in", "on", "during") or t == other.head for t in rest if t.pos_ == "ADP"
    )
    attached = any(prep.lower_ != "during" for prep in other.rights)  # the woman in red
    return settings and not (about_one or attached or mentions(rest, words("one_sided")))
