"""The text of one page of a PDF, taken from PDFium run by run."""

import ctypes
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, repeat

import pypdfium2
from pypdfium2 import raw

from saransha.reading.pdf import pdfium
from saransha.reading.pdf.drawings import Drawings
from saransha.reading.pdf.sight import Sight, is_picture, is_scan
from saransha.reading.runs import NO_GAP, Run
from saransha.reading.sinhala import FIRST_GLYPH
from saransha.words import LOST

_PRINTED_LINE = re.compile("[^\r\n\x02]*\x02|[^\r\n\x02]+")
# PDFium puts this in place of a hyphen or soft hyphen at the end of a line.
_LINE_END_HYPHEN = "\x02"
_FIGURE_AT_AN_END = re.compile(r"^\d{1,4}( +)\S|\S( +)\d{1,4}$")
_SPACE_AMONG_GLYPHS = re.compile(f" (?=[{chr(FIRST_GLYPH)}-{chr(FIRST_GLYPH + 0x3FF)}])")
_SUBSET_PREFIX = re.compile(r"^[A-Z]{6}\+")


def runs_of(page: pypdfium2.PdfPage, drawings: Drawings) -> list[Run]:
    """The text that a reader of the page sees, in the order that the file draws it."""
    textpage = open_text(page)
    try:
        return _Scanner(page, textpage, drawings).runs()
    finally:
        textpage.close()


def open_text(page: pypdfium2.PdfPage) -> pypdfium2.PdfTextPage:
    """The page's characters, numbered the same whichever way the page is turned for display."""
    rotation = page.get_rotation()
    if rotation:
        page.set_rotation(0)
    textpage = page.get_textpage()
    if rotation:
        page.set_rotation(rotation)
    return textpage


