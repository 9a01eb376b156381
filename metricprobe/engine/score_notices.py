"""What a user should know about a batch of scores, whether they were computed or cached."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from metricprobe.core.errors import UserError, notice
from metricprobe.core.metric import MISSING, NO_REFERENCE, NO_RIVAL, NO_SOURCE, Metric, Result
from metricprobe.core.types import Segment

_FLAG_NOTICES = {
    "empty": (
        "have an empty candidate. A metric that cannot score a blank gives them its worst value,"
        " if it has one"
    ),
    "truncated": "are longer than the model takes and were cut, under overflow=truncate",
    "unknown_tokens": "hold many tokens that the model does not know, so their scores say little",
}
_LACKS = {
    NO_REFERENCE: (
        "needs references, and no item has one. Give them (columns.reference=HEADER names a "
        "file's column), or choose a metric that reads the source, such as faithfulness."
    ),
    NO_SOURCE: (
        "needs sources, and no item has one. Give them (columns.source=HEADER names a file's "
        "column), or choose another metric."
    ),
    NO_RIVAL: (
        "compares two texts that share their references and source, as a probe's do. To score "
        "texts one by one, use judge."
    ),
}


def require_needed_texts(
    metric: Metric, segments: Sequence[Segment], *, has_references: bool = False
) -> None:
    """Refuse a metric for which every segment lacks the same text.

    References that were given but are blank only leave their scores missing.
    """
    reasons = {metric.why_unscorable(segment) for segment in segments}
    if reasons == {NO_REFERENCE} and has_references:
        return
    if len(reasons) == 1 and (reason := reasons.pop()):
        raise UserError(f"{metric.origin} {_LACKS[reason]}")


def require_a_score(metric: Metric, results: Sequence[Result]) -> None:
    """Refuse results that are all missing. The fixed value of a blank text is no score.

    Texts that the input lacks are no fault of the metric's; `require_needed_texts` sees to those.
    """
    reasons = _reasons(results)
    has_none = all(MISSING in result.flags or "empty" in result.flags for result in results)
    if has_none and reasons.keys() - {NO_REFERENCE, NO_SOURCE}:
        raise UserError(
            f"{metric.origin} gave no score: all {reasons.total():,} are missing "
            f"({_reason_counts(reasons)}). Check its options and its input, or leave it out."
        )


def announce(results_by_name: Mapping[str, Sequence[Result]]) -> None:
    for flag, meaning in _FLAG_NOTICES.items():
        counts = {
            name: sum(flag in result.flags for result in results)
            for name, results in results_by_name.items()
        }
        if names := [name for name, count in counts.items() if count]:
            notice(
                f"{max(counts.values())} segment(s) {meaning}. Flag {flag}, in {', '.join(names)}."
            )
    for name, results in results_by_name.items():
        if reasons := _reasons(results):
            notice(
                f"{reasons.total():,} of {len(results):,} segment(s) have no score by {name} "
                f"({_reason_counts(reasons)}). Flag {MISSING}."
            )


def _reasons(results: Iterable[Result]) -> Counter[str]:
    return Counter(reason for result in results if (reason := result.why_missing))


def _reason_counts(reasons: Counter[str]) -> str:
    return ", ".join(f"{reason}: {count:,}" for reason, count in reasons.most_common())
