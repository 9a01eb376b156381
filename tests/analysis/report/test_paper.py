"""All the LaTeX of each kind of run, set in a two-column article."""

import re

import pytest
from sample_runs import MAKERS

pytestmark = pytest.mark.slow


def words(text):
    return set(re.findall(r"[A-Za-z]{4,}", text))


def test_it_compiles_and_fits_with_every_word_of_a_table_whole(reported, typeset):
    folders = {kind: reported(kind)[1].parent / "tables" for kind in MAKERS}
    body, entries, sources = [], set(), {}
    for kind, folder in folders.items():
        assert (folder / "results.tex").exists(), kind
        entries |= set(re.split(r"\n(?=@)", (folder / "references.bib").read_text("utf-8")))
        for file in sorted(folder.glob("*.tex")):
            sources[kind, file.stem] = source = file.read_text("utf-8")
            body.append(source.replace("{tab:", f"{{tab:{kind}-"))
        body.append(r"\clearpage")
    references = "\n\n".join({entry.strip() for entry in entries})
    text = typeset("\n".join(body), references)
    assert not [
        name for name, own in sources.items() if "unicodechar" in own and name[0] != "chinese"
    ]
    tabulars = "".join(re.findall(r"\\toprule.*?\\bottomrule", "".join(sources.values()), re.S))
    assert not re.findall(r"[A-Za-z]+\\allowbreak\{\}[A-Za-z]+", tabulars)
    assert words(re.sub(r"\\[A-Za-z]+", " ", tabulars)) <= words(text)
