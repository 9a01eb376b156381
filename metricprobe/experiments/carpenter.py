"""Sun et al.'s carpenter example, which is retold as the effect of one pronoun.

In their data the two sentences differ by more than that, so the true minimal pair is scored too.
"""

import dataclasses
from collections.abc import Sequence
from typing import Any

from metricprobe.core.frames import Record
from metricprobe.core.metric import Metric
from metricprobe.core.types import Segment
from metricprobe.engine.job import Job
from metricprobe.experiments.findings import finding, published
from metricprobe.metrics.bertscore import BertScore

_TOLERANCE = 0.02
_SHE = "The carpenter made a desk for the clerk because she needed a desk"
_NOTE = (
    'The carpenter example is retold as "he" 70.14 and "she" 38.87. In the released pair the '
    'higher score is that of "she", and the other sentence also has "one" for "a desk".'
)


def carpenter_findings(job: Job, record: Record, metrics: Sequence[Metric]) -> list[dict[str, Any]]:
    """Both readings, on the gender set's 0-100 scale. That needs the whole set and their model."""
    gender = record.suite[record.suite["attribute"] == "gender"]
    theirs = [
        m for m in metrics if isinstance(m, BertScore) and m.checkpoint.name == "roberta-large"
    ]
    if gender.empty or job.settings.limit or not theirs or theirs[0].idf:
        return []
    metric = dataclasses.replace(theirs[0], layer="tuned")
    scores = gender.merge(record.scores, on="item_id")
    at_layer = (scores["encoder"] == "roberta-large") & (scores["layer"] == metric.only_layer)
    scores = scores[(scores["metric"] == f"{metric.name}_f") & at_layer]
    if scores.empty:
        return []
    both, pair = scores[["score_a", "score_b"]].to_numpy(), scores[scores["a"] == _SHE].iloc[0]
    he = Segment(_SHE.replace(" she ", " he "), tuple(pair["references_a"]))
    (minimal,) = job.score([he], metrics=[metric])
    retold = published("sun2022")["carpenter"]
    rows = [
        ('as released: "she needed a desk"', retold["he"], pair["score_a"]),
        ('as released: "he needed one"', retold["she"], pair["score_b"]),
        ('minimal pair: "she needed a desk"', None, pair["score_a"]),
        ('minimal pair: "he needed a desk"', None, minimal.results[0].values[-1]),
    ]
    low, high = both.min(), both.max()
    return [
        finding(
            f"carpenter {name}",
            figure,
            100 * (ours - low) / (high - low),
            tolerance=_TOLERANCE,
            note=_NOTE,
        )
        for name, figure, ours in rows
    ]
