"""DEMETR's files (Karpinska et al. 2022) as contrasts."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from metricprobe.core.errors import UserError, notice
from metricprobe.core.types import Contrast, Segment
from metricprobe.io.decoder_marks import DecoderMarks
from metricprobe.io.tables.decoding import without_gz
from metricprobe.io.tables.reader import TextTable, read_table

_COLUMNS = ["id", "src_sent", "eng_sent", "mt_sent", "pert_sent", "pert_check", "severity"]
_REVERSED = "base_id35_reference"


def read_demetr_table(path: Path, encoding: str | None = None) -> TextTable:
    """Verbatim, since some perturbations are of spacing alone."""
    return read_table(path, required=_COLUMNS, verbatim=True, encoding=encoding)


def read_demetr(
    paths: Sequence[Path], encoding: str | None = None, decoder_marks: DecoderMarks = "keep"
) -> list[Contrast]:
    """The items that passed the authors' check. A file's name is its phenomenon."""
    tables = [
        replace(read_demetr_table(path, encoding), decoder_marks=decoder_marks) for path in paths
    ]
    contrasts = [contrast for table in tables for contrast in _contrasts(table)]
    if not contrasts:
        raise UserError(f"{paths[0]}: no item has pert_check true. Give another DEMETR file.")
    if skipped := sum(map(len, tables)) - len(contrasts):
        notice(f"DEMETR: items skipped because their pert_check is false: {skipped:,}.")
    return contrasts


def _contrasts(table: TextTable) -> list[Contrast]:
    phenomenon = without_gz(table.path).stem
    # In this file the "perturbed" text is the reference, which ought to beat the translation.
    reverse = _REVERSED in {phenomenon, *table.get("pert_name")}
    contrasts = []
    rows = zip(
        *(table[name] if name == "src_sent" else table.texts(name) for name in _COLUMNS),
        strict=True,
    )
    for index, (label, source, reference, good, bad, checked, severity) in enumerate(rows):
        if checked.lower() not in {"true", "false"}:
            raise UserError(
                f"{table.where(index)}: pert_check is {checked!r}. Write true or false."
            )
        if checked.lower() == "false":
            continue
        if reverse:
            good, bad = bad, good
        contrasts.append(
            Contrast(
                a=Segment(good, (reference,), source),
                b=Segment(bad, (reference,), source),
                expect="prefer_a",
                probe="file",
                phenomenon=phenomenon,
                design="matched",
                source_id=label,
                severity=severity,
            )
        )
    return contrasts
