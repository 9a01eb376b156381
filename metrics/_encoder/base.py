"""The base of metrics that compare an encoder's token vectors. They share one forward pass."""

import dataclasses
import functools
import hashlib
from abc import abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal, Self, cast

from pydantic import Field, NonNegativeInt

from metricprobe.core.errors import UserError, notice
from metricprobe.core.metric import Metric, Result
from metricprobe.core.types import Segment
from metricprobe.metrics._encoder.encoding import (
    EncodedSegment,
    EncodedText,
    EncoderPass,
    open_encoder,
)
from metricprobe.metrics._encoder.idf import IdfCorpus
from metricprobe.metrics._encoder.tokenization import Tokenizer, open_tokenizer, takes_prefix_space
from metricprobe.metrics._models.base import active_flags, unless_unread
from metricprobe.metrics._models.catalog import is_english_only, tuned_layer
from metricprobe.metrics._models.checkpoint import Checkpoint, NoSuchModelError, find_checkpoint
from metricprobe.metrics._models.device import Device, Dtype, is_accelerator, placement
from metricprobe.metrics._models.unknown_tokens import differ_in_content
from metricprobe.metrics._models.windows import Overflow

_CPU_CHUNK, _ACCELERATOR_CHUNK = 160, 2048

_Layer = Literal["tuned", "last"] | NonNegativeInt
Layers = _Layer | Literal["all"] | Annotated[Sequence[_Layer], Field(min_length=1)]


@dataclass(frozen=True, kw_only=True)
class EncoderMetric(Metric):
    encoder: str = "roberta-large"
    revision: str | None = None
    """A commit on the Hub; None is the cached one, or else the newest."""
    layer: Layers = "tuned"
    idf: bool = False
    idf_corpus: str | None = None
    """A file whose references give the idf, in place of the scored corpus's."""
    prefix_space: bool | None = None
    """None follows bert-score: a space for RoBERTa's and GPT-2's tokenizers."""
    overflow: Overflow = "windows"
    device: Device = "auto"
    dtype: Dtype = "float32"
    trust_remote_code: bool = False
    fitted_idf: IdfCorpus | None = field(default=None, repr=False)

    takes_blank: ClassVar[bool] = True

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.idf_corpus and not self.idf:
            raise UserError(f"{self.name} has an idf_corpus but idf is off. Set idf=true as well.")

    @abstractmethod
    def compare_all(self, segments: Sequence[EncodedSegment]) -> list[Result]:
        """Score texts that each have at least one token besides the special ones."""

    def unless_unread(self, result: Result) -> Result:
        return unless_unread(self, self.overflow, result)

    def compare(self, candidate: EncodedText, references: Sequence[EncodedText]) -> Result:
        return self.compare_all([EncodedSegment(candidate, tuple(references))])[0]

    @property
    def chunk_size(self) -> int:  # type: ignore[override]
        device, _ = placement(self.device, self.dtype)
        return _ACCELERATOR_CHUNK if is_accelerator(device) else _CPU_CHUNK

    @property
    def english_only(self) -> str | None:
        return self.encoder if is_english_only(self.encoder) else None

    @functools.cached_property
    def checkpoint(self) -> Checkpoint:
        try:
            return find_checkpoint(self.encoder, self.revision)
        except NoSuchModelError as error:
            # A mistyped encoder stops the run at once, rather than leaving it partial.
            raise UserError(str(error).replace("Unknown model", "Unknown encoder")) from error

    @functools.cached_property
    def tokenizer(self) -> Tokenizer:
        return open_tokenizer(
            self.checkpoint,
            prefix_space=self._adds_space,
            overflow=self.overflow,
            trust_remote_code=self.trust_remote_code,
        )

    @functools.cached_property
    def layers(self) -> list[int]:
        if self.layer == "all":
            return list(range(self.checkpoint.depth + 1))
        wanted = [self.layer] if isinstance(self.layer, str | int) else self.layer
        return sorted(set(map(self._layer_number, wanted)))

    @functools.cached_property
    def only_layer(self) -> int:
        if len(self.layers) > 1:
            raise UserError(
                f"This needs one layer and got {len(self.layers)}. Set layer= to a number."
            )
        return self.layers[0]

    @property
    def position(self) -> tuple[str, int | None]:
        return self.checkpoint.name, self.only_layer

    @property
    def encoder_settings(self) -> Mapping[str, object]:
        return {
            "model": self.checkpoint,
            "layer": self.only_layer,
            "dtype": self.dtype,
            "prefix_space": self._adds_space,
            "overflow": self.overflow,
            "idf": self.idf_source.hash if self.idf else False,
        }

    @property
    def idf_source(self) -> IdfCorpus:
        if self.fitted_idf is None:
            raise UserError(f"{self.name} has no idf yet. Call fit(references) before scoring.")
        return self.fitted_idf

    def fit(self, references: Sequence[tuple[str, ...]]) -> Self:
        if not self.idf or self.fitted_idf:
            return self
        if self.idf_corpus:
            from metricprobe.io.corpus import read_corpus

            references = read_corpus(self.idf_corpus).references
        return dataclasses.replace(
            self, fitted_idf=IdfCorpus(t for texts in references for t in texts)
        )

    def expand(self) -> Sequence[Self]:
        return [dataclasses.replace(self, layer=layer) for layer in self.layers]

    @property
    def shared_work(self) -> Hashable:
        return self.checkpoint, self._adds_space, self.overflow, self.device, self.dtype

    def compute(self, segments: Sequence[Segment]) -> Sequence[Result]:
        return next(self.stream([self], [segments]))[0]

    @classmethod
    def stream(
        cls, metrics: Sequence[Metric], chunks: Sequence[Sequence[Segment]]
    ) -> Iterator[list[Sequence[Result]]]:
        sharing = cast(Sequence[EncoderMetric], metrics)
        layers = sorted({metric.only_layer for metric in sharing})
        encoder_pass = sharing[0].open_pass(layers, [s for chunk in chunks for s in chunk])
        for chunk in chunks:
            steps = encoder_pass.encode_in_steps(chunk)
            rows = [row for step in steps for row in _results(sharing, step)]
            yield [[row[column] for row in rows] for column in range(len(sharing))]

    def open_pass(self, layers: Sequence[int], segments: Sequence[Segment]) -> EncoderPass:
        encoder = open_encoder(
            self.checkpoint, max(layers), self.device, self.dtype, self.trust_remote_code
        )
        return EncoderPass(encoder, self.tokenizer, layers, segments)

    @functools.cached_property
    def _adds_space(self) -> bool:
        return (
            takes_prefix_space(self.checkpoint) if self.prefix_space is None else self.prefix_space
        )

    def _layer_number(self, layer: int | str) -> int:
        name, depth = self.checkpoint.name, self.checkpoint.depth
        if layer == "last":
            return depth
        if layer == "tuned":
            if (tuned := tuned_layer(name)) is not None:
                return tuned
            guess = max(1, round(0.75 * depth))
            notice(
                f"{name} has no tuned layer: using {guess} of {depth}, three quarters of its "
                "depth. Set layer= to choose."
            )
            return guess
        if int(layer) > depth:
            raise UserError(
                f"Unknown layer {layer!r} for {name}. Choose from: tuned, last, all, "
                f"a number from 0 to {depth}, or a list of numbers."
            )
        return int(layer)


