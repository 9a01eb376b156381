"""Looking at a user's Python: where it is, what identifies it and where it failed."""

import inspect
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from types import CodeType
from typing import Any

from metricprobe.core.errors import UserError
from metricprobe.core.text import digest


def definition(thing: Any) -> Any:
    """The function or class behind a callable."""
    while isinstance(thing, partial):
        thing = thing.func
    thing = inspect.unwrap(thing)
    return thing if inspect.isroutine(thing) or inspect.isclass(thing) else type(thing)


def _location(thing: Any) -> tuple[str, int] | None:
    """The file and line where the code that scores begins."""
    defined = definition(thing)
    methods = (getattr(defined, name, None) for name in ("compute", "forward", "__call__"))
    for function in (defined, *methods):
        if code := getattr(function, "__code__", None):
            return code.co_filename, code.co_firstlineno
    return None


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


def code_hash(thing: Any) -> str:
    """A hash of the source, or of the bytecode where a notebook or a lambda has none to itself."""
    defined = definition(thing)
    if defined.__name__ != "<lambda>":
        with suppress(OSError, TypeError):
            return digest(inspect.getsource(defined))
    members = vars(defined).values() if inspect.isclass(defined) else [defined]
    codes = [_bytecode(member.__code__) for member in members if hasattr(member, "__code__")]
    return digest([defined.__name__, codes])


def options_hash(thing: Any) -> str | None:
    """A hash of the plain values bound to a callable, which its source does not show."""
    options = _bound_values(thing)
    plain = {key: repr(value) for key, value in options.items() if _is_plain(value)}
    return digest(plain) if plain else None


def _bound_values(thing: Any) -> dict[str, object]:
    if isinstance(thing, partial):
        positional = {str(position): value for position, value in enumerate(thing.args)}
        return {**_bound_values(thing.func), **positional, **thing.keywords}
    if inspect.isfunction(thing):
        defaults = {"defaults": thing.__defaults__} if thing.__defaults__ else {}
        closure = inspect.getclosurevars(thing).nonlocals
        return {**closure, **defaults, **(thing.__kwdefaults__ or {})}
    return dict(getattr(getattr(thing, "__self__", thing), "__dict__", {}))


def _is_plain(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_plain, value))
    return isinstance(value, str | int | float | None)


def _bytecode(code: CodeType) -> list[object]:
    constants = [_bytecode(c) if isinstance(c, CodeType) else repr(c) for c in code.co_consts]
    return [code.co_code.hex(), code.co_names, constants]
