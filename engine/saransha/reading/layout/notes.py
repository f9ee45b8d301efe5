"""Marginal notes and footnotes, which are kept apart so that they never interrupt a sentence."""

import re
from collections.abc import Mapping

from saransha.reading.layout.lines import Line, lines_of
from saransha.reading.layout.segments import Row, Segment, rows_of
from saransha.reading.sinhala import Encoding

_SMALLER = 0.94
_NOTE_WIDTH = 11  # ems of the body type
RULE_MARKS = "_=—–-"
TYPED_RULE = re.compile(f"([{RULE_MARKS}] ?){{5,}}")

_RAISED_FIGURE = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_ON_THE_LINE = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_RECOGNISED_MARK = re.compile("([0-9]{1,2}|[⁰¹²³⁴⁵⁶⁷⁸⁹]+|[*†\ufffd]) ?[^.)0-9]")
_FOOTNOTE_MARK = re.compile(r"[0-9]{1,3}(?![0-9])|[*†‡]+")


def split_marginal_notes(pages: list[list[Segment]], sizes: list[float]) -> list[tuple[list[Segment], list[list[Row]]]]:
    """Each page's body, and the narrow stacks of smaller type that stand beside it.

    A document with no note out in a margin has none: its stacks are case numbers in a caption, or heads of columns.
    """
    split = list(map(_split, pages, sizes))
    if any(_is_in_the_margin(note, body) for body, notes in split for note in notes):
        return split
    return [(segments, []) for segments in pages]


def _is_in_the_margin(note: list[Row], body: list[Segment]) -> bool:
    left, right = min(segment.left for segment in body), max(segment.right for segment in body)
    outside = all(row[-1].right < left or row[0].left > right for row in note)
    return outside and max(segment.right - segment.left for segment in body) > 17 * body[0].size


def _split(segments: list[Segment], size: float) -> tuple[list[Segment], list[list[Row]]]:
    small = [s for s in segments if s.size < _SMALLER * size and s.right - s.left < _NOTE_WIDTH * size]
    if not (body := small and [segment for segment in segments if segment.size >= _SMALLER * size]):
        return segments, []
    measure = min([segment.left for segment in body]), max([segment.right for segment in body])
    notes = [stack for stack in _stacks(small) if _stands_beside(stack, body, measure, size)]
    taken = {id(segment) for stack in notes for segment in stack}
    return [segment for segment in segments if id(segment) not in taken], [rows_of(stack) for stack in notes]


def _stacks(small: list[Segment]) -> list[list[Segment]]:
    stacks: list[list[Segment]] = []
    for row in rows_of(small):
        for segment in row:
            stack = next((stack for stack in reversed(stacks[-4:]) if _is_next_in(stack, segment)), None)
            if stack:
                stack.append(segment)
            else:
                stacks.append([segment])
    return stacks


def _is_next_in(stack: list[Segment], segment: Segment) -> bool:
    last = stack[-1]
    if segment.baseline - last.baseline < 0.5 * segment.size:
        return segment.left - last.right < 4 * segment.size
    if segment.baseline - last.baseline >= 1.75 * segment.size:
        return False
    return segment.left < max([other.right for other in stack]) and segment.right > min([other.left for other in stack])


def _stands_beside(stack: list[Segment], body: list[Segment], measure: tuple[float, float], size: float) -> bool:
    codes = "".join(segment.codes for segment in stack)
    if len(codes) < 2 or not codes.strip("0123456789.()"):
        return False
    left, right = min(segment.left for segment in stack), max(segment.right for segment in stack)
    top, bottom = stack[0].baseline, stack[-1].baseline
    if right < measure[0] or left > measure[1]:
        return True
    # An inserted section has its note inside the body's column, where the text beside it is indented.
    level = [segment for segment in body if top - 0.7 * size < segment.baseline < bottom + 0.7 * size]
    crossing = sum(segment.left < right - size and segment.right > left + size for segment in level)
    flanked = any(segment.right < left + size for segment in level) and any(s.left > right - size for s in level)
    small_capitals = codes.isascii() and codes.isupper()
    if not level or 2 * crossing >= len(level) or small_capitals or len(codes) < 5:
        return False
    return len(stack) > 2 or (not flanked and any(segment.right - segment.left > 8 * size for segment in level))


