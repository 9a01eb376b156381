"""Keeps short answers that are slow to find, such as a large file's hash, between processes."""

from collections.abc import Callable
from contextlib import suppress

from metricprobe.core.text import digest
from metricprobe.io.atomic import staged
from metricprobe.io.locations import cache_root


def memoised(section: str, question: object, find: Callable[[], str]) -> str:
    """`question` holds all that the answer depends on. A damaged answer is found again."""
    path = cache_root() / section / digest(question, 32)
    with suppress(OSError, ValueError):
        checksum, answer = path.read_text("utf-8").split(" ", 1)
        if checksum == digest(answer):
            return answer
    answer = find()
    with suppress(OSError), staged(path) as draft:
        draft.write_text(f"{digest(answer)} {answer}", "utf-8")
    return answer
