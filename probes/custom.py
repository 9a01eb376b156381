"""The user's own Python as a probe: a function of a text, a callable object or class, or a `Probe`.

    def miles(text):
        yield text.replace(" km", " miles")

docs/extending.md gives the arguments and the attributes. The suite is never cached.
"""

import copy
import dataclasses
import inspect
import itertools
import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, cast

from metricprobe.core import user_code
from metricprobe.core.errors import UserError
from metricprobe.core.fingerprint import fingerprint
from metricprobe.core.frames import POOLED
from metricprobe.core.probe import Generated, Probe
from metricprobe.core.types import Corpus
from metricprobe.io.python_files import Sought, open_definition
from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.variants import Abstention, Variant
from metricprobe.probes._designs.generation import Request, generate_together
from metricprobe.probes._designs.sampler import SampledProbe
from metricprobe.probes.editing import edits_between
from metricprobe.probes.rules import RuleProbe

MOST_VERSIONS = 1_000
_UNCHANGED = Abstention("the probe left the text unchanged")


def as_probe(thing: Any, file: str | None = None, attribute: str | None = None) -> Probe:
    """Whatever a user may pass for a probe, as a `Probe`. Classes are built with no arguments."""
    fallback = user_code.default_name(thing, attribute)
    if inspect.isclass(thing):
        thing = _build(thing, fallback)
    if isinstance(thing, Probe) and is_built_in(thing):
        return thing
    if not isinstance(thing, Probe) and not callable(thing):
        raise UserError(
            f"{thing!r:.60} is not a probe: give a function f(text) that yields wrong versions "
            "of the text, a callable object or class, or a Probe."
        )
    name = getattr(thing, "name", fallback)
    if not isinstance(name, str) or name in ("", POOLED):
        raise UserError(f"The probe {fallback} cannot be called {name!r}. Give it another name.")
    probe = copy.copy(thing) if isinstance(thing, Probe) else _function_probe(thing, name)
    vars(probe).update(name=name, code_hash=fingerprint([file, thing]).hash)
    return probe


def is_built_in(probe: Probe) -> bool:
    """Only these have their suites cached, since the key cannot see anyone else's code."""
    return type(probe).__module__.startswith("metricprobe.")


def tools_of(probe: Probe) -> dict[str, str]:
    """With the hash of a user's code."""
    code = vars(probe).get("code_hash")
    return probe.tools | ({f"probe {probe.name}": code} if code else {})


def generated_by(
    probe: Probe, corpus: Corpus, rng: random.Random, *, seed: int, enough: int | None
) -> Generated:
    """A fault in a user's probe becomes one line that points into their file.

    A probe with a `generate` of its own cannot stop once `enough` sentences have given it items.
    """
    with user_code.locating_errors(probe.name, probe):
        if isinstance(probe, SampledProbe) and type(probe).generate is SampledProbe.generate:
            request = Request(probe, corpus, rng.getrandbits(64))
            return generate_together([request], seed=seed, enough=enough)[0]
        generated = probe.generate(corpus, rng)
    if not isinstance(generated, Generated):
        raise UserError(
            f"{user_code.describe(probe.name, probe)} must return a Generated from generate. "
            "It is simpler to subclass RuleProbe and write variants."
        )
    return generated


def probe_from_file(spec: str) -> Probe:
    """The probe at "path/to/file.py:name". A file with only one needs no name."""
    sought = Sought("probe", "f(text)", lambda thing: isinstance(thing, Probe), _is_obvious)
    with open_definition(spec, sought) as (thing, attribute, file_hash):
        return as_probe(thing, file_hash, attribute)


@dataclass(frozen=True, kw_only=True)
class FunctionProbe(RuleProbe):
    function: Callable[..., object]
    extras: tuple[str, ...]
    """The fields of a passage that the function takes by name."""

    edits_markdown = True

    def variants(self, passage: Passage) -> Iterator[Variant | Abstention]:
        with user_code.locating_errors(self.name, self.function):
            extras = {name: getattr(passage, name) for name in self.extras}
            returned = self.function(passage.text, **extras)
            is_many = isinstance(returned, Iterable) and not isinstance(returned, str | Mapping)
            many = cast(Iterable[object], returned if is_many else [returned])
            versions = list(itertools.islice(many, MOST_VERSIONS + 1))
        if len(versions) > MOST_VERSIONS:
            raise self._fault(f"gave over {MOST_VERSIONS:,} versions of a text. Give a sample.")
        if isinstance(returned, set | frozenset):  # whose order changes from process to process
            versions.sort(key=repr)
        outcomes = (self._outcome(v, passage.text) for v in versions if v is not None)
        yield from dict.fromkeys(outcomes)

    def _outcome(self, version: object, text: str) -> Variant | Abstention:
        if isinstance(version, Abstention):
            return version
        if isinstance(version, str):
            unknown = cast(bool, None)  # nobody has said whether the text is well formed
            edits = edits_between(text, version)
            version = Variant(self.name, edits, repair=False, ungrammatical=unknown)
        if not isinstance(version, Variant):
            raise self._fault(f"gave {version!r:.60}. Give a text, a Variant or an Abstention.")
        if not all(0 <= edit.start <= edit.end <= len(text) for edit in version.edits):
            raise self._fault(f"gave an edit that lies outside {text[:60]!r}.")
        if version.expect not in ("prefer_a", "equal"):
            raise self._fault(f"expects {version.expect!r}. Choose prefer_a or equal.")
        if version.phenomenon == POOLED:
            raise self._fault(
                f"calls a phenomenon {POOLED!r}, the pooled row. Choose another name."
            )
        return (
            dataclasses.replace(version, edits=tuple(version.edits))
            if version.edits
            else _UNCHANGED
        )

    def _fault(self, what: str) -> UserError:
        return UserError(f"{user_code.describe(self.name, self.function)} {what}")


def _build(kind: type[Any], fallback: str) -> object:
    if issubclass(kind, Probe) and not hasattr(kind, "name"):
        kind = type(kind.__name__, (kind,), {"name": fallback, "__module__": kind.__module__})
    with user_code.locating_errors(fallback, kind):
        return kind()


def _function_probe(function: Any, name: str) -> RuleProbe:
    extras: tuple[str, ...] = ()
    try:
        signature = inspect.signature(function)
        extras = tuple(p for p in list(signature.parameters)[1:] if p in ("rng", "source"))
        signature.bind("", **dict.fromkeys(extras))
    except ValueError:
        pass  # a compiled function has no signature
    except TypeError as error:
        raise UserError(
            f"{user_code.describe(name, function)} must take a text: {error}."
        ) from None
    # Its class counts as the user's, so that the suite cache leaves it alone.
    members: dict[str, object] = {"name": name, "known_phenomena": (name,), "__module__": "user"}
    members["needs_parser"] = bool(getattr(function, "needs_parser", False))
    kind = type(FunctionProbe.__name__, (FunctionProbe,), members)
    options = {k: getattr(function, k) for k in ("designs", "per_text") if hasattr(function, k)}
    return cast(RuleProbe, kind(function=function, extras=extras, **options))


def _is_obvious(thing: object) -> bool:
    defined = user_code.definition(thing)
    if inspect.isclass(defined):
        return issubclass(defined, Probe) or "__call__" in vars(defined)
    return inspect.isgeneratorfunction(defined)
