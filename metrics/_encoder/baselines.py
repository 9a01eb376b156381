"""Rescaling baselines: the mean BERTScore (P, R, F) of unrelated sentences."""

import csv
import functools

from metricprobe.core.errors import UserError
from metricprobe.io.tables.reader import read_table
from metricprobe.metrics._models.catalog import DATA

Baseline = tuple[float, ...]


def published_baseline(language: str, encoder: str, layer: int) -> Baseline:
    if baseline := _published().get((language, encoder, str(layer))):
        return baseline
    raise UserError(
        f"There is no rescaling baseline for {encoder} in {language!r}. Compute one with "
        "task=baseline corpus=FILE, then set metrics.bertscore.baseline to the file that it writes."
    )


def read_baseline(path: str, layer: int) -> Baseline:
    """From a file in bert-score's format: the columns LAYER, P, R and F."""
    table = read_table(path, required=["layer", "p", "r", "f"])
    for number, *values in zip(*map(table.numbers, ["layer", "p", "r", "f"]), strict=True):
        baseline = tuple(value for value in values if value is not None and value < 1)
        if number == layer and len(baseline) == 3:
            return baseline
    raise UserError(
        f"{path} has no P, R and F below 1 for layer {layer}. Compute it with task=baseline."
    )


@functools.cache
def _published() -> dict[tuple[str, ...], Baseline]:
    lines = (DATA / "baselines.tsv").read_text("utf-8").splitlines()
    _, *rows = csv.reader((line for line in lines if not line.startswith("#")), delimiter="\t")
    return {tuple(row[:3]): tuple(map(float, row[3:])) for row in rows}
