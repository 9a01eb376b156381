"""A statement becomes its denial."""

from collections.abc import Iterator

from metricprobe.probes._base.tokens import Span, Token, alone, is_glued, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.editing import Edit, match_case
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import base_form, first_verb, is_statement, rewrite
from metricprobe.probes.lang.en.grammar import SUBJECTS, children, full_form, is_indefinite, replace
from metricprobe.probes.lang.en.negation.clauses import (
    DENYING,
    DO,
    UNSURE_VERB,
    assertions,
    is_order,
    own_words,
)
from metricprobe.probes.lang.en.negation.doubts import doubt_about_adding
from metricprobe.probes.lang.en.words import TIMES, mentions


def added_not(sentence: Span) -> Iterator[Site]:
    for verb, tensed in assertions(sentence):
        # The "get" of "got paid" is parsed as an auxiliary, but takes no "not".
        if children(verb, "expl") and not children(verb, "aux"):  # "there is" takes "no"
            continue
        if _takes_not(verb, tensed) and tensed.lemma_ not in ("get", "become"):
            gone = _yielding_adverb(tensed, 1)
            site = [replace(gone, "not")] if gone else _with_not(tensed)
            yield doubt_about_adding(verb, tensed, gone) or site
    yield from _before_infinitives(sentence)


def added_do_not(sentence: Span) -> Iterator[Site]:
    for verb, tensed in assertions(sentence):
        auxiliary = "do" if is_order(verb) else DO.get(verb.tag_)
        if _takes_not(verb, tensed) or auxiliary is None:
            continue
        if not (base := _sure_base(verb)):
            yield UNSURE_VERB
            continue
        gone = _yielding_adverb(verb, -1)
        edit = rewrite(gone or verb, verb, match_case(f"{auxiliary} not {base}", verb.text))
        yield doubt_about_adding(verb, tensed, gone) or [edit]


def negative_word(sentence: Span) -> Iterator[Site]:
    for verb, tensed in assertions(sentence):
        if verb.dep_ in ("relcl", "advcl"):
            continue
        for gone, edit in (*_denying_words(verb), *_no(verb), *_never(verb, tensed)):
            yield doubt_about_adding(verb, tensed, gone) or [edit]


def prefix(sentence: Span) -> Iterator[Site]:
    """ "Is able" becomes "is unable"."""
    words = lexicon("negation")
    for verb, tensed in assertions(sentence):
        for word in children(verb, "acomp"):
            is_bare = not word.n_lefts and not word.conjuncts and not is_glued(alone(word))
            is_wished = tensed.lower_ in ("should", "must", "can") or children(word, "ccomp")
            is_forecast = word.text == "possible" and word_at(word, 1) not in ("to", "for")
            if (
                is_bare
                and not (is_wished or is_forecast)
                and (new := words["takes_a_prefix"].get(word.text))
            ):
                yield doubt_about_adding(verb, tensed) or [replace(word, new)]


def _takes_not(verb: Token, tensed: Token) -> bool:
    return tensed != verb or (verb.lemma_ == "be" and not is_order(verb))


def _yielding_adverb(tensed: Token, offset: int) -> Token | None:
    """ "Is also open" becomes "is not open"."""
    adverb = word_at(tensed, offset)
    is_spaced = tensed.whitespace_ and tensed.lower_ != "can"
    yields = is_spaced and adverb in lexicon("negation")["yielding_adverbs"]
    return tensed.nbor(offset) if yields and tensed.nbor(offset).is_lower else None


def _with_not(tensed: Token) -> Site:
    # "Would've" has no room for it, and "Is Locked" is a title.
    if not tensed.whitespace_ or not (tensed.is_lower or tensed.is_upper):
        return UNSURE_VERB
    if tensed.is_upper and not tensed.nbor().is_alpha:  # "a Lexus IS 300"
        return UNSURE_VERB
    end, word = tensed.idx + len(tensed), match_case("not", tensed.text)
    return [Edit(end, end, word if tensed.lower_ == "can" else f" {word}")]


def _sure_base(verb: Token) -> str | None:
    """None in a headline such as "Dutchman urged to sign", whose verb may be a participle."""
    if is_order(verb):
        return verb.lower_ if children(verb, "dobj") else None
    lacks_object = verb.lemma_ in lexicon("negation")["transitive"] and not children(verb, "dobj")
    is_doubtful = lacks_object or children(verb, "agent") or is_glued(alone(verb))
    return base_form(verb) if verb.is_lower and not is_doubtful else None


