"""Where a negation can be added or removed."""

import dataclasses
import re
from collections.abc import Iterator

from metricprobe.probes._base.language import Passage, SiteRule, site_rules
from metricprobe.probes._base.tokens import Span, Token, alone, is_attached, is_glued, word_at
from metricprobe.probes._base.variants import Abstention, Site, Variant
from metricprobe.probes.editing import Edit, match_case
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import (
    base_form,
    by_sentence,
    is_nonrestrictive,
    is_speech_tag,
    is_statement,
    reported_clauses,
    rewrite,
    subject_of,
    tensed_word,
)
from metricprobe.probes.lang.en.grammar import (
    children,
    full_form,
    inflect,
    is_indefinite,
    plain,
    replace,
)
from metricprobe.probes.lang.en.repair import with_apostrophes
from metricprobe.probes.lang.en.words import CLAUSE_REPORTERS, NEGATORS, mentions

_DO = {"VBD": "did", "VBZ": "does", "VBP": "do"}
_ADDED = ("added_not", "added_do_not")
_DENYING = frozenset([*NEGATORS, *lexicon("negation")["implicit_negators"]])
_MOST_DETAILS = 3
_UNSURE_VERB = Abstention("the verb's form is unclear")


def _added_not(sentence: Span) -> Iterator[Site]:
    for verb, tensed in _assertions(sentence):
        # The "get" of "got paid" is parsed as an auxiliary, but takes no "not".
        if (tensed != verb or verb.lemma_ == "be") and tensed.lemma_ not in ("get", "become"):
            yield _doubt_about_adding(verb, tensed, sentence) or _with_not(tensed)


def _with_not(tensed: Token) -> Site:
    # "Would've" has no room for it, and "Is Locked" is a title.
    if not tensed.whitespace_ or not (tensed.is_lower or tensed.is_upper):
        return _UNSURE_VERB
    end, word = tensed.idx + len(tensed), match_case("not", tensed.text)
    return [Edit(end, end, word if tensed.lower_ == "can" else f" {word}")]


def _added_do_not(sentence: Span) -> Iterator[Site]:
    for verb, tensed in _assertions(sentence):
        if tensed != verb or verb.lemma_ == "be" or verb.tag_ not in _DO:
            continue
        base = base_form(verb)
        if base is None or not verb.is_lower or _may_be_participle(verb):
            yield _UNSURE_VERB
        else:
            edit = rewrite(verb, verb, f"{_DO[verb.tag_]} not {base}")
            yield _doubt_about_adding(verb, tensed, sentence) or [edit]


def _may_be_participle(verb: Token) -> bool:
    """As in a headline: "Dutchman urged to sign"."""
    lacks_object = verb.lemma_ in lexicon("negation")["transitive"] and not children(verb, "dobj")
    return lacks_object or bool(children(verb, "agent"))


def _removed_not(sentence: Span) -> Iterator[Site]:
    for verb, tensed in _denials(sentence):
        takes_not = tensed != verb or verb.lemma_ == "be"
        if takes_not and mentions(sentence.doc[tensed.i + 1 : tensed.i + 2], ("not", "n't")):
            yield _doubt_about_removing(verb, tensed, tensed.nbor()) or _affirmed(verb, tensed)


def _negative_word(sentence: Span) -> Iterator[Site]:
    for verb, tensed in _denials(sentence):
        for word in verb.subtree:
            if edit := _positive(word, verb):
                yield _doubt_about_removing(verb, tensed, word) or [edit, *_any_to_some(word, verb)]


