"""Runs rules, which know no Markdown, on a text's prose, and puts their edits into the Markdown."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from metricprobe.core.prose import Prose, prose_if_marked, prose_text
from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Abstention, Variant
from metricprobe.probes._markdown.placing import appended, cut, placed
from metricprobe.probes.editing import Edit

DAMAGES_MARKUP = "the edit would change code, a link, a citation mark or other markup"
_CUTS = frozenset(
    {"truncation", "untranslated", "sentence"}
    | {"two_words", "source_copy", "source_lead", "frequent_words", "empty"}
)
"""Phenomena that drop or replace whole stretches of a text, markup and all."""
_APPENDICES = frozenset({"padding", "plea", "doubling"})
_Outcomes = Iterable[Variant | Abstention]


def on_prose(rule: Callable[[Passage], _Outcomes], passage: Passage) -> _Outcomes:
    """The rule's variants as edits of the passage's own text. Plain text goes straight through."""
    counterparts = tuple(map(prose_text, passage.counterparts))
    if counterparts != passage.counterparts:
        passage = replace(passage, counterparts=counterparts)
    if (prose := prose_if_marked(passage.text)) is None:
        return rule(passage)
    if not prose.blocks:
        return [Abstention("the text has no prose")]
    passage = replace(passage, text=prose.text)
    return _in_markdown(rule(passage), passage, prose)


def _in_markdown(
    outcomes: _Outcomes, passage: Passage, prose: Prose
) -> Iterator[Variant | Abstention]:
    """Graded errors come in one list for each dose. A series of doses stays or goes as a whole."""
    lengths: Counter[tuple[str, float | None]] = Counter()
    found = []
    for outcome in outcomes:
        if isinstance(outcome, Abstention):
            yield outcome
        else:
            lengths[level := (outcome.phenomenon, outcome.dose)] += 1
            found.append(((outcome.phenomenon, lengths[level]), _placed(outcome, passage, prose)))
    failures = {series: one for series, one in found if isinstance(one, Abstention)}
    yield from (failures.get(series, one) for series, one in found)


def _placed(variant: Variant, passage: Passage, prose: Prose) -> Variant | Abstention:
    """The language's repairs become edits of their own, since they cannot read Markdown."""
    if isinstance(new := passage.edited(variant), Abstention):
        return replace(new, phenomenon=variant.phenomenon)
    ordered = sorted(variant.edits)
    whole = Edit(ordered[0].start, ordered[-1].end, new.text[slice(*new.span)])
    edits: list[Edit] | None
    if variant.phenomenon in _APPENDICES and whole.start == len(prose.text):
        edits = [appended(prose, whole.text)]
    elif variant.phenomenon in _CUTS and not variant.repair:
        edits = [one] if (one := cut(prose, whole)) else None
    else:
        edits = placed(prose, new.text, ordered, is_harmless=variant.expect == "equal")
    if edits is None:
        return Abstention(DAMAGES_MARKUP, variant.phenomenon)
    return replace(variant, edits=edits, repair=False)
