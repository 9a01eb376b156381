"""COMET (Rei et al. 2020), by the unbabel-comet package in an environment of its own.

The model is a Hub id or a folder with hparams.yaml and checkpoints/model.ckpt. Each reference is
scored apart and the best counts. The checkpoint may hold only weights, not code, unless
`trust_remote_code` is set. XCOMET and UniTE score a row without a reference from its source alone,
under the flag `no_reference`. The released checkpoints are untested.
"""

import functools
import json
import math
import os
import re
import subprocess
import tempfile
import weakref
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal

from metricprobe.core.errors import UnavailableError
from metricprobe.core.metric import Output, Result
from metricprobe.core.options import Count
from metricprobe.core.text import is_blank
from metricprobe.core.types import Segment
from metricprobe.metrics._models.base import Pretrained, active_flags, token_flags
from metricprobe.metrics._models.checkpoint import Checkpoint, find_checkpoint
from metricprobe.metrics._models.model_cache import cached_model, clear_model_cache
from metricprobe.metrics._models.runner import ModelInput
from metricprobe.metrics._models.unknown_tokens import is_unreadable
from metricprobe.metrics.comet_environment import installed_python

_UNIFIED = ("unified_metric", "xcomet_metric")
_SET_UP = (
    "Run `python -m metricprobe.metrics.comet_environment` once, or set METRICPROBE_COMET_PYTHON "
    "to a Python that has unbabel-comet."
)


@dataclass(frozen=True, kw_only=True)
class Comet(Pretrained):
    name: str = "comet"
    model: str = "Unbabel/wmt22-comet-da"
    python: str | None = None
    missing_source: Literal["error", "reference"] = "error"
    """With `reference`, the first reference stands in for a source, under the flag `no_source`."""
    batch_size: Count = 16

    takes_blank: ClassVar[bool] = True
    version: ClassVar[int] = 3
    citations = ("rei2020",)

    @functools.cached_property
    def checkpoint(self) -> Checkpoint:
        return find_checkpoint(self.model, self.revision, config="hparams.yaml")

    @property
    def needs_references(self) -> bool:  # type: ignore[override]
        is_unified = self.checkpoint.config.get("class_identifier") in _UNIFIED
        return "ref" in self._roles and not (is_unified and "src" in self._roles)

    @property
    def needs_source(self) -> bool:  # type: ignore[override]
        return "src" in self._roles

    def why_unscorable(self, segment: Segment) -> str | None:
        return None if self._borrows_source(segment) else super().why_unscorable(segment)

    @property
    def outputs(self) -> tuple[Output, ...]:
        return (Output(self.name, -math.inf, math.inf, worst=-100.0),)

    @property
    def settings(self) -> Mapping[str, object]:
        package = _comet_version(self._interpreter)
        return {**super().settings, "comet": package, "missing_source": self.missing_source}

    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        rows = [self._samples(segment) for segment in segments]
        samples = [sample for row in rows for sample in row]
        answer = self._ask({"samples": samples, "refuse_long": self.overflow == "error"})

        def model_input(ids: list[int], text: str, cut: bool, known: str | None) -> ModelInput:
            unreadable = known is not None and is_unreadable(text, known)
            return ModelInput(tuple(ids), None, text, cut, unreadable, known is not None)

        described = zip(samples, answer["ids"], answer["truncated"], answer["known"], strict=True)
        tokens = [
            {r: model_input(ids[r], text, cut, known.get(r)) for r, text in sample.items()}
            for sample, ids, cut, known in described
        ]
        self.check_lengths(max(sample.values(), key=len) for sample in tokens)
        scored = zip(answer["scores"], tokens, strict=True)
        results = []
        for segment, row in zip(segments, rows, strict=True):
            scores, read = zip(*(next(scored) for _ in row), strict=True)
            flags = token_flags(read[0]["mt"], [texts.get("ref", texts["mt"]) for texts in read])
            flags += active_flags(
                unknown_tokens="unknown_tokens" not in flags
                and any(text.unreadable for text in read[0].values()),
                no_source=self._borrows_source(segment),
                no_reference="ref" in self._roles and not segment.references,
            )
            results.append(self.result([max(scores)], flags, read[0]["mt"].seen))
        return results

    @property
    def _roles(self) -> Sequence[str]:
        hparams = self.checkpoint.config
        is_referenceless = hparams.get("class_identifier") == "referenceless_regression_metric"
        usual = ["mt", "src"] if is_referenceless else ["mt", "src", "ref"]
        return hparams.get("input_segments") or usual

    def _borrows_source(self, segment: Segment) -> bool:
        lacks_one = "src" in self._roles and is_blank(segment.source or "")
        return lacks_one and self.missing_source == "reference" and bool(segment.references)

    def _samples(self, segment: Segment) -> list[dict[str, str]]:
        sample = {"mt": segment.candidate}
        if self._borrows_source(segment):
            sample["src"] = segment.references[0]
        elif "src" in self._roles:
            sample["src"] = segment.source or ""
        if "ref" not in self._roles or not segment.references:
            return [sample]
        return [sample | {"ref": reference} for reference in segment.references]

    @property
    def _interpreter(self) -> str:
        python = self.python or os.environ.get("METRICPROBE_COMET_PYTHON") or installed_python()
        if not python:
            raise UnavailableError(f"COMET needs an environment of its own. {_SET_UP}")
        return str(Path(python).expanduser())

    def _ask(self, request: Mapping[str, Any]) -> Any:
        weights = self.checkpoint.file("checkpoints/model.ckpt")
        if weights is None:
            raise UnavailableError(f"{self.model} lacks checkpoints/model.ckpt. Put it there.")
        # -I keeps the script's folder off the worker's import path.
        script = Path(__file__).with_name("worker.py")
        parts = (self._interpreter, "-I", script, weights, self.device, self.dtype, self.batch_size)
        command, trust = tuple(map(str, parts)), self.trust_remote_code
        worker = cached_model(
            (command, self.checkpoint, trust),
            lambda: _Worker(command, trust),
            lambda: weights.stat().st_size,
        )
        try:
            return worker.ask(request)
        except BaseException:
            # After Ctrl-C, its late answer would be taken for that of the next request.
            worker.stop()
            clear_model_cache()
            raise


