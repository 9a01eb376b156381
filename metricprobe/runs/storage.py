"""A run's data on disk: JSON and Parquet, so that loading one executes nothing.

The manifest is written last and names every table, so a folder that has one is whole.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

import pandas as pd
import pyarrow as pa

from metricprobe.core.errors import UserError
from metricprobe.core.frames import Record
from metricprobe.core.manifest import Manifest
from metricprobe.io.csv_export import write_csv
from metricprobe.runs.folders import MANIFEST
from metricprobe.runs.migration import migrated

FORMAT_VERSION = 4
# The CSV files are for people: they round nothing, but guard text against spreadsheets.
_FRAMES = {
    "suite": "suite.parquet",
    "scores": "scores.parquet",
    "summary": "data/summary.parquet",
    "findings": "data/findings.parquet",
}


@dataclass(frozen=True, kw_only=True, eq=False)
class RecordWithFiles(Record):
    files: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    """What a task made besides tables, such as a repaired metric, as FOLDER/FILE."""


def write_record(record: Record, folder: Path) -> None:
    (folder / "data").mkdir()
    for name, file in _FRAMES.items():
        getattr(record, name).to_parquet(folder / file, index=False)
    for name, frame in record.details.items():
        frame.to_parquet(folder / _detail_file(name), index=False)
        write_csv(frame, folder / f"{name}.csv")
    write_csv(record.summary, folder / "summary.csv")
    if len(record.findings):
        write_csv(record.findings, folder / "findings.csv")
    manifest = {
        "format_version": FORMAT_VERSION,
        **record.manifest,
        "details": list(record.details),
        "parts": list(record.parts),
    }
    if isinstance(record, RecordWithFiles) and record.files:
        manifest["files"] = list(record.files)
        for name, content in record.files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(content)
    (folder / MANIFEST).write_text(
        json.dumps(manifest, indent=2, ensure_ascii=False) + "\n", "utf-8"
    )


def read_record(folder: Path) -> Record:
    manifest = _read_manifest(folder)
    version = int(manifest.pop("format_version"))
    details = {
        name: _read_frame(folder / _detail_file(name)) for name in manifest.pop("details", [])
    }
    frames = {name: _read_frame(folder / file) for name, file in _FRAMES.items()}
    parts = {name: read_record(folder / _checked(name)) for name in manifest.pop("parts", [])}
    files = {name: _read_file(folder, name) for name in manifest.pop("files", [])}
    record = RecordWithFiles(
        manifest=cast(Manifest, manifest), details=details, parts=parts, files=files, **frames
    )
    return migrated(record, version)


def with_lists(frame: pd.DataFrame) -> pd.DataFrame:
    """Parquet gives a list back as an array."""
    columns = [name for name in ("references", "references_a", "references_b") if name in frame]
    return (
        frame.assign(**{name: frame[name].map(list) for name in columns}) if len(frame) else frame
    )


def _detail_file(name: str) -> str:
    return f"data/{_checked(name)}.parquet"


def _checked(name: str) -> str:
    if not re.fullmatch(r"\w+", str(name)) or name in _FRAMES:
        raise UserError(f"A run cannot hold a table called {name!r}. Use letters, digits and _.")
    return name


def _read_manifest(folder: Path) -> dict[str, Any]:
    if not (folder / MANIFEST).is_file():
        raise UserError(
            f"{folder} is not a finished run: it has no {MANIFEST}. Give a run's folder."
        )
    try:
        manifest = dict(json.loads((folder / MANIFEST).read_bytes()))
        version = int(manifest["format_version"])
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise UserError(
            f"{folder / MANIFEST} is damaged or not ours. Restore it or run again."
        ) from error
    if version > FORMAT_VERSION:
        raise UserError(
            f"{folder} has run format {version}, and this metricprobe reads up to format "
            f"{FORMAT_VERSION}. Upgrade metricprobe."
        )
    return manifest


def _read_file(folder: Path, name: str) -> bytes:
    if not (re.fullmatch(r"\w+/\w+\.\w+", name) and (folder / name).is_file()):
        raise UserError(f"{folder / name} is missing or not ours. Restore it or run again.")
    return (folder / name).read_bytes()


def _read_frame(path: Path) -> pd.DataFrame:
    try:
        return with_lists(pd.read_parquet(path))
    except (OSError, pa.ArrowException) as error:
        raise UserError(f"{path} is missing or damaged. Restore it or run again.") from error
