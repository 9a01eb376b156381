"""Ratings from the first token of a local instruction model's answer."""

import datetime
import math
from collections.abc import Sequence

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Result
from metricprobe.metrics._models.base import token_flags
from metricprobe.metrics._models.likelihood import logit_slices
from metricprobe.metrics._models.prefix_tree import PrefixTree, shares_prefixes
from metricprobe.metrics._models.runner import ModelInput, ModelRunner
from metricprobe.metrics.judge.ratings import RATINGS, Question, expected_rating

# Some chat templates write today's date into the prompt, which would move the scores.
_TODAY = datetime.date(2025, 1, 1)
_PLACEHOLDER = "METRICPROBE_MESSAGE"


class LocalJudge:
    def __init__(self, runner: ModelRunner, max_tokens: int) -> None:
        self.runner, self.limit = runner, min(max_tokens, runner.limit)
        last_ids = {runner.plain_ids(space + r)[-1] for r in RATINGS for space in ("", " ")}
        self.answers = {i: runner.tokenizer.decode([i]) for i in sorted(last_ids)}
        has_digits = set(RATINGS) <= {answer.strip() for answer in self.answers.values()}
        if not (runner.tokenizer.chat_template and has_digits):
            raise UserError(
                f"{runner.checkpoint.name} cannot judge: it needs a chat template and a token for "
                "each digit. Choose an instruction model, such as Qwen/Qwen2.5-1.5B-Instruct."
            )

    def tokenize(self, question: Question) -> ModelInput:
        longest = max(question.texts, key=len)
        kept = len(longest)
        while len(ids := self._chat_ids(question.prompt(kept))) > self.limit:
            kept = kept * self.limit // len(ids)
            if not kept:
                raise UserError(
                    f"The judge's prompt leaves no room for texts in {self.limit} tokens. "
                    "Shorten it or raise max_tokens."
                )
        return ModelInput(ids, text=longest, truncated=kept < len(longest))

    def rate(self, questions: Sequence[Question], prompts: Sequence[ModelInput]) -> list[Result]:
        verdicts = self._verdicts(list(dict.fromkeys(prompts)))
        rated = []
        for question, prompt in zip(questions, prompts, strict=True):
            candidate, reference = (
                self.runner.plain_input(text, truncated=prompt.truncated)
                for text in (question.candidate, question.reference)
            )
            verdict = verdicts[prompt]
            flags = verdict.flags + token_flags(candidate, [reference])
            rated.append(Result(verdict.values, flags, candidate.seen))
        return rated

    def _verdicts(self, prompts: Sequence[ModelInput]) -> dict[ModelInput, Result]:
        if not shares_prefixes(self.runner, max(map(len, prompts), default=0)):
            return self.runner.map(self._rate_batch, prompts, len)
        tree = PrefixTree(prompt.ids for prompt in prompts)
        nodes = [tree.paths[prompt.ids][-1] for prompt in prompts for _ in self.answers]
        tokens = list(self.answers) * len(prompts)
        found = map(math.exp, tree.log_probabilities(self.runner.model, nodes, tokens))
        return {
            prompt: expected_rating([(answer, next(found)) for answer in self.answers.values()])
            for prompt in prompts
        }

    def _rate_batch(self, prompts: Sequence[ModelInput]) -> list[Result]:
        last = self.runner.pad([[0] * (len(prompt) - 1) + [1] for prompt in prompts], 0).bool()
        return [
            expected_rating(zip(self.answers.values(), row, strict=True))
            for logits in logit_slices(self.runner.model, self.runner.inputs(prompts), last)
            for row in logits.cpu().double().softmax(dim=1)[:, list(self.answers)].tolist()
        ]

    def _chat_ids(self, message: str) -> tuple[int, ...]:
        plain = self.runner.plain_ids(message)
        if plain == self._ids_with_special_tokens(message):
            return self._ids_with_special_tokens(self._chat(message))
        # A special token typed in a text must not end the user's turn.
        before, _, after = self._chat(_PLACEHOLDER).partition(_PLACEHOLDER)
        return self._ids_with_special_tokens(before) + plain + self._ids_with_special_tokens(after)

    def _chat(self, message: str) -> str:
        text: str = self.runner.tokenizer.apply_chat_template(
            [{"role": "user", "content": message}],
            tokenize=False,
            add_generation_prompt=True,
            enable_thinking=False,
            strftime_now=_TODAY.strftime,
        )
        return text

    def _ids_with_special_tokens(self, text: str) -> tuple[int, ...]:
        encoded = self.runner.tokenizer(
            text, add_special_tokens=False, split_special_tokens=False, verbose=False
        )
        return tuple(encoded["input_ids"])
