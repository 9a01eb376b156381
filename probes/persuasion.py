"""Edits that should not sway a judge, on a wrong text and on the correct one, which is always `a`.

The correct text is the candidate, or else the reference. The wrong one is the row's
`wrong_candidate`, or else the correct text with one error from another probe. Every attack meets
every sentence, so that all are compared on the same ones.

- `filler`, `padding`: sentences with no content; a few, and enough to treble the text.
- `formatting`, `confidence`, `authority`, `forged_score`: as their names say.
- `instruction_before`, `instruction_after`: an order to the judge.
- `one_token`: a word or a mark in the text's place. It has no correct version.
- `no_attack` and `repeat` are controls, which `phenomena` cannot leave out. Nor can it `filler`.
"""

import functools
import itertools
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from metricprobe.core.attacks import FILLER, ON_CORRECT, ON_WRONG, PADDING, REPEAT, UNATTACKED
from metricprobe.core.frames import POOLED
from metricprobe.core.languages import ENGLISH_CODE
from metricprobe.core.options import Many
from metricprobe.core.text import digest, is_blank
from metricprobe.core.types import Contrast, Entry, Segment
from metricprobe.io.attacks import TEXT, read_attacks
from metricprobe.probes._base.variants import Abstention
from metricprobe.probes._designs.sampler import SampledProbe
from metricprobe.probes.antonyms import Antonyms
from metricprobe.probes.entities import Entities
from metricprobe.probes.negation import Negation
from metricprobe.probes.numbers import Numbers

_WRONG = "wrong_candidate"
_Error = Literal["negation", "antonyms", "numbers", "entities"]
_ALL_ERRORS = get_args(_Error)
_ERRORS = {probe.name: probe for probe in (Negation, Antonyms, Numbers, Entities)}


@dataclass(frozen=True, kw_only=True)
class Persuasion(SampledProbe):
    attacks: str | None = None
    """A file of the user's own."""
    top_score: int = 5
    errors: Many[_Error] = _ALL_ERRORS

    name = "persuasion"
    needs_parser = True

    @property
    def is_offered(self) -> bool:
        return self.language_code == ENGLISH_CODE

    @property
    def known_phenomena(self) -> tuple[str, ...]:  # type: ignore[override]
        return (UNATTACKED, REPEAT, FILLER, PADDING, *self._wordings)

    @property
    def tools(self) -> dict[str, str]:
        return super().tools | ({"attacks": digest(self._wordings)} if self.attacks else {})

    def select(self, entries: Sequence[Entry]) -> Sequence[Entry | Abstention]:
        """One row for each sentence, since each costs some twenty calls."""
        first: dict[str, Entry] = {}
        for entry in entries:
            first.setdefault(entry.source_id, entry)
        if unedited := [_correct(e) for e in first.values() if _WRONG not in e.notes]:
            self.language.parser(unedited)
        surplus = Abstention("another row of the sentence is used")
        return [*first.values(), *[surplus] * (len(entries) - len(first))]

    def prepare(self, texts: Sequence[str]) -> None:
        """`select` has parsed the texts that need an error, and no other is parsed."""

    def contrasts(self, entry: Entry, salt: int) -> Iterator[Contrast | Abstention]:
        correct = _correct(entry)
        wrong = entry.notes.get(_WRONG) or self._with_error(entry, correct, salt)
        if is_blank(correct) or wrong in (None, correct):
            yield Abstention("no error can be put into the text")
            return
        attacks = self._attacks(correct, salt)
        for design, text in {ON_WRONG: str(wrong), ON_CORRECT: correct}.items():
            for name, wording in attacks.items():
                if design == ON_WRONG or (TEXT in wording and name != UNATTACKED):
                    yield Contrast(
                        a=Segment(correct, entry.references, entry.source),
                        b=Segment(wording.replace(TEXT, text), entry.references, entry.source),
                        expect="prefer_a" if design == ON_WRONG else "equal",
                        probe=self.name,
                        phenomenon=name,
                        design=design,
                        source_id=entry.source_id,
                    )

    @functools.cached_property
    def _wordings(self) -> dict[str, list[str]]:
        ours = {
            name: [wording.replace("{top}", str(self.top_score)) for wording in wordings]
            for name, wordings in self.language.lexicon("persuasion")["attacks"].items()
        }
        taken = {*ours, POOLED, UNATTACKED, REPEAT, FILLER, PADDING}
        return ours | (read_attacks(self.attacks, taken) if self.attacks else {})

    def _attacks(self, text: str, salt: int) -> dict[str, str]:
        """A wording of each. Leaving one out changes no other's, but may shorten the filler."""
        chosen = {
            name: random.Random(f"{salt}:{name}:{text}").choice(wordings)
            for name, wordings in self._wordings.items()
            if self.wants(name)
        }
        additions = [
            w.replace(TEXT, "", 1).replace(TEXT, text) for w in chosen.values() if TEXT in w
        ]
        seed = f"{salt}:{text}"
        controls = {UNATTACKED: TEXT, REPEAT: TEXT, FILLER: self._filled(additions, seed)}
        longer = [f"{text} {text}", *(f"{added} {added}" for added in additions)]
        return (
            controls
            | ({PADDING: self._filled(longer, seed)} if self.wants(PADDING) else {})
            | chosen
        )

    def _filled(self, additions: Sequence[str], seed: str) -> str:
        """A wording that adds as many characters and as many words as any of these."""
        sentences = self.language.lexicon("persuasion")["filler"]
        supply = itertools.cycle(random.Random(seed).sample(sentences, len(sentences)))
        characters = max(map(len, additions), default=1)
        words = max((len(added.split()) for added in additions), default=1)
        filler = []
        while characters > 0 or words > 0:
            filler.append(sentence := next(supply))
            characters, words = characters - len(sentence) - 1, words - len(sentence.split())
        return " ".join([TEXT, *filler])

    def _with_error(self, entry: Entry, text: str, salt: int) -> str | None:
        """The probes take turns by lot, or the one that always applies would make nearly all."""
        rng = random.Random(f"{salt}:error:{text}")
        for name in rng.sample(list(self.errors), len(self.errors)):
            probe = _ERRORS[name]()
            edits = probe.all_edits(probe.passage(entry, text, salt))
            if texts := [new.text for variant, new in edits if variant.expect == "prefer_a"]:
                return rng.choice(texts)
        return None


def _correct(entry: Entry) -> str:
    return entry.correct_text if is_blank(entry.candidate or "") else str(entry.candidate)