def _before_infinitives(sentence: Span) -> Iterator[Site]:
    """ "Agreed to sell" becomes "agreed not to sell"."""
    for verb in sentence if is_statement(sentence) else []:
        if verb.dep_ != "xcomp" or verb.head.lemma_ not in lexicon("negation")["deciding"]:
            continue
        if word_at(verb, -1) == "to" and verb.head.pos_ == "VERB" and not verb.conjuncts:
            to = verb.nbor(-1)
            is_open = not mentions(sentence, DENYING) and word_at(to, -1) not in ("how", "whether")
            if is_open and to.is_lower:
                yield doubt_about_adding(verb, to) or [Edit(to.idx, to.idx, "not ")]


def _denying_words(verb: Token) -> Iterator[tuple[Token, Edit]]:
    """ "Always" becomes "never", and "everyone" "nobody"."""
    words = lexicon("negation")
    for word in verb.children:
        if any(word.children) or is_glued(alone(word)):
            continue
        is_before = word.dep_ == "advmod" and word.is_lower and abs(word.i - verb.i) == 1
        is_before = is_before and (word.i < verb.i or verb.lemma_ == "be")
        if is_before and word.text in words["frequencies"]:
            yield word, replace(word, "never")
        elif is_before and word.text in ("still", "now") and _is_present_state(verb):
            yield word, replace(word, "no longer")
        elif word.dep_ in (*SUBJECTS, "dobj") and word.lower_ in words["negative_pronouns"]:
            yield word, replace(word, words["negative_pronouns"][word.lower_])


def _is_present_state(verb: Token) -> bool:
    first = first_verb(verb)
    return first.tag_ in ("VBZ", "VBP") and (first == verb or verb.tag_ == "VBG")


def _no(verb: Token) -> Iterator[tuple[Token | None, Edit]]:
    """ "Has a plan" becomes "has no plan", and "there are risks" "there are no risks"."""
    words = lexicon("negation")
    if verb.lemma_ not in words["takes_no"] and not children(verb, "expl"):
        return
    for noun in children(verb, "dobj", "attr"):
        first = noun.left_edge
        is_plain = all(t.dep_ in ("det", "compound") and not t.n_lefts for t in noun.lefts)
        is_plain = is_plain and noun.pos_ == "NOUN" and first.is_lower and first.i == verb.i + 1
        phrase = verb.doc[first.i : noun.i + 1]
        is_counted = any(token.like_num for token in noun.subtree)
        if not is_plain or is_counted or noun.conjuncts or mentions(phrase, words["measures"]):
            continue
        if first.text in ("a", "an", "some"):
            yield first, replace(first, "no")
        elif not children(noun, "det") and (noun.tag_ == "NNS" or noun.text in words["mass_nouns"]):
            yield None, Edit(first.idx, first.idx, "no ")


def _never(verb: Token, tensed: Token) -> Iterator[tuple[Token | None, Edit]]:
    """Of an event with no date: "never signed", "has never signed", "will never sign"."""
    is_outcome = verb.lemma_ in lexicon("negation")["outcomes"] and verb.tag_ != "VBG"
    if not is_outcome or not tensed.is_lower or children(verb, "ccomp", "advcl", "advmod"):
        return
    own = own_words(verb)
    if verb.lemma_ == "see" and not children(verb, "dobj"):
        return  # "we'll see"
    if any(children(noun, "amod") and is_indefinite(noun) for noun in children(verb, "dobj")):
        return
    if any(t.ent_type_ in TIMES or t.like_num or t.lower_ in ("now", "since", "when") for t in own):
        return
    if tensed == verb and verb.tag_ == "VBD" and _sure_base(verb):
        gone = _yielding_adverb(verb, -1)
        yield gone, rewrite(gone or verb, verb, f"never {verb.text}")
    elif (
        tensed != verb
        and tensed.whitespace_
        and full_form(tensed) in ("has", "have", "had", "will", "was", "were")
    ):
        gone, start = _yielding_adverb(tensed, 1), tensed.nbor().idx
        yield gone, replace(gone, "never") if gone else Edit(start, start, "never ")
