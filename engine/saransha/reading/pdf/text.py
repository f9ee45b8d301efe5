"""The text of one page of a PDF, taken from PDFium run by run."""

import ctypes
import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby, pairwise, repeat
from operator import itemgetter
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from saransha.reading.fonts import REMAPPED
from saransha.reading.pdf import pdfium
from saransha.reading.pdf.drawings import Drawings
from saransha.reading.pdf.pdfium import (
    fill_colour,
    font_of,
    font_size,
    loose_box,
    matrix,
    origin,
    pointer,
    render_mode,
    text_object,
)
from saransha.reading.pdf.sight import is_on_dark, is_pale, is_picture, is_scan, shows
from saransha.reading.runs import NO_GAP, Run
from saransha.reading.sinhala import FIRST_GLYPH
from saransha.words import LOST, Span, overlaps

_PRINTED_LINE = re.compile("[^\n ][^\n]*")  # which is found far faster than with a second character to stop at
# PDFium puts this in place of a hyphen or soft hyphen at the end of a line.
_LINE_END_HYPHEN = "\x02"
_FIGURE_FIRST = re.compile(r"\d{1,4}( +)\S")
_SPACE_AMONG_GLYPHS = re.compile(f" (?=[{chr(FIRST_GLYPH)}-{chr(FIRST_GLYPH + 0x3FF)}])")
_SIGN = 0.1  # ems: the width of a sign that takes none, and how nearly it meets the next letter
_LETTER_GAP, _WORD_GAP = 0.1, 0.5  # ems: the most


def scan_page(page: pypdfium2.PdfPage, objects: list[int]) -> tuple[list[Run], Drawings]:
    """The text that a reader of the page sees, in the order that the file draws it, and what else is drawn."""
    textpage = open_text(page)
    try:
        scanner = _Scanner(page, textpage, objects)
        return scanner.runs(), scanner.drawings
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


class _Style(NamedTuple):
    font: str
    size: float
    turn: int  # quarter turns of the line from the page's own direction
    slant: float
    shows: bool | None
    pale: bool
    by_glyph: bool  # Iskoola Pota, whose makers draw each letter or two by itself


_NO_STYLE = _Style("", 0, 0, 0, False, False, False)