def split_footnotes(
    rows: list[Row], size: float, encodings: Mapping[str, Encoding], unfinished: Line | None
) -> tuple[list[Row], list[tuple[str, list[Line]]]]:
    """The body, and the notes at the foot of the page, each with its mark.

    One has no mark if it runs on from the `unfinished` last line of the notes on the page before.
    """
    marks = _marks(rows, size)

    def mark_opening(at: int) -> str:
        mark = _FOOTNOTE_MARK.match(rows[at][0].runs[0].codes.translate(_ON_THE_LINE))
        return mark[0] if mark and marks.get(mark[0], at) < at else ""

    start = len(rows)
    while start and max(segment.size for segment in rows[start - 1]) < _SMALLER * size:
        start -= 1
    dashed = [at for at in range(1, len(rows) - 1) if rows[at][0].runs[0].codes[:1] in RULE_MARKS]
    rules = [at for at in dashed if _is_note_rule(rows, at)]
    # The size of recognised type is only roughly known. The rule for a signature has only a name below it.
    low = (at for at in rules if 3 * at > len(rows) and rows[at][0].runs[0].words)
    recognised = [at for at in low if (marks or len(rows[at + 1][0].codes) > 45)]
    rule = next((at for at in reversed(rules) if at + 1 >= start or at in recognised), None)
    if rule:
        start = rule
    elif marks:
        # Some courts set footnotes in full-size type. A raised figure before "[" marks an amendment.
        openings = (at for at in range(start) if mark_opening(at).isdigit() and _opens_small(rows[at], size))
        start = next((at for at in openings if "[" not in rows[at][0].codes[:5] and _never_grows(rows[at:])), start)
    if not 0 < start < len(rows):
        return rows, []
    notes: list[tuple[str, list[Line]]] = []
    for at, line in enumerate(lines_of(rows[start + bool(rule) :], encodings), start + bool(rule)):
        if (mark := mark_opening(at)) or not notes:
            notes.append((mark, []))
        notes[-1][1].append(line)
    apart = rows[start][0].baseline - rows[start - 1][0].baseline > 1.5 * size
    # In a scan the marks are easily lost, but a small number and small type under a gap are enough.
    numbered = rows[start][0].runs[0].words and _RECOGNISED_MARK.match(rows[start][0].codes)
    runs_on = unfinished and abs(unfinished.size - rows[start][0].size) < 0.3
    is_notes = rule or any(mark for mark, _ in notes) or (apart and (runs_on or numbered))
    return (rows[:start], notes) if is_notes else (rows, [])


def _marks(rows: list[Row], size: float) -> dict[str, int]:
    """The first row in which each footnote mark stands."""
    marks: dict[str, int] = {}
    small = 0.85 * size
    for at, row in enumerate(rows):
        for segment in row:
            for run in segment.runs:
                if run.words:
                    for mark in _RAISED_FIGURE.findall(run.codes):
                        marks.setdefault(mark.translate(_ON_THE_LINE), at)
                elif run.size < small and any(other.is_raised(run) for other in row):
                    marks.setdefault(run.codes.strip(), at)
    return {mark: at for mark, at in marks.items() if _FOOTNOTE_MARK.fullmatch(mark)}


def _opens_small(row: Row, size: float) -> bool:
    run = row[0].runs[0]
    return (
        run.size < 0.85 * min(size, max(segment.size for segment in row)) or _RAISED_FIGURE.match(run.codes) is not None
    )


def _never_grows(rows: list[Row]) -> bool:
    """A note in the middle of a page has larger type after it."""
    sizes = [max(segment.size for segment in row) for row in rows]
    return _SMALLER * max(sizes) < sizes[0]


def _is_note_rule(rows: list[Row], at: int) -> bool:
    """A short rule at the left margin. Those of a cover are centred."""
    rule = rows[at][0]
    is_short_rule = rule.right - rule.left < 18 * rule.size and TYPED_RULE.fullmatch(rule.codes)
    return bool(is_short_rule and rule.left < min(row[0].left for row in rows) + 2 * rule.size)
