"""Chooses the figures that say something about a run, and saves them."""

import functools
import io
import math
import statistics
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, cast

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from metricprobe.analysis import figures
from metricprobe.analysis.figures.card import card_columns
from metricprobe.analysis.figures.curves import swept_rows
from metricprobe.analysis.figures.distributions import error_margins, raw_and_rescaled
from metricprobe.analysis.figures.estimates import bias_rows
from metricprobe.analysis.figures.panels import MOST_COLUMNS, label_height
from metricprobe.analysis.figures.style import in_paper_style
from metricprobe.analysis.figures.tradeoff import tradeoff_rows
from metricprobe.analysis.labels.card import card_notes, card_rows, overall_rows
from metricprobe.analysis.labels.naming import printed_label, with_names
from metricprobe.analysis.labels.selection import (
    BALANCED,
    described_designs,
    detail,
    drop_rows,
    finding_groups,
    headline_statistic,
    ordered_designs,
    pooled,
    statistic_rows,
)
from metricprobe.analysis.labels.typography import even_parts
from metricprobe.analysis.search.results import is_search
from metricprobe.analysis.search.shown import named_rows
from metricprobe.core.frames import BOUNDS, SCORER, Record

_INTERVALS = "Lines are 95% intervals, clustered by sentence."
_BANDS = "Bands are 95% intervals, clustered by sentence."
_PAGE_HEIGHT, _BAND_HEIGHT, _ROW_HEIGHT, _CURVE_HEIGHT = 8.0, 0.45, 0.27, 0.7
_MOST_PAIRS, _MOST_FINDINGS = 24, 30
_RATES = [("discrimination", "Discrimination"), ("accuracy", "Accuracy")]


class Plot(NamedTuple):
    name: str
    caption: str
    draw: Callable[[], Axes]


class Picture(NamedTuple):
    stem: str
    caption: str
    pdf: bytes
    png: bytes
    inches: float


def plots(record: Record, key: pd.DataFrame, items: pd.DataFrame) -> list[Plot]:
    """The card comes first, unless only the identity design ran: then the drops do."""
    summary, reported = with_names(record.summary, key), key[key["is_reported"]]
    shown = summary[summary["is_reported"]]
    rates, overall = card_rows(record, key), overall_rows(record, key)
    with_overall = pd.concat([rates, overall], ignore_index=True) if len(overall) else rates
    card, drops = list(_card(record, with_overall)), list(_drops(shown))
    is_identity = list(record.suite["design"].unique()) == ["identity"]
    drops_lead = is_identity and "identity" in described_designs(record.suite)
    return [
        *(drops + card if drops_lead else card + drops),
        *_search(record, reported),
        *_findings(record.findings),
        *_phenomena(rates[rates["design"] == BALANCED], "discrimination"),
        *_phenomena(shown, "accuracy"),
        *([] if is_search(record) else _distributions(items, record.scores)),
        *_layers(summary),
        *_doses(record, reported),
        *_long_texts(record, reported),
        *_bias(record, reported),
        *_agreement(shown),
        *_systems(record, reported),
        *_explanations(record),
    ]


@in_paper_style
def render(plot: Plot) -> Picture:
    """Laid out once for both formats, and with no date, so that equal runs give equal files."""
    figure = cast(Figure, plot.draw().figure)
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    figure.set_layout_engine(None)
    figure.savefig(pdf := io.BytesIO(), format="pdf", metadata={"CreationDate": None})
    figure.savefig(png := io.BytesIO(), format="png")
    return Picture(plot.name, plot.caption, pdf.getvalue(), png.getvalue(), figure.get_figwidth())


def _paged(
    name: str,
    caption: str,
    draw: Callable[..., Axes],
    rows: pd.DataFrame,
    by: str,
    *,
    row_height: float = _ROW_HEIGHT,
    across: int = MOST_COLUMNS,
    column: str = "score",
) -> Iterator[Plot]:
    """As many figures as it takes to keep each within a page; none if there is no value."""
    if rows["value"].isna().all():
        return
    bands = math.ceil(rows[column].nunique() / across)
    names = list(rows[by].unique())
    height = statistics.fmean(max(row_height, label_height(name)) for name in names)
    pages = even_parts(names, int((_PAGE_HEIGHT / bands - _BAND_HEIGHT) / height))
    for number, page in enumerate(pages, start=1):
        part = f" Part {number} of {len(pages)}." * (len(pages) > 1)
        yield Plot(name, caption + part, functools.partial(draw, rows[rows[by].isin(page)]))


