"""What the methods paragraph says of real errors and of a recommendation."""

from collections.abc import Iterator

from metricprobe.analysis.labels.choice import measure
from metricprobe.analysis.systems.recommendation import SURE
from metricprobe.analysis.tables.citing import Phrase, sentence
from metricprobe.core.frames import Record
from metricprobe.core.manifest import configs_of
from metricprobe.core.system_means import SYSTEM_MEAN

BEYOND_SYSTEM = (
    "Discrimination beyond the system is the mean of two rates at which the better text scores "
    "better: where the system with the better mean rating wrote it, and where the other did."
)


def real_methods(record: Record) -> Iterator[Phrase]:
    if "error_profile" not in record.details:
        return
    manifest = record.manifest
    scheme = "Errors have the weights that the data give them, or else those of the MQM scheme"
    yield from sentence(scheme, "freitag2021")
    configs = configs_of(manifest)
    given = [config["error_weights"] for config in configs if config.get("error_weights")]
    settings = [", ".join(f"{key} to {weight:g}" for key, weight in own.items()) for own in given]
    if settings:
        yield Phrase(f"We changed the weight of {', or of '.join(dict.fromkeys(settings))}.")
    if any(entry["metric"] == SYSTEM_MEAN for entry in manifest["signatures"]):
        yield Phrase("A baseline gives each output the mean rating of the system that wrote it.")


def choice_methods(record: Record) -> Iterator[Phrase]:
    rows = record.details["recommendation"]
    measures = " or ".join(measure(own) for _, own in rows.groupby(["basis", "dimension"]))
    if rows["basis"].str.endswith("beyond_system").any() and record.suite.empty:
        yield Phrase(BEYOND_SYSTEM)
    yield Phrase(
        f"We compared metrics by {measures}, counting a missing score as a tie. A metric is as "
        "good as the best unless a paired bootstrap test tells them apart. None is recommended "
        f"unless one is above chance at p < {SURE}, and each must stay above chance when "
        "differences between systems are taken out of its scores."
    )
    if rows["seconds_per_1000"].notna().any():
        yield Phrase("Times are for a sample of the outputs, with the model loaded.")
