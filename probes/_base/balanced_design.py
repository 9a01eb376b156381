"""The `balanced` design: a harmless rewording against an error, equally far from the reference."""

import functools
import random
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, Protocol

from rapidfuzz.distance import Postfix, Prefix

from metricprobe.core.probe import Generated
from metricprobe.core.progress import progress_bar
from metricprobe.core.types import Contrast, Entry, Segment
from metricprobe.probes._base.balance import balanced_pairs
from metricprobe.probes._base.language import Language
from metricprobe.probes._base.pairing import Pair, PairOptions, Pool, Version
from metricprobe.probes._base.passage import Passage, Variant
from metricprobe.probes.editing import Edit

if TYPE_CHECKING:
    from metricprobe.probes.rules import RuleProbe


class Rewordings(Hashable, Protocol):
    def __call__(self, passage: Passage, *, parse: bool) -> Iterable[Variant]: ...


class _Choice(NamedTuple):
    """A sentence's close pairs for one phenomenon, in the form that the sampler chooses among."""

    phenomenon: str
    pairs: PairOptions
    dose: None = None
    alternative: bool = True


def add_balanced(
    generated: Generated, probe: "RuleProbe", entries: Sequence[Entry], salt: int, rules: Rewordings
) -> None:
    """Add a probe's balanced contrasts, and the reasons for making no others."""
    sentences = {(e.source_id, e.references or e.candidate): e for e in entries}.values()
    options: dict[str, list[PairOptions]] = {}
    origins: dict[PairOptions, Entry] = {}
    with progress_bar(f"{probe.name}, balancing", len(sentences), "row") as bar:
        for entry in sentences:
            paired = []
            for one in _choices(probe, entry, salt, rules):
                options.setdefault(one.phenomenon, [])
                if one.pairs.best() is None:
                    generated.abstentions["no rewording is as far from the reference"] += 1
                else:
                    paired.append(one)
            for chosen in probe.choose(paired, f"{salt}:{entry.correct_text}", probe.per_text):
                if isinstance(chosen, _Choice):
                    options[chosen.phenomenon].append(chosen.pairs)
                    origins[chosen.pairs] = entry
            bar.update()
    kept = balanced_pairs(options)
    generated.contrasts[:0] = [
        _contrast(probe.name, origins[o], kept[o]) for o in origins if o in kept
    ]
    if dropped := len(origins) - len(kept):
        generated.abstentions["the pair would let a string measure favour one side"] += dropped
    generated.unbalanced = sorted(
        options.keys() - {pair.error.phenomenon for pair in kept.values()}
    )


def given_rewordings(text: str, listed: str) -> Iterator[Variant]:
    """The edits that a built-in corpus lists for a reference, as `old => new | old => new`."""
    for edit in filter(None, listed.split(" | ")):
        old, _, new = edit.partition(" => ")
        (found,) = re.finditer(rf"(?<!\w){re.escape(old)}(?!\w)", text)
        yield Variant("given", [Edit(*found.span(), new)], "equal")


@functools.lru_cache(maxsize=2**15)
def _pool(text: str, listed: str, language: Language, rules: Rewordings, parse: bool) -> Pool:
    """Shared by the probes of a run, so seeded by the text alone."""
    passage = Passage(text, (), random.Random(text), language)
    return Pool(passage, [*given_rewordings(text, listed), *rules(passage, parse=parse)])


def _choices(probe: "RuleProbe", entry: Entry, salt: int, rules: Rewordings) -> Iterator[_Choice]:
    # No candidate has a say in this design.
    passage = probe.passage(replace(entry, candidate=None), entry.correct_text, salt)
    errors: dict[str, list[Variant]] = defaultdict(list)
    for variant in probe.distinct_variants(passage):
        if probe.suits(variant, "balanced"):
            errors[variant.phenomenon].append(variant)
    listed = entry.notes.get("rewordings", "")
    for phenomenon, own in errors.items():
        pool = _pool(passage.text, listed, passage.language, rules, probe.uses_parser)
        yield _Choice(phenomenon, PairOptions(pool, own, passage))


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
