"""CSV files that a spreadsheet opens without running their text as formulas."""

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING

from metricprobe.io.atomic import staged

if TYPE_CHECKING:
    import pandas as pd

# Apostrophes before a formula are guarded too, so that `unguard` undoes `guard` exactly.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])")
_NEGATIVE_NUMBER = re.compile(r"'*-\d+(?:\.\d+)?(?:[eE][+-]?\d+)?")


def write_csv(frame: "pd.DataFrame", path: str | Path) -> None:
    """Write a frame without its index, whole or not at all. Lists become JSON."""
    import pandas as pd

    # As objects, integers beside a missing value stay integers.
    rows = [[_cell(value) for value in row] for row in frame.astype(object).to_numpy()]
    safe = pd.DataFrame(rows, columns=frame.columns, dtype=object)
    header = [guard(str(name)) for name in frame.columns]
    text = safe.to_csv(index=False, header=header, lineterminator="\r\n")
    with staged(Path(path)) as draft:
        # Without a byte-order mark Excel takes UTF-8 for the local code page.
        draft.write_bytes(text.encode("ascii" if text.isascii() else "utf-8-sig"))


def guard(text: str) -> str:
    """An apostrophe goes before text that a spreadsheet would compute."""
    return f"'{text}" if _needs_guard(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _needs_guard(text[1:]) else text


def _needs_guard(text: str) -> bool:
    return bool(_FORMULA.match(text)) and not _NEGATIVE_NUMBER.fullmatch(text)


def _cell(value: object) -> object:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return json.dumps(value, ensure_ascii=False, default=str)
    return guard(value) if isinstance(value, str) else value
