"""Where a content word can give way to a related one that means something else."""

import functools
from collections import defaultdict
from collections.abc import Iterator

from metricprobe.probes._base.language import Passage, SiteRule
from metricprobe.probes._base.tokens import Doc, Token, quoted_positions, vocabulary, word_at
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.grammar import SUBJECTS, children, is_indefinite
from metricprobe.probes.lang.en.numerals import value_of
from metricprobe.probes.lang.en.people import is_human, is_person_or_body
from metricprobe.probes.lang.en.substitution import GRAMMAR, PARTS_OF_SPEECH, substitute
from metricprobe.probes.lang.en.word_classes import in_multiword_entry
from metricprobe.probes.lang.en.words import MONTHS, YEAR, is_negated

_LEXICON = "word_choice"
_FEW = 20
_Set = dict[str, list[str]]
"""The lexicon explains the fields."""


def _wrong_words(part: str, doc: Doc, passage: Passage) -> Iterator[Site]:
    for token in (token for token in doc if token.pos_ == PARTS_OF_SPEECH[part]):
        lemma = token.lemma_.lower()
        sets = [own for own in _sets(part).get(lemma, ()) if _is_in_place(token, own)]
        if not sets:
            continue
        if sum(other.lemma_.lower() == lemma for other in doc) > 1:
            yield Abstention("the text has the word twice")
        elif not (sets := [own for own in sets if _suits_the_text(token, own)]):
            yield Abstention("another word suits the old one only")
        elif in_multiword_entry(token):
            yield Abstention("the word is part of a fixed expression")
        elif part == "noun" and not (sets := [own for own in sets if _takes_any_noun(token, own)]):
            yield Abstention("another noun may need another article, modifier or complement")
        else:
            present = passage.vocabulary
            absent = sorted({word for own in sets for word in own["words"]} - present)
            yield from (substitute(token, word, _LEXICON) for word in passage.a_few(absent))
            if not absent:
                yield Abstention("a correct wording has the substitute already")


def _is_in_place(token: Token, own: _Set) -> bool:
    if "after" in own and _forms_before(token).isdisjoint(own["after"]):
        return False
    if "beside" in own and _partners(token).isdisjoint(own["beside"]):
        return False
    if token.pos_ != "VERB":
        return True
    if token.tag_ == "VBG" and not children(token, "aux"):  # "by using", "including"
        return False
    # What someone did not buy they may well not have rented either.
    return not children(token, "neg") and _frame(token) in own.get("frame", ["transitive"])


def _forms_before(token: Token) -> set[str]:
    word = word_at(token, -1)
    forms = {word, *(["OWNER"] if children(token, "poss") else [])}
    if (value := value_of(word)) and token.tag_ == "NNS":
        forms |= {"NUMBER", *(["FEW"] if value <= _FEW else [])}
    return forms


def _partners(token: Token) -> set[str]:
    """An adjective's noun, a verb's object, or the verb that a noun is the subject or object of."""
    if token.pos_ == "VERB":
        found = children(token, "dobj", "nsubjpass")
    else:
        found = [token.head] if token.dep_ in ("amod", "dobj", *SUBJECTS) else []
    return vocabulary(found) | {"PERSON" for one in found if is_human(one) and one.pos_ != "PRON"}


def _frame(verb: Token) -> str | None:
    """What follows a verb. A clause or an infinitive counts only if people report or intend it."""
    speakers = [speaker for speaker in children(verb, "nsubj") if is_human(speaker)]
    if speakers and word_at(speakers[0].left_edge, -1) in ('"', "”") and word_at(verb, 1) == ".":
        return "quotation"
    clauses = [clause for clause in children(verb, "ccomp") if clause.i > verb.i]
    frame = "clause" if clauses and not children(verb, "dobj", "auxpass") else GRAMMAR.valency(verb)
    if frame not in ("clause", "infinitive"):
        return frame
    if not any(map(is_person_or_body, children(verb, "nsubj"))) or is_negated(verb.sent):
        return None
    if frame == "infinitive":
        return frame
    # Nobody suspects their own words or deeds.
    is_own = any(word.pos_ == "PRON" for word in clauses[0].subtree) or quoted_positions(verb.doc)
    is_bare = not children(verb, "prep", "advmod", "npadvmod", "conj") and verb.nbor().is_alpha
    return frame if is_bare and not is_own else None


def _suits_the_text(token: Token, own: _Set) -> bool:
    others = [other for other in token.doc if other != token]
    words = vocabulary(others)
    if any(other.text in MONTHS or YEAR.fullmatch(other.text) for other in others):
        words.add("DATE")
    is_cued = "with" not in own or not words.isdisjoint(own["with"])
    return is_cued and words.isdisjoint(own.get("without", ()))


def _takes_any_noun(noun: Token, own: _Set) -> bool:
    if word_at(noun, 1) in ("of", "that") or noun.dep_ in ("appos", "conj", "ROOT", "intj"):
        return False
    if not noun.whitespace_ and word_at(noun, 1) in ('"', "”", "'", "’"):  # may be a possessive
        return False
    if "measure" in own:
        return not children(noun, "conj")
    if noun.dep_ == "poss" and not is_human(noun):  # "the river's mouth"
        return False
    neutral = lexicon(_LEXICON)["neutral_adjectives"]
    if any(t.lower_ not in neutral and t.ent_type_ != "NORP" for t in children(noun, "amod")):
        return False
    if children(noun, "appos", "relcl", "acl", "conj", "nmod"):
        return False
    if "mass" in own:
        return noun.tag_ == "NN" and not is_indefinite(noun)
    return noun.tag_ == "NNS" or bool(children(noun, "det", "poss"))


@functools.cache
def _sets(part: str) -> dict[str, list[_Set]]:
    """By each word that they replace."""
    words, found = lexicon(_LEXICON), defaultdict(list)
    for written in words[part]:
        own = {
            field: [word for one in text.split() for word in words["lists"].get(one, one).split()]
            for field, text in written.items()
        }
        for word in own.get("for", own["words"]):
            found[word].append(own)
    return dict(found)


RULES: dict[str, SiteRule] = {
    part: functools.partial(_wrong_words, part) for part in ("noun", "verb", "adjective")
}
