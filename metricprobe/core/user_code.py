"""Looking at a user's Python: what it is called, where it is and where it failed."""

import copy
import inspect
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from metricprobe.core.errors import UserError

_Thing = TypeVar("_Thing")
_ENTRY_POINTS = ("_compute", "compute", "variants", "generate", "forward", "__call__")


def definition(thing: Any) -> Any:
    """The function or class behind a callable."""
    while isinstance(thing, partial):
        thing = thing.func
    thing = inspect.unwrap(thing)
    return thing if inspect.isroutine(thing) or inspect.isclass(thing) else type(thing)


def _location(thing: Any) -> tuple[str, int] | None:
    """The file and line where the code that does the work begins."""
    defined = definition(thing)
    methods = (getattr(defined, name, None) for name in _ENTRY_POINTS)
    functions: list[Any] = [one for one in (defined, *methods) if hasattr(one, "__code__")]
    # A subclass may inherit some of these from a library.
    functions.sort(key=lambda function: function.__module__ != defined.__module__)
    return next(((f.__code__.co_filename, f.__code__.co_firstlineno) for f in functions), None)


def describe(name: str, thing: Any) -> str:
    return _with_place(name, _location(thing))


def _with_place(name: str, place: tuple[str, int] | None) -> str:
    return f"{name} ({place[0]}, line {place[1]})" if place else name


@contextmanager
def locating_errors(name: str, code: Any) -> Iterator[None]:
    """Turn any exception into one line that points into the file of `code`, a callable or path."""
    try:
        yield
    except UserError:
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        places = [(frame.filename, frame.lineno or 0) for frame in frames]
        cause = str(error)
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno or 0))
            cause = error.msg
        file, _ = (str(code), 0) if isinstance(code, Path) else _location(code) or (None, 0)
        place = next((place for place in reversed(places) if place[0] == file), None)
        raise UserError(
            f"{_with_place(name, place)} raised {type(error).__name__}: {cause[:300]}"
        ) from error


def default_name(thing: Any, attribute: str | None = None) -> str:
    """In snake case, the name that it has in its file, or else that of its definition."""
    name = attribute or definition(thing).__name__
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower() if name.isidentifier() else "custom"


def exhausted(returned: object) -> object:
    """Run a generator now, while its errors are still reported as the user's."""
    return list(returned) if isinstance(returned, Iterator) else returned


def renamed(instance: _Thing, name: str, **members: object) -> _Thing:
    """A copy with another name, which may be a field or a constant of its class."""
    own, named = type(instance), copy.copy(instance)
    members |= {"name": name, "__module__": own.__module__}
    object.__setattr__(named, "__class__", type(own.__name__, (own,), members))
    object.__setattr__(named, "name", name)
    return named


def with_mixin(instance: Any, mixin: type, **members: object) -> Any:
    """A copy whose class has `mixin` and `members` ahead of the user's class."""
    own = getattr(instance, "user_class", type(instance))
    members |= {"user_class": own, "__module__": own.__module__}
    wrapped = copy.copy(instance)
    object.__setattr__(wrapped, "__class__", type(own.__name__, (mixin, own), members))
    return wrapped
