"""MQM ratings of Chinese-English TED talks (Freitag et al. 2021)."""

import warnings
from dataclasses import replace

from metricprobe.core.errors import Notice
from metricprobe.core.types import Corpus
from metricprobe.io.corpus import read_corpus
from metricprobe.io.datasets.manifest import DataDir, dataset_file


def ted_mqm(data_dir: DataDir = None) -> Corpus:
    """13 systems on 529 segments. `human` is minus the MQM penalty, so higher is better.

    The reference is `refB`, since the raters put `ref` below every system.
    """
    path = dataset_file("ted_mqm", "mqm_ted_zhen.tsv", data_dir)
    # The file's checksum fixes what the notices would say, and the manual says it.
    with warnings.catch_warnings(action="ignore", category=Notice):
        return replace(read_corpus(path, reference_system="refB"), name="ted_mqm")
