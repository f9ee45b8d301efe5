"""A page's characters as PDFium numbers them: which object draws each, and where it stands."""

import ctypes
import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import repeat
from operator import itemgetter

import pypdfium2
from pypdfium2 import raw

from saransha.reading.pdf import pdfium
from saransha.reading.pdf.pdfium import loose_box, origin, text_object
from saransha.words import Span

# PDFium puts this in place of a hyphen or soft hyphen at the end of a line.
LINE_END_HYPHEN = "\x02"
_TO_BREAK_OR_HYPHEN = re.compile("[^\n\x02 ][^\n\x02]*\x02?|\x02")
_TO_BREAK = re.compile("[^\n ][^\n]*")  # which is far faster


def open_text(page: pypdfium2.PdfPage) -> pypdfium2.PdfTextPage:
    """The page's characters, numbered the same whichever way the page is turned for display."""
    rotation = page.get_rotation()
    if rotation:
        page.set_rotation(0)
    textpage = page.get_textpage()
    if rotation:
        page.set_rotation(rotation)
    return textpage


def turned(x: float, y: float, turn: int) -> tuple[float, float]:
    """A point of the page in the measure of runs: along lines that have so many quarter turns, and down from them.

    The same call takes it back.
    """
    if turn < 2:
        return (y, x) if turn else (x, -y)
    return (-x, y) if turn == 2 else (-y, -x)


class Characters:
    """Good for as long as the text page is open."""

    def __init__(self, textpage: pypdfium2.PdfTextPage) -> None:
        self.handle = pdfium.pointer(pdfium.address(textpage.raw))
        # PDFium fills these: a loose box with its left, top, right and bottom.
        self.box, self.point = (ctypes.c_float * 4)(), (ctypes.c_double * 2)()
        self.to_box, self.to_x, self.to_y = pdfium.slots(self.box)[0], *pdfium.slots(self.point)
        self.codes = self._codes(textpage)
        self.stretches = self._stretches()

    def origin(self, index: int, turn: int) -> tuple[float, float]:
        origin(self.handle, index, self.to_x, self.to_y)
        return turned(self.point[0], self.point[1], turn)

    def right(self, index: int, turn: int) -> float:
        loose_box(self.handle, index, self.to_box)
        edge: float = self.box[(2, 1, 0, 3)[turn]]
        return edge if turn < 2 else -edge

    def gap(self, before: int, after: int, turn: int) -> float:
        """The width of some spaces."""
        if turn:
            return self.origin(after, turn)[0] - self.right(before - 1, turn)
        origin(self.handle, after, self.to_x, self.to_y)
        loose_box(self.handle, before - 1, self.to_box)
        width: float = self.point[0] - self.box[2]
        return width

    def objects_of(self, span: Span) -> list[int]:
        first, after = (bisect_right(self.stretches, at, key=itemgetter(0)) for at in (span[0], span[1] - 1))
        return [drawn_by for _, _, drawn_by in self.stretches[first - 1 : after] if drawn_by]

    def _codes(self, textpage: pypdfium2.PdfTextPage) -> str:
        """One character for each of PDFium's indices."""
        count = textpage.count_chars()
        buffer = bytearray(2 * count + 2)
        raw.FPDFText_GetText(textpage, 0, count, ctypes.c_ushort.from_buffer(buffer))
        text = buffer.decode("utf-16-le", "replace").rstrip("\0")
        if len(text) == count:
            return text.replace("\ufffe", LINE_END_HYPHEN)
        # The bulk call leaves out what it takes for control codes, which in a legacy font are letters.
        return "".join(map(chr, map(pdfium.unicode_at, repeat(self.handle), range(count))))

    def _stretches(self) -> list[tuple[int, int, int]]:
        """The start, end and text object of each stretch that one object draws, with the spaces after it."""
        codes, handle, stretches = self.codes, self.handle, []
        for start, end in _printed_lines(codes):
            last = end - 1
            while codes[last] == " ":
                last -= 1
            drawn_by, final = text_object(handle, start), text_object(handle, last)
            while drawn_by != final:
                # Strides that double until they pass the object's last letter, and then halve.
                within, after, other, stride = start, last, final, 1
                while after - within > 1:
                    at = within + stride if within + stride < after else (within + after) // 2
                    beyond = at
                    while codes[beyond] == " ":  # a space may be PDFium's own, and any object's
                        beyond += 1
                    if (found := text_object(handle, beyond)) == drawn_by:
                        within, stride = beyond, 2 * stride
                    else:
                        after, other = at, found
                while codes[after] == " ":
                    after += 1
                stretches.append((start, after, drawn_by))
                start, drawn_by = after, other
            stretches.append((start, end, drawn_by))
        return stretches


def _printed_lines(codes: str) -> Iterator[Span]:
    pattern = _TO_BREAK_OR_HYPHEN if LINE_END_HYPHEN in codes else _TO_BREAK
    return map(re.Match.span, pattern.finditer(codes.replace("\r", "\n")))
