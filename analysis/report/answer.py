"""The words at the top of the report: what was run, and what came of it."""

from pathlib import PurePath

import pandas as pd

from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import agreement_rows
from metricprobe.analysis.labels.typography import counted, named_or_counted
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
    found += map(printed_label, manifest.get("datasets", []))
    if len(suite) and None in corpora and not manifest.get("datasets"):
        found.append("the built-in corpus")
    codes = [config["language"] for config in configs]
    found += [language_name(code) for code in codes if {*codes} != {ENGLISH_CODE}]
    found += [entry["encoder"] for entry in manifest["signatures"]]
    found += [f"{len(configs)} runs combined"] if len(configs) > 1 else []
    found += [f"seed {manifest['config']['seed']}"] if "seed" in manifest["config"] else []
    return list(dict.fromkeys(filter(None, found)))