class _Scanner:
    def __init__(self, page: pypdfium2.PdfPage, textpage: pypdfium2.PdfTextPage, drawings: Drawings) -> None:
        self._page, self._sight, self._drawings = page, Sight(page), drawings
        self._may_be_hidden = drawings.may_hide_text
        self._handle = pdfium.address(textpage.raw)
        self._codes = self._characters(textpage)
        self._fonts: dict[int, str] = {}
        self._matrix, self._box, self._point = (ctypes.c_float * 6)(), (ctypes.c_float * 4)(), (ctypes.c_double * 2)()
        self._y = ctypes.addressof(self._point) + ctypes.sizeof(ctypes.c_double)

    def runs(self) -> list[Run]:
        found: dict[tuple[int, bool], list[Run]] = {}
        for start, end, drawn_by in self._stretches():
            self._measure(start, end, drawn_by, found)
        weights = Counter({kind: sum(len(run.codes) for run in runs) for kind, runs in found.items()})
        # Stamps and watermarks run across the text. Hidden text counts only where it stands for a picture of itself.
        for (turn, hidden), _ in weights.most_common():
            if hidden and is_scan(self._page):
                return [replace(run, under_a_scan=True) for run in found[turn, hidden]]
            if not hidden or is_picture(self._page):
                return found[turn, hidden]
        return []

    def _characters(self, textpage: pypdfium2.PdfTextPage) -> str:
        """One character for each of PDFium's indices."""
        count = textpage.count_chars()
        buffer = (ctypes.c_ushort * (count + 1))()
        raw.FPDFText_GetText(textpage, 0, count, buffer)
        text = bytes(buffer).decode("utf-16-le", "replace").rstrip("\0")
        if len(text) == count:
            return text.replace("\ufffe", _LINE_END_HYPHEN)
        # The bulk call leaves out what it takes for control codes, which in a legacy font are letters.
        return "".join(map(chr, map(pdfium.unicode_at, repeat(self._handle), range(count))))

    def _stretches(self) -> Iterator[tuple[int, int, int]]:
        """The start, end and text object of each stretch that one object draws."""
        handle, codes, text_object = self._handle, self._codes, pdfium.text_object
        for line in _PRINTED_LINE.finditer(codes):
            start, end = line.span()
            last = start + len(line[0].rstrip(" "))
            at = end - len(line[0].lstrip(" "))
            while at < last:
                drawn_by = text_object(handle, at)
                if text_object(handle, last - 1) == drawn_by:
                    after = end
                else:
                    others = (text_object(handle, index) for index in range(at + 1, last))
                    after = at + 1
                    for other in others:
                        if other != drawn_by and codes[after] != " ":
                            break
                        after += 1
                if drawn_by:
                    yield at, after, drawn_by
                at = after

    def _measure(self, start: int, end: int, drawn_by: int, found: dict[tuple[int, bool], list[Run]]) -> None:
        handle = self._handle
        pdfium.matrix(handle, start, self._matrix)
        a, b, c, d = self._matrix[:4]
        scale = pdfium.font_size(handle, start)
        if abs(b) <= 0.1 * abs(a):
            turn, size = (0 if a * scale > 0 else 2), abs(d * scale)
        elif abs(a) <= 0.1 * abs(b):
            turn, size = (1 if b * scale > 0 else 3), abs(c * scale)
        else:
            return
        if size < 1:
            return
        slant = c / d if turn == 0 and c * d > 0 else 0
        pdfium.origin(handle, start, self._point, self._y)
        hidden = not self._sight.sees(drawn_by, self._point[0], self._point[1], size)
        runs, font = found.setdefault((turn, hidden), []), self._font(drawn_by)
        for first, after in self._parts(start, end, turn, size):
            codes = self._codes[first:after]
            last = first + len(codes.rstrip(" ")) - 1
            left, baseline = self._origin(first, turn)
            right = self._right(last, turn)
            if slant:
                # The box of a slanted letter leans out, as far as its top, over the space that follows it.
                right -= slant * (self._box[1] + baseline)
            if codes[-1] == _LINE_END_HYPHEN:
                # The soft hyphen's byte is a letter in legacy fonts, and only its width tells.
                wide = right - self._origin(last, turn)[0] > 0.62 * size
                codes = codes[:-1] + ("\xad" if wide else "-")
            run = Run(first, codes, font, size, left, max(left, right), baseline)
            if self._may_be_hidden and turn == 0:
                runs += self._standing(run, drawn_by)
            else:
                runs.append(run)

    def _standing(self, run: Run, drawn_by: int) -> list[Run]:
        """The run less what is struck out, and with a mark for what is blacked out."""
        strokes, boxes = self._drawings.strokes_through(run), self._drawings.boxes_over(run)
        if boxes and self._sight.is_pale(drawn_by):
            boxes = []
        if not (strokes or boxes):
            return [run]

        def fate(index: int) -> tuple[bool, bool]:
            x = (self._origin(index, 0)[0] + self._right(index, 0)) / 2
            struck, boxed = (any(area.left < x < area.right for area in areas) for areas in (strokes, boxes))
            return struck, boxed

        parts = []
        for (struck, boxed), found in groupby(range(run.first, run.first + len(run.codes)), fate):
            indices = list(found)
            codes = run.codes[indices[0] - run.first : indices[-1] + 1 - run.first]
            if codes.strip() and not struck:
                left, right = self._origin(indices[0], 0)[0], self._right(indices[len(codes.rstrip(" ")) - 1], 0)
                parts.append(replace(run, first=indices[0], codes=LOST if boxed else codes, left=left, right=right))
        return parts

    def _parts(self, start: int, end: int, turn: int, size: float) -> Iterator[tuple[int, int]]:
        """Split where the spaces within one command are not what they seem.

        A page or line number may be drawn together with distant text, and a space may be drawn with no width.
        """
        codes, offset = self._codes[start:end].rstrip(" "), start

        def gap(before: int, after: int) -> float:
            return (self._origin(offset + after, turn)[0] - self._right(offset + before - 1, turn)) / size

        cuts = [space.end() for space in _SPACE_AMONG_GLYPHS.finditer(codes) if abs(gap(*space.span())) < NO_GAP]
        if codes[0].isdigit() or codes[-1].isdigit():
            spaces = (figure.span(figure.lastindex or 1) for figure in _FIGURE_AT_AN_END.finditer(codes))
            cuts = sorted(cuts + [after for before, after in spaces if gap(before, after) > 1])
        for cut in cuts:
            yield start, offset + cut
            start = offset + cut
        yield start, end

    def _origin(self, index: int, turn: int) -> tuple[float, float]:
        pdfium.origin(self._handle, index, self._point, self._y)
        x, y = self._point
        return ((x, -y), (y, x), (-x, y), (-y, -x))[turn]

    def _right(self, index: int, turn: int) -> float:
        pdfium.loose_box(self._handle, index, self._box)
        left, top, right, bottom = self._box
        return float((right, top, -left, -bottom)[turn])

    def _font(self, drawn_by: int) -> str:
        font = pdfium.font_of(drawn_by)
        if font not in self._fonts:
            self._fonts[font] = font_name(font)
        return self._fonts[font]


def font_name(font: int) -> str:
    name = ctypes.create_string_buffer(128)
    pdfium.base_font_name(font, name, len(name))
    return _SUBSET_PREFIX.sub("", name.value.decode("latin-1"))
