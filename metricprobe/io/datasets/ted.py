"""MQM ratings of Chinese-English TED talks (Freitag et al. 2021)."""

import re

from metricprobe.core.types import Corpus, Entry
from metricprobe.io.datasets.manifest import DataDir, dataset_rows, dataset_text

_ERROR_MARK = re.compile(r"</?v>")


def ted_mqm(data_dir: DataDir = None) -> Corpus:
    """13 systems on 529 segments. `human` is minus the MQM penalty, so higher is better.

    The reference is `refB`, since the raters put `ref` below every system.
    """
    _, *errors = dataset_rows("ted_mqm", "mqm_ted_zhen.tsv", data_dir, quoted=False)
    texts = {
        (system, segment): (_ERROR_MARK.sub("", source), _ERROR_MARK.sub("", target))
        for system, _, _, segment, _, source, target, *_ in errors
    }
    ratings = dataset_text("ted_mqm", "mqm_ted_zhen.avg_seg_scores.tsv", data_dir).splitlines()
    scores = {(system, segment): score for system, score, segment in map(str.split, ratings)}
    entries = (
        Entry(
            source_id=segment,
            references=(texts["refB", segment][1],),
            candidate=target,
            source=source,
            system=system,
            human={"human": float(scores[system, segment])},
        )
        for (system, segment), (source, target) in texts.items()
        if system not in {"ref", "refB"}
    )
    return Corpus("ted_mqm", tuple(entries))
