"""SummEval (Fabbri et al. 2021), as Yuan et al. 2021 packed it: 16 systems on 100 articles."""

import pickle
from typing import NoReturn

from metricprobe.core.errors import UserError
from metricprobe.core.types import Corpus, Entry
from metricprobe.io.datasets.manifest import DataDir, dataset_file


class PlainUnpickler(pickle.Unpickler):
    """Reads containers, text and numbers. Without globals a pickle can run nothing."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise UserError(f"The data file asks to run {module}.{name}. Download it again.")


def summeval(data_dir: DataDir = None) -> Corpus:
    """Each summary with 11 references, its article and the experts' mean rating by dimension."""
    with dataset_file("summeval", "data.pkl", data_dir).open("rb") as file:
        articles = PlainUnpickler(file).load()
    entries = (
        Entry(
            source_id=label,
            references=tuple(article["ref_summs"]),
            candidate=summary["sys_summ"],
            source=article["src"],
            system=system,
            human=summary["scores"],
        )
        for label, article in articles.items()
        for system, summary in article["sys_summs"].items()
    )
    return Corpus("summeval", tuple(entries))
