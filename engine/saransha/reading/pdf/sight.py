"""Whether a piece of text can be seen on its page."""

import ctypes
from functools import cached_property

import pypdfium2
from pypdfium2 import raw

from saransha.reading.pdf import pdfium

_FAINT = 32  # of 255: the least contrast with white paper that can be read
_DARK = 200
_OUTLINED = (raw.FPDF_TEXTRENDERMODE_STROKE, raw.FPDF_TEXTRENDERMODE_FILL_STROKE)


class Sight:
    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._page = page
        self._left, self._bottom, self._right, self._top = page.get_bbox()
        self._colour = (ctypes.c_uint * 4)()
        self._channels = [ctypes.addressof(self._colour) + at * ctypes.sizeof(ctypes.c_uint) for at in range(4)]

    def sees(self, drawn_by: int, x: float, y: float, size: float) -> bool:
        """Of a text object that begins at a point."""
        mode = pdfium.render_mode(drawn_by)
        if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            return False
        if not (self._left - size < x < self._right + size and self._bottom - size < y < self._top + size):
            return False
        if mode in _OUTLINED or not pdfium.fill_colour(drawn_by, *self._channels):
            return True
        red, green, blue, opacity = self._colour
        if (255 - min(red, green, blue)) * opacity > 255 * _FAINT:
            return True
        return opacity > _FAINT and self._is_on_dark(x, y + size / 3)

    def is_pale(self, drawn_by: int) -> bool:
        """Enough to be read on black."""
        return bool(pdfium.fill_colour(drawn_by, *self._channels)) and max(self._colour[:3]) > 255 - _DARK + _FAINT

    def _is_on_dark(self, x: float, y: float) -> bool:
        """As the white heading of a table is."""
        across, down = ctypes.c_int(), ctypes.c_int()
        picture = self._picture
        raw.FPDF_PageToDevice(self._page, 0, 0, picture.width, picture.height, 0, x, y, across, down)
        around = picture.to_numpy()[
            max(0, down.value - 4) : down.value + 5, max(0, across.value - 4) : across.value + 5
        ]
        return bool(2 * (around < _DARK).sum() > around.size)

    @cached_property
    def _picture(self) -> pypdfium2.PdfBitmap:
        """Drawn only for a page that has pale text."""
        return self._page.render(scale=min(2, 1700 / max(self._page.get_size())), grayscale=True)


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
