"""The words at the top of the report: what was run, and what came of it."""

from collections.abc import Iterator
from pathlib import PurePath

import pandas as pd

from metricprobe.analysis.contrasts.favoured import attributes, group_gaps
from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import agreement_rows
from metricprobe.analysis.labels.typography import counted, named_or_counted
from metricprobe.analysis.report.spots import Findings
from metricprobe.analysis.results.kind import Claim
from metricprobe.core.frames import Record
from metricprobe.core.languages import ENGLISH_CODE, language_name

_MOST_NAMED = 4


def title(record: Record, key: pd.DataFrame) -> str:
    proper = key[~key["is_baseline"]] if not key["is_baseline"].all() else key
    names = list(proper["curve"].unique())
    if len(names) > _MOST_NAMED:
        names = [*names[:2], f"{len(names) - 2} more metrics"]
    scores = named_or_counted(names, _MOST_NAMED, "metrics") or "Results"
    probes = [printed_label(probe) for probe in record.suite["probe"].unique()]
    if "recommendation" in record.details:
        return "Which metric to use"
    if "discovered" in record.details:
        return f"A search for the blind spots of {scores}"
    if {"picks", "universal"} & {*record.details}:
        return f"{scores} as a reward"
    if probes:
        suite = "a ready suite" if probes == ["file"] else named_or_counted(probes, 3, "probes")
        return f"{scores} on {suite}"
    if len(agreement_rows(record.summary)):
        return f"{scores} against human judgments"
    return f"Corpus scores under {scores}" if "systems" in record.details else scores


def facts(record: Record) -> list[str]:
    manifest, suite, found = record.manifest, record.suite, []
    if len(suite):
        sentences = counted(suite["source_id"].nunique(), "sentence")
        found.append(f"{counted(len(suite), 'pair')} from {sentences}")
    if (
        "system" in (outputs := record.details.get("segments", pd.DataFrame()))
        and "run" not in outputs
    ):
        systems = counted(outputs["system"].nunique(), "system")
        found.append(f"{counted(len(outputs), 'output')} of {systems}")
    configs = manifest.get("combined_from", [manifest["config"]])
    corpora = [config.get("corpus") for config in configs]
    found += [PurePath(corpus).name for corpus in corpora if isinstance(corpus, str)]
    found += manifest.get("datasets", [])
    if len(suite) and None in corpora and not manifest.get("datasets"):
        found.append("the built-in corpus")
    codes = [config["language"] for config in configs]
    found += [language_name(code) for code in codes if {*codes} != {ENGLISH_CODE}]
    found += [entry["encoder"] for entry in manifest["signatures"]]
    found += [f"{len(configs)} runs combined"] if len(configs) > 1 else []
    found += [f"seed {manifest['config']['seed']}"] if "seed" in manifest["config"] else []
    return list(dict.fromkeys(filter(None, found)))


def verdicts(record: Record, findings: Findings, *, has_card: bool) -> list[Claim]:
    found = []
    is_ranked = {"ranking", "recommendation"} & set(record.details)
    if has_card and not is_ranked and not findings.statements:
        found.append("The run has no ranking of metrics; the note under the card says why.")
    return [Claim(statement=said) for said in (*found, *_on_bias(record, findings))]


def _on_bias(record: Record, findings: Findings) -> Iterator[str]:
    """Each score's surest bias, with the scores that share one named together."""
    tested = [own for own in findings.scores if own.is_tested_for_bias]
    surest = {own.score: next((s for s in own.spots if s.favours), None) for own in tested}
    biased = {score: spot for score, spot in surest.items() if spot}
    sharing: dict[str, list[str]] = {}
    for score, spot in biased.items():
        sharing.setdefault(spot.favours, []).append(score)
    said = [f"{_favour(scores, 'metrics')} {whom}." for whom, scores in sharing.items()]
    if others := [score for score in surest if score not in biased]:
        subject = _favour(others, "other metrics" if biased else "metrics")
        said.append(f"{subject} no tested group beyond noise and spelling.")
    if said and (untested := attributes(group_gaps(record), tested=False)):
        said.append(f"There are too few sentences to test {untested}.")
    if said:
        yield " ".join(said)
    elif findings.kind == "bias" and findings.scores:
        yield "The run has too few sentences to say whether a group is favoured."


def _favour(scores: list[str], plural: str) -> str:
    verb = "favours" if len(scores) == 1 else "favour"
    return f"{named_or_counted(scores, _MOST_NAMED, plural)} {verb}"
