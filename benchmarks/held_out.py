"""Splits published English text into a part for tuning the probes and a part for measuring them.

python benchmarks/held_out.py FOLDER writes FOLDER/tune/ and FOLDER/held_out/, each with four
corpora: news (NTREX), web (UD English EWT), paragraphs (BUMP's reference summaries and EWT's
paragraphs) and talks (TED, with the translations in which MQM raters found no error as candidates).
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from metricprobe.core.text import digest
from metricprobe.io.datasets import dataset_file, ted_mqm

Row = tuple[str, bool, dict[str, str]]
"""A corpus's name, whether the row is for tuning, and the row."""


def _is_for_tuning(document: object) -> bool:
    return int(digest(document), 16) % 3 == 0


def _news() -> Iterator[Row]:
    lines = dataset_file("ntrex", "newstest2019-src.eng.txt").read_text("utf-8").splitlines()
    return (("news", number < 500, {"reference": line}) for number, line in enumerate(lines))


def _web() -> Iterator[Row]:
    text = dataset_file("ud_ewt", "en_ewt-ud-dev.conllu").read_text("utf-8")
    for document in text.split("# newdoc id = ")[1:]:
        is_for_tuning = _is_for_tuning(document.partition("\n")[0])
        for paragraph in document.split("# newpar"):
            sentences = re.findall(r"^# text = (.*)", paragraph, re.MULTILINE)
            yield from (("web", is_for_tuning, {"reference": one}) for one in sentences)
            if 3 <= len(sentences) <= 6:
                yield "paragraphs", is_for_tuning, {"reference": " ".join(sentences)}


def _summaries() -> Iterator[Row]:
    for file in ("task1_dataset.json", "task2_dataset.json"):
        rows = json.loads(dataset_file("bump", file).read_bytes())
        for article, summary in {row["article"]: row["reference_summary"] for row in rows}.items():
            yield "paragraphs", _is_for_tuning(article), {"reference": summary}


def _talks() -> Iterator[Row]:
    faultless = (entry for entry in ted_mqm().entries if entry.human["human"] == 0)
    for number, entry in {int(entry.source_id): entry for entry in faultless}.items():
        row = {"reference": entry.references[0], "candidate": entry.candidate or ""}
        yield "talks", _is_for_tuning(number // 20), row


def read_corpus(folder: Path) -> list[dict[str, str]]:
    """The four corpora of FOLDER/tune or FOLDER/held_out as one, each distinct text once."""
    rows = {}
    for file in sorted(folder.glob("*.jsonl")):
        for number, row in enumerate(map(json.loads, file.read_text("utf-8").splitlines())):
            labels = {"id": f"{file.stem}:{number}", "genre": file.stem}
            rows.setdefault(row["reference"], {"candidate": ""} | row | labels)
    if not rows:
        sys.exit(f"{folder} holds no corpus. Write one with benchmarks/held_out.py.")
    return list(rows.values())


def main(folder: Path) -> None:
    files: dict[Path, list[str]] = {}
    for name, is_for_tuning, row in (*_news(), *_web(), *_summaries(), *_talks()):
        path = folder / ("tune" if is_for_tuning else "held_out") / f"{name}.jsonl"
        files.setdefault(path, []).append(json.dumps(row) + "\n")
    for path, lines in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
