"""Measures the probes of other languages on NTREX's last 1,000 lines, which no rule was tuned on.

python benchmarks/languages.py yield FOLDER        items of each probe, and chrF on balanced pairs
python benchmarks/languages.py sheet FOLDER        FOLDER/de-sheet/sheet.csv, to be labelled blind
python benchmarks/languages.py validity FOLDER     the valid share, from FOLDER/de-labels.csv
python benchmarks/languages.py bertscore FOLDER    multilingual BERTScore beside chrF, with English

--languages picks others, and --limit the sentences of each probe that BERTScore scores.
"""

import argparse
import json
import warnings
from pathlib import Path
from typing import Any

import pandas as pd

import metricprobe as mp
from metricprobe.io.datasets import ntrex

HELD_OUT = slice(997, None)
SHEET = {"task": "label", "probe": "all", "task.size": 30}
ERRORS = ["function_words", "negation", "numbers", "entities", "antonyms", "omission", "fluency"]


def _run(folder: Path, language: str, **settings: Any) -> mp.Run:
    corpus = folder / f"{language}.jsonl"
    entries = ntrex(language=language).entries[HELD_OUT]
    rows = (
        {"reference": e.references[0]} | ({"source": e.source} if e.source else {}) for e in entries
    )
    corpus.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    return mp.run(corpus=corpus, language=language, **settings)


def _discrimination(run: mp.Run, metric: str) -> pd.DataFrame:
    """On the balanced pairs of each probe, and the mean of the probes that have enough."""
    rows = run.summary.query(
        "design == 'balanced' and phenomenon == 'all' and statistic == 'discrimination'"
    )
    rows = rows[rows["metric"] == metric].set_index("probe")
    table = pd.DataFrame({"pairs": rows["n"], metric: _with_interval(rows, "value")})
    if (ranking := run.details.get("ranking")) is not None:
        overall = ranking[ranking["metric"] == metric]
        table.loc["ranked"] = [overall["n"].item(), *_with_interval(overall, "discrimination")]
    return table


def _with_interval(rows: pd.DataFrame, column: str) -> list[str]:
    percent = 100 * rows[[column, "ci_low", "ci_high"]].to_numpy()
    return [f"{value:.1f} [{low:.0f}, {high:.0f}]" for value, low, high in percent]


def measure_yield(folder: Path, language: str, limit: int) -> pd.DataFrame:
    run = _run(folder, language, probe="all", metrics="chrf")
    counts = run.suite.groupby("probe")["source_id"].agg(items="size", sentences="nunique")
    return pd.concat([counts, _discrimination(run, "chrf")], axis=1).convert_dtypes()


def write_sheet(folder: Path, language: str, limit: int) -> str:
    out = folder / f"{language}-sheet"
    _run(folder, language, out=out, **SHEET)
    return f"Fill in {out / 'sheet.csv'} and save it as {folder / f'{language}-labels.csv'}."


def measure_validity(folder: Path, language: str, limit: int) -> pd.DataFrame:
    run = _run(folder, language, **SHEET, **{"task.labels": folder / f"{language}-labels.csv"})
    rows = run.details["validity"].query("phenomenon == 'all'").set_index("probe")
    table = pd.DataFrame({"items": rows["n"], "valid": _with_interval(rows, "valid")})
    table.loc["all"] = [rows["n"].sum(), f"{100 * rows['valid'] @ rows['n'] / rows['n'].sum():.1f}"]
    return table


def measure_bertscore(folder: Path, language: str, limit: int) -> pd.DataFrame:
    suite = _run(folder, language, task="generate", probe=ERRORS).suite
    settings = {"language": language, "encoder": "bert-base-multilingual-cased", "limit": limit}
    balanced = suite[suite["design"] == "balanced"]
    run = mp.run("file", ["bertscore", "chrf"], corpus=balanced, **settings)
    return _discrimination(run, "bertscore_f").join(_discrimination(run, "chrf")["chrf"])


MEASURES = {
    "yield": measure_yield,
    "sheet": write_sheet,
    "validity": measure_validity,
    "bertscore": measure_bertscore,
}


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--languages", nargs="+")
    parser.add_argument("--limit", type=int, default=50)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    warnings.simplefilter("ignore", mp.Notice)
    usual = ["en", "de", "es", "zh"] if given.measure == "bertscore" else ["de", "es", "zh"]
    for language in given.languages or usual:
        result = MEASURES[given.measure](given.folder, language, given.limit)
        print(f"\n{language}\n{result}", flush=True)


if __name__ == "__main__":
    main()
