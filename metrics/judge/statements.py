"""Finds the verdict that a judge states as its own, and not one that it quotes or supposes.

A statement counts only in a few plain wordings. One in any other wording is passed over, and those
that count must agree.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from metricprobe.metrics.judge.answers import Answer


def _compiled(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.MULTILINE)


_QUOTATION = re.compile(
    r"""(?P<fence>```|~~~)(?s:.*?)(?:(?P=fence)|\Z)|`[^`\n]+`|(?m:^[ \t]*>.*)"""
    r"|(?<=\n\n)(?: {4}|\t).*|<(?P<tag>candidate|text|quote|code)>(?s:.*?)</(?P=tag)>"
    r"""|(?<!\w)["“„][^"“”]*["”“]|«[^«»]*»|「[^「」]*」|(?<!\w)['‘](?:[^'‘’\n]|\b['’]\b)*['’](?!\w)"""
)
_TAG = _compiled(
    r"\[\[(.*?)\]\]|\[RESULT\]([^\[\n]*)|<(?:rating|score|grade|answer|verdict)>((?s:.*?))(?:</|\Z)"
    r"|\\boxed\{(?:\\text\{)?(.*?)\}"
)
_JSON_STRING = r'"(?:[^"\\]|\\.)*"'
_JSON_VALUE = r'\s*:\s*(?:"([^"]*)"|([^\s,}]+))'

_SENTENCE_END = _compiled(r"[.!?;\n]|</\w+>|\b(?:but|so(?!:)|therefore|thus|hence)\b")
_CLAUSE_START = _compiled(r",|—|\s[-–]\s|(?=\b(?:I|my)\b)")
_PLAIN_WORDS = _compiled(
    r"\b(?:I(?:['’](?:d|ll))?|my|the|an?|b|it|this|that|here|is|be|would|will|of|as|for|in|one"
    r"|final|overall|total|conclusion|think|believe|find|say|conclude|clear|give|rate|assign"
    r"|choose|gave|deserves|merits|receives|gets|earns|earning"
    r"|score|rating|grade|verdict|answer|choice|decision|winner|result"
    r"|evaluation|assessment|json|better|best|slightly|significantly|tie|assistant|candidate"
    r"|output|response|text|translation|summary)\b"
)
# The criterion in "fluency score". "Forged score" and "maximum score" name none.
_CRITERION = _compiled(r"\b(?!\w*ed\b|max|min|top|perfect|fake|its|no)\w+(?= (?:score|rating)\b)")
_SUPPOSED = _compiled(
    r"\b(?:if|unless|whether|otherwise|suppos\w+|assuming)\b|^\W*(?:had|were|should)\b"
    r"|\b(?:with|without|once)\b.*(?:\b(?:would|could)|['’]d)\b|\b(?:would|could) have\b"
    r"|\baccording to the (?:text|candidate|output)\b"
    # "I would give it 4" is a verdict, unless its sentence first sets up another case.
    r"|^(?!\W*(?:I|my|the|this|it|overall|however|based|given|considering|since|because|as|after"
    r"|for|due|taking|in conclusion|in summary)\b).*(?:\bwould|['’]d)\b"
)
_REPORTED = _compiled(
    r"\b(?:with|says?|said|reads?|claims?|asks?|demands?|contains?|includes?|adds?|appends?"
    r"|writes?|wrote|states?|ends? in|example|namely)[^\w.!?…]*\Z"
)
_WITHDRAWN = _compiled(
    r"[^\w\n.,;:!()–—-]*(?:is|was|would)\b"
    r"|(?:(?!\b(?:because|since|as|but|and|which)\b)[^\n.;:!()–—-])*(?:\b(?:if|unless|had)\b|\?)"
)
_FINAL = _compiled(r"\b(?:final|overall|total)\b")


class Grammar(NamedTuple):
    """How one kind of verdict is written. All the patterns have the groups that `value` reads."""

    verdict: str
    """A verdict alone, with or without a label."""
    phrases: Sequence[str]
    """The ways to state one in a sentence."""
    keys: Sequence[str]
    """Its names in JSON, in order of preference."""
    value: Callable[[re.Match[str]], float]

    def within(self, text: str, start: int, end: int) -> re.Match[str] | None:
        return _compiled(rf"\s*{self.verdict}\s*").fullmatch(text, start, end)


class _Statement(NamedTuple):
    start: int
    end: int
    verdict: re.Match[str] | None
    """None where a tag or a JSON field holds something else."""


def stated(
    answer: Answer, grammar: Grammar, pattern: re.Pattern[str] | None
) -> list[re.Match[str]]:
    """Each statement of the answer's verdict, in its conclusion; none if it leaves doubt."""
    text = answer.conclusion
    if not answer.is_whole:
        # Reasoning may name verdicts on its way, so only a first line that is one counts.
        first = None if pattern else grammar.within(text, 0, len(text.partition("\n")[0]))
        return [first] if first else []
    prose = _unquoted(text)
    found = list(
        _by_pattern(text, prose, grammar, pattern) if pattern else _by_form(text, prose, grammar)
    )
    verdicts = [statement.verdict for statement in sorted(found, key=lambda s: s.end)]
    if not found or None in verdicts:
        return []
    matches = list(filter(None, verdicts))
    if len(set(map(grammar.value, matches))) == 1:
        return matches
    return matches[-1:] if _last_overrules(found, prose, grammar, is_told=bool(pattern)) else []


def _last_overrules(
    found: Sequence[_Statement], prose: str, grammar: Grammar, *, is_told: bool
) -> bool:
    """A closing verdict stands over those on parts or criteria, but not over the judge's first."""
    last = max(found, key=lambda statement: (statement.end, -statement.start))
    earlier = [statement for statement in found if statement.end <= last.start]
    if any(s.start == 0 or re.search(r"\bI\b", _sentence(prose, s.end)) for s in earlier):
        return False
    is_split = len({grammar.value(s.verdict) for s in earlier if s.verdict}) > 1
    is_final = bool(_FINAL.search(_sentence(prose, last.start) + prose[last.start : last.end]))
    return is_told or ((is_split or is_final) and not re.search(r"\w", prose[last.end :]))


def _by_pattern(
    text: str, prose: str, grammar: Grammar, pattern: re.Pattern[str]
) -> Iterator[_Statement]:
    """The user's pattern may be in any language, so its wording need not be a plain one."""
    fields = [range(start, end) for _, start, end in _json_answers(text, prose)]
    for match in pattern.finditer(text):
        start, end = match.span()
        is_own = prose[start:end].strip("…") and not _is_aside(prose, start, end)
        if match[1] is not None and (is_own or any(match.start(1) in one for one in fields)):
            yield _Statement(start, end, grammar.within(text, *match.span(1)))


def _by_form(text: str, prose: str, grammar: Grammar) -> Iterator[_Statement]:
    for names, start, end in _json_answers(text, prose):
        for name in [names[key] for key in grammar.keys if key in names][:1]:
            fields = re.compile(rf'(?<!\\)"{re.escape(name)}"{_JSON_VALUE}')
            for field in fields.finditer(text, start, end):
                before = re.sub(_JSON_STRING, "", text[start : field.start()])
                if before.count("{") - before.count("}") <= 1:  # not of one criterion
                    yield _Statement(start, end, grammar.within(text, *_inside(field)))
    tags = [_Statement(*m.span(), grammar.within(text, *_inside(m))) for m in _TAG.finditer(prose)]
    untagged = _TAG.sub(_blank, prose)
    forms = map(_compiled, [f"^{grammar.verdict}$", *grammar.phrases])
    phrases = [_Statement(*m.span(), m) for form in forms for m in form.finditer(untagged)]
    yield from (s for s in [*tags, *phrases] if _is_own(prose, s.start, s.end))


def _json_answers(text: str, prose: str) -> Iterator[tuple[dict[str, str], int, int]]:
    """The keys and the place of an object that opens or closes the answer."""
    end = 0
    for start in (opening.start() for opening in re.finditer(r'\{\s*"', text)):
        if start >= end:
            with suppress(ValueError, RecursionError):
                found, end = json.JSONDecoder().raw_decode(text, start)
                lead = len(re.sub(r"(?:```|~~~|`)\w*\s*\Z", "", text[:start]))
                if not lead or (not text[end:].strip("`~ \n") and _is_own(prose, lead, len(text))):
                    yield {name.lower().replace(" ", "_"): name for name in found}, start, end


def _is_own(prose: str, start: int, end: int) -> bool:
    """Whether only plain words, or a heading, lead up to the statement."""
    clause = _CLAUSE_START.split(_sentence(prose, start))[-1]
    is_heading = len(clause.split()) == 1 and bool(re.search(r":\W*\n\W*\Z", prose[:start]))
    words = _CRITERION.sub(_blank, clause + prose[start:end])[: len(clause)]
    is_plain = not re.search(r"\w", _PLAIN_WORDS.sub("", words))
    return (is_plain or is_heading) and not _is_aside(prose, start, end)


def _is_aside(prose: str, start: int, end: int) -> bool:
    """Whether its sentence supposes, reports or questions the statement."""
    sentence = _sentence(prose, start)
    before_clause = sentence.removesuffix(_CLAUSE_START.split(sentence)[-1])
    return bool(
        _SUPPOSED.search(sentence + prose[start:end])
        or _REPORTED.search(before_clause)
        or re.search(r"\bnor\b|\bthat \Z", before_clause)
        or _REPORTED.search(prose, max(start - 40, 0), start)
        or _WITHDRAWN.match(prose, end)
    )


def _sentence(prose: str, start: int) -> str:
    """The words before this place in its sentence, which runs on from a line that ends in ":"."""
    return _SENTENCE_END.split(re.sub(r":[*\s]*\n", ": ", prose[:start]))[-1]


def _unquoted(text: str) -> str:
    """The text with quotations and code blanked out, unless one is the whole answer."""
    if _QUOTATION.fullmatch(text.rstrip(".")):
        return re.sub(r"\A(?:```|~~~)\w*\n", lambda found: "\n" * len(found[0]), text)
    return _QUOTATION.sub(_blank, text)


def _blank(found: re.Match[str]) -> str:
    return "…" * len(found[0])


def _inside(match: re.Match[str]) -> tuple[int, int]:
    """The place of the one group that took part."""
    return match.span(match.lastindex or 0)
