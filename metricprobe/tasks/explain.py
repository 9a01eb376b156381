"""Takes BERTScore apart: which token is matched with which, and what each adds to the score."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from metricprobe.core.errors import UserError
from metricprobe.core.frames import Record
from metricprobe.core.text import is_blank
from metricprobe.core.types import Segment
from metricprobe.engine.job import Job
from metricprobe.engine.score_frames import candidate_scores
from metricprobe.metrics._encoder.encoding import EncodedText
from metricprobe.metrics.bertscore import BertScore
from metricprobe.tasks.base import Task

_MOST_TOKENS = 512


@dataclass(frozen=True, kw_only=True)
class ExplainScore(Task):
    reference: str | None = None
    candidate: str | None = None
    other: str | None = None

    def __call__(self, job: Job) -> Record:
        texts = {"candidate": self.candidate} | (
            {} if self.other is None else {"other": self.other}
        )
        for key, text in {"reference": self.reference, **texts}.items():
            if text is None or is_blank(text):
                raise UserError(
                    f"task=explain needs a text as task.{key}, in quotes if it has spaces."
                )
        segments = [Segment(str(text), (str(self.reference),)) for text in texts.values()]
        references = job.corpus.references if job.corpus else [segments[0].references]
        metric = job.metric_of(BertScore, "bertscore").fit(references)
        encoded = metric.open_pass([metric.only_layer], segments).encode(segments)
        parts = [
            _taken_apart(metric, name, segment.candidate, segment.references[0])
            for name, segment in zip(texts, encoded, strict=True)
        ]
        tokens, similarities = (
            pd.concat(own, ignore_index=True) for own in zip(*parts, strict=True)
        )
        scores = candidate_scores(job.score(segments, references))
        named = pd.DataFrame({"text": list(texts), "sentence": [s.candidate for s in segments]})
        totals = scores.drop(columns="flags").set_axis(list(texts)).T.rename_axis("score")
        job.manifest["statements"] = [
            f"The reference is “{self.reference}”.",
            *(f"The {name} text is “{text}”." for name, text in texts.items()),
        ]
        details = {"tokens": tokens, "totals": totals.reset_index(), "similarities": similarities}
        return job.record(scores=named.join(scores), details=details)


def _taken_apart(
    metric: BertScore, name: str, candidate: EncodedText, reference: EncodedText
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A row for each token that counts, and a row for each pair of tokens."""
    for text in (candidate, reference):
        if not metric.tokenizer.boundary_count < len(text.tokens.ids) <= _MOST_TOKENS:
            raise UserError(
                f"task=explain takes 1 to {_MOST_TOKENS} tokens a text. Change {text.text[:40]!r}."
            )
    matrix = (candidate.vectors[metric.only_layer] @ reference.vectors[metric.only_layer].T).astype(
        float
    )
    precision = _matches(metric, matrix, candidate, reference, "precision")
    recall = _matches(metric, matrix.T, reference, candidate, "recall")
    rows, columns = np.indices(matrix.shape).reshape(2, -1)
    similarities = pd.DataFrame(
        {
            "text": name,
            "sentence": candidate.text,
            "position": rows,
            "token": precision["token"].to_numpy()[rows],
            "reference_position": columns,
            "reference_token": recall["token"].to_numpy()[columns],
            "similarity": matrix.ravel(),
            "precision_part": _at_matches(precision, rows, columns),
            "recall_part": _at_matches(recall, columns, rows),
        }
    )
    tokens = pd.concat([precision, recall]).drop(columns="match_position")
    tokens.insert(0, "text", name)
    return tokens[tokens["weight"] > 0], similarities


def _matches(
    metric: BertScore, matrix: np.ndarray, text: EncodedText, other: EncodedText, side: str
) -> pd.DataFrame:
    """Rescaling is linear and the weights sum to one, so rescaled parts add up as raw ones do."""
    best, (weights, _) = matrix.argmax(axis=1), metric.weights(text)
    similarity, others = matrix.max(axis=1), _pieces(metric, other)
    rescaled = np.array([metric.rescaled([value] * 3)[side == "recall"] for value in similarity])
    return pd.DataFrame(
        {
            "side": side,
            "token": _pieces(metric, text),
            "match": [others[position] for position in best],
            "match_position": best,
            "similarity": similarity,
            "weight": weights,
            "part": weights * rescaled,
        }
    )


def _at_matches(matches: pd.DataFrame, own: np.ndarray, other: np.ndarray) -> np.ndarray:
    is_match = matches["match_position"].to_numpy()[own] == other
    return np.where(is_match, matches["part"].to_numpy()[own], np.nan)


def _pieces(metric: BertScore, text: EncodedText) -> list[str]:
    """A token that is only white space, or part of a character, shows as the vocabulary has it."""
    tokenizer, ids = metric.tokenizer, text.tokens.ids.tolist()
    decoded = [tokenizer.decode([id_]).strip() for id_ in ids]
    return [
        piece if piece and "\ufffd" not in piece else tokenizer.piece(id_)
        for id_, piece in zip(ids, decoded, strict=True)
    ]
