"""The one place where options are checked: each against its field's annotation, by pydantic."""

import dataclasses
import functools
import inspect
import os
import re
import typing
from collections.abc import Sequence
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from metricprobe.core.errors import UserError, unknown

_Item = TypeVar("_Item")
# Hydra reads the name in task.baseline=2024 as a number.
_CONFIG = ConfigDict(arbitrary_types_allowed=True, coerce_numbers_to_str=True)
# What we say that a value should be, keyed by the type of pydantic's error or by its message.
_PLAIN_WORDS = {
    "missing": "a longer list",
    "too_short": "a longer list",
    "too_long": "a shorter list",
    "sequence_str": "a list",
    "tuple_type": "a list",
    "an instance of Sequence": "a list",
    "an instance of Metric": "a metric, with a `_target_`",
    "a boolean": "true or false",
    "a string": "text",
}


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str | int | float) else value


Count = Annotated[int, Field(ge=1)]
Many = Annotated[Sequence[_Item], BeforeValidator(_as_list)]
"""A list, or its only item on its own."""


class Options:
    """Base of the dataclasses that a user configures.

    After `__post_init__` each field holds a value of its annotated type, so "no" has become False.
    A subclass adds only checks that relate several fields, or that no type can state.
    """

    def __post_init__(self) -> None:
        kind: type = type(self)
        for name, adapter in _adapters(kind).items():
            value = _checked(self.config_key(name), getattr(self, name), adapter)
            object.__setattr__(self, name, value)

    def config_key(self, option: str) -> str:
        """The option as a user types it."""
        return option


@functools.cache
def _adapters(kind: Any) -> dict[str, TypeAdapter[Any]]:
    """Fields that a user's subclass declares are left alone: they may hold anything."""
    annotations: dict[str, Any] = {}
    for owner in reversed(kind.__mro__):
        is_ours = owner.__module__.startswith("metricprobe.")
        annotations |= dict.fromkeys(inspect.get_annotations(owner), owner if is_ours else None)
    return {
        field.name: _adapter(owner, field.name)
        for field in dataclasses.fields(kind)
        if (owner := annotations[field.name])
    }


@functools.cache
def _adapter(owner: type, name: str) -> TypeAdapter[Any]:
    annotation = typing.get_type_hints(owner, include_extras=True)[name]
    # In a tuple, since pydantic takes no config for a type that is itself a dataclass.
    return TypeAdapter(tuple[annotation], config=_CONFIG)  # type: ignore[valid-type]


def _checked(key: str, value: object, adapter: TypeAdapter[Any]) -> object:
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    try:
        (converted,) = adapter.validate_python((value,))
    except ValidationError as error:
        raise _refusal(key, value, error) from None
    before, after = ({type(item) for item in _items(one)} for one in (value, converted))
    if bool in before - after and after & {int, float}:  # pydantic reads true as 1
        raise UserError(f"{key} is {value!r}, but it should be a number, not true or false.")
    return converted


def _items(value: object) -> Sequence[object]:
    return value if isinstance(value, list | tuple) else [value]


def _refusal(key: str, value: object, error: ValidationError) -> UserError:
    faults = error.errors()
    # Where one item of a list is wrong, the message is about that item.
    in_items = [f for f in faults if any(f["input"] is item for item in _items(value))] or faults
    culprit = in_items[0]["input"]
    faults = [fault for fault in in_items if fault["input"] is culprit]
    if all(fault["type"] == "literal_error" for fault in faults):
        choices = re.split(", | or ", faults[0]["ctx"]["expected"])
        return unknown(key, culprit, [choice.strip("'") for choice in choices])
    wanted = " or ".join(dict.fromkeys(_wanted(fault["type"], fault["msg"]) for fault in faults))
    return UserError(f"{key} is {value!r}, but {_subject(value, culprit)} should be {wanted}.")


def _subject(value: object, culprit: object) -> str:
    is_item = culprit is not value and any(culprit is item for item in _items(value))
    return repr(culprit) if is_item else "it"


def _wanted(kind: str, message: str) -> str:
    """pydantic's message, as the end of our sentence."""
    message = re.sub(r"^(Input should be|Value error,) |, (unable|got) .*|valid ", "", message)
    message = message.replace("a integer", "a whole number")
    message = re.sub(r"greater than or equal to (\S+)", r"\1 or more", message)
    return _PLAIN_WORDS.get(kind) or _PLAIN_WORDS.get(message, message)
