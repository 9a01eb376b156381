"""A server's answers on disk, each from the moment that it arrives until its run is saved.

So a run that fails or is stopped buys nothing again, and a finished one leaves nothing that could
go stale when the server changes. An answer is one file, named by a hash of its request.
"""

import dataclasses
import json
from collections.abc import Iterable

from metricprobe.core.errors import UserError
from metricprobe.io.store import Store
from metricprobe.metrics.judge.answers import Answer

STORE = Store("answers")


def find(key: str) -> Answer | None:
    content = STORE.read(key)
    return Answer(**json.loads(content)["answer"]) if content else None


def keep(key: str, prompt: str, answer: Answer) -> None:
    content = json.dumps({"prompt": prompt, "answer": dataclasses.asdict(answer)}, indent=1)
    try:
        STORE.write(key, content.encode())
    except OSError as error:
        raise UserError(
            f"Cannot keep a judge's answers in {STORE.folder} ({error.strerror}), so a failure "
            "would lose them. Make room, or set METRICPROBE_CACHE."
        ) from error


def release(keys: Iterable[str]) -> None:
    STORE.remove(keys)
