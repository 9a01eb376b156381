"""What the methods paragraph says of a repair, and of a comparison of two versions."""

from collections.abc import Iterator

from metricprobe.analysis.labels.naming import printed_label, printed_name
from metricprobe.analysis.stats.resampling import LEVEL
from metricprobe.analysis.tables.citing import Phrase, enumeration, sentence
from metricprobe.core.frames import Record


def change_methods(record: Record) -> Iterator[Phrase]:
    if repair := record.manifest.get("repair"):
        method = (
            "a head on its frozen encoder" if repair["has_head"] else "corrections of its score"
        )
        opening = f"We repaired {printed_name(repair['score'])} by fitting {method} to"
        lessons = ["swaps between groups", *map(printed_label, repair["probes"])]
        yield from enumeration(opening, map(Phrase, lessons))
        yield Phrase("All results are from sentences that took no part in the fit.")
    if len(changes := record.details.get("changes", record.suite.head(0))):
        margins = " or ".join(f"{margin:g}" for margin in changes["margin"].unique())
        yield from sentence(
            "Both versions met the same items, and a pair that only one scored is a failure of "
            "the other. One is better or worse if a test paired by sentence gives "
            f"p < {LEVEL} after Holm's correction",
            "holm1979",
        )
        yield Phrase(
            "Whole probes or rated sets, and single phenomena, are corrected as separate families "
            "that share this level. Otherwise the two are the same if the uncorrected interval of "
            f"their difference lies within ±{margins}, and the result is unclear if it does not."
        )
