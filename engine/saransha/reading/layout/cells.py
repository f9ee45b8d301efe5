"""Tables on a page, found by the channels of white that run down between their columns.

Read line by line, cells of several lines would interleave. Distances are in ems.
"""

import re
from bisect import bisect_left
from itertools import chain, pairwise
from operator import attrgetter
from typing import NamedTuple

from saransha.reading.layout.segments import Row, codes_of, segments_of
from saransha.reading.runs import Run

_NARROWEST, _WIDE, _VERY_WIDE = 0.55, 2.0, 3.5
_LABEL = 6  # characters
_BLANK_LINE = 1.55
_PROSE = 18
_FIGURES = re.compile(r"[\d\s.,/()%–—-]+")

_Stretch = tuple[float, float]
Cell = list[Row]


class Record(NamedTuple):
    """One row of a table or, as a single cell, the lines between tables."""

    cells: list[Cell]

    @property
    def is_data(self) -> bool:
        """Not prose with something beside it."""
        wide = (sum(row[-1].right - row[0].left > _PROSE * row[0].size for row in cell) for cell in self.cells)
        return len(self.cells) > 1 and max(wide) < 3


def records_of(rows: list[Row]) -> list[Record]:
    records: list[Record] = []
    done = 0
    for at, row in enumerate(rows):
        if len(row) > 1 and at >= done and _has_cells(row, rows):
            after, channels = _table_from(rows, at)
            if channels:
                records += [Record([rows[done:at]]), *_records(rows[at:after], channels)]
                done = after
    return [*records, Record([rows[done:]])]


def _has_cells(row: Row, page: list[Row]) -> bool:
    """A paragraph's number may stand well apart from its text, and so may every word of a justified line."""
    if len(row) <= 1 + (len(row[0].codes) <= _LABEL):
        return False
    words = all(" " not in segment.codes for segment in row) and not _FIGURES.fullmatch(row[-1].codes)
    return not (words and sum(abs(other[-1].right - row[-1].right) < 1.5 for other in page) > 2)


def _inked(row: Row) -> list[_Stretch]:
    stretches: list[_Stretch] = []
    for run in sorted([run for segment in row for run in segment.runs], key=attrgetter("left")):
        if stretches and run.left - stretches[-1][1] < _NARROWEST * run.size:
            stretches[-1] = stretches[-1][0], max(run.right, stretches[-1][1])
        else:
            stretches.append((run.left, run.right))
    return stretches


def _table_from(rows: list[Row], first: int) -> tuple[int, list[float]]:
    """Where the table that begins at a row ends, and the middle of each of its channels. There may be none."""
    size = rows[first][0].size
    free: list[_Stretch] = [(-1e9, 1e9)]
    lines: list[list[_Stretch]] = []
    channels: list[_Stretch] = []
    for row in rows[first:]:
        line = _inked(row)
        edges = [-1e9, *chain(*line), 1e9]
        gaps = list(zip(edges[::2], edges[1::2], strict=True))
        shared = [(a if a > c else c, b if b < d else d) for a, b in free for c, d in gaps if a < d and c < b]
        still = [(left, right) for left, right in shared if right - left > 0.8 * _NARROWEST * size]
        if still != free and len(lines) > 1 and not all(_holds_any(channel, still) for channel in channels):
            break
        if len(still) < 3:
            break
        free = still
        lines.append(line)
        channels = [gap for gap in free[1:-1] if gap in channels or _is_channel(gap, lines, size)]
    # Beside a column of paragraph numbers there is only a list.
    if not channels or (len(channels) == 1 and channels[0][0] - free[0][1] < 0.6 * _LABEL * size):
        return first + 1, []
    return first + len(lines), [(left + right) / 2 for left, right in channels]


def _holds_any(channel: _Stretch, gaps: list[_Stretch]) -> bool:
    first = bisect_left(gaps, channel[:1])
    return first < len(gaps) and gaps[first][1] <= channel[1]


def _is_channel(gap: _Stretch, lines: list[list[_Stretch]], size: float) -> bool:
    """The wide spaces of justified lines fall under each other now and then, but the words after them do not align."""
    width, flanked, aligned = (gap[1] - gap[0]) / size, 0, 0
    for line in lines:
        if line[0][1] <= gap[0] < line[-1][0]:
            flanked += 1
            aligned += line[bisect_left(line, (gap[1],))][0] - gap[1] < 0.15 * size
            if aligned >= 3 or width > (_WIDE if flanked > 1 else _VERY_WIDE):
                return True
    return False


def _records(rows: list[Row], channels: list[float]) -> list[Record]:
    lines = [_split(row, channels) for row in rows]
    groups = [[lines[0]]]
    for (above, below), line in zip(pairwise(rows), lines[1:], strict=True):
        blank = below[0].baseline - above[0].baseline > _BLANK_LINE * max(above[0].size, below[0].size)
        if blank or _opens_record(line, groups[-1]):
            groups.append([])
        groups[-1].append(line)
    return [
        Record([cell for column in zip(*group, strict=True) if (cell := [row for row in column if row])])
        for group in groups
    ]


def _split(row: Row, channels: list[float]) -> list[Row]:
    columns: list[list[Run]] = [[] for _ in range(len(channels) + 1)]
    for segment in row:
        for run in segment.runs:
            columns[bisect_left(channels, run.left)].append(run)
    return [segments_of(runs) if runs else [] for runs in columns]


def _opens_record(line: list[Row], record: list[list[Row]]) -> bool:
    """With no blank line between rows, a new one shows by a second figure in a column, or by capitals all along."""
    filled = [(at, codes_of(part)) for at, part in enumerate(line) if part]
    if any(_FIGURES.fullmatch(codes) and _holds_a_figure(record, at) for at, codes in filled):
        return True
    # The first row under the heads of the columns.
    if filled[0][0] == 0 and any(_FIGURES.fullmatch(codes) and record[-1][at] for at, codes in filled[1:]):
        return True
    if len(filled) > 1 and filled[0][0] == 0 and not any(earlier[0] for earlier in record[-1:]):
        return len(filled[0][1]) <= _LABEL
    return len(filled) > 1 and all(codes[0].isupper() and record[-1][at] for at, codes in filled)


def _holds_a_figure(record: list[list[Row]], column: int) -> bool:
    return any(line[column] and _FIGURES.fullmatch(codes_of(line[column])) for line in record)
