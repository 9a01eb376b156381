"""What a text says already, and the edit that adds a detail to it."""

import re
from collections.abc import Sequence

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import (
    Doc,
    Span,
    vocabulary,
)
from metricprobe.probes._base.variants import Abstention, Site
from metricprobe.probes.editing import Edit
from metricprobe.probes.lang.en import lexicon
from metricprobe.probes.lang.en.clauses import first_verb
from metricprobe.probes.lang.en.words import (
    mentions,
)

_AGE = re.compile(r"[,(] ?\d\d?\b|\b(?:is|was|turn\w*|of|at) \d\d\b|\b\d0['’]?s\b")


def inserted(position: int, frame: str, details: Sequence[str], passage: Passage) -> list[Site]:
    present = passage.vocabulary
    new = [detail for detail in details if detail.split()[-1].lower() not in present]
    if not new:
        return [Abstention("a correct wording has the detail already")]
    return [[Edit(position, position, frame.format(detail))] for detail in passage.a_few(new)]


def tells_age(passage: Passage) -> bool:
    wordings = (passage.text, *passage.counterparts)
    is_named = not passage.vocabulary.isdisjoint(lexicon("addition")["age_words"])
    return is_named or any(map(_AGE.search, wordings))


def tells_time(passage: Passage) -> bool:
    """A time anywhere in a paragraph may be this event's too."""
    tokens = [token for doc in (passage.doc, *passage.counterpart_docs) for token in doc]
    dated = any(token.ent_type_ in ("DATE", "TIME", "EVENT") or token.is_digit for token in tokens)
    return dated or mentions(tokens, lexicon("addition")["time_words"])


def reads_as_news(doc: Doc) -> bool:
    """It has the vocabulary of public affairs, no narrator and nothing of a tale."""
    words, own = lexicon("addition"), vocabulary(doc)
    return not own.isdisjoint(words["news_words"]) and own.isdisjoint(words["story_words"])


def is_past_statement(sentence: Span) -> bool:
    tensed = first_verb(sentence.root)
    return tensed.tag_ == "VBD" and (tensed == sentence.root or tensed.lemma_ != "have")
