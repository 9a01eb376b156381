"""Runs a job's probes through the suite cache, and records what each of them yields."""

import math
import random
from collections import Counter
from collections.abc import Sequence

import pandas as pd

import metricprobe.core
import metricprobe.probes
from metricprobe.analysis.labels.selection import BALANCED, FEWEST_ITEMS
from metricprobe.core.errors import notice
from metricprobe.core.frames import suite_frame
from metricprobe.core.manifest import ProbeYield
from metricprobe.core.probe import Generated, Probe
from metricprobe.core.text import digest, edited_words
from metricprobe.core.types import Corpus
from metricprobe.engine.job import Job
from metricprobe.engine.language import check_corpus
from metricprobe.engine.suite_cache import Generation, find_suite, keep_suite, keyed_rows
from metricprobe.io.hashing import package_hash
from metricprobe.probes._designs.generation import Request, generate_together
from metricprobe.probes._designs.sampler import SampledProbe
from metricprobe.probes.custom import generated_by, is_built_in, tools_of
from metricprobe.probes.lang.en import built_in_corpus
from metricprobe.runs.manifest import suite_hash

_SMALLEST_SAMPLE = 64
"""Fewer sentences give too few pairs to balance."""
_USUALLY_BALANCED = 0.5
"""The share of a small sample's close pairs that can be balanced."""


def generated_items(
    job: Job, probes: Sequence[Probe], corpus: Corpus | None, enough: int | None
) -> pd.DataFrame:
    """Without a corpus, each probe has its own part of the built-in one."""
    enough = enough and max(enough, _SMALLEST_SAMPLE)
    corpora = {probe.name: corpus or built_in_corpus(probe.name) for probe in probes}
    keys = _cache_keys(job, probes, corpora, enough)
    found = {name: kept for name, key in keys.items() if (kept := find_suite(key))}
    if missing := [probe for probe in probes if probe.name not in found]:
        if job.corpus and corpus:
            check_corpus(corpus, job.settings.language)
        made = _generated(missing, corpora, job.resampling.seed, enough)
        for name in list(made):
            found[name] = _generation(made.pop(name))
            if name in keys:
                keep_suite(keys[name], found[name])
    for probe in probes:
        job.manifest.setdefault("abstentions", {})[probe.name] = found[probe.name].abstentions
        job.manifest.setdefault("tools", {}).update(tools_of(probe))
        own = _yield(probe, corpora[probe.name], found[probe.name])
        job.manifest.setdefault("yields", {})[probe.name] = own
    frames = [found[probe.name].items for probe in probes]
    return pd.concat([frame for frame in frames if len(frame)] or frames, ignore_index=True)


def announce_shortfalls(job: Job) -> None:
    """For a user's whole corpus: the probes that it cannot fill, and what would."""
    if job.corpus is None or job.settings.limit is not None:
        return
    short = [
        f"{name} has {own['balanced_pairs']}"
        + (f" (about {needed:,} sentences)" if (needed := own["sources_needed"]) else "")
        for name, own in job.manifest["yields"].items()
        if "sources_needed" in own
    ]
    if short:
        notice(
            f"A probe needs {FEWEST_ITEMS} balanced pairs to be ranked. In brackets is how much "
            f"such text would give them: {', '.join(short)}. Further references and a rewording "
            "column give more pairs too."
        )


def _generated(
    probes: Sequence[Probe], corpora: dict[str, Corpus], seed: int, enough: int | None
) -> dict[str, Generated]:
    rngs = {probe.name: random.Random(f"{seed}:{probe.name}") for probe in probes}
    ours = [probe for probe in probes if isinstance(probe, SampledProbe) and is_built_in(probe)]
    requests = [Request(one, corpora[one.name], rngs[one.name].getrandbits(64)) for one in ours]
    together = generate_together(requests, seed=seed, enough=enough, parallel=True)
    made = {probe.name: generated for probe, generated in zip(ours, together, strict=True)}
    return made | {
        probe.name: generated_by(
            probe, corpora[probe.name], rngs[probe.name], seed=seed, enough=enough
        )
        for probe in probes
        if probe.name not in made
    }


def _generation(made: Generated) -> Generation:
    items, reasons = suite_frame(made.contrasts), dict(made.abstentions.most_common())
    return Generation(items, reasons, made.unbalanced, made.sources_read, made.offered)


def _yield(probe: Probe, corpus: Corpus, generation: Generation) -> ProbeYield:
    items = generation.items
    edits = Counter(map(edited_words, items["original"], items["b"]))
    pairs = int((items["design"] == BALANCED).sum())
    found = ProbeYield(
        version=probe.version,
        hash=suite_hash(items),
        items=len(items),
        sources=items["source_id"].nunique(),
        distinct_edits=len(edits),
        commonest_share=sum(n for _, n in edits.most_common(5)) / max(len(items), 1),
        unbalanced=generation.unbalanced,
        balanced_pairs=pairs,
        corpus_sources=len({entry.source_id for entry in corpus.entries}),
        sources_read=generation.sources_read,
    )
    if pairs < FEWEST_ITEMS and (pairs or generation.unbalanced):
        found["sources_needed"] = _sources_needed(pairs, generation)
    return found


def _sources_needed(pairs: int, generation: Generation) -> int | None:
    """By the rate so far, and rounded up to two digits, since it is rough."""
    if not (rate := pairs or min(_USUALLY_BALANCED * generation.offered, FEWEST_ITEMS / 2)):
        return None
    needed = FEWEST_ITEMS / rate * generation.sources_read
    step = 10 ** max(int(math.log10(needed)) - 1, 0)
    return int(math.ceil(needed / step) * step)


def _cache_keys(
    job: Job, probes: Sequence[Probe], corpora: dict[str, Corpus], enough: int | None
) -> dict[str, str]:
    if not job.settings.cache:
        return {}
    shared = [package_hash(metricprobe.probes, metricprobe.core), job.resampling.seed, enough]
    shared.append(job.settings.language)
    return {
        probe.name: digest(
            [*shared, repr(probe), probe.tools, keyed_rows(corpora[probe.name].entries)], 32
        )
        for probe in probes
        if is_built_in(probe)
    }
