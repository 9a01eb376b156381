"""Progress bars, shown on a terminal or in a notebook once work has taken a second."""

from typing import NoReturn

from tqdm import tqdm


def progress_bar(label: str, total: int | None, unit: str) -> "tqdm[NoReturn]":
    return tqdm(
        desc=label,
        total=total,
        unit=unit,
        unit_scale=unit == "B",
        delay=1,
        leave=False,
        disable=None,
    )
