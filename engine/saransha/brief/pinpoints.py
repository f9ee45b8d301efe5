"""Where a passage is, as a lawyer would cite it."""

from saransha.structure.model import Document
from saransha.words import Span


def pinpoint(document: Document, span: Span) -> str:
    """The narrowest numbered part that holds the whole span, or else its page."""
    start, end = span
    holders = document.sections_at(start)
    numbered = [part for part in holders if part.level == 1 or (part.level > 1 and end <= part.span[1])]
    page = f"p. {document.reading.page_at(start)}"
    if not document.is_legislation:
        return f"para {numbered[0].label}" if numbered else page
    if numbered:
        prefix = "cl." if document.kind == "bill" else "s."
        return f"{prefix} {numbered[0].label}" + "".join(f"({part.label})" for part in numbered[1:])
    long_title = document.outline.long_title
    return "long title" if long_title and long_title[0] <= start < long_title[1] else page
