"""`bert_score.score` with its arguments and return value: change the import and keep the rest."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from metricprobe.core.errors import UserError
from metricprobe.core.text import digest
from metricprobe.engine.scoring import Scorer
from metricprobe.io.python_lists import segments_from
from metricprobe.metrics._encoder.idf import IdfCorpus
from metricprobe.metrics._encoder.tokenization import Tokenizer
from metricprobe.metrics.bertscore import BertScore

Scores = tuple[torch.Tensor, ...]

_MULTILINGUAL = "bert-base-multilingual-cased"
_MODEL_OF_LANGUAGE = {
    "en": "roberta-large",
    "en-sci": "allenai/scibert_scivocab_uncased",
    "tr": "dbmdz/bert-base-turkish-cased",
    "zh": "bert-base-chinese",
}


def score(
    cands: Sequence[str],
    refs: Sequence[str] | Sequence[Sequence[str]],
    model_type: str | None = None,
    num_layers: int | None = None,
    verbose: bool = False,
    idf: bool | Mapping[int, float] = False,
    device: Any = None,
    batch_size: int = 64,
    nthreads: int = 4,
    all_layers: bool = False,
    lang: str | None = None,
    return_hash: bool = False,
    rescale_with_baseline: bool = False,
    baseline_path: str | None = None,
    use_fast_tokenizer: bool = False,
) -> Scores | tuple[Scores, str]:
    """P, R and F, a value a candidate; with `all_layers`, a row a layer.

    The hash is our signature. `verbose`, `batch_size`, `nthreads` and `use_fast_tokenizer` are
    accepted and change nothing. As in bert-score, no score is kept on disk.
    """
    if lang is None and (model_type is None or (rescale_with_baseline and not baseline_path)):
        raise UserError(
            'Give lang, as in lang="en": it chooses the model and the rescaling baseline.'
        )
    language = (lang or "en").lower()
    metric = BertScore(
        encoder=model_type or _MODEL_OF_LANGUAGE.get(language, _MULTILINGUAL),
        layer="all" if all_layers else "tuned" if num_layers is None else num_layers,
        idf=bool(idf),
        fitted_idf=_GivenWeights(idf) if isinstance(idf, Mapping) and idf else None,
        rescale=rescale_with_baseline,
        baseline=baseline_path if rescale_with_baseline else None,
        language=language,
        device="auto" if device is None else str(device),
    )
    segments, scorer = segments_from(cands, refs), Scorer(cache=False)
    scored = scorer.score(scorer.prepare([metric], [s.references for s in segments]), segments)
    values = torch.tensor([[result.values for result in layer.results] for layer in scored])
    values = values.view(len(scored), len(segments), 3)
    scores = tuple((values if all_layers else values[0]).unbind(-1))
    return (scores, scored[-1].metric.signature) if return_hash else scores


class _GivenWeights(IdfCorpus):
    """bert-score's idf_dict: a weight for each token id, often with a default."""

    def __init__(self, weights: Mapping[int, float]) -> None:
        self._weights = weights
        self.hash = digest(sorted((int(token), float(w)) for token, w in weights.items()))

    def weights(self, ids: NDArray[np.int32], tokenizer: Tokenizer) -> NDArray[np.float64]:
        return np.array([self._weights[token] for token in ids.tolist()], float)
