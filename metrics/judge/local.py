"""Asks a local instruction model: for the probability of each verdict, or to write an answer."""

import datetime
import math
from collections.abc import Sequence

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Result
from metricprobe.metrics._models.base import token_flags
from metricprobe.metrics._models.likelihood import logit_slices
from metricprobe.metrics._models.prefix_tree import Ids, PrefixTree, shares_prefixes
from metricprobe.metrics._models.runner import ModelInput
from metricprobe.metrics.judge.answers import CUT_OFF, STOP, Answer
from metricprobe.metrics.judge.definition import JudgeDefinition
from metricprobe.metrics.judge.questions import Question

# Some chat templates write today's date into the prompt, which would move the scores.
_TODAY = datetime.date(2025, 1, 1)
_PLACEHOLDER = "METRICPROBE_MESSAGE"


class LocalJudge:
    def __init__(self, options: JudgeDefinition) -> None:
        self.options, self.runner = options, options.load()
        self.spellings = {
            self._spelling(space + verdict): verdict
            for verdict in options.verdicts
            for space in ("", " ")
        }
        room = options.answer_tokens or max(map(len, self.spellings)) - 1
        self.limit = max(min(options.max_tokens, self.runner.limit - room), 0)
        can_answer = set(self.spellings.values()) == set(options.verdicts)
        if not (self.runner.tokenizer.chat_template and can_answer):
            raise UserError(
                f"{self.runner.checkpoint.name} cannot judge: it needs a chat template and tokens "
                "for each verdict. Choose an instruction model, such as Qwen/Qwen2.5-1.5B-Instruct."
            )

    def judge(self, questions: Sequence[Question]) -> list[Result]:
        prompts = {q: prompt for q in questions if (prompt := self._tokenize(q)) is not None}
        results = self._results(list(prompts), list(prompts.values())) if prompts else []
        found = dict(zip(prompts, results, strict=True))
        return [found.get(q) or Result.missing(self.options, "too_long") for q in questions]

    def _results(
        self, questions: Sequence[Question], prompts: Sequence[ModelInput]
    ) -> list[Result]:
        if self.options.answer_tokens:
            written = {prompt: self._write(prompt) for prompt in dict.fromkeys(prompts)}
            self.options.answers.update(
                zip(questions, map(written.__getitem__, prompts), strict=True)
            )
            results = [self.options.read(written[prompt]) for prompt in prompts]
        else:
            results = [self.options.weigh(chances) for chances in self._chances(prompts)]
        return list(map(self._flagged, results, questions, prompts))

    def _tokenize(self, question: Question) -> ModelInput | None:
        """None if the prompt does not fit, and may not be cut."""
        longest = max(question.texts, key=len)
        kept = len(longest)
        while len(ids := self._chat_ids(question.prompt(kept))) > self.limit:
            if self.options.overflow == "missing":
                return None
            if self.options.overflow == "error":
                raise UserError(
                    f"The text beginning {longest[:40]!r} makes a prompt too long for "
                    f"{self.options.name}. Raise {self.options.config_key('max_tokens')}."
                )
            kept = kept * self.limit // len(ids)
            if not kept:
                raise UserError(
                    f"The judge's prompt leaves no room for texts in {self.limit} tokens. "
                    "Shorten it, raise max_tokens or lower answer_tokens."
                )
        return ModelInput(ids, text=longest, truncated=kept < len(longest))

    def _flagged(self, result: Result, question: Question, prompt: ModelInput) -> Result:
        candidate, reference = (
            self.runner.plain_input(text, truncated=prompt.truncated)
            for text in (question.candidate, question.reference)
        )
        flags = result.flags + token_flags(candidate, [reference])
        return Result(result.values, flags, candidate.seen)

    def _spelling(self, verdict: str) -> Ids:
        """The verdict's tokens, without one that only marks the start of a word."""
        ids = self.runner.plain_ids(verdict)
        return ids if self.runner.tokenizer.decode(ids[:1]).strip() else ids[1:]

    def _chances(self, prompts: Sequence[ModelInput]) -> list[dict[str, float]]:
        """For each prompt, the probability that the answer begins with each verdict."""
        steps = list(
            {(ids[:n], token): None for ids in self.spellings for n, token in enumerate(ids)}
        )
        wanted = [(prompt.ids + start, token) for prompt in prompts for start, token in steps]
        found, rows = iter(self._next_token_chances(wanted)), []
        for _ in prompts:
            chance = {step: next(found) for step in steps}
            begun = {
                ids: math.prod(chance[ids[:n], token] for n, token in enumerate(ids))
                for ids in self.spellings
            }
            row = dict.fromkeys(self.options.verdicts, 0.0)
            for ids, verdict in self.spellings.items():
                # An answer that goes on from "1" to "10" is not a 1.
                longer = sum(begun[other] for other in begun if other[:-1] == ids)
                row[verdict] += max(begun[ids] - longer, 0)
            rows.append(row)
        return rows

    def _next_token_chances(self, wanted: Sequence[tuple[Ids, int]]) -> list[float]:
        if shares_prefixes(self.runner, max(len(ids) for ids, _ in wanted)):
            tree = PrefixTree(ids for ids, _ in wanted)
            nodes, tokens = [tree.paths[ids][-1] for ids, _ in wanted], [t for _, t in wanted]
            return list(map(math.exp, tree.log_probabilities(self.runner.model, nodes, tokens)))
        found = self.runner.map(self._last_chances, (ModelInput(ids) for ids, _ in wanted), len)
        return [found[ModelInput(ids)][token] for ids, token in wanted]

    def _last_chances(self, batch: Sequence[ModelInput]) -> list[dict[int, float]]:
        tokens = sorted({token for ids in self.spellings for token in ids})
        last = self.runner.pad([[0] * (len(prompt) - 1) + [1] for prompt in batch], 0).bool()
        return [
            dict(zip(tokens, row, strict=True))
            for logits in logit_slices(self.runner.model, self.runner.inputs(batch), last)
            for row in logits.cpu().double().softmax(dim=1)[:, tokens].tolist()
        ]

    def _write(self, prompt: ModelInput) -> Answer:
        """Greedily and alone, so that no batch can change it."""
        from transformers import GenerationConfig

        model, tokenizer = self.runner.model, self.runner.tokenizer
        ends = model.generation_config.eos_token_id or tokenizer.eos_token_id
        ends = ends if isinstance(ends, list) else [ends]
        # `generate` fills every setting that it is not given from the model's own, penalties too.
        model.generation_config = GenerationConfig(eos_token_id=ends, pad_token_id=ends[0])
        inputs, most = self.runner.inputs([prompt]), self.options.answer_tokens
        ids = model.generate(**inputs, max_new_tokens=most)[0, len(prompt) :].tolist()
        return Answer(
            tokenizer.decode([token for token in ids if token not in ends]),
            STOP if ids[-1] in ends else CUT_OFF,
            prompt_tokens=len(prompt),
            completion_tokens=len(ids),
        )

    def _chat_ids(self, message: str) -> tuple[int, ...]:
        plain = self.runner.plain_ids(message)
        if plain == self._ids_with_special_tokens(message):
            return self._ids_with_special_tokens(self._chat(message))
        # A special token typed in a text must not end the user's turn.
        before, _, after = self._chat(_PLACEHOLDER).partition(_PLACEHOLDER)
        return self._ids_with_special_tokens(before) + plain + self._ids_with_special_tokens(after)

    def _chat(self, message: str) -> str:
        text: str = self.runner.tokenizer.apply_chat_template(
            self.options.messages(message),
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
