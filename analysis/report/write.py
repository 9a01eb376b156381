"""Figures, tables and the report of a run."""

from pathlib import Path
from typing import TYPE_CHECKING

from metricprobe.analysis.labels.naming import printed_scorers, run_scorers
from metricprobe.analysis.labels.typography import file_stems
from metricprobe.analysis.report.grids import by_stem
from metricprobe.analysis.report.page import Report
from metricprobe.analysis.report.payload import OVERFLOW_FILE
from metricprobe.analysis.report.pull_request import pull_request_summary
from metricprobe.analysis.results.catalogue import plots, tables
from metricprobe.analysis.results.kind import View
from metricprobe.analysis.results.paragraph import results_paragraph
from metricprobe.analysis.tables import citing, methods
from metricprobe.analysis.tables.latex import latex
from metricprobe.analysis.tables.markdown import markdown
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import Record
from metricprobe.io.csv_export import write_csv

if TYPE_CHECKING:
    from metricprobe.analysis.figures.gallery import Picture


def write_outputs(record: Record, folder: Path) -> None:
    """Write figures/, tables/ and report.html, with whatever applies to this run."""
    view = View(record, printed_scorers(run_scorers(record)))
    chosen, paragraph = by_stem(tables(view)), methods.methods(record)
    report = Report(view, chosen)
    results = results_paragraph(report.claims)
    files = _write_tables(chosen, paragraph, results, folder / "tables")
    (folder / "figures").mkdir(exist_ok=True)
    pictures = [] if _is_one_pair(record) else _write_figures(record, folder / "figures")
    page = report.page(pictures, files, citing.as_text(paragraph), citing.as_text(results).strip())
    (folder / "report.html").write_text(page, "utf-8")
    if len(record.details.get("changes", ())):
        (folder / "changes.md").write_text(pull_request_summary(view), "utf-8")
    if (every_pair := report.overflow()) is not None:
        write_csv(every_pair, folder / OVERFLOW_FILE)


def _write_tables(
    chosen: dict[str, Table],
    paragraph: list[citing.Phrase],
    results: list[citing.Phrase],
    folder: Path,
) -> dict[str, str]:
    files = {
        "methods.tex": citing.as_latex(paragraph),
        "methods.md": citing.as_markdown(paragraph),
        "references.bib": citing.as_bibtex(paragraph),
    }
    if results:
        files["results.tex"] = citing.as_latex(results)
        files["results.md"] = citing.as_markdown(results)
    for stem, table in chosen.items():
        files |= {f"{stem}.tex": latex(table, stem), f"{stem}.md": markdown(table)}
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return files


def _is_one_pair(record: Record) -> bool:
    """A figure of one pair shows nothing, and would take a third of the run's time."""
    has_more = len(record.findings) > 0 or "segments" in record.details
    return len(record.suite) == 1 and not has_more


def _write_figures(record: Record, folder: Path) -> list["Picture"]:
    # Imported here, since matplotlib is slow to load.
    from metricprobe.analysis.figures.gallery import render
    from metricprobe.analysis.figures.style import score_key

    chosen, pictures = list(plots(View(record, score_key(run_scorers(record))))), []
    for stem, plot in zip(file_stems(plot.name for plot in chosen), chosen, strict=True):
        picture = render(plot._replace(name=stem))
        (folder / f"{stem}.pdf").write_bytes(picture.pdf)
        (folder / f"{stem}.png").write_bytes(picture.png)
        pictures.append(picture)
    return pictures
