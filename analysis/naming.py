"""What scores are called in tables and figures, and which of them lead."""

import re

import pandas as pd

from metricprobe.core.frames import SCORER


def scorer_labels(frame: pd.DataFrame) -> "pd.Series[str]":
    """For each row, the score's name, with its encoder and layer only where the frame has several."""
    scorers = frame[SCORER].drop_duplicates()
    encoders = scorers.groupby("metric")["encoder"].nunique()
    layers = scorers.groupby(["metric", "encoder"]).size()

    def label(metric: str, encoder: str, layer: object) -> str:
        encoder_part = f" {encoder}" if encoders[metric] > 1 else ""
        return metric + encoder_part + (f" L{layer}" if layers[metric, encoder] > 1 else "")

    labelled = scorers.assign(label=[label(*row) for row in scorers.itertuples(index=False)])
    return frame[SCORER].merge(labelled, how="left")["label"].set_axis(frame.index)


def leading_scores(frame: pd.DataFrame) -> pd.DataFrame:
    """Without precision and recall where their F is there too."""
    names = set(frame["metric"])
    parts = {name for name in names if (f := re.sub(r"_[pr]\b", "_f", name)) != name and f in names}
    return frame[~frame["metric"].isin(parts)]
