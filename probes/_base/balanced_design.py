"""The `balanced` design: a harmless rewording against an error, equally far from the reference."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from metricprobe.core.probe import Generated
from metricprobe.core.progress import progress_bar
from metricprobe.core.types import Contrast, Entry, Segment
from metricprobe.probes._base.balance import balanced_pairs
from metricprobe.probes._base.pairing import Pair, Pairing, Version
from metricprobe.probes._base.passage import Passage, Variant
from metricprobe.probes.editing import Edit

if TYPE_CHECKING:
    from metricprobe.probes.rules import RuleProbe

Rewordings = Callable[[Passage], Iterable[Variant]]


class _Options(NamedTuple):
    """A sentence's close pairs for one phenomenon, in the form that the sampler chooses among."""

    phenomenon: str
    pairs: list[Pair]
    dose: None = None
    alternative: bool = True


def add_balanced(
    generated: Generated, probe: "RuleProbe", entries: Sequence[Entry], salt: int, rules: Rewordings
) -> None:
    """Add a probe's balanced contrasts, and the reasons for making no others."""
    sentences = {(entry.source_id, entry.references): entry for entry in entries}.values()
    options: dict[str, list[list[Pair]]] = {}
    origins: dict[Pair, Entry] = {}
    with progress_bar(f"{probe.name}, balancing", len(sentences), "row") as bar:
        for entry in sentences:
            found = list(_options(probe, entry, salt, rules))
            for one in found:
                options.setdefault(one.phenomenon, [])
                generated.abstentions["no rewording is as far from the reference"] += not one.pairs
            paired = (one for one in found if one.pairs)
            for one in probe.choose(paired, f"{salt}:{entry.references[0]}", probe.per_text):
                if isinstance(one, _Options):
                    options[one.phenomenon].append(one.pairs)
                    origins |= dict.fromkeys(one.pairs, entry)
            bar.update()
    chosen = balanced_pairs(options)
    kept = {pair for pairs in chosen.values() for pair in pairs}
    generated.contrasts[:0] = [_contrast(probe.name, origins[p], p) for p in origins if p in kept]
    dropped = sum(map(len, options.values())) - len(kept)
    generated.abstentions["the pair would let a string measure favour one side"] += dropped
    generated.abstentions = +generated.abstentions
    generated.unbalanced = sorted(name for name, pairs in chosen.items() if not pairs)


def given_rewordings(entry: Entry) -> Iterator[Variant]:
    """The edits that a built-in corpus lists for a reference, as `old => new | old => new`."""
    for edit in filter(None, entry.notes.get("rewordings", "").split(" | ")):
        old, _, new = edit.partition(" => ")
        (found,) = re.finditer(rf"(?<!\w){re.escape(old)}(?!\w)", entry.references[0])
        yield Variant("given", [Edit(*found.span(), new)], "equal")


def _options(probe: "RuleProbe", entry: Entry, salt: int, rules: Rewordings) -> Iterator[_Options]:
    passage = probe.passage(entry, entry.references[0], salt)
    errors: dict[str, list[Variant]] = defaultdict(list)
    for variant, _ in probe.all_edits(passage):
        if probe.suits(variant, "balanced"):
            errors[variant.phenomenon].append(variant)
    if errors:
        pairing = Pairing(passage, [*given_rewordings(entry), *rules(passage)])
        yield from (_Options(name, pairing.pairs(own)) for name, own in errors.items())


def _contrast(probe: str, entry: Entry, pair: Pair) -> Contrast:
    original, wrong = Version(pair.wrong.passage, pair.wrong.variants[1:]).text, pair.wrong.text
    return Contrast(
        a=Segment(pair.correct.text, entry.references, entry.source),
        b=Segment(wrong, entry.references, entry.source),
        expect="prefer_a",
        probe=probe,
        phenomenon=pair.error.phenomenon,
        design="balanced",
        source_id=entry.source_id,
        original=original,
        span=_changed_span(original, wrong),
        ungrammatical=pair.error.ungrammatical,
    )


def _changed_span(old: str, new: str) -> tuple[int, int]:
    """The characters of `new` between what it shares with `old` at either end."""
    start = Prefix.similarity(old, new)
    return start, len(new) - Postfix.similarity(old[start:], new[start:])
