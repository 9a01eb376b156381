"""What a decoder leaves around a text: special tokens, a chat template, reasoning, subwords."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from typing import Literal

import regex

from metricprobe.core.errors import UserError
from metricprobe.io.prose import is_sentence

DecoderMarks = Literal["strip", "keep"] | None
"""With None, a text that has such marks is refused."""

_TOKEN = (
    r"(?:<\|\w+\|>|<｜[\w▁]+｜>|\[(?:PAD|CLS|SEP|BOS|EOS|/?INST)\]"
    r"|<(?i:/?s|pad|bos|eos|sos|(?:start|end)_of_turn|extra_id_\d+)>)"
)
_LANGUAGE = r"(?:[a-z]{3}_[A-Z][a-z]{3}|[a-z]{2}_[A-Z]{2}|__[a-z]{2,3}__)"  # NLLB, mBART, M2M100
_LEADING = regex.compile(rf"(?:\s*{_TOKEN})++(?:\s*{_LANGUAGE}(?:\s*{_TOKEN})*+)?")
_TRAILING = regex.compile(rf"(?r)(?:{_TOKEN}\s*)+")
_PROMPT = regex.compile(
    rf"(?s)\s*(?={_TOKEN}).*(?:<\|im_start\|>assistant|<start_of_turn>model|\[/INST\]"
    r"|assistant<\|end_header_id\|>|<[|｜][Aa]ssistant[|｜]>|<\|channel\|>final<\|message\|>)"
)
_END = (
    r"(?:<\|(?:im_end|endoftext|eot_id|end_of_text|end)\|>|<end_of_turn>|<eos>"
    r"|</s>(?<!<s[ >].*))"
)
# A mark that a sentence only mentions stands after a space or a quote mark, and before a word.
_RUN_ON = regex.compile(rf"(?s)(?:(?<=[^\s`'\"“‘(]|\n|[.!?] ){_END}|{_END}\s*{_TOKEN}).*")
_THINK = r"(?i:think|thinking|thought|reasoning)"
_OPENS, _CLOSES = rf"(?:<{_THINK}>|\[THINK\])", rf"(?:</{_THINK}>|\[/THINK\])"
_REASONING = regex.compile(
    rf"(?sm)\A(?:(?!{_OPENS}).)*?(?<![`'\"“‘]){_CLOSES}(?<! {_CLOSES}(?= \p{{Ll}}))"
    rf"|(?:^|(?<=[.!?。]))[ \t]*{_OPENS}.*?(?:{_CLOSES}|\Z)"
)
_ANSWER = regex.compile(r"(?s)\s*<answer>(.*)</answer>\s*")
_SENTENCE_PIECES = regex.compile(r"\s*▁ ?[\w\p{P}]")
_BYTE_PAIRS = regex.compile(r"(?<=\w)@@ (?=\w)")
_STRIKE = regex.compile(r"<s[ >]")
_ANY_MARK = regex.compile(r"[<\[▁@]")


def settle_marks(
    texts: Iterable[str], choice: DecoderMarks, where: Callable[[int], str]
) -> list[str]:
    """The texts as `decoder_marks=` wants them. `where` names a text for a message."""
    texts = list(texts)
    if choice == "keep":
        return texts
    stripped = [without_marks(text) if _ANY_MARK.search(text) else text for text in texts]
    if choice is None and stripped != texts:
        index, text = next((i, text) for i, text in enumerate(texts) if text != stripped[i])
        shown = text if len(text) <= 70 else f"{text[:30]} ... {text[-30:]}"
        raise UserError(
            f"{where(index)}: {shown!r} holds a decoder's special tokens or reasoning, which a "
            "metric would score as words. Set decoder_marks=strip to remove them, or "
            "decoder_marks=keep if they are part of the text."
        )
    return stripped


def settle_marks_in_lists(
    rows: Sequence[Sequence[str]], choice: DecoderMarks, where: Callable[[int], str]
) -> list[list[str]]:
    """The same for rows of several texts, where `where` names a row."""
    owners = [index for index, row in enumerate(rows) for _ in row]
    texts = iter(settle_marks(chain.from_iterable(rows), choice, lambda i: where(owners[i])))
    return [list(islice(texts, len(row))) for row in rows]


def without_marks(text: str) -> str:
    """The answer alone. It is empty where the decoder stopped in the middle of its reasoning."""
    prompt = _PROMPT.match(text)
    turn = _RUN_ON.sub("", _without_tokens(text[prompt.end() :] if prompt else text))
    answer = _REASONING.sub("", turn)
    if answer != turn and (tagged := _ANSWER.fullmatch(answer)):
        answer = tagged[1]
    if _SENTENCE_PIECES.match(answer):
        answer = answer.replace(" ", "").replace("▁", " ")
    answer = _BYTE_PAIRS.sub("", answer)
    return text if answer == text else answer.strip()


def _without_tokens(text: str) -> str:
    """Without the special tokens at either end, but with HTML's <s>struck words</s>."""
    leading = _LEADING.match(text)
    start = leading.end() if leading else 0
    trailing = _TRAILING.match(text, start)
    end = trailing.start() if trailing else len(text)
    head, body, tail = text[:start].strip(), text[start:end], text[end:].strip()
    if (head, tail) == ("<s>", "</s>") and body == body.strip() and not is_sentence(body):
        return text
    opened = head.endswith("<s>") and "</s>" in body.partition("<s>")[0]
    is_open = _STRIKE.search(body.rpartition("</s>")[2])
    closed = is_open and tail.startswith("</s>") and "<pad>" not in tail
    return text[start - len("<s>") if opened else start : end + len("</s>") if closed else end]
