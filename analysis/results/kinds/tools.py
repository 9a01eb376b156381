"""The tables of sweeps, and of the tasks that explain, label or list."""

import functools
from dataclasses import replace
from typing import Any

import pandas as pd

from metricprobe.analysis.results.claims.tools import explanation_claims, job_claims, label_claims
from metricprobe.analysis.results.kind import Kind, Plots, View, listed_kind


def _explanations(cells: pd.DataFrame, view: View) -> Plots:
    from metricprobe.analysis import figures

    by: list[Any] = [column for column in ("run", "text") if column in cells]
    for _, own in cells.groupby(by, sort=False):
        text, sentence = own[["text", "sentence"]].iloc[0]
        caption = (
            f"Cosine similarities between the tokens of “{sentence}” and the reference's. The "
            "parts at the edges add up to precision and recall."
        )
        draw = functools.partial(figures.token_similarity, own, candidate=text)
        yield figures.Plot(f"explain {text}", caption, draw)


_VALIDITY = ["valid", "ci_low", "ci_high", "n"]

KINDS = [
    replace(
        listed_kind("jobs", "job", "settings", "status", "problem", place=88, is_featured=True),
        claims=job_claims,
    ),
    *(listed_kind(group, f"{group}=") for group in ("task", "probe", "metrics", "experiment")),
    listed_kind("cache", "part", "size"),
    listed_kind("baseline", "LAYER", "P", "R", "F"),
    listed_kind("tokens", "side", "token", "match", "similarity", "weight", "part"),
    replace(listed_kind("totals", "score"), claims=explanation_claims),
    Kind(
        name="similarities", columns=["text", "sentence", "precision_part"], figures=_explanations
    ),
    Kind(name="sheet", columns=["item_id", "reference", "text_1", "text_2"]),
    listed_kind("validity", *_VALIDITY),
    Kind(name="overall", columns=_VALIDITY, claims=label_claims),
    Kind(name="invalid", columns=["item_id", "a", "b"]),
]
