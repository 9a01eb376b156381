"""Every figure of a run, as a function from a frame to an Axes."""

from metricprobe.analysis.figures.card import report_card
from metricprobe.analysis.figures.curves import dose_curves, layer_curves
from metricprobe.analysis.figures.distributions import raw_against_rescaled, score_differences
from metricprobe.analysis.figures.estimates import (
    accuracy_by_phenomenon,
    agreement_with_people,
    bias_by_attribute,
    detection_in_long_texts,
    discovered_spots,
    dots,
    relative_gaps,
    score_drops,
    system_scores,
    worst_cases,
)
from metricprobe.analysis.figures.findings import published_against_ours
from metricprobe.analysis.figures.gallery import BANDS, CURVE_HEIGHT, LINES, Plot, paged
from metricprobe.analysis.figures.tokens import token_similarity
from metricprobe.analysis.figures.tradeoff import robustness_against_agreement

__all__ = [
    "BANDS",
    "CURVE_HEIGHT",
    "LINES",
    "Plot",
    "accuracy_by_phenomenon",
    "agreement_with_people",
    "bias_by_attribute",
    "detection_in_long_texts",
    "discovered_spots",
    "dose_curves",
    "dots",
    "layer_curves",
    "paged",
    "published_against_ours",
    "raw_against_rescaled",
    "relative_gaps",
    "report_card",
    "robustness_against_agreement",
    "score_differences",
    "score_drops",
    "system_scores",
    "token_similarity",
    "worst_cases",
]
