"""The base of probes whose rules apply to almost any text, when every item costs encoder time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from metricprobe.core.errors import UserError
from metricprobe.probes.rules import Abstention, RuleProbe

_Outcome = TypeVar("_Outcome")


@dataclass(frozen=True, kw_only=True)
class RationedProbe(RuleProbe):
    per_text: int | None = 1
    """At most so many phenomena for each text; None gives every one that applies."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.per_text is not None and (type(self.per_text) is not int or self.per_text < 1):
            raise UserError(
                f"probe.{self.name}.per_text is {self.per_text!r}. "
                "Give a whole number of at least 1, or null for no limit."
            )

    def among(self, phenomena: Iterable[str]) -> list[str]:
        """Those that the user asked for, so that no other takes a text's ration."""
        return [name for name in phenomena if self.phenomena is None or name in self.phenomena]

    def ration(self, by_phenomenon: Iterable[Iterable[_Outcome]]) -> Iterator[_Outcome]:
        """Each phenomenon's outcomes in turn, until `per_text` of them have given an item."""
        productive = 0
        for outcomes in map(list, by_phenomenon):
            yield from outcomes
            productive += any(not isinstance(outcome, Abstention) for outcome in outcomes)
            if productive == self.per_text:
                return
