"""What the methods paragraph says of measures, intervals, tests and missing scores."""

from collections.abc import Iterator

from metricprobe.analysis.items import surface_measure
from metricprobe.analysis.labels.naming import printed_name
from metricprobe.analysis.labels.selection import AGREEMENT
from metricprobe.analysis.labels.typography import counted
from metricprobe.analysis.systems.compare import FROM_FIRST
from metricprobe.analysis.tables.citing import Phrase, enumeration, sentence
from metricprobe.analysis.tables.methods_real import BEYOND_SYSTEM, choice_methods
from metricprobe.core.frames import Record
from metricprobe.core.manifest import configs_of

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
_FLAGS = {
    "truncated": "a text was cut to a model's maximum length",
    "missing": "a metric gave no score",
    "empty": "a text was blank",
    "unknown_tokens": "a fifth or more of a text's tokens were unknown to a model",
}
_WITH_RATES = {"search", "planted", "universal", "overall"}
_WITH_OWN_TESTS = {"discovered", "universal", "changes"}


def statistics_methods(record: Record) -> Iterator[Phrase]:
    yield from _measures(record)
    yield from _intervals(record)
    yield from _tests(record)
    configs = configs_of(record.manifest)
    if seeds := sorted({config["seed"] for config in configs if "seed" in config}):
        yield Phrase(f"All random choices used seed {' or '.join(map(str, seeds))}.")


def _measures(record: Record) -> Iterator[Phrase]:
    measured = set(record.summary["statistic"])
    measured |= {"discrimination"} if "search" in record.details else set()
    yield from (Phrase(text) for name, text in _DEFINITIONS.items() if name in measured)
    if "recommendation" in record.details:
        yield from choice_methods(record)
    elif "ranking" in record.details:
        basis = _RANKED_BY[record.details["ranking"]["basis"].iloc[0]]
        basis = basis.format(_SURFACE[surface_measure(record.suite)])
        probes = len(record.details.get("ranked_probes", ()))
        weights = f", with {probes} probes weighed equally" if probes > 1 else ""
        yield Phrase(f"Metrics are ranked by {basis}{weights}.")
    if "bias_gap" in measured:
        gap = (
            "The bias gap is the mean absolute gap between paired texts on scores rescaled to 0–100"
        )
        yield from sentence(gap, "sun2022")
    phrases = [Phrase(*phrase) for name, phrase in AGREEMENT.items() if name in measured]
    yield from enumeration("Agreement with human judgments is given as", phrases)


def _unit(record: Record) -> str:
    """Outputs may be whole summaries, so without pairs the unit is their source."""
    return "sentence" if len(record.suite) else "source"


def _intervals(record: Record) -> Iterator[Phrase]:
    measured = set(record.summary["statistic"])
    frames = [record.summary, record.findings, *record.details.values()]
    if measured == {"auc"}:
        yield Phrase("Intervals are 95% and come from DeLong's variance, clustered by sentence.")
    elif any("ci_low" in frame and frame["ci_low"].notna().any() for frame in frames):
        counts = sorted({own["draws"] for own in configs_of(record.manifest) if "draws" in own})
        draws = f" with {' or '.join(f'{count:,}' for count in counts)} draws" if counts else ""
        method = f"a bootstrap over {_unit(record)}s{draws}"
        yield Phrase(f"Intervals are 95% and come from {method}", ("efron1993",))
        if "accuracy" in measured or _WITH_RATES & {*record.details}:
            yield Phrase(
                ", or for rates with few sentences or rare outcomes from Wilson's method",
                ("wilson1927",),
            )
        yield Phrase(".")


def _tests(record: Record) -> Iterator[Phrase]:
    tested = {n for n, f in record.details.items() if "p_holm" in f and f["p_holm"].notna().any()}
    if "search" in record.details:
        yield from sentence(_SEARCH, "holm1979")
    if "systems" in tested:
        baselines = " or ".join(record.details["systems"]["baseline"].unique())
        test = f"Each system is compared with {baselines} by approximate randomisation"
        yield from sentence(test, "riezler2005")
        if record.details["systems"][f"{FROM_FIRST}p_holm"].notna().any():
            yield Phrase(
                "The system that comes first is also tested against the rest, with a correction "
                "for all pairs of systems."
            )
    if tested - _WITH_OWN_TESTS:
        others = "Other tests" if tested & _WITH_OWN_TESTS else "Tests"
        yield from sentence(
            f"{others} are paired by {_unit(record)} and corrected by Holm's method", "holm1979"
        )
        yield Phrase("The interval of a difference comes from its test, before that correction.")


def caveats(record: Record) -> Iterator[Phrase]:
    """Sentences on the texts that were cut, the missing scores and the metrics that did not run."""
    counts = record.manifest.get("flag_counts", {})
    for flag, meaning in _FLAGS.items():
        if count := counts.get(flag):
            yield Phrase(f"In {counted(count, 'item')} {meaning}.")
    left_out = record.details.get("left_out")
    if left_out is not None and left_out["withheld"].any():
        yield Phrase("In a metric's rates, a pair whose score it withheld counts as a tie.")
    failed = (Phrase(printed_name(name)) for name in record.manifest.get("failures", {}))
    yield from enumeration("We have no results for", failed, ", which could not run.")
