"""Each probe of a parsed language: the shared rules, and the edits that the language lists."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from metricprobe.probes._base.passage import Passage, Site, Variant, alternatives
from metricprobe.probes._base.sampler import Abstention
from metricprobe.probes._universal import moves, numbers, omission
from metricprobe.probes._universal.counterparts import doubt
from metricprobe.probes._universal.grammar import Grammar
from metricprobe.probes._universal.listed import lexicon_of, listed_sites
from metricprobe.probes._universal.reading import Reading

SHARED_RULES: Mapping[str, Mapping[str, Callable[[Reading], Iterable[Site]]]] = {
    "antonyms": {},
    "entities": {},
    "fluency": {},
    "function_words": {},
    "harmless": {"conjuncts": moves.swapped_conjuncts, "moved_phrase": moves.moved_phrases},
    "negation": {},
    "numbers": {"quantity": numbers.quantities, "date": numbers.years},
    "omission": {
        "adjunct": omission.adjuncts,
        "clause": omission.clauses,
        "conjunct": omission.conjuncts,
    },
}
_UNSAFE = Abstention("the words around the edit make its effect uncertain")


@dataclass(frozen=True)
class ProbeRules:
    probe: str
    grammar: Grammar

    def __call__(self, passage: Passage) -> Iterator[Variant | Abstention]:
        reading = Reading(passage, self.grammar)
        for phenomenon, site in self._sites(reading):
            yield from alternatives(
                phenomenon,
                [self._checked(reading, site)],
                expect="equal" if self.probe == "harmless" else "prefer_a",
                ungrammatical=self.probe == "fluency",
            )

    def _checked(self, reading: Reading, site: Site) -> Site:
        passage = reading.passage
        everywhere = lexicon_of(passage.language, self.probe).everywhere
        for edit in () if isinstance(site, Abstention) else site:
            if not everywhere.allows(reading, edit.start, edit.end):
                return _UNSAFE
            changes_meaning = self.probe not in ("harmless", "fluency")
            if changes_meaning and (reason := doubt(passage, edit, omits=self.probe == "omission")):
                return reason
        return site

    def _sites(self, reading: Reading) -> Iterator[tuple[str, Site]]:
        for phenomenon, rule in SHARED_RULES[self.probe].items():
            yield from ((phenomenon, site) for site in rule(reading))
        yield from listed_sites(reading, self.probe)