class _Scanner:
    def __init__(self, page: pypdfium2.PdfPage, textpage: pypdfium2.PdfTextPage, objects: list[int]) -> None:
        self._page = page
        self._handle = pdfium.pointer(pdfium.address(textpage.raw))
        self._codes = self._characters(textpage)
        self._box, self._point = (ctypes.c_float * 4)(), (ctypes.c_double * 2)()
        self._to_box, self._to_x, self._to_y = pdfium.slots(self._box)[0], *pdfium.slots(self._point)
        self._stretches = self._found_stretches()
        self._pale: list[Span] = []
        self.drawings = Drawings(page, objects, set(map(itemgetter(2), self._stretches)))

    def runs(self) -> list[Run]:
        found = self._by_direction()
        for upright in (runs for (turn, _), runs in found.items() if not turn):
            for at in reversed(self.drawings.may_hide(upright)):
                upright[at : at + 1] = self._standing(upright[at])
        if len(found) > 1:
            found = dict(sorted(found.items(), key=lambda kind: -sum(len(run.codes) for run in kind[1])))
        # Stamps and watermarks run across the text. Hidden text counts only where it stands for a picture of itself.
        for (_, seen), runs in found.items():
            if not seen and is_scan(self._page):
                return [replace(run, under_a_scan=True) for run in runs]
            if seen or is_picture(self._page):
                return runs
        return []

    def _characters(self, textpage: pypdfium2.PdfTextPage) -> str:
        """One character for each of PDFium's indices."""
        count = textpage.count_chars()
        buffer = bytearray(2 * count + 2)
        raw.FPDFText_GetText(textpage, 0, count, ctypes.c_ushort.from_buffer(buffer))
        text = buffer.decode("utf-16-le", "replace").rstrip("\0")
        if len(text) == count:
            return text.replace("\ufffe", _LINE_END_HYPHEN)
        # The bulk call leaves out what it takes for control codes, which in a legacy font are letters.
        return "".join(map(chr, map(pdfium.unicode_at, repeat(self._handle), range(count))))

    def _found_stretches(self) -> list[tuple[int, int, int]]:
        """The start, end and text object of each stretch that one object draws, with the spaces after it."""
        codes, handle, stretches = self._codes, self._handle, []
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

    def _by_direction(self) -> dict[tuple[int, bool], list[Run]]:
        """The runs, by their turn and by whether they can be seen. This loop is the hottest of all: keep it lean."""
        handle, text, point, box = self._handle, self._codes, self._point, self._box
        to_x, to_y, to_box = self._to_x, self._to_y, self._to_box
        look = (ctypes.c_uint * 10)()  # a colour, and then a matrix
        red, green, blue, opacity, to_matrix = pdfium.slots(look)[:5]
        look_as_bytes = memoryview(look)[:8].tobytes
        west, south, east, north = self._page.get_bbox()
        styles: dict[tuple[bytes, int, float, int, int], _Style | None] = {}
        name_of = cache(pdfium.font_name)
        found: dict[tuple[int, bool], list[Run]] = defaultdict(list)
        before, style = None, None
        growing, grown_to = None, 0  # the run that the next stretch may go on with, and its end
        for start, end, drawn_by in self._stretches:
            if not drawn_by:
                continue
            part = pointer(drawn_by)
            matrix(handle, start, to_matrix)
            filled = fill_colour(part, red, green, blue, opacity)
            key = look_as_bytes(), filled, font_size(handle, start), render_mode(part), font_of(part)
            if key != before:
                style = styles.get(key) or styles.setdefault(key, _style(*key[:4], name_of(key[4])))
                font, size, turn, slant, shown, pale, by_glyph = style or _NO_STYLE
                before, growing = key, None
            if not style:
                continue
            origin(handle, start, to_x, to_y)
            x, y, seen = point[0], point[1], shown
            if not (west - size < x < east + size and south - size < y < north + size):
                seen = False
            elif seen is None:
                seen = self.drawings.cover(x, -y - size / 3) and is_on_dark(self._page, x, y + size / 3)
            codes = text[start:end]
            bare = codes.rstrip(" ")
            spaced = " " in bare and (by_glyph or bare[0].isdigit() or bare[-1].isdigit())
            spans = self._parts(start, end, style) if spaced else None
            if pale:
                self._pale.append((start, end))
            if turn or slant or spans or bare[-1] == _LINE_END_HYPHEN:
                found[turn, seen] += [self._run(*span, style) for span in spans or [(start, end)]]
                continue
            loose_box(handle, start + len(bare) - 1, to_box)
            if (right := box[2]) < x:
                right = x
            if growing and start == grown_to and growing.baseline == -y and seen is shown:
                # It joins if it so plainly goes on that the layout would have nothing to judge.
                gap = (x - growing.right) / size
                if _LETTER_GAP < gap < _WORD_GAP if text[start - 1] == " " else -NO_GAP < gap < _LETTER_GAP:
                    growing.codes += codes
                    growing.right, grown_to = right, end
                    continue
            runs, run = found[turn, seen], Run(start, codes, font, size, x, right, -y)
            if by_glyph and runs and right - x < _SIGN * size and runs[-1].left < x < runs[-1].right - _SIGN * size:
                runs[-1:], growing = self._with_sign(runs[-1], run), None
            else:
                runs.append(run)
                growing, grown_to = run if seen is shown else None, end
        return found

    def _run(self, first: int, after: int, style: _Style) -> Run:
        codes = self._codes[first:after]
        last = first + len(codes.rstrip(" ")) - 1
        left, baseline = self._origin(first, style.turn)
        right = self._right(last, style.turn)
        # The box of a slanted letter leans out, as far as its top, over the space that follows it.
        right -= style.slant * (self._box[1] + baseline)
        if codes[-1] == _LINE_END_HYPHEN:
            # The soft hyphen's byte is a letter in legacy fonts, and only its width tells.
            wide = right - self._origin(last, style.turn)[0] > 0.62 * style.size
            codes = codes[:-1] + ("\xad" if wide else "-")
        return Run(first, codes, style.font, style.size, left, max(left, right), baseline)

    def _with_sign(self, run: Run, sign: Run) -> list[Run]:
        """A sign of no width may be drawn by itself, after the words in which it stands."""
        lefts = [self._origin(run.first + at, 0)[0] for at in range(len(run.codes))]
        at = next((at for at, left in enumerate(lefts) if abs(left - sign.left) < _SIGN * run.size), 0)
        if not at or abs(run.baseline - sign.baseline) > run.size / 2:
            return [run, sign]
        before = replace(run, codes=run.codes[:at], right=lefts[at])
        after = replace(run, first=run.first + at, codes=run.codes[at:], left=lefts[at])
        return [before, replace(sign, codes=sign.codes.rstrip(" ")), after]

    def _standing(self, run: Run) -> list[Run]:
        """The run less what is struck out, and with a mark for what is blacked out."""
        pale = overlaps(self._pale, (run.first, run.first + 1))
        strokes, boxes = self.drawings.strokes_through(run), [] if pale else self.drawings.boxes_over(run)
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

    def _parts(self, start: int, end: int, style: _Style) -> list[Span]:
        """Split where the spaces within one command are not what they seem. Empty if they all are.

        A page or line number may be drawn together with distant text, and a space may be drawn with no width.
        """
        codes = self._codes[start:end].rstrip(" ")
        cuts = []
        if style.by_glyph:
            spaces = (space.span() for space in _SPACE_AMONG_GLYPHS.finditer(self._codes, start, end))
            cuts = [after for before, after in spaces if abs(self._gap(before, after, style)) < NO_GAP]
        if codes[0].isdigit() and (figure := _FIGURE_FIRST.match(codes)):
            before, after = start + figure.start(1), start + figure.end(1)
            cuts += [after] * (self._gap(before, after, style) > 1)
        if codes[-1].isdigit() and (figure := _FIGURE_FIRST.match(codes[::-1])):
            before, after = start + len(codes) - figure.end(1), start + len(codes) - figure.start(1)
            cuts += [after] * (after not in cuts and self._gap(before, after, style) > 1)
        return list(pairwise([start, *sorted(cuts), end])) if cuts else []

    def _gap(self, before: int, after: int, style: _Style) -> float:
        return (self._origin(after, style.turn)[0] - self._right(before - 1, style.turn)) / style.size

    def _origin(self, index: int, turn: int) -> tuple[float, float]:
        origin(self._handle, index, self._to_x, self._to_y)
        x, y = self._point[0], self._point[1]
        return ((y, x), (-x, y), (-y, -x))[turn - 1] if turn else (x, -y)

    def _right(self, index: int, turn: int) -> float:
        """PDFium's box is left, top, right and bottom."""
        loose_box(self._handle, index, self._to_box)
        edge: float = self._box[(2, 1, 0, 3)[turn]]
        return edge if turn < 2 else -edge


def _printed_lines(codes: str) -> Iterator[Span]:
    for line in _PRINTED_LINE.finditer(codes.replace("\r", "\n")):
        start, end = line.span()
        while hyphen := codes.find(_LINE_END_HYPHEN, start, end) + 1:
            yield start, hyphen
            start = end - len(codes[hyphen:end].lstrip(" "))
        if start < end:
            yield start, end


@lru_cache(1024)
def _style(look: bytes, filled: int, scale: float, mode: int, font: str) -> _Style | None:
    """None for text that is askew or too small to read."""
    red, green, blue, opacity, a, b, c, d = struct.unpack("4I4f", look)
    if abs(b) <= 0.1 * abs(a):
        turn, size = (0 if a * scale > 0 else 2), abs(d * scale)
    elif abs(a) <= 0.1 * abs(b):
        turn, size = (1 if b * scale > 0 else 3), abs(c * scale)
    else:
        return None
    if size < 1:
        return None
    slant = c / d if turn == 0 and c * d > 0 else 0
    colour = (red, green, blue, opacity) if filled else None
    return _Style(font, size, turn, slant, shows(mode, colour), is_pale(colour), font.startswith(REMAPPED))
