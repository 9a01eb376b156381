"""The one place where edits are chosen and abstentions counted. Probes list, and choose nothing."""

import copy
import random
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar, Protocol, Self, TypeVar

from pydantic import Field

from metricprobe.core.errors import require_choice
from metricprobe.core.languages import ENGLISH_CODE
from metricprobe.core.options import Many
from metricprobe.core.probe import Generated, Probe
from metricprobe.core.types import Contrast, Corpus, Entry
from metricprobe.probes._base.language import Language
from metricprobe.probes._base.variants import Abstention
from metricprobe.probes._designs.generation import Outcome, Request, generate_together
from metricprobe.probes.lang.lookup import language_for


class Choice(Protocol):
    """What the sampler reads of a `Variant`, or of a bias probe's `Swap`."""

    @property
    def phenomenon(self) -> str: ...
    @property
    def dose(self) -> float | None: ...
    @property
    def alternative(self) -> bool: ...


_Choice = TypeVar("_Choice", bound=Choice)


@dataclass(frozen=True, kw_only=True)
class SampledProbe(Probe):
    phenomena: Many[str] | None = None
    """Keep only these; None keeps all."""
    language_code: Annotated[str, Field(pattern="^[a-zA-Z]")] = ENGLISH_CODE
    """Set from the run's `language`."""

    known_phenomena: ClassVar[tuple[str, ...]]
    allows_repeats: ClassVar[bool] = True
    """Whether two sentences may give the same pair of segments."""

    def __post_init__(self) -> None:
        super().__post_init__()
        for phenomenon in self.phenomena or ():
            require_choice(f"phenomenon of {self.name}", phenomenon, self.known_phenomena)

    @property
    def language(self) -> Language:
        return language_for(self.language_code)

    def in_language(self, code: str) -> Self:
        probe = copy.copy(self)  # a user's class may have an `__init__` that `replace` cannot call
        object.__setattr__(probe, "language_code", code)
        return probe

    @property
    def is_offered(self) -> bool:
        """Whether it can run in its language. A user's probe is taken to suit any."""
        return self.language.has_parser or not self.needs_parser

    @property
    def uses_parser(self) -> bool:
        """For its own rules, or for the rewordings of the `balanced` design."""
        return self.needs_parser

    @property
    def needs_parser(self) -> bool:
        return False

    @property
    def tools(self) -> dict[str, str]:
        return {"parser": self.language.parser.version()} if self.uses_parser else {}

    def wants(self, phenomenon: str) -> bool:
        return self.phenomena is None or not phenomenon or phenomenon in self.phenomena

    def texts_to_parse(self, rows: Sequence[Entry]) -> Iterable[str]:
        """What `draft` will parse, so that it can be parsed in a batch."""
        return [text for row in rows for text in wordings(row)] if self.uses_parser else []

    @abstractmethod
    def select(self, entries: Sequence[Entry]) -> Sequence[Entry | Abstention]:
        """The entries to edit, and why any other is left out."""

    @abstractmethod
    def contrasts(self, entry: Entry, salt: int) -> Iterable[Contrast | Abstention]:
        """An entry's chosen edits, in each design."""

    def generate(self, corpus: Corpus, rng: random.Random) -> Generated:
        (generated,) = generate_together([Request(self, corpus, rng.getrandbits(64))])
        return generated

    def draft(self, rows: Sequence[Entry], salt: int) -> Iterator[Outcome]:
        """All that the rows of one sentence give."""
        for row in rows:
            yield from list(self.contrasts(row, salt)) or [Abstention("no rule applies")]

    def identity(self, item: Contrast) -> Hashable:
        """Of several items with the same identity, only the first is kept."""
        return item if self.allows_repeats else (item.a, item.b)

    def choose(
        self, outcomes: Iterable[_Choice | Abstention], seed: str, per_text: int | None = None
    ) -> Iterator[_Choice | Abstention]:
        """One alternative for each phenomenon and dose, of at most `per_text` phenomena.

        One draw gives the position in every list of alternatives. So lists that run in parallel
        stay together, as doses do, and leaving a phenomenon out changes no other's edit.
        """
        rng = random.Random(f"choice:{seed}")
        position = rng.random()
        options: dict[str, dict[float | None, list[_Choice]]] = defaultdict(dict)
        reasons: dict[Abstention, None] = {}
        for outcome in (one for one in outcomes if self.wants(one.phenomenon)):
            if isinstance(outcome, Abstention) and outcome.phenomenon:
                reasons[outcome] = None
            elif not isinstance(outcome, Abstention) and outcome.alternative:
                options[outcome.phenomenon].setdefault(outcome.dose, []).append(outcome)
            else:
                yield outcome
        yield from (reason for reason in reasons if reason.phenomenon not in options)
        tiers = self.language.priorities.get(self.name) or [list(options)]
        ranked = [name for tier in tiers for name in rng.sample(tier, len(tier)) if name in options]
        surplus = ranked[per_text:] if per_text else []
        for phenomenon, by_dose in options.items():
            if phenomenon not in surplus:
                yield from (found[int(position * len(found))] for found in by_dose.values())


def wordings(entry: Entry) -> list[str]:
    return [*entry.references, *([entry.candidate] if entry.candidate else [])]
