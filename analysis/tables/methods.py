"""A paragraph on what a run did, citing just the metrics, data and statistics that it used."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator
from importlib import resources
from pathlib import PurePath
from typing import Any, NamedTuple

import yaml

from metricprobe.analysis.labels.naming import printed_name
from metricprobe.analysis.labels.selection import AGREEMENT, DESIGNS, described_designs
from metricprobe.analysis.tables import latex_text, markdown
from metricprobe.analysis.tables.latex import with_macros
from metricprobe.core.frames import Record
from metricprobe.core.manifest import Candidates

_FILES = resources.files("metricprobe.analysis.tables")
_DEFINITIONS = {
    "discrimination": (
        "Discrimination is the share of contrasts in which the correct text scores better, with "
        "a tie counting half, so that chance is 50%."
    ),
    "accuracy": (
        "Accuracy is the share of contrasts in which the correct text scores better; "
        "a tie counts as a failure."
    ),
}
_SEARCH = (
    "The errors were chosen by a search against each metric. Blind spots were proposed on half of "
    "the sentences and tested on a random sample of errors from the other half, by Fisher's exact "
    "test with sentences as units and Holm's correction."
)
_RANKED_BY = {
    "balanced": "discrimination in the balanced design",
    "beyond_surface": (
        "the mean of two discriminations, on the contrasts where character edit similarity to "
        "the reference favours the correct text and on those where it favours the wrong one"
    ),
}


class Phrase(NamedTuple):
    """Text, and the works that are cited after it."""

    text: str
    keys: tuple[str, ...] = ()


@functools.cache
def bibliography() -> dict[str, str]:
    entries = (_FILES / "bibliography.bib").read_text("utf-8").strip().split("\n\n")
    return {entry[entry.index("{") + 1 : entry.index(",")]: entry for entry in entries}


def methods(record: Record) -> list[Phrase]:
    """A key that our bibliography lacks, such as that of a user's own metric, is not cited."""
    phrases = [*_metrics(record), *_data(record), *_contrasts(record), *_statistics(record)]
    return [Phrase(p.text, tuple(k for k in p.keys if k in bibliography())) for p in phrases]


def as_latex(phrases: list[Phrase]) -> str:
    return with_macros(
        _joined(
            phrases,
            lambda text: latex_text.escape(text, 30),
            lambda keys: rf"\citep{{{','.join(keys)}}}",
        )
    )


def as_markdown(phrases: list[Phrase]) -> str:
    return _joined(phrases, markdown.escape, lambda keys: f"[{'; '.join(f'@{k}' for k in keys)}]")


def as_text(phrases: list[Phrase]) -> str:
    return _joined(phrases, str, lambda keys: f"({'; '.join(map(_authors_and_year, keys))})")


def as_bibtex(phrases: list[Phrase]) -> str:
    keys = sorted({key for phrase in phrases for key in phrase.keys})
    return "\n".join(f"{bibliography()[key]}\n" for key in keys)


def _metrics(record: Record) -> Iterator[Phrase]:
    used: dict[str, list[Any]] = {}
    for entry in record.manifest["signatures"]:
        used.setdefault(entry["signature"].partition("|")[0], []).append(entry)
    phrases = []
    for name, entries in used.items():
        layers: dict[str, set[int]] = {}
        for entry in (entry for entry in entries if entry["encoder"]):
            layers.setdefault(entry["encoder"], set()).update({entry["layer"]} - {None})
        models = " and ".join(encoder + _layers(sorted(own)) for encoder, own in layers.items())
        keys = dict.fromkeys(key for entry in entries for key in entry.get("citations", []))
        phrases.append(Phrase(printed_name(name) + f" with {models}" * bool(models), tuple(keys)))
    version = record.manifest.get("packages", {}).get("metricprobe") or ""
    yield from _listed(f"Using {f'metricprobe {version}'.strip()}, we computed", phrases)


def _layers(layers: list[int]) -> str:
    if len(layers) > 2 and layers[-1] - layers[0] == len(layers) - 1:
        return f" at layers {layers[0]}–{layers[-1]}"
    return f" at layer{'s' * (len(layers) > 1)} {', '.join(map(str, layers))}" * bool(layers)


