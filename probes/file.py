"""A suite that someone else made, read from a file."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from metricprobe.core.errors import UserError
from metricprobe.core.probe import Generated, Probe
from metricprobe.core.types import Corpus
from metricprobe.io.datasets import bump_suite, demetr_suite
from metricprobe.io.datasets.llmbar import llmbar_suite
from metricprobe.io.decoder_marks import DecoderMarks
from metricprobe.io.suites import read_suite
from metricprobe.io.tables.quoting import Quoting

_PUBLISHED = {"demetr": demetr_suite, "bump": bump_suite, "llmbar": llmbar_suite}


@dataclass(frozen=True, kw_only=True)
class ReadySuite(Probe):
    path: str | None = None
    """A file, a DEMETR folder, or "demetr", "bump" or "llmbar" for a published set."""
    columns: Mapping[str, str] | None = None
    data_dir: str | None = None
    encoding: str | None = None
    quoting: Quoting | None = None
    decoder_marks: DecoderMarks = None

    name: ClassVar[str] = "file"

    def config_key(self, option: str) -> str:
        """Users set these options through the top-level keys."""
        return "corpus" if option == "path" else option

    def generate(self, corpus: Corpus, rng: random.Random) -> Generated:
        if self.path is None:
            raise UserError(
                "probe=file needs a suite. Add corpus=PATH, with the columns good, bad and "
                "reference or source."
            )
        if self.path in _PUBLISHED and not Path(self.path).exists():
            return Generated(_PUBLISHED[self.path](self.data_dir))
        return Generated(
            read_suite(
                self.path,
                self.columns,
                encoding=self.encoding,
                quoting=self.quoting,
                decoder_marks=self.decoder_marks,
            )
        )
