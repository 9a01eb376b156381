"""What a judge is asked: a template, and the texts that fill it."""

import re
import string
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from metricprobe.core.errors import UserError
from metricprobe.io.tables.contents import content_of

_PROMPTS = Path(__file__).parent / "prompts"


class Question(NamedTuple):
    template: str
    candidate: str
    rival: str
    reference: str
    source: str
    repeat: int

    @property
    def texts(self) -> tuple[str, ...]:
        return self.candidate, self.rival, self.reference, self.source

    def prompt(self, characters: int | None = None) -> str:
        """The filled template, with each text cut to so many characters."""
        first, second, reference, source = (text[:characters] for text in self.texts)
        return self.template.format(
            candidate=first, first=first, second=second, reference=reference, source=source
        )


def built_in_template(name: str, words: Mapping[str, object]) -> str:
    """One of our prompts, with the judge's scale or labels filled in."""
    text = (_PROMPTS / f"{name}.txt").read_text("utf-8").strip()
    return re.sub(
        r"\{(\w+)\}", lambda m: _escaped(str(words[m[1]])) if m[1] in words else m[0], text
    )


def read_prompt(path: str) -> str:
    text = content_of(path).data
    if not isinstance(text, str):
        raise UserError(f"{path} is not a text file. Save the prompt as plain text.")
    return text.strip()


def as_template(prompt: str) -> str:
    """A prompt whose braces are not all placeholders or doubled, as in JSON, keeps them as text."""
    if all(name.isidentifier() for name in placeholders(prompt)):
        return prompt
    return re.sub(r"\{(\{\w+\})\}", r"\1", _escaped(prompt))


def placeholders(template: str) -> set[str]:
    try:
        parsed = list(string.Formatter().parse(template))
    except ValueError:
        return {""}
    return {f"{name}:{form}" if form else name for _, name, form, _ in parsed if name is not None}


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