def _negative_prefix(sentence: Span) -> Iterator[Site]:
    words = lexicon("negation")
    for word in sentence if is_statement(sentence) else []:
        known = words["prefixed"] | (words["prefixed_predicates"] if word.dep_ == "acomp" else {})
        if (
            word.text not in known
            or is_glued(alone(word))
            or "and" in (word_at(word, -1), word_at(word, 1))
        ):
            continue
        scope = sentence.doc[word.i + 1 : sentence.end]
        if mentions(sentence, [*_DENYING, *words["explaining"], known[word.text], "may"]):
            yield Abstention("the rest of the sentence depends on the negation")
        elif mentions(scope, [*words["negative_polarity"], *words["any_to_some"]]):
            yield Abstention("the sentence has a negative polarity item")
        else:
            yield [replace(word, known[word.text])]


RULES: dict[str, SiteRule] = {
    "added_not": by_sentence(_added_not),
    "added_do_not": by_sentence(_added_do_not),
    "removed_not": by_sentence(_removed_not),
    "negative_word": by_sentence(_negative_word),
    "negative_prefix": by_sentence(_negative_prefix),
}


def negations(passage: Passage) -> Iterator[Variant | Abstention]:
    """An added "not" is also offered as "n't", which is as short as more of the rewordings."""
    found = list(site_rules(RULES).variants(passage))
    variants = [one for one in found if isinstance(one, Variant)]
    if any(variant.phenomenon not in _ADDED for variant in variants):
        yield from (one for one in found if one.phenomenon not in _ADDED)
        added = {one.phenomenon for one in found} & {*_ADDED}
        yield from (Abstention("a negation can be removed instead", name) for name in sorted(added))
    else:
        yield from found
        yield from filter(None, (_contracted(variant, passage.text) for variant in variants))


def _contracted(variant: Variant, text: str) -> Variant | None:
    (edit,) = variant.edits
    start = text.rfind(" ", 0, edit.start) + 1
    full = text[start : edit.start] + edit.text
    found = re.match(r"cannot|\w+ not", full)
    short = lexicon("negation")["contracted"].get(found[0]) if found else None
    if not found or not short:
        return None
    new = with_apostrophes(short, text) + full[found.end() :]
    return dataclasses.replace(variant, edits=[Edit(start, edit.end, new)], spare=True)


def _assertions(sentence: Span) -> Iterator[tuple[Token, Token]]:
    """The verbs of what is asserted or reported, each with the word that carries its tense."""
    verbs = reported_clauses(sentence)
    verbs += [last for verb in verbs for last in children(verb, "conj") if _adds_a_fact(last)]
    verbs += [verb for verb in sentence if _is_nonrestrictive_subject(verb)]
    if _only_confirms(sentence.root):
        verbs.append(sentence.root)
    return _with_tensed_words(verbs, sentence)


def _adds_a_fact(verb: Token) -> bool:
    """A last clause after "and". One after "but" or "so" follows from the first."""
    return word_at(verb.left_edge, -1) == "and"


def _is_nonrestrictive_subject(verb: Token) -> bool:
    """ "The driver, who was hurt, ..." """
    pronoun = verb.left_edge
    is_subject = pronoun.text in ("who", "which") and pronoun == subject_of(verb)
    return is_subject and is_nonrestrictive(verb)


def _only_confirms(verb: Token) -> bool:
    """A report that reads as well denied: "Police did not confirm that ..." """
    said = children(verb, "ccomp")
    is_indirect = len(said) == 1 and verb.i < said[0].i and not any(t.is_quote for t in verb.sent)
    return is_indirect and verb.lemma_ in lexicon("negation")["deniable_reports"]


def _own_words(verb: Token) -> list[Token]:
    """A clause without the relative clauses, appositions and reports inside it."""
    inner = (t for t in verb.subtree if t != verb and t.dep_ in ("relcl", "appos", "ccomp", "acl"))
    outside = {word for head in inner for word in head.subtree}
    return [word for word in verb.subtree if word not in outside]


def _denials(sentence: Span) -> Iterator[tuple[Token, Token]]:
    """The same for every clause that is asserted, as any of them may lose its negation."""
    verbs = list(dict.fromkeys([sentence.root, *reported_clauses(sentence)]))
    verbs += [other for verb in verbs for other in children(verb, "conj")]
    verbs += [verb for verb in sentence if verb.dep_ == "relcl" and verb.head.lower_ != "reason"]
    return _with_tensed_words(verbs, sentence)


