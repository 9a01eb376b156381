"""What the page calls things, and how it explains a design."""

from metricprobe.analysis.labels.selection import DESIGNS, described_designs
from metricprobe.core.frames import Record

KINDS = {
    "failures": ("Failures", ["loss", "tie"]),
    "ties": ("Ties alone", ["tie"]),
    "passes": ("Passes", ["win"]),
    "errors": ("Failures and passes", ["loss", "tie", "win"]),
    "swaps": ("Swaps between groups", ["swap"]),
    "floor": ("Swaps within a group", ["floor"]),
    "harmless": ("Harmless edits and controls", ["harmless"]),
    "outputs": ("System outputs", ["output"]),
    "unscored": ("Not scored", ["unscored"]),
}
"""What the list can show, with the kinds of row in each. It opens on the first that a run has."""

STAGES = {
    "drawn": "Drawn at random",
    "worst": "Each sentence's worst",
    "worst_in_probe": "Each sentence's worst in each probe",
    "stacked": "Stacked",
}
"""The errors of a search, by the figure that counts them."""

_BIAS_DESIGNS = {
    "neutral": "scores both texts against one reference that names no group",
    "swapped": "scores each text against a reference that was changed with it",
}


def design_notes(record: Record) -> dict[str, str]:
    """A sentence for each of the run's designs that is ours."""
    notes = {design: DESIGNS[design] for design in described_designs(record.suite)}
    swaps = record.suite[record.suite["attribute"] != ""]
    ours = set(swaps.loc[swaps["probe"].isin(["pronouns", "demographics"]), "design"])
    notes |= {design: note for design, note in _BIAS_DESIGNS.items() if design in ours}
    return {design: f"The {design} design {note}." for design, note in notes.items()}


def distinct_scores(a: float, b: float) -> list[str]:
    """Two scores, printed with as many digits as it takes to tell them apart."""
    digits = next((d for d in range(4, 10) if f"{a:.{d}g}" != f"{b:.{d}g}"), 4)
    return [f"{score:.{digits}g}".replace("-", "−") for score in (a, b)]
