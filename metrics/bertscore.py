"""BERTScore (Zhang et al. 2020): each token is matched to its most similar one in the other text.

It deviates from bert-score in five ways. Padding never takes part in a match, a typed "[SEP]"
stays text, a long text is read in windows, a text that the encoder cannot read has no score, and a
text whose idf weights are all zero is weighted evenly and flagged `zero_idf`.
"""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from metricprobe.core.metric import Output, Result
from metricprobe.core.pool_level import PoolLevel
from metricprobe.core.types import Segment
from metricprobe.metrics._encoder.base import EncoderMetric
from metricprobe.metrics._encoder.baselines import Baseline, published_baseline, read_baseline
from metricprobe.metrics._encoder.encoding import EncodedSegment, EncodedText
from metricprobe.metrics._encoder.matching import Matches, best_matches
from metricprobe.metrics._encoder.tokenization import TokenIds

_VERSION = 2


@dataclass(frozen=True, kw_only=True)
class BertScore(EncoderMetric, PoolLevel):
    name: str = "bertscore"
    rescale: bool = False
    language: str = "en"
    """Chooses among the published baselines."""
    baseline: str | None = None
    """A baseline file in bert-score's format. Giving one turns rescaling on."""

    citations = ("zhang2020",)

    @functools.cached_property
    def outputs(self) -> tuple[Output, ...]:
        lows, worsts = self.rescaled([-1.0] * 3), self.rescaled([0.0] * 3)
        return tuple(
            Output(f"{self.name}_{part}", low, 1.0, worst)
            for part, low, worst in zip("prf", lows, worsts, strict=True)
        )

    @property
    def settings(self) -> Mapping[str, object]:
        baseline = "/".join(map(str, self._baseline)) if any(self._baseline) else False
        return {"v": _VERSION, **self.encoder_settings, "baseline": baseline}

    def compare_all(self, segments: Sequence[EncodedSegment]) -> list[Result]:
        layer = self.only_layer
        pairs = [
            (s.candidate.states[layer], r.states[layer]) for s in segments for r in s.references
        ]
        matches = iter(best_matches(pairs))
        return [self._result(s, [next(matches) for _ in s.references]) for s in segments]

    def _result(self, segment: EncodedSegment, matches: Sequence[Matches]) -> Result:
        (weights, *others), even = zip(
            *map(self.weights, [segment.candidate, *segment.references]), strict=True
        )
        scores = []
        for (best, reference_best), reference_weights in zip(matches, others, strict=True):
            precision, recall = float(best @ weights), float(reference_best @ reference_weights)
            # The harmonic mean of two numbers of unlike sign is unbounded and means nothing.
            f = 2 * precision * recall / (precision + recall) if precision * recall > 0 else 0.0
            scores.append((precision, recall, f))
        best_each = [min(max(column), 1.0) for column in zip(*scores, strict=True)]
        return Result(self.rescaled(best_each), ("zero_idf",) if any(even) else ())

    def pool_scores(
        self, candidates: Sequence[str], references: Sequence[str]
    ) -> NDArray[np.float64]:
        texts = list(dict.fromkeys([*candidates, *references]))
        if not all(map(self._is_plain, self.tokenizer(texts))):
            return super().pool_scores(candidates, references)
        singles = [Segment(text, ()) for text in texts]
        encoded = self.open_pass([self.only_layer], singles).encode(singles)
        by_text = {one.candidate.text: one.candidate for one in encoded}
        precision, recall = self._mean_matches(
            [by_text[text] for text in candidates], [by_text[text] for text in references]
        )
        is_alike = precision * recall > 0
        f = is_alike * 2 * precision * recall / np.where(is_alike, precision + recall, 1)
        scores, baseline = np.stack([precision, recall, f], axis=2), np.array(self._baseline)
        return np.asarray((np.minimum(scores, 1) - baseline) / (1 - baseline))

    def _is_plain(self, tokens: TokenIds) -> bool:
        """Whether the model reads the whole text, so that no pair with it can lack a score."""
        is_whole = self.tokenizer.boundary_count < len(tokens.ids) <= self.tokenizer.limit
        is_known = self.tokenizer.unknown_id not in tokens.ids.tolist() and not tokens.unreadable
        return is_whole and is_known and not tokens.truncated

    def _mean_matches(
        self, candidates: Sequence[EncodedText], references: Sequence[EncodedText]
    ) -> NDArray[np.float64]:
        """Precision and recall of every pair, with one product for each candidate."""
        import torch

        theirs = torch.cat([text.states[self.only_layer] for text in references])
        shares = [self.weights(text)[0] for text in references]
        starts, weights = np.cumsum([0, *map(len, shares[:-1])]), np.concatenate(shares)
        found = np.empty((2, len(candidates), len(references)))
        for row, text in enumerate(candidates):
            similarity = (text.states[self.only_layer] @ theirs.T).cpu().numpy()
            found[0, row] = self.weights(text)[0] @ np.maximum.reduceat(similarity, starts, axis=1)
            found[1, row] = np.add.reduceat(similarity.max(axis=0) * weights, starts)
        return found

    def weights(self, text: EncodedText) -> tuple[NDArray[np.float64], bool]:
        """Each token's share of the text, and whether idf had to give way to even shares."""
        ids = text.tokens.ids
        if self.idf and (idf := self.idf_source.weights(ids, self.tokenizer)).any():
            return idf / idf.sum(), False
        counted = self.tokenizer.is_weighted(ids)
        return counted / counted.sum(), self.idf

    def rescaled(self, scores: Sequence[float]) -> tuple[float, ...]:
        return tuple(
            (s - base) / (1 - base) for s, base in zip(scores, self._baseline, strict=True)
        )

    @functools.cached_property
    def _baseline(self) -> Baseline:
        if self.baseline:
            return read_baseline(self.baseline, self.only_layer)
        if self.rescale:
            return published_baseline(self.language, self.checkpoint.name, self.only_layer)
        return 0.0, 0.0, 0.0
