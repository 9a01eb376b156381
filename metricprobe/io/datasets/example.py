"""The ten pairs that come with the bert-score package (Zhang et al. 2020)."""

from metricprobe.core.types import Corpus
from metricprobe.io.datasets.manifest import DataDir, dataset_file
from metricprobe.io.parallel import read_parallel


def bertscore_example(data_dir: DataDir = None) -> Corpus:
    files = {"reference": "refs.txt", "candidate": "hyps.txt"}
    paths = {
        role: dataset_file("bertscore_example", file, data_dir) for role, file in files.items()
    }
    return Corpus("bertscore_example", read_parallel(paths).entries)
