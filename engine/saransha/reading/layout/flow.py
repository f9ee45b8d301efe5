"""Laid-out pages poured into one text: lines joined by spaces, paragraphs by line feeds."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from math import inf

from saransha.reading.layout.lines import Line
from saransha.reading.layout.pages import PageLayout
from saransha.reading.layout.paragraphs import Placed, WordsUsed, joints_of, paragraphs_of
from saransha.reading.model import Note, NoteKind, Page, Paragraph, Placement, Reading
from saransha.words import ILLEGIBLE

# A paragraph's first line, and where it begins in the text.
_Opening = tuple[Line, int]


def pour(layouts: list[PageLayout], sizes: list[tuple[float, float]]) -> Reading:
    lines = list(_placed(layouts))
    used = WordsUsed(placed.line.text for placed in lines)
    parts, placements, paragraphs, at = list[str](), [], [], 0
    openings: dict[int, list[_Opening]] = defaultdict(list)
    for paragraph in paragraphs_of(lines):
        start = at
        openings[paragraph[0].page].append((paragraph[0].line, start))
        joints = joints_of([placed.line.text for placed in paragraph], used)
        for placed, (text, joint) in zip(paragraph, joints, strict=True):
            end = at + len(text)
            placements.append(Placement((at, end), placed.page, placed.line.pieces, placed.line.words))
            parts += text, joint
            at = end + len(joint)
        paragraphs.append(_paragraph(paragraph, start, at - 1))
    text = "".join(parts)[:-1]
    pages = _pages(layouts, sizes, placements, len(text))
    notes = [note for page in pages for note in _notes(layouts[page.number - 1], page, openings[page.number], used)]
    warnings = _warnings(pages)
    if any(layout.translation for layout in layouts):
        warnings.append("Two languages are printed side by side. Only one of them is summarised.")
    heads = [layout.running_head for layout in layouts if layout.running_head]
    return Reading(text, paragraphs, pages, placements, notes, warnings, running_heads=heads)


def _placed(layouts: list[PageLayout]) -> Iterator[Placed]:
    margins = _margins(layouts)
    tops = sorted([layout.columns[0][0].baseline for layout in layouts if layout.columns] or [0])
    top = (tops[len(tops) // 2] + tops[(len(tops) - 1) // 2]) / 2  # `statistics` is slow to import
    for number, layout in enumerate(layouts, 1):
        for first in layout.columns[0][:1] if layout.columns else ():
            # What begins far down a page, as a printer's notice does, does not run on from the page before.
            if first.baseline - top > 15 * first.size and not first.text[0].islower():
                first.opens = True
        for column in layout.columns:
            left, right = min([line.left for line in column]), max([line.right for line in column])
            # A page that is all quotation is still set in from the margin of the others.
            margin = margins.get(number % 2, left) if len(layout.columns) == 1 and not column[0].words else left
            left = margin if 0 < left - margin < 12 * column[0].size else left
            above: Line | None = None
            for line in column:
                step = None
                if above and line.opens is None:
                    step = (line.baseline - above.baseline) / (line.size if line.size > above.size else above.size)
                yield Placed(line, number, left, right, step)
                above = line


def _margins(layouts: list[PageLayout]) -> dict[int, float]:
    """The left margin that most odd pages share, and most even ones."""
    margins = {}
    for side in (0, 1):
        pages = [layout.columns[0] for layout in layouts[1 - side :: 2] if len(layout.columns) == 1]
        lefts = Counter(round(min([line.left for line in column])) for column in pages)
        for left, count in lefts.most_common(1):
            if count > max(1, len(pages) / 3):
                margins[side] = float(left)
    return margins


def _paragraph(lines: list[Placed], start: int, end: int) -> Paragraph:
    emphasised, tabular, indent = True, 0, inf
    for placed in lines:
        line = placed.line
        emphasised, tabular = emphasised and line.emphasised, tabular + line.tabular
        if (own := (line.left - placed.column_left) / line.size) < indent:
            indent = own
    return Paragraph((start, end), emphasised, 3 * tabular > len(lines), indent)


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


def _notes(layout: PageLayout, page: Page, openings: list[_Opening], used: WordsUsed) -> Iterator[Note]:
    def note(kind: NoteKind, lines: list[Line], at: int) -> Note:
        joints = joints_of([line.text for line in lines if line.text], used)
        text = "".join(text + joint for text, joint in joints).strip()
        # A marginal note is shown as a heading, without the care that is taken over a sentence.
        for word in (word for line in lines for word in line.words if word.doubtful):
            text = text.replace(word.text, ILLEGIBLE) if len(word.text) > 1 else text
        return Note(kind, text, page.number, at)

    for stack in layout.marginal_notes:
        for lines in _separate_notes(stack, openings):
            top = lines[0].baseline
            beside = min(openings, key=lambda opening: abs(opening[0].baseline - top), default=None)
            yield note("marginal", lines, beside[1] if beside else page.span[0])
    for lines in layout.footnotes:
        if any(line.text for line in lines):
            yield note("footnote", lines, page.span[1])
    if layout.translation:
        yield note("translation", layout.translation, page.span[0])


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
    unreadable, recognised = ([page.number for page in pages if page.source == kind] for kind in ("unreadable", "ocr"))
    warnings = []
    if unreadable:
        warnings.append(
            f"{pages_named(unreadable)} could not be read and {'are' if unreadable[1:] else 'is'} left out."
        )
    if recognised:
        warnings.append(
            f"{pages_named(recognised)} {'were' if recognised[1:] else 'was'} read by OCR, which makes mistakes."
            " Check the wording against the page."
        )
    return warnings


def pages_named(numbers: list[int]) -> str:
    """For example "Pages 1, 2, 5 to 9"."""
    stretches = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0]))
    names = (f"{run[0]} to {run[-1]}" if run[2:] else ", ".join(map(str, run)) for run in stretches)
    return f"Page{'s' * (len(numbers) > 1)} {', '.join(names)}"