def _results(
    metrics: Sequence[EncoderMetric], segments: Sequence[EncodedSegment]
) -> Iterator[list[Result]]:
    """For each segment, each metric's result."""
    readable = [_readable(segment, metrics[0].tokenizer.boundary_count) for segment in segments]
    compared = [iter(metric.compare_all(list(filter(None, readable)))) for metric in metrics]
    for whole, segment in zip(segments, readable, strict=True):
        if segment is None:
            # The engine flags a blank candidate itself.
            flags = active_flags(empty=bool(whole.candidate.text))
            yield [Result(tuple(output.worst for output in m.outputs), flags) for m in metrics]
            continue
        flags = _flags(segment.candidate, segment.references, metrics[0].tokenizer)
        seen = hashlib.blake2b(segment.candidate.tokens.packed, digest_size=8).hexdigest()
        yield [
            r if r.why_missing else metric.unless_unread(Result(r.values, flags + r.flags, seen))
            for metric, r in zip(metrics, map(next, compared), strict=True)
        ]


def _readable(segment: EncodedSegment, boundaries: int) -> EncodedSegment | None:
    """A tokenizer can drop all of a text that is not blank, such as a lone combining mark."""
    references = tuple(text for text in segment.references if len(text.tokens.ids) > boundaries)
    if not references or len(segment.candidate.tokens.ids) == boundaries:
        return None
    return EncodedSegment(segment.candidate, references)


def _flags(
    candidate: EncodedText, references: Sequence[EncodedText], tokenizer: Tokenizer
) -> tuple[str, ...]:
    tokens = [text.tokens for text in (candidate, *references)]
    alike = [r.text for r in references if r.tokens == candidate.tokens]
    hidden = any(differ_in_content(text, candidate.text) for text in alike) and (
        tokenizer.unknown_id in candidate.tokens.ids.tolist() and not candidate.tokens.truncated
    )
    return active_flags(
        truncated=any(one.truncated for one in tokens),
        windowed=any(len(one.ids) > tokenizer.limit for one in tokens),
        same_tokens=any(text.strip() != candidate.text.strip() for text in alike),
        unknown_tokens=hidden or any(one.unreadable for one in tokens),
    )
