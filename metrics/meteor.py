"""METEOR (Banerjee and Lavie 2005) as NLTK computes it, 0-1.

Words match in lower case, by Porter stem or as WordNet synonyms, so it is for English. The best
reference counts. This is not the Java METEOR 1.5, which adds paraphrases and scores lower.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from metricprobe.core.metric import Output
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import LexicalMetric, library_version
from metricprobe.metrics._lexical.tokenizers import (
    TokenizerName,
    describe,
    split_words,
    tokenizer_remedy,
)
from metricprobe.metrics._lexical.wordnet import load_wordnet, wordnet_version


@dataclass(frozen=True, kw_only=True)
class Meteor(LexicalMetric):
    name: str = "meteor"
    tokenizer: TokenizerName = "13a"
    alpha: Annotated[float, Field(ge=0, le=1)] = 0.9
    """The weight of recall."""
    beta: Annotated[float, Field(ge=0, le=100)] = 3.0
    """The exponent of the penalty for scattered matches."""
    gamma: Annotated[float, Field(ge=0, le=1)] = 0.5
    """The most that this penalty takes away."""

    citations = ("banerjee2005", "bird2009")

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, 0.0, 1.0, worst=0.0),)

    @property
    def settings(self) -> dict[str, object]:
        return {
            "version": f"{library_version('nltk')}+{library_version('sacrebleu')}",
            "wordnet": wordnet_version(),
            "tok": describe(self.tokenizer),
            "alpha": self.alpha,
            "beta": self.beta,
            "gamma": self.gamma,
        }

    @property
    def unspaced_remedy(self) -> str | None:
        return tokenizer_remedy("meteor", self.tokenizer)

    def words(self, text: str) -> list[str]:
        return split_words(text, self.tokenizer, lowercase=False)

    def score(self, segment: Segment) -> float:
        from nltk.translate.meteor_score import meteor_score

        return float(
            meteor_score(
                [self.words(text) for text in segment.references],
                self.words(segment.candidate),
                wordnet=self._wordnet,
                alpha=self.alpha,
                beta=self.beta,
                gamma=self.gamma,
            )
        )

    @cached_property
    def _wordnet(self) -> Any:
        return load_wordnet()
