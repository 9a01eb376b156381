"""DEMETR (Karpinska et al. 2022): 1,000 translations into English, perturbed in 35 ways."""

from metricprobe.core.types import Contrast, Corpus, Entry
from metricprobe.io.datasets.manifest import DataDir, dataset_file, files_of
from metricprobe.io.demetr import read_demetr, read_demetr_table


def demetr_pairs(data_dir: DataDir = None) -> Corpus:
    """The references with their unperturbed translations and sources."""
    # A few sentences differ between the files. Most files agree with this one.
    table = read_demetr_table(dataset_file("demetr", "base_id33_empty.json", data_dir))
    rows = zip(table["id"], table["eng_sent"], table["mt_sent"], table["src_sent"], strict=True)
    entries = (
        Entry(source_id=label, references=(reference,), candidate=candidate, source=source)
        for label, reference, candidate, source in rows
    )
    return Corpus("demetr", tuple(entries))


def demetr_suite(data_dir: DataDir = None) -> list[Contrast]:
    return read_demetr([dataset_file("demetr", file, data_dir) for file in files_of("demetr")])
