"""The words at the top of the report: what was run, and what came of it."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath

import pandas as pd

from metricprobe.analysis.contrasts.favoured import attributes, group_gaps
from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import BALANCED, agreement_rows, detail
from metricprobe.analysis.report.spots import Findings
from metricprobe.analysis.report.standings import Place, Standing
from metricprobe.analysis.report.wording import counted, listed
from metricprobe.core.frames import Record
from metricprobe.core.languages import ENGLISH_CODE, language_name

_MOST_NAMED = 4


def title(record: Record, key: pd.DataFrame) -> str:
    proper = key[~key["is_baseline"]] if not key["is_baseline"].all() else key
    names = list(proper["curve"].unique())
    if len(names) > _MOST_NAMED:
        names = [*names[:2], f"{len(names) - 2} more metrics"]
    scores = listed(names, _MOST_NAMED, "metrics") or "Results"
    probes = [printed_label(probe) for probe in record.suite["probe"].unique()]
    if "discovered" in record.details:
        return f"A search for the blind spots of {scores}"
    if probes:
        return (
            f"{scores} on {'a ready suite' if probes == ['file'] else listed(probes, 3, 'probes')}"
        )
    if len(agreement_rows(record.summary)):
        return f"{scores} against human judgments"
    return f"Corpus scores under {scores}" if "systems" in record.details else scores


def facts(record: Record) -> list[str]:
    manifest, suite, found = record.manifest, record.suite, []
    if len(suite):
        sentences = counted(suite["source_id"].nunique(), "sentence")
        found.append(f"{counted(len(suite), 'pair')} from {sentences}")
    if (outputs := detail(record, "segments", "system")) is not None and "run" not in outputs:
        systems = counted(outputs["system"].nunique(), "system")
        found.append(f"{counted(len(outputs), 'output')} of {systems}")
    configs = manifest.get("combined_from", [manifest["config"]])
    corpora = [config.get("corpus") for config in configs]
    found += [PurePath(corpus).name for corpus in corpora if isinstance(corpus, str)]
    found += manifest.get("datasets", [])
    is_built_in = len(suite) and None in corpora and not manifest.get("datasets")
    found += ["the built-in corpus"] * bool(is_built_in)
    codes = [config.get("language", ENGLISH_CODE) for config in configs]
    found += [language_name(code) for code in codes if {*codes} != {ENGLISH_CODE}]
    found += [entry["encoder"] for entry in manifest["signatures"]]
    found += [f"{len(configs)} runs combined"] * (len(configs) > 1)
    found += [f"seed {manifest['config']['seed']}"] if "seed" in manifest["config"] else []
    return list(dict.fromkeys(filter(None, found)))


def verdicts(
    record: Record, standings: Sequence[Standing], findings: Findings, *, has_card: bool
) -> list[str]:
    kinds = {standing.kind: standing for standing in reversed(standings)}
    found = list(_on_published(record.findings))
    if "ranking" in kinds:
        found += _on_ranking(kinds["ranking"].places)
    elif has_card and not findings.statements:
        found.append("The run has no ranking of metrics; the note under the card says why.")
    if "agreement" in kinds:
        found += _on_agreement(kinds["agreement"])
    if "systems" in kinds:
        found += _on_systems(kinds["systems"])
    if findings.kind == "search":
        found.append(_on_search(findings))
    return [*found, *_on_bias(record, findings)]


def _on_published(findings: pd.DataFrame) -> Iterator[str]:
    if len(statuses := findings.loc[findings["published"].notna(), "status"]):
        counts = statuses.str.replace("_", " ").value_counts()
        parts = ", ".join(f"{status}: {count}" for status, count in counts.items())
        yield f"The run is compared with {counted(len(statuses), 'published figure')} ({parts})."


def _on_search(findings: Findings) -> str:
    first = [
        f"{own.score} has a blind spot: {own.spots[0].title}."
        for own in findings.scores
        if own.spots
    ]
    rest = listed([own.score for own in findings.scores if not own.spots], _MOST_NAMED, "metrics")
    return " ".join([*first, *[f"The search confirmed no blind spot of {rest}."] * bool(rest)])


def _on_ranking(places: list[Place]) -> Iterator[str]:
    metrics = [place for place in places if not place.is_baseline]
    if not metrics:
        return
    first, doubt = metrics[0], "is not clearly above both chance and the baselines"
    basis = " beyond the surface" * ((first.cell.estimate or {})["basis"] != BALANCED)
    result = f"a discrimination{basis} of {first.cell.text}%"
    if first.cell.is_best:
        verb = "ranks first, with" if len(metrics) > 1 else "has"
        clear = "clear of chance and of the baselines"
        yield f"{first.name} {verb} {result}, {clear}.{_on_overlap(metrics)}"
    elif len(metrics) > 1:
        yield f"No metric leads clearly: the highest, {first.name} at {first.cell.text}%, {doubt}."
    else:
        yield f"{first.name} has {result}, which {doubt}."


def _on_agreement(standing: Standing) -> Iterator[str]:
    if places := [place for place in standing.places if place.positions]:
        first, dimension = places[0], (places[0].cell.estimate or {})["phenomenon"]
        yield (
            f"{first.name} has {'the highest' if len(places) > 1 else 'a'} segment-level Kendall's "
            f"τ with human judgments{f' of {dimension}' * (dimension != 'human')}: "
            f"{first.cell.text}.{_on_overlap(places)}"
        )


def _on_systems(standing: Standing) -> Iterator[str]:
    row = standing.places[0].cell.estimate or {}
    if not row.get("is_ranked", True):
        yield f"{row['score']}: {row['note']}"
    elif places := [place for place in standing.places if place.positions]:
        first, score = places[0], (places[0].cell.estimate or {})["score"]
        yield f"{first.name} has the best {score}: {first.cell.text}.{_on_overlap(places)}"


def _on_overlap(places: list[Place]) -> str:
    close = [place.name for place in places[1:] if place.positions[2] >= places[0].positions[1]]
    whose = "that" if len(close) == 1 else "those"
    return f" Its interval overlaps {whose} of {listed(close, 3, 'others')}." * bool(close)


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
    return f"{listed(scores, _MOST_NAMED, plural)} favour{'s' * (len(scores) == 1)}"