def _data(record: Record) -> Iterator[Phrase]:
    manifest, known = record.manifest, yaml.safe_load((_FILES / "sources.yaml").read_text("utf-8"))
    names = manifest.get("datasets", [])
    phrases = [Phrase(known[n][0], tuple(known[n][1:])) if n in known else Phrase(n) for n in names]
    configs = manifest.get("combined_from", [manifest["config"]])
    corpora = [config.get("corpus") for config in configs]
    files = (PurePath(c).name for c in corpora if isinstance(c, str) and c not in names)
    phrases += [Phrase(f"the file {name}") for name in dict.fromkeys(files)]
    if manifest.get("yields") and None in corpora:
        phrases.append(Phrase("metricprobe's built-in corpus of model-written sentences"))
    yield from _listed("The texts come from", phrases)


def _contrasts(record: Record) -> Iterator[Phrase]:
    suite = record.suite
    if len(suite):
        size = f"{len(suite):,} contrasts from {suite['source_id'].nunique():,} sentences"
        yield from _listed(f"We scored {size}, covering", map(Phrase, suite["probe"].unique()))
        for design in described_designs(suite):
            yield Phrase(f"The {design} design {DESIGNS[design]}.")
    if "search" in record.details:
        yield Phrase(_SEARCH)
    if candidates := record.manifest.get("candidates"):
        yield Phrase(_on_candidates(candidates))


def _on_candidates(candidates: Candidates) -> str:
    opening = f"The {candidates['count']:,} candidates are system outputs"
    if candidates["min_human"] is None:
        return f"{opening}, which the matched and hard designs take to be correct."
    return (
        f"{opening}; only the {candidates['kept']:,} with a human score of at least "
        f"{candidates['min_human']:g} were taken as correct."
    )


def _statistics(record: Record) -> Iterator[Phrase]:
    config, summary = record.manifest["config"], record.summary
    measured = set(summary["statistic"])
    has_rates = "accuracy" in measured
    yield from (Phrase(text) for name, text in _DEFINITIONS.items() if name in measured)
    if "ranking" in record.details:
        basis = _RANKED_BY[record.details["ranking"]["basis"].iloc[0]]
        yield Phrase(f"Metrics are ranked by {basis}, with probes weighed equally.")
    if "bias_gap" in measured:
        gap = "Bias is the mean absolute gap between paired texts on scores rescaled to 0–100"
        yield from _sentence(gap, "sun2022")
    phrases = [Phrase(*phrase) for name, phrase in AGREEMENT.items() if name in measured]
    yield from _listed("Agreement with human judgments is given as", phrases)
    frames = [summary, record.findings, *record.details.values()]
    if any("ci_low" in frame and frame["ci_low"].notna().any() for frame in frames):
        draws = f" with {config['draws']:,} draws" if "draws" in config else ""
        yield Phrase(
            f"Intervals are 95% and come from a bootstrap over sentences{draws}", ("efron1993",)
        )
        if has_rates:
            yield Phrase(
                ", or for rates with few sentences or rare outcomes from Wilson's method",
                ("wilson1927",),
            )
        yield Phrase(".")
    tested = [n for n, f in record.details.items() if "p_holm" in f and f["p_holm"].notna().any()]
    tested = [name for name in tested if name != "discovered"]
    if "systems" in tested:
        yield from _sentence("Systems are compared by approximate randomisation", "riezler2005")
    if tested:
        yield from _sentence(
            "Tests are paired by sentence and corrected by Holm's method", "holm1979"
        )


def _sentence(text: str, key: str) -> list[Phrase]:
    return [Phrase(text, (key,)), Phrase(".")]


def _listed(opening: str, items: Iterable[Phrase]) -> Iterator[Phrase]:
    phrases = list(items)
    for place, phrase in enumerate(phrases):
        yield Phrase(opening if place == 0 else "and" if place == len(phrases) - 1 else ",")
        yield phrase
    yield from [Phrase(".")] * bool(phrases)


def _joined(
    phrases: list[Phrase], escape: Callable[[str], str], cite: Callable[[tuple[str, ...]], str]
) -> str:
    parts = [
        " " * (p.text != "." and not p.text.startswith(","))
        + escape(p.text)
        + (f" {cite(p.keys)}" if p.keys else "")
        for p in phrases
    ]
    return "".join(parts).strip() + "\n"


def _authors_and_year(key: str) -> str:
    authors = re.findall(r"author = \{(.*)\},", bibliography()[key])[0].split(" and ")
    names = [author.partition(",")[0].replace(r"{\'c}", "ć") for author in authors]
    return f"{' and '.join(names) if len(names) < 3 else f'{names[0]} et al.'}, {key[-4:]}"
