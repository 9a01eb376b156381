"""Fills the report's templates. Figures, sentences, style and script all go inside the one file."""

import base64
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import jinja2
import pandas as pd

from metricprobe.analysis.labels.card import card_key
from metricprobe.analysis.labels.naming import (
    all_signatures,
    lower_is_better,
    printed_label,
)
from metricprobe.analysis.labels.typography import visible
from metricprobe.analysis.report import answer, grids
from metricprobe.analysis.report.edits import has_ideographs
from metricprobe.analysis.report.filters import Filters
from metricprobe.analysis.report.listing import listing
from metricprobe.analysis.report.payload import held_entries, overflow_table, payload
from metricprobe.analysis.report.spots import findings
from metricprobe.analysis.report.wording import design_notes
from metricprobe.analysis.results import catalogue
from metricprobe.analysis.results.kind import View
from metricprobe.analysis.tables.table import Table
from metricprobe.core.frames import Record

if TYPE_CHECKING:
    from metricprobe.analysis.figures.gallery import Picture


class Report:
    """`tables` are by the stems of their files."""

    def __init__(self, view: View, tables: Mapping[str, Table]) -> None:
        record = view.record
        self._view, self._record, self._tables = view, record, tables
        self.claims = catalogue.claims(record)
        self._key = card_key(record, view.key)
        self._listed = listing(record, self._key)
        self._filters = Filters(record, self._key, self._listed.rows)
        self._findings = findings(record, self._key, self._listed, self._filters)
        quoted = [spot.item_id for own in self._findings.scores for spot in own.spots]
        self._is_held = held_entries(self._listed, self._filters, quoted)

    def page(
        self, pictures: Sequence["Picture"], files: Mapping[str, str], methods: str, results: str
    ) -> str:
        """`files` are those of tables/, which the page offers to copy."""
        has_rows = len(self._listed.rows) > 0
        return self._filled(
            "report.html",
            link=self._filters.link,
            opening=self._filters.opening(),
            pictures=pictures,
            opener=next((picture for picture in pictures if picture.is_featured), None),
            filters=[own for own in self._filters.filters.values() if has_rows],
            data=payload(self._listed, self._filters, self._is_held) if has_rows else None,
            files=files,
            methods=methods,
            results=results,
            signatures=all_signatures(self._record),
        )

    def overview(self) -> str:
        """The first view alone, with no script and no link."""
        return self._filled("notebook.html", link=None)

    def overflow(self) -> pd.DataFrame | None:
        """Every pair, if the page does not hold them all."""
        entries = self._listed.entries
        left_out = entries[~self._is_held & entries.index.isin(self._listed.rows["entry"])]
        is_cut = len(left_out) and (left_out["role"] != "output").any()
        return overflow_table(self._listed, self._filters) if is_cut else None

    def _filled(self, template: str, **parts: Any) -> str:
        record, key = self._record, self._key
        is_lower = key["metric"].isin(lower_is_better(record))
        return (
            _environment()
            .get_template(template)
            .render(
                manifest=record.manifest,
                title=answer.title(record, key),
                facts=answer.facts(record),
                claims=[claim for claim in self.claims if claim.statement],
                standings=catalogue.standings(self._view),
                findings=self._findings,
                designs=design_notes(record),
                has_ideographs=has_ideographs(self._listed.entries["b"]),
                lower=list(key.loc[is_lower, "score"]),
                tables=self._tables,
                featured=grids.featured(self._tables),
                **parts,
            )
        )


def notebook_view(record: Record) -> str:
    view = View.of(record)
    return Report(view, grids.by_stem(catalogue.tables(view))).overview()


def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("metricprobe.analysis.report", "templates"),
        autoescape=True,
        finalize=_as_text,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["base64"] = lambda data: base64.b64encode(data).decode()
    environment.filters |= {
        "printed": printed_label,
        "shade": grids.shade,
        "by_design": grids.by_design,
        "ticks": grids.ticks,
    }
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment


def _as_text(value: object) -> object:
    """Markup, which is the template's own, is a subclass of `str` and stays as it is."""
    return visible(value) if type(value) is str else value
