"""What reading gives: one text, and where on the pages each line of it stands."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from saransha.reading.pieces import Piece
from saransha.words import Span

# Told the pages done and the pages in all.
Progress = Callable[[int, int], None]
PageSource = Literal["text", "legacy", "repaired", "blank", "unreadable"]


class Page(NamedTuple):
    number: int
    span: Span
    source: PageSource
    width: float
    height: float


class Placement(NamedTuple):
    """A line of the text and the characters of the page that spell it."""

    span: Span
    page: int
    pieces: tuple[Piece, ...]


class Paragraph(NamedTuple):
    span: Span
    emphasised: bool = False
    tabular: bool = False
    indent: float = 0.0  # of its leftmost line from the page's, in ems


class Note(NamedTuple):
    kind: Literal["marginal", "footnote"]
    text: str
    page: int
    at: int  # where in the text it stands beside or below


class Original(NamedTuple):
    """The file that was read, and how, so that it can be opened the same way again."""

    path: Path
    checksum: int
    remapped: bool


class Rectangle(NamedTuple):
    """Part of a page as displayed, in fractions of its width and height from the top left."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


class Picture(NamedTuple):
    width: int
    height: int
    stride: int
    rgb: bytes


@dataclass(frozen=True)
class Reading:
    text: str
    paragraphs: list[Paragraph]
    pages: list[Page]
    placements: list[Placement]
    notes: list[Note]
    warnings: list[str]
    original: Original | None = None

    @cached_property
    def gaps(self) -> list[int]:
        """Where in the text a page that could not be read is missing."""
        return [page.span[0] for page in self.pages if page.source == "unreadable"]

    def page_at(self, offset: int) -> int:
        """The number of the page that holds a character."""
        return self.pages[bisect_right(self.pages, offset, key=lambda page: page.span[0]) - 1].number

    def placements_in(self, span: Span) -> list[Placement]:
        first = bisect_right(self.placements, span[0], key=lambda placement: placement.span[1])
        last = bisect_right(self.placements, span[1] - 1, key=lambda placement: placement.span[0])
        return self.placements[first:last]
