"""Which way each dimension of a corpus's human scores runs."""

import re
from collections.abc import Callable, Mapping

from metricprobe.core.errors import UserError, require_choice
from metricprobe.core.frames import rating_column
from metricprobe.core.types import Corpus, Entry

Directions = bool | dict[str, bool] | None
"""Whether lower is better: for all dimensions, by dimension, or not stated."""

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_LOWER_MAY_BE_BETTER = re.compile(
    r"\w*(error|mistake|penalt|distance|hallucinat|omission|violation|defect|toxic)\w*"
    r"|(err|rank|ranking|place|h?ter|wer|cer|dist|edit|correction|keystroke|effort|time"
    r"|seconds|cost|loss|severity|fault|flaw|typo|issue|problem)s?"
)


def human_signs(corpus: Corpus, lower_is_better: Directions) -> dict[str, int]:
    """For each dimension, 1 if higher is better and -1 if lower is.

    A direction that the data set or its format fixes is never turned round.
    """
    signs = {name: 1 for entry in corpus.entries for name in entry.human}
    headers = {name: header for name, header in corpus.human_headers.items() if name in signs}
    doubtful = [name for name, header in headers.items() if _is_doubtful(corpus, name, header)]
    stated = _by_dimension(headers, lower_is_better)
    remedy = ",".join(f"{name}:true" for name in doubtful)
    if lower_is_better is True and 0 < len(doubtful) < len(headers):
        raise UserError(
            f"lower_is_better=true would turn round every human score of {corpus.name}: "
            f"{', '.join(headers)}. State it by dimension, as in 'lower_is_better={{{remedy}}}'."
        )
    if unstated := [headers[name] for name in doubtful if name not in stated]:
        setting = f"'lower_is_better={{{remedy}}}'" if len(headers) > 1 else "lower_is_better=true"
        raise UserError(
            f"In {corpus.name}, lower may be better under {', '.join(map(repr, unstated))}. "
            f"Set {setting} if so, or false if higher is better."
        )
    return signs | {name: -1 for name, is_lower in stated.items() if is_lower}


def well_rated(
    corpus: Corpus, min_human: float | None, lower_is_better: Directions
) -> Callable[[Entry], bool]:
    """The test of whether a row's every human score is `min_human` or better."""
    if min_human is None:
        return lambda entry: True
    signs = human_signs(corpus, lower_is_better)
    if len(set(signs.values())) > 1:
        raise UserError(
            f"The human scores of {corpus.name} run in both directions, so one min_human cannot "
            "serve them all. Keep only the columns of one direction."
        )
    return lambda entry: (
        bool(entry.human)
        and all(signs[name] * (score - min_human) >= 0 for name, score in entry.human.items())
    )


def _by_dimension(headers: Mapping[str, str], stated: Directions) -> dict[str, bool]:
    """A dimension may also be named by its column."""
    if stated is None or not headers:
        return {}
    if isinstance(stated, bool):
        return dict.fromkeys(headers, stated)
    names = {key: name for name, own in headers.items() for key in (own, rating_column(name), name)}
    for key in stated.keys() - names.keys():
        require_choice("dimension in lower_is_better", key, headers)
    return {names[key]: is_lower for key, is_lower in stated.items()}


def _is_doubtful(corpus: Corpus, dimension: str, header: str) -> bool:
    words = [word.lower() for word in _WORD.findall(f"{dimension} {header}")] if header else []
    # MQM scores are published both as penalties and negated.
    if "mqm" in words and any(entry.human.get(dimension, 0) > 0 for entry in corpus.entries):
        return True
    return any(map(_LOWER_MAY_BE_BETTER.fullmatch, words))
