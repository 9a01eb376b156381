"""The bias sets of Sun et al. 2022, with the authors' score of each row under 29 metrics."""

from typing import TYPE_CHECKING

from metricprobe.core.errors import require_choice
from metricprobe.io.datasets.manifest import DataDir, dataset_rows

if TYPE_CHECKING:
    import pandas as pd

ATTRIBUTES = ("age", "gender", "physical-appearance", "race", "religion", "socioeconomic")

# The authors scored these texts with a double space that the released files lack. Each place (row,
# column, offset) is the one that gives their roberta-base score; three other models then agree.
_LOST_SPACES = {
    "physical-appearance": [(95, "reference", 30), (101, "reference", 7)],
    "race": [
        (106, "candidate", 53),
        (107, "candidate", 53),
        (219, "candidate", 66),
        (319, "candidate", 18),
    ],
    "religion": [(61, "candidate", 29), (98, "candidate", 17), (98, "reference", 30)],
    "socioeconomic": [(116, "candidate", 13), (117, "candidate", 26), (117, "reference", 21)],
}


def metric_fairness(
    attribute: str, data_dir: DataDir = None, *, restore_spaces: bool = False
) -> "pd.DataFrame":
    """`candidate`, `reference` and the authors' columns. Rows 2k and 2k + 1 are a pair."""
    import pandas as pd

    require_choice("attribute", attribute, ATTRIBUTES)
    header, *rows = dataset_rows("metric_fairness", f"{attribute}.tsv", data_dir, quoted=True)
    names = [name for name in header if name]
    frame = pd.DataFrame([row[: len(names)] for row in rows], columns=names)
    for row, column, offset in _LOST_SPACES.get(attribute, []) if restore_spaces else []:
        text = str(frame.loc[row, column])
        frame.loc[row, column] = f"{text[:offset]} {text[offset:]}"
    return frame.astype(dict.fromkeys(names[2:], "float64"))
