"""What scores and labels are called in tables and figures, and which scores lead."""

import functools
import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from importlib import resources
from pathlib import PurePath
from typing import Any

import pandas as pd
import yaml

from metricprobe.core.frames import SCORER, Record, frame_of

RELEASED = "released_"
"""Begins the name of a score that came with a data set."""
_REPAIRED = "_repaired"
_LAYER = re.compile(r"(?<=\|layer:)\d+")


def scorer_labels(frame: pd.DataFrame) -> "pd.Series[str]":
    """Each row's score by name, with its encoder and layer only where the frame has several."""
    columns = frame["metric"], frame["encoder"], frame["layer"].astype("Int64")
    rows = list(zip(*(column.tolist() for column in columns), strict=True))
    layers = Counter((metric, encoder) for metric, encoder, _ in set(rows))
    encoders = Counter(metric for metric, _ in layers)

    def label(metric: str, encoder: str, layer: object) -> str:
        encoder_part = f" {encoder}" if encoders[metric] > 1 else ""
        return metric + encoder_part + (f" L{layer}" if layers[metric, encoder] > 1 else "")

    labels = {row: label(*row) for row in set(rows)}
    return pd.Series([labels[row] for row in rows], frame.index, dtype=str, name="label")


def leading_scores(frame: pd.DataFrame) -> pd.DataFrame:
    """Without the precision and recall of a metric that gives all of precision, recall and F."""
    names = set(frame["metric"].unique())
    triples = ([re.sub(r"_f\b", f"_{part}", name) for part in "prf"] for name in names)
    parts = [part for p, r, f in triples if p != f and {p, r} <= names for part in (p, r)]
    return frame[~frame["metric"].isin(parts)]


@functools.cache
def printed_names(kind: str = "score") -> dict[str, str]:
    file = resources.files("metricprobe.analysis.labels") / f"{kind}_names.yaml"
    return dict(yaml.safe_load(file.read_text("utf-8")))


def printed_label(label: object) -> str:
    """`function_words` is "function words". A label that is not ours stays as it is."""
    return printed_names("label").get(str(label), str(label))


def printed_name(metric: str) -> str:
    """`bertscore_f` is "BERTScore F". A name that is not ours stays as it is."""
    names, (stem, _, part) = printed_names(), metric.rpartition("_")
    if stem in names and part in ("p", "r", "f"):
        return f"{names[stem]} {part.upper()}"
    if metric.startswith(RELEASED):
        return f"{printed_name(metric.removeprefix(RELEASED))} (released)"
    if metric.endswith(_REPAIRED):
        return f"{printed_name(stem)} repaired"
    return names.get(metric, metric)


def run_scorers(record: Record) -> pd.DataFrame:
    """Every score that the run lists or summarises: the user's own, then the rest as asked for."""
    summarised = record.summary[SCORER].drop_duplicates().to_dict("records")
    listed = sorted(record.manifest["signatures"], key=lambda entry: not entry["is_own"])
    rows: list[Any] = [*listed, *summarised]
    scorers = frame_of(rows, SCORER).drop_duplicates(ignore_index=True)
    best = [record.details.get(name) for name in ("ranking", "ranking_held_out")]
    tops = [own.drop_duplicates(["metric", "encoder"])[SCORER] for own in best if own is not None]
    named = pd.concat([scorers.head(0), *tops]).drop_duplicates().assign(is_best_layer=True)
    return scorers.merge(named, how="left")


def baseline_names(record: Record) -> set[str]:
    return {entry["metric"] for entry in record.manifest["signatures"] if entry["is_baseline"]}


def lower_is_better(record: Record) -> set[str]:
    return {e["metric"] for e in record.manifest["signatures"] if not e["higher_is_better"]}


def printed_scorers(frame: pd.DataFrame, *, only_leading: bool = True) -> pd.DataFrame:
    """A row for each leading score, with its name in print as `score`.

    `curve` is that name without the layer. Of a sweep only the lowest, middle and highest layer
    have `is_reported`, and those that a run's ranking names as its best.
    """
    scorers = leading_scores(frame) if only_leading else frame
    scorers = scorers.drop_duplicates(SCORER, ignore_index=True)
    is_best, scorers = (
        scorers.reindex(columns=["is_best_layer"]).notna().any(axis=1),
        scorers[SCORER],
    )
    names = scorers["metric"].map(printed_name)
    is_ambiguous = names.nunique() < scorers["metric"].nunique()
    printed = scorers if is_ambiguous else scorers.assign(metric=names)
    printed = printed.assign(encoder=_without_owners(printed["encoder"]))
    layers = scorers.groupby(["metric", "encoder"])["layer"]
    rank, count = layers.rank().fillna(1), layers.transform("size")
    curves = printed.assign(layer=0).drop_duplicates()
    return scorers.assign(
        score=scorer_labels(printed),
        curve=printed.merge(
            curves.assign(curve=scorer_labels(curves)).drop(columns="layer"), how="left"
        )["curve"],
        is_reported=((rank == 1) | (rank == count // 2 + 1) | (rank == count) | is_best).astype(
            bool
        ),
    )


def _without_owners(encoders: "pd.Series[str]") -> "pd.Series[str]":
    """Only the last part of each Hub id or folder, if that still tells them apart."""
    short = encoders.map(lambda name: PurePath(name).name, na_action="ignore")
    return short if short.nunique() == encoders.nunique() else encoders


def with_names(frame: pd.DataFrame, key: pd.DataFrame) -> pd.DataFrame:
    """The rows of the scores in `key`, in its order and with its columns."""
    rows = frame.drop(columns=[name for name in key if name not in SCORER], errors="ignore")
    return _joinable(key).merge(_joinable(rows), on=SCORER)


def _joinable(frame: pd.DataFrame) -> pd.DataFrame:
    """Column by column, since a frame's own `astype` rebuilds every column."""
    return frame.assign(
        metric=frame["metric"].astype(str),
        encoder=frame["encoder"].fillna("").astype(str),
        layer=frame["layer"].astype("Int64"),
    )


def unused_name(name: str, suffix: str, taken: Container[str]) -> str:
    """The name with the suffix, repeated until no other label reads the same."""
    return unused_name(name + suffix, suffix, taken) if name + suffix in taken else name + suffix


def folded_signatures(entries: Iterable[Mapping[str, Any]]) -> list[str]:
    """Each signature once, with those that differ only in their layer folded into one."""
    layers: dict[str, list[str]] = {}
    for signature in dict.fromkeys(entry["signature"] for entry in entries):
        found = layers.setdefault(_LAYER.sub("\0", signature), [])
        found += _LAYER.findall(signature)[:1]
    return [signature.replace("\0", ",".join(found)) for signature, found in layers.items()]


def corpus_level_signatures(record: Record) -> list[str]:
    """For corpus scores: a metric's corpus signature in place of that of its sentence scores."""
    corpus = list(dict.fromkeys(record.manifest.get("corpus_signatures", [])))
    replaced = {signature.partition("|")[0] for signature in corpus}
    signatures = folded_signatures(record.manifest["signatures"])
    return [*corpus, *(own for own in signatures if own.partition("|")[0] not in replaced)]


def all_signatures(record: Record) -> list[str]:
    """The signatures of sentence scores, then those of corpus scores where they differ."""
    own = folded_signatures(record.manifest["signatures"])
    return list(dict.fromkeys([*own, *record.manifest.get("corpus_signatures", [])]))
