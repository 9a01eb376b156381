"""Texts to token ids, the same under every version of transformers."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import tokenizers
from numpy.typing import NDArray

from metricprobe.core.errors import UserError, notice
from metricprobe.metrics._models.checkpoint import Checkpoint, DownloadError
from metricprobe.metrics._models.loading import length_limit, load_tokenizer
from metricprobe.metrics._models.special_tokens import keep_as_text
from metricprobe.metrics._models.unknown_tokens import is_unreadable
from metricprobe.metrics._models.windows import Window, windows

_PLAIN_TOKENIZERS = ("bert", "distilbert", "roberta", "xlmroberta")
_BLOCK = 1024


@dataclass(frozen=True, slots=True)
class TokenIds:
    packed: bytes
    """The ids with their boundary tokens, as bytes: small, and a key for texts that read alike."""
    truncated: bool
    unreadable: bool = False
    """Much of the text is unknown to the model."""

    @property
    def ids(self) -> NDArray[np.int32]:
        return np.frombuffer(self.packed, np.int32)


@dataclass(frozen=True, kw_only=True, eq=False)
class Tokenizer:
    split: Callable[[list[str], bool], list[list[int]]]
    """Texts to ids, with or without boundary tokens."""
    piece: Callable[[int], str]
    decode: Callable[[list[int]], str]
    unweighted: frozenset[int] | None
    """The ids that weigh nothing in a score; None for the boundary tokens."""
    unknown_id: int | None
    limit: int
    prefix_space: bool
    overflow: str

    @functools.cached_property
    def boundaries(self) -> tuple[list[int], list[int]]:
        """The ids that go before and after a text."""
        (bare,), (whole,) = self.split(["a"], False), self.split(["a"], True)
        start = whole.index(bare[0])
        return whole[:start], whole[start + len(bare) :]

    @functools.cached_property
    def boundary_count(self) -> int:
        return sum(map(len, self.boundaries))

    @functools.cached_property
    def _weightless(self) -> list[int]:
        before, after = self.boundaries
        return [*before, *after] if self.unweighted is None else list(self.unweighted)

    def is_weighted(self, ids: NDArray[np.int32]) -> NDArray[np.bool_]:
        return np.asarray((ids[:, None] != self._weightless).all(axis=1))

    def __call__(self, texts: Sequence[str]) -> list[TokenIds]:
        prefix = " " if self.prefix_space else ""
        tokens: list[TokenIds] = []
        for start in range(0, len(texts), _BLOCK):
            block = texts[start : start + _BLOCK]
            bodies = self.split([text and prefix + text.strip() for text in block], False)
            tokens += map(self._bounded, block, bodies)
        return tokens

    def windows(self, ids: NDArray[np.int32]) -> list[Window]:
        before, after = self.boundaries
        return windows(ids.tolist(), self.limit, (len(before), len(after)))

    def _bounded(self, text: str, body: list[int]) -> TokenIds:
        before, after = self.boundaries
        room = self.limit - self.boundary_count
        truncated = len(body) > room and self.overflow != "windows"
        if truncated and self.overflow == "error":
            raise UserError(
                f"The text {text[:40]!r}... has {len(body)} tokens and the encoder takes {room}. "
                "Shorten it, or set the metric's overflow to windows or missing."
            )
        ids = [*before, *(body[:room] if truncated else body), *after]
        unreadable = self.unknown_id in body and is_unreadable(
            text, self.decode([token for token in body if token != self.unknown_id])
        )
        return TokenIds(np.array(ids, np.int32).tobytes(), truncated, unreadable)


def takes_prefix_space(checkpoint: Checkpoint) -> bool:
    """bert-score puts a space before the text for RoBERTa's and GPT-2's tokenizers alone."""
    return _tokenizer_kind(checkpoint) in ("roberta", "gpt2")


@functools.lru_cache(maxsize=2)
def open_tokenizer(
    checkpoint: Checkpoint, *, prefix_space: bool, overflow: str, trust_remote_code: bool
) -> Tokenizer:
    checkpoint.fetch()
    make = functools.partial(Tokenizer, prefix_space=prefix_space, overflow=overflow)
    if plain := _plain_tokenizer(checkpoint):
        return make(
            split=lambda texts, special: [
                row.ids for row in plain.encode_batch(texts, add_special_tokens=special)
            ],
            piece=plain.id_to_token,
            decode=lambda ids: plain.decode(ids, skip_special_tokens=False),
            unweighted=None,
            unknown_id=_unknown_id(plain),
            limit=length_limit(checkpoint, _settings(checkpoint).get("model_max_length")),
        )
    tokenizer = load_tokenizer(checkpoint, trust_remote_code=trust_remote_code)
    return make(
        split=lambda texts, special: (
            tokenizer(texts, add_special_tokens=special, verbose=False).input_ids
        ),
        piece=tokenizer.convert_ids_to_tokens,
        decode=tokenizer.decode,
        # As in bert-score, only these two weigh nothing. T5's end token is neither, so it counts.
        unweighted=frozenset({tokenizer.cls_token_id, tokenizer.sep_token_id} - {None}),
        unknown_id=tokenizer.unk_token_id,
        limit=length_limit(checkpoint, tokenizer.model_max_length),
    )


def _plain_tokenizer(checkpoint: Checkpoint) -> Any:
    """Read tokenizer.json directly where it holds every setting: importing transformers is slow."""
    file = checkpoint.folder / "tokenizer.json"
    if _tokenizer_kind(checkpoint) not in _PLAIN_TOKENIZERS or not file.exists():
        return None
    tokenizer: Any = tokenizers.Tokenizer.from_file(str(file))
    lowercases = getattr(tokenizer.normalizer, "lowercase", None)
    if (
        lowercases is not None
        and _settings(checkpoint).get("do_lower_case", lowercases) != lowercases
    ):
        return None
    tokenizer.no_padding()
    tokenizer.no_truncation()
    keep_as_text(tokenizer)
    return tokenizer


def _unknown_id(tokenizer: Any) -> int | None:
    # A unigram model does not tell its unknown token. XLM-R's is <unk>.
    name = getattr(tokenizer.model, "unk_token", None) or "<unk>"
    found: int | None = tokenizer.token_to_id(name)
    return found


def _tokenizer_kind(checkpoint: Checkpoint) -> str:
    config = checkpoint.config
    named = _settings(checkpoint).get("tokenizer_class") or config.get("tokenizer_class")
    kind = str(named or config.get("model_type")).lower().replace("-", "")
    return kind.removesuffix("fast").removesuffix("tokenizer")


@functools.cache
def _settings(checkpoint: Checkpoint) -> dict[str, Any]:
    try:
        return checkpoint.settings("tokenizer_config.json")
    except DownloadError:
        if not checkpoint.is_downloaded:
            raise
    notice(
        f"The Hub cannot be reached and the cache has no tokenizer_config.json for "
        f"{checkpoint.name}, so its tokenizer has the default settings, as in transformers."
    )
    return {}
