"""The German-English sample of TQ-AutoTest (Macketanz et al. 2018), as Hanna and Bojar used it."""

from typing import TYPE_CHECKING

from metricprobe.io.datasets.manifest import DataDir, dataset_rows

if TYPE_CHECKING:
    import pandas as pd

_FILE = "Auswahl_Test-Suite_De-En_Publish.txt"
_COLUMNS = ["category", "phenomenon", "source", "reference", "good", "bad"]


def tq_autotest(data_dir: DataDir = None) -> "pd.DataFrame":
    """The 163 rows with two correct translations and an incorrect one.

    The first correct translation is the `reference`, the second is `good`, and `bad` lists the
    incorrect ones. The file's misspelt category "Named entitiy" is mended.
    """
    import pandas as pd

    _, *rows = dataset_rows("tq_autotest", _FILE, data_dir, quoted=True)
    items = [
        (category.replace("entitiy", "entity"), phenomenon, source, first, second, bad)
        for _, category, phenomenon, source, first, second, *incorrect in rows
        if first and second and (bad := [text for text in incorrect if text])
    ]
    return pd.DataFrame(items, columns=_COLUMNS)
