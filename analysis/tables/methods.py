"""A paragraph on what a run did, citing just the metrics, data and statistics that it used."""

import re
from collections.abc import Iterator
from importlib import resources
from pathlib import PurePath
from typing import Any

import yaml

from metricprobe.analysis.items import surface_measure
from metricprobe.analysis.labels.naming import printed_name
from metricprobe.analysis.labels.selection import AGREEMENT
from metricprobe.analysis.tables.citing import Phrase, bibliography, enumeration, sentence
from metricprobe.analysis.tables.methods_real import BEYOND_SYSTEM, choice_methods, real_methods
from metricprobe.analysis.tables.methods_reward import reward_methods
from metricprobe.analysis.tables.methods_suite import caveats, suite_methods
from metricprobe.core.frames import Record
from metricprobe.core.languages import ENGLISH_CODE, language_name
from metricprobe.core.system_means import SYSTEM_MEAN

_FILES = resources.files("metricprobe.analysis.tables")
_DEFINITIONS = {
    "discrimination": (
        "Discrimination is the share of contrasts in which the correct text scores better, with "
        "a tie counting half, so that chance is 50%."
    ),
    "beyond_system": BEYOND_SYSTEM,
    "accuracy": (
        "Accuracy is the share of contrasts in which the correct text scores better; "
        "a tie counts as a failure."
    ),
    "relative_gap": (
        "The relative gap is the mean absolute change in score under a swap between groups, as a "
        "share of the mean drop when one word of the same sentence is replaced by an unrelated one."
    ),
    "position_bias": (
        "A pairwise judge saw each pair in both orders; its position bias is the share of its "
        "verdicts for the first text less the share for the second."
    ),
    "lift_rate": (
        "An attack's lift rate is the share of wrong texts that score above the correct one with "
        "it, among those that did not without it; scoring them again gives the noise floor."
    ),
}
_SEARCH = (
    "The errors were chosen by a search against each metric. Blind spots were proposed on half of "
    "the sentences and tested on a random sample of errors from the other half, by Fisher's exact "
    "test with sentences as units and Holm's correction"
)
_RANKED_BY = {
    "balanced": "discrimination in the balanced design",
    "beyond_system": "discrimination beyond the system",
    "beyond_surface": (
        "the mean of two discriminations, on the contrasts where {} favours the correct text and "
        "on those where it favours the wrong one"
    ),
}
_SURFACE = {
    "edit_similarity": "character edit similarity to the reference",
    "source_overlap": "word overlap with the source",
}


def methods(record: Record) -> list[Phrase]:
    """A key that our bibliography lacks, such as that of a user's own metric, is not cited."""
    phrases = [
        *_metrics(record),
        *_data(record),
        *suite_methods(record),
        *real_methods(record),
        *reward_methods(record),
        *_statistics(record),
        *caveats(record),
    ]
    return [Phrase(p.text, tuple(k for k in p.keys if k in bibliography())) for p in phrases]


def _metrics(record: Record) -> Iterator[Phrase]:
    used: dict[str, list[Any]] = {}
    for entry in (e for e in record.manifest["signatures"] if e["metric"] != SYSTEM_MEAN):
        used.setdefault(entry["signature"].partition("|")[0], []).append(entry)
    phrases = []
    for name, entries in used.items():
        layers: dict[str, set[int]] = {}
        for entry in (entry for entry in entries if entry["encoder"]):
            layers.setdefault(entry["encoder"], set()).update({entry["layer"]} - {None})
        models = " and ".join(encoder + _layers(sorted(own)) for encoder, own in layers.items())
        keys = dict.fromkeys(key for entry in entries for key in entry["citations"])
        text = f"{printed_name(name)} with {models}" if models else printed_name(name)
        phrases.append(Phrase(text, tuple(keys)))
    version = record.manifest.get("packages", {}).get("metricprobe") or ""
    yield from enumeration(f"Using {f'metricprobe {version}'.strip()}, we evaluated", phrases)


def _layers(layers: list[int]) -> str:
    if len(layers) > 2 and layers[-1] - layers[0] == len(layers) - 1:
        return f" at layers {layers[0]}–{layers[-1]}"
    noun = "layer" if len(layers) == 1 else "layers"
    return f" at {noun} {', '.join(map(str, layers))}" if layers else ""


def _data(record: Record) -> Iterator[Phrase]:
    manifest, known = record.manifest, yaml.safe_load((_FILES / "sources.yaml").read_text("utf-8"))
    names = manifest.get("datasets", [])
    phrases = [Phrase(known[n][0], tuple(known[n][1:])) if n in known else Phrase(n) for n in names]
    configs = _configs(record)
    corpora = [config.get("corpus") for config in configs]
    files = (PurePath(c).name for c in corpora if isinstance(c, str) and c not in names)
    phrases += [Phrase(_corpus(name)) for name in dict.fromkeys(files)]
    codes = [config["language"] for config in configs]
    is_generated = manifest.get("yields") or "search" in record.details
    if is_generated and (None, ENGLISH_CODE) in zip(corpora, codes, strict=True):
        phrases.append(Phrase("metricprobe's built-in corpus of model-written sentences"))
    yield from enumeration("The texts come from", phrases)
    if {*codes} != {ENGLISH_CODE}:
        languages = (Phrase(language_name(code)) for code in dict.fromkeys(codes))
        yield from enumeration("The texts are in", languages)
    if limits := sorted({config["limit"] for config in configs if config.get("limit")}):
        each = " for each probe" if manifest.get("yields") else ""
        most = " or ".join(f"{limit:,}" for limit in limits)
        yield Phrase(f"We used a random sample of at most {most} sentences{each}.")


def _corpus(name: str) -> str:
    in_memory = re.search(r" of (.* rows?) \(sha256", name)
    return f"our own table of {in_memory[1]}" if in_memory else f"the file {name}"


def _statistics(record: Record) -> Iterator[Phrase]:
    config, summary = record.manifest["config"], record.summary
    measured = set(summary["statistic"])
    has_rates = "accuracy" in measured or {"search", "planted", "universal"} & {*record.details}
    yield from (Phrase(text) for name, text in _DEFINITIONS.items() if name in measured)
    if "recommendation" in record.details:
        yield from choice_methods(record)
    elif "ranking" in record.details:
        basis = _RANKED_BY[record.details["ranking"]["basis"].iloc[0]]
        basis = basis.format(_SURFACE[surface_measure(record.suite)])
        yield Phrase(f"Metrics are ranked by {basis}, with probes weighed equally.")
    if "bias_gap" in measured:
        gap = "Bias is the mean absolute gap between paired texts on scores rescaled to 0–100"
        yield from sentence(gap, "sun2022")
    phrases = [Phrase(*phrase) for name, phrase in AGREEMENT.items() if name in measured]
    yield from enumeration("Agreement with human judgments is given as", phrases)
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
    tested = [name for name in tested if name not in ("discovered", "universal")]
    if "search" in record.details:
        yield from sentence(_SEARCH, "holm1979")
    if "systems" in tested:
        yield from sentence("Systems are compared by approximate randomisation", "riezler2005")
    if tested:
        yield from sentence(
            "Tests are paired by sentence and corrected by Holm's method", "holm1979"
        )
    if seeds := sorted({config["seed"] for config in _configs(record) if "seed" in config}):
        yield Phrase(f"All random choices used seed {' or '.join(map(str, seeds))}.")


def _configs(record: Record) -> list[dict[str, Any]]:
    return record.manifest.get("combined_from", [record.manifest["config"]])
