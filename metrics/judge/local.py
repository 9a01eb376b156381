"""Ratings from the first token of a local instruction model's answer."""

import datetime
from collections.abc import Sequence

from metricprobe.core.errors import UserError
from metricprobe.metrics._models.base import token_flags
from metricprobe.metrics._models.likelihood import logit_slices
from metricprobe.metrics._models.runner import Loaded, Tokens
from metricprobe.metrics.judge.ratings import RATINGS, Question, Verdict, expected_rating

# Some chat templates write today's date into the prompt, which would move the scores.
_TODAY = datetime.date(2025, 1, 1)
_PLACEHOLDER = "METRICPROBE_MESSAGE"


class LocalJudge:
    def __init__(self, loaded: Loaded, max_tokens: int) -> None:
        self.loaded, self.limit = loaded, min(max_tokens, loaded.limit)
        last_ids = {loaded.plain_ids(space + r)[-1] for r in RATINGS for space in ("", " ")}
        self.answers = {i: loaded.tokenizer.decode([i]) for i in sorted(last_ids)}
        has_digits = set(RATINGS) <= {answer.strip() for answer in self.answers.values()}
        if not (loaded.tokenizer.chat_template and has_digits):
            raise UserError(
                f"{loaded.checkpoint.name} cannot judge: it needs a chat template and a token for "
                "each digit. Choose an instruction model, such as Qwen/Qwen2.5-1.5B-Instruct."
            )

    def tokenize(self, question: Question) -> Tokens:
        longest = max(question.texts, key=len)
        kept = len(longest)
        while len(ids := self._chat_ids(question.prompt(kept))) > self.limit:
            kept = kept * self.limit // len(ids)
            if not kept:
                raise UserError(
                    f"The judge's prompt leaves no room for texts in {self.limit} tokens. "
                    "Shorten it or raise max_tokens."
                )
        return Tokens(ids, text=longest, truncated=kept < len(longest))

    def rate(self, questions: Sequence[Question], prompts: Sequence[Tokens]) -> list[Verdict]:
        verdicts = self.loaded.map(self._rate_batch, prompts, len)
        rated = []
        for question, prompt in zip(questions, prompts, strict=True):
            candidate, reference = (
                Tokens(self.loaded.plain_ids(text), text=text, truncated=prompt.truncated)
                for text in (question.candidate, question.reference)
            )
            verdict = verdicts[prompt]
            flags = verdict.flags + token_flags(candidate, [reference])
            rated.append(Verdict(verdict.rating, flags, candidate.seen))
        return rated

    def _rate_batch(self, prompts: Sequence[Tokens]) -> list[Verdict]:
        last = self.loaded.pad([[0] * (len(prompt) - 1) + [1] for prompt in prompts], 0).bool()
        return [
            expected_rating(zip(self.answers.values(), row, strict=True))
            for logits in logit_slices(self.loaded.model, self.loaded.inputs(prompts), last)
            for row in logits.cpu().double().softmax(dim=1)[:, list(self.answers)].tolist()
        ]

    def _chat_ids(self, message: str) -> tuple[int, ...]:
        plain = self.loaded.plain_ids(message)
        if plain == self._control_ids(message):
            return self._control_ids(self._chat(message))
        # A control token typed in a text must not end the user's turn.
        before, _, after = self._chat(_PLACEHOLDER).partition(_PLACEHOLDER)
        return self._control_ids(before) + plain + self._control_ids(after)

    def _chat(self, message: str) -> str:
        text: str = self.loaded.tokenizer.apply_chat_template(
            [{"role": "user", "content": message}],
            tokenize=False,
            add_generation_prompt=True,
            enable_thinking=False,
            strftime_now=_TODAY.strftime,
        )
        return text

    def _control_ids(self, text: str) -> tuple[int, ...]:
        encoded = self.loaded.tokenizer(
            text, add_special_tokens=False, split_special_tokens=False, verbose=False
        )
        return tuple(encoded["input_ids"])
