"""Any program as a metric, run with no shell.

It reads JSON Lines from standard input, each with `candidate`, `reference`, `references` (a list)
and `source`, and prints a score a line, or `null` where it has none. It is cached only with a
`version`.
"""

import hashlib
import os
import shlex
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from modulefinder import ModuleFinder
from pathlib import Path
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Result
from metricprobe.core.text import digest
from metricprobe.core.types import Segment
from metricprobe.metrics._user.base import ExternalMetric
from metricprobe.metrics._user.program import score_with_program

_VERSION = 2
"""The version of our way of calling a program. The option `version` is the program's own."""
# Scripts are hashed into the signature. A checkpoint would take too long: `version` stands for it.
_LARGEST_SCRIPT = 1_000_000


def _argument(value: object) -> object:
    return str(value) if isinstance(value, bool | os.PathLike) else value


@dataclass(frozen=True, kw_only=True)
class Command(ExternalMetric):
    name: str = "command"
    command: str | tuple[Annotated[str, BeforeValidator(_argument)], ...] | None = None
    """A list of arguments, or one string that is split as a shell would split it."""
    version: str | None = None
    reference_lists: bool = False
    """Whether a line has all of an item's references. If not, each gets a line of its own."""
    timeout: Annotated[float, Field(ge=0.001, le=1e6)] | None = 3600
    """Seconds for one call, of up to `chunk_size` segments."""

    needs_references: ClassVar[bool] = False
    chunk_size: ClassVar[int] = 10_000  # the program may load a model at each start

    @property
    def settings(self) -> dict[str, object]:
        # Arguments can hold keys, and signatures get published: show only their hash.
        arguments = self._arguments
        return {
            "v": _VERSION,
            "version": self.version,
            "program": Path(arguments[0]).name,
            "command": digest([arguments, [_script_hash(Path(word)) for word in arguments]]),
            **({"refs": "lists"} if self.reference_lists else {}),
            **self.blank_settings,
        }

    @property
    def takes_one_reference(self) -> bool:
        return not self.reference_lists

    @property
    def cacheable(self) -> bool:
        return self.version is not None

    def compute(self, segments: Sequence[Segment]) -> list[Result]:
        records = [
            {
                "candidate": segment.candidate,
                "reference": segment.references[0] if segment.references else None,
                "references": segment.references,
                "source": segment.source,
            }
            for segment in segments
        ]
        scores = score_with_program(self._arguments, records, self.name, self.timeout)
        return [self.result(score) for score in scores]

    @property
    def _arguments(self) -> list[str]:
        command = self.command or ()
        try:
            arguments = shlex.split(command) if isinstance(command, str) else list(command)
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
            files = [path, *_imported_neighbours(path)]
            return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    except OSError:  # an argument too long for a path, or a file that only the program may read
        pass
    return None


def _imported_neighbours(script: Path) -> list[Path]:
    """The modules of its own folder that a Python script imports, directly or not."""
    finder = ModuleFinder([str(script.parent)])
    if script.suffix == ".py":
        # It may be written for another Python, and the finder fails on namespace packages.
        with suppress(SyntaxError, ValueError, ImportError, AttributeError):
            finder.run_script(str(script))
    files = (vars(module)["__file__"] for module in finder.modules.values())
    return sorted({Path(file) for file in files if file} - {script})
