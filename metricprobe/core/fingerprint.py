"""A hash of a user's Python object and of all that it reaches: fields, helpers, modules, files.

It reads the objects in memory and not their source files, which may have changed since they were
imported. An installed library counts by its name and version.
"""

import dis
import functools
import hashlib
import importlib.util
import inspect
import os
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from types import CodeType, FunctionType, MappingProxyType, ModuleType
from typing import Any, NamedTuple

_MOST_VALUES = 1_000_000
_LARGEST_FILE = 50_000_000  # a larger one counts by its size and time
_TENSOR_SAMPLE = 2**16  # a larger tensor counts by an even sample of about this size
_SCALARS = (int, float, complex, bool, type(None), type(...))


class Fingerprint(NamedTuple):
    hash: str
    unread: str
    """The type of a value that could not be read, so that the hash may miss a change; or ""."""


def fingerprint(thing: object) -> Fingerprint:
    reader = _Reader()
    return Fingerprint(reader.hash(thing)[:12], reader.unread)


class _Reader:
    def __init__(self) -> None:
        self.unread, self._count = "", 0
        self._seen: dict[int, tuple[object, str]] = {}  # holds each object, so no id is reused

    def hash(self, value: Any) -> str:
        self._count += 1
        if type(value) in _SCALARS:
            return _hash(repr(value).encode())
        if type(value) is str:
            return _hash(ascii(value).encode() + _file_content(value))
        if type(value) is bytes:
            return _hash(b"b" + value)
        if id(value) not in self._seen:
            self._seen[id(value)] = value, "cycle"
            self._seen[id(value)] = value, self._hash_parts(value)
        return self._seen[id(value)][1]

    def _hash_parts(self, value: Any) -> str:
        try:
            hashes = [self.hash(part) for part in self._bounded(_parts(value))]
        except Exception:  # pickling and importing run the user's code, which may raise anything
            self.unread, hashes = self.unread or type(value).__name__, []
        if isinstance(value, set | frozenset):
            hashes.sort()
        return _hash(" ".join([type(value).__name__, *hashes]).encode())

    def _bounded(self, parts: Any) -> Iterator[object]:
        for part in parts:
            if self._count > _MOST_VALUES:
                raise OverflowError
            yield part


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _file_content(name: str) -> bytes:
    """An option may name a file, such as a word list."""
    with suppress(OSError, ValueError):  # most texts are no path
        if ("." in name or os.sep in name) and (path := Path(name)).is_file():
            status = path.stat()
            is_large = status.st_size > _LARGEST_FILE
            return (
                f"{status.st_size}:{status.st_mtime_ns}".encode() if is_large else path.read_bytes()
            )
    return b""


def _parts(value: Any) -> Any:
    """The values that make up this one."""
    if type(value) in (list, tuple, set, frozenset):
        return value
    if type(value) in (dict, MappingProxyType):
        return [part for item in value.items() for part in item]
    if isinstance(value, ModuleType):
        return [_members(value)] if _is_own(vars(value)) else _library(value.__name__)
    if inspect.isclass(value):
        module = sys.modules.get(value.__module__)
        if module is None or _is_own(vars(module)):
            return [_members(value), *value.__bases__]
        return [*_library(value.__module__), value.__qualname__]
    if isinstance(value, FunctionType):
        return _function_parts(value)
    if isinstance(value, CodeType):
        # A string in the code is hashed as bytes, so that it is not taken for a file's name.
        constants = [repr(c).encode() if isinstance(c, str) else c for c in value.co_consts]
        return [value.co_code, value.co_names, value.co_varnames, constants]
    return _object_parts(value)


def _object_parts(value: Any) -> Any:
    if isinstance(value, os.PathLike):
        return [os.fspath(value)]
    if isinstance(value, property):
        return [value.fget]
    if isinstance(value, functools.cached_property):
        return [value.func]
    if inspect.ismethod(value):
        return [value.__func__, value.__self__]
    if isinstance(value, staticmethod | classmethod) or hasattr(type(value), "cache_info"):
        return [value.__wrapped__]
    if (torch := sys.modules.get("torch")) and isinstance(value, torch.Tensor):
        sample = value.detach().flatten()[:: value.numel() // _TENSOR_SAMPLE + 1]
        return [tuple(value.shape), sample.cpu().double().numpy().tobytes()]
    if type(value).__module__ == "re":  # pickle reads a pattern through copyreg alone
        return [value.pattern, value.flags]
    if type(value).__name__ == "ufunc":
        return [value.__name__]
    reduced = value.__reduce_ex__(4)  # what pickle would save
    return [list(part) if isinstance(part, Iterator) else part for part in reduced]


def _function_parts(function: FunctionType) -> list[object]:
    closure = [cell.cell_contents for cell in function.__closure__ or ()]
    namespace = function.__globals__
    if not _is_own(namespace):
        wrapped = getattr(function, "__wrapped__", None)
        # What a library's factory was given is in the closure of the function that it made.
        return [*_library(namespace["__name__"]), function.__qualname__, wrapped or closure]
    steps = list(_instructions(function.__code__))
    names = {step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}
    used = {name: namespace[name] for name in sorted(names & set(namespace)) if name[:2] != "__"}
    imported = [
        _imported(step.argval, namespace, steps[place - 1].argval, steps[place - 2].argval)
        for place, step in enumerate(steps)
        if step.opname == "IMPORT_NAME"
    ]
    defaults = [function.__defaults__, function.__kwdefaults__]
    return [function.__code__, defaults, vars(function), closure, used, imported]


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from (step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def _imported(name: str, namespace: dict[str, Any], names: Any, level: int) -> object:
    """What an import inside a function will give, if it is the user's. No library is loaded."""
    if not level:
        top = name.partition(".")[0]
        spec = importlib.util.find_spec(top)
        places = [spec.origin, *(spec.submodule_search_locations or [])] if spec else []
        if not _is_own({"__name__": top, "__file__": next(filter(None, places), None)}):
            return name
    return __import__(name, namespace, None, names or (), level)


def _members(owner: Any) -> dict[str, object]:
    """The members of a class or module, without those that Python adds itself."""
    return {
        name: member
        for name, member in vars(owner).items()
        if name != "_abc_impl" and (name[:2] != "__" or isinstance(member, FunctionType))
    }


def _is_own(namespace: Mapping[str, Any]) -> bool:
    """Whether a module is the user's, and not an installed library or this package."""
    top = str(namespace.get("__name__")).partition(".")[0]
    file = namespace.get("__file__") or next(iter(namespace.get("__path__", ())), None)
    if top == "metricprobe" or file in ("built-in", "frozen"):
        return False
    if not file:
        return top == "__main__" or top not in sys.modules
    path = Path(file)
    is_installed = {"site-packages", "dist-packages"} & set(path.parts)
    return not is_installed and not path.is_relative_to(sysconfig.get_path("stdlib"))


def _library(module: str) -> list[object]:
    package = sys.modules.get(module.partition(".")[0])
    return [module.encode(), str(getattr(package, "__version__", "")).encode()]
