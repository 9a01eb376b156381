"""The parts that a sentence can lose and stay whole."""

from collections import Counter
from collections.abc import Callable, Iterator

from metricprobe.probes._base.language import Passage, SiteRule
from metricprobe.probes._base.tokens import Doc, Token, vocabulary
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.lang.en.omission.adjuncts import adjuncts
from metricprobe.probes.lang.en.omission.clauses import clauses, conjuncts
from metricprobe.probes.lang.en.omission.cuts import Cuts
from metricprobe.probes.lang.en.omission.modifiers import modifiers
from metricprobe.probes.lang.en.omission.qualifiers import qualifiers

_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "NUM", "ADV")


def _lemma(token: Token) -> str:
    return token.lemma_.lower()


def _guarded(cuts: Callable[[Doc], Cuts]) -> SiteRule:
    def rule(doc: Doc, passage: Passage) -> Iterator[Site]:
        others, counts = list(map(vocabulary, passage.counterpart_docs)), Counter(map(_lemma, doc))
        for lost, edits in cuts(doc):
            own = Counter(_lemma(token) for token in lost if token.pos_ in _CONTENT)
            content = {lemma for lemma, count in own.items() if counts[lemma] == count}
            if not content:
                yield Abstention("the rest of the text says it too")
            elif any(content.isdisjoint(other) for other in others):
                yield Abstention("another correct wording may lack the information")
            else:
                yield edits

    return rule


RULES: dict[str, SiteRule] = {
    "modifier": _guarded(modifiers),
    "qualifier": _guarded(qualifiers),
    "adjunct": _guarded(adjuncts),
    "clause": _guarded(clauses),
    "conjunct": _guarded(conjuncts),
}
