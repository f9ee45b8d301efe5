"""The text of one page of a PDF, taken from PDFium run by run."""

import ctypes
import math
import re
import struct
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

import pypdfium2

from saransha.reading.fonts import REMAPPED
from saransha.reading.pdf import pdfium
from saransha.reading.pdf.characters import LINE_END_HYPHEN, Characters, open_text
from saransha.reading.pdf.drawings import Area, Drawings
from saransha.reading.pdf.hidden import Hidden
from saransha.reading.pdf.pdfium import fill_colour, font_of, font_size, loose_box, matrix, origin, pointer, render_mode
from saransha.reading.pdf.sight import is_on_dark, is_pale, is_picture, is_scan, shows
from saransha.reading.runs import NO_GAP, Run
from saransha.reading.sinhala import FIRST_GLYPH
from saransha.words import Span

_FIGURE_FIRST = re.compile(r"\d{1,4}( +)\S")
_SPACE_AMONG_GLYPHS = re.compile(f" (?=[{chr(FIRST_GLYPH)}-{chr(FIRST_GLYPH + 0x3FF)}])")
_SIGN = 0.1  # ems: the width of a sign that takes none, and how nearly it meets the next letter
_LARGEST = 20_000  # points, which is more than any page
_LETTER_GAP, _WORD_GAP = 0.1, 0.5  # ems: the most


