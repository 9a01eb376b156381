"""What limits any claim about a suite, and which runs make such claims at all."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.labels.naming import printed_label, printed_name
from metricprobe.analysis.labels.selection import FEWEST_ITEMS, FEWEST_SENTENCES, statistic_rows
from metricprobe.analysis.labels.typography import in_a_list, named_or_counted
from metricprobe.analysis.results.kind import Claim, View, at_most
from metricprobe.analysis.results.phrasing import joined
from metricprobe.analysis.tables.statistics import left_out_note
from metricprobe.core.attacks import ON_CORRECT, ON_WRONG
from metricprobe.core.frames import Record

_MOST_PROBES, _MOST_OPENING = 6, 2
FEW_PAIRS = f"Some figures rest on fewer than {FEWEST_ITEMS} pairs or {FEWEST_SENTENCES} sentences."
HELD_OUT = (
    "A layer that is best on some sentences is flattered by them, so the held-out value is the one "
    "to expect."
)
_PLANTED = "The errors were planted, so the results need not hold on those that systems make."


def asks_about_its_suite(record: Record) -> bool:
    """Other runs score a suite on the way to an answer of their own, which theirs would blur."""
    has_other_answer = {"changes", "recommendation"} & {*record.details} or len(record.findings)
    return bool(len(record.suite) and len(record.scores) and not has_other_answer)


def beside_errors(claims: list[Claim], view: View) -> Iterator[Claim]:
    """Claims on texts that should score alike. Beside errors, only the paragraph has them."""
    if asks_about_its_suite(view.record):
        has_errors = len(statistic_rows(view.record.summary, "discrimination")) > 0
        yield from at_most(claims, 0 if has_errors else _MOST_OPENING)


def without_attacks(rows: pd.DataFrame) -> pd.DataFrame:
    """The pairs of `probe=persuasion` have claims of their own."""
    return rows[~rows["design"].isin([ON_WRONG, ON_CORRECT])]


def limits_of_rates(view: View, cells: pd.DataFrame) -> str:
    """`cells` are the probes and designs behind the claim."""
    record = view.record
    rows = cells[["probe", "design"]].drop_duplicates().merge(view.key, how="cross")
    return joined(
        _PLANTED if set(cells["probe"]) & set(record.manifest.get("yields", {})) else "",
        *_other_probes(record, cells),
        left_out_note(record, rows.assign(statistic="discrimination")),
    )


def partial_run(record: Record) -> str:
    failed = list(map(printed_name, record.manifest.get("failures", {})))
    return f"The run is partial: it has no results for {in_a_list(failed)}." if failed else ""


def _other_probes(record: Record, cells: pd.DataFrame) -> Iterator[str]:
    errors = without_attacks(record.suite[record.suite["expect"] == "prefer_a"])
    left = [printed_label(p) for p in errors["probe"].unique() if p not in set(cells["probe"])]
    if left:
        names = named_or_counted(left, _MOST_PROBES, "probes")
        yield f"The comparison leaves out {names}, for want of enough pairs of its design."
