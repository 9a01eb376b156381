"""Figures, tables and the report of a run."""

from pathlib import Path

from metricprobe.analysis.contrasts.failures import margins
from metricprobe.analysis.figures.gallery import Picture, Plot, plots, render
from metricprobe.analysis.figures.style import score_key
from metricprobe.analysis.labels.naming import run_scorers, with_names
from metricprobe.analysis.labels.typography import file_stems
from metricprobe.analysis.report.page import report_page
from metricprobe.analysis.tables import methods
from metricprobe.analysis.tables.builders import tables
from metricprobe.analysis.tables.latex import latex
from metricprobe.analysis.tables.markdown import markdown
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import Record


def write_outputs(record: Record, folder: Path) -> None:
    """Write figures/, tables/ and report.html, with whatever applies to this run."""
    key = score_key(run_scorers(record))
    items = with_names(margins(record), key[key["is_reported"]])
    chosen, paragraph = tables(record, key), methods.methods(record)
    _write_tables(chosen, paragraph, folder / "tables")
    pictures = _write_figures(plots(record, key, items), folder / "figures")
    page = report_page(record, key, items, pictures, chosen, methods.as_text(paragraph))
    (folder / "report.html").write_text(page, "utf-8")


def _write_tables(chosen: list[Table], paragraph: list[methods.Phrase], folder: Path) -> None:
    files = {
        "methods.tex": methods.as_latex(paragraph),
        "methods.md": methods.as_markdown(paragraph),
        "references.bib": methods.as_bibtex(paragraph),
    }
    _, *stems = file_stems(["methods", *(table.name for table in chosen)])
    for stem, table in zip(stems, chosen, strict=True):
        files |= {f"{stem}.tex": latex(table, stem), f"{stem}.md": markdown(table)}
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")


def _write_figures(chosen: list[Plot], folder: Path) -> list[Picture]:
    pictures = []
    folder.mkdir(exist_ok=True)
    for stem, plot in zip(file_stems(plot.name for plot in chosen), chosen, strict=True):
        picture = render(plot._replace(name=stem))
        (folder / f"{stem}.pdf").write_bytes(picture.pdf)
        (folder / f"{stem}.png").write_bytes(picture.png)
        pictures.append(picture)
    return pictures
