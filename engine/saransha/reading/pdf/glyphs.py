"""The place of every character of a page's lines."""

from collections.abc import Callable, Iterator
from itertools import groupby

import pypdfium2

from saransha.reading.model import Placement, Rectangle
from saransha.reading.pdf.characters import open_text
from saransha.reading.pdf.view import PageView, as_displayed, prefix_of
from saransha.reading.pieces import GAP, spell
from saransha.reading.printed import PrintedLine, Stretch

Box = tuple[float, float, float, float]  # left, top, right and bottom, in fractions of the page as displayed
# A box, and the characters of the line's text that it stands for.
_Cell = tuple[int, int, Box]

_FAR = 1000  # points
_THUMBNAIL, _INK = 100, 235


class SelectablePages(PageView):
    def lines(self, number: int, placements: list[Placement]) -> list[PrintedLine]:
        """Given the placements of that page."""
        page = self._pdf.page(number)
        textpage = open_text(page)
        shown = _display_of(page)

        def box_of(index: int) -> Box:
            return shown(textpage.get_charbox(index, loose=True))

        cells = (list(_recognised(line) if line.words else _typed(line, box_of)) for line in placements)
        found = [_line(line, each) for line, each in zip(placements, cells, strict=True) if each]
        textpage.close()
        return [line for line in found if line.characters]

    def printed_part(self, numbers: list[int]) -> Stretch:
        """From the left to the right of the ink on some pages, in fractions of their width."""
        inked = [
            (x + 0.5) / width
            for width, _, stride, rgb in (self.picture(number, _THUMBNAIL) for number in numbers)
            for x in range(width)
            if min(rgb[3 * x :: stride]) < _INK
        ]
        return (min(inked), max(inked)) if inked else (0, 1)


def _display_of(page: pypdfium2.PdfPage) -> Callable[[Box], Box]:
    """Takes PDFium's left, bottom, right and top to the page as displayed, without asking it about each."""
    (x, y), across, up = as_displayed(page, 0, 0), as_displayed(page, _FAR, 0), as_displayed(page, 0, _FAR)

    def shown(box: Box) -> Box:
        corners = [(box[at] / _FAR, box[at + 1] / _FAR) for at in (0, 2)]
        xs = [x + a * (across[0] - x) + b * (up[0] - x) for a, b in corners]
        ys = [y + a * (across[1] - y) + b * (up[1] - y) for a, b in corners]
        return min(xs), min(ys), max(xs), max(ys)

    return shown


def _recognised(line: Placement) -> Iterator[_Cell]:
    start = 0
    for word in line.words:
        yield start, start + len(word.text), word.box
        start += len(word.text) + 1


def _typed(line: Placement, box_of: Callable[[int], Box]) -> Iterator[_Cell]:
    """A cell for each character, or for a whole word where decoding has moved or fused its glyphs."""
    codes = [
        (None if piece == GAP or code == " " else piece.first + at, code)
        for piece in line.pieces
        for at, code in enumerate(piece.codes)
    ]
    text, start, passed = spell(line.pieces), 0, 0
    for blank, run in groupby(codes, key=lambda code: code[0] is None):
        word = list(run)
        passed += len(word)
        if blank:
            continue
        start += text[start : start + 1] == " "
        boxes = [box_of(index) for index, _ in word if index is not None]
        if text.startswith("".join(code for _, code in word), start):
            yield from ((at, at + 1, box) for at, box in enumerate(boxes, start))
            start += len(word)
        else:
            end = max(start, len(spell(prefix_of(line.pieces, passed))))
            yield start, end, _around(boxes)
            start = end


def _line(line: Placement, cells: list[_Cell]) -> PrintedLine:
    box, first, last = _around([cell[2] for cell in cells]), cells[0][2], cells[-1][2]
    sideways = abs(last[1] - first[1]) > abs(last[0] - first[0])
    backwards = last[sideways] < first[sideways]
    characters: list[Stretch] = []
    for start, end, cell in cells:
        begins, ends = cell[sideways + 2 * backwards], cell[sideways + 2 * (not backwards)]
        space = (characters[-1][1] if characters else begins, begins)
        characters += [space] * (start - len(characters))
        step = (ends - begins) / max(1, end - start)
        characters += [(begins + at * step, begins + (at + 1) * step) for at in range(end - start)]
    return PrintedLine(line.span, Rectangle(line.page, *box), sideways, characters[: line.span[1] - line.span[0]])


def _around(boxes: list[Box]) -> Box:
    left, top, right, bottom = zip(*boxes, strict=True)
    return min(left), min(top), max(right), max(bottom)
