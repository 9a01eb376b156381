"""The cosine of sentence embeddings (Reimers and Gurevych 2019), with the best reference.

A long text's embedding is pooled over its windows, where sentence-transformers cuts the text.
"""

import functools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from metricprobe.core.metric import Output, Result
from metricprobe.core.pool_level import PoolLevel
from metricprobe.core.types import Segment
from metricprobe.metrics._models.base import Pretrained, token_flags
from metricprobe.metrics._models.loading import length_limit
from metricprobe.metrics._models.runner import ModelInput, ModelRunner
from metricprobe.metrics._models.sentence_modules import SentenceModules, read_modules
from metricprobe.metrics._models.windows import Overflow, Window, margins_of, windows

if TYPE_CHECKING:
    from torch import Tensor


@dataclass(frozen=True, kw_only=True)
class Cosine(Pretrained, PoolLevel):
    name: str = "cosine"
    model: str = "sentence-transformers/all-MiniLM-L6-v2"
    overflow: Overflow = "windows"  # type: ignore[assignment]

    takes_blank: ClassVar[bool] = True
    version: ClassVar[int] = 3
    citations = ("reimers2019",)

    @property
    def auto_class(self) -> str:  # type: ignore[override]
        is_t5 = self.checkpoint.config.get("model_type") in ("t5", "mt5", "umt5")
        return "AutoModelForTextEncoding" if is_t5 else "AutoModel"

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, -1.0, 1.0, worst=-1.0),)

    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        modules, runner = self._modules, self.load()
        texts = dict.fromkeys(text for s in segments for text in (s.candidate, *s.references))
        tokens, cut = self._tokenize(modules, runner, texts)
        self.check_lengths(tokens.values())
        vectors = _embed(modules, runner, cut)
        results = []
        for segment in segments:
            candidate, others = tokens[segment.candidate], [tokens[r] for r in segment.references]
            # A tokenizer that adds no special tokens leaves nothing of a blank to embed.
            cosines = [
                (vectors[candidate] @ vectors[other]).clamp(-1, 1).item()
                for other in others
                if candidate in vectors and other in vectors
            ]
            best = max(cosines, default=self.outputs[0].worst)
            is_long = any(len(cut[one]) > 1 for one in (candidate, *others))
            flags = token_flags(candidate, others, windowed=is_long)
            results.append(self.result([best], flags, candidate.seen))
        return results

    @functools.cached_property
    def _modules(self) -> SentenceModules:
        return read_modules(self.checkpoint)

    def _tokenize(
        self, modules: SentenceModules, runner: ModelRunner, texts: Iterable[str]
    ) -> tuple[dict[str, ModelInput], dict[ModelInput, list[Window]]]:
        encode = functools.partial(modules.encode, runner.tokenizer)
        limit = length_limit(self.checkpoint, modules.max_length or runner.limit)
        margins, tokens, cut = margins_of(encode), {}, {}
        for text in texts:
            ids = encode(text)
            own = windows(ids, limit, margins, overlap=False)
            if truncated := len(own) > 1 and self.overflow != "windows":
                ids, own = list(own[0].ids), own[:1]
            plain = runner.plain_input(text.lower() if modules.lower_case else text)
            tokens[text] = replace(plain, ids=tuple(ids), text=text, truncated=truncated)
            cut[tokens[text]] = own
        return tokens, cut


def _embed(
    modules: SentenceModules, runner: ModelRunner, cut: Mapping[ModelInput, list[Window]]
) -> dict[ModelInput, "Tensor"]:
    """A window weighs by its number of tokens, so that each token counts alike."""
    import torch

    skipped = modules.unpooled(runner.tokenizer)

    def pool(batch: Sequence[ModelInput]) -> list["Tensor"]:
        return [modules.pooling(own[skipped:], skipped) for own in _token_states(runner, batch)]

    cut = {text: own for text, own in cut.items() if len(text) > skipped}
    pooled = runner.map(pool, (ModelInput(w.ids) for own in cut.values() for w in own), len)
    vectors = {}
    for text, own in cut.items():
        stacked = torch.stack([pooled[ModelInput(window.ids)] for window in own])
        sizes = stacked.new_tensor([window.stop - window.start for window in own])
        vectors[text] = modules.embed(sizes / sizes.sum() @ stacked)
    return vectors


def _token_states(runner: ModelRunner, batch: Sequence[ModelInput]) -> list["Tensor"]:
    if runner.packed:
        (states,) = runner.model([tokens.ids for tokens in batch], [runner.model.depth])
        return list(states.cpu().double().split([len(tokens) for tokens in batch]))
    states = runner.model(**runner.inputs(batch)).last_hidden_state.cpu().double()
    return [row[: len(tokens)] for row, tokens in zip(states, batch, strict=True)]
