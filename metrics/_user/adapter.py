"""The user's own Python as a metric: a function, an object, an `evaluate` module or a `Metric`.

docs/extending.md gives the arguments and the attributes. Only code that states a version is cached,
since no hash shows all that it relies on.
"""

import copy
import dataclasses
import inspect
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, cast

from metricprobe.core import user_code
from metricprobe.core.errors import UserError, notice
from metricprobe.core.fingerprint import Fingerprint, fingerprint
from metricprobe.core.metric import Metric, Output
from metricprobe.core.types import Segment
from metricprobe.io.python_files import Sought, open_definition
from metricprobe.metrics._user.arguments import Binding, binding_of, role_of
from metricprobe.metrics._user.evaluate_module import ItemScores, module_of
from metricprobe.metrics._user.function import FunctionMetric

_ATTRIBUTES = (
    "range",
    "higher_is_better",
    "worst",
    "takes_blank",
    "needs_references",
    "needs_source",
    "reference_lists",
)


def as_metric(thing: Any, name: str | None = None) -> Metric:
    """Whatever a user may pass for a metric, as a `Metric`. Classes are built with no arguments."""
    return _convert(thing, name, None)


def from_file(spec: str) -> Metric:
    """The metric at "path/to/file.py:name". A file with only one needs no name."""
    sought = Sought("metric", "f(candidates, references)", _is_instance, _is_obvious)
    with open_definition(spec, sought) as (thing, attribute, file_hash):
        return _convert(thing, None, file_hash, attribute)


def with_prefix(metric: Metric, prefix: str) -> Metric:
    """A copy whose name, and whose scores' names, begin with `prefix`."""

    def outputs(self: Metric) -> tuple[Output, ...]:
        return tuple(
            one if one.name.startswith(prefix) else dataclasses.replace(one, name=prefix + one.name)
            for one in cast(Any, super(type(self), self)).outputs
        )

    return user_code.renamed(metric, prefix + metric.name, outputs=property(outputs))


class _UserMetric(Metric):
    """Mixed in ahead of a user's `Metric`, to hash its code and fields and to locate its errors."""

    user_class: ClassVar[type[Any]]
    _class_print: ClassVar[Fingerprint]

    @cached_property
    def _fingerprint(self) -> Fingerprint:
        """Taken once, since a metric may fill a store of its own as it scores."""
        own = fingerprint([self._class_print.hash, dict(vars(self))])
        return Fingerprint(own.hash, own.unread or self._class_print.unread)

    @property
    def settings(self) -> Mapping[str, object]:
        code = self._fingerprint.hash
        with user_code.locating_errors(self.name, self.user_class):
            return {**cast(Any, super()).settings, "code": code}

    @property
    def cacheable(self) -> bool:
        is_versioned = bool({"version", "v"} & set(self.settings))
        return is_versioned and super().cacheable and _is_whole(self._fingerprint, self.name)

    def fit(self, references: Sequence[tuple[str, ...]]) -> Metric:
        with user_code.locating_errors(self.name, self.user_class):
            return _wrapped(self.user_class.fit(self, references), self._class_print.hash)

    def expand(self) -> Sequence[Metric]:
        with user_code.locating_errors(self.name, self.user_class):
            return [_wrapped(one, self._class_print.hash) for one in self.user_class.expand(self)]

    @property
    def origin(self) -> str:
        return user_code.describe(self.name, self.user_class)

    def compute(self, segments: Sequence[Segment]) -> Any:
        with user_code.locating_errors(self.name, self.user_class):
            return user_code.exhausted(self.user_class.compute(self, segments))


def _convert(
    thing: Any, name: str | None, file: str | None, attribute: str | None = None
) -> Metric:
    fallback = user_code.default_name(thing, attribute)
    if inspect.isclass(thing):
        thing = _build(thing, fallback)
    module = module_of(thing)
    name = name or getattr(thing, "name", None) or getattr(module, "name", None) or fallback
    if not isinstance(name, str):
        raise UserError(f"The name of the metric {fallback} is {name!r}: give a string.")
    if isinstance(thing, Metric):
        if thing.name != name:
            thing = copy.copy(thing)
            object.__setattr__(thing, "name", name)
        return _wrapped(thing, file)
    if module is None and not callable(thing):
        raise UserError(
            f"{thing!r:.60} is not a metric: give a function f(candidates, references), "
            "a callable object or class, an evaluate module or a Metric."
        )
    return _function_metric(thing, module, name, file)


def _function_metric(thing: Any, module: Any, name: str, file: str | None) -> FunctionMetric:
    # A partial has the attributes of its function, unless it is given its own.
    owners = [module, getattr(thing, "func", None), thing]
    stated = {
        key: getattr(owner, key)
        for owner in owners
        for key in (*_ATTRIBUTES, "version")
        if hasattr(owner, key)
    }
    if module is None:
        function, identity, binding = thing, thing, _binding(thing, name)
    else:
        function = ItemScores(module, getattr(thing, "keywords", {}))
        identity, binding = function.identity, function.binding
    code, version = fingerprint([file, identity, stated]), stated.pop("version", None)
    stated.setdefault("needs_references", "references" in binding.roles)
    stated.setdefault("reference_lists", binding.reference_lists)
    # Beside references, a source is a help that an item may lack.
    stated.setdefault("needs_source", binding.roles == {"candidates", "sources"})
    return FunctionMetric(
        name=name,
        function=function,
        definition=thing if module is None else type(module),
        binding=binding,
        code=code.hash,
        version=None if version is None else str(version),
        is_fully_hashed=version is not None and _is_whole(code, name),
        **stated,
    )


def _binding(function: Any, name: str) -> Binding:
    try:
        return binding_of(function)
    except TypeError as error:
        raise UserError(
            f"{user_code.describe(name, function)} must take candidates, and besides them only "
            f"references and sources: {error}."
        ) from None


def _is_whole(code: Fingerprint, name: str) -> bool:
    if code.unread:
        notice(f"{name} is not cached: it holds a {code.unread}, in which a change cannot be seen.")
    return not code.unread


def _build(kind: type[Any], fallback: str) -> object:
    with user_code.locating_errors(fallback, kind):
        name = inspect.signature(kind).parameters.get("name") if issubclass(kind, Metric) else None
        if name is not None and name.default is name.empty:
            return kind(name=getattr(kind, "name", fallback))
        return kind()


def _wrapped(metric: Metric, file: str | None) -> Metric:
    if isinstance(metric, _UserMetric):
        metric = copy.copy(metric)
        vars(metric).pop("_fingerprint", None)  # fitting may have changed its fields
        return metric
    if type(metric).__module__.startswith("metricprobe."):
        return metric
    class_print = fingerprint([file, type(metric)])
    return cast(Metric, user_code.with_mixin(metric, _UserMetric, _class_print=class_print))


def _is_instance(thing: object) -> bool:
    return isinstance(thing, Metric) or module_of(thing) is not None


def _is_obvious(thing: object) -> bool:
    defined = user_code.definition(thing)
    if inspect.isclass(defined):
        return issubclass(defined, Metric) or bool({"__call__", "_compute"} & set(vars(defined)))
    parameters = inspect.signature(defined).parameters
    # A helper that scores one pair has a name in the singular.
    return any(role_of(name) == "candidates" and name.endswith("s") for name in parameters)
