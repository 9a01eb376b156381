"""Any program as a metric, run with no shell.

It reads JSON Lines from standard input, each with `candidate`, `references` (a list), `reference`
(the first of them) and `source`, and prints a score a line. It is cached only with a `version`.
"""

import hashlib
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from metricprobe.core.errors import UserError
from metricprobe.core.text import digest
from metricprobe.core.types import Segment
from metricprobe.metrics._lexical.base import require_number
from metricprobe.metrics._user.base import OutsideMetric
from metricprobe.metrics._user.program import score_with_program

# Scripts are hashed into the signature. A checkpoint would take too long: `version` stands for it.
_LARGEST_SCRIPT = 1_000_000


@dataclass(frozen=True, kw_only=True)
class Command(OutsideMetric):
    name: str = "command"
    command: str | Sequence[str] | None = None
    """A list of arguments, or one string that is split as a shell would split it."""
    version: str | None = None
    timeout: float | None = 3600
    """Seconds for one call, of up to `chunk_size` segments."""

    needs_references: ClassVar[bool] = False
    chunk_size: ClassVar[int] = 10_000  # the program may load a model at each start

    def __post_init__(self) -> None:
        super().__post_init__()
        if isinstance(self.command, list):
            object.__setattr__(self, "command", tuple(self.command))
        if self.timeout is not None:
            require_number(f"{self.name}.timeout", self.timeout, 0.001, 1e6)

    @property
    def settings(self) -> dict[str, object]:
        # Arguments can hold keys, and signatures get published: show only their hash.
        arguments = self._arguments
        return {
            "version": self.version,
            "program": Path(arguments[0]).name,
            "command": digest([arguments, [_script_hash(Path(word)) for word in arguments]]),
        }

    @property
    def cacheable(self) -> bool:
        return self.version is not None

    def scores(self, segments: Sequence[Segment]) -> list[float]:
        records = [
            {
                "candidate": segment.candidate,
                "reference": segment.references[0] if segment.references else None,
                "references": segment.references,
                "source": segment.source,
            }
            for segment in segments
        ]
        return score_with_program(self._arguments, records, name=self.name, timeout=self.timeout)

    @property
    def _arguments(self) -> list[str]:
        if isinstance(self.command, tuple):
            arguments = [str(word) for word in self.command]
        else:
            try:
                arguments = shlex.split(str(self.command or ""))
            except ValueError as error:
                raise UserError(f"{self.name}: cannot split the command ({error}).") from error
        if not arguments:
            raise UserError(
                f"{self.name} needs a program: set metrics.command.command=[python,score.py]."
            )
        return arguments


def _script_hash(path: Path) -> str | None:
    try:
        if path.is_file() and path.stat().st_size <= _LARGEST_SCRIPT:
            return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:  # an argument too long for a path, or a file that only the program may read
        pass
    return None
