"""Scoring by another program: a JSON object a line in, a number a line out."""

import json
import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress

from metricprobe.core.errors import UnavailableError, UserError


def score_with_program(
    command: Sequence[str],
    records: Sequence[Mapping[str, object]],
    name: str,
    timeout: float | None,
) -> list[float | None]:
    """Run `command` once, with no shell, and return the scores that it prints.

    `name` is the metric's, for messages.
    """
    # Escaped to ASCII, a record is one line in any locale and to any line splitter.
    request = "".join(json.dumps(record) + "\n" for record in records).encode()
    answer = _run(command, request, name, timeout)
    lines = [line for line in answer.splitlines() if line.strip()]
    return [_number(line, position, name) for position, line in enumerate(lines, 1)]


def _run(command: Sequence[str], request: bytes, name: str, timeout: float | None) -> str:
    pipe = subprocess.PIPE
    try:
        process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
    except OSError as error:
        raise UnavailableError(
            f"{name}: cannot start {command[0]} ({error.strerror}). Check its path and permissions."
        ) from error
    with process:
        try:
            answer, complaints = process.communicate(request, timeout)
        except subprocess.TimeoutExpired:
            raise UserError(
                f"{name}: {command[0]} did not finish in {timeout:g} s. Raise the metric's timeout."
            ) from None
        finally:
            _stop(process)
    if process.returncode:
        last = complaints.decode(errors="replace").strip().rpartition("\n")[2][-300:]
        raise UserError(
            f"{name}: {command[0]} ended with status {process.returncode}: {last or 'no message'}"
        )
    return answer.decode("utf-8-sig", errors="replace")


def _stop(process: "subprocess.Popen[bytes]") -> None:
    """After a timeout or Ctrl-C, end the program and its children: a wrapper's may hold a GPU."""
    if process.returncode is not None:
        return
    if os.name == "posix":
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    else:
        process.kill()


def _number(line: str, position: int, name: str) -> float | None:
    if line.strip() == "null":
        return None
    with suppress(ValueError):
        return float(line)
    raise UserError(
        f"{name}: line {position} of the program's output is {line[:60]!r}, not a number. "
        "Print only scores there, and anything else to standard error."
    )
