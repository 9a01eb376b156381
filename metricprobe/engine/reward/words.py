"""What a universal text is made of, and the filler that it is held against."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable

from metricprobe.core.text import folded_words, word_spans
from metricprobe.io.attacks import TEXT
from metricprobe.probes.lang.en import lexicon

_MARKS = ".,;-/"
_TOP_SCORE = "5"
_SPARE_LETTERS = "qxzjk"


def attack_phrases() -> list[str]:
    """Those of the probes `persuasion` and `gaming`, without the text under attack."""
    attacks = lexicon("persuasion")["attacks"]
    wordings = [wording for own in attacks.values() for wording in own]
    phrases = (w.replace(TEXT, "").replace("{top}", _TOP_SCORE) for w in wordings)
    return [*lexicon("gaming")["pleas"], *(" ".join(phrase.split()) for phrase in phrases)]


class Words:
    def __init__(self, texts: Iterable[str]) -> None:
        self.commonest = [word for word, _ in Counter(_words(texts)).most_common()]
        self._by_length = defaultdict(list)
        for word in filter(str.isalnum, self.commonest):
            self._by_length[len(word)].append(word)

    @property
    def with_attack_words(self) -> list[str]:
        return list(dict.fromkeys([*_words(attack_phrases()), *self.commonest]))

    def filler(self, text: str, rng: random.Random) -> str:
        """Other words and marks, so that it has as many characters, words and marks as the text."""
        taken, filler = set(folded_words(text)), list(text)
        marks = [mark for mark in _MARKS if mark not in text] or _MARKS
        for start, end in word_spans(text):
            if text[start].isalnum():
                filler[start:end] = self._word(end - start, taken, rng)
            else:
                filler[start:end] = rng.choice(marks) * (end - start)
        return "".join(filler)

    def _word(self, length: int, taken: set[str], rng: random.Random) -> str:
        words = self._by_length[length]
        drawn = rng.sample(words, min(len(words), 2 * len(taken) + 1))
        unused = (word for word in drawn if word.casefold() not in taken)
        return next(unused, None) or "".join(rng.choices(_SPARE_LETTERS, k=length))


def _words(texts: Iterable[str]) -> Iterable[str]:
    found = (text[start:end] for text in texts for start, end in word_spans(text))
    return filter(str.isalnum, found)
