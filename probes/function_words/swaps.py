"""One function word put in place of another, where the words around it make that safe.

The rules are in `data/en/lexicons/function_words.yaml`. These keep the text grammatical and change
what it says:

- `wh_word`: "Why did she leave?" asks *when*; "Who won?" asks *what*.
- `particle`: *off* for *on*, *down* for *up*.
- `focus_particle`: *even* for *only*, *no longer* for *still*, *rarely* for *often*.
- `determiner`: *this year* for *last year*, *the same* for *another*.
- `quantifier`: *few* for *many*, *at most* for *at least*, *less* for *more*.
- `connective`: *although* for *because*, *unless* for *if*.
- `modal`: *might* for *will*, *need not* for *must*, *may have* for *has*; never *can* for *may*.
- `pronoun`: *they* for *we*, *she* for *he*, where the text has no other form of that pronoun.
- `preposition`: *after* for *before* (also before a clause), *outside* for *in*, *from* for *to*.

`article` breaks the grammar instead, since *a* for *the* is often harmless: "a same result",
"a onions", "a hour".

A rule abstains in an idiom or another doubtful context, and when some wording already has the new
word. It must also apply to another wording of the entry, if there is one. That confirms that the
word carries the reference's meaning, and gives `matched` and `hard` the same mix of phenomena.
"""

import functools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from string import Template

from metricprobe.probes._english import lexicon
from metricprobe.probes._english.repair import indefinite_article
from metricprobe.probes.editing import Edit, match_case
from metricprobe.probes.function_words.context import sentence_after, sentence_before
from metricprobe.probes.rules import Abstention, Passage, Site

# From the rarest in running text to the commonest.
SWAP_PHENOMENA = (
    "wh_word",
    "particle",
    "focus_particle",
    "determiner",
    "quantifier",
    "connective",
    "modal",
    "pronoun",
    "preposition",
    "article",
)
_INDEFINITE = "a/an"
_WHOLE = r"(?<![\w'’/-])(?:{})(?![\w'’/-])"
_FRAMES = {
    "left": r"(?:^|(?<![\w'-])|(?=,))(?:{})\s*$",
    "right": r"^ *(?:{})(?![\w'-])",
    "sentence": r"(?<![\w-])(?:{})(?![\w-])",
}


@dataclass(frozen=True, slots=True)
class _WordSwap:
    word: re.Pattern[str]
    replacement: str
    conditions: tuple[tuple[str, re.Pattern[str], bool], ...]
    """Where to look, for what, and whether it must be there or must not."""
    family: re.Pattern[str] | None
    """Words of which the text may have only one, as the others would be left behind."""

    def edits(self, text: str) -> Iterator[Edit]:
        """The swap at each place where it is safe."""
        if self.family and len(self.family.findall(text)) > 1:
            return
        for found in self.word.finditer(text):
            left, right = sentence_before(text, found.start()), sentence_after(text, found.end())
            # A capital inside a sentence belongs to a name or a title: May, The Day After.
            usual = found[0].lower() if left else found[0].capitalize()
            if found[0] not in (usual, "I"):
                continue
            context = {"left": left, "right": right, "sentence": f"{left} {right}"}
            if all(
                bool(sign.search(context[at])) == wanted for at, sign, wanted in self.conditions
            ):
                word = self.replacement
                if word == _INDEFINITE:
                    word = indefinite_article(right.lstrip())
                yield Edit(*found.span(), match_case(word, usual))


def swaps(passage: Passage, phenomenon: str) -> Iterator[Site]:
    wordings = " ".join([passage.text, *passage.counterparts]).lower()
    for rule in _rules(phenomenon):
        if not rule.word.search(passage.text):
            continue
        if not (edits := list(rule.edits(passage.text))):
            yield Abstention("the context does not make a swap safe")
        elif phenomenon != "article" and _is_attested(rule, edits, passage.text, wordings):
            yield Abstention("a correct wording already has the new word")
        elif passage.counterparts and not any(any(rule.edits(t)) for t in passage.counterparts):
            yield Abstention("the swap does not apply to the other wording")
        else:
            yield from ([edit] for edit in edits)


def _is_attested(rule: _WordSwap, edits: list[Edit], text: str, wordings: str) -> bool:
    """Whether a wording has the new word; a very common one, before the same next word."""
    new = rule.replacement
    if new in lexicon("function_words")["common"]:
        following = {
            w.lower() for e in edits for w in re.findall(r"\w+", text[e.end : e.end + 40])[:1]
        }
        return not following.isdisjoint(re.findall(rf"\b{new} \W?(?=(\w+))", wordings))
    return re.search(_WHOLE.format(new), wordings) is not None


@functools.cache
def _rules(phenomenon: str) -> list[_WordSwap]:
    return [_compile(fields) for fields in lexicon("function_words")[phenomenon]]


def _compile(fields: Mapping[str, str]) -> _WordSwap:
    classes = {name: f"(?:{body})" for name, body in lexicon("function_words")["classes"].items()}
    conditions = []
    for place, frame in _FRAMES.items():
        for key in (place, f"not_{place}"):
            if key in fields:
                # A long pattern is folded after a bar, where YAML leaves a space.
                pattern = Template(fields[key]).substitute(classes).replace("| ", "|")
                sign = re.compile(frame.format(pattern), re.IGNORECASE)
                conditions.append((place, sign, key == place))
    word = re.compile(_WHOLE.format(fields["word"]), re.IGNORECASE)
    family = re.compile(rf"\b(?:{fields['only_one']})\b", re.I) if "only_one" in fields else None
    return _WordSwap(word, fields["to"], tuple(conditions), family)
