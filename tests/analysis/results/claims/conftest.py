"""Runs on texts that carry their own scores, saved and read back as a user would."""

from typing import NamedTuple

import numpy as np
import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.analysis.results.catalogue import claims


class Saved(NamedTuple):
    run: object
    folder: object

    @property
    def claims(self):
        return claims(self.run)

    def csv(self, name):
        return pd.read_csv(self.folder / f"{name}.csv", encoding="utf-8-sig")


@pytest.fixture
def saved(tmp_path, undrawn):
    def save(**settings):
        folder = mp.run(draws=300, **settings).save(tmp_path / "run", overwrite=True)
        return Saved(mp.load(folder), folder)

    return save


@pytest.fixture
def on_outputs(saved):
    """`ratings` and `scores` give each name an array, with a row a source and a column a system."""

    def run(task, scores, ratings=None, **settings):
        shape = next(iter(scores.values())).shape
        rows = pd.DataFrame(
            {"source_id": row, "system": "abcdef"[column], "candidate": f"text {row} {column}"}
            | {name: values[row, column] for name, values in (ratings or {}).items()}
            for row, column in np.ndindex(shape)
        )
        rows["reference"] = "The line of source " + rows["source_id"].astype(str)
        metrics = [looking_up(name, values) for name, values in scores.items()]
        return saved(task=task, corpus=rows, metrics=metrics, **settings)

    return run


def looking_up(name, values):
    table = {
        f"text {row} {column}": values[row, column] for row, column in np.ndindex(values.shape)
    }

    def metric(candidates):
        return [table.get(text, 0.0) for text in candidates]

    metric.__name__ = name
    return metric


@pytest.fixture
def noise():
    rng = np.random.default_rng(0)
    return lambda size=1, systems=4: size * rng.normal(size=(40, systems))
