"""Reading order on a page that is set in two columns, of one language or of two."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from saransha.reading.layout.lines import text_of
from saransha.reading.layout.segments import Segment, rows_of
from saransha.reading.sinhala import Encoding
from saransha.words import language_of

_LEAST_LINES = 8
_SUMMARISED = ("si", "en")


class _Translation(NamedTuple):
    gutter: float
    on_the_right: bool

    def holds(self, segment: Segment) -> bool:
        return segment.left >= self.gutter if self.on_the_right else segment.right <= self.gutter


class Side(NamedTuple):
    """The text of a page, and any translation across a gutter from it."""

    segments: list[Segment]
    translation: list[Segment]
    gutter: float | None = None


def columns_of(segments: list[Segment], gutter: float | None) -> list[list[Segment]]:
    """The page's blocks in reading order: one, unless it has a gutter or prose runs down both sides of one."""
    if gutter is None and (gutter := _gutter(segments)) is None:
        return [segments]
    # Text across the gutter, such as a title, ends the columns above it.
    blocks: list[list[Segment]] = [[], [], []]
    for segment in sorted(segments, key=lambda segment: segment.baseline):
        if segment.left < gutter < segment.right:
            if blocks[-1] or blocks[-2]:
                blocks += [[], [], []]
            blocks[-3].append(segment)
        else:
            blocks[-1 if segment.left >= gutter else -2].append(segment)
    return [segments] if _is_table(blocks) else [block for block in blocks if block]


def split_translations(pages: list[list[Segment]], encodings: Mapping[str, Encoding]) -> Iterator[Side]:
    """Read in turn, two languages would splice each other's sentences."""
    found = [_translation(segments, encodings) for segments in pages]
    told = sorted(filter(None, found))
    # A page of short lines does not show its gutter or its languages, and goes by the others.
    usual = told[len(told) // 2] if len(told) > len(pages) / 2 else None
    for segments, own in zip(pages, found, strict=True):
        if other := own or usual:
            yield Side([s for s in segments if not other.holds(s)], list(filter(other.holds, segments)), other.gutter)
        else:
            yield Side(segments, [])


def _translation(segments: list[Segment], encodings: Mapping[str, Encoding]) -> _Translation | None:
    if (gutter := _gutter(segments)) is None:
        return None
    sides = ([s for s in segments if s.right <= gutter], [s for s in segments if s.left >= gutter])
    left, right = (language_of(text_of(side, encodings)) for side in sides)
    return _Translation(gutter, left in _SUMMARISED or right not in _SUMMARISED) if left != right else None


def _gutter(segments: list[Segment]) -> float | None:
    if len(segments) < 2 * _LEAST_LINES:
        return None
    lefts = sorted([s.left for s in segments])
    left, right = lefts[0], max([s.right for s in segments])
    middle, least_width, slack = (left + right) / 2, 0.36 * (right - left), 0.03 * (right - left)
    if lefts[-_LEAST_LINES] <= middle - slack:
        return None
    prose = [s for s in segments if s.right - s.left > least_width]
    first = [s for s in prose if s.right < middle + slack]
    second = [s for s in prose if s.left > middle - slack]
    if min(len(first), len(second)) < _LEAST_LINES:
        return None
    return (max(s.right for s in first) + min(s.left for s in second)) / 2


def _is_table(columns: list[list[Segment]]) -> bool:
    """Whether two columns begin their paragraphs side by side, so that each belongs with its neighbour."""
    first, second = (_paragraph_tops(column) for column in sorted(columns, key=len)[-2:])
    level = sum(any(abs(top - other) < 2 for other in second) for top in first)
    return level >= 2 and level > 0.7 * min(len(first), len(second))


def _paragraph_tops(column: list[Segment]) -> list[float]:
    steps = [(below[0].baseline - above[0].baseline, below[0].baseline) for above, below in pairwise(rows_of(column))]
    usual = min(steps, default=(0, 0))[0]
    return [top for step, top in steps if step > 1.3 * usual]
