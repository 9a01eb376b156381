"""The base of probes that edit one text by rule: it turns edits into contrasts of each design."""

import random
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from metricprobe.core.errors import require_choice
from metricprobe.core.probe import Generated, Probe
from metricprobe.core.progress import progress_bar
from metricprobe.core.types import Contrast, Corpus, Entry, Expectation, Segment
from metricprobe.probes.editing import Edit, apply_edits

DESIGNS = ("matched", "hard", "identity")


@dataclass(frozen=True, slots=True)
class Passage:
    """A text to edit."""

    text: str
    counterparts: tuple[str, ...]
    """The entry's other correct wordings. An edit towards one of them may be no error."""
    rng: random.Random


@dataclass(frozen=True, slots=True)
class Variant:
    """One way to change a passage."""

    phenomenon: str
    edits: Sequence[Edit]
    expect: Expectation = "prefer_a"
    dose: float | None = None
    repair: bool = True


@dataclass(frozen=True, slots=True)
class Abstention:
    """A rule applied but could not be sure. Reasons are counted, so they quote no text."""

    reason: str


@dataclass(frozen=True, kw_only=True)
class RuleProbe(Probe):
    designs: Sequence[str] = ("matched", "hard")
    """An entry with no independent candidate falls back to `identity`."""
    phenomena: Sequence[str] | None = None
    """Keep only these; None keeps all."""

    known_phenomena: ClassVar[tuple[str, ...]]

    def __post_init__(self) -> None:
        for design in self.designs:
            require_choice("design", design, DESIGNS)
        for phenomenon in self.phenomena or ():
            require_choice(f"phenomenon of {self.name}", phenomenon, self.known_phenomena)

    @abstractmethod
    def variants(self, passage: Passage) -> Iterable[Variant | Abstention]: ...

    def prepare(self, texts: Sequence[str]) -> None:
        """Called once with every text, so that a probe can parse them in one batch."""

    def generate(self, corpus: Corpus, rng: random.Random) -> Generated:
        jobs = dict.fromkeys(
            (entry.source_id, entry.references, entry.candidate, entry.source)
            for entry in corpus.entries
        )
        entries = [Entry(source_id=i, references=r, candidate=c, source=s) for i, r, c, s in jobs]
        self.prepare([text for entry in entries for text in _wordings(entry)])
        salt, generated = rng.getrandbits(64), Generated()
        with progress_bar(self.name, len(entries), "row") as bar:
            for entry in entries:
                outcomes = [
                    outcome
                    for design in self.designs_for(entry)
                    for outcome in self._contrasts(entry, design, salt)
                ]
                for outcome in outcomes or [Abstention("no rule applies")]:
                    if isinstance(outcome, Abstention):
                        generated.abstentions[outcome.reason] += 1
                    else:
                        generated.contrasts.append(outcome)
                bar.update()
        return generated

    def designs_for(self, entry: Entry) -> Sequence[str]:
        return self.designs if has_independent_candidate(entry) else ["identity"]

    def _contrasts(self, entry: Entry, design: str, salt: int) -> Iterator[Contrast | Abstention]:
        reference = entry.references[0]
        good = reference if design == "identity" else entry.candidate or reference
        original = good if design == "matched" else reference
        others = tuple(text for text in _wordings(entry) if text != original)
        # Seeded by the text, so that adding a row to a corpus changes no other row's items.
        passage = Passage(original, others, random.Random(f"{salt}:{original}"))
        for variant in self.variants(passage):
            if isinstance(variant, Abstention):
                yield variant
            elif self._wanted(variant, design):
                edited = apply_edits(original, variant.edits, repair=variant.repair)
                if edited.text == original or edited.text in others:
                    yield Abstention("the edit gives a wording that the corpus already has")
                    continue
                yield Contrast(
                    a=Segment(good, entry.references, entry.source),
                    b=Segment(edited.text, entry.references, entry.source),
                    expect=variant.expect,
                    probe=self.name,
                    phenomenon=variant.phenomenon,
                    design=design,
                    source_id=entry.source_id,
                    original=original,
                    span=edited.span,
                    dose=variant.dose,
                )

    def _wanted(self, variant: Variant, design: str) -> bool:
        # Nobody expects a paraphrase to tie with a near copy of the reference.
        if variant.expect == "equal" and design == "hard":
            return False
        return self.phenomena is None or variant.phenomenon in self.phenomena


def has_independent_candidate(entry: Entry) -> bool:
    candidate = (entry.candidate or "").strip()
    return bool(candidate) and all(candidate != reference.strip() for reference in entry.references)


def _wordings(entry: Entry) -> list[str]:
    return [*entry.references, *([entry.candidate] if entry.candidate else [])]
