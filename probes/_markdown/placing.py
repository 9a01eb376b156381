"""Turns edits of a text's prose into edits of its Markdown. None means that markup would suffer."""

import itertools
from collections import Counter
from collections.abc import Sequence

import regex
from rapidfuzz.distance import Postfix, Prefix

from metricprobe.core.prose import Block, Mark, Prose, read_prose
from metricprobe.core.text import UNSPACED_SCRIPTS, folded_words, is_blank
from metricprobe.probes.editing import Edit, apply_edits, edits_between

_LETTER = rf"(?![{UNSPACED_SCRIPTS}])\w"
_REST_OF_WORD = regex.compile(rf"(?:{_LETTER})*")
_START_OF_WORD = regex.compile(rf"(?r)(?:{_LETTER})*")


def placed(
    prose: Prose, new: str, edits: Sequence[Edit], *, is_harmless: bool
) -> list[Edit] | None:
    """The edits that give the prose `new`. A rule's own `edits` are kept where they do that."""
    extent = _extent(prose.text, new)
    old = prose.text[extent.start : extent.end]
    smallest = [
        Edit(extent.start + edit.start, extent.start + edit.end, edit.text)
        for edit in edits_between(old, extent.text)
    ]
    own = [edits] if edits and apply_edits(prose.text, edits, repair=None).text == new else []
    if _has_mark_within(prose, extent) and _moves_words(prose.text, smallest):
        # Left in place, a mark would stress or cite other words than it did.
        found = _with_marks_moved(prose, extent)
        attempts = [] if found or is_harmless else own
    else:
        found, attempts = None, [*own, smallest]
    found = found or next(filter(None, (_in_place(prose, one) for one in attempts)), None)
    return found if found and _keeps_markup(prose, found) else None


def cut(prose: Prose, edit: Edit) -> Edit | None:
    """For an edit that drops or replaces whole stretches, which take their marks along."""
    is_tail = edit.end == len(prose.text)
    if edit.start == 0:
        return Edit(0, len(prose.markdown), edit.text) if is_tail else None
    first, last = prose.block_at(edit.start - 1), prose.block_at(edit.end - 1)
    opened = [mark for mark in first.marks if mark.shown[0] < edit.start < mark.shown[1]]
    if not all(mark.is_emphasis for mark in opened):
        return None
    # Emphasis closes with the characters that open it, in reverse.
    closing = "".join(
        prose.markdown[mark.written[0]] * (2 if mark.kind == "bold" else 1) for mark in opened[::-1]
    )
    if is_tail:
        return Edit(prose.after(edit.start), len(prose.markdown), closing + edit.text)
    is_split = any(mark.shown[0] < edit.end < mark.shown[1] for mark in last.marks)
    if is_split or (first is not last and (first.kind != last.kind or last.kind == "cell")):
        return None
    return Edit(prose.after(edit.start), prose.after(edit.end), closing + edit.text)


def appended(prose: Prose, addition: str) -> Edit:
    """After a table, a heading or fenced code, it is a paragraph of its own."""
    last, end = prose.blocks[-1], len(prose.markdown)
    goes_on = last.written[1] == end and last.kind not in ("heading", "header", "cell")
    return Edit(end, end, addition if goes_on else f"\n\n{addition.strip()}")


def _extent(old: str, new: str) -> Edit:
    """One edit of whole words, from the first difference to the last."""
    start = Prefix.similarity(old, new)
    end = len(old) - Postfix.similarity(old[start:], new[start:])
    start -= len(next(_START_OF_WORD.finditer(old, 0, start))[0])
    end += len(next(_REST_OF_WORD.finditer(old, end))[0])
    return Edit(start, end, new[start : len(new) - len(old) + end])


def _has_mark_within(prose: Prose, edit: Edit) -> bool:
    return any(edit.start < edge < edit.end for mark in prose.marks for edge in mark.shown)


def _moves_words(text: str, edits: Sequence[Edit]) -> bool:
    lost = folded_words(" ".join(text[edit.start : edit.end] for edit in edits))
    gained = folded_words(" ".join(edit.text for edit in edits))
    return any(word[0].isalnum() for word in set(lost) & set(gained))


