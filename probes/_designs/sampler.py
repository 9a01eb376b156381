"""The one place where edits are chosen and abstentions counted. Probes list, and choose nothing."""

import copy
import random
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar, Protocol, Self, TypeVar

from pydantic import Field

from metricprobe.core.errors import require_choice
from metricprobe.core.languages import ENGLISH_CODE
from metricprobe.core.options import Many
from metricprobe.core.probe import Generated, Probe
from metricprobe.core.progress import progress_bar
from metricprobe.core.types import Contrast, Corpus, Entry, Segment
from metricprobe.probes._base.language import BUILT_IN, Language
from metricprobe.probes._base.variants import DUPLICATE, Abstention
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

    def prepare(self, texts: Sequence[str]) -> None:
        """Called once with every text, so that they are parsed in one batch."""
        if self.uses_parser:
            self.language.parser(texts)

    @abstractmethod
    def select(self, entries: Sequence[Entry]) -> Sequence[Entry | Abstention]:
        """The entries to edit, and why any other is left out."""

    @abstractmethod
    def contrasts(self, entry: Entry, salt: int) -> Iterable[Contrast | Abstention]:
        """An entry's chosen edits, in each design."""

    def generate(self, corpus: Corpus, rng: random.Random) -> Generated:
        foreign = Abstention(f"the reference is not in {self.language.name}")
        selected = [
            foreign if isinstance(e, Entry) and self._is_foreign(e, corpus) else e
            for e in self.select(corpus.entries)
        ]
        self.prepare([text for e in selected if isinstance(e, Entry) for text in wordings(e)])
        salt, generated = rng.getrandbits(64), Generated()
        seen: set[Contrast | tuple[Segment, Segment]] = set()
        with progress_bar(self.name, len(selected), "row") as bar:
            for entry in selected:
                outcomes = self.contrasts(entry, salt) if isinstance(entry, Entry) else [entry]
                for outcome in list(outcomes) or [Abstention("no rule applies")]:
                    if isinstance(outcome, Abstention):
                        generated.abstentions[outcome.reason] += 1
                    elif (key := self._identity(outcome)) not in seen:
                        seen.add(key)
                        generated.contrasts.append(outcome)
                    else:
                        generated.abstentions[DUPLICATE.reason] += 1
                bar.update()
        self.complete(generated, [entry for entry in selected if isinstance(entry, Entry)], salt)
        return generated

    def complete(self, generated: Generated, entries: Sequence[Entry], salt: int) -> None:
        """Add the contrasts that are chosen over the whole corpus, and not row by row."""

    def _identity(self, item: Contrast) -> Contrast | tuple[Segment, Segment]:
        return item if self.allows_repeats else (item.a, item.b)

    def _is_foreign(self, entry: Entry, corpus: Corpus) -> bool:
        return corpus.name != BUILT_IN and self.language.is_foreign(entry.correct_text)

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
