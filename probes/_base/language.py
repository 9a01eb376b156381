"""A language as the probes know it, and a text in that language."""

from __future__ import annotations

import functools
import itertools
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml

from metricprobe.core.languages import other_language
from metricprobe.core.prose import prose_text
from metricprobe.probes._base.parser import NoParser, Parser
from metricprobe.probes._base.swaps import SwapRule
from metricprobe.probes._base.tokens import Doc, vocabulary
from metricprobe.probes._base.variants import Abstention, Site, Variant, alternatives
from metricprobe.probes.editing import Edited, Repair, apply_edits

BUILT_IN = "built-in"
SUBSTITUTES = 3
"""How many replacements are listed for a site where they are open-ended."""
LANGUAGE_FOLDERS = Path(__file__).parents[1] / "lang"
_Item = TypeVar("_Item")


class Rule(NamedTuple):
    """Lists some of a probe's edits of a passage."""

    variants: Callable[[Passage], Iterable[Variant | Abstention]]
    needs_parser: bool = True
    phenomena: tuple[str, ...] = ()
    """If given, the rule runs only where one of these is wanted."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Language:
    code: str
    """ISO 639-1, and the name of its folder in `lang/`."""
    name: str
    parser: Parser | NoParser
    repair: Repair | None = None
    rules: Mapping[str, Sequence[Rule]] = field(default_factory=dict)
    """By a probe's name. Those of `harmless` also give the `balanced` design its rewordings."""
    swap_rules: Mapping[str, SwapRule] = field(default_factory=dict)
    """By the name of a bias probe."""
    priorities: Mapping[str, Sequence[Sequence[str]]] = field(default_factory=dict)
    """The phenomena that a probe's `per_text` counts, in tiers. By default all are one tier."""
    parses_to_reword: bool = False
    """Whether it has too few rewordings without a parse, so that `balanced` always parses."""

    @property
    def has_parser(self) -> bool:
        return isinstance(self.parser, Parser)

    def lexicon(self, name: str) -> Any:
        return read_yaml(LANGUAGE_FOLDERS / self.code / "lexicons" / f"{name}.yaml")

    def is_foreign(self, text: str) -> bool:
        """Whether a text is clearly in another language, which this one's grammar would garble."""
        return self.has_parser and other_language(prose_text(text), self.code) is not None


_UNDETERMINED = Language(code="und", name="an undetermined language", parser=NoParser("this text"))


@dataclass(frozen=True, slots=True)
class Passage:
    """A text to edit."""

    text: str
    counterparts: tuple[str, ...]
    """The entry's other correct wordings. An edit towards one of them may be no error."""
    rng: random.Random
    language: Language = _UNDETERMINED
    source: str | None = None
    rests_on_source: bool = False
    """Whether there is no reference, and a source in the same language says what is true."""
    standing: str | None = None
    """For a candidate from a user's corpus, whether it is `unchecked` or `vouched` for."""

    @property
    def doc(self) -> Doc:
        return self.language.parser([self.text])[0]

    @property
    def counterpart_docs(self) -> list[Doc]:
        return self.language.parser(self.counterparts)

    @property
    def vocabulary(self) -> set[str]:
        """The words and lemmas of every correct wording."""
        return vocabulary(itertools.chain(self.doc, *self.counterpart_docs))

    def a_few(self, substitutes: Sequence[_Item]) -> list[_Item]:
        """A small seeded set of a site's replacements."""
        return self.rng.sample(substitutes, min(SUBSTITUTES, len(substitutes)))

    def edited(self, variant: Variant) -> Edited | Abstention:
        repair = self.language.repair if variant.repair else None
        edited = apply_edits(self.text, variant.edits, repair=repair)
        if edited.text == self.text or edited.text in self.counterparts:
            return Abstention("the edit gives a wording that the corpus already has")
        return edited


SiteRule = Callable[[Doc, Passage], Iterable[Site]]
"""Lists the places of a parsed text where one phenomenon applies."""


def site_rules(rules: Mapping[str, SiteRule], **fields: Any) -> Rule:
    """One rule from those of several phenomena, whose variants have these fields."""
    return Rule(
        lambda passage: itertools.chain.from_iterable(
            alternatives(name, rule(passage.doc, passage), **fields) for name, rule in rules.items()
        )
    )


@functools.cache
def read_yaml(file: Path) -> Any:
    """Every scalar is a string: YAML would read "no" and "on" as booleans."""
    return yaml.load(file.read_text("utf-8"), yaml.CBaseLoader)
