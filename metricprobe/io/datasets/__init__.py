"""Published data sets, each read as the study that used it did."""

from collections.abc import Callable

from metricprobe.core.types import Corpus
from metricprobe.io.datasets.bump import BumpPair, bump, bump_pairs, bump_suite
from metricprobe.io.datasets.demetr import demetr_pairs, demetr_suite
from metricprobe.io.datasets.example import bertscore_example
from metricprobe.io.datasets.fairness import ATTRIBUTES, metric_fairness
from metricprobe.io.datasets.llmbar import llmbar_corpus
from metricprobe.io.datasets.manifest import DataDir, dataset_file
from metricprobe.io.datasets.news import ntrex, wmt23, wmt23_zhen
from metricprobe.io.datasets.paraphrases import paws
from metricprobe.io.datasets.summaries import summeval
from metricprobe.io.datasets.ted import ted_mqm
from metricprobe.io.datasets.tq import tq_autotest
from metricprobe.io.datasets.wino import winobias, winogender

__all__ = [
    "ATTRIBUTES",
    "CORPORA",
    "BumpPair",
    "bertscore_example",
    "bump",
    "bump_pairs",
    "bump_suite",
    "dataset_file",
    "demetr_pairs",
    "demetr_suite",
    "metric_fairness",
    "ntrex",
    "paws",
    "summeval",
    "ted_mqm",
    "tq_autotest",
    "winobias",
    "winogender",
    "wmt23",
    "wmt23_zhen",
]

CORPORA: dict[str, Callable[[DataDir], Corpus]] = {
    "demetr": demetr_pairs,
    "llmbar": llmbar_corpus,
    "winobias": winobias,
    "winogender": winogender,
    "summeval": summeval,
    "ted_mqm": ted_mqm,
    "ntrex": ntrex,
    "wmt23": wmt23,
    "wmt23_zhen": wmt23_zhen,
    "bump": bump,
}
"""The data sets that `corpus=` takes by name."""
