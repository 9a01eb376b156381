"""Where each published file comes from. manifest.tsv also gives its licence and credit."""

import csv
import io
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TypeAlias

from metricprobe.core.errors import require_choice
from metricprobe.io.downloads import Download, fetch
from metricprobe.io.locations import data_root

DataDir: TypeAlias = str | Path | None


def dataset_file(dataset: str, file: str, data_dir: DataDir = None) -> Path:
    """A published file's verified path, after downloading it if need be."""
    require_choice(f"file of {dataset}", file, files_of(dataset))
    return fetch(_downloads()[dataset][file], data_root(data_dir))


def files_of(dataset: str) -> list[str]:
    require_choice("data set", dataset, _downloads())
    return list(_downloads()[dataset])


def dataset_text(dataset: str, file: str, data_dir: DataDir) -> str:
    """A file's text as published. Its checksum fixes its form, so nothing is guessed or mended."""
    return dataset_file(dataset, file, data_dir).read_text(encoding="utf-8")


def dataset_rows(dataset: str, file: str, data_dir: DataDir, *, quoted: bool) -> list[list[str]]:
    """A tab-separated file's rows, the header first."""
    text = io.StringIO(dataset_text(dataset, file, data_dir))
    return list(
        csv.reader(text, delimiter="\t", quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE)
    )


@cache
def _downloads() -> dict[str, dict[str, Download]]:
    text = files("metricprobe.io.datasets").joinpath("manifest.tsv").read_text(encoding="utf-8")
    downloads: dict[str, dict[str, Download]] = {}
    for row in csv.DictReader(text.splitlines(), delimiter="\t"):
        downloads.setdefault(row["dataset"], {})[row["file"]] = Download(
            name=f"{row['dataset']}/{row['file']}", url=row["url"], sha256=row["sha256"]
        )
    return downloads
