"""What is drawn on a page besides its text: lines that strike words out, whatever may cover them, and pictures."""

import ctypes
from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterable, Iterator
from functools import cached_property
from itertools import chain, count, filterfalse
from math import inf
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from saransha.reading.pdf import pdfium
from saransha.reading.pdf.sight import BLACK, is_blacked_out
from saransha.reading.runs import Run

_THICKEST_LINE = 3.0  # points
_WIDEST_GLYPH = 20  # points, since some makers draw each letter as a form
_WIDE_PICTURE, _TALL_PICTURE = 0.4, 30  # of the page's width, and in points
_BOXES = (raw.FPDF_ANNOT_SQUARE, raw.FPDF_ANNOT_HIGHLIGHT, raw.FPDF_ANNOT_REDACT)
_SHAPES = (raw.FPDF_ANNOT_CIRCLE, raw.FPDF_ANNOT_POLYGON, raw.FPDF_ANNOT_LINE, raw.FPDF_ANNOT_POLYLINE)
_COVERING = (*_BOXES, *_SHAPES, raw.FPDF_ANNOT_INK, raw.FPDF_ANNOT_STAMP, raw.FPDF_ANNOT_FREETEXT)


class Area(NamedTuple):
    """In the measure of runs: y goes down the page."""

    left: float
    top: float
    right: float
    bottom: float

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def meets(self, run: Run) -> bool:
        return self.left < run.right - 1 and self.right > run.left + 1


class Cover(NamedTuple):
    area: Area
    address: int | None  # None for an annotation, which is drawn after all the page's objects
    is_picture: bool = False


class Drawings:
    def __init__(self, page: pypdfium2.PdfPage, objects: list[int], text: Container[int]) -> None:
        """`text` has those of the page's objects that are known to be text, which saves asking."""
        self._lines: list[Area] = []
        self._boxes: list[Area] = []
        self._grounds: list[Area] = []  # all that text could be printed on
        self.pictures: list[Area] = []  # large enough to hold a passage
        self.covers: list[Cover] = []  # all that could hide text that was drawn before it
        self.unlisted: list[int] = []  # text that PDFium gives no characters of: spaces, and words drawn again
        self._objects, self._within = objects, dict[int, list[int]]()
        others, bounds = list(filterfalse(text.__contains__, objects)), (ctypes.c_float * 4)()
        edges = pdfium.slots(bounds)
        for address, part in zip(others, map(pdfium.pointer, others), strict=True):
            if (kind := pdfium.object_type(part)) == raw.FPDF_PAGEOBJ_TEXT:
                self.unlisted.append(address)
            elif pdfium.bounds(part, *edges):
                left, bottom, right, top = bounds
                area, width, height = Area(left, -top, right, -bottom), right - left, top - bottom
                self._grounds += [area] * (min(width, height) > _THICKEST_LINE)
                if kind != raw.FPDF_PAGEOBJ_FORM:
                    self._add(address, kind, area)
                elif width > _WIDEST_GLYPH:
                    self._add_form(address, pypdfium2.PdfMatrix())
                if kind == raw.FPDF_PAGEOBJ_IMAGE and height > _TALL_PICTURE:
                    self.pictures += [area] * (width > _WIDE_PICTURE * page.get_width())
        for kind, area in _marked(page):
            if kind in _BOXES and is_blacked_out(page, (area.left + area.right) / 2, -_middle(area)):
                self._boxes.append(area)
            self.covers += [Cover(area, None)] * (kind != raw.FPDF_ANNOT_HIGHLIGHT)
        self._lines.sort(key=_middle)
        self._heights = list(map(_middle, self._lines))

    def _add(self, address: int, kind: int, area: Area) -> None:
        part, width, height = pdfium.pointer(address), area.right - area.left, area.bottom - area.top
        if kind == raw.FPDF_PAGEOBJ_PATH and width > max(3, height) and _is_plain(part):
            self._lines += [area] * (height < _THICKEST_LINE)
            self._boxes += [area] * (height > 2 * _THICKEST_LINE and _is_black_box(part))
        if min(width, height) > _THICKEST_LINE and (kind != raw.FPDF_PAGEOBJ_PATH or _is_solid(part)):
            self.covers += [Cover(area, address, kind == raw.FPDF_PAGEOBJ_IMAGE)] * (not pdfium.is_translucent(part))

    def _add_form(self, form: int, outer: pypdfium2.PdfMatrix) -> None:
        """A flattened annotation is a form, and so is a page that was stamped. PDFium measures within the form."""
        own, bounds = (ctypes.c_float * 6)(), (ctypes.c_float * 4)()
        pdfium.object_matrix(pdfium.pointer(form), pdfium.slots(own)[0])
        to_page, edges = pypdfium2.PdfMatrix(*own).multiply(outer), pdfium.slots(bounds)
        self._within[form] = objects = pdfium.objects_in(pdfium.pointer(form))
        for address, part in zip(objects, map(pdfium.pointer, objects), strict=True):
            if (kind := pdfium.object_type(part)) == raw.FPDF_PAGEOBJ_FORM:
                self._add_form(address, to_page)
            elif kind != raw.FPDF_PAGEOBJ_TEXT and pdfium.bounds(part, *edges):
                left, bottom, right, top = to_page.on_rect(*bounds)
                self._add(address, kind, Area(left, -top, right, -bottom))

    def is_drawn_after(self, cover: Cover, objects: list[int]) -> bool:
        """Any of the objects."""
        return not cover.address or any(self._places.get(part, inf) < self._places[cover.address] for part in objects)

    @cached_property
    def _places(self) -> dict[int, int]:
        def opened(objects: list[int]) -> Iterable[int]:
            return chain.from_iterable(
                opened(self._within[each]) if each in self._within else [each] for each in objects
            )

        return dict(zip(opened(self._objects) if self._within else self._objects, count()))

    def may_hide(self, runs: list[Run]) -> list[int]:
        """The places of those that are level with a line or a box. Most lines only underline."""
        if not (self._lines or self._boxes):
            return []
        levels = {(run.baseline, run.size) for run in runs}
        crossed = {level for level in levels if self._lines_at(*level) or self._boxes_at(*level)}
        return [at for at, run in enumerate(runs) if (run.baseline, run.size) in crossed] if crossed else []

    def has_ground(self, x: float, y: float) -> bool:
        return any(area.holds(x, y) for area in self._grounds)

    def strokes_through(self, run: Run) -> list[Area]:
        return [line for line in self._lines_at(run.baseline, run.size) if line.meets(run)]

    def boxes_over(self, run: Run) -> list[Area]:
        return [box for box in self._boxes_at(run.baseline, run.size) if box.meets(run)]

    def _lines_at(self, baseline: float, size: float) -> list[Area]:
        first = bisect_right(self._heights, baseline - 0.45 * size)
        return self._lines[first : bisect_left(self._heights, baseline - 0.15 * size, first)]

    def _boxes_at(self, baseline: float, size: float) -> list[Area]:
        return self._boxes and [box for box in self._boxes if box.top < baseline - 0.3 * size < box.bottom]