class _Worker:
    def __init__(self, command: Sequence[str], trusted: bool) -> None:
        # Lightning takes SLURM_NTASKS to mean that it should wait for other processes.
        environment = {key: value for key, value in os.environ.items() if key != "SLURM_NTASKS"}
        environment[f"TORCH_FORCE_{'NO_' if trusted else ''}WEIGHTS_ONLY_LOAD"] = "1"
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (closed by `stop`)
        pipe = subprocess.PIPE
        self._process: Any = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=self._log, env=environment
        )
        self.stop = weakref.finalize(self, _stop, self._process, self._log)

    def ask(self, request: Mapping[str, Any]) -> Any:
        with suppress(BrokenPipeError):
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
        if (line := self._process.stdout.readline()).endswith(b"\n"):
            return json.loads(line)
        status = self._process.wait()
        self._log.seek(0)
        log = self._log.read().decode(errors="replace")
        cause = ["no message", *re.findall(r"(?m)^[\w.]*(?:Error|Exception)\b.*", log)][-1]
        raise UnavailableError(
            f"COMET stopped with status {status} ({cause[:300]}). Check its model and device; "
            "a checkpoint that holds more than weights needs trust_remote_code=true."
        )


def _stop(process: Any, log: Any) -> None:
    process.kill()
    process.wait()
    for stream in (process.stdin, process.stdout, log):
        with suppress(BrokenPipeError):
            stream.close()


@functools.cache
def _comet_version(python: str) -> str:
    code = "import importlib.metadata as m; print(m.version('unbabel-comet'))"
    try:
        return subprocess.run(
            [python, "-I", "-c", code], capture_output=True, text=True, check=True
        ).stdout.strip()
    except (OSError, subprocess.CalledProcessError) as error:
        raise UnavailableError(f"{python} is no Python with unbabel-comet. {_SET_UP}") from error
