"""The ten pairs that come with the bert-score package (Zhang et al. 2020)."""

from metricprobe.core.types import Corpus
from metricprobe.io.datasets.manifest import DataDir, dataset_file
from metricprobe.io.parallel import read_parallel


def bertscore_example(data_dir: DataDir = None) -> Corpus:
    references = dataset_file("bertscore_example", "refs.txt", data_dir)
    candidates = dataset_file("bertscore_example", "hyps.txt", data_dir)
    corpus = read_parallel({"reference": references, "candidate": candidates})
    return Corpus("bertscore_example", corpus.entries)
