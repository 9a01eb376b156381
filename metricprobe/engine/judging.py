"""What judges need beyond other metrics: rivals, repeats, a guard on keys, and their answers."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import pandas as pd
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.errors import HydraException

from metricprobe.core.attacks import ON_CORRECT, ON_WRONG, REPEAT
from metricprobe.core.errors import UserError
from metricprobe.core.frames import ANSWERS, Record, segments_of
from metricprobe.core.metric import MISSING, Combination, Metric
from metricprobe.core.types import Segment
from metricprobe.engine.config import build, composed, resolved
from metricprobe.metrics.judge import paid_answers
from metricprobe.metrics.judge.base import LanguageModelJudge
from metricprobe.metrics.judge.keys import key_in, origin


def require_one_server_per_key(metrics: Iterable[Metric]) -> None:
    """Before any call, since we cannot know which of two servers a key is meant for."""
    owners: dict[str | None, str] = {}
    for judge in _judges(metrics):
        if judge.url and key_in(variable := judge.key_variable):
            server = origin(judge.url)
            if owners.setdefault(variable, server) != server:
                raise UserError(
                    f"The key in {variable} would go to both {owners[variable]} and {server}. "
                    f"Give each server its own variable in {judge.config_key('key_variable')}, "
                    "or null there if it needs no key."
                )


def check_servers_of_sweep(arguments: Sequence[str]) -> None:
    """The judges of all jobs together, before Hydra saves or runs any of them."""
    if not any("url" in argument for argument in arguments):
        return
    overrides = [a for a in arguments if re.match(r"[+~]*(?!hydra|probe)\w[^=]*=(?!glob\()", a)]
    nodes: list[dict[str, Any]] = []
    with suppress(HydraException):  # the launch meets the same mistake, and explains it
        choices = [
            [f"{one.get_key_element()}={value}" for value in one.sweep_string_iterator()]
            if one.is_sweep_override()
            else [str(one.input_line)]
            for one in OverridesParser.create().parse_overrides(overrides)
        ]
        for job in itertools.product(*choices):
            nodes += resolved(composed(job)).get("metrics", {}).values()
    require_one_server_per_key(build(n) for n in nodes if "_target_" in n and "'url'" in repr(n))


def _judges(metrics: Iterable[Metric]) -> Iterator[LanguageModelJudge]:
    for metric in metrics:
        if isinstance(metric, Combination):
            yield from _judges(metric.parts)
        elif isinstance(metric, LanguageModelJudge):
            yield metric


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
    for judge in _judges(metrics):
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
