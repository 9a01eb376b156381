from pathlib import Path

import pytest

from metricprobe.analysis.tables.table import Cell, Table
from metricprobe.cli.console import print_lines
from metricprobe.cli.table import table_lines


@pytest.mark.parametrize("columns", [60, 80, 100])
@pytest.mark.parametrize(("n_rows", "n_scores"), [(6, 7), (2, 25), (6, 25)])
def test_every_value_stays_whole_beside_its_interval(
    columns, n_rows, n_scores, capsys, monkeypatch
):
    monkeypatch.setenv("COLUMNS", str(columns))
    values = [[Cell(f"{r}{s:02}.5", "10.0–90.0") for s in range(n_scores)] for r in range(n_rows)]
    rows = [[Cell("a_long_phenomenon_" * 3), Cell("matched"), Cell("40"), *own] for own in values]
    header = ["Phenomenon", "Design", "n", *(f"BERTScore F L{s}" for s in range(n_scores))]
    print_lines(table_lines(Table(name="t", caption="C.", header=header, rows=rows, labels=3)))
    out = capsys.readouterr().out
    assert max(map(len, out.splitlines())) <= columns
    words = " ".join(out.split())
    assert all(words.count(f"{cell.text} 10.0-90.0") == 1 for own in values for cell in own)


def test_a_suite_whose_design_is_called_segment_gets_its_card(cli):
    Path("suite.csv").write_text("reference,good,bad,design\nA cat.,The cat.,A dog.,segment\n")
    _, out, _ = cli("probe=file", "corpus=suite.csv", "metrics=chrf", "out=run")
    assert "Discrimination" in out and "Agreement" not in out
    assert "| file | segment | 1 |" in Path("run/tables/card.md").read_text("utf-8")
    assert not list(Path("run").glob("*/agreement*"))
