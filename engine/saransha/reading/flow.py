"""Laid-out pages poured into one text: lines joined by spaces, paragraphs by line feeds."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from saransha.reading.layout import PageLayout
from saransha.reading.lines import Line
from saransha.reading.model import Note, Page, Paragraph, Placement, Reading
from saransha.reading.paragraphs import Placed, joints_of, paragraphs_of

_COMPOUND = re.compile(r"[a-z]+(?:-[a-z]+)?")

# A paragraph's first line, and where it begins in the text.
_Opening = tuple[Line, int]


def pour(layouts: list[PageLayout], sizes: list[tuple[float, float]]) -> Reading:
    lines = list(_placed(layouts))
    hyphenated = any(placed.line.text[-1] == "-" for placed in lines)
    used = set(_COMPOUND.findall(" ".join(placed.line.text for placed in lines).lower())) if hyphenated else set()
    parts, placements, paragraphs, at = [], [], [], 0
    openings: dict[int, list[_Opening]] = defaultdict(list)
    for paragraph in paragraphs_of(lines):
        start = at
        openings[paragraph[0].page].append((paragraph[0].line, start))
        for placed, (text, joint) in zip(paragraph, joints_of(paragraph, used), strict=True):
            placements.append(Placement((at, at + len(text)), placed.page, placed.line.pieces))
            parts.append(text + joint)
            at += len(text) + len(joint)
        paragraphs.append(_paragraph(paragraph, start, at - 1))
    text = "".join(parts)[:-1]
    pages = _pages(layouts, sizes, placements, len(text))
    notes = [note for page in pages for note in _notes(layouts[page.number - 1], page, openings[page.number], used)]
    warnings = _warnings(pages)
    if any(layout.bilingual for layout in layouts):
        warnings.append("Two languages are printed side by side. Only the left-hand column was read.")
    return Reading(text, paragraphs, pages, placements, notes, warnings)


def _placed(layouts: list[PageLayout]) -> Iterator[Placed]:
    for number, layout in enumerate(layouts, 1):
        for column in layout.columns:
            left, right = min(line.left for line in column), max(line.right for line in column)
            above: Line | None = None
            for line in column:
                step = (line.baseline - above.baseline) / max(line.size, above.size) if above else None
                yield Placed(line, number, left, right, step)
                above = line


def _paragraph(lines: list[Placed], start: int, end: int) -> Paragraph:
    return Paragraph(
        (start, end),
        emphasised=all(placed.line.emphasised for placed in lines),
        tabular=3 * sum(placed.line.tabular for placed in lines) > len(lines),
        indent=min((placed.line.left - placed.column_left) / placed.line.size for placed in lines),
    )


def _pages(
    layouts: list[PageLayout], sizes: list[tuple[float, float]], placements: list[Placement], end: int
) -> list[Page]:
    starts = {placement.page: placement.span[0] for placement in reversed(placements)}
    pages = []
    for number in range(len(layouts), 0, -1):
        start = starts.get(number, end)
        pages.append(Page(number, (start, end), layouts[number - 1].source, *sizes[number - 1]))
        end = start
    return pages[::-1]


def _notes(layout: PageLayout, page: Page, openings: list[_Opening], used: set[str]) -> Iterator[Note]:
    def note(kind: Literal["marginal", "footnote"], lines: list[Line], at: int) -> Note:
        joints = joints_of([Placed(line, page.number, 0, 0, None) for line in lines if line.text], used)
        return Note(kind, "".join(text + joint for text, joint in joints).strip(), page.number, at)

    for stack in layout.marginal_notes:
        for lines in _separate_notes(stack, openings):
            top = lines[0].baseline
            beside = min(openings, key=lambda opening: abs(opening[0].baseline - top), default=None)
            yield note("marginal", lines, beside[1] if beside else page.span[0])
    for lines in layout.footnotes:
        if any(line.text for line in lines):
            yield note("footnote", lines, page.span[1])


def _separate_notes(stack: list[Line], openings: list[_Opening]) -> list[list[Line]]:
    """The long note of a short section runs down into the next section's note."""
    sections = [line.baseline for line, _ in openings if line.text[0].isdigit()]
    notes = [[stack[0]]]
    for above, line in pairwise(stack):
        ended = above.text.endswith(".") or line.baseline - above.baseline > 1.4 * line.size
        level = any(-0.6 * line.size < line.baseline - baseline < 2 * line.size for baseline in sections)
        if ended and level and line.baseline - notes[-1][0].baseline > 2 * line.size and not above.text.endswith("No."):
            notes.append([])
        notes[-1].append(line)
    return notes


def _warnings(pages: list[Page]) -> list[str]:
    numbers = [str(page.number) for page in pages if page.source == "unreadable"]
    if len(numbers) == 1:
        return [f"Page {numbers[0]} could not be read and is left out."]
    return [f"Pages {', '.join(numbers)} could not be read and are left out."] if numbers else []
