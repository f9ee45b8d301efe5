"""A row of a page as a line of Unicode text."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from itertools import pairwise

from saransha.reading.fonts import is_emphasised
from saransha.reading.layout.segments import Row, Segment
from saransha.reading.pieces import GAP, Piece, Word, spell
from saransha.reading.runs import NO_GAP, Run
from saransha.reading.sinhala import Encoding

# In ems. Signs that take no width blur the ends of Sinhala runs.
_WORD_GAP, _SINHALA_WORD_GAP = 0.1, 0.14
_CELL_GAP = 3.5
_LIGATURES = ("fi ", "fl ", "ff ", "ft ", "Th ")  # InDesign hides a space under each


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


def line_of(row: Row, encodings: Mapping[str, Encoding], footnotes: Container[str] = ()) -> Line:
    """The row's text, less the marks that refer to any of the `footnotes`."""
    whole = row[0] if len(row) == 1 else _joined(row)
    words = _words_of(whole, footnotes) if whole.runs[0].words else ()
    pieces = [] if whole.runs[0].words else _pieces_of(whole, encodings, footnotes)
    # A paragraph's number may stand well apart from its text.
    cells = row[1:] if len(row) > 1 and len(row[0].codes) <= 6 else row
    return Line(
        " ".join(word.text for word in words) if words else spell(pieces),
        tuple(pieces),
        whole.left,
        whole.right,
        whole.baseline,
        whole.size,
        all(is_emphasised(run.font) or len(run.codes.strip(" .,:;-–—()[]")) == 0 for run in whole.runs),
        any(after.left - before.right > _CELL_GAP * whole.size for before, after in pairwise(cells)),
        words,
    )


def _words_of(whole: Segment, footnotes: Container[str]) -> tuple[Word, ...]:
    words = (word for run in whole.runs for word in run.words)
    unmarked = (word._replace(text=word.text.rstrip("⁰¹²³⁴⁵⁶⁷⁸⁹")) if footnotes else word for word in words)
    return tuple(word for word in unmarked if word.text)


def _pieces_of(whole: Segment, encodings: Mapping[str, Encoding], footnotes: Container[str]) -> list[Piece]:
    pieces: list[Piece] = []
    reach, previous = whole.left, whole.runs[0]
    for run in whole.runs:
        raised = whole.is_raised(run)
        encoding = encodings[run.font]
        apart = run.left - reach > (_WORD_GAP if encoding is Encoding.UNICODE else _SINHALA_WORD_GAP) * run.size
        if not apart and run.codes[0].isupper() and encoding is Encoding.UNICODE:
            apart = _opens_word_in_small_capitals(previous, run, whole.size)
        # PDFium can leave a space where the page has none.
        if encoding is Encoding.ISKOOLA_POTA or previous.codes.endswith(_LIGATURES):
            flush = abs(run.left - reach) < NO_GAP * run.size
        else:
            flush = encoding is Encoding.UNICODE and run.codes[0] in ".," and not apart
        if pieces and (flush or (raised and not apart)):
            pieces[-1] = pieces[-1]._replace(codes=pieces[-1].codes.rstrip(" "))
        if raised and run.codes.strip() in footnotes:
            if run.codes.endswith(" "):
                pieces.append(GAP)
        else:
            if apart and pieces and not pieces[-1].codes.endswith(" "):
                pieces.append(GAP)
            _extend(pieces, Piece(run.first, run.codes, encoding, raised))
        reach, previous = max(reach, run.right), run
    return pieces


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


def _extend(pieces: list[Piece], piece: Piece) -> None:
    if pieces:
        last = pieces[-1]
        if last.first + len(last.codes) == piece.first and last[2:] == piece[2:] and last is not GAP:
            pieces[-1] = Piece(last.first, last.codes + piece.codes, last.encoding, last.raised)
            return
    pieces.append(piece)
