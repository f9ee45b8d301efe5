"""The pages of a PDF sorted into body lines and notes, and each page judged."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from functools import reduce
from itertools import chain, islice

from saransha.reading.fonts import encodings_of
from saransha.reading.layout.cells import records_of
from saransha.reading.layout.columns import columns_of, split_translations
from saransha.reading.layout.furniture import without_running_heads
from saransha.reading.layout.leaves import leaves_of
from saransha.reading.layout.lines import Line, lines_of
from saransha.reading.layout.notes import RULE_MARKS, TYPED_RULE, split_footnotes, split_marginal_notes
from saransha.reading.layout.segments import Row, Segment, body_size, rows_of, segments_of, total_widths, widths_by_size
from saransha.reading.layout.strays import (
    without_covered,
    without_line_numbers,
    without_old_page_numbers,
    without_watermarks,
)
from saransha.reading.legibility import is_legible
from saransha.reading.model import PageSource
from saransha.reading.pieces import Word
from saransha.reading.runs import RECOGNISED, Run
from saransha.reading.sinhala import LEGACY, Encoding

_FAR_BELOW = 10_000  # points


@dataclass
class PageLayout:
    source: PageSource
    columns: list[list[Line]] = field(default_factory=list)
    marginal_notes: list[list[Line]] = field(default_factory=list)
    footnotes: list[list[Line]] = field(default_factory=list)
    translation: list[Line] = field(default_factory=list)
    running_head: list[Word] = field(default_factory=list)  # of a recognised page

    @property
    def unfinished_footnote(self) -> Line | None:
        """The last line of the last note, if it fills the measure and breaks off there."""
        if not (self.footnotes and self.columns):
            return None
        last, right = self.footnotes[-1][-1], max(line.right for line in self.columns[-1])
        return last if right - last.right < 5 * last.size and not last.text.endswith(".") else None


def lay_out(sheets: list[list[Run]]) -> list[PageLayout]:
    encodings = encodings_of(sheets)
    leaves = leaves_of([segments_of(runs) for runs in sheets], encodings)
    pages = iter(_lay_out_pages([page for sheet in leaves for page in sheet], encodings))
    return [reduce(_side_by_side, islice(pages, len(sheet))) for sheet in leaves]


def _side_by_side(first: PageLayout, second: PageLayout) -> PageLayout:
    if "unreadable" in (first.source, second.source):
        return PageLayout("unreadable")
    # As if it stood below the first, so that no marginal note is taken for the other page's.
    for line in chain(*second.columns, *second.marginal_notes):
        line.baseline += _FAR_BELOW
    return PageLayout(
        second.source if first.source == "blank" else first.source,
        [*first.columns, *second.columns],
        [*first.marginal_notes, *second.marginal_notes],
        [*first.footnotes, *second.footnotes],
        [*first.translation, *second.translation],
        [*first.running_head, *second.running_head],
    )


def _lay_out_pages(pages: list[list[Segment]], encodings: Mapping[str, Encoding]) -> list[PageLayout]:
    bodies, heads = without_watermarks(pages), [list[Word]() for _ in pages]
    if RECOGNISED in encodings:
        from saransha.reading.layout.recognised_furniture import without_recognised_heads

        bodies, heads = without_recognised_heads(bodies)
    bodies = list(map(without_covered, without_running_heads(bodies, encodings)))
    bodies = without_old_page_numbers(without_line_numbers(bodies))
    sides = list(split_translations(bodies, encodings))
    widths = [widths_by_size(side.segments) for side in sides]
    usual = body_size(total_widths(widths))
    sizes = [_size_of(side.segments, body_size(own), usual) for side, own in zip(sides, widths, strict=True)]
    noted = split_marginal_notes([side.segments for side in sides], sizes)
    layouts: list[PageLayout] = []
    for side, (body, notes), size, head in zip(sides, noted, sizes, heads, strict=True):
        unfinished = layouts[-1].unfinished_footnote if layouts else None
        page = _lay_out_page(columns_of(body, side.gutter), notes, size, encodings, unfinished)
        page.translation = _lines(rows_of(side.translation), encodings) if side.translation else []
        page.running_head = head
        layouts.append(page)
    return layouts


def _size_of(segments: list[Segment], own: float, usual: float) -> float:
    """Of a page's ordinary type. Large type on a cover does not make notes of the rest."""
    return own if segments and segments[0].runs[0].words else min(max(usual, own), 1.5 * usual)


def _lay_out_page(
    columns: list[list[Segment]],
    marginal_notes: list[list[Row]],
    size: float,
    encodings: Mapping[str, Encoding],
    unfinished_footnote: Line | None,
) -> PageLayout:
    page = PageLayout("text")
    for column in columns:
        rows, footnotes = split_footnotes(rows_of(column), size, encodings, unfinished_footnote)
        if lines := _lines(rows, encodings, {mark for mark, _ in footnotes}):
            page.columns.append(lines)
        page.footnotes += [lines for _, lines in footnotes]
    noted = iter(lines_of(list(chain(*marginal_notes)), encodings) if marginal_notes else ())
    for note in marginal_notes:
        if lines := [line for line in islice(noted, len(note)) if line.text]:
            page.marginal_notes.append(lines)
    lines = [line for column in page.columns for line in column]
    if not lines:
        return PageLayout("blank")
    if not lines[0].words and not is_legible(" ".join([line.text for line in lines])):
        return PageLayout("unreadable")
    used = {piece.encoding for line in lines for piece in line.pieces}
    if (RECOGNISED in encodings and any(line.words for line in lines)) or columns[0][0].runs[0].under_a_scan:
        page.source = "ocr"
    elif Encoding.ISKOOLA_POTA in used:
        page.source = "repaired"
    elif not used.isdisjoint(LEGACY):
        page.source = "legacy"
    return page


def _lines(rows: list[Row], encodings: Mapping[str, Encoding], footnotes: Container[str] = ()) -> list[Line]:
    """In reading order, which in a table is cell by cell. A row of data is one paragraph."""
    records = records_of(rows)
    found = lines_of([row for record in records for cell in record.cells for row in cell], encodings, footnotes)
    remaining = iter(found)
    for record in records if len(records) > 1 else ():
        cells = [_worded(islice(remaining, len(cell))) for cell in record.cells]
        if record.is_data:
            for at, line in enumerate(chain(*cells)):
                line.tabular, line.opens = True, not at
        elif len(cells) > 1:
            for cell in filter(None, cells):
                cell[0].opens = True
    return _worded(found)


def _worded(lines: Iterable[Line]) -> list[Line]:
    return [
        line for line in lines if (text := line.text) and (text[0] not in RULE_MARKS or not TYPED_RULE.fullmatch(text))
    ]
