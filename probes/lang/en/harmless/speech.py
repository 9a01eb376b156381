"""Where a sentence says who is speaking."""

import re
from collections.abc import Iterator

from metricprobe.probes._base.language import Passage
from metricprobe.probes._base.tokens import Doc, Span, Token, alone, vocabulary, word_at
from metricprobe.probes._base.variants import Site
from metricprobe.probes.editing import Edit, capitalised
from metricprobe.probes.lang.en.clauses import is_tensed
from metricprobe.probes.lang.en.grammar import SUBJECTS, children, mid_sentence_text, pronoun_form
from metricprobe.probes.lang.en.harmless.spans import has_sure_case, put, short_phrase, tokens_of
from metricprobe.probes.lang.en.words import mentions

_CLOSING_QUOTES = ('"', "”")
_ONE_QUOTATION = re.compile(r'["“][A-Z][^"“”]*,["”]')


def speech_tags(doc: Doc, passage: Passage) -> Iterator[Site]:
    for verb in (token for token in tokens_of(doc) if token.text in ("said", "says")):
        for speaker in filter(None, map(short_phrase, children(verb, "nsubj"))):
            tag = doc[min(speaker.start, verb.i) : max(speaker.end, verb.i + 1)]
            # "Headteacher says" has the grammar of a headline, which nothing else shares.
            is_bare = speaker.root.tag_ == "NN" and not children(speaker.root, "det", "poss")
            if len(tag) != len(speaker) + 1 or (is_bare and speaker.root.lower_ != "police"):
                continue
            if word_at(tag[-1], 1) == "." and tag.end + 1 == verb.sent.end:
                yield from _closing_tag(tag, speaker, verb)
            elif speaker[0].is_sent_start and verb.dep_ == "ROOT" and has_sure_case(speaker):
                yield from _opening_tag(speaker, verb)


def reporting_verbs(doc: Doc, passage: Passage) -> Iterator[Site]:
    for verb in (token for token in tokens_of(doc) if token.text in ("said", "says")):
        if children(verb, "nsubj") and _reports(verb):
            yield [put(alone(verb), "stated" if verb.text == "said" else "states")]
    for verb in (t for t in tokens_of(doc) if t.text == "added" and t.tag_ == "VBD"):
        if children(verb, "nsubj") and not children(verb, "aux") and _reports(verb):
            yield [put(alone(verb), "went on to say")]


def _reports(verb: Token) -> bool:
    """Whether someone says a whole clause, so that "state" can stand for "say"."""
    clauses = children(verb, "ccomp")
    is_third_person = children(verb, "nsubj")[0].lower_ not in ("i", "you", "we", "it")
    repeats = mentions(verb.sent, ("state", "statement"))
    is_plain = not children(verb, "dobj", "neg", "xcomp") and not repeats
    return is_third_person and is_plain and bool(clauses) and is_tensed(clauses[0])


def _closing_tag(tag: Span, speaker: Span, verb: Token) -> Iterator[Site]:
    said, is_pronoun = tag.doc[verb.sent.start : tag.start], speaker.root.pos_ == "PRON"
    opener = f"{capitalised(speaker.text)} {verb.text}"
    if word_at(tag[0], -1) in _CLOSING_QUOTES and word_at(tag[0], -2) == ",":
        if not is_pronoun:
            order = (speaker, verb) if tag[0] == verb else (verb, speaker)
            yield [put(tag, " ".join(part.text for part in order))]
        if _ONE_QUOTATION.fullmatch(said.text):
            stop = "" if said[-3].text.endswith(".") else "."  # "in the U.S."
            end = Edit(said[-2].idx, verb.sent[-1].idx + 1, stop + said[-1].text)
            yield [Edit(said.start_char, said.start_char, f"{opener}, "), end]
    elif word_at(tag[0], -1) == "," and "according" not in vocabulary(said):
        if not is_pronoun:
            yield [put(tag, f"according to {speaker.text}")]
        if _is_plain_report(said[:-1]) and has_sure_case(said):
            start = put(said[:1], f"{opener} that {mid_sentence_text(said[:1])}")
            yield [start, Edit(said[-1].idx, tag.end_char, "")]


def _opening_tag(speaker: Span, verb: Token) -> Iterator[Site]:
    """ "Police said the road was shut" gives "The road was shut, police said"."""
    doc, last = verb.doc, verb.sent[-1]
    report = doc[verb.i + 1 + (word_at(verb, 1) == "that") : last.i]
    if (
        last.text != "."
        or not _is_plain_report(report)
        or children(verb, "conj", "prep", "npadvmod")
    ):
        return
    clauses = children(verb, "ccomp")
    subjects = children(clauses[0], *SUBJECTS, "expl") if len(clauses) == 1 else []
    if not subjects or subjects[0].left_edge != report[0] or not is_tensed(clauses[0]):
        return
    start = Edit(speaker.start_char, report[0].idx + len(report[0]), capitalised(report[0].text))
    end, who = report.end_char, mid_sentence_text(speaker)
    yield [start, Edit(end, end, f", {who} {verb.text}")]
    if speaker.root.pos_ != "PRON" and "would" not in vocabulary(report):
        yield [Edit(speaker.start_char, report.start_char, f"According to {who}, ")]


def _is_plain_report(report: Span) -> bool:
    """No quotation or second clause, and no pronoun that the speaker's name may explain."""
    if len(report) < 3 or not report[0].is_alpha or report[0].pos_ in ("CCONJ", "ADV"):
        return False
    return not any(
        token.text in ('"', "“", "”", ":", ";", "but", "that", "said")
        or pronoun_form(token.text, "subject")
        for token in report
    )
