"""bert-score's `score` and `BERTScorer`: change the import and keep the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from numbers import Integral
from operator import attrgetter
from typing import Any, cast

import numpy as np
import torch
from numpy.typing import NDArray

from metricprobe.core.errors import UserError, notice
from metricprobe.core.language_defaults import language_default
from metricprobe.core.metric import Result
from metricprobe.core.text import digest
from metricprobe.engine.config import configure
from metricprobe.engine.job import Job
from metricprobe.engine.scoring import Scorer
from metricprobe.io.python_lists import segments_from
from metricprobe.metrics._encoder.base import Layers
from metricprobe.metrics._encoder.idf import IdfCorpus
from metricprobe.metrics._encoder.tokenization import Tokenizer
from metricprobe.metrics.bertscore import BertScore
from metricprobe.tasks.dispatch import execute

Scores = tuple[torch.Tensor, ...]

_SCIENTIFIC = {"en-sci": "allenai/scibert_scivocab_uncased"}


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

    The hash is our signature. `verbose`, `batch_size`, `nthreads` and `use_fast_tokenizer` change
    no score. As in bert-score, no score is kept on disk.
    """
    scorer = BERTScorer(
        model_type,
        num_layers,
        all_layers=all_layers,
        idf=bool(idf),
        device=device,
        lang=lang,
        rescale_with_baseline=rescale_with_baseline,
        baseline_path=baseline_path,
        use_fast_tokenizer=use_fast_tokenizer,
    )
    weights = _GivenWeights(idf) if isinstance(idf, Mapping) and idf else None
    return _scores(replace(scorer.metric, fitted_idf=weights), cands, refs, return_hash)