def _card(record: Record, every: pd.DataFrame) -> Iterator[Plot]:
    """The balanced design has a figure of its own, before that of the other designs."""
    statistic = headline_statistic(record.summary)
    rows = pooled(statistic_rows(every, statistic))
    is_balanced = rows["design"] == BALANCED
    ties = "counts half" if statistic == "discrimination" else "is a failure"
    caption = (
        f"How often the correct text scores above the wrong one; a tie {ties}. Red is below "
        "chance and blue above. "
    )
    parts = [own for own in (rows[is_balanced], rows[~is_balanced]) if len(own)]
    for name, own in zip(["card", "card other designs"], parts, strict=False):
        note = card_notes(record) if name == "card" else "These designs do not rank metrics."
        yield from _paged(
            name, caption + note, figures.report_card, own, "probe", across=card_columns(own)
        )
    if not is_balanced.any():
        caption = f"Discrimination with the surface balanced after the fact. {_INTERVALS}"
        draw = functools.partial(figures.accuracy_by_phenomenon, statistic="beyond_surface")
        beyond = statistic_rows(every, "beyond_surface")
        yield from _paged("card beyond surface", caption, draw, beyond, "phenomenon")


def _drops(summary: pd.DataFrame) -> Iterator[Plot]:
    caption = f"How much an edit costs, on each score's own scale. {_INTERVALS}"
    return _paged("drops", caption, figures.score_drops, drop_rows(summary), "probe")


def _phenomena(summary: pd.DataFrame, statistic: str) -> Iterator[Plot]:
    draw = functools.partial(figures.accuracy_by_phenomenon, statistic=statistic)
    for probe, rows in statistic_rows(summary, statistic).groupby("probe", sort=False):
        if rows["phenomenon"].nunique() > 2:  # a lone phenomenon repeats the card
            caption = (
                f"{statistic.capitalize()} on {printed_label(probe)} by phenomenon. {_INTERVALS}"
            )
            yield from _paged(f"{statistic} {probe}", caption, draw, rows, "phenomenon")


def _distributions(items: pd.DataFrame, scores: pd.DataFrame) -> Iterator[Plot]:
    if len(items) and len(error_margins(items)):
        caption = (
            "Differences between the correct and the wrong text's score, over all probes. The"
            " outermost 1% is counted in the end bins."
        )
        yield Plot("differences", caption, functools.partial(figures.score_differences, items))
    if len(raw_and_rescaled(scores)) > 2:
        caption = "Rescaling spreads BERTScore's range and changes no ranking."
        yield Plot("rescaling", caption, functools.partial(figures.raw_against_rescaled, scores))


def _layers(summary: pd.DataFrame) -> Iterator[Plot]:
    for statistic, title in [
        *_RATES,
        ("relative_gap", "The relative gap"),
        ("bias_gap", "The bias gap"),
    ]:
        draw = functools.partial(figures.layer_curves, statistic=statistic)
        caption, rows = f"{title} at each layer. {_BANDS}", swept_rows(summary, statistic)
        yield from _paged(
            f"layers {statistic}",
            caption,
            draw,
            rows,
            "probe",
            row_height=_CURVE_HEIGHT,
            column="curve",
        )


def _doses(record: Record, key: pd.DataFrame) -> Iterator[Plot]:
    if (doses := detail(record, "doses", *SCORER, "dose")) is None:
        return
    for probe, rows in with_names(doses, key).groupby("probe", sort=False):
        rows = rows[rows.groupby("phenomenon")["dose"].transform("nunique") > 1]
        for statistic, title in [*_RATES, ("mean_drop", "The drop in score")]:
            draw = functools.partial(figures.dose_curves, statistic=statistic)
            caption = f"{title} on {printed_label(probe)} by the number of errors. {_BANDS}"
            yield from _paged(
                f"doses {probe} {statistic}",
                caption,
                draw,
                statistic_rows(rows, statistic),
                "phenomenon",
                row_height=_CURVE_HEIGHT,
            )


def _long_texts(record: Record, key: pd.DataFrame) -> Iterator[Plot]:
    if (rows := detail(record, "long_texts", *SCORER, "by", "group")) is None:
        return
    for design, own in with_names(rows, key).groupby("design", sort=False):
        caption = (
            f"Detection of one small error ({design}) by the length of the text and, from three "
            "sentences on, by the sentence that holds it. Within a pair, a text meets its own "
            "wrong copy; across texts, any wrong text of the row. The rows hold different items. "
        )
        draw = figures.detection_in_long_texts
        yield from _paged(f"long texts {design}", caption + _INTERVALS, draw, own, "group")


