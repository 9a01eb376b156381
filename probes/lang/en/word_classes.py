"""What WordNet says of a word: its class by its dominant sense, and multiword entries."""

import functools
import itertools
from collections import defaultdict

from metricprobe.probes._base.tokens import Token, vocabulary
from metricprobe.probes.lang.en import FOLDER

PEOPLE = ("person", "relative", "aged")
THINGS = ("artifact", "building", "vehicle", "furniture", "garment", "food")
_TABLE = FOLDER / "wordnet" / "word_classes.tsv"
_LONGEST_ENTRY = 5


def is_a(token: Token, *classes: str) -> bool:
    """Whether a word is in one of the classes that scripts/wordnet_tables.py defines."""
    return any(token.lemma_.lower() in _table()[name] for name in classes)


def kind_of_place(name: str) -> str | None:
    """ "city", "state" or "place", for a name whose commonest sense is one."""
    key = name.lower().replace(" ", "_")
    return next((kind for kind in ("state", "city", "place") if key in _table()[kind]), None)


def is_multiword_entry(*words: str) -> bool:
    return "_".join(words).lower() in _table()["multiword"]


def in_multiword_entry(token: Token) -> bool:
    """Whether a word is inside an entry such as "red herring" or "turn a blind eye"."""
    start = max(0, token.i - _LONGEST_ENTRY + 1)
    forms = [vocabulary([t]) for t in token.doc[start : token.i + _LONGEST_ENTRY]]
    place = token.i - start
    return any(
        is_multiword_entry(*words)
        for first in range(place + 1)
        for last in range(max(place, first + 1), min(len(forms), first + _LONGEST_ENTRY))
        for words in itertools.product(*forms[first : last + 1])
    )


@functools.cache
def _table() -> dict[str, set[str]]:
    table = defaultdict(set)
    for line in _TABLE.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            name, words = line.split("\t")
            table[name].update(words.split())
    return dict(table)
