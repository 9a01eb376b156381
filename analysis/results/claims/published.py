"""Whether a run reproduces a paper's figures, and if not, why."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.contrasts.prediction import CARD
from metricprobe.analysis.labels.naming import printed_name
from metricprobe.analysis.labels.selection import ordered_designs
from metricprobe.analysis.labels.typography import (
    count_range,
    counted,
    decimals_for,
    in_a_list,
    number,
)
from metricprobe.analysis.results.kind import Claim, View
from metricprobe.analysis.results.phrasing import Row, joined, with_interval
from metricprobe.analysis.results.selections import parts, titled
from metricprobe.analysis.tables.citing import in_running_text
from metricprobe.analysis.tables.papers import Paper, papers_of
from metricprobe.core.frames import POOLED, Record

_MOST_LISTED, _MOST_REASONS = 3, 2
_FUNCTION_GAP = r"^(?P<design>\w+) accuracy: (?P<score>.+), function - content$"


def printed_decimals(findings: pd.DataFrame) -> int:
    """As many as the paper gives, and enough for three digits of ours."""
    published = findings["published"].dropna().astype(float)
    exact = next((d for d in range(2, 6) if (published.round(d) == published).all()), 6)
    return max(exact, decimals_for(findings["ours"]))


def finding_claims(findings: pd.DataFrame, view: View) -> Iterator[Claim]:
    studies = {name: own for name, own in view.record.parts.items() if len(own.findings)}
    if len(studies) > 1 and findings["published"].notna().any():
        yield Claim(statement=_on_studies(findings.dropna(subset="published"), len(studies)))
    for study, record in (studies or {"": view.record}).items():
        for run, (rows,) in parts(record.findings):
            if len(compared := rows.dropna(subset="published")):
                yield _claim(compared, _paper(record), study or run, is_alone=not studies)
            yield from _on_function_words(rows, study or run)


def _on_studies(rows: pd.DataFrame, count: int) -> str:
    outcomes = {
        "reproduced": rows["status"] == "reproduced",
        "different": (rows["status"] == "differs") & (rows["deviation"] == ""),
        "computed in another setting": (rows["status"] == "differs") & (rows["deviation"] != ""),
        "not computed": rows["status"] == "not_run",
    }
    said = [f"{own.sum():,} {outcome}" for outcome, own in outcomes.items() if own.any()]
    return f"The {count} studies compare {len(rows):,} figures: {in_a_list(said)}."


def _on_function_words(findings: pd.DataFrame, part: str) -> Iterator[Claim]:
    """The question of `experiment=function_vs_content`, in the first design that it has."""
    names = findings["finding"].str.extract(_FUNCTION_GAP).dropna()
    if len(names):
        design = ordered_designs(names["design"])[0]
        rows = findings.join(names[names["design"] == design], how="inner").to_dict("records")
        gaps = [
            f"{with_interval(row, value='ours')} for {printed_name(row['score'])}" for row in rows
        ]
        said = (
            f"In the {design} design, accuracy on a wrong function word less that on a wrong "
            f"content word of the same sentence is, in points, {in_a_list(gaps)}."
        )
        yield Claim(
            statement=titled(part, said),
            evidence=f"This rests on {counted(int(rows[0]['n']), 'sentence')}.",
            caveat="The intervals of these differences are not corrected for their number.",
        )


def _paper(record: Record) -> Paper | None:
    """A sweep over the experiments of several papers names each run by its experiment."""
    papers = papers_of(record.manifest)
    return papers[0] if len(papers) == 1 else None


def _claim(rows: pd.DataFrame, paper: Paper | None, part: str, *, is_alone: bool) -> Claim:
    source = f"{paper.figures} {in_running_text(paper.key)}" if paper else "published figures"
    run = rows[rows["status"] != "not_run"]
    departing = run[run["deviation"] != ""]
    alike = run[run["deviation"] == ""]
    differing = alike[alike["status"] == "differs"]
    if run.empty:
        said = [f"This run computed none of the {source}, so it reproduces nothing."]
    elif len(departing) > len(alike):
        most = "most of " if len(alike) else ""
        said = [f"This run is no reproduction of {most}the {source}: {_reasons(departing)}"]
        said += [_tally(len(alike), len(differing), "other figures")] if len(alike) else []
    else:
        said = [_tally(len(alike), len(differing), source)]
        if len(departing):
            others = counted(len(departing), "other")
            said.append(f"The comparison with {others} is no reproduction: {_reasons(departing)}")
    if 0 < len(run) < len(rows):
        said.append(
            f"{counted(len(rows) - len(run), 'more figure')} had no counterpart in this run."
        )
    if paper and is_alone and len(run):
        said.append(paper.measure)
    return Claim(statement=titled(part, joined(*said)), evidence=_evidence(run, differing))


def _tally(count: int, differing: int, source: str) -> str:
    if not differing:
        share = {1: "the only one", 2: "both"}.get(count, f"all {count:,}")
        return f"This run reproduces {share} of the {source} that it computed in their setting."
    return (
        f"This run reproduces {count - differing:,} of {count:,} {source} in their setting, and "
        f"differs on {differing:,}."
    )


def _reasons(rows: pd.DataFrame) -> str:
    """To follow a colon. A reason begins with a common word, and not with a name."""
    first, *others = rows["deviation"].unique()
    reasons = [first[0].lower() + first[1:], *others]
    more = len(reasons) - _MOST_REASONS
    rest = f"The notes of the table give {counted(more, 'more reason')}." if more > 0 else ""
    return joined(*reasons[:_MOST_REASONS], rest)


def _evidence(run: pd.DataFrame, differing: pd.DataFrame) -> str:
    """The figures that differ, or else the totals, or else the first."""
    totals = run[run["finding"].str.endswith(f": {POOLED}")]
    chosen = next((own for own in (differing, totals) if len(own)), run).head(_MOST_LISTED)
    said = [_compared(row) for row in chosen.to_dict("records")]
    return f"We get {in_a_list(said)}." if said else ""


def _compared(row: Row) -> str:
    decimals = printed_decimals(pd.DataFrame([row]))
    size: str = "" if pd.isna(row["n"]) else f"; n = {row['n']:,.0f}"
    ours = with_interval(row, decimals, value="ours")
    return f"{ours} against {number(row['published'], decimals)} ({row['finding']}{size})"


def prediction_claims(correlations: pd.DataFrame, view: View) -> Iterator[Claim]:
    of_the_card = correlations[correlations["predictor"] == CARD].dropna(subset="spearman")
    for part, (rows,) in parts(of_the_card):
        found = [
            f"{with_interval(row, 2, value='spearman')} on {row['dataset']}"
            for row in rows.to_dict("records")
        ]
        shown = list(rows.loc[rows["ci_low"] > 0, "dataset"])
        verdict = "is not shown to predict their order on real major errors"
        if shown:
            verdict = f"predicts their order on {in_a_list(shown)}"
        said = f"The card's order of {count_range(rows['n'])} scores {verdict}"
        yield Claim(
            statement=titled(part, f"{said}: Spearman's ρ is {in_a_list(found)}."),
            evidence=f"These rest on {in_a_list(f'{n:,}' for n in rows['pairs'])} real pairs.",
            caveat="Scores that share a model are not independent.",
        )


def validity_claims(correlations: pd.DataFrame, view: View) -> Iterator[Claim]:
    if (predicted := view.record.details.get("card_prediction")) is not None:
        # Those have intervals, and a claim of their own.
        correlations = correlations[~correlations["dataset"].isin(predicted["dataset"])]
    if correlations.empty:
        return
    for part, (rows,) in parts(correlations):
        found = [
            f"{number(row['spearman'], 2)} on {row['dataset']} ({counted(row['n'], 'score')})"
            for row in rows.dropna(subset="spearman").to_dict("records")
        ]
        said = (
            "Spearman's ρ between the scores' results on our balanced pairs and on data that "
            f"people wrote or rated is {in_a_list(found)}."
            if found
            else "There are too few scores to correlate their ranking with that on other data."
        )
        caveat = "These correlations over few scores have no intervals and were not tested."
        yield Claim(statement=titled(part, said), caveat=caveat if found else "")