def scan_page(page: pypdfium2.PdfPage, objects: list[int], watermarks: set[Area]) -> tuple[list[Run], Drawings]:
    """The text that a reader of the page sees, in the order that the file draws it, and what else is drawn."""
    textpage = open_text(page)
    try:
        characters = Characters(textpage)
        drawings = Drawings(page, objects, set(map(itemgetter(2), characters.stretches)))
        return _Scanner(page, characters, drawings).runs(watermarks), drawings
    finally:
        textpage.close()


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
    def __init__(self, page: pypdfium2.PdfPage, characters: Characters, drawings: Drawings) -> None:
        self._page, self._characters, self._codes, self._drawings = page, characters, characters.codes, drawings
        self._pale: list[Span] = []

    def runs(self, watermarks: set[Area]) -> list[Run]:
        found = self._by_direction()
        hidden = Hidden(self._page, self._characters, self._drawings, self._pale)
        for (turn, seen), runs in found.items():
            runs[:] = hidden.standing(runs, turn, hidden.covered(runs, turn, watermarks) if seen else {})
        if len(found) > 1:
            found = dict(sorted(found.items(), key=lambda kind: -sum(len(run.codes) for run in kind[1])))
        # Stamps and watermarks run across the text. Hidden text counts only where it stands for a picture of itself.
        for (_, seen), runs in found.items():
            if not seen and is_scan(self._page):
                return [replace(run, under_a_scan=True) for run in runs]
            if seen or is_picture(self._page):
                return runs
        return []

    def _by_direction(self) -> dict[tuple[int, bool], list[Run]]:
        """The runs, by their turn and by whether they can be seen. This loop is the hottest of all: keep it lean."""
        characters, text = self._characters, self._codes
        handle, point, box = characters.handle, characters.point, characters.box
        to_x, to_y, to_box = characters.to_x, characters.to_y, characters.to_box
        look = (ctypes.c_uint * 10)()  # a colour, and then a matrix
        red, green, blue, opacity, to_matrix = pdfium.slots(look)[:5]
        look_as_bytes = memoryview(look)[:8].tobytes
        west, south, east, north = self._page.get_bbox()
        styles: dict[tuple[bytes, int, float, int, int], _Style | None] = {}
        found: dict[tuple[int, bool], list[Run]] = defaultdict(list)
        before, style = None, None
        growing, grown_to = None, 0  # the run that the next stretch may go on with, and its end
        for start, end, drawn_by in characters.stretches:
            if not drawn_by:
                continue
            part = pointer(drawn_by)
            matrix(handle, start, to_matrix)
            filled = fill_colour(part, red, green, blue, opacity)
            key = look_as_bytes(), filled, font_size(handle, start), render_mode(part), font_of(part)
            if key != before:
                style = styles.get(key) or styles.setdefault(key, _style(*key[:4], pdfium.font_name(key[4])))
                font, size, turn, slant, shown, pale, by_glyph = style or _NO_STYLE
                before, growing = key, None
                least_x, most_x, least_y, most_y = west - size, east + size, south - size, north + size
            if not style:
                continue
            origin(handle, start, to_x, to_y)
            x, y, seen = point[0], point[1], shown
            if not (least_x < x < most_x and least_y < y < most_y):
                seen = False
            elif seen is None:
                seen = self._drawings.has_ground(x, -y - size / 3) and is_on_dark(self._page, x, y + size / 3)
            codes = text[start:end]
            bare = codes.rstrip(" ")
            spaced = " " in bare and (by_glyph or bare[0].isdigit() or bare[-1].isdigit())
            spans = self._parts(start, bare, end, style) if spaced else None
            if pale:
                self._pale.append((start, end))
            if turn or spans or bare[-1] == LINE_END_HYPHEN:
                for first, after in spans or [(start, end)]:
                    found[turn, seen].append(self._run(first, after, style))
                continue
            loose_box(handle, start + len(bare) - 1, to_box)
            # The box of a slanted letter leans out, as far as its top, over the space that follows it.
            if (right := box[2] - slant * (box[1] - y) if slant else box[2]) < x:
                right = x
            if growing and start == grown_to and growing.baseline == -y and seen is shown:
                # It joins if it so plainly goes on that the layout would have nothing to judge, as it has in capitals.
                gap = (x - growing.right) / size
                near = _LETTER_GAP < gap < _WORD_GAP if text[start - 1] == " " else -NO_GAP < gap < _LETTER_GAP
                if near and not (bare[0].isupper() and growing.codes.isupper()):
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
        left, baseline = self._characters.origin(first, style.turn)
        right = self._characters.right(last, style.turn)
        right -= style.slant * (self._characters.box[1] + baseline)
        if codes[-1] == LINE_END_HYPHEN:
            # The soft hyphen's byte is a letter in legacy fonts, and only its width tells.
            wide = right - self._characters.origin(last, style.turn)[0] > 0.62 * style.size
            codes = codes[:-1] + ("\xad" if wide else "-")
        return Run(first, codes, style.font, style.size, left, max(left, right), baseline)

    def _with_sign(self, run: Run, sign: Run) -> list[Run]:
        """A sign of no width may be drawn by itself, after the words in which it stands."""
        lefts = [self._characters.origin(run.first + at, 0)[0] for at in range(len(run.codes))]
        at = next((at for at, left in enumerate(lefts) if abs(left - sign.left) < _SIGN * run.size), 0)
        if not at or abs(run.baseline - sign.baseline) > run.size / 2:
            return [run, sign]
        before = replace(run, codes=run.codes[:at], right=lefts[at])
        after = replace(run, first=run.first + at, codes=run.codes[at:], left=lefts[at])
        return [before, replace(sign, codes=sign.codes.rstrip(" ")), after]

    def _parts(self, start: int, codes: str, end: int, style: _Style) -> list[Span]:
        """Split where the spaces within one command are not what they seem. Empty if they all are.

        A page or line number may be drawn together with distant text, and a space may be drawn with no width.
        """
        cuts, gap, turn, em = [], self._characters.gap, style.turn, style.size
        if style.by_glyph:
            for space in _SPACE_AMONG_GLYPHS.finditer(codes):
                if -NO_GAP < gap((after := start + space.end()) - 1, after, turn) / em < NO_GAP:
                    cuts.append(after)
        if codes[0].isdigit() and (figure := _FIGURE_FIRST.match(codes)):
            before, after = start + figure.start(1), start + figure.end(1)
            cuts += [after] * (gap(before, after, turn) > em)
        if codes[-1].isdigit() and (figure := _FIGURE_FIRST.match(codes[::-1])):
            before, after = start + len(codes) - figure.end(1), start + len(codes) - figure.start(1)
            cuts += [after] * (after not in cuts and gap(before, after, turn) > em)
        return list(pairwise([start, *sorted(cuts), end])) if cuts else []


@lru_cache(1024)
def _style(look: bytes, filled: int, scale: float, mode: int, font: str) -> _Style | None:
    """None for text that is askew or too small or too large to read."""
    red, green, blue, opacity, a, b, c, d = struct.unpack("4I4f", look)
    if abs(b) <= 0.1 * abs(a):
        turn, size = (0 if a * scale > 0 else 2), abs(d * scale)
    elif abs(a) <= 0.1 * abs(b):
        turn, size = (1 if b * scale > 0 else 3), abs(c * scale)
    else:
        return None
    if not (size >= 1 and math.hypot(a, b, c, d) * abs(scale) < _LARGEST):
        return None
    slant = c / d if turn == 0 and c * d > 0 else 0
    colour = (red, green, blue, opacity) if filled else None
    return _Style(font, size, turn, slant, shows(mode, colour), is_pale(colour), font.startswith(REMAPPED))
