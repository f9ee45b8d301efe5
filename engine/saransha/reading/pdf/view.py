"""Pictures of a document's pages, and the rectangles that a span covers on them."""

import ctypes
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import groupby

import pypdfium2
from pypdfium2 import raw

from saransha.errors import DocumentError
from saransha.reading.model import Original, Picture, Placement, Rectangle
from saransha.reading.pdf.characters import open_text
from saransha.reading.pdf.file import Pdf
from saransha.reading.pieces import GAP, Piece, spell
from saransha.words import Span

_MAX_PIXELS = 6000  # on the longer side
_GRID = 100_000  # PDFium maps to whole pixels, so it is asked about a very fine screen


class PageView:
    """The original of a reading, opened again. Use it from one thread of a process."""

    def __init__(self, original: Original, password: str | None = None) -> None:
        self._pdf = Pdf(original.path, password)
        if self._pdf.checksum != original.checksum:
            self._pdf.close()
            raise DocumentError("missing", "The file has changed since it was read. Open it again.")
        if original.remapped:
            self._pdf.remap_iskoola()

    def close(self) -> None:
        self._pdf.close()

    def picture(self, number: int, width: int) -> Picture:
        """A page drawn `width` pixels wide."""
        page = self._pdf.page(number)
        scale = min(width / page.get_width(), _MAX_PIXELS / max(page.get_size()))
        bitmap = page.render(scale=scale, rev_byteorder=True, force_bitmap_format=raw.FPDFBitmap_BGR)
        return Picture(bitmap.width, bitmap.height, bitmap.stride, bytes(bitmap.buffer))

    def rectangles(self, span: Span, placements: Iterable[Placement]) -> list[Rectangle]:
        """One rectangle for each printed line of a span, given `Reading.placements_in(span)`."""
        found = []
        for number, lines in groupby(placements, key=lambda placement: placement.page):
            page = self._pdf.page(number)
            textpage = open_text(page)
            for line in lines:
                indices = _characters(line.pieces, span[0] - line.span[0], span[1] - line.span[0])
                if boxes := [textpage.get_charbox(index, loose=True) for index in indices]:
                    left, bottom, right, top = zip(*boxes, strict=True)
                    xs, ys = zip(
                        as_displayed(page, min(left), min(bottom)),
                        as_displayed(page, max(right), max(top)),
                        strict=True,
                    )
                    found.append(Rectangle(number, min(xs), min(ys), max(xs), max(ys)))
                elif words := line.words_in(span):
                    left, top, right, bottom = zip(*(word.box for word in words), strict=True)
                    found.append(Rectangle(number, min(left), min(top), max(right), max(bottom)))
            textpage.close()
        return found

    def cut_outs(self, passages: Iterable[tuple[Span, Iterable[Placement]]]) -> list[bytes]:
        """PNGs of the recognised words of an item, given each of its spans with `Reading.placements_in(span)`.

        There is one for each run of lines on a page. Each is upright, and states the resolution at which to show it.
        """
        from saransha.reading.pdf.cut_outs import cut_outs

        chosen = [(line, words) for span, lines in passages for line in lines if (words := line.words_in(span))]
        return [
            picture
            for number, lines in groupby(sorted(chosen, key=lambda pair: pair[0].span), key=lambda pair: pair[0].page)
            for picture in cut_outs(self._pdf.page(number), [(line.words, words) for line, words in lines])
        ]


def _characters(pieces: tuple[Piece, ...], start: int, end: int) -> list[int]:
    """PDFium's indices for part of a line. Decoding changes lengths, so prefixes are spelt to find its ends."""
    indices = [
        None if piece == GAP or code == " " else piece.first + at
        for piece in pieces
        for at, code in enumerate(piece.codes)
    ]

    def spelt(count: int) -> int:
        return len(spell(prefix_of(pieces, count)))

    counts = range(1, len(indices) + 1)
    first, last = bisect_left(counts, start + 1, key=spelt), bisect_right(counts, end, key=spelt)
    return [index for index in indices[first:last] if index is not None]


def prefix_of(pieces: tuple[Piece, ...], count: int) -> Iterator[Piece]:
    for piece in pieces:
        yield piece._replace(codes=piece.codes[: max(0, count)])
        count -= len(piece.codes)


def as_displayed(page: pypdfium2.PdfPage, x: float, y: float) -> tuple[float, float]:
    across, down = ctypes.c_int(), ctypes.c_int()
    raw.FPDF_PageToDevice(page, 0, 0, _GRID, _GRID, 0, x, y, across, down)
    return across.value / _GRID, down.value / _GRID
