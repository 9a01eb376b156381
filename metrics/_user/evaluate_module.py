"""A module of Hugging Face's `evaluate` as a function that scores each item."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from numbers import Real
from typing import Any

from metricprobe.core.errors import UserError
from metricprobe.metrics._user.arguments import Binding, role_of
from metricprobe.metrics._user.returned import as_list

# Attributes of every module that hold its temporary files and its draw of a seed.
_BOOKKEEPING = {"add", "add_batch", "compute", "data_dir", "seed", "selected_feature_format"}


def module_of(thing: Any) -> Any:
    """The module, if this is one, or its `compute` with or without options. Otherwise None."""
    evaluate = sys.modules.get("evaluate")  # whoever holds a module has imported the library
    method = thing.func if isinstance(thing, partial) else thing
    module = getattr(method, "__self__", method)
    return module if evaluate and isinstance(module, evaluate.EvaluationModule) else None


@dataclass
class ItemScores:
    """A module that gives one value for a corpus is asked about each item on its own."""

    module: Any
    options: Mapping[str, object]
    _lists: list[str] | None = None
    """The entries of its answer that have a value for each item."""

    @property
    def identity(self) -> list[object]:
        state = vars(self.module)
        own = {k: v for k, v in state.items() if k[0] != "_" and k not in _BOOKKEEPING}
        return [type(self.module), own, self.options]

    @property
    def binding(self) -> Binding:
        roles = {name: role_of(name) for name in self._formats[0] if name not in self.options}
        if None in roles.values() or "candidates" not in roles.values():
            raise UserError(
                f"The evaluate module {self.module.name} takes {', '.join(roles)}, and not "
                "predictions, references and sources. Call it from a function of your own."
            )
        takes_lists = any(True in self._are_lists(n) for n in roles if roles[n] == "references")
        return Binding((), {name: role for name, role in roles.items() if role}, takes_lists)

    def __call__(self, **texts: list[Any]) -> Any:
        texts = {name: self._formatted(name, column) for name, column in texts.items()}
        if self._lists is None:
            # Two sizes tell a list of items' scores from BLEU's list of four precisions.
            one, two = (self._ask({k: v[:1] * n for k, v in texts.items()}) for n in (1, 2))
            self._lists = [k for k in one if (_length(one[k]), _length(two.get(k))) == (1, 2)]
        if self._lists:
            answer = self._ask(texts)
            return {name: answer[name] for name in self._lists}
        items = zip(*texts.values(), strict=True)
        return [self._item_scores(dict(zip(texts, item, strict=True))) for item in items]

    def _item_scores(self, item: dict[str, Any]) -> dict[str, Any]:
        answer = self._ask({name: [text] for name, text in item.items()})
        scores = {k: v for k, v in answer.items() if v is None or _is_number(v)}
        if not scores:
            raise UserError(f"{self.module.name} returned no number, but {answer!r:.60}.")
        return scores

    def _ask(self, texts: dict[str, list[Any]]) -> Mapping[str, Any]:
        answer = self.module.compute(**texts, **self.options)
        return answer if isinstance(answer, Mapping) else {"": answer}

    @property
    def _formats(self) -> list[Any]:
        features = self.module.features
        return features if isinstance(features, list) else [features]

    def _are_lists(self, name: str) -> set[bool]:
        """Whether an input has a list for each item, in each format that the module takes."""
        return {hasattr(features[name], "feature") for features in self._formats}

    def _formatted(self, name: str, column: list[Any]) -> list[Any]:
        if self._are_lists(name) == {True}:
            return [text if isinstance(text, list) else [text] for text in column]
        return column


def _length(value: object) -> int | None:
    """The length of a list of numbers, and None for anything else."""
    items = as_list(value)
    return len(items) if items and all(v is None or _is_number(v) for v in items) else None


def _is_number(value: Any) -> bool:
    return isinstance(value.item() if getattr(value, "ndim", None) == 0 else value, Real)
