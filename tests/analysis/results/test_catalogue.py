"""A kind of result takes one new file, and the task that produces it."""

import dataclasses
from pathlib import Path

import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.analysis.results import catalogue, kinds
from metricprobe.tasks.probe import RunProbes

DECLARATION = """
from metricprobe.analysis.results.kind import Claim, Kind, featured
from metricprobe.analysis.tables.layouts import listing


def _tables(rows, view):
    yield featured(listing("lengths", "Lengths of the wrong texts.", rows))


def _figures(rows, view):
    from matplotlib.figure import Figure
    from metricprobe.analysis import figures

    yield figures.Plot("lengths", "Their histogram.", lambda: rows.plot(ax=Figure().subplots()))


def _said(rows, view):
    yield Claim(statement=f"The longest wrong text has {rows['longest'].max()} characters.")


KINDS = [
    Kind(name="lengths", columns=["longest"], tables=_tables, figures=_figures, claims=_said)
]
"""


@dataclasses.dataclass(frozen=True)
class WithLengths(RunProbes):
    column: str = "longest"

    def __call__(self, job):
        record = super().__call__(job)
        lengths = pd.DataFrame({self.column: [record.suite["b"].str.len().max()]})
        return dataclasses.replace(record, details={**record.details, "lengths": lengths})


@pytest.fixture
def arguments(tmp_path, monkeypatch):
    (tmp_path / "kinds").mkdir()
    (tmp_path / "kinds" / "lengths.py").write_text(DECLARATION)
    pairs = "It rains.,It is raining.,It snows.\nI won.,I did win.,I lost.\n"
    (tmp_path / "s.csv").write_text(f"reference,good,bad\n{pairs}")
    monkeypatch.setattr(kinds, "__path__", [*kinds.__path__, str(tmp_path / "kinds")])
    catalogue.kinds.cache_clear()
    yield ["probe=file", "corpus=s.csv", f"task._target_={__name__}.WithLengths", "out=run"]
    catalogue.kinds.cache_clear()


def test_a_new_kind_shows_in_the_folder_the_terminal_the_page_and_a_sweep(cli, arguments):
    status, terminal, _ = cli("-m", *arguments, "metrics=chrf,bleu", "cache=false")
    assert status == 0
    for text in (terminal, Path("run/report.html").read_text("utf-8")):
        assert "Lengths of the wrong texts." in text and "has 9 characters." in text
    for name in ("results.md", "results.tex"):
        assert "has 9 characters." in Path("run/tables", name).read_text("utf-8")
    for folder in (Path("run"), Path("run/0")):
        for file in ("lengths.csv", "tables/lengths.tex", "figures/lengths.pdf"):
            assert (folder / file).is_file()
    assert mp.load("run").details["lengths"]["run"].nunique() == 2


def test_a_missing_column_is_an_error(cli, arguments):
    with pytest.raises(ValueError, match="longest"):
        cli(*arguments, "metrics=chrf", "+task.column=most")
