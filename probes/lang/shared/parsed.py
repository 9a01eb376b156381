"""Each probe of a parsed language: the shared rules, and the edits that the language lists."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

import regex

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Abstention, Site, Variant, alternatives
from metricprobe.probes._word_rules.format import Found, word_rules
from metricprobe.probes._word_rules.grammar import Grammar
from metricprobe.probes._word_rules.reading import ParsedReading, words_in
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.shared import moves, numbers, omission

SHARED_RULES: Mapping[str, Mapping[str, Callable[[ParsedReading], Iterable[Site]]]] = {
    "harmless": {"conjuncts": moves.swapped_conjuncts, "moved_phrase": moves.moved_phrases},
    "numbers": {"quantity": numbers.quantities, "date": numbers.years},
    "omission": {
        "adjunct": omission.adjuncts,
        "clause": omission.clauses,
        "conjunct": omission.conjuncts,
    },
}
_UNSAFE = Abstention("the words around the edit make its effect uncertain")
# Numbers, single Han characters, and the stems of longer words, so that endings may differ.
_CONTENT = regex.compile(r"\d+|\p{Han}|(?<!\p{L})[^\W\d\p{Han}]{4,6}")


@dataclass(frozen=True)
class ParsedRules:
    probe: str
    grammar: Grammar

    def __call__(self, passage: Passage) -> Iterator[Variant | Abstention]:
        reading = ParsedReading(passage, self.grammar)
        sites = [(name, self._checked(reading, site)) for name, site in self._sites(reading)]
        if self.probe == "fluency":
            yield from _stackable(sites)
            return
        for name, site in sites:
            expect = "equal" if self.probe == "harmless" else "prefer_a"
            yield from alternatives(name, [site], expect=expect)

    def _checked(self, reading: ParsedReading, site: Site) -> Site:
        passage = reading.passage
        everywhere = word_rules(passage.language.code, self.probe).everywhere
        for edit in () if isinstance(site, Abstention) else site:
            if not everywhere.allow(reading, edit.start, edit.end):
                return _UNSAFE
            changes_meaning = self.probe not in ("harmless", "fluency")
            if changes_meaning and (
                reason := _doubt(passage, edit, omits=self.probe == "omission")
            ):
                return reason
        return site

    def _sites(self, reading: ParsedReading) -> Iterator[tuple[str, Site]]:
        for phenomenon, rule in SHARED_RULES.get(self.probe, {}).items():
            yield from ((phenomenon, site) for site in rule(reading))
        code = reading.passage.language.code
        for phenomenon, word_rule in word_rules(code, self.probe).cued_by(reading):
            for found in word_rule.matches(reading):
                yield from ((phenomenon, site) for site in self._edits(reading, phenomenon, found))

    def _edits(self, reading: ParsedReading, phenomenon: str, found: Found) -> Iterator[Site]:
        rule, start, end, options = found
        if self.probe in ("antonyms", "entities") or phenomenon == "synonym":
            options = list(filter(reading.is_new, options))  # a text with both may contrast them
        may_edit_names = rule.names or self.probe == "entities"
        if reading.is_in_title(start, end) or (
            not may_edit_names and reading.is_in_name(start, end)
        ):
            yield Abstention("the word is part of a name or a title")
            return
        for new in reading.passage.a_few(options):
            site = reading.replaced(start, end, new)
            if rule.append and not isinstance(site, Abstention):
                place = end + len(reading.following(end, rule.before) or "")
                site = [*site, Edit(place, place, rule.append)]
            yield site


def _doubt(passage: Passage, edit: Edit, *, omits: bool) -> Abstention | None:
    """An edit towards another correct wording may be no error."""
    old, new = passage.text[edit.start : edit.end].lower(), edit.text.lower()
    for counterpart in (one.lower() for one in passage.counterparts):
        if omits:
            lost = {*_CONTENT.findall(old)} - {*_CONTENT.findall(new)}
            if 2 * len(lost & {*_CONTENT.findall(counterpart)}) <= len(lost):
                return Abstention("another correct wording lacks the part too")
        elif added := {*words_in(new)} - {*words_in(old)}:
            own, other = words_in(passage.text.lower()), words_in(counterpart)
            if all(other.count(word) > own.count(word) for word in added):
                return Abstention("another correct wording has the new word")
    return None


def _stackable(sites: Iterable[tuple[str, Site]]) -> Iterator[Variant]:
    """Each phenomenon's errors in one variant, less any that overlaps an earlier one."""
    errors: dict[str, list[Edit]] = defaultdict(list)
    for name, site in sites:
        for new in () if isinstance(site, Abstention) else site:
            if all(new.end <= old.start or old.end <= new.start for old in errors[name]):
                errors[name].append(new)
    return (Variant(name, edits) for name, edits in errors.items())
