"""What the methods paragraph says of the validity of generated pairs.

A row of validity.tsv speaks only for its language, probe, version and design. The design `all`
stands for an audit that pooled the designs of `_REFERENCE_ALONE`, and had references throughout.
"""

import functools
from collections.abc import Iterator
from importlib import resources

import pandas as pd

from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.typography import count_range, named_or_counted
from metricprobe.analysis.tables.citing import Phrase, enumeration
from metricprobe.core.frames import POOLED, Record
from metricprobe.core.manifest import configs_of

_REFERENCE_ALONE = ("balanced", "identity")
"""All that a corpus without candidates gives, as in the audits of the other languages."""
_MOST_NAMED = 4
_KEY = ["language", "probe", "version", "design"]


def validity_methods(record: Record) -> Iterator[Phrase]:
    if "overall" in record.details:
        yield Phrase(_on_labels(record.details["overall"]))
    if "search" in record.details:
        yield Phrase(
            "The errors were made by rules and not audited, and a search favours any that are not "
            "truly errors."
        )
    yields = record.manifest.get("yields", {})
    if (items := record.suite[record.suite["probe"].isin(list(yields))]).empty:
        return
    yield Phrase("This run's pairs were not audited.")
    languages = {config["language"] for config in configs_of(record.manifest)}
    if len(languages) == 1:
        cells = _cells(record, items, languages.pop())
        if cells["n"].notna().any():
            yield Phrase(_on_audit(cells))
            yield from enumeration("These counts do not cover", map(Phrase, _uncovered(cells)))


def _on_labels(overall: pd.DataFrame) -> str:
    sizes = overall.loc[(overall["design"] == POOLED) & (overall["genre"] == POOLED), "n"]
    return (
        f"We drew {count_range(sizes)} pairs, spread evenly over probes, designs and phenomena as "
        "far as each had pairs, to be labelled without sight of the probe or the expected answer. "
        "A pair is valid if its label is the expected one and its texts are grammatical, unless "
        "that is the error."
    )


def _cells(record: Record, items: pd.DataFrame, language: str) -> pd.DataFrame:
    """Each probe, design and presence of a reference in the run, with the audit that covers it."""
    chosen = {
        name
        for config in configs_of(record.manifest)
        for name in (*config.get("probe", ()), *config.get("custom_probes", ()))
    }
    audits = {tuple(row[name] for name in _KEY): row for row in _audits().to_dict("records")}
    has_reference = items["references_a"].map(len) > 0
    rows = []
    for label, design, has in dict.fromkeys(
        zip(items["probe"], items["design"], has_reference, strict=True)
    ):
        probe = label.partition(" (")[0]  # a sweep adds what tells its runs apart
        key = language, probe, record.manifest["yields"][label]["version"]
        is_pooled = has and design in _REFERENCE_ALONE
        audit = audits.get((*key, design)) or (is_pooled and audits.get((*key, POOLED)))
        # A user's own probe may have the name and the version of one of ours.
        found = audit if audit and probe in chosen else {}
        rows.append({**found, "probe": probe, "own_design": design, "has_reference": has})
    return pd.DataFrame(rows, columns=[*_KEY, "valid", "n", "own_design", "has_reference"])


def _on_audit(cells: pd.DataFrame) -> str:
    audited = cells.dropna(subset="n").drop_duplicates(_KEY)
    counts = audited.groupby("probe", sort=False)[["valid", "n"]].sum().astype(int)
    valid, n = counts.sum()
    if len(counts) < cells["probe"].nunique():
        names = [printed_label(probe) for probe in counts.index]
        rules = named_or_counted(names, _MOST_NAMED, "of these probes")
    else:
        rules = "these probes" if len(counts) > 1 else "this probe"
    alike = "version" if POOLED in set(audited["design"]) else "version and designs"
    said = (
        f"In a separate blind, model-labelled audit of {rules}, in the same {alike}, {valid:,} of "
        f"{n:,} sampled pairs ({valid / n:.1%}) were valid"
    )
    if len(counts) > 1 and valid < n:
        probe = str((counts["valid"] / counts["n"]).idxmin())
        lowest = counts.loc[probe]
        said += f"; the lowest share was {lowest['valid']} of {lowest['n']}, for "
        said += printed_label(probe)
    return f"{said}."


def _uncovered(cells: pd.DataFrame) -> Iterator[str]:
    """Whole probes, then designs of the other probes, then their pairs without a reference."""
    has_audit = cells["n"].notna()
    is_known = has_audit.groupby(cells["probe"]).transform("any")
    yield from map(printed_label, cells.loc[~is_known, "probe"].unique())
    rest = cells[is_known & ~has_audit]
    has_design = has_audit.groupby([cells["probe"], cells["own_design"]]).transform("any")
    for design, own in rest[~has_design[rest.index]].groupby("own_design", sort=False):
        names = [printed_label(probe) for probe in own["probe"].unique()]
        yield f"the {design} design of {named_or_counted(names, len(names), '')}"
    if has_design[rest.index].any():
        yield "pairs without a reference"


@functools.cache
def _audits() -> pd.DataFrame:
    with (resources.files("metricprobe.analysis.tables") / "validity.tsv").open() as file:
        return pd.read_csv(file, sep="\t")
