"""Natural language inference as a metric (MENLI; Chen and Eger 2023).

`forward` asks whether the reference entails the candidate, which an addition breaks; `backward`
whether the candidate entails the reference, which an omission breaks; `both` is their mean.

A pair that is too long for the model is read sentence by sentence, which the paper does not do.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from metricprobe.core.sentences import sentences
from metricprobe.metrics._lexical.evidence import Evidence
from metricprobe.metrics._models.base import ReferenceOrSourceMetric
from metricprobe.metrics._models.claims import JOINED, fitting, passages
from metricprobe.metrics._models.cross_encoder import CrossEncoder, Pair, classify
from metricprobe.metrics._models.entailment import Entailment
from metricprobe.metrics._models.runner import ModelInput, ModelRunner

# A sentence is tried against so many passages at most, so that the cost is linear in the length.
_MOST_PASSAGES = 4


@dataclass(frozen=True, kw_only=True)
class Nli(ReferenceOrSourceMetric, Entailment, CrossEncoder):
    name: str = "nli"
    model: str = "roberta-large-mnli"
    direction: Literal["both", "forward", "backward"] = "both"

    citations = ("chen2023",)

    @property
    def settings(self) -> Mapping[str, object]:
        options = {"direction": self.direction, "formula": self.formula, "against": self.against}
        return {**super().settings, **options}

    def orders(self, other: str, candidate: str) -> list[Pair]:
        pairs = {"forward": (other, candidate), "backward": (candidate, other)}
        return [pair for way, pair in pairs.items() if self.direction in (way, "both")]

    def values(self, runner: ModelRunner, tokens: Mapping[Pair, ModelInput]) -> dict[Pair, float]:
        if self.overflow != "windows":
            return super().values(runner, tokens)
        whole = super().values(runner, {p: one for p, one in tokens.items() if not one.truncated})
        return whole | self._by_sentence(runner, [pair for pair in tokens if pair not in whole])

    def _by_sentence(self, runner: ModelRunner, pairs: Sequence[Pair]) -> dict[Pair, float]:
        """Each sentence of a hypothesis meets the premise's sentences that share most words.

        If those do not entail it, a whole passage may. A passage's other verdicts do not count,
        since NLI models often take unrelated texts for contradictions.
        """
        texts = {text for pair in pairs for text in pair}
        parts = {text: fitting(runner, sentences(text)) or [""] for text in texts}
        premises = {premise for premise, _ in pairs}
        near = {premise: Evidence(parts[premise]) for premise in premises}
        wide = {premise: Evidence(passages(runner, parts[premise])) for premise in premises}
        closest = {
            (premise, claim): near[premise].covering(claim, JOINED)
            for premise, hypothesis in pairs
            for claim in parts[hypothesis]
            if claim not in parts[premise]
        }
        logits = classify(runner, runner.tokenize((t, c) for (_, c), t in closest.items()))
        others = {
            (premise, claim): wide[premise].nearest(claim, _MOST_PASSAGES)
            for (premise, claim), text in closest.items()
            if not self.entails(logits[text, claim])
        }
        retried = ((text, claim) for (_, claim), own in others.items() for text in own)
        logits |= classify(runner, runner.tokenize(retried))

        def support(premise: str, claim: str) -> float:
            # A sentence entails itself. A model's doubts of that would add up over a long copy.
            if (premise, claim) not in closest:
                return self.outputs[0].high
            tried = [logits[text, claim] for text in others.get((premise, claim), ())]
            counted = [logits[closest[premise, claim], claim], *filter(self.entails, tried)]
            return max(map(self.value, counted))

        return {
            (p, h): self._conjunction([support(p, claim) for claim in parts[h]]) for p, h in pairs
        }

    def _conjunction(self, values: Sequence[float]) -> float:
        """The weakest value times the mean of the others, on a scale of 0 to 1.

        A mean would let length hide a contradiction, and a minimum would ignore a second one.
        """
        low, high = self.outputs[0].low, self.outputs[0].high
        weakest, *others = sorted((value - low) / (high - low) for value in values)
        return low + (high - low) * weakest * fmean(others or [1])
