"""Where a passage is, as a lawyer would cite it."""

from bisect import bisect_right

from saransha.reading.model import Reading
from saransha.structure.model import Document
from saransha.words import Span


def pinpoint(document: Document, span: Span) -> str:
    """The narrowest numbered part that holds the whole span, or else its place."""
    start, end = span
    holders = document.sections_at(start)
    numbered = [part for part in holders if part.level == 1 or (part.level > 1 and end <= part.span[1])]
    place = _place(document.reading, start)
    if not document.is_legislation:
        return f"para {numbered[0].label}" if numbered else place
    if numbered:
        prefix = "cl." if document.kind == "bill" else "s."
        return f"{prefix} {numbered[0].label}" + "".join(f"({part.label})" for part in numbered[1:])
    long_title = document.outline.long_title
    return "long title" if long_title and long_title[0] <= start < long_title[1] else place


def _place(reading: Reading, offset: int) -> str:
    """The page or, where there are none, a count of the paragraphs that no one could take for a printed number."""
    if reading.pages[0].width:
        return f"p. {reading.page_at(offset)}"
    return f"unnumbered passage {bisect_right(reading.paragraphs, offset, key=lambda paragraph: paragraph.span[0])}"
