"""NTREX (Federmann et al. 2022) and WMT23's metrics task (Freitag et al. 2023)."""

import tempfile
import warnings
from dataclasses import replace
from pathlib import Path
from shutil import copyfile

from metricprobe.core.errors import Notice, UserError
from metricprobe.core.languages import ENGLISH_CODE
from metricprobe.core.types import Corpus
from metricprobe.io.datasets.manifest import DataDir, dataset_file, files_of
from metricprobe.io.mt_metrics_eval import read_test_set
from metricprobe.io.parallel import read_parallel

_NTREX_FILES = {"cs": "ces", "de": "deu", "es": "spa", "fr": "fra", "ru": "rus", "zh": "zho-CN"}


def ntrex(data_dir: DataDir = None, language: str = ENGLISH_CODE) -> Corpus:
    """The 1,997 English sentences of newstest2019, or their translations with them as sources."""
    if language not in (ENGLISH_CODE, *_NTREX_FILES):
        raise UserError(
            f"NTREX is downloaded for {ENGLISH_CODE}, {', '.join(_NTREX_FILES)} only. "
            f"For language={language}, give your own texts with corpus=."
        )
    files = {"reference": dataset_file("ntrex", "newstest2019-src.eng.txt", data_dir)}
    if language != ENGLISH_CODE:
        translated = f"newstest2019-ref.{_NTREX_FILES[language]}.txt"
        files = {
            "source": files["reference"],
            "reference": dataset_file("ntrex", translated, data_dir),
        }
    with warnings.catch_warnings(action="ignore", category=Notice):  # nothing that a user can mend
        return replace(read_parallel(files), name="ntrex")


def wmt23(data_dir: DataDir = None) -> Corpus:
    """12 English-German systems on 557 paragraphs, with MQM scores and nine released metrics."""
    return _test_set("wmt23", data_dir)


def wmt23_zhen(data_dir: DataDir = None) -> Corpus:
    """15 Chinese-English systems, with MQM errors on 1,177 segments and ten released metrics."""
    return _test_set("wmt23_zhen", data_dir)


def _test_set(dataset: str, data_dir: DataDir) -> Corpus:
    # The verified files may lie in two data folders, and beside others that are not ours.
    with (
        tempfile.TemporaryDirectory() as folder,
        warnings.catch_warnings(action="ignore", category=Notice),
    ):
        for name in files_of(dataset):
            copy = Path(folder, name)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copyfile(dataset_file(dataset, name, data_dir), copy)
        return replace(read_test_set(Path(folder)), name=dataset)
