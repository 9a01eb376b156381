"""Puts many questions to a server: announced, several at a time, and none twice."""

import itertools
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue

from metricprobe.core.errors import UserError, notice
from metricprobe.core.progress import progress_bar
from metricprobe.metrics.judge import paid_answers
from metricprobe.metrics.judge.answers import REJECTIONS, Answer
from metricprobe.metrics.judge.definition import JudgeDefinition
from metricprobe.metrics.judge.questions import Question
from metricprobe.metrics.judge.remote import Server

_TRIAL = 20
"""If none of the first so many answers can be read, no more are bought."""
_GRACE_SECONDS = 5


class Calls:
    """Fills the judge's `answers`, which hold what was bought even if a later call fails."""

    def __init__(self, judge: JudgeDefinition) -> None:
        self.judge, self.server = judge, Server(judge)
        self._waiting: SimpleQueue[Question] = SimpleQueue()
        self._arrived: SimpleQueue[Answer | Exception] = SimpleQueue()
        self._retried: set[Question] = set()
        self._unread = itertools.count(1)
        self._is_readable = False

    def make(self, questions: Sequence[Question]) -> None:
        judge = self.judge
        wanted = [question for question in questions if not self._recall(question)]
        if questions:
            earlier = len(questions) - len(wanted)
            reuse = f", and reuses {earlier:,} answers of a run that did not finish"
            plan = f"{judge.name} will make {len(wanted):,} calls to {judge.url}"
            notice(f"{plan}{reuse if earlier else ''}.")
        try:
            with self.server.client:
                self._buy(wanted)
        except UserError as error:
            kept = sum(question in judge.answers for question in questions)
            resume = f" {kept:,} answers are kept, and the same command goes on from them."
            raise type(error)(f"{error}{resume if self._is_readable else ''}") from None
        finally:
            for message in self.server.concessions:
                notice(message)
            if bought := self.server.bought:
                notice(f"{judge.name} made {len(bought):,} calls{_tokens(bought)}.")

    def _recall(self, question: Question) -> bool:
        """An earlier answer counts only if it can be read."""
        if (answer := paid_answers.find(self.judge.answer_key(question))) is None:
            return False
        if self.judge.read(answer).why_missing:
            self._retried.add(question)
            return False
        self.judge.answers[question] = answer
        self._is_readable = True
        return True

    def _buy(self, questions: Sequence[Question]) -> None:
        for question in questions:
            self._waiting.put(question)
        # Daemons, so that a server that hangs cannot keep an interrupted program alive.
        count = min(self.judge.concurrency, len(questions))
        workers = [threading.Thread(target=self._work, daemon=True) for _ in range(count)]
        patience = _GRACE_SECONDS
        try:
            for worker in workers:
                worker.start()
            self._watch(len(questions))
        except UserError:
            patience = int(self.judge.timeout) + 1
            raise
        finally:
            self.server.stopped.set()
            deadline = time.monotonic() + patience  # the calls under way are paid for
            for worker in filter(threading.Thread.is_alive, workers):
                worker.join(max(deadline - time.monotonic(), 0))

    def _watch(self, total: int) -> None:
        tokens = 0
        with progress_bar(self.judge.name, total, "call") as bar:
            for _ in range(total):
                if isinstance(outcome := self._next_outcome(), Exception):
                    raise outcome
                tokens += (outcome.prompt_tokens or 0) + (outcome.completion_tokens or 0)
                bar.set_postfix_str(f"{tokens:,} tokens" if tokens else "", refresh=False)
                bar.update()

    def _next_outcome(self) -> Answer | Exception:
        """A wait without end would not notice every interrupt."""
        while True:
            with suppress(Empty):
                return self._arrived.get(timeout=0.2)

    def _work(self) -> None:
        try:
            while not self.server.stopped.is_set():
                self._arrived.put(self._ask(self._waiting.get_nowait()))
        except Empty:
            return
        except Exception as error:
            self._arrived.put(error)
            self.server.stopped.set()

    def _ask(self, question: Question) -> Answer:
        judge, prompt = self.judge, question.prompt()
        answer = judge.answers[question] = self.server.ask(prompt)
        paid_answers.keep(judge.answer_key(question), prompt, answer)
        reason = judge.read(answer).why_missing
        if reason is None:
            self._is_readable = True
        elif self._is_on_trial(question, reason) and next(self._unread) == _TRIAL:
            raise judge.unreadable(f"its first {_TRIAL} answers", reason)
        return answer

    def _is_on_trial(self, question: Question, reason: str) -> bool:
        """Questions that failed before may be all that the score cache lacks."""
        is_new = question not in self._retried and reason not in REJECTIONS
        return is_new and not self._is_readable and self.judge.max_missing < 1


def _tokens(answers: Sequence[Answer]) -> str:
    counted = [answer for answer in answers if answer.prompt_tokens is not None]
    if not counted:
        return "; the server does not count tokens"
    read = sum(answer.prompt_tokens or 0 for answer in counted)
    written = sum(answer.completion_tokens or 0 for answer in counted)
    return f", which used {read:,} prompt tokens and {written:,} completion tokens"
