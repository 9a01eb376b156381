"""Fits the head of `metrics/repaired/head.py` on token vectors that are encoded once."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load, save
from torch import Tensor
from torch.nn.functional import softplus
from torch.nn.utils.rnn import pad_sequence

from metricprobe.core.progress import progress_bar
from metricprobe.core.types import Segment
from metricprobe.engine.repair.lessons import Lessons, Pairs
from metricprobe.io.store import Store
from metricprobe.metrics.bertscore import BertScore
from metricprobe.metrics.repaired.head import Head, harmonic_mean

_RANK = 48
_ERRORS_A_STEP, _SWAPS_A_STEP = 48, 24
_LEARNING_RATE, _DECAY = 0.01, 0.1
_SHARPNESS = 3.0
"""The logit of a margin as large as the standard deviation of the scores."""
_SWAP_WEIGHT, _ANCHOR_WEIGHT = 2.0, 1.0
_STEPS_BETWEEN_SAVES = 25
_TEXTS_AT_ONCE = 256
_PROGRESS = Store("repairs")


class _Text(NamedTuple):
    states: Tensor
    is_weighted: Tensor


class EncodedTexts:
    """The token vectors of some segments' texts, and those segments' scores under any head."""

    def __init__(self, base: BertScore, segments: Sequence[Segment]) -> None:
        texts = dict.fromkeys(text for s in segments for text in (s.candidate, *s.references))
        singles = [Segment(text, ()) for text in texts]
        encoder_pass = base.open_pass([base.only_layer], singles)
        self._texts: dict[str, _Text] = {}
        with progress_bar("encoding", len(singles), "text") as bar:
            for start in range(0, len(singles), _TEXTS_AT_ONCE):
                for encoded in encoder_pass.encode(singles[start : start + _TEXTS_AT_ONCE]):
                    text = encoded.candidate
                    is_weighted = torch.from_numpy(base.tokenizer.is_weighted(text.tokens.ids))
                    states = text.states[base.only_layer].cpu()
                    self._texts[text.text] = _Text(states, is_weighted)
                    bar.update()

    @functools.cached_property
    def width(self) -> int:
        return next(iter(self._texts.values())).states.shape[1]

    def base_scores(self, segments: Sequence[Segment]) -> NDArray[np.float64]:
        """BERTScore's F."""
        return self.all_scores(first_head(self.width, seed=0), segments)

    def all_scores(self, head: Head, segments: Sequence[Segment]) -> NDArray[np.float64]:
        starts = range(0, len(segments), _ERRORS_A_STEP)
        scores = [self.scores(head, segments[start : start + _ERRORS_A_STEP]) for start in starts]
        return torch.cat(scores).double().numpy()

    def scores(self, head: Head, segments: Sequence[Segment]) -> Tensor:
        """As `BertScoreWithHead` gives them, but in one batch and with gradients."""
        couples = [(s.candidate, reference) for s in segments for reference in s.references]
        places = {text: n for n, text in enumerate(dict.fromkeys(t for c in couples for t in c))}
        texts = [self._texts[text] for text in places]
        vectors, weights = head.read(torch.cat([text.states for text in texts]))
        weights = weights * torch.cat([text.is_weighted for text in texts])
        # A row of token numbers for each text. Repeating the last token moves no maximum.
        rows = torch.split(torch.arange(len(vectors)), [len(text.states) for text in texts])
        padded = pad_sequence(list(rows), batch_first=True, padding_value=-1)
        tokens, weights = padded.cummax(1).values, weights[padded] * (padded >= 0)
        ours, theirs = torch.tensor([[places[text] for text in couple] for couple in couples]).T
        first, second = (torch.embedding(vectors, tokens[side]) for side in (ours, theirs))
        cosines = first @ second.mT
        precision = head.pooled(cosines.amax(2), weights[ours])
        recall = head.pooled(cosines.amax(1), weights[theirs])
        by_segment = torch.split(
            harmonic_mean(precision, recall), [len(s.references) for s in segments]
        )
        return pad_sequence(list(by_segment), batch_first=True).amax(1)


def first_head(width: int, seed: int) -> Head:
    """It scores as BERTScore does."""
    down = np.random.default_rng(abs(seed)).normal(0, width**-0.5, (width, _RANK))
    rest = torch.zeros(_RANK, width), torch.zeros(width), torch.zeros(())
    return Head(torch.from_numpy(down).float(), *rest)


def fit_head(
    texts: EncodedTexts, lessons: Lessons, *, steps: int, seed: int, key: str | None
) -> bytes:
    """The head as safetensors. Under a `key`, an interrupted fit goes on where it stopped."""
    head = first_head(texts.width, seed)
    optimiser = torch.optim.AdamW([one.requires_grad_() for one in head], weight_decay=_DECAY)
    done = _restore(head, optimiser, saved) if key and (saved := _PROGRESS.read(key)) else 0
    base = torch.from_numpy(texts.base_scores(lessons.segments)).float()
    with progress_bar("fitting", steps - done, "step") as bar, torch.enable_grad():
        for step in range(done, steps):
            rng = np.random.default_rng([abs(seed), step])
            errors = _drawn(lessons.errors, _ERRORS_A_STEP, rng)
            pairs = np.concatenate([errors, _drawn(lessons.swaps, _SWAPS_A_STEP, rng)])
            scores = texts.scores(head, [lessons.segments[place] for place in pairs.ravel()])
            optimiser.zero_grad()
            torch.autograd.backward(_loss(scores.view(-1, 2), base[pairs]))
            optimiser.param_groups[0]["lr"] = _LEARNING_RATE * (1 - step / steps)
            optimiser.step()
            bar.update()
            if key and (step + 1) % _STEPS_BETWEEN_SAVES == 0:
                _PROGRESS.keep(key, _snapshot(head, optimiser))
    return save(head._asdict())


def _drawn(groups: Sequence[Pairs], count: int, rng: np.random.Generator) -> Pairs:
    chosen = (groups[number] for number in rng.integers(len(groups), size=count))
    return np.array([group[rng.integers(len(group))] for group in chosen])


def _loss(scores: Tensor, base: Tensor) -> Tensor:
    """Margins count in standard deviations, so that shrinking the scale shrinks no bias."""
    margins = (scores[:, 0] - scores[:, 1]) / scores[:_ERRORS_A_STEP].std().clamp_min(1e-6)
    errors, swaps = torch.split(margins, [_ERRORS_A_STEP, _SWAPS_A_STEP])
    # Correct texts should stay in BERTScore's order, which holds all that the probes do not teach.
    ours, theirs = (one[:, 0] - one[:, 0].mean() for one in (scores, base))
    correlation = torch.cosine_similarity(ours, theirs, 0)
    return (
        softplus(-_SHARPNESS * errors).mean()
        + _SWAP_WEIGHT * swaps.abs().mean()
        + _ANCHOR_WEIGHT * (1 - correlation)
    )


def _snapshot(head: Head, optimiser: torch.optim.Optimizer) -> bytes:
    moments = {
        f"{name}.{key}": value
        for name, parameter in head._asdict().items()
        for key, value in optimiser.state[parameter].items()
    }
    return save(head._asdict() | moments)


def _restore(head: Head, optimiser: torch.optim.Optimizer, snapshot: bytes) -> int:
    """Gives the number of steps that were done."""
    tensors = load(snapshot)
    for label, value in tensors.items():
        name, _, key = label.partition(".")
        if key:
            optimiser.state[getattr(head, name)][key] = value.clone()
        else:
            getattr(head, name).detach().copy_(value)
    return int(tensors["down.step"])
