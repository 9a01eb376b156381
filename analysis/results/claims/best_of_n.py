"""Whether picking by a score gives better outputs, and which score picks best."""

from collections.abc import Iterator

import pandas as pd

from metricprobe.analysis.labels.typography import counted, decimals_for, in_a_list, number
from metricprobe.analysis.results.contest import Contest
from metricprobe.analysis.results.kind import Claim, View
from metricprobe.analysis.results.phrasing import estimate_with_p, joined
from metricprobe.analysis.results.selections import BASELINES, named, parts, subjects, titled
from metricprobe.analysis.reward.best_of_n import COLUMNS
from metricprobe.analysis.reward.pools import BASELINE, SELECTOR
from metricprobe.analysis.stats.resampling import LEVEL

_MOST_COMPARED = 3
_CAVEAT = (
    "The best system and the oracle were chosen on the same ratings that judge them, which "
    "flatters both."
)


def best_of_n_claims(_: pd.DataFrame, view: View) -> Iterator[Claim]:
    tables = (named(view.record.details[name], view.record) for name in COLUMNS)
    for part, (curves, tests, shapes) in parts(*tables):
        last = curves[curves["n"] == curves["n"].max()]
        scores = last[last["selection"] != BASELINE]
        decimals = decimals_for(curves["human"])
        contest = _contest(scores, tests, decimals)
        first = contest.first["score"]
        tests = tests[tests["against_selection"] == BASELINE]
        gains = tests[tests["label"] == first].rename(columns={"difference": "value"})
        helpful = _better(tests[tests["against_metric"] == "random"])
        said = [*_on_baselines(tests), _on_means(contest, last, decimals), *_on_shapes(shapes)]
        has_systems = "best_system" in set(tests["against_metric"])
        yield Claim(
            statement=titled(part, joined(*said)),
            evidence=joined(
                _on_gains(gains, last, decimals), contest.comparisons("score", _MOST_COMPARED)
            ),
            caveat=_CAVEAT if has_systems else "",
            winners=contest.winners if first in set(helpful) else (),
        )


def _contest(scores: pd.DataFrame, tests: pd.DataFrame, decimals: int) -> Contest:
    """On the mean human score. A positive gain or difference is better, whichever way that runs."""
    by_gain = scores.sort_values("gain")["human"]
    is_lower = by_gain.iloc[-1] < by_gain.iloc[0]
    rivals = scores[[*SELECTOR, "label"]].add_prefix("against_")
    pairs = tests.astype({"against_layer": "Int64"}).merge(rivals)
    a, b = ("against_label", "label") if is_lower else ("label", "against_label")
    names = {a: "score_a", b: "score_b", "difference": "value"}
    pairs = pairs.rename(columns=names)[[*names.values(), "ci_low", "ci_high", "p_holm"]]
    rows = scores.assign(value=scores["human"], score=scores["label"])
    return Contest(rows, pairs, lowest_wins=is_lower, decimals=decimals)


def _better(tests: pd.DataFrame) -> "pd.Series[str]":
    return tests.loc[(tests["p_holm"] < LEVEL) & (tests["difference"] > 0), "label"]


def _on_baselines(tests: pd.DataFrame) -> Iterator[str]:
    for name in ("random", "best_system"):
        own = tests[tests["against_metric"] == name]
        if len(better := _better(own)):
            who = "every score" if len(better) == len(own) > 1 else subjects(better)
            yield f"The picks of {who} clearly beat {BASELINES[name]}."
        elif len(own):
            yield f"No score's picks clearly beat {BASELINES[name]}."


def _on_means(contest: Contest, last: pd.DataFrame, decimals: int) -> str:
    means = last[last["selection"] == BASELINE].set_index("metric")["human"]
    rivals = [
        f"{number(means[name], decimals)} for {BASELINES[name]}"
        for name in BASELINES
        if name in means
    ]
    value = contest.figure(contest.first)
    mean = f"a mean rating of {value}"
    if contest.rivals:
        rank = "joint best" if contest.is_level else "best"
        mean = f"the {rank} mean rating of any score, {value}{contest.which_is('score')}"
    return (
        f"From whole pools, the picks of {contest.first['score']} have {mean}. "
        f"The mean is {in_a_list(rivals)}."
    )


def _on_gains(gains: pd.DataFrame, last: pd.DataFrame, decimals: int) -> str:
    said = [
        f"{estimate_with_p(row, decimals)} over {BASELINES[row['against_metric']]}"
        for row in gains[gains["against_metric"] != "oracle"].to_dict("records")
    ]
    first = last.iloc[0]
    return (
        f"On {counted(first['n_sources'], 'source')} with up to {first['n']} rated outputs each, "
        f"{gains['label'].iloc[0]} gains {in_a_list(said)}."
    )


def _on_shapes(shapes: pd.DataFrame) -> Iterator[str]:
    if len(worse := shapes.loc[shapes["shape"] == "falls", "label"]):
        yield f"The picks of {subjects(worse)} are worse than random ones."
    for shape in ("turns down", "flattens"):
        if len(own := shapes[shapes["shape"] == shape]):
            where = "–".join(dict.fromkeys(f"{n:.0f}" for n in (own["n"].min(), own["n"].max())))
            yield f"The curve {shape} at n = {where} for {subjects(own['label'])}."
    if len(own := shapes[shapes["unscored"] > 0]):
        share = (own["unscored"] / own["n_outputs"]).max()
        amount = f"{'up to ' if len(own) > 1 else ''}{100 * share:.3g}%"
        yield f"Under {subjects(own['label'])}, {amount} of outputs have no score and rank last."
