"""What is drawn on a page besides its text: lines that strike words out, boxes that black them out, and pictures."""

import ctypes
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from saransha.reading.pdf import pdfium
from saransha.reading.runs import Run

_THICKEST_LINE = 3.0  # points
_BLACK = 40  # of 255
_WIDE_PICTURE, _TALL_PICTURE = 0.4, 30  # of the page's width, and in points


class Area(NamedTuple):
    """In the measure of runs: y goes down the page."""

    left: float
    top: float
    right: float
    bottom: float

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Drawings:
    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._lines: list[Area] = []
        self._boxes: list[Area] = []
        self.pictures: list[Area] = []  # large enough to hold a passage
        handle, bounds = pdfium.address(page.raw), (ctypes.c_float * 4)()
        edges = [ctypes.addressof(bounds) + at * ctypes.sizeof(ctypes.c_float) for at in range(4)]
        for part in (pdfium.object_at(handle, at) for at in range(raw.FPDFPage_CountObjects(page))):
            kind = pdfium.object_type(part)
            if kind != raw.FPDF_PAGEOBJ_TEXT and pdfium.bounds(part, *edges):
                left, bottom, right, top = bounds
                area, width, height = Area(left, -top, right, -bottom), right - left, top - bottom
                if kind == raw.FPDF_PAGEOBJ_PATH and width > max(3, height) and _is_plain(part):
                    self._lines += [area] * (height < _THICKEST_LINE)
                    self._boxes += [area] * (height > 2 * _THICKEST_LINE and _is_black_box(part))
                elif kind == raw.FPDF_PAGEOBJ_IMAGE and height > _TALL_PICTURE:
                    self.pictures += [area] * (width > _WIDE_PICTURE * page.get_width())

    @property
    def may_hide_text(self) -> bool:
        return bool(self._lines or self._boxes)

    def strokes_through(self, run: Run) -> list[Area]:
        top, bottom = run.baseline - 0.45 * run.size, run.baseline - 0.15 * run.size
        return [line for line in self._lines if top < (line.top + line.bottom) / 2 < bottom and _meet(line, run)]

    def boxes_over(self, run: Run) -> list[Area]:
        middle = run.baseline - 0.3 * run.size
        return [box for box in self._boxes if box.top < middle < box.bottom and _meet(box, run)]


def _meet(area: Area, run: Run) -> bool:
    return area.left < run.right - 1 and area.right > run.left + 1


def _is_plain(part: int) -> bool:
    """A line or a rectangle, and not the outline of a letter."""
    return bool(raw.FPDFPath_CountSegments(ctypes.cast(part, raw.FPDF_PAGEOBJECT)) <= 5)


def _is_black_box(part: int) -> bool:
    path = ctypes.cast(part, raw.FPDF_PAGEOBJECT)
    filled, stroked, colour = ctypes.c_int(), ctypes.c_int(), [ctypes.c_uint() for _ in range(4)]
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    if not filled or not raw.FPDFPageObj_GetFillColor(path, *colour):
        return False
    return max(channel.value for channel in colour[:3]) < _BLACK and colour[3].value > 255 - _BLACK