def _with_tensed_words(verbs: list[Token], sentence: Span) -> Iterator[tuple[Token, Token]]:
    for verb in verbs if is_statement(sentence) else []:
        tensed = tensed_word(verb)
        if tensed and not mentions(verb.lefts, ("if", "whether")) and not is_speech_tag(verb):
            yield verb, tensed


def _doubt_about_clause(verb: Token, tensed: Token) -> Abstention | None:
    words, subject = lexicon("negation"), subject_of(verb)
    phrase = list(subject.subtree) if subject else []
    vague = mentions(phrase, words["vague_quantities"]) or any(t.dep_ == "nummod" for t in phrase)
    if vague or mentions([tensed], words["weak_modals"]):
        return Abstention("the statement and its denial could both be true")
    formula = mentions([verb, *children(verb, "acomp", "advmod")], words["idiomatic"])
    if formula or (
        mentions(verb.children, words["wh_words"]) and not _is_nonrestrictive_subject(verb)
    ):
        return Abstention("the clause is not a plain assertion")
    return None


def _doubt_about_adding(verb: Token, tensed: Token, sentence: Span) -> Abstention | None:
    words = lexicon("negation")
    if mentions(sentence, _DENYING):
        return Abstention("the sentence has a negation already")
    # As prepositions, "about" and "around" are none.
    own = [t for t in _own_words(verb) if t.dep_ != "prep"]
    if mentions(own, words["positive_polarity"]):
        return Abstention("the clause has a positive polarity item")
    beside = sentence.doc[tensed.i - 1 : max(verb.i, tensed.i + 1) + (verb.lemma_ == "be")]
    if any(token.pos_ == "ADV" or token.lower_ in ("all", "both", "each") for token in beside):
        return Abstention("an adverb stands where the negation would go")
    is_factive = verb.lemma_ in words["factive"]  # "did not learn that" leaves it true
    if any(other.i < verb.i or is_factive for other in children(verb, "ccomp")):
        return Abstention("the clause is not a plain assertion")
    if any(subject_of(other) is None for other in children(verb, "conj")):
        return Abstention("the negation might cover a second verb")
    if _is_taken_for_granted(verb):
        return Abstention("the rest of the sentence takes the event for granted")
    if (verb.lemma_ in ("be", "have") and children(verb, "xcomp")) or (
        tensed.lower_ == "must" and word_at(tensed, 1) in ("have", "be")
    ):
        return Abstention("the negation would have two readings")
    return _doubt_about_clause(verb, tensed)


def _is_taken_for_granted(verb: Token) -> bool:
    """ "A pig attacked her, leaving scars": a new subject, a consequence or a wealth of detail."""
    subject, own = subject_of(verb), _own_words(verb)
    if subject is None or subject.dep_ == "expl" or is_indefinite(subject):
        return True
    said = [token for token in own if token.i > verb.i]
    # A comma that only sets off an inner clause or a speech tag has none of these after it.
    words = [token for token in said if not token.is_punct]
    goes_on = any(t.text in ",;:-–—" and t.whitespace_ and t.i < words[-1].i for t in said if words)
    # "Did not meet a man who sold her a car"
    described = (t.head for t in verb.subtree if t.dep_ in ("relcl", "appos") and t.head in said)
    is_new = any(is_indefinite(n) or children(n, "nummod") for n in described)
    clauses = children(verb, "advcl", "conj")
    dependent = any(c.dep_ == "conj" or c.tag_ != "VB" or children(c, "nsubj") for c in clauses)
    details = sum(token.pos_ in ("ADP", "NUM", "SCONJ") and token.text != "of" for token in said)
    # "Was taken to hospital, where she remains"; and the next sentence may go on with the story.
    is_event = verb.tag_ in ("VBD", "VBN") and verb.lemma_ not in ("be", "have")
    is_continued = mentions(verb.subtree, ("where", "when")) or verb.sent.end < len(verb.doc) - 1
    linked = mentions(own, lexicon("negation")["sequence"]) or (is_event and is_continued)
    return goes_on or is_new or dependent or linked or details > _MOST_DETAILS