def _marked(page: pypdfium2.PdfPage) -> Iterator[tuple[int, Area]]:
    """The kind of each annotation by which people hide words, and what is under it or each line of it."""
    for at in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, at)
        if (kind := raw.FPDFAnnot_GetSubtype(annotation)) in _COVERING:
            box, quad = raw.FS_RECTF(), raw.FS_QUADPOINTSF()
            lines = range(raw.FPDFAnnot_CountAttachmentPoints(annotation))
            for line in lines:
                raw.FPDFAnnot_GetAttachmentPoints(annotation, line, quad)
                xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
                yield kind, Area(min(xs), -max(ys), max(xs), -min(ys))
            if not lines and raw.FPDFAnnot_GetRect(annotation, box):
                (left, right), (bottom, top) = sorted((box.left, box.right)), sorted((box.bottom, box.top))
                yield kind, Area(left, -top, right, -bottom)
        raw.FPDFPage_CloseAnnot(annotation)


def _middle(area: Area) -> float:
    return (area.top + area.bottom) / 2


def _is_plain(path: pdfium.Pointer) -> bool:
    """A line or a rectangle, and not the outline of a letter."""
    return pdfium.count_segments(path) <= 5


def _is_filled(path: pdfium.Pointer) -> bool:
    filled = ctypes.c_int()
    pdfium.draw_mode(path, pdfium.slot(filled), pdfium.slot(ctypes.c_int()))
    return bool(filled.value)


def _is_solid(path: pdfium.Pointer) -> bool:
    """A shape or a marker's stroke, and not the frame of a page or a table."""
    width = ctypes.c_float()
    return _is_filled(path) or (bool(pdfium.stroke_width(path, pdfium.slot(width))) and width.value > _THICKEST_LINE)


def _is_black_box(path: pdfium.Pointer) -> bool:
    colour = (ctypes.c_uint * 4)()
    if not _is_filled(path) or not pdfium.fill_colour(path, *pdfium.slots(colour)):
        return False
    return bool(max(colour[:3]) < BLACK and colour[3] > 255 - BLACK)
