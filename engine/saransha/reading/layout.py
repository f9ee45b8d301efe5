"""The pages of a PDF sorted into body lines and notes, and each page judged."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from saransha.reading.columns import columns_of
from saransha.reading.fonts import encodings_of
from saransha.reading.furniture import without_line_numbers, without_running_heads
from saransha.reading.legibility import is_legible
from saransha.reading.lines import Line, line_of
from saransha.reading.model import PageSource
from saransha.reading.notes import split_footnotes, split_marginal_notes
from saransha.reading.runs import Run
from saransha.reading.segments import Segment, body_size, rows_of, segments_of
from saransha.reading.sinhala import LEGACY, Encoding
from saransha.words import language_of


@dataclass
class PageLayout:
    source: PageSource
    columns: list[list[Line]] = field(default_factory=list)
    marginal_notes: list[list[Line]] = field(default_factory=list)
    footnotes: list[list[Line]] = field(default_factory=list)
    bilingual: bool = False


def lay_out(pages: list[list[Run]]) -> list[PageLayout]:
    encodings = encodings_of(pages)
    bodies = without_running_heads([segments_of(runs) for runs in pages], encodings)
    size = body_size(segment for segments in bodies for segment in segments)
    return [_lay_out_page(segments, size, encodings) for segments in bodies]


def _lay_out_page(segments: list[Segment], size: float, encodings: Mapping[str, Encoding]) -> PageLayout:
    # Large type on a cover does not make notes of the rest.
    size = min(max(size, body_size(segments)), 1.5 * size)
    body, marginal_notes = split_marginal_notes(without_line_numbers(segments), size)
    page = PageLayout("text")
    for column in columns_of(body):
        rows, footnotes = split_footnotes(rows_of(column), size, encodings)
        marks = {mark for mark, _ in footnotes}
        if lines := [line for row in rows if (line := line_of(row, encodings, marks)).text]:
            page.columns.append(lines)
        page.footnotes += [lines for _, lines in footnotes]
    _drop_translation(page)
    for note in marginal_notes:
        if lines := [line for row in note if (line := line_of(row, encodings)).text]:
            page.marginal_notes.append(lines)
    lines = [line for column in page.columns for line in column]
    if not lines:
        return PageLayout("blank")
    if not is_legible(" ".join(line.text for line in lines)):
        return PageLayout("unreadable")
    used = {piece.encoding for line in lines for piece in line.pieces}
    if Encoding.ISKOOLA_POTA in used:
        page.source = "repaired"
    elif not used.isdisjoint(LEGACY):
        page.source = "legacy"
    return page


def _drop_translation(page: PageLayout) -> None:
    """Of two languages side by side, keep the left: read in turn, they would splice each other's sentences."""
    if len(page.columns) < 2:
        return
    languages = [language_of(" ".join(line.text for line in column)) for column in page.columns]
    longest = sorted(sorted(range(len(languages)), key=lambda at: -len(page.columns[at]))[:2])
    if languages[longest[0]] != languages[longest[1]]:
        gutter = min(line.left for line in page.columns[longest[1]]) - 1
        page.columns = [column for column in page.columns if any(line.left < gutter for line in column)]
        page.bilingual = True
