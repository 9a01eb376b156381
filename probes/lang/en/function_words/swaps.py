"""One function word put in place of another, where the words around it make that safe.

The rules are in `word_rules/function_words.yaml`. These keep the text grammatical and change
what it says:

- `wh_word`: "Why did she leave?" asks *when*; "Who won?" asks *what*.
- `particle`: *off* for *on*, *down* for *up*.
- `focus_particle`: *even* for *only*, *no longer* for *still*, *rarely* for *often*.
- `determiner`: *this year* for *last year*, *the same* for *another*.
- `quantifier`: *few* for *many*, *at most* for *at least*, *less* for *more*.
- `connective`: *although* for *because*, *unless* for *if*.
- `modal`: *might* for *will*, *need not* for *must*, *may have* for *has*; never *can* for *may*.
- `pronoun`: *they* for *we*, *she* for *he*, where the text has no other form of that pronoun.
- `preposition`: *after* for *before* (also before a clause), *outside* for *in*, *from* for *to*.

`article` breaks the grammar instead, since *a* for *the* is often harmless: "a same result",
"a onions", "a hour".

A rule abstains in an idiom or another doubtful context, and when some wording already has the new
word. It must also apply to another wording of the entry, if there is one. That confirms that the
word carries the reference's meaning, and gives `matched` and `hard` the same mix of phenomena.
"""

import dataclasses
import re
from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Abstention, Site, Variant, alternatives
from metricprobe.probes._word_rules.format import Found, WordRule, word_rules
from metricprobe.probes._word_rules.reading import Reading
from metricprobe.probes.lang.en.repair import indefinite_article
from metricprobe.probes.lang.en.substitution import GRAMMAR

_COMMON = ("to", "from", "by", "for", "in", "on", "this", "up", "out")


def swaps(passage: Passage) -> Iterator[Variant | Abstention]:
    reading = Reading(passage, GRAMMAR)
    others = [
        Reading(dataclasses.replace(passage, text=text), GRAMMAR) for text in passage.counterparts
    ]
    for name, rule in word_rules("en", "function_words").cued_by(reading):
        sites = _sites(rule, name, reading, others)
        yield from alternatives(name, sites, ungrammatical=name == "article")


def _sites(rule: WordRule, name: str, reading: Reading, others: list[Reading]) -> Iterator[Site]:
    if not (matches := rule.matches(reading)):
        return
    if name != "article" and _is_attested(matches, reading, others):
        yield Abstention("a correct wording already has the new word")
    elif others and not any(rule.matches(other) for other in others):
        yield Abstention("the swap does not apply to the other wording")
    else:
        for _, start, end, (new, *_) in matches:
            word = indefinite_article(reading.text[end:].lstrip()) if new == "a/an" else new
            yield [reading.cased(start, end, word)]


def _is_attested(matches: list[Found], reading: Reading, others: list[Reading]) -> bool:
    """Whether a wording has the new word; a very common one, before the same next word."""
    new, wordings = matches[0].replacements[0], " ".join(r.folded for r in (reading, *others))
    if new in _COMMON:
        rests = (reading.folded[found.end : found.end + 40] for found in matches)
        following = {word for rest in rests for word in re.findall(r"\w+", rest)[:1]}
        return not following.isdisjoint(re.findall(rf"\b{new} \W?(?=(\w+))", wordings))
    return re.search(rf"(?<![\w'/-]){new}(?![\w'/-])", wordings) is not None
