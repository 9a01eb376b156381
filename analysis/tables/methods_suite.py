"""What the methods paragraph says of the suite: its origin, its validity and its gaps."""

import functools
from collections.abc import Iterator
from importlib import resources

import pandas as pd

from metricprobe.analysis.labels.naming import printed_label, printed_name
from metricprobe.analysis.labels.selection import DESIGNS, described_designs
from metricprobe.analysis.labels.typography import counted
from metricprobe.analysis.tables.citing import Phrase, enumeration
from metricprobe.core.frames import Record
from metricprobe.core.manifest import Candidates

_FLAGS = {
    "truncated": "a text was cut to a model's maximum length",
    "missing": "a metric gave no score, and that metric's results leave the item out",
    "empty": "a text was blank",
    "unknown_tokens": "a fifth or more of a text's tokens were unknown to a model",
}


def suite_methods(record: Record) -> Iterator[Phrase]:
    suite, yields = record.suite, record.manifest.get("yields", {})
    if len(suite):
        size = f"{len(suite):,} contrastive pairs from {suite['source_id'].nunique():,} sentences"
        if yields:
            versions = [
                f"{printed_label(p)} (version {own['version']})" for p, own in yields.items()
            ]
            opening = f"We generated {size} with the probe{'s' if len(yields) > 1 else ''}"
            yield from enumeration(opening, map(Phrase, versions))
        else:
            probes = map(printed_label, suite["probe"].unique())
            yield from enumeration(f"We scored {size}, covering", map(Phrase, probes))
        for design in described_designs(suite):
            yield Phrase(f"The {design} design {DESIGNS[design]}.")
        if yields and not suite["references_a"].map(len).all():
            yield Phrase(
                "Where there is no reference, we edited the candidate and took it to be correct."
            )
    yield from _validity(record)
    if candidates := record.manifest.get("candidates"):
        yield Phrase(_on_candidates(candidates))
    elif yields and _assumes_correct_candidates(record) and "hard" in described_designs(suite):
        yield Phrase("We assumed that the corpus's candidates are correct.")


def _assumes_correct_candidates(record: Record) -> bool:
    config = record.manifest["config"]
    return bool(config.get("corpus") and config.get("correct_candidates"))


def caveats(record: Record) -> Iterator[Phrase]:
    """Sentences on the texts that were cut, the missing scores and the metrics that did not run."""
    counts = record.manifest.get("flag_counts", {})
    ranked_last = {"missing": "a metric gave no score"} if "picks" in record.details else {}
    for flag, meaning in (_FLAGS | ranked_last).items():
        if count := counts.get(flag):
            yield Phrase(f"In {counted(count, 'item')} {meaning}.")
    failed = (Phrase(printed_name(name)) for name in record.manifest.get("failures", {}))
    yield from enumeration("We have no results for", failed, ", which could not run.")


def _validity(record: Record) -> Iterator[Phrase]:
    """An audit speaks only for the version of a probe that it sampled."""
    yields = record.manifest.get("yields", {})
    language = record.manifest["config"]["language"]
    keys = {(language, probe, own["version"]) for probe, own in yields.items()}
    audited = _audits()[_audits().index.isin(keys)].droplevel(["language", "version"])
    if len(audited):
        valid, n = audited["valid"].sum(), audited["n"].sum()
        lowest = (audited["valid"] / audited["n"]).min()
        whose = "these probes" if len(audited) > 1 else "this probe"
        each = f", and at least {lowest:.0%} for each probe" if len(audited) > 1 else ""
        yield Phrase(
            f"In a blind, model-labelled audit of {whose} on other text, {valid:,} of {n:,} items "
            f"({valid / n:.0%}) were valid{each}."
        )
    others = (Phrase(printed_label(probe)) for probe in yields if probe not in audited.index)
    yield from enumeration("Validity has not been measured for", others)


@functools.cache
def _audits() -> pd.DataFrame:
    with (resources.files("metricprobe.analysis.tables") / "validity.tsv").open() as file:
        return pd.read_csv(file, sep="\t", index_col=["language", "probe", "version"])


def _on_candidates(candidates: Candidates) -> str:
    opening = f"The {candidates['count']:,} candidates are system outputs"
    if candidates["min_human"] is None:
        return f"{opening}, which the matched and hard designs take to be correct."
    return (
        f"{opening}; only the {candidates['kept']:,} with a human score of "
        f"{candidates['min_human']:g} or better were taken as correct."
    )
