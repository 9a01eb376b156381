"""The blind audit of every probe: `task=label` on the corpora of benchmarks/held_out.py.

python benchmarks/audit.py draw FOLDER/held_out SHEETS writes SHEETS/sheet_1.csv and so on.
python benchmarks/audit.py score FOLDER/held_out SHEETS reads them back, filled in, and writes the
counts in the form of analysis/tables/validity.tsv.

Scoring draws the sample again, so both need the same options and the same version of the probes.
"""

import argparse
import sys
from pathlib import Path
from typing import Any

import pandas as pd
from held_out import read_corpus

import metricprobe as mp
from metricprobe.core.frames import POOLED
from metricprobe.tasks.label import LabelSuite


def audited_corpus(folder: Path) -> pd.DataFrame:
    """The rows in each form that a user may bring, so that every design has items.

    A third of the translations keep their second reference. In a third it is an unchecked
    candidate, and in a third a candidate with no reference, whose source is the first. The answers
    have no reference either.
    """
    rows = pd.DataFrame(read_corpus(folder)).fillna("")
    turn = (rows.index % 3).where(rows["genre"] == "translations", 0)
    rows.loc[turn > 0, "candidate"], rows.loc[turn > 0, "reference_2"] = rows["reference_2"], ""
    rows.loc[turn == 2, "source"] = rows["reference"]
    rows.loc[(turn == 2) | (rows["genre"] == "answers"), "reference"] = ""
    return rows


def draw(settings: dict[str, Any], folder: Path, parts: int) -> None:
    if any(folder.glob("sheet_*.csv")):
        sys.exit(f"{folder} holds sheets already, which may be filled in. Name another folder.")
    sheet = mp.run(**settings).details["sheet"]
    folder.mkdir(parents=True, exist_ok=True)
    for part in range(parts):
        sheet[part::parts].to_csv(folder / f"sheet_{part + 1}.csv", index=False)
    print(f"{len(sheet)} items in {parts} sheets in {folder}.\n{LabelSuite().advice}")


def score(settings: dict[str, Any], folder: Path) -> None:
    sheets = sorted(map(str, folder.glob("sheet_*.csv")))
    run = mp.run(**settings, **{"task.labels": sheets})
    for name, table in run.details.items():
        table.to_csv(folder / f"{name}.csv", index=False)
    validity = run.details["validity"]
    by_probe = validity[validity["phenomenon"] == POOLED].drop(columns="phenomenon")
    for table in (by_probe, run.details["overall"]):
        print(table.to_string(index=False, float_format="{:.1%}".format), end="\n\n")
    suite = mp.run(
        settings["probe"], task="generate", corpus=settings["corpus"], seed=settings["seed"]
    ).suite
    drawn = suite[suite["item_id"].isin(pd.concat(map(pd.read_csv, sheets))["item_id"])]
    drawn = drawn.assign(valid=~drawn["item_id"].isin(run.details["invalid"]["item_id"]))
    print(
        drawn.groupby(drawn["references_a"].map(len).gt(0))["valid"]
        .agg(["sum", "size"])
        .rename_axis("has a reference")
    )
    counts = drawn.groupby(["probe", "design"], as_index=False)["valid"].agg(valid="sum", n="size")
    counts.insert(1, "version", [run.manifest["yields"][p]["version"] for p in counts["probe"]])
    counts.insert(0, "language", "en")
    counts.to_csv(folder / "validity.tsv", sep="\t", index=False)
    print(f"{folder} has the counts in validity.tsv, and the invalid items in invalid.csv.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["draw", "score"])
    parser.add_argument("text", type=Path)
    parser.add_argument("sheets", type=Path)
    parser.add_argument("--probes", nargs="+", default=["all", "citations"])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--size", type=int, default=60, help="items of each probe")
    parser.add_argument("--parts", type=int, default=4, help="sheets to share the items among")
    options = parser.parse_args()
    settings = {"task": "label", "task.size": options.size, "seed": options.seed}
    settings |= {"probe": options.probes, "corpus": audited_corpus(options.text)}
    try:
        if options.step == "draw":
            draw(settings, options.sheets, options.parts)
        else:
            score(settings, options.sheets)
    except mp.UserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
