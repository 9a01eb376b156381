"""Which parameter of a user's function gets the candidates, the references and the sources."""

import inspect
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from inspect import Parameter
from typing import Any

ROLES = ("candidates", "references", "sources")
_SYNONYMS = {
    "candidates": "candidate cand prediction pred hypothesis hypotheses hyp hypo output sys system "
    "translation mt generated generation response predicted y_pred",
    "references": "reference ref gold target tgt label truth ground_truth expected y_true",
    "sources": "source src",
}
_ROLE_OF_WORD = {word: role for role, words in _SYNONYMS.items() for word in words.split()}
_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_STARRED = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
_CONTAINER = r"\b(list|tuple|sequence|iterable|collection)\b"
_NESTED = re.compile(rf"{_CONTAINER}\[[^]]*{_CONTAINER}", re.IGNORECASE)


def role_of(name: str) -> str | None:
    """The role that a parameter's name implies, as `refs` or `hyp_texts` does."""
    word = re.sub(r"^(list_of|all)_|_(text|sent|sentence|list|str)s?$", "", name.lower().strip("_"))
    return _ROLE_OF_WORD.get(word) or _ROLE_OF_WORD.get(word.removesuffix("s"))


@dataclass(frozen=True)
class Binding:
    positional: tuple[str, ...]
    """The role of each argument that is passed by position."""
    named: Mapping[str, str]
    """The role of each parameter that is passed by name."""
    reference_lists: bool = False
    """Whether the references are declared as a list for each item."""

    @property
    def roles(self) -> set[str]:
        return {*self.positional, *self.named.values()}

    def call(self, function: Any, texts: Mapping[str, object]) -> Any:
        named = {name: texts[role] for name, role in self.named.items()}
        return function(*(texts[role] for role in self.positional), **named)


def binding_of(function: Any) -> Binding:
    """By name where the names say so, and else by position. A TypeError says why neither works."""
    try:
        # A torch module's __call__ takes anything.
        signature = inspect.signature(getattr(function, "forward", function))
    except ValueError:  # a compiled function has no signature
        return Binding(ROLES[:2], {})
    with suppress(Exception):  # an annotation in quotes may name an alias, or nothing that exists
        signature = inspect.signature(getattr(function, "forward", function), eval_str=True)
    parameters = list(signature.parameters.values())
    plain = [parameter for parameter in parameters if parameter.kind not in _STARRED]
    roles = _with_positions(plain, _by_name(plain))
    kinds = {parameter.kind for parameter in parameters}
    if "candidates" not in roles.values() and "sources" not in roles:  # as in f(source, target)
        roles = _with_positions(plain, {n: r for n, r in roles.items() if r != "sources"})
    rest = [role for role in ROLES[:2] if role not in roles.values()]
    annotations = [p.annotation for p in plain if roles.get(p.name) == "references"]
    positional = []
    for parameter in plain:
        if parameter.kind not in _POSITIONAL or parameter.name not in roles:
            break
        positional.append(roles.pop(parameter.name))
    if Parameter.VAR_POSITIONAL in kinds and not {*positional} & {"sources"}:
        positional += rest
    elif Parameter.VAR_KEYWORD in kinds and "candidates" in rest:
        roles |= {role: role for role in rest}
    binding = Binding(tuple(positional), roles, any(map(_is_nested, annotations)))
    signature.bind(*positional, **roles)
    if "candidates" not in binding.roles:
        raise TypeError("no parameter is left for the candidates")
    return binding


def _is_nested(annotation: object) -> bool:
    """Whether it has a list within a list, as list[list[str]] and Sequence[str | list[str]] do."""
    return _NESTED.search(str(getattr(annotation, "__value__", annotation))) is not None


def _by_name(parameters: list[Parameter]) -> dict[str, str]:
    roles = {parameter.name: parameter.name for parameter in parameters if parameter.name in ROLES}
    for parameter in parameters:
        role = role_of(parameter.name)
        # A parameter with a default, such as target="en", is an option and takes no texts.
        if role and role not in roles.values() and _may_take_texts(parameter):
            roles[parameter.name] = role
    return roles


def _with_positions(parameters: list[Parameter], named: dict[str, str]) -> dict[str, str]:
    """The remaining roles go, in order, to the remaining parameters that have no default."""
    free = [
        parameter.name
        for place, parameter in enumerate(parameters)
        if parameter.kind in _POSITIONAL
        and parameter.name not in named
        and (parameter.default is parameter.empty or (place < 2 and _may_take_texts(parameter)))
    ]
    rest = [role for role in ROLES if role not in named.values()]
    return named | dict(zip(free, rest, strict=False))


def _may_take_texts(parameter: Parameter) -> bool:
    default = parameter.default
    is_empty_list = isinstance(default, list | tuple) and not default
    return default is parameter.empty or default is None or is_empty_list
