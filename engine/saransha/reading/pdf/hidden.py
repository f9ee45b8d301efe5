"""Words that a reader of the page cannot read: struck out, blacked out, or under something that was drawn later."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Literal

import pypdfium2

from saransha.reading.pdf.characters import Characters, turned
from saransha.reading.pdf.drawings import Area, Drawings
from saransha.reading.pdf.sight import Point, Traces
from saransha.reading.runs import Run
from saransha.words import LOST, Span, overlaps

_Fate = Literal["stands", "struck", "blacked", "covered"]

_MIDDLE = 0.3  # ems above the baseline
_DRAWN_APART = 12  # runs, past which it is quicker to draw them all together
_NO_WIDTH = 0.1  # ems


class Hidden:
    def __init__(self, page: pypdfium2.PdfPage, characters: Characters, drawings: Drawings, pale: list[Span]) -> None:
        """What is `pale` can be read on a black box."""
        self._page, self._characters, self._drawings, self._pale = page, characters, drawings, pale

    def covered(self, runs: list[Run], turn: int) -> set[int]:
        """The characters that leave no trace on the page. A stamp or a picture may well let them show."""
        suspects, covered = self._under_covers(runs, turn), set[int]()
        for group in [suspects] if len(suspects) > _DRAWN_APART else ([suspect] for suspect in suspects):
            objects = [part for run, _ in group for part in self._objects_of(run)]
            corners = [corner for run, _ in group for corner in _corners(run, run.left, run.right, turn)]
            traces = Traces(self._page, objects, corners)
            for run, areas in group:
                covered.update(range(*_span(run)) if traces.are_none else self._traceless(run, turn, areas, traces))
        return covered

    def standing(self, runs: list[Run], turn: int, covered: set[int]) -> list[Run]:
        """Less what is struck out, with a mark for what is blacked out, and with what is covered set apart."""
        if not (doubtful := range(len(runs)) if covered else [] if turn else self._drawings.may_hide(runs)):
            return runs
        parts = [[run] for run in runs]
        for at in doubtful:
            parts[at] = self._parts(runs[at], turn, covered)
        standing = [part for own in parts for part in own]
        return _with_corrections(standing) if covered else standing

    def _under_covers(self, runs: list[Run], turn: int) -> list[tuple[Run, list[Area]]]:
        if not self._drawings.covers:
            return []
        over: dict[int, list[Area]] = defaultdict(list)
        wide = (at for at, run in enumerate(runs) if run.right - run.left > _NO_WIDTH * run.size)
        levels = sorted([(runs[at].baseline - _MIDDLE * runs[at].size, at) for at in wide])
        for cover in self._drawings.covers:
            area = _turned(cover.area, turn) if turn else cover.area
            for _, at in levels[bisect_left(levels, (area.top,)) : bisect_left(levels, (area.bottom,))]:
                # Shading, which is much the commonest, is drawn before its text.
                if area.meets(runs[at]) and self._drawings.is_drawn_after(cover, self._objects_of(runs[at])):
                    over[at].append(area)
        return [(runs[at], areas) for at, areas in over.items()]

    def _objects_of(self, run: Run) -> list[int]:
        return self._characters.objects_of(_span(run))

    def _traceless(self, run: Run, turn: int, areas: list[Area], traces: Traces) -> Iterator[int]:
        """A space, or a sign that takes no width, goes with the letter before it."""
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
        if not (strokes or boxes) and covered.isdisjoint(range(*_span(run))):
            return [run]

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
    standing = sorted((run for run in runs if not run.covered), key=lambda run: run.left)
    ordered: dict[int, Run] = {}
    for (is_covered, _), found in groupby(runs, lambda run: (run.covered, round(run.baseline))):
        own = list(found)
        typed = [run for run in standing if _is_over(run, own)] if is_covered else []
        for run in typed or own:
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
