"""What the labels of a sheet, the explanation of a score and the jobs of a sweep come to."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.labels.naming import leading_scores, printed_label, printed_name
from metricprobe.analysis.labels.typography import counted, decimals_for, in_a_list, number
from metricprobe.analysis.results.kind import Claim, View
from metricprobe.analysis.results.phrasing import Row, with_interval
from metricprobe.analysis.results.selections import parts, titled
from metricprobe.core.frames import POOLED

_SPREAD = (
    "The sample is spread evenly over probes, designs and phenomena, so its share is not that of "
    "all the pairs."
)


def label_claims(overall: pd.DataFrame, view: View) -> Iterator[Claim]:
    for part, (totals, rows) in parts(overall, view.record.details["validity"]):
        whole = totals[(totals["design"] == POOLED) & (totals["genre"] == POOLED)]
        probes = rows[rows["phenomenon"] == POOLED].sort_values("valid", kind="stable")
        lowest = probes.to_dict("records")[0]
        said = f"Of the labelled pairs, {_valid(whole.to_dict('records')[0])} are valid."
        if len(probes) > 1 and lowest["valid"] < 1:
            said += f" No probe has a lower share than {printed_label(lowest['probe'])}:"
            said += f" {_valid(lowest)}."
        yield Claim(statement=titled(part, said), caveat=_SPREAD)


def _valid(row: Row) -> str:
    share = with_interval(row, percent=True, value="valid")
    return f"{round(row['valid'] * row['n']):,} of {row['n']:,} ({share})"


def explanation_claims(totals: pd.DataFrame, view: View) -> Iterator[Claim]:
    for part, (rows,) in parts(totals):
        scores = leading_scores(rows.assign(metric=rows["score"])).to_dict("records")
        said = [f"{_of_texts(row)} under {printed_name(row['score'])}" for row in scores]
        both = "other" in rows
        subject = "The candidate and the other text score" if both else "The candidate scores"
        yield Claim(
            statement=titled(part, f"{subject} {'; '.join(said)}."),
            caveat="One example shows how a score comes about, and not how often it errs.",
        )


def _of_texts(row: Row) -> str:
    values = [row[text] for text in ("candidate", "other") if text in row]
    return in_a_list([number(value, decimals_for(values, digits=4)) for value in values])


def job_claims(jobs: pd.DataFrame, view: View) -> Iterator[Claim]:
    if unfinished := int((jobs["status"] != "done").sum()):
        yield Claim(
            statement=f"Results are missing from {unfinished:,} of the sweep's "
            f"{counted(len(jobs), 'job')}."
        )
