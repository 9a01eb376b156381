"""PAWS (Zhang, Baldridge and He 2019): pairs that share their words but not always a meaning."""

import ast
import re
from pathlib import Path
from typing import TYPE_CHECKING

from metricprobe.core.errors import UserError
from metricprobe.io.datasets.manifest import DataDir, dataset_rows
from metricprobe.io.tables.reader import TextTable, read_table

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = ["id", "sentence1", "sentence2", "label"]
_BYTES_LITERAL = re.compile(r"""b(['"]).*\1""")


def paws(data_dir: DataDir = None, path: str | Path | None = None) -> "pd.DataFrame":
    """`id`, `sentence1`, `sentence2` and `label`, which is 1 for a paraphrase.

    The test set of PAWS-Wiki, or the user's own copy of PAWS-QQP at `path`.
    """
    import pandas as pd

    if path is None:
        _, *rows = dataset_rows("paws_wiki", "test.tsv", data_dir, quoted=False)
    else:
        rows = _rows_of(read_table(path, required=_COLUMNS, verbatim=True))
    return pd.DataFrame(rows, columns=_COLUMNS).astype({"label": "int64"})


def _rows_of(table: TextTable) -> list[list[str]]:
    rows = []
    for index, cells in enumerate(zip(*(table[name] for name in _COLUMNS), strict=True)):
        row = [_decoded(cell, table.where(index)) for cell in cells]
        if row[-1].strip() not in {"0", "1"}:
            raise UserError(f"{table.where(index)}: the label is {row[-1]!r}. Write 0 or 1.")
        rows.append(row)
    return rows


def _decoded(cell: str, where: str) -> str:
    """PAWS-QQP's build script, run under Python 3, writes its sentences as b'...'."""
    if not _BYTES_LITERAL.fullmatch(cell):
        return cell
    try:
        return bytes.decode(ast.literal_eval(cell))
    except (SyntaxError, ValueError, TypeError):
        raise UserError(f"{where}: a broken b'...' literal. Write it as plain text.") from None
