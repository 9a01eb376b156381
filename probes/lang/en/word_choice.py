"""Where a content word can give way to a related one that means something else."""

import functools
from collections.abc import Iterator

from metricprobe.probes._base.language import Passage, SiteRule
from metricprobe.probes._base.tokens import Doc, Token, word_at
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.grammar import children, is_indefinite
from metricprobe.probes.lang.en.substitution import PARTS_OF_SPEECH, substitute
from metricprobe.probes.lang.en.word_classes import in_multiword_entry

_LEXICON = "word_choice"


def _wrong_words(part: str, doc: Doc, passage: Passage) -> Iterator[Site]:
    present = passage.vocabulary
    for token in (token for token in doc if token.pos_ == PARTS_OF_SPEECH[part]):
        if not (related := _related(token)):
            continue
        if sum(other.lemma_.lower() == token.lemma_.lower() for other in doc) > 1:
            yield Abstention("the text has the word twice")
        elif in_multiword_entry(token):
            yield Abstention("the word is part of a fixed expression")
        elif part == "noun" and not _takes_any_noun(token):
            yield Abstention("another noun may need another article or complement")
        elif absent := [word for word in related if word not in present]:
            yield from (substitute(token, word, _LEXICON) for word in passage.a_few(absent))
        else:
            yield Abstention("a correct wording has the substitute already")


def _related(token: Token) -> list[str]:
    """The word's set, or nothing if it has none in this use."""
    words = lexicon(_LEXICON)
    if token.pos_ == "NOUN":
        return _sets("count_nouns").get(lemma := token.lemma_.lower()) or _mass(lemma)
    if token.pos_ == "ADJ":
        frames, partners = words["adjectives"], [token.head] if token.dep_ == "amod" else []
    else:
        frames, partners = words["verbs"], children(token, "dobj", "nsubjpass")
    nouns = {partner.lemma_.lower() for partner in partners}
    fitting = (frame["words"] for frame in frames if not nouns.isdisjoint(frame["nouns"]))
    return next((own for own in fitting if token.lemma_.lower() in own), [])


def _takes_any_noun(noun: Token) -> bool:
    if word_at(noun, 1) in ("of", "that") or children(noun, "appos") or noun.dep_ == "appos":
        return False
    if _mass(noun.lemma_.lower()):
        return noun.tag_ == "NN" and not is_indefinite(noun)
    return noun.tag_ == "NNS" or bool(children(noun, "det", "poss"))


def _mass(lemma: str) -> list[str]:
    return _sets("mass_nouns").get(lemma, [])


@functools.cache
def _sets(kind: str) -> dict[str, list[str]]:
    return {word: words for words in lexicon(_LEXICON)[kind] for word in words}


RULES: dict[str, SiteRule] = {
    part: functools.partial(_wrong_words, part) for part in ("noun", "verb", "adjective")
}