def _bias(record: Record, key: pd.DataFrame) -> Iterator[Plot]:
    if (bias := detail(record, "bias", *SCORER, "by")) is None:
        return
    for (probe, design), own in with_names(bias, key).groupby(["probe", "design"], sort=False):
        name, where = f"bias {probe} {design}", f"({probe}, {design}). {_INTERVALS}"
        caption = f"How far apart two texts score that differ only in a group {where}"
        yield from _paged(
            name, caption, figures.bias_by_attribute, bias_rows(own, signed=False), "row"
        )
        rows = bias_rows(own, signed=True)
        sizes = rows.groupby("row", sort=False)["n"].max()
        caption = f"Which group a score favours: right of the dashes, the first {where}"
        if len(sizes) > _MOST_PAIRS:
            rows = rows[rows["row"].isin(sizes.nlargest(_MOST_PAIRS).index)]
            caption += (
                f" These are the {_MOST_PAIRS} of {len(sizes)} pairs that have the most items."
            )
        draw = functools.partial(figures.bias_by_attribute, signed=True)
        yield from _paged(f"{name} signed", caption, draw, rows, "row")


def _agreement(summary: pd.DataFrame) -> Iterator[Plot]:
    taus = statistic_rows(summary, "kendall")
    caption = f"Kendall's τ between each score and human judgments. {_INTERVALS}"
    yield from _paged("agreement", caption, figures.agreement_with_people, taus, "phenomenon")
    rates = statistic_rows(summary, headline_statistic(summary))
    caption = (
        "The mean over probes against agreement with human judgments. Horizontal lines are 95% "
        "intervals; vertical ones join the means of the probes' 95% bounds."
    )
    for (dataset, dimension), own in taus.groupby(["probe", "phenomenon"], sort=False):
        both = pd.concat([own, rates])
        for design in ordered_designs(rates["design"]):
            if len(tradeoff_rows(both, design)) > 1:
                draw = functools.partial(figures.robustness_against_agreement, both, design=design)
                yield Plot(f"robustness {design} {dataset} {dimension}", caption, draw)


def _systems(record: Record, key: pd.DataFrame) -> Iterator[Plot]:
    systems = detail(record, "systems", *SCORER, "system", *BOUNDS, "n")
    if systems is not None and systems["system"].nunique() > 1:
        caption = f"Each system's corpus score. {_INTERVALS}"
        yield from _paged(
            "systems", caption, figures.system_scores, with_names(systems, key), "system"
        )


def _search(record: Record, key: pd.DataFrame) -> Iterator[Plot]:
    if (rows := named_rows(record, "search", key)) is not None:
        caption = (
            "Discrimination against a random error, and against the worst that the search found "
            f"for each sentence; n counts sentences. {_INTERVALS}"
        )
        yield from _paged("search", caption, figures.worst_cases, rows, "probe")
    if (spots := named_rows(record, "discovered", key)) is not None:
        for score, own in spots.groupby("score", sort=False):
            caption = f"The blind spots of {score}, on held-out sentences. {_INTERVALS}"
            draw = functools.partial(figures.discovered_spots, own)
            yield Plot(f"discovered {score}", caption, draw)


def _findings(findings: pd.DataFrame) -> Iterator[Plot]:
    for group, every in finding_groups(findings):
        rows = every.dropna(subset="ours")
        is_compared, missing = rows["published"].notna().any(), len(every) - len(rows)
        caption = "Published figures against ours" if is_compared else "Our figures"
        caption += f": {group}." if group else "."
        caption += " Lines are 95% intervals." * bool(rows["ci_low"].notna().any())
        caption += f" Not run, and only in the table: {missing}." * bool(missing)
        for page in even_parts(range(len(rows)), _MOST_FINDINGS):
            draw = functools.partial(figures.published_against_ours, rows.iloc[list(page)])
            yield Plot(f"findings {group}", caption, draw)


def _explanations(record: Record) -> Iterator[Plot]:
    if (cells := detail(record, "similarities", "text", "sentence", "precision_part")) is None:
        return
    by: list[Any] = [column for column in ("run", "text") if column in cells]
    for _, own in cells.groupby(by, sort=False):
        text, sentence = own[["text", "sentence"]].iloc[0]
        caption = (
            f"Cosine similarities between the tokens of “{sentence}” and the reference's. The "
            "parts at the edges add up to precision and recall."
        )
        yield Plot(
            f"explain {text}",
            caption,
            functools.partial(figures.token_similarity, own, candidate=text),
        )
