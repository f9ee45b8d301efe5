"""What the window asks of its workers. Every PDFium call is made here, outside the window's own process."""

from __future__ import annotations

import pickle
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import saransha
from saransha import Brief, Document, Failure, Options, Original, Picture, Placement, Progress, Rectangle, Span

# A span, with the lines of the document that it touches.
Passage = tuple[Span, list[Placement]]


@dataclass(frozen=True)
class Summarised:
    brief: Brief
    # Only the document on show is unpacked. Hundreds of them as objects would make the garbage collector stall.
    packed: bytes = field(repr=False)
    paged: bool  # or else it is shown as text

    @property
    def document(self) -> Document:
        return _unpacked(self.packed)


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> Document:
    document: Document = pickle.loads(packed)
    return document


def summarise(path: Path, options: Options, password: str | None, progress: Progress) -> Summarised:
    document = saransha.read(path, options, password, progress)
    brief = saransha.brief_of(document, options, str(path))
    return Summarised(brief, pickle.dumps(document), document.reading.original is not None)


def find(paths: list[Path], progress: Progress) -> tuple[list[Path], int]:
    return saransha.find_documents(path.absolute() for path in paths)


def picture(original: Original, password: str | None, page: int, width: int, progress: Progress) -> Picture:
    return _view(original, password).picture(page, width)


def rectangles(
    original: Original, password: str | None, passages: list[list[Passage]], progress: Progress
) -> list[list[Rectangle]]:
    view = _view(original, password)
    return [[rectangle for passage in group for rectangle in view.rectangles(*passage)] for group in passages]


def export(results: Sequence[Brief | Failure], path: Path, progress: Progress) -> str | None:
    """Why the file could not be written, if so."""
    try:
        saransha.write_atomically(path, saransha.as_docx(results))
    except OSError as error:
        return error.strerror or str(error)
    return None


@lru_cache(maxsize=1)
def _view(original: Original, password: str | None) -> saransha.PageView:
    return saransha.PageView(original, password)
