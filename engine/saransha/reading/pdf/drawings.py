"""What is drawn on a page besides its text: lines that strike words out, boxes that black them out, and pictures."""

import ctypes
from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator
from itertools import filterfalse
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from saransha.reading.pdf import pdfium
from saransha.reading.pdf.sight import BLACK, is_blacked_out
from saransha.reading.runs import Run

_THICKEST_LINE = 3.0  # points
_WIDEST_GLYPH = 20  # points, since some makers draw each letter as a form
_WIDE_PICTURE, _TALL_PICTURE = 0.4, 30  # of the page's width, and in points
_COVERING = (raw.FPDF_ANNOT_SQUARE, raw.FPDF_ANNOT_HIGHLIGHT, raw.FPDF_ANNOT_REDACT)


class Area(NamedTuple):
    """In the measure of runs: y goes down the page."""

    left: float
    top: float
    right: float
    bottom: float

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Drawings:
    def __init__(self, page: pypdfium2.PdfPage, objects: list[int], text: Container[int]) -> None:
        """`text` has those of the page's objects that are known to be text, which saves asking."""
        self._lines: list[Area] = []
        self._boxes: list[Area] = []
        self._grounds: list[Area] = []  # all that text could be printed on
        self.pictures: list[Area] = []  # large enough to hold a passage
        parts = list(map(pdfium.pointer, filterfalse(text.__contains__, objects)))
        bounds = (ctypes.c_float * 4)()
        edges = pdfium.slots(bounds)
        for part, kind in zip(parts, map(pdfium.object_type, parts), strict=True):
            if kind != raw.FPDF_PAGEOBJ_TEXT and pdfium.bounds(part, *edges):
                left, bottom, right, top = bounds
                area, width, height = Area(left, -top, right, -bottom), right - left, top - bottom
                self._grounds += [area] * (min(width, height) > _THICKEST_LINE)
                if kind == raw.FPDF_PAGEOBJ_PATH:
                    self._add_path(part, area)
                elif kind == raw.FPDF_PAGEOBJ_FORM and width > _WIDEST_GLYPH:
                    self._add_form(part, pypdfium2.PdfMatrix())
                elif kind == raw.FPDF_PAGEOBJ_IMAGE and height > _TALL_PICTURE:
                    self.pictures += [area] * (width > _WIDE_PICTURE * page.get_width())
        self._boxes += (
            area for area in _marked(page) if is_blacked_out(page, (area.left + area.right) / 2, -_middle(area))
        )
        self._lines.sort(key=_middle)
        self._heights = list(map(_middle, self._lines))

    def _add_path(self, path: pdfium.Pointer, area: Area) -> None:
        height = area.bottom - area.top
        if area.right - area.left > max(3, height) and _is_plain(path):
            self._lines += [area] * (height < _THICKEST_LINE)
            self._boxes += [area] * (height > 2 * _THICKEST_LINE and _is_black_box(path))

    def _add_form(self, form: pdfium.Pointer, outer: pypdfium2.PdfMatrix) -> None:
        """A flattened annotation is a form, and so is a page that was stamped. PDFium measures within the form."""
        own, bounds = (ctypes.c_float * 6)(), (ctypes.c_float * 4)()
        pdfium.object_matrix(form, pdfium.slots(own)[0])
        to_page, edges = pypdfium2.PdfMatrix(*own).multiply(outer), pdfium.slots(bounds)
        for part in map(pdfium.pointer, pdfium.objects_in(form)):
            if (kind := pdfium.object_type(part)) == raw.FPDF_PAGEOBJ_FORM:
                self._add_form(part, to_page)
            elif kind == raw.FPDF_PAGEOBJ_PATH and _is_plain(part) and pdfium.bounds(part, *edges):
                left, bottom, right, top = to_page.on_rect(*bounds)
                self._add_path(part, Area(left, -top, right, -bottom))

    def may_hide(self, runs: list[Run]) -> list[int]:
        """The places of those that are level with a line or a box. Most lines only underline."""
        if not (self._lines or self._boxes):
            return []
        levels = {(run.baseline, run.size) for run in runs}
        crossed = {level for level in levels if self._lines_at(*level) or self._boxes_at(*level)}
        return [at for at, run in enumerate(runs) if (run.baseline, run.size) in crossed] if crossed else []

    def cover(self, x: float, y: float) -> bool:
        return any(area.holds(x, y) for area in self._grounds)

    def strokes_through(self, run: Run) -> list[Area]:
        return [line for line in self._lines_at(run.baseline, run.size) if _meet(line, run)]

    def boxes_over(self, run: Run) -> list[Area]:
        return [box for box in self._boxes_at(run.baseline, run.size) if _meet(box, run)]

    def _lines_at(self, baseline: float, size: float) -> list[Area]:
        first = bisect_right(self._heights, baseline - 0.45 * size)
        return self._lines[first : bisect_left(self._heights, baseline - 0.15 * size, first)]

    def _boxes_at(self, baseline: float, size: float) -> list[Area]:
        return self._boxes and [box for box in self._boxes if box.top < baseline - 0.3 * size < box.bottom]


def _marked(page: pypdfium2.PdfPage) -> Iterator[Area]:
    """What is under the annotations by which people hide words: a box, or each line of a highlight."""
    for at in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, at)
        if raw.FPDFAnnot_GetSubtype(annotation) in _COVERING:
            box, quad = raw.FS_RECTF(), raw.FS_QUADPOINTSF()
            lines = range(raw.FPDFAnnot_CountAttachmentPoints(annotation))
            for line in lines:
                raw.FPDFAnnot_GetAttachmentPoints(annotation, line, quad)
                xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
                yield Area(min(xs), -max(ys), max(xs), -min(ys))
            if not lines and raw.FPDFAnnot_GetRect(annotation, box):
                (left, right), (bottom, top) = sorted((box.left, box.right)), sorted((box.bottom, box.top))
                yield Area(left, -top, right, -bottom)
        raw.FPDFPage_CloseAnnot(annotation)


def _middle(area: Area) -> float:
    return (area.top + area.bottom) / 2


def _meet(area: Area, run: Run) -> bool:
    return area.left < run.right - 1 and area.right > run.left + 1


def _is_plain(path: pdfium.Pointer) -> bool:
    """A line or a rectangle, and not the outline of a letter."""
    return pdfium.count_segments(path) <= 5


def _is_black_box(path: pdfium.Pointer) -> bool:
    filled_and_stroked, colour = (ctypes.c_int * 2)(), (ctypes.c_uint * 4)()
    pdfium.draw_mode(path, *pdfium.slots(filled_and_stroked))
    if not filled_and_stroked[0] or not pdfium.fill_colour(path, *pdfium.slots(colour)):
        return False
    return bool(max(colour[:3]) < BLACK and colour[3] > 255 - BLACK)
