"""The bias sets of Sun et al. 2022, with the authors' score of each row under 29 metrics."""

from typing import TYPE_CHECKING

from metricprobe.core.errors import require_choice
from metricprobe.io.datasets.manifest import DataDir, dataset_rows

if TYPE_CHECKING:
    import pandas as pd

ATTRIBUTES = ("age", "gender", "physical-appearance", "race", "religion", "socioeconomic")


def metric_fairness(attribute: str, data_dir: DataDir = None) -> "pd.DataFrame":
    """`candidate`, `reference` and the authors' columns. Rows 2k and 2k + 1 are a pair."""
    import pandas as pd

    require_choice("attribute", attribute, ATTRIBUTES)
    header, *rows = dataset_rows("metric_fairness", f"{attribute}.tsv", data_dir, quoted=True)
    names = [name for name in header if name]
    frame = pd.DataFrame([row[: len(names)] for row in rows], columns=names)
    return frame.astype(dict.fromkeys(names[2:], "float64"))
