"""Tables in GitHub's Markdown."""

import re

from metricprobe.analysis.labels.typography import visible
from metricprobe.analysis.tables.table import Cell, Table

_MARKUP = re.compile(r"[\\`*_\[\]|~$#@]")
_STAR = r"\*"
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(visible(text).split())).translate(_ENTITIES)


def markdown(table: Table) -> str:
    rule = ["---" if column < table.labels else "---:" for column in range(len(table.header))]
    rows = [list(map(escape, table.header)), rule, *(list(map(_cell, row)) for row in table.rows)]
    blocks = [
        escape(table.caption),
        "\n".join(f"| {' | '.join(row)} |" for row in rows),
        escape(table.note),
        "Signatures:" if table.signatures else "",
        "\n".join(f"- {escape(signature)}" for signature in table.signatures),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _cell(cell: Cell) -> str:
    text = f"**{escape(cell.text)}**" if cell.is_best else escape(cell.text)
    interval = cell.interval if cell.interval[:1] in "[" else f"({cell.interval})"
    return f"{text}{_STAR if cell.is_significant else ''} {interval}".strip()
