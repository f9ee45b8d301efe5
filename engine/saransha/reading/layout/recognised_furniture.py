"""The running heads and feet of recognised pages, which never repeat exactly in wording or in place."""

import re
from difflib import SequenceMatcher
from itertools import pairwise

from saransha.reading.layout.notes import TYPED_RULE
from saransha.reading.layout.segments import Row, Segment, codes_of, rows_of
from saransha.reading.pieces import Word
from saransha.words import ILLEGIBLE, LOST, words

_MOST_ROWS = 4
_NEIGHBOURS = 4  # pages on each side
_ALIKE = 0.6
_FIGURE = f"[0-9{ILLEGIBLE}]"
_PAGE_NUMBER = re.compile(rf"\W*(page )?{_FIGURE}{{1,4}}( of {_FIGURE}{{1,4}})?[^\w.)]*", re.IGNORECASE)
_JOB_NUMBER = re.compile(rf"(?=.*{_FIGURE}).{{0,18}}[-—–~].{{0,10}}[(\[].{{0,9}}|.{{0,8}}[0-9]{{5,6}}.{{0,22}}")


def without_recognised_heads(pages: list[list[Segment]]) -> tuple[list[list[Segment]], list[list[Word]]]:
    """The pages, and the words of each one's head."""
    recognised = (page if page and page[0].runs[0].words else [] for page in pages)
    tops = [rows_of(segment for segment in page if not TYPED_RULE.fullmatch(segment.codes)) for page in recognised]
    heads, feet = _furniture(tops), _furniture([rows[::-1] for rows in tops])
    dropped = {id(segment) for rows in (*heads, *feet) for row in rows for segment in row}
    return (
        [[segment for segment in page if id(segment) not in dropped] for page in pages] if dropped else pages,
        [[word for row in head for segment in row for run in segment.runs for word in run.words] for head in heads],
    )


def _furniture(pages: list[list[Row]]) -> list[list[Row]]:
    """Of each page, the first rows that pages near it have too, as far as a gap that sets them apart."""
    found = []
    for at, rows in enumerate(pages):
        near = [*pages[max(0, at - _NEIGHBOURS) : at], *pages[at + 1 : at + 1 + _NEIGHBOURS]]
        others = [row for page in near for row in page[:_MOST_ROWS]]
        steps = [abs(below[0].baseline - above[0].baseline) for above, below in pairwise(rows)]
        count, margin = 0, sorted([0, *(row[-1].right for row in rows)])[(3 * len(rows) + 3) // 4]
        for depth, (row, step) in enumerate(zip(rows[:_MOST_ROWS], steps, strict=False)):
            apart = step > 1.25 * sorted(steps)[len(steps) // 3]
            is_numbering = _is_numbering(row) and (apart or codes_of(row) != LOST)
            # The last word or two of a head may run on to a line of its own.
            runs_over = depth > 0 and len(_letters(row)) < 20 and 1.25 * steps[depth - 1] < step
            # Two pages may happen to open with the same line of text, but that fills the measure.
            repeats = sum(_alike(row, other) for other in others) > (
                len(row) == 1 and abs(row[0].right - margin) < row[0].size
            )
            if not (is_numbering or runs_over or repeats):
                break
            if is_numbering or runs_over or apart:
                count = depth + 1
        found.append(rows[:count])
    return found


def _is_numbering(row: Row) -> bool:
    return len(_letters(row)) <= 6 and any(pattern.fullmatch(codes_of(row)) for pattern in (_PAGE_NUMBER, _JOB_NUMBER))


def _alike(row: Row, other: Row) -> bool:
    first, second = max(row, key=lambda s: s.right - s.left), max(other, key=lambda s: s.right - s.left)
    if abs(first.baseline - second.baseline) > 4 * first.size or abs(first.size - second.size) > 0.4 * first.size:
        return False
    ours, theirs = _letters(row), _letters(other)
    return len(ours) > 3 and SequenceMatcher(None, ours, theirs, autojunk=False).ratio() >= _ALIKE


def _letters(row: Row) -> str:
    return "".join(words(codes_of(row)))
