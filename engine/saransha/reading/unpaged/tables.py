"""The rows of a table in reading order. A table may hold data, or only lay out a caption, prose or an Act."""

import re
from collections.abc import Iterator
from dataclasses import replace

from saransha.cues import cue
from saransha.reading.unpaged.blocks import LABEL, LONGEST_CELL, Typed

Cell = list[Typed]

_SECTION_NUMBER = re.compile(r"\d{1,3}[A-Zඅ-ෆ්-ෟ]{0,3} ?(?:\.(?!\d)|(?=\(1\)))")
_FIGURE = re.compile(r"(Rs\.?|රු\.?|[£$€₹(-])? ?\d[\d,]*(\.\d+)?[%)]?")
_LONGEST_NOTE = 200
_PROSE = 200  # characters of a paragraph that shows the caption to be over


def is_marginal_note(note: Cell, body: Typed) -> bool:
    """Whether some words could be the note beside a section's opening paragraph."""
    text = text_of(note)
    return bool(_SECTION_NUMBER.match(body.text)) and len(text) < _LONGEST_NOTE and text[:1].isalpha()


def text_of(cell: Cell) -> str:
    return " ".join(paragraph.text for paragraph in cell)


def footnotes_of(cell: Cell) -> tuple[str, ...]:
    return tuple(footnote for paragraph in cell for footnote in paragraph.footnotes)


class TableReader:
    """Reads the tables of one document, in order. Tell it of the paragraphs between them."""

    def __init__(self) -> None:
        self._in_caption, self._in_act, self._in_schedule = True, False, False

    def passed(self, paragraph: Typed, *, in_table: bool) -> None:
        text = paragraph.text
        self._in_caption = self._in_caption and (len(text) < _PROSE or text.isupper())
        # A schedule that an amending Act quotes is within its section's cell.
        if self._in_act and not in_table and len(text) < 120 and cue("schedule").match(text):
            self._in_schedule = True

    def paragraphs(self, rows: list[list[Cell]]) -> Iterator[Typed]:
        rows = [cells for row in rows if (cells := _numbered([cell for cell in row if cell]))]
        several = [row for row in rows if len(row) > 1]
        figures = sum(any(_FIGURE.fullmatch(cell[0].text) for cell in row) for row in several)
        is_data = len(several) > 1 and (2 * figures >= len(several) or not self._in_caption)
        self._in_act = self._in_act or any(cue("this_act").search(cell[0].text) for row in several for cell in row)
        for row in rows:
            if len(row) == 1 and len(row[0]) < 4:
                self.passed(row[0][0], in_table=False)  # a heading across the table
            if section := self._noted_section(row):
                yield from section
            elif len(row) > 1 and not any(map(_is_prose, row)) and (is_data or all(len(cell) == 1 for cell in row)):
                whole = [paragraph for cell in row for paragraph in cell]
                emphasised = all(paragraph.emphasised for paragraph in whole)
                yield Typed(text_of(whole), whole[0].indent, emphasised, is_data, footnotes=footnotes_of(whole))
            else:
                yield from (paragraph for cell in row for paragraph in cell)

    def _noted_section(self, row: list[Cell]) -> Cell | None:
        # A schedule numbers its own rows, and both of its columns are law.
        if not self._in_act or self._in_schedule or len(row) != 2:
            return None
        for note, body in (row, row[::-1]):
            if is_marginal_note(note, body[0]):
                footnotes = footnotes_of([body[0], *note])
                return [replace(body[0], marginal_note=text_of(note), footnotes=footnotes), *body[1:]]
        return None


def _numbered(row: list[Cell]) -> list[Cell]:
    """A paragraph's number goes with the text in the next cell."""
    cells: list[Cell] = []
    for cell in reversed(row):
        label = cell[0].text if len(cell) == 1 else ""
        if cells and (LABEL.fullmatch(label) or (label.isdigit() and len(label) < 4 and _is_prose(cells[-1]))):
            first, *others = cells.pop()
            footnotes = footnotes_of([*cell, first])
            cell = [replace(first, text=f"{label} {first.text}", footnotes=footnotes), *others]
        cells.append(cell)
    return cells[::-1]


def _is_prose(cell: Cell) -> bool:
    return len(cell) > 8 or any(
        len(paragraph.text) > (LONGEST_CELL if paragraph.text.endswith((".", ";", ":")) else _PROSE)
        for paragraph in cell
    )
