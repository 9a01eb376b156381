"""What the methods paragraph says of the texts, the samples, the systems and the ratings."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

import pandas as pd

from metricprobe.analysis.labels.naming import printed_label
from metricprobe.analysis.labels.selection import agreement_rows
from metricprobe.analysis.labels.typography import count_range, counted, named_or_counted
from metricprobe.analysis.tables.citing import Phrase, enumeration
from metricprobe.analysis.tables.papers import data_set
from metricprobe.core.frames import Record
from metricprobe.core.languages import ENGLISH_CODE, language_name
from metricprobe.core.manifest import Sample, configs_of

_MOST_NAMED = 4
_PLANTED, _UNNAMED = "planted", ("", "file")


def data_methods(record: Record) -> Iterator[Phrase]:
    configs = configs_of(record.manifest)
    yield from enumeration("The texts come from", _origins(record, configs))
    codes = dict.fromkeys(config["language"] for config in configs)
    if {*codes} != {ENGLISH_CODE}:
        yield from enumeration("The texts are in", (Phrase(language_name(code)) for code in codes))
    yield from enumeration("We drew at random", _samples(record))
    yield from _outputs(record)
    yield from _ratings(record)


def _origins(record: Record, configs: list[dict[str, Any]]) -> Iterator[Phrase]:
    manifest = record.manifest
    names = manifest.get("datasets", [])
    yield from map(data_set, names)
    corpora = [config.get("corpus") for config in configs]
    corpora += [(config.get("experiment") or {}).get("agreement") for config in configs]
    yield from map(Phrase, dict.fromkeys(_own(c) for c in corpora if c and c not in names))
    is_edited = manifest.get("yields") or {"search", "distributions"} & {*record.details}
    has_no_corpus = any(not c.get("corpus") and c["language"] == ENGLISH_CODE for c in configs)
    if (is_edited and has_no_corpus) or "repair" in manifest:
        yield Phrase("metricprobe's built-in corpus of model-written sentences")


def _own(corpus: object) -> str:
    if not isinstance(corpus, str):
        return "our own parallel files"
    if in_memory := re.search(r" of (.* rows?) \(sha256", corpus):
        return f"our own table of {in_memory[1]}"
    path = PurePath(corpus)
    return f"the file {path.name}" if path.suffix else path.name


def _samples(record: Record) -> Iterator[Phrase]:
    """Only where there were more to draw from. Samples of one size are named together."""
    by_size: dict[tuple[int, bool], list[Sample]] = {}
    for sample in record.manifest.get("samples", []):
        if sample["name"] != _PLANTED:
            by_size.setdefault((sample["drawn"], sample["name"] not in _UNNAMED), []).append(sample)
    for (drawn, is_named), samples in by_size.items():
        whole = count_range(pd.Series([sample["whole"] for sample in samples]))
        names = list(dict.fromkeys(data_set(printed_label(s["name"])).text for s in samples))
        each = "each of " if len(names) > 1 else ""
        use = f"sentences for {each}{named_or_counted(names, _MOST_NAMED, 'probes or sets')}"
        yield Phrase(f"{drawn:,} of the {whole} {use if is_named else 'sources'}")


def _outputs(record: Record) -> Iterator[Phrase]:
    rows, rated = record.details.get("segments", pd.DataFrame()), agreement_rows(record.summary)
    runs = [own for _, own in rows.groupby("run")] if "run" in rows else [rows]
    sizes = dict.fromkeys(
        _size(len(own), own["system"].nunique(), own["source_id"].nunique())
        for own in runs
        if "system" in own
    )
    by_data = rated[rated["statistic"] != "auc"].groupby("probe", sort=False)
    rated_sizes = dict.fromkeys(_rated(own) for _, own in by_data)
    if sizes:
        ending = ", all with human ratings" if sizes == rated_sizes else ""
        yield Phrase(f"We scored {', or '.join(sizes)}{ending}.")
    if rated_sizes and sizes != rated_sizes:
        yield Phrase(f"Agreement rests on the human ratings of {', or of '.join(rated_sizes)}.")
    if len(labelled := rated[rated["statistic"] == "auc"]):
        yield Phrase(f"We scored {count_range(labelled['n'])} labelled pairs of sentences.")


def _size(outputs: int, systems: int, sources: int) -> str:
    whose = f" of {systems:,} systems" if systems > 1 else ""
    return f"{counted(outputs, 'output')}{whose} for {counted(sources, 'source')}"


def _ratings(record: Record) -> Iterator[Phrase]:
    signs = record.manifest.get("human_signs", {})
    if dimensions := [name for name in signs if name != "human"]:
        yield from enumeration("The ratings are of", map(Phrase, dimensions))
    if lower := [name for name, sign in signs.items() if sign < 0]:
        which = f" of {named_or_counted(lower, len(lower), '')}" if len(signs) > 1 else ""
        yield Phrase(f"A lower rating{which} is better.")


def _rated(rows: pd.DataFrame) -> str:
    """The counts of the fullest dimension, where some have fewer ratings."""
    segments, systems = (rows[rows["design"] == level] for level in ("segment", "system"))
    most = "up to " if segments["n"].nunique() > 1 else ""
    counts = (int(max(own, default=0)) for own in (segments["n"], systems["n"], rows["n_sources"]))
    return most + _size(*counts)
