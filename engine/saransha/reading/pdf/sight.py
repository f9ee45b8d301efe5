"""Whether a piece of text can be seen on its page."""

import ctypes
import math
from collections.abc import Iterable
from functools import cached_property

import pypdfium2
from pypdfium2 import raw

from saransha.reading.pdf import pdfium

_FAINT = 32  # of 255: the least contrast with white paper that can be read
_DARK, BLACK = 200, 40
_SCALE, _PATCH = 2, 9  # pixels to the point, and pixels
_LONGEST_SIDE = 3000  # pixels
_OUTLINED = (
    raw.FPDF_TEXTRENDERMODE_STROKE,
    raw.FPDF_TEXTRENDERMODE_FILL_STROKE,
    raw.FPDF_TEXTRENDERMODE_STROKE_CLIP,
    raw.FPDF_TEXTRENDERMODE_FILL_STROKE_CLIP,
)

Point = tuple[float, float]
Colour = tuple[int, int, int, int]  # red, green, blue and opacity


def shows(mode: int, colour: Colour | None) -> bool | None:
    """Whether text that is drawn so can be seen. None if that depends on what is behind it."""
    if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
        return False
    if mode in _OUTLINED or not colour or (255 - min(colour[:3])) * colour[3] > 255 * _FAINT:
        return True
    return None if colour[3] > _FAINT else False


def is_pale(colour: Colour | None) -> bool:
    """Enough to be read on black."""
    return colour is not None and max(colour[:3]) > 255 - _DARK + _FAINT


def is_on_dark(page: pypdfium2.PdfPage, x: float, y: float) -> bool:
    """Of a point, as in the white heading of a table."""
    return 2 * sum(shade < _DARK for shade in _patch(page, x, y, 0)) > _PATCH**2


def is_blacked_out(page: pypdfium2.PdfPage, x: float, y: float) -> bool:
    """Of a point, with the page's annotations drawn over it."""
    return max(_patch(page, x, y, raw.FPDF_ANNOT)) < BLACK


def _patch(page: pypdfium2.PdfPage, x: float, y: float, flags: int) -> bytes:
    """The shades around a point. The rest of the page is not drawn."""
    width, height = (round(_SCALE * side) for side in page.get_size())
    across, down = _on_device(page, width, height, x, y)
    return _drawn(page, (_PATCH, _PATCH), (_PATCH // 2 - across, _PATCH // 2 - down, width, height), flags)


def _on_device(page: pypdfium2.PdfPage, width: int, height: int, x: float, y: float) -> tuple[int, int]:
    across, down = ctypes.c_int(), ctypes.c_int()
    raw.FPDF_PageToDevice(page, 0, 0, width, height, 0, x, y, across, down)
    return across.value, down.value


def _drawn(page: pypdfium2.PdfPage, size: tuple[int, int], place: tuple[int, int, int, int], flags: int) -> bytes:
    """A byte for each pixel of a picture in which the page has this left, top, width and height."""
    picture = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_Gray)
    picture.fill_rect((255, 255, 255, 255), 0, 0, *size)
    raw.FPDF_RenderPageBitmap(picture, page, *place, 0, flags)
    shades = bytes(picture.buffer)
    picture.close()
    return shades


class Traces:
    """Where some text objects show in part of a page, told by drawing that with them and without."""

    def __init__(self, page: pypdfium2.PdfPage, objects: list[int], corners: list[Point]) -> None:
        scale = min(_SCALE, _LONGEST_SIDE / max(page.get_size()))
        self._page, self._objects = page, list(map(pdfium.pointer, objects))
        self._whole = math.ceil(scale * page.get_width()), math.ceil(scale * page.get_height())
        self._left, self._top, right, bottom = self._pixels(corners)
        self._size = right - self._left, bottom - self._top
        self._with = self._shades()
        self.are_none = self._with.count(self._with[0]) == len(self._with)  # which saves asking about each letter

    def are_between(self, *corners: Point) -> bool:
        left, top, right, bottom = self._pixels(corners)
        starts = ((y - self._top) * self._size[0] + left - self._left for y in range(top, bottom))
        return any(self._with[at : at + right - left] != self._without[at : at + right - left] for at in starts)

    @cached_property
    def _without(self) -> bytes:
        for part in self._objects:
            pdfium.set_active(part, False)
        shades = self._shades()
        for part in self._objects:
            pdfium.set_active(part, True)
        return shades

    def _pixels(self, corners: Iterable[Point]) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of those around some points, within the page."""
        across, down = zip(*(_on_device(self._page, *self._whole, *corner) for corner in corners), strict=True)
        xs, ys = (
            [min(max(0, at), side - 1) for at in own] for own, side in zip((across, down), self._whole, strict=True)
        )
        return min(xs), min(ys), max(xs) + 1, max(ys) + 1

    def _shades(self) -> bytes:
        return _drawn(self._page, self._size, (-self._left, -self._top, *self._whole), raw.FPDF_ANNOT)


def is_picture(page: pypdfium2.PdfPage) -> bool:
    """Whether the page is a scan, or its letters are drawn as outlines."""
    paths = page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=4)
    return is_scan(page) or sum(map(raw.FPDFPath_CountSegments, paths)) > 5000


def is_scan(page: pypdfium2.PdfPage) -> bool:
    """Whether images cover much of the page."""
    width, height = page.get_size()
    covered = 0.0
    for part in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE], max_depth=4):
        # Inside a form, an image's own bounds are not the page's.
        while part.container:
            part = part.container
        left, bottom, right, top = part.get_bounds()
        covered += (right - left) * (top - bottom)
    return bool(covered > 0.25 * width * height)
