"""The user's own Python as a metric: a function, a callable object or class, or a `Metric`.

    def overlap(candidates, references):  # and `sources`, if it wants them
        return [len(set(c.split()) & set(r.split())) for c, r in zip(candidates, references)]

`references[i]` is a string when every item of the run has one reference, and a list otherwise.
Optional attributes: `name`, `range`, `higher_is_better`, `worst`, `needs_references` and `version`.
Only a callable that states a `version` is cached, since its source does not show all it relies on.
"""

import copy
import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Any, ClassVar, cast

from metricprobe.core.errors import UserError
from metricprobe.core.metric import Metric, Result
from metricprobe.core.text import is_blank
from metricprobe.core.types import Segment
from metricprobe.metrics._user import introspection as user_code
from metricprobe.metrics._user.base import ExternalMetric
from metricprobe.metrics._user.file import open_metric


def as_metric(thing: Any, name: str | None = None) -> Metric:
    """Whatever a user may pass for a metric, as a `Metric`. Classes are built with no arguments."""
    return _convert(thing, name, None)


def from_file(spec: str) -> Metric:
    """The metric at "path/to/file.py:name". A file with only one needs no name."""
    with open_metric(spec) as (thing, attribute, code):
        return _convert(thing, None, code, attribute)


@dataclass(frozen=True, kw_only=True)
class FunctionMetric(ExternalMetric):
    function: Callable[..., object]
    code: str
    options: str | None = None
    version: str | None = None
    reference_lists: bool = False

    def config_key(self, option: str) -> str:
        return f"{self.name}.{option}"

    @property
    def settings(self) -> dict[str, object]:
        return {
            "version": self.version,
            "code": self.code,
            **({"options": self.options} if self.options else {}),
            "refs": "lists" if self.reference_lists else "strings",
        }

    @property
    def cacheable(self) -> bool:
        return self.version is not None

    @property
    def origin(self) -> str:
        return user_code.describe(self.name, self.function)

    def fit(self, references: Sequence[tuple[str, ...]]) -> "FunctionMetric":
        counts = {sum(not is_blank(text) for text in row) for row in references}
        return replace(self, reference_lists=bool(counts - {1}))

    def compute(self, segments: Sequence[Segment]) -> list[Result]:
        returned = self._call(segments)
        scores = returned.tolist() if hasattr(returned, "tolist") else returned
        if isinstance(scores, str | bytes | Mapping | Set) or not isinstance(scores, Iterable):
            raise UserError(
                f"{self.origin} returned {returned!r:.60}. It gets lists of texts and must return "
                "a list with a score for each candidate."
            )
        return [Result((score,)) for score in scores]

    def _call(self, segments: Sequence[Segment]) -> Any:
        candidates = [segment.candidate for segment in segments]
        references = [self._references(segment) for segment in segments]
        extra = {}
        try:
            signature = inspect.signature(self.function)
            if "sources" in signature.parameters:
                extra["sources"] = [segment.source for segment in segments]
            signature.bind(candidates, references, **extra)
        except ValueError:
            pass  # a compiled function has no signature
        except TypeError as error:
            raise UserError(f"{self.origin} must take (candidates, references): {error}.") from None
        with user_code.locating_errors(self.name, self.function):
            return _exhausted(self.function(candidates, references, **extra))

    def _references(self, segment: Segment) -> str | list[str]:
        if self.reference_lists:
            return list(segment.references)
        if len(segment.references) != 1:
            raise UserError(
                f"{self.name} was fitted to one reference an item and got an item with "
                f"{len(segment.references)}. Fit it on the references that it will score."
            )
        return segment.references[0]


class _ReferenceFree(FunctionMetric):
    needs_references: ClassVar[bool] = False


class _UserMetric(Metric):
    """Mixed in ahead of a user's `Metric`, to hash its code and to locate its errors."""

    _code: ClassVar[str]
    _user_class: ClassVar[type[Any]]

    @property
    def settings(self) -> Mapping[str, object]:
        with user_code.locating_errors(self.name, self._user_class):
            return {**cast(Any, super()).settings, "code": self._code}

    def fit(self, references: Sequence[tuple[str, ...]]) -> Metric:
        with user_code.locating_errors(self.name, self._user_class):
            return _wrapped(self._user_class.fit(self, references), self._code)

    @property
    def origin(self) -> str:
        return user_code.describe(self.name, self._user_class)

    def compute(self, segments: Sequence[Segment]) -> Any:
        with user_code.locating_errors(self.name, self._user_class):
            return _exhausted(self._user_class.compute(self, segments))


def _convert(thing: Any, name: str | None, code: str | None, fallback: str | None = None) -> Metric:
    fallback = _snake_case(fallback or user_code.definition(thing).__name__)
    if inspect.isclass(thing):
        thing = _build(thing, fallback)
    name = name or getattr(thing, "name", None) or fallback
    if not isinstance(name, str):
        raise UserError(f"The name of the metric {fallback} is {name!r}: give a string.")
    if isinstance(thing, Metric):
        if thing.name != name:
            thing = copy.copy(thing)
            object.__setattr__(thing, "name", name)
        return _wrapped(thing, code)
    if not callable(thing):
        raise UserError(
            f"{thing!r:.60} is not a metric: give a function f(candidates, references), "
            "a callable object or class, or a Metric."
        )
    version = getattr(thing, "version", None)
    kind = FunctionMetric if getattr(thing, "needs_references", True) else _ReferenceFree
    return kind(
        name=name,
        function=thing,
        code=code or user_code.code_hash(thing),
        options=user_code.options_hash(thing),
        version=None if version is None else str(version),
        range=getattr(thing, "range", None),
        higher_is_better=getattr(thing, "higher_is_better", True),
        worst=getattr(thing, "worst", None),
    )


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower() if name.isidentifier() else "custom"


def _build(kind: type[Any], fallback: str) -> object:
    with user_code.locating_errors(fallback, kind):
        name = inspect.signature(kind).parameters.get("name") if issubclass(kind, Metric) else None
        if name is not None and name.default is name.empty:
            return kind(name=getattr(kind, "name", fallback))
        return kind()


def _wrapped(metric: Metric, code: str | None) -> Metric:
    user_class = type(metric)
    if isinstance(metric, _UserMetric) or user_class.__module__.startswith("metricprobe."):
        return metric
    members = {"_code": code or user_code.code_hash(user_class), "_user_class": user_class}
    wrapped = copy.copy(metric)
    object.__setattr__(
        wrapped, "__class__", type(user_class.__name__, (_UserMetric, user_class), members)
    )
    return wrapped


def _exhausted(returned: object) -> object:
    """Run a generator now, while its errors are still reported as the user's."""
    return list(returned) if isinstance(returned, Iterator) else returned
