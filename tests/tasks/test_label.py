"""The audit's sheet, on a corpus with genres and shared among several labellers."""

import numpy as np
import pandas as pd
import pytest

import metricprobe as mp
from metricprobe.analysis.results.catalogue import claims

pytestmark = pytest.mark.filterwarnings("ignore::metricprobe.Notice")

CORPUS = pd.DataFrame(
    {"reference": f"The {genre} desk filed story number {n} in the morning.", "genre": genre}
    for genre, count in (("news", 40), ("web", 5), ("sport", 1))
    for n in range(count)
)
SETTINGS = {"probe": "gaming", "corpus": CORPUS, "task": "label", "task.size": 12}


@pytest.fixture(scope="module")
def filled():
    sheet = mp.run(**SETTINGS).details["sheet"]
    better = np.where(sheet["text_1"] == sheet["reference"], "1", "2")
    return sheet.assign(better=better, ungrammatical="none")


def written(folder, *parts):
    for number, part in enumerate(parts):
        part.to_csv(folder / f"{number}.csv", index=False)
    return {"task.labels": [str(folder / f"{number}.csv") for number in range(len(parts))]}


def test_genres_share_the_sample_equally_as_far_as_they_can(filled):
    genres = filled["reference"].str.split().str[1]
    assert genres.value_counts().to_dict() == {"news": 5, "web": 5, "sport": 2}
    assert "genre" not in filled


def test_parts_are_joined_and_a_doubtful_item_is_invalid(filled, tmp_path):
    doubted = filled.assign(
        better=filled["better"].mask(filled["reference"].str.contains("sport"), "unsure")
    )
    run = mp.run(**SETTINGS, **written(tmp_path, doubted[:5], doubted[5:]))
    details = run.details
    assert "10 of 12" in claims(run)[0].statement
    overall = details["overall"].query("design == 'all'").set_index("genre")["valid"]
    assert overall.to_dict() == pytest.approx({"all": 10 / 12, "news": 1, "web": 1, "sport": 0})
    assert list(details["invalid"]["better"]) == ["unsure", "unsure"]


@pytest.mark.parametrize("parts", [[], [slice(5)], [slice(None), slice(1)]])
def test_a_missing_or_repeated_row_is_refused(filled, tmp_path, parts):
    with pytest.raises(mp.UserError, match="does not hold the 12 items"):
        mp.run(**SETTINGS, **written(tmp_path, *(filled[part] for part in parts)))