def _editable_block(prose: Prose, edit: Edit) -> Block | None:
    block = prose.block_at(edit.start)
    is_emptied = (edit.start, edit.end) == block.shown and is_blank(edit.text)
    return None if edit.end > block.shown[1] or block.is_label or is_emptied else block


def _crossed_marks(block: Block, edit: Edit) -> list[Mark]:
    """Those that the edit reaches into, but for emphasis that holds all of it."""
    return [
        mark
        for mark in block.marks
        if edit.start < mark.shown[1] and mark.shown[0] < edit.end
        if not (mark.is_emphasis and mark.shown[0] <= edit.start and edit.end <= mark.shown[1])
    ]


def _in_place(prose: Prose, edits: Sequence[Edit]) -> list[Edit] | None:
    found = []
    for edit in edits:
        if not (block := _editable_block(prose, edit)) or _crossed_marks(block, edit):
            return None
        if edit.start < edit.end:
            found.append(
                Edit(prose.places[edit.start][0], prose.places[edit.end - 1][1], edit.text)
            )
        elif (at := _insertion_point(prose, block, edit)) is not None:
            found.append(Edit(at, at, edit.text))
        else:
            return None
    return found


def _insertion_point(prose: Prose, block: Block, edit: Edit) -> int | None:
    """Outside emphasis, and before a citation. No letter may join code or a link."""
    worded = [mark for mark in block.marks if mark.shown[0] < mark.shown[1]]
    ending = [mark for mark in worded if mark.shown[1] == edit.start]
    joined = [mark for mark in worded if mark.shown[0] == edit.start and edit.text[-1:].isalnum()]
    if not all(mark.is_emphasis for mark in joined + (ending if edit.text[:1].isalnum() else [])):
        return None
    if edit.start == block.shown[0]:
        return block.written[0]
    return max([prose.places[edit.start - 1][1], *(mark.written[1] for mark in ending)])


def _with_marks_moved(prose: Prose, edit: Edit) -> list[Edit] | None:
    """Each marked phrase is written as it was, wherever the edit puts its words."""
    if not (block := _editable_block(prose, edit)):
        return None
    marks = _crossed_marks(block, edit)
    if not marks or any(mark.shown[0] == mark.shown[1] for mark in marks):
        return None
    start = min(edit.start, *(mark.shown[0] for mark in marks))
    end = max(edit.end, *(mark.shown[1] for mark in marks))
    new = prose.text[start : edit.start] + edit.text + prose.text[edit.end : end]
    left = min(prose.places[start][0], marks[0].written[0])
    right, marked = left, []
    for mark in marks:
        if mark.written[0] >= right:  # or else the mark before it holds it
            words = regex.escape(prose.text[slice(*mark.shown)])
            found = list(regex.finditer(rf"(?<!{_LETTER}){words}(?!{_LETTER})", new))
            if len(found) != 1:
                return None
            marked.append(Edit(*found[0].span(), prose.markdown[slice(*mark.written)]))
            right = mark.written[1]
    if any(one.end > other.start for one, other in itertools.pairwise(sorted(marked))):
        return None
    right = max(right, prose.places[end - 1][1])
    return [Edit(left, right, apply_edits(new, marked, repair=None).text)]


def _keeps_markup(prose: Prose, edits: Sequence[Edit]) -> bool:
    """Whether a mark counts depends on its neighbours, so an edit beside one is parsed again."""
    spans = [mark.written for mark in prose.marks if mark.kind != "citation"]
    if not any(e.start <= end and start <= e.end for e in edits for start, end in spans):
        return True
    edited = read_prose(apply_edits(prose.markdown, edits, repair=None).text)
    return _markup(edited) == _markup(prose)


def _markup(prose: Prose) -> list[tuple[str, Counter[str]]]:
    def named(mark: Mark) -> str:
        return mark.kind if mark.is_emphasis else prose.markdown[slice(*mark.written)].strip()

    return [(block.kind, Counter(map(named, block.marks))) for block in prose.blocks]
