"""METEOR (Banerjee and Lavie 2005) with NLTK's parameters and order of matching, 0-1.

Words match in lower case, by Porter stem or as WordNet synonyms, so it is for English. The best
reference counts. This is not the Java METEOR 1.5, which adds paraphrases and scores lower.

Two words are synonyms if they share a synset. NLTK looks up their stems instead, and so misses
"automobile" and "car"; `synonyms: nltk` gives its scores.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field

from metricprobe.core.metric import Output, Result
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import library_version
from metricprobe.metrics._lexical.tokenizers import TokenizingMetric, describe
from metricprobe.metrics._lexical.wordnet import load_wordnet, wordnet_version

Stage = Callable[[str], Collection[Hashable]]
"""Two words match at a stage if it gives them something in common."""


@dataclass(frozen=True, kw_only=True)
class Meteor(TokenizingMetric):
    name: str = "meteor"
    alpha: Annotated[float, Field(ge=0, le=1)] = 0.9
    """The weight of recall."""
    beta: Annotated[float, Field(ge=0, le=100)] = 3.0
    """The exponent of the penalty for scattered matches."""
    gamma: Annotated[float, Field(ge=0, le=1)] = 0.5
    """The most that this penalty takes away."""
    synonyms: Literal["synsets", "nltk"] = "synsets"

    citations = ("banerjee2005", "bird2009")

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, 0.0, 1.0, worst=0.0),)

    @property
    def settings(self) -> dict[str, object]:
        libraries = f"{library_version('nltk')}+{library_version('sacrebleu')}"
        return {
            "version": libraries if self.synonyms == "nltk" else f"2+{libraries}",
            "wordnet": wordnet_version(),
            "tok": describe(self.chosen_tokenizer),
            "alpha": self.alpha,
            "beta": self.beta,
            "gamma": self.gamma,
            **({} if self.synonyms == "nltk" else {"syn": self.synonyms}),
        }

    @property
    def english_only(self) -> str | None:
        return "Porter's stemmer and WordNet"

    def compute(self, segments: Sequence[Segment]) -> list[Result]:
        return [Result((self._best(segment),), self._flags(segment)) for segment in segments]

    def _best(self, segment: Segment) -> float:
        score = self._nltk_score if self.synonyms == "nltk" else self._score
        candidate = self.words(segment.candidate)
        return max(score(candidate, self.words(text)) for text in segment.references)

    def _score(self, candidate: list[str], reference: list[str]) -> float:
        links = _alignment(candidate, reference, self._stages)
        if not links:
            return 0.0
        precision, recall = len(links) / len(candidate), len(links) / len(reference)
        mean = precision * recall / (self.alpha * precision + (1 - self.alpha) * recall)
        chunks = sum(links.get(ours - 1) != theirs - 1 for ours, theirs in links.items())
        return float((1 - self.gamma * (chunks / len(links)) ** self.beta) * mean)

    def _nltk_score(self, candidate: list[str], reference: list[str]) -> float:
        from nltk.translate.meteor_score import single_meteor_score

        weights = {"alpha": self.alpha, "beta": self.beta, "gamma": self.gamma}
        return float(single_meteor_score(reference, candidate, wordnet=self._wordnet, **weights))

    @cached_property
    def _stages(self) -> list[Stage]:
        from nltk.stem.porter import PorterStemmer

        stem, remembered = PorterStemmer().stem, lru_cache(maxsize=100_000)
        return [
            lambda word: [word],
            remembered(lambda word: [stem(word)]),
            remembered(self._wordnet.synsets),
        ]

    @cached_property
    def _wordnet(self) -> Any:
        return load_wordnet()


def _alignment(candidate: list[str], reference: list[str], stages: list[Stage]) -> dict[int, int]:
    """Positions in the reference by those in the candidate. The last free words match first."""
    links: dict[int, int] = {}
    free = dict(enumerate(reference))
    for stage in stages:
        places: dict[Hashable, list[int]] = defaultdict(list)
        for position, word in free.items():
            for key in stage(word.lower()):
                places[key].append(position)
        for ours in sorted(set(range(len(candidate))) - links.keys(), reverse=True):
            stacks = [places[key] for key in stage(candidate[ours].lower())]
            for stack in stacks:
                while stack and stack[-1] not in free:
                    stack.pop()
            if any(stacks):
                links[ours] = max(stack[-1] for stack in stacks if stack)
                del free[links[ours]]
    return links
