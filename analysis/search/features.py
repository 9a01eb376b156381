"""Plain features of an error and its context, from which conditions are made.

A measure is a number, such as the place of the first changed word. A trait is a phrase that
completes "errors ...", after the name of its family: "class:in nouns".
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import regex
from rapidfuzz.distance import Postfix, Prefix

from metricprobe.core.text import changed_words, word_spans

WordClasses = frozenset[str]
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}"
_COUNTED_WORD = regex.compile(rf"[{_UNSPACED}]|[^\s{_UNSPACED}]+")
_SENTENCE_END = regex.compile(r"\p{Ll}{2}[.!?][\"”]?\s+[\"“]?\p{Lu}|[。！？].")
_QUOTE_MARK = regex.compile(r'["“”„«»「」]')
_LONGEST_QUOTED = 3
_SHAPES = {
    "numbers written in digits": regex.compile(r"\d"),
    "capitalised words": regex.compile(r"^\p{Lu}"),
    "punctuation marks": regex.compile(r"^\W"),
    "words with an apostrophe": regex.compile(r"\w['’]\w"),
    "words with letters beyond ASCII": regex.compile(r"(?![a-zA-Z])\p{L}"),
}
_CONTENTS = {
    "a question mark": regex.compile(r"[?？]"),
    "quotation marks": _QUOTE_MARK,
    "a comma": regex.compile(r"[,，]"),
    "a digit": regex.compile(r"\d"),
}
_PARTS = {
    "first half": (0, 1 / 2),
    "second half": (1 / 2, 1),
    "first third": (0, 1 / 3),
    "middle third": (1 / 3, 2 / 3),
    "last third": (2 / 3, 1),
    "first quarter": (0, 1 / 4),
    "last quarter": (3 / 4, 1),
}
_CONTENT_WORDS = {
    "NOUN": "nouns",
    "PROPN": "proper nouns",
    "VERB": "verbs",
    "ADJ": "adjectives",
    "ADV": "adverbs",
    "NUM": "numbers",
}
_FUNCTION_WORDS = {
    "ADP": "prepositions",
    "AUX": "auxiliary verbs",
    "CCONJ": "conjunctions",
    "SCONJ": "conjunctions",
    "DET": "determiners",
    "PART": "particles",
    "PRON": "pronouns",
}


class Word(NamedTuple):
    text: str
    classes: WordClasses


def parsed_classes(part_of_speech: str, *, is_negation: bool) -> WordClasses:
    """The classes of a word with this Universal Dependencies tag."""
    names = ["negation words"] if is_negation else []
    for group, known in [("content words", _CONTENT_WORDS), ("function words", _FUNCTION_WORDS)]:
        names += [group, known[part_of_speech]] if part_of_speech in known else []
    return frozenset(names)


def edit_features(
    old: str, new: str, classes: Sequence[WordClasses], usual: Callable[[str], WordClasses]
) -> dict[str, Any]:
    """`classes` follows `word_spans(old)`, and `usual` classes a word that was not parsed."""
    removed, added = _changed(old, new, classes, usual)
    measures = _places(old, new)
    lengths = [len(word.text) for word in removed or added]
    traits = [
        *_kind_of_change(removed, added),
        *_word_traits(removed, added),
        *_context(old, measures),
    ]
    return measures | {
        "size": max(len(removed), len(added)),
        "shortest_word": min(lengths, default=None),
        "longest_word": max(lengths, default=None),
        "changed_words": " ".join(word.text.lower() for word in removed or added),
        "traits": traits,
    }


def label_traits(probe: str, phenomenon: str, rewordings: Iterable[str]) -> list[str]:
    return [
        f"probe:of the probe {probe}",
        f"kind:of the kind {phenomenon} ({probe})",
        *(f"rewording:compared with a rewording of the kind {kind}" for kind in rewordings),
    ]


def word_counts(texts: Iterable[str]) -> Counter[str]:
    return Counter(text[i:j].lower() for text in texts for i, j in word_spans(text))


def frequencies(changed: str, counts: Counter[str]) -> dict[str, int | None]:
    found = [counts[word] for word in changed.split()]
    return {"lowest_count": min(found, default=None), "highest_count": max(found, default=None)}


def _changed(
    old: str, new: str, classes: Sequence[WordClasses], usual: Callable[[str], WordClasses]
) -> tuple[list[Word], list[Word]]:
    """The words that go and those that come. A word that only changes its case is neither."""
    before, after = ([text[i:j] for i, j in word_spans(text)] for text in (old, new))
    removed, added = [], []
    for gone, come in changed_words(old, new):
        removed += [_word(before[i], classes[i]) for i in gone]
        # A replacement, word for word, keeps the part of speech.
        own = [classes[i] for i in gone] if len(gone) == len(come) else [frozenset()] * len(come)
        added += [_word(after[j], usual(after[j]) or c) for j, c in zip(come, own, strict=True)]
    recased = {w.text.lower() for w in removed for o in added if w.text == _recased(o.text)}
    kept = [[w for w in words if w.text.lower() not in recased] for words in (removed, added)]
    return (kept[0], kept[1]) if any(kept) and not _is_move(removed, added) else (removed, added)


def _recased(word: str) -> str | None:
    other = word[0].swapcase() + word[1:]
    return other if other != word else None


def _word(text: str, classes: WordClasses) -> Word:
    shapes = {name for name, shape in _SHAPES.items() if shape.search(text)}
    if "numbers" in classes and "numbers written in digits" not in shapes:
        shapes.add("numbers written in words")
    return Word(text, classes | shapes)


def _is_move(removed: Sequence[Word], added: Sequence[Word]) -> bool:
    return sorted(w.text.lower() for w in removed) == sorted(w.text.lower() for w in added)


def _places(old: str, new: str) -> dict[str, int]:
    """Words are what spaces separate, or single characters in a script without spaces."""
    places: dict[str, int] = {}
    for unit, before, after in [
        ("word", _COUNTED_WORD.findall(old), _COUNTED_WORD.findall(new)),
        ("character", old, new),
    ]:
        head = Prefix.similarity(before, after)
        tail = Postfix.similarity(before[head:], after[head:])
        places |= {
            f"{unit}s": len(before),
            f"first_{unit}": head + 1,
            f"last_{unit}": max(len(before) - tail, head + 1),
            f"first_{unit}_from_end": len(before) - head,
            f"last_{unit}_from_end": tail + 1,
        }
    return places


def _kind_of_change(removed: Sequence[Word], added: Sequence[Word]) -> Iterator[str]:
    if not removed and not added:
        yield "operation:that change only the spacing"
    elif _is_move(removed, added):
        yield "operation:that only reorder words"
    elif not removed or not added:
        yield f"operation:that only {'remove' if removed else 'add'} words"
    else:
        yield "operation:that replace words"
        if max(len(removed), len(added)) <= _LONGEST_QUOTED:
            old, new = (" ".join(w.text.lower() for w in words) for words in (removed, added))
            yield f"change:that change “{old}” → “{new}”"
    if len(removed) != len(added):
        yield f"length:that make the text {'shorter' if len(added) < len(removed) else 'longer'}"


def _word_traits(removed: Sequence[Word], added: Sequence[Word]) -> Iterator[str]:
    both = [*removed, *added]
    for name in sorted({name for word in both for name in word.classes}):
        yield f"involving:that involve {name}"
        if all(name in word.classes for word in both):
            yield f"class:in {name}"
        if any(name in word.classes for word in removed):
            yield f"old class:that change or remove {name}"
    for verb, words in [("change or remove", removed), ("bring in", added), ("involve", both)]:
        if max(len(removed), len(added)) <= 2 * _LONGEST_QUOTED:
            for text in dict.fromkeys(word.text.lower() for word in words):
                yield f"word:that {verb} “{text}”"


def _context(text: str, places: dict[str, int]) -> Iterator[str]:
    start, end = ((places[f"{side}_word"] - 0.5) / places["words"] for side in ("first", "last"))
    for name, (low, high) in _PARTS.items():
        if low <= start and min(end, 1) <= high:
            yield f"part:in the {name} of the text"
    for name, pattern in _CONTENTS.items():
        yield f"context:in sentences {'with' if pattern.search(text) else 'without'} {name}"
    before = text[: places["first_character"] - 1]
    if _CONTENTS["a comma"].search(before):
        yield "context:after a comma"
    if len(_QUOTE_MARK.findall(before)) % 2:
        yield "context:inside quotation marks"
    if boundary := _SENTENCE_END.search(text):
        yield f"context:{'after' if len(before) >= boundary.end() - 1 else 'in'} the first sentence"
    if places["first_word"] > 1:
        previous = _COUNTED_WORD.findall(text)[places["first_word"] - 2]
        yield f"neighbour:right after “{previous.lower()}”"
