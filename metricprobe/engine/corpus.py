"""Opens what `corpus=` names."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from metricprobe.core.errors import notice
from metricprobe.core.types import Corpus
from metricprobe.engine.settings import Settings
from metricprobe.io.corpus import read_corpus
from metricprobe.io.datasets import CORPORA, ntrex
from metricprobe.io.error_weights import weighed
from metricprobe.probes.lang.en import MARKDOWN_ANSWERS, markdown_answers


def dataset_name(spec: object) -> str | None:
    """The published data set that is meant, unless a file has its name."""
    return spec if isinstance(spec, str) and spec in CORPORA and not Path(spec).is_file() else None


def open_corpus(spec: Any, settings: Settings) -> Corpus:
    """A corpus by its name, a file or folder, parallel files, or a table in memory."""
    if isinstance(spec, str) and spec == MARKDOWN_ANSWERS and not Path(spec).is_file():
        return markdown_answers()
    if name := dataset_name(spec):
        if settings.language_pair or settings.reference_system:
            notice(f"language_pair and reference_system do not apply to corpus={name}.")
        if name == "ntrex":
            return ntrex(settings.data_dir, settings.language)
        corpus = replace(CORPORA[name](settings.data_dir), human_headers={})
        return weighed(corpus, settings.error_weights)
    return read_corpus(
        spec,
        settings.columns,
        encoding=settings.encoding,
        quoting=settings.quoting,
        language_pair=settings.language_pair,
        reference_system=settings.reference_system,
        decoder_marks=settings.decoder_marks,
        error_weights=settings.error_weights,
    )
