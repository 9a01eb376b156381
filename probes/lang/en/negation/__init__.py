"""Where a negation can be added or removed."""

import dataclasses
import re
from collections.abc import Iterator

from metricprobe.probes._base.language import Passage, SiteRule, site_rules
from metricprobe.probes._base.variants import Abstention, Variant
from metricprobe.probes.editing import Edit, match_case
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import by_sentence
from metricprobe.probes.lang.en.negation import adding, removing
from metricprobe.probes.lang.en.repair import with_apostrophes

RULES: dict[str, SiteRule] = {
    "added_not": by_sentence(adding.added_not),
    "added_do_not": by_sentence(adding.added_do_not),
    "removed_not": by_sentence(removing.removed_not),
    "negative_word": by_sentence(lambda s: (*removing.negative_word(s), *adding.negative_word(s))),
    "negative_prefix": by_sentence(lambda s: (*removing.prefix(s), *adding.prefix(s))),
}


def negations(passage: Passage) -> Iterator[Variant | Abstention]:
    """An added "not" is also offered as "n't", which is as short as more of the rewordings."""
    for one in site_rules(RULES).variants(passage):
        yield one
        if isinstance(one, Variant) and one.phenomenon.startswith("added"):
            yield from _contracted(one, passage.text)


def _contracted(variant: Variant, text: str) -> Iterator[Variant]:
    (edit,) = variant.edits
    start = max(text.rfind(mark, 0, edit.start) for mark in ' \n"“(') + 1
    if edit.text.startswith("not") and start:  # it takes the place of "also"
        start = text.rfind(" ", 0, start - 1) + 1
    full = text[start : edit.start] + edit.text
    found = re.match(r"cannot|\w+ not", full)
    if found and (short := lexicon("negation")["contracted"].get(found[0].lower())):
        new = match_case(with_apostrophes(short, text), found[0]) + full[found.end() :]
        yield dataclasses.replace(variant, edits=[Edit(start, edit.end, new)], spare=True)
