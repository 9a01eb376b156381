"""A finished run, and its folder."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import pandas as pd

from metricprobe.core.frames import Record, segments_of
from metricprobe.core.yardstick import yardstick_pairs
from metricprobe.runs.folders import claimed, publishing, replacing
from metricprobe.runs.report_cache import report_key, write_report
from metricprobe.runs.storage import RecordWithFiles, write_record


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Run(RecordWithFiles):
    """`suite`, `scores`, `summary` and `findings` are frames; `details` has more, by name."""

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(**vars(record))

    def save(self, folder: str | os.PathLike[str], *, overwrite: bool = False) -> Path:
        """Write the data, figures, tables and report. A replaced run moves to .replaced/."""
        path = Path(folder).expanduser()
        with claimed(path, overwrite=overwrite), replacing(path):
            write_run(self, path)
        return path

    def __repr__(self) -> str:
        scores = ", ".join(dict.fromkeys(entry["metric"] for entry in self.manifest["signatures"]))
        sizes = f"{len(self.suite)} contrasts, {len(self.findings)} findings"
        return f"Run({sizes}; scores: {scores or 'none'})"

    def _repr_html_(self) -> str | None:
        """For a notebook: the report's overview."""
        from metricprobe.analysis.report.page import notebook_view

        return notebook_view(self) if self.manifest["signatures"] else None


def write_run(record: Record, folder: Path) -> None:
    """The data goes first, so that nothing is lost if drawing fails."""
    for name, part in record.parts.items():
        write_run(part, folder / name)
    config = record.manifest["config"]
    has_report = bool(record.manifest["signatures"]) and not config.get("shard")
    with publishing(folder) as draft:
        write_record(record, draft)
        if len(record.suite) and record.scores.empty:
            _write_segments(record, draft / "segments.jsonl")
        key = report_key(draft) if has_report and config.get("cache") else None
    if has_report:
        with publishing(folder) as draft:
            write_report(record, draft, key)


def _write_segments(record: Record, path: Path) -> None:
    """Each distinct segment, to be scored elsewhere and brought back as `metrics=precomputed`."""
    pairs = pd.concat([record.suite, yardstick_pairs(record.suite)])
    with path.open("w", encoding="utf-8") as file:
        for segment in dict.fromkeys(s for side in "ab" for s in segments_of(pairs, side)):
            row = {"candidate": segment.candidate}
            row |= {
                f"reference_{n}" if n > 1 else "reference": text
                for n, text in enumerate(segment.references, 1)
            }
            print(
                json.dumps(row | ({"source": segment.source} if segment.source else {})), file=file
            )
