"""Runs the rules of a bias probe on a row's prose, and puts each rewriting into its Markdown."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace

from metricprobe.core.prose import prose_if_marked, prose_text
from metricprobe.core.types import Entry
from metricprobe.probes._base.swaps import Swap, SwapRule, texts_of
from metricprobe.probes._base.variants import Abstention
from metricprobe.probes._markdown.on_prose import DAMAGES_MARKUP
from metricprobe.probes._markdown.placing import placed
from metricprobe.probes.editing import apply_edits, edits_between


def swapping_prose(rule: SwapRule) -> SwapRule:
    def select(entries: Sequence[Entry]) -> list[Entry | Abstention]:
        chosen = zip(entries, rule.select(list(map(_as_prose, entries))), strict=True)
        return [entry if isinstance(one, Entry) else one for entry, one in chosen]

    def swaps(entry: Entry, rng: random.Random) -> Iterable[Swap | Abstention]:
        found = rule.swaps(plain := _as_prose(entry), rng)
        if plain == entry:
            return found
        return (_in_markdown(one, entry) if isinstance(one, Swap) else one for one in found)

    return SwapRule(select, swaps)


def _as_prose(entry: Entry) -> Entry:
    references = tuple(map(prose_text, entry.references))
    candidate = entry.candidate and prose_text(entry.candidate)
    return replace(entry, references=references, candidate=candidate)


def _in_markdown(swap: Swap, entry: Entry) -> Swap | Abstention:
    a, b = (_rewritten(texts_of(entry), side.texts) for side in (swap.a, swap.b))
    if a is None or b is None:
        return Abstention(DAMAGES_MARKUP, swap.phenomenon)
    neutral = swap.neutral
    if not isinstance(neutral, Abstention):
        neutral = _rewritten(entry.references, neutral) or Abstention(f"neutral: {DAMAGES_MARKUP}")
    return replace(swap, a=replace(swap.a, texts=a), b=replace(swap.b, texts=b), neutral=neutral)


def _rewritten(texts: Sequence[str], new_prose: Sequence[str]) -> tuple[str, ...] | None:
    rewritten = []
    for text, new in zip(texts, new_prose, strict=True):
        if (prose := prose_if_marked(text)) is None:
            rewritten.append(new)
        elif new == prose.text:
            rewritten.append(text)
        elif edits := placed(prose, new, edits_between(prose.text, new), is_harmless=False):
            rewritten.append(apply_edits(text, edits, repair=None).text)
        else:
            return None
    return tuple(rewritten)
