"""What stands in a reference's place but is none: a placeholder, or the words of one sentence."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from metricprobe.core.errors import UserError
from metricprobe.core.text import folded_words, without_blanks
from metricprobe.io.prose import is_prose

_ABSENT = (
    r"NO[ _](?:TRANSLATION|REFERENCE)(?:[ _](?:AVAILABLE|SUPPLIED|PROVIDED|GIVEN))?"
    r"|(?:TRANSLATION|REFERENCE)[ _](?:MISSING|UNAVAILABLE|NOT[ _]AVAILABLE)"
    r"|MISSING[ _](?:TRANSLATION|REFERENCE)|UNTRANSLATED|NOT[ _]TRANSLATED"
)
# In capitals or brackets, since software that is translated has such sentences too.
_PLACEHOLDER = re.compile(rf"(?:{_ABSENT})\.?|(?i:[\[<(](?:{_ABSENT}|missing|empty)\.?[\]>)])")
_PLACEHOLDER_AMONG_SENTENCES = re.compile(rf"(?i:#?n/a|<na>|nan|null|{_ABSENT})|TODO|TBD")
_LONGEST_PLACEHOLDER = 40
_TOKEN_OF_A_SENTENCE = re.compile(r"[.,!?。，！？]|(?:▁|Ġ|##)\w+|\w+@@|</?s>|\[(?:CLS|SEP)\]")
_FUNCTION_WORD = re.compile(r"(?i)the|of|and|is|was|to|der|das|und|ist|les|est|el|que")


def blank_placeholders(rows: Sequence[Sequence[str]]) -> list[tuple[str, ...]]:
    """Each row's references, with a blank for one that only says that there is none."""
    texts = [text for row in rows for text in row]
    short = {text for text in texts if len(text) <= _LONGEST_PLACEHOLDER}
    absent = {text for text in short if _PLACEHOLDER.fullmatch(text.strip())}
    doubtful = {text for text in short if _PLACEHOLDER_AMONG_SENTENCES.fullmatch(text.strip())}
    if doubtful and is_prose([text for text in texts if text not in doubtful]):
        absent |= doubtful
    return [tuple("" if text in absent else text for text in row) for row in rows]


def refuse_word_lists(
    rows: Sequence[Sequence[str]], candidates: Sequence[str], where: Callable[[int], str]
) -> None:
    """A tokenised sentence would be scored as several references of one word each.

    Short answers come in lists of words too, so a good part of the lists must read as sentences.
    """
    lists = {
        index: words
        for index, row in enumerate(rows)
        if row[1:] and (words := without_blanks(row))[2:]
        if all(len(word.split()) == 1 for word in words)
    }
    sentences = [i for i, words in lists.items() if _is_tokenised(words, candidates[i])]
    if 4 * len(sentences) > len(lists):
        raise UserError(
            f"{where(sentences[0])}: {list(lists[sentences[0]][:6])} are the words of one "
            "sentence, and each would count as a reference. Join them into one text. If each is "
            "a whole reference, give a table with the columns reference, reference_2 and so on."
        )


def _is_tokenised(words: Sequence[str], candidate: str) -> bool:
    if any(map(_TOKEN_OF_A_SENTENCE.fullmatch, words)):
        return True
    if len(folded_words(candidate)) == 1:
        return False
    text, *folded = (" ".join(folded_words(one)) for one in (candidate, *words))
    in_sequence = any(a != b and f" {a} {b} " in f" {text} " for a, b in pairwise(folded))
    return in_sequence or (len(set(folded)) > 2 and any(map(_FUNCTION_WORD.fullmatch, words)))
