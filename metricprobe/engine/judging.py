"""What judges need beyond other metrics: rivals, repeated calls, and a record of their answers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from metricprobe.core.attacks import ON_CORRECT, ON_WRONG, REPEAT
from metricprobe.core.frames import ANSWERS, Record, segments_of
from metricprobe.core.metric import MISSING, Metric
from metricprobe.core.types import Segment
from metricprobe.metrics.judge import paid_answers
from metricprobe.metrics.judge.base import LanguageModelJudge


def contrast_segments(items: pd.DataFrame) -> list[Segment]:
    """A suite's `a` segments, followed by its `b` segments."""
    is_repeat = (items["phenomenon"] == REPEAT) & items["design"].isin([ON_WRONG, ON_CORRECT])
    second = zip(segments_of(items, "b"), is_repeat, strict=True)
    return [
        *segments_of(items, "a"),
        *(replace(b, repeat=1) if again else b for b, again in second),
    ]


def with_rivals(segments: Sequence[Segment]) -> list[Segment]:
    """Each of `contrast_segments` against the other side, where the two share their context."""
    half, firsts, seconds = len(segments) // 2, [], []
    for a, b in zip(segments[:half], segments[half:], strict=True):
        is_shared = (a.references, a.source) == (b.references, b.source)
        # Both orders of a repeat are asked anew, and apart even where the texts are the same.
        firsts.append(replace(a, rival=b.candidate, repeat=2 * b.repeat) if is_shared else a)
        seconds.append(replace(b, rival=a.candidate) if is_shared else b)
    return firsts + seconds


def answer_rows(metrics: Iterable[Metric]) -> Iterator[dict[str, Any]]:
    for judge in (metric for metric in metrics if isinstance(metric, LanguageModelJudge)):
        for question, answer in sorted(judge.answers.copy().items()):
            result = judge.read(answer)
            yield {
                "metric": judge.name,
                "score": result.values[0],
                "flags": ",".join(result.flags),
                "answer": answer.text,
                "reasoning": answer.reasoning,
                "ending": answer.ending,
                "prompt": question.prompt(),
                "repeat": question.repeat,
                "prompt_tokens": answer.prompt_tokens,
                "completion_tokens": answer.completion_tokens,
                "key": judge.answer_key(question),
            }


def with_answers(record: Record, rows: list[dict[str, Any]]) -> Record:
    if not rows:
        return record
    counts = dict.fromkeys(["prompt_tokens", "completion_tokens"], "Int64")
    table = pd.DataFrame(rows).astype(counts).drop_duplicates(["metric", "key"], ignore_index=True)
    return replace(record, details={**record.details, ANSWERS: table})


def finish(record: Record) -> None:
    """Once a whole run is safe, the next one asks afresh. A partial run is yet to be resumed."""
    if ANSWERS in record.details and not record.manifest["failures"]:
        release(record.details[ANSWERS].to_dict("records"))


def release(rows: Iterable[dict[Any, Any]]) -> None:
    """An answer that could not be read stays, for the user to look at. It is never a score."""
    paid_answers.release(row["key"] for row in rows if MISSING not in row["flags"])
