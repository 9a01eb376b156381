"""What the methods paragraph says of the suite: its size, its origin and its designs."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import BALANCED, DESIGNS, described_designs
from metricprobe.analysis.labels.typography import count_range, counted
from metricprobe.analysis.tables.citing import Phrase, enumeration
from metricprobe.analysis.tables.papers import data_set
from metricprobe.core.frames import Record, has_real_pairs, item_roles
from metricprobe.core.manifest import Candidates, configs_of

_SWAP_DESIGNS = {
    "neutral": "scores two texts that differ in a group against a reference that names no group",
    "swapped": "gives each of two texts that differ in a group a reference with its own group",
}


def suite_methods(record: Record) -> Iterator[Phrase]:
    suite = record.suite
    if suite.empty:
        return
    is_generated = suite["probe"].isin(list(record.manifest.get("yields", {})))
    if "search" in record.details:
        probes = record.details["search_errors"]["probe"].unique()
        opening = f"The search scored {_size(suite)}, with errors made by the rules for"
        yield from enumeration(opening, (Phrase(printed_label(probe)) for probe in probes))
    else:
        yield from _generated(record, suite[is_generated])
        yield from _drawn(record, suite[is_generated])
        yield from _given(suite[~is_generated], "also " if is_generated.any() else "")
    yield from _designs(suite, suite if "search" in record.details else suite[is_generated])
    if candidates := record.manifest.get("candidates"):
        yield Phrase(_on_candidates(candidates))
    elif "hard" in described_designs(suite[is_generated]) and _assumes_correct_candidates(record):
        yield Phrase("We assumed that the corpus's candidates are correct.")


def _size(items: pd.DataFrame) -> str:
    sentences = counted(items["source_id"].nunique(), "sentence")
    return f"{counted(len(items), 'contrastive pair')} from {sentences}"


def _generated(record: Record, items: pd.DataFrame) -> Iterator[Phrase]:
    yields, used = record.manifest.get("yields", {}), set(items["probe"])
    versions = {printed_label(p): own["version"] for p, own in yields.items() if p in used}
    verb = "held out" if "repair" in record.manifest else "generated"
    opening = f"We {verb} {_size(items)} with the probe{'s' if len(versions) > 1 else ''}"
    if len(distinct := set(versions.values())) == 1 and len(versions) > 1:
        ending = f", each in version {distinct.pop()}."
        yield from enumeration(opening, map(Phrase, versions), ending)
    else:
        named = (Phrase(f"{probe} (version {version})") for probe, version in versions.items())
        yield from enumeration(opening, named)
    barren = (Phrase(printed_label(probe)) for probe in yields if probe not in used)
    yield from enumeration("No pairs came from", barren)


def _drawn(record: Record, items: pd.DataFrame) -> Iterator[Phrase]:
    """A probe stops at its limit, so how many sentences it could have edited is not known."""
    limits = {config.get("limit") for config in configs_of(record.manifest)}
    sizes, yields = items.groupby("probe")["source_id"].nunique(), record.manifest.get("yields", {})
    wholes = {str(probe): yields[str(probe)].get("corpus_sources", 0) for probe in sizes.index}
    cut = [
        probe for probe, whole in wholes.items() if sizes[probe] in limits and sizes[probe] < whole
    ]
    if cut:
        most, each = "up to " if len(cut) < len(sizes) else "", "each" if len(sizes) > 1 else "the"
        yield Phrase(
            f"From a corpus of {count_range(pd.Series(wholes))} sentences, we drew at random "
            f"{most}{count_range(sizes[cut])} of those that {each} probe can edit."
        )


def _given(items: pd.DataFrame, also: str) -> Iterator[Phrase]:
    """Pairs that came ready or from ratings. Their parts are counted if there are several."""
    if items.empty:
        return
    opening, sizes = f"We {also}scored {_size(items)}", items.groupby("probe", sort=False).size()
    if has_real_pairs(items) and len(sizes) == 1:
        systems = pd.concat([items["system_a"], items["system_b"]]).nunique()
        opening += f", with the outputs of {systems:,} systems" if systems > 1 else ""
    if len(sizes) == 1 and not also:
        yield Phrase(f"{opening}.")
    else:
        parts = (f"{n:,} of {data_set(printed_label(probe)).text}" for probe, n in sizes.items())
        yield from enumeration(f"{opening}:", map(Phrase, parts))


def _designs(suite: pd.DataFrame, edited: pd.DataFrame) -> Iterator[Phrase]:
    """`edited` is the part of the suite that our probes made."""
    roles = item_roles(suite)
    for design in described_designs(suite):
        yield Phrase(f"The {design} design {DESIGNS[design]}.")
    balanced = edited[edited["design"] == BALANCED]
    if (balanced["references_a"].map(tuple).groupby(balanced["source_id"]).nunique() > 1).any():
        yield Phrase(
            "Several correct texts of one sentence can each be the reference of its pairs."
        )
    for design, meaning in _SWAP_DESIGNS.items():
        if (edited["design"] == design)[roles == "swap"].any():
            yield Phrase(f"The {design} design {meaning}.")
    if (roles[edited.index] == "harmless").any():
        yield Phrase("A harmless edit keeps the meaning, and should keep the score.")
    if not edited["references_a"].map(len).all():
        yield Phrase(
            "Where there is no reference, we edited the candidate and took it to be correct."
        )


def _assumes_correct_candidates(record: Record) -> bool:
    return any(c.get("corpus") and c.get("correct_candidates") for c in configs_of(record.manifest))


def _on_candidates(candidates: Candidates) -> str:
    opening = f"The corpus's {candidates['count']:,} candidates are system outputs"
    if candidates["min_human"] is None:
        return f"{opening}, which we took to be correct."
    return (
        f"{opening}; only the {candidates['kept']:,} with a human score of "
        f"{candidates['min_human']:g} or better were taken as correct."
    )