def _doubt_about_removing(verb: Token, tensed: Token, negation: Token) -> Abstention | None:
    words, sentence = lexicon("negation"), verb.sent
    if sum(mentions([token], _DENYING) for token in sentence) > 1:
        return Abstention("the sentence has a second negation")
    scope = verb.doc[negation.i + 1 + (word_at(negation, 1) == "longer") : verb.right_edge.i + 1]
    before = verb.doc[max(tensed.i - 1, 0) : tensed.i]
    if mentions([*before, *scope], words["negative_polarity"]):
        return Abstention("the sentence has a negative polarity item")
    if any(t.lower_ == "any" and t.head.tag_ != "NNS" for t in scope):
        return Abstention("the sentence has a negative polarity item")
    # "It isn't red, it's blue"
    corrected = verb.dep_ == "ccomp" and not mentions([verb.head], CLAUSE_REPORTERS)
    if corrected or mentions(sentence[sentence[0].lower_ == "but" :], words["explaining"]):
        return Abstention("the rest of the sentence depends on the negation")
    return _doubt_about_clause(verb, tensed)


def _any_to_some(negation: Token, verb: Token) -> list[Edit]:
    forms = lexicon("negation")["any_to_some"]
    scope = verb.doc[negation.i + 1 : verb.right_edge.i + 1]
    return [replace(word, forms[word.lower_]) for word in scope if word.lower_ in forms]


def _affirmed(verb: Token, tensed: Token) -> Site:
    site = _without_not(verb, tensed)
    return site if isinstance(site, Abstention) else [*site, *_any_to_some(tensed, verb)]


def _without_not(verb: Token, tensed: Token) -> Site:
    negation = tensed.nbor()
    if tensed.lower_ in _DO.values():
        tag = next(tag for tag, form in _DO.items() if form == tensed.lower_)
        form = inflect(verb.lower_, tag)
        if not form or verb.i != negation.i + 1 or children(verb, "conj") or not verb.is_alpha:
            return _UNSURE_VERB
        return [rewrite(tensed, verb, match_case(form, tensed.text))]
    whole = full_form(tensed) if plain(negation) == "n't" else tensed.text
    if whole is None or is_attached(negation.nbor()):
        return _UNSURE_VERB
    return [Edit(tensed.idx, negation.idx + len(negation), match_case(whole, tensed.text))]


def _positive(word: Token, verb: Token) -> Edit | None:
    """The edit that makes a negative word of this very clause positive."""
    words = lexicon("negation")
    if word.lower_ == "no":
        return _instead_of_no(word, verb)
    if word.head != verb:
        return None
    if word.lower_ in words["positive_pronouns"] and not any(word.rights):
        return replace(word, words["positive_pronouns"][word.lower_])
    if word.text == "never" and word.i < verb.i:
        return Edit(word.idx, word.nbor().idx, "")
    if word.lower_ == "without" and mentions(children(word, "pobj"), words["had_or_lacked"]):
        return replace(word, "with")
    return None


def _instead_of_no(no: Token, verb: Token) -> Edit | None:
    words, noun = lexicon("negation"), no.head
    if noun.head != verb or is_glued(alone(no)):
        return None
    if pair := words["after_no"].get(word_at(no, 1)):
        return rewrite(no, no.nbor(), match_case(pair, no.text))
    if no.dep_ != "det" or noun.lower_ in words["fixed_after_no"]:
        return None
    if noun.tag_ == "NNS" or noun.lower_ in words["mass_nouns"]:
        return replace(no, "some")
    return replace(no, "a") if noun.lower_ in words["count_nouns"] else None
