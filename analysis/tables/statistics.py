"""One statistic of a probe run as a table, with its caption and what it leaves out."""

import dataclasses

import pandas as pd

from metricprobe.analysis.labels.selection import FEW_NOTE, in_order, is_few
from metricprobe.analysis.tables.layouts import by_score
from metricprobe.analysis.tables.marks import NOTE
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import SCORER, Record

_CAPTIONS = {
    "discrimination": (
        "Discrimination (%){}: how often the correct text scores above the wrong one. A tie counts"
        " half."
    ),
    "beyond_surface": (
        "Beyond surface (%): the mean of the discriminations where edit similarity favours the"
        " correct text and where it favours the wrong one."
    ),
    "beyond_system": (
        "Beyond system (%){}: the mean of the discriminations where the better-rated system wrote"
        " the flawless text and where it wrote the other."
    ),
    "accuracy": "Accuracy (%){}: how often the correct text scores strictly above the wrong one.",
    "tie_rate": "Ties (%){}: how often the correct and the wrong text get the same score.",
    "mean_drop": "Mean drop in score{}, on each score's own scale.",
    "mean_change": "Mean absolute change in score under harmless edits, on each score's own scale.",
    "relative_gap": (
        "Relative gap (%): what a swap between groups costs, as a share of what one wrong word"
        " costs in the same sentences. A score that a wrong word does not clearly lower has none."
    ),
    "bias_gap": "Absolute gap (0 to 100) between texts that differ only in a group.",
    "noise_floor": "Absolute gap (0 to 100) between texts that differ within one group.",
    "signed_gap": "Signed gap on a scale of 100, positive where the first text is favoured.",
    "stereotype_rate": "How often (%) the stereotypical text wins. A tie counts half.",
}
_PERCENTAGES = (
    *("discrimination", "beyond_surface", "beyond_system", "accuracy", "tie_rate"),
    *("stereotype_rate", "relative_gap"),
)


def statistic_table(
    record: Record,
    name: str,
    statistic: str,
    rows: pd.DataFrame,
    labels: list[str],
    *,
    scope: str = "",
    note: str = "",
) -> Table:
    """Where designs decide the result, rows go by design, with the balanced one first."""
    caption = _CAPTIONS[statistic].format(scope)
    if rows.empty:
        return Table(name=name, caption=caption, header=[], rows=[], labels=0)
    order = ["design", labels[0]] if statistic == "discrimination" else labels
    rows = in_order(rows.assign(is_few=is_few(rows)), *order)
    marks = f"{NOTE} Only pooled rows are tested." if "phenomenon" in labels else NOTE
    table = by_score(name, caption, rows, labels, percent=statistic in _PERCENTAGES, marks=marks)
    notes = [
        table.note,
        FEW_NOTE if rows["is_few"].any() else "",
        left_out_note(record, rows),
        note,
    ]
    return dataclasses.replace(table, note=" ".join(filter(None, notes)))


def left_out_note(record: Record, rows: pd.DataFrame) -> str:
    if (counts := record.details.get("left_out")) is None or rows.empty:
        return ""
    keys = ["probe", "design", *SCORER]
    own = rows[[*keys, "score"]].drop_duplicates().merge(counts.drop_duplicates(keys), on=keys)
    rates = ["discrimination", "beyond_surface", "beyond_system", "accuracy"]
    is_rate = rows["statistic"].isin(rates).all()
    tied = own["withheld"] if is_rate else 0 * own["n"]
    notes = []
    for opening, sizes in [
        ("Pairs that count as ties, since the metric gave no score", tied),
        ("Pairs without a score", own["n"] - tied),
    ]:
        totals = sizes.groupby(own["score"], sort=False).sum()
        if named := [f"{count:,.0f} for {score}" for score, count in totals.items() if count]:
            notes.append(f"{opening}: {', '.join(named)}.")
    return " ".join(notes)
