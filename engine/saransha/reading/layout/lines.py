"""A row of a page as a line of Unicode text."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from itertools import pairwise, repeat
from typing import Any

from saransha.reading.fonts import is_emphasised
from saransha.reading.layout.segments import Row, Segment
from saransha.reading.pieces import GAP, Piece, Word, spell_all
from saransha.reading.runs import NO_GAP, Run
from saransha.reading.sinhala import Encoding

# In ems. Signs that take no width blur the ends of Sinhala runs.
_WORD_GAP, _SINHALA_WORD_GAP = 0.1, 0.14
_CELL_GAP = 3.5
_LIGATURES = ("fi ", "fl ", "ff ", "ft ", "Th ")  # InDesign hides a space under each
_UNICODE, _ISKOOLA_POTA = Encoding.UNICODE, Encoding.ISKOOLA_POTA


@dataclass(slots=True)
class Line:
    text: str
    pieces: tuple[Piece, ...]
    left: float
    right: float
    baseline: float
    size: float
    emphasised: bool  # wholly bold or italic
    tabular: bool  # has cells far apart
    words: tuple[Word, ...] = ()
    # In a table: whether a paragraph begins here. Elsewhere that is told from the look of the lines.
    opens: bool | None = None


def lines_of(rows: list[Row], encodings: Mapping[str, Encoding], footnotes: Container[str] = ()) -> list[Line]:
    """Each row's text, less the marks that refer to any of the `footnotes`."""
    wholes = [row[0] if len(row) == 1 else _joined(row) for row in rows]
    # A row at the edge of a page has been spelt before, to see whether it is a running head.
    fresh = [whole for whole in wholes if not whole.spelt or (footnotes and len(whole.runs) > 1)]
    pieces = [() if whole.runs[0].words else _pieces_of(whole, encodings, footnotes) for whole in fresh]
    for whole, spelt in zip(fresh, zip(spell_all(pieces), pieces, strict=True), strict=True):
        whole.spelt = spelt
    return list(map(_line, rows, wholes, repeat(footnotes)))


def text_of(segments: list[Segment], encodings: Mapping[str, Encoding]) -> str:
    return " ".join(line.text for line in lines_of([[segment] for segment in segments], encodings))


def _line(row: Row, whole: Segment, footnotes: Container[str]) -> Line:
    text, pieces = whole.spelt or ("", ())
    if words := whole.runs[0].words and _words_of(whole, footnotes):
        text = " ".join(word.text for word in words)
    emphasised = True
    for run in whole.runs:
        if not is_emphasised(run.font) and run.codes.strip(" .,:;-–—()[]"):
            emphasised = False
            break
    tabular = len(row) > 1 and _has_cells(row, whole.size)
    return Line(text, pieces, whole.left, whole.right, whole.baseline, whole.size, emphasised, tabular, words)


def _has_cells(row: Row, size: float) -> bool:
    """A paragraph's number may stand well apart from its text."""
    cells = row[1:] if len(row[0].codes) <= 6 else row
    return any(after.left - before.right > _CELL_GAP * size for before, after in pairwise(cells))


def _words_of(whole: Segment, footnotes: Container[str]) -> tuple[Word, ...]:
    words = (word for run in whole.runs for word in run.words)
    unmarked = (word._replace(text=word.text.rstrip("⁰¹²³⁴⁵⁶⁷⁸⁹")) if footnotes else word for word in words)
    return tuple(word for word in unmarked if word.text)


def _pieces_of(whole: Segment, encodings: Mapping[str, Encoding], footnotes: Container[str]) -> tuple[Piece, ...]:
    previous = whole.runs[0]
    if len(whole.runs) == 1 and previous.size == whole.size and previous.left == whole.left:
        return (Piece(previous.first, previous.codes, encodings[previous.font]),)
    pieces: list[list[Any]] = []  # the fields of each, while it grows
    last: list[Any] = []
    reach = whole.left
    for run in whole.runs:
        codes, size, gap, encoding = run.codes, run.size, run.left - reach, encodings[run.font]
        raised, unicode = size < whole.size and whole.is_raised(run), encoding is _UNICODE
        apart = gap > (_WORD_GAP if unicode else _SINHALA_WORD_GAP) * size
        if not apart and unicode and codes[0].isupper():
            apart = _opens_word_in_small_capitals(previous, run, whole.size)
        if last and last[1].endswith(" "):
            # PDFium can leave a space where the page has none.
            if encoding is _ISKOOLA_POTA or previous.codes.endswith(_LIGATURES):
                flush = abs(gap) < NO_GAP * size
            else:
                flush = unicode and codes[0] in ".," and not apart
            if flush or (raised and not apart):
                last[1] = last[1].rstrip(" ")
        if raised and codes.strip() in footnotes:
            if codes.endswith(" "):
                pieces.append(last := list(GAP))
        else:
            if apart and last and not last[1].endswith(" "):
                pieces.append(last := list(GAP))
            if last and 0 <= last[0] == run.first - len(last[1]) and last[2] is encoding and last[3] == raised:
                last[1] += codes
            else:
                pieces.append(last := [run.first, codes, encoding, raised])
        reach, previous = run.right if run.right > reach else reach, run
    return tuple(map(Piece._make, pieces))


def _opens_word_in_small_capitals(previous: Run, run: Run, size: float) -> bool:
    """Their spaces are drawn apart, in full-size type. PDFium drops those, and justifying can close the gap."""
    small = previous.size < 0.8 * size and len(previous.codes) > 1 and previous.codes[-2:].isupper()
    return small and previous is not run and (run.size > previous.size or len(run.codes) > 1)


def _joined(row: Row) -> Segment:
    first = row[0]
    whole = Segment(first.runs.copy(), first.left, first.right, first.baseline, first.size)
    for segment in row[1:]:
        for run in segment.runs:
            whole.add(run)
    return whole
