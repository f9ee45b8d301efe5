"""Words that a reader of the page cannot read: struck out, blacked out, or under something that was drawn later."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby
from typing import Literal

import pypdfium2

from saransha.reading.pdf.characters import Characters, turned
from saransha.reading.pdf.drawings import Area, Cover, Drawings
from saransha.reading.pdf.sight import Point, Traces
from saransha.reading.runs import Run
from saransha.words import LOST, Span, overlaps

Covered = dict[int, set[int]]  # characters, by the place of their run
_Fate = Literal["stands", "struck", "blacked", "covered"]

_MIDDLE = 0.3  # ems above the baseline
_DRAWN_APART = 12  # lines, past which it is quicker to draw them all together
_NO_WIDTH = 0.1  # ems


class Hidden:
    def __init__(self, page: pypdfium2.PdfPage, characters: Characters, drawings: Drawings, pale: list[Span]) -> None:
        """What is `pale` can be read on a black box."""
        self._page, self._characters, self._drawings, self._pale = page, characters, drawings, pale

    def covered(self, runs: list[Run], turn: int, watermarks: set[Area]) -> Covered:
        """The characters that leave no trace on the page. A stamp or a picture may well let them show.

        Pictures that do are added to the document's `watermarks`, since drawing every page would be slow.
        """
        covers = [cover for cover in self._drawings.covers if not (cover.is_picture and cover.area in watermarks)]
        suspects = self._under(covers, runs, turn) if covers else {}
        lines = [list(line) for _, line in groupby(sorted(suspects), lambda at: runs[at].baseline)]
        covered: Covered = {}
        for group in [list(suspects)] if len(lines) > _DRAWN_APART else lines:
            objects = [part for at in group for part in self._objects_of(runs[at])]
            corners = [corner for at in group for corner in _corners(runs[at], runs[at].left, runs[at].right, turn)]
            traces = Traces(self._page, [*objects, *self._drawings.unlisted], corners)
            covered |= {at: own for at in group if (own := set(self._traceless(runs[at], turn, suspects[at], traces)))}
        if not covered and not turn:
            watermarks |= {cover.area for cover in covers if cover.is_picture} & set(chain(*suspects.values()))
        return covered

    def standing(self, runs: list[Run], turn: int, covered: Covered) -> list[Run]:
        """Less what is struck out, with a mark for what is blacked out, and with what is covered set apart."""
        standing = runs.copy()
        for at in sorted({*covered, *([] if turn else self._drawings.may_hide(runs))}, reverse=True):
            standing[at : at + 1] = self._parts(runs[at], turn, covered.get(at, set()))
        return _with_corrections(standing) if covered else standing

    def _under(self, covers: list[Cover], runs: list[Run], turn: int) -> dict[int, list[Area]]:
        over: dict[int, list[Area]] = defaultdict(list)
        wide = (at for at, run in enumerate(runs) if run.right - run.left > _NO_WIDTH * run.size)
        levels = sorted([(runs[at].baseline - _MIDDLE * runs[at].size, at) for at in wide])
        for cover in covers:
            area = _turned(cover.area, turn) if turn else cover.area
            for _, at in levels[bisect_left(levels, (area.top,)) : bisect_left(levels, (area.bottom,))]:
                # Shading, which is much the commonest, is drawn before its text.
                if area.meets(runs[at]) and self._drawings.is_drawn_after(cover, self._objects_of(runs[at])):
                    over[at].append(area)
        return over

    def _objects_of(self, run: Run) -> list[int]:
        return self._characters.objects_of(_span(run))

    def _traceless(self, run: Run, turn: int, areas: list[Area], traces: Traces) -> Iterator[int]:
        """A space, or a sign that takes no width, goes with the letter before it."""
        if traces.are_none:
            yield from range(*_span(run))
            return
        is_hidden = False
        for index, code in enumerate(run.codes, run.first):
            left, right = self._edges(index, turn)
            if code != " " and right - left > _NO_WIDTH * run.size:
                # Its neighbours' edges must not count.
                margin = (right - left) / 4
                corners = _corners(run, left + margin, right - margin, turn)
                is_hidden = any(area.left < (left + right) / 2 < area.right for area in areas)
                is_hidden = is_hidden and not traces.are_between(*corners)
            if is_hidden:
                yield index

    def _parts(self, run: Run, turn: int, covered: set[int]) -> list[Run]:
        strokes = [] if turn else self._drawings.strokes_through(run)
        boxes = [] if turn or overlaps(self._pale, _span(run)) else self._drawings.boxes_over(run)
        if not (strokes or boxes) and len(covered) in (0, len(run.codes)):
            return [replace(run, covered=True) if covered else run]

        def fate(index: int) -> _Fate:
            x = sum(self._edges(index, turn)) / 2
            if any(area.left < x < area.right for area in strokes):
                return "struck"
            if any(area.left < x < area.right for area in boxes):
                return "blacked"
            return "covered" if index in covered else "stands"

        parts = []
        for own, found in groupby(range(*_span(run)), fate):
            first, *rest = found
            codes = run.codes[first - run.first :][: 1 + len(rest)]
            if codes.strip() and own != "struck":
                left, right = self._edges(first, turn)[0], self._edges(first + len(codes.rstrip(" ")) - 1, turn)[1]
                codes = LOST if own == "blacked" else codes
                parts.append(replace(run, first=first, codes=codes, left=left, right=right, covered=own == "covered"))
        return parts

    def _edges(self, index: int, turn: int) -> tuple[float, float]:
        return self._characters.origin(index, turn)[0], self._characters.right(index, turn)


def _with_corrections(runs: list[Run]) -> list[Run]:
    """Words that are typed over covered ones take their place in the order of reading."""
    standing = [run for run in runs if not run.covered]
    ordered: dict[int, Run] = {}
    for level, found in groupby(runs, lambda run: round(run.baseline) if run.covered else None):
        own = list(found)
        typed = [] if level is None else [run for run in standing if _is_over(run, own)]
        for run in sorted(typed, key=lambda run: run.left) or own:
            ordered.setdefault(id(run), run)
    return list(ordered.values())


def _is_over(run: Run, covered: list[Run]) -> bool:
    return abs(run.baseline - covered[0].baseline) < covered[0].size / 2 and any(
        min(run.right, other.right) - max(run.left, other.left) > other.size / 4 for other in covered
    )


def _corners(run: Run, left: float, right: float, turn: int) -> tuple[Point, Point]:
    """Of part of a run, on the page."""
    return turned(left, run.baseline - 0.8 * run.size, turn), turned(right, run.baseline + 0.2 * run.size, turn)


def _span(run: Run) -> Span:
    return run.first, run.first + len(run.codes)


def _turned(area: Area, turn: int) -> Area:
    xs, ys = zip(turned(area.left, -area.top, turn), turned(area.right, -area.bottom, turn), strict=True)
    return Area(min(xs), min(ys), max(xs), max(ys))