class BERTScorer:
    """Scores many batches with one setting. With `idf`, give `idf_sents` or call `compute_idf`."""

    def __init__(
        self,
        model_type: str | None = None,
        num_layers: int | None = None,
        batch_size: int = 64,
        nthreads: int = 4,
        all_layers: bool = False,
        idf: bool = False,
        idf_sents: Sequence[str] | None = None,
        device: Any = None,
        lang: str | None = None,
        rescale_with_baseline: bool = False,
        baseline_path: str | None = None,
        use_fast_tokenizer: bool = False,
    ) -> None:
        if lang is None and (model_type is None or (rescale_with_baseline and not baseline_path)):
            raise UserError(
                'Give lang, as in lang="en": it chooses the model and the rescaling baseline.'
            )
        if use_fast_tokenizer:
            notice(
                "use_fast_tokenizer changes nothing here: the scores are those of bert-score's "
                "default, from which its fast tokenizers differ on RoBERTa and GPT-2."
            )
        language = (lang or "en").lower()
        usual = str(language_default("encoder", language, BertScore.encoder))
        self._model_type = model_type or _SCIENTIFIC.get(language, usual)
        self._layer: Any = "tuned" if num_layers is None else np.asarray(num_layers).tolist()
        self._lang, self._use_fast_tokenizer = lang, use_fast_tokenizer
        self._all_layers, self._baseline_path = all_layers, baseline_path
        self.batch_size, self.nthreads = batch_size, nthreads
        self.metric = _AsInBertScore(
            encoder=self._model_type,
            layer=cast(Layers, "all" if all_layers else self._layer),
            idf=bool(idf),
            rescale=bool(rescale_with_baseline),
            baseline=baseline_path if rescale_with_baseline else None,
            language=language,
            overflow="truncate",
            device=_device_name(device),
        )
        if idf_sents is not None:
            self.compute_idf(idf_sents)

    # Read-only, since setting one would change no score.
    lang = property(attrgetter("_lang"))
    model_type = property(attrgetter("_model_type"))
    use_fast_tokenizer = property(attrgetter("_use_fast_tokenizer"))
    all_layers = property(attrgetter("_all_layers"))
    baseline_path = property(attrgetter("_baseline_path"))
    idf = property(attrgetter("metric.idf"))
    rescale_with_baseline = property(attrgetter("metric.rescale"))

    @property
    def device(self) -> str:
        found = "cuda" if torch.cuda.is_available() else "cpu"
        return found if self.metric.device == "auto" else self.metric.device

    @property
    def num_layers(self) -> int:
        return replace(self.metric, layer=self._layer).only_layer

    @property
    def use_custom_baseline(self) -> bool:
        return self.baseline_path is not None

    @property
    def baseline_vals(self) -> torch.Tensor:
        """P, R and F; with `all_layers`, of the shape (layers, 1, 3)."""
        layers = replace(self.metric, rescale=True, baseline=self.baseline_path).expand()
        # Rescaling takes 0 to -b / (1 - b).
        zeros = torch.tensor([layer.rescaled([0.0] * 3) for layer in layers], dtype=torch.float64)
        baselines = (zeros / (zeros - 1)).float()
        return baselines.unsqueeze(1) if self.all_layers else baselines[0]

    @property
    def hash(self) -> str:
        """Our signature. It names the idf's texts, so it changes with `compute_idf`."""
        weights = self.metric.fitted_idf or _GivenWeights({})
        return replace(self.metric, fitted_idf=weights).expand()[-1].signature

    def compute_idf(self, sents: Sequence[str]) -> None:
        texts = [segment.candidate for segment in segments_from(sents, None)]
        if self.metric.fitted_idf:
            notice("Overwriting the previous importance weights.")
        if self.idf:
            self.metric = replace(self.metric, fitted_idf=IdfCorpus(texts))

    def score(
        self,
        cands: Sequence[str],
        refs: Sequence[str] | Sequence[Sequence[str]],
        verbose: bool = False,
        batch_size: int = 64,
        return_hash: bool = False,
    ) -> Scores | tuple[Scores, str]:
        """P, R and F, a value a candidate; with `all_layers`, a row a layer."""
        if self.idf and not self.metric.fitted_idf:
            raise UserError("The idf weights are not computed. Give idf_sents or call compute_idf.")
        return _scores(self.metric, cands, refs, return_hash)

    def plot_example(self, candidate: str, reference: str, fname: str = "") -> None:
        """The figure of `task=explain`: the cosine of every pair of tokens, before rescaling."""
        from matplotlib import pyplot

        from metricprobe.analysis.figures import token_similarity

        texts = {"task.candidate": candidate, "task.reference": reference}
        config = configure({"task": "explain", "metrics": [], "cache": False, **texts})
        metric = replace(self.metric, layer=self._layer, idf=bool(self.metric.fitted_idf))
        cells = execute(Job(config, [metric], keep_going=False)).details["similarities"]
        size = [3 + 0.4 * cells[side].max() for side in ("reference_position", "position")]
        figure, ax = pyplot.subplots(figsize=size, layout="constrained")
        token_similarity(cells, ax=ax)
        if fname:
            figure.savefig(fname)
        pyplot.show()

    def __repr__(self) -> str:
        return (
            f"BERTScorer(hash={self.hash}, batch_size={self.batch_size}, nthreads={self.nthreads})"
        )


def _scores(
    metric: BertScore, cands: Any, refs: Any, return_hash: bool
) -> Scores | tuple[Scores, str]:
    if refs is None:
        raise UserError("BERTScore needs references. Give one entry for each candidate.")
    segments, scorer = segments_from(cands, refs), Scorer(cache=False)
    scored = scorer.score(scorer.prepare([metric], [s.references for s in segments]), segments)
    values = torch.tensor([[result.values for result in layer.results] for layer in scored])
    values = values.view(len(scored), len(segments), 3)
    scores = tuple((values if metric.layer == "all" else values[0]).unbind(-1))
    return (scores, scored[-1].metric.signature) if return_hash else scores


def _device_name(device: Any) -> str:
    """torch reads a bare number as a GPU's."""
    if isinstance(device, Integral):
        return f"cuda:{device}"
    return "auto" if device is None else str(device)


class _AsInBertScore(BertScore):
    def unless_unread(self, result: Result) -> Result:
        """bert-score gives every pair a score, whatever its encoder could read."""
        return result


class _GivenWeights(IdfCorpus):
    """bert-score's idf_dict: a weight for each token id, often with a default."""

    def __init__(self, weights: Mapping[int, float]) -> None:
        self._weights = weights
        self.hash = digest(sorted((int(token), float(w)) for token, w in weights.items()))

    def weights(self, ids: NDArray[np.int32], tokenizer: Tokenizer) -> NDArray[np.float64]:
        return np.array([self._weights[token] for token in ids.tolist()], float)
