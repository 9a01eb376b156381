"""The interface of a probe."""

import random
from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass, field
from typing import ClassVar

from metricprobe.core.options import Options
from metricprobe.core.types import Contrast, Corpus


@dataclass
class Generated:
    contrasts: list[Contrast] = field(default_factory=list)
    abstentions: Counter[str] = field(default_factory=Counter)
    """How often the probe made no item, by reason."""
    unbalanced: list[str] = field(default_factory=list)
    """The phenomena that have errors but no `balanced` pairs."""
    sources_read: int = 0
    offered: int = 0
    """How many errors had a rewording as far from the reference, before they were balanced."""


class Probe(Options, ABC):
    """Turns a corpus into contrasts. Subclasses are frozen dataclasses of their options."""

    name: ClassVar[str]
    version: ClassVar[int] = 1
    """Recorded in the manifest. It rises when the same corpus and seed give other items."""

    @abstractmethod
    def generate(self, corpus: Corpus, rng: random.Random) -> Generated: ...

    def config_key(self, option: str) -> str:
        return f"probe.{self.name}.{option}"

    @property
    def tools(self) -> dict[str, str]:
        """Versions of outside tools that shape the items, for the manifest and the suite cache."""
        return {}
