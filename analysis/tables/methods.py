"""A paragraph on what a run did, citing just the metrics, data and statistics that it used."""

from collections.abc import Iterable, Iterator

from metricprobe.analysis.labels.naming import printed_name
from metricprobe.analysis.labels.typography import counted
from metricprobe.analysis.tables.citing import Phrase, bibliography, enumeration, sentence
from metricprobe.analysis.tables.methods_changes import change_methods
from metricprobe.analysis.tables.methods_data import data_methods
from metricprobe.analysis.tables.methods_real import real_methods
from metricprobe.analysis.tables.methods_reward import reward_methods
from metricprobe.analysis.tables.methods_statistics import caveats, statistics_methods
from metricprobe.analysis.tables.methods_suite import suite_methods
from metricprobe.analysis.tables.methods_validity import validity_methods
from metricprobe.analysis.tables.papers import papers_of
from metricprobe.core.frames import Record
from metricprobe.core.manifest import ScoreEntry
from metricprobe.core.system_means import SYSTEM_MEAN

_RELEASED = "|computed:by its authors|"


def methods(record: Record) -> list[Phrase]:
    """A key that our bibliography lacks, such as that of a user's own metric, is not cited."""
    phrases = [
        *_software(record),
        *_papers(record),
        *data_methods(record),
        *suite_methods(record),
        *validity_methods(record),
        *real_methods(record),
        *reward_methods(record),
        *change_methods(record),
        *statistics_methods(record),
        *caveats(record),
    ]
    return [Phrase(p.text, tuple(k for k in p.keys if k in bibliography())) for p in phrases]


def _software(record: Record) -> Iterator[Phrase]:
    manifest = record.manifest
    version = manifest.get("packages", {}).get("metricprobe") or ""
    yield Phrase(f"We used metricprobe {version}".strip(), ("metricprobe",))
    yield from list(enumeration("to evaluate", _metrics(manifest["signatures"]))) or [Phrase(".")]
    earlier = _metrics(manifest.get("baseline_signatures", []))
    yield from enumeration("The baseline of the comparison is", earlier)
    if released := {e["metric"] for e in manifest["signatures"] if _RELEASED in e["signature"]}:
        yield Phrase(
            f"We took {counted(len(released), 'released score')} from the data, without computing "
            f"{'it' if len(released) == 1 else 'them'}."
        )


def _metrics(entries: Iterable[ScoreEntry]) -> Iterator[Phrase]:
    """Those that were computed here, each with its encoders and layers."""
    by_name: dict[str, list[ScoreEntry]] = {}
    for entry in entries:
        if entry["metric"] != SYSTEM_MEAN and _RELEASED not in entry["signature"]:
            by_name.setdefault(entry["signature"].partition("|")[0], []).append(entry)
    for name, scores in by_name.items():
        layers: dict[str, set[int]] = {}
        for entry in (entry for entry in scores if entry["encoder"]):
            known = layers.setdefault(entry["encoder"], set())
            known.update([] if entry["layer"] is None else [entry["layer"]])
        models = " and ".join(encoder + _layers(sorted(own)) for encoder, own in layers.items())
        keys = dict.fromkeys(key for entry in scores for key in entry["citations"])
        text = f"{printed_name(name)} with {models}" if models else printed_name(name)
        yield Phrase(text, tuple(keys))


def _layers(layers: list[int]) -> str:
    if len(layers) > 2 and layers[-1] - layers[0] == len(layers) - 1:
        return f" at layers {layers[0]}–{layers[-1]}"
    noun = "layer" if len(layers) == 1 else "layers"
    return f" at {noun} {', '.join(map(str, layers))}" if layers else ""


def _papers(record: Record) -> Iterator[Phrase]:
    runs = [record, *record.parts.values()]
    if keys := dict.fromkeys(paper.key for run in runs for paper in papers_of(run.manifest)):
        noun = "a published protocol" if len(keys) == 1 else "published protocols"
        yield from sentence(f"The run is based on {noun}", *keys)
    if record.parts:
        yield Phrase(f"It has {len(record.parts)} parts, each with its own metrics and methods.")
    deviations = record.findings.dropna(subset=["published", "ours"])["deviation"]
    if departing := deviations.ne("").sum():
        which = "every figure" if departing == len(deviations) else counted(departing, "figure")
        yield Phrase(f"For {which} that we compare, our setting differs from the published one.")
