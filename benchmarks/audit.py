"""The blind audit of every probe: `task=label` on the four corpora of benchmarks/held_out.py.

python benchmarks/audit.py draw FOLDER/held_out SHEETS writes SHEETS/sheet_1.csv and so on.
python benchmarks/audit.py score FOLDER/held_out SHEETS reads them back, filled in.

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
    details = mp.run(**settings, **{"task.labels": sheets}).details
    for name, table in details.items():
        table.to_csv(folder / f"{name}.csv", index=False)
    by_probe = (
        details["validity"]
        .set_index("phenomenon")
        .loc[[POOLED]]
        .reset_index()
        .drop(columns="phenomenon")
    )
    for table in (by_probe, details["overall"]):
        print(table.to_string(index=False, float_format="{:.1%}".format), end="\n\n")
    print(f"{folder / 'invalid.csv'} has the {len(details['invalid'])} invalid items.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["draw", "score"])
    parser.add_argument("text", type=Path)
    parser.add_argument("sheets", type=Path)
    parser.add_argument("--probes", nargs="+", default="all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--size", type=int, default=60, help="items of each probe")
    parser.add_argument("--parts", type=int, default=4, help="sheets to share the items among")
    options = parser.parse_args()
    settings = {"task": "label", "task.size": options.size, "seed": options.seed}
    settings |= {"probe": options.probes, "corpus": pd.DataFrame(read_corpus(options.text))}
    try:
        if options.step == "draw":
            draw(settings, options.sheets, options.parts)
        else:
            score(settings, options.sheets)
    except mp.UserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
