"""Opens what `corpus=` names."""

from pathlib import Path
from typing import Any

from metricprobe.core.types import Corpus
from metricprobe.engine.settings import Settings
from metricprobe.io.corpus import read_corpus
from metricprobe.io.datasets import CORPORA


def dataset_name(spec: object) -> str | None:
    """The published data set that is meant, unless a file has its name."""
    return spec if isinstance(spec, str) and spec in CORPORA and not Path(spec).is_file() else None


def open_corpus(spec: Any, settings: Settings) -> Corpus:
    if name := dataset_name(spec):
        return CORPORA[name](settings.data_dir)
    return read_corpus(spec, settings.columns, encoding=settings.encoding, quoting=settings.quoting)
