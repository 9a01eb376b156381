"""Fills the report's template. Figures, style and script all go inside the one file."""

import base64
from collections.abc import Sequence

import jinja2
import pandas as pd

from metricprobe.analysis.figures.gallery import Picture
from metricprobe.analysis.labels.naming import all_signatures, with_names
from metricprobe.analysis.labels.selection import (
    BALANCED,
    headline_statistic,
    pooled,
    statistic_rows,
)
from metricprobe.analysis.labels.typography import visible
from metricprobe.analysis.report.examples import failure_data
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import Record


def report_page(
    record: Record,
    key: pd.DataFrame,
    items: pd.DataFrame,
    pictures: Sequence[Picture],
    tables: Sequence[Table],
    methods: str,
) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("metricprobe.analysis.report", "."),
        autoescape=True,
        finalize=_as_text,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["base64"] = lambda data: base64.b64encode(data).decode()
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    # The gallery puts the drops before the card where they say more.
    leading = max((n + 1 for n, p in enumerate(pictures) if p.stem.startswith("card")), default=0)
    return environment.get_template("report.html").render(
        manifest=record.manifest,
        contrasts=len(record.suite),
        card=pictures[:leading],
        pictures=pictures[leading:],
        ranking=[table for table in tables if table.name == "ranking"],
        tables=tables,
        below_chance=_below_chance(record, key),
        failures=failure_data(record, items) if len(items) else None,
        methods=methods,
        signatures=all_signatures(record),
    )


def _as_text(value: object) -> object:
    """Markup, which is the template's own, is a subclass of `str` and stays as it is."""
    return visible(value) if type(value) is str else value


def _below_chance(record: Record, key: pd.DataFrame) -> dict[str, list[str]]:
    """For each score, the probes whose whole interval lies below one half, worst first."""
    rows = pooled(statistic_rows(record.summary, headline_statistic(record.summary)))
    if BALANCED in set(rows["design"]):
        rows = rows[rows["design"] == BALANCED]
    rows = with_names(rows, key[key["is_reported"]])
    return {
        str(score): [
            f"{row['probe']}, {row['design']}: {row['value']:.0%} "
            f"({row['ci_low']:.0%}–{row['ci_high']:.0%}, n = {row['n']:,})"
            for row in own.sort_values("value", kind="stable").to_dict("records")
        ]
        for score, own in rows[rows["ci_high"] < 0.5].groupby("score", sort=False)
    }
