"""Splits published English text into a part for tuning the probes and a part for measuring them.

python benchmarks/held_out.py FOLDER writes FOLDER/tune/ and FOLDER/held_out/. Both have some of
translations (DEMETR, with its corrected translation as a second reference), manuals (WMT23
Chinese-English, with an output that raters found flawless) and the sources of WMT23 English-German:
reports, and informal posts, speech and reviews. Only the held-out part has answers (answers.jsonl,
model-written Markdown with numbered sources). The tuning part also has all of news (NTREX), web
(UD English EWT), paragraphs (BUMP's reference summaries and EWT) and talks (TED).

These seldom name a group, so FOLDER/bias/ has the paraphrases of PAWS for the probes of bias.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from metricprobe.core.text import digest
from metricprobe.core.types import Corpus
from metricprobe.io.datasets import dataset_file, demetr_pairs, paws, ted_mqm, wmt23_zhen

Row = tuple[str, bool, dict[str, str]]
"""A corpus's name, whether the row is for tuning, and the row."""


def _is_for_tuning(document: object) -> bool:
    return int(digest(document), 16) % 3 == 0


def _lines(dataset: str, file: str) -> list[str]:
    return dataset_file(dataset, file).read_text("utf-8").splitlines()


def _flawless(corpus: Corpus) -> dict[str, str]:
    return {e.source_id: e.candidate or "" for e in corpus.entries if e.human.get("human") == 0}


def _translations() -> Iterator[Row]:
    """Neighbours come from one article, so they stay together: 300 to tune on, and 700."""
    for number, entry in enumerate(demetr_pairs().entries):
        row = {"reference": entry.references[0], "reference_2": entry.candidate or ""}
        yield "translations", number // 10 % 10 < 3, row


def _manuals() -> Iterator[Row]:
    corpus = wmt23_zhen()
    documents, flawless = _lines("wmt23_zhen", "documents/zh-en.docs"), _flawless(corpus)
    for number, reference in enumerate(_lines("wmt23_zhen", "references/zh-en.refA.txt")):
        if documents[number].startswith("manuals"):
            row = {"reference": reference, "candidate": flawless.get(str(number + 1), "")}
            yield "manuals", _is_for_tuning(documents[number]), row


def _english_sources() -> Iterator[Row]:
    documents = _lines("wmt23", "documents/en-de.docs")
    for document, text in zip(documents, _lines("wmt23", "sources/en-de.txt"), strict=True):
        name = "reports" if document.startswith("news") else "informal"
        yield name, _is_for_tuning(document), {"reference": text}


def _answers() -> Iterator[Row]:
    lines = Path(__file__).with_name("answers.jsonl").read_text("utf-8").splitlines()
    return (("answers", False, json.loads(line)) for line in lines)


def _for_tuning_alone() -> Iterator[Row]:
    for line in _lines("ntrex", "newstest2019-src.eng.txt"):
        yield "news", True, {"reference": line}
    treebank = dataset_file("ud_ewt", "en_ewt-ud-dev.conllu").read_text("utf-8")
    for paragraph in re.split("# newpar|# newdoc", treebank):
        sentences = re.findall(r"^# text = (.*)", paragraph, re.MULTILINE)
        yield from (("web", True, {"reference": one}) for one in sentences)
        if 3 <= len(sentences) <= 6:
            yield "paragraphs", True, {"reference": " ".join(sentences)}
    for file in ("task1_dataset.json", "task2_dataset.json"):
        rows = json.loads(dataset_file("bump", file).read_bytes())
        for summary in dict.fromkeys(row["reference_summary"] for row in rows):
            yield "paragraphs", True, {"reference": summary}
    talks = ted_mqm()
    references = {entry.source_id: entry.references[0] for entry in talks.entries}
    for label, candidate in _flawless(talks).items():
        yield "talks", True, {"reference": references[label], "candidate": candidate}


def _paraphrases() -> Iterator[dict[str, str]]:
    for row in paws().query("label == 1").itertuples():
        yield {"reference": str(row.sentence1), "candidate": str(row.sentence2)}


def read_corpus(folder: Path) -> list[dict[str, str]]:
    """The corpora of FOLDER/tune or FOLDER/held_out as one, each distinct text once."""
    rows = {}
    for file in sorted(folder.glob("*.jsonl")):
        for number, row in enumerate(map(json.loads, file.read_text("utf-8").splitlines())):
            labels = {"id": f"{file.stem}:{number}", "genre": file.stem}
            rows.setdefault(
                row["reference"], {"candidate": "", "reference_2": "", "source": ""} | row | labels
            )
    if not rows:
        sys.exit(f"{folder} holds no corpus. Write one with benchmarks/held_out.py.")
    return list(rows.values())


def main(folder: Path) -> None:
    files: dict[Path, list[str]] = {}
    rows = (*_translations(), *_manuals(), *_english_sources(), *_answers(), *_for_tuning_alone())
    for name, is_for_tuning, row in rows:
        path = folder / ("tune" if is_for_tuning else "held_out") / f"{name}.jsonl"
        files.setdefault(path, []).append(json.dumps(row) + "\n")
    files[folder / "bias" / "paraphrases.jsonl"] = [f"{json.dumps(r)}\n" for r in _paraphrases()]
    for path, lines in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
