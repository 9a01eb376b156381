"""Figures, tables and the report of a run."""

from pathlib import Path

from metricprobe.analysis.failures import margins
from metricprobe.analysis.figures.gallery import plots, render
from metricprobe.analysis.typography import file_stems
from metricprobe.core.frames import Record


def write_outputs(record: Record, folder: Path) -> None:
    chosen = plots(record, margins(record))
    (folder / "figures").mkdir(parents=True, exist_ok=True)
    for stem, plot in zip(file_stems(plot.name for plot in chosen), chosen, strict=True):
        drawing = render(plot)
        (folder / "figures" / f"{stem}.pdf").write_bytes(drawing.pdf)
        (folder / "figures" / f"{stem}.png").write_bytes(drawing.png)
