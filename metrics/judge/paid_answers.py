"""A server's answers on disk, each from the moment that it arrives until its run is saved.

So a run that fails or is stopped buys nothing again, and a finished one leaves nothing that could
go stale when the server changes. An answer is one file, named by a hash of its request.
"""

import dataclasses
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from metricprobe.core.errors import UserError
from metricprobe.io.atomic import staged
from metricprobe.io.locations import cache_root
from metricprobe.metrics.judge.answers import Answer


def folder() -> Path:
    return cache_root() / "answers"


def find(key: str) -> Answer | None:
    try:
        return Answer(**json.loads(_file(key).read_bytes())["answer"])
    except (OSError, ValueError, TypeError, KeyError):
        return None


def keep(key: str, prompt: str, answer: Answer) -> None:
    content = json.dumps({"prompt": prompt, "answer": dataclasses.asdict(answer)}, indent=1)
    try:
        with staged(_file(key)) as draft:
            draft.write_text(content, "utf-8")
    except OSError as error:
        raise UserError(
            f"Cannot keep a judge's answers in {folder()} ({error.strerror}), so a failure would "
            "lose them. Make room, or set METRICPROBE_CACHE."
        ) from error


def release(keys: Iterable[str]) -> None:
    for key in keys:
        with suppress(OSError):
            _file(key).unlink()


def _file(key: str) -> Path:
    return folder() / f"{key}.json"
