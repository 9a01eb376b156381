"""The cosine of sentence embeddings (Reimers and Gurevych 2019), with the best reference."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from metricprobe.core.metric import Output, Result
from metricprobe.core.types import Segment
from metricprobe.metrics._models.base import Pretrained, token_flags
from metricprobe.metrics._models.loading import length_limit
from metricprobe.metrics._models.runner import ModelInput, ModelRunner
from metricprobe.metrics._models.sentence_modules import SentenceModules, read_modules

if TYPE_CHECKING:
    from torch import Tensor


@dataclass(frozen=True, kw_only=True)
class Cosine(Pretrained):
    name: str = "cosine"
    model: str = "sentence-transformers/all-MiniLM-L6-v2"

    takes_blank: ClassVar[bool] = True
    version: ClassVar[int] = 2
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
        tokens = self._tokenize(runner, [t for s in segments for t in (s.candidate, *s.references)])
        self.check_lengths(tokens.values())

        def embed(batch: Sequence[ModelInput]) -> list["Tensor"]:
            return [modules.embed(states) for states in _token_states(runner, batch)]

        vectors = runner.map(embed, filter(len, tokens.values()), len)
        results = []
        for segment in segments:
            candidate, others = tokens[segment.candidate], [tokens[r] for r in segment.references]
            # A tokenizer that adds no special tokens leaves nothing of a blank to embed.
            cosines = [
                (vectors[candidate] @ vectors[other]).clamp(-1, 1).item()
                for other in others
                if candidate and other
            ]
            best = max(cosines, default=self.outputs[0].worst)
            results.append(Result((best,), token_flags(candidate, others), candidate.seen))
        return results

    @functools.cached_property
    def _modules(self) -> SentenceModules:
        return read_modules(self.checkpoint)

    def _tokenize(self, runner: ModelRunner, texts: Sequence[str]) -> dict[str, ModelInput]:
        modules = self._modules
        read_as = {text: text.lower() if modules.lower_case else text for text in texts}
        limit = modules.max_length and length_limit(self.checkpoint, modules.max_length)
        tokens = runner.tokenize(read_as.values(), limit)
        return {text: replace(tokens[read], text=text) for text, read in read_as.items()}


def _token_states(runner: ModelRunner, batch: Sequence[ModelInput]) -> list["Tensor"]:
    if runner.packed:
        (states,) = runner.model([tokens.ids for tokens in batch], [runner.model.depth])
        return list(states.cpu().double().split([len(tokens) for tokens in batch]))
    states = runner.model(**runner.inputs(batch)).last_hidden_state.cpu().double()
    return [row[: len(tokens)] for row, tokens in zip(states, batch, strict=True)]
