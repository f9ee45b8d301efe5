"""The pictures and highlights of the document on show, fetched from a worker as they are needed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from saransha import Document, DocumentError, Picture, Rectangle, Span, Workers
from saransha_desktop import jobs
from saransha_desktop.background import Background

_SECONDS_A_PAGE = 20
_SPARE_PICTURES = 4


class PageSource(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._background = Background(self, Workers(1, seconds=_SECONDS_A_PAGE))
        self._document: Document | None = None
        self._password: str | None = None
        self._drawing = False
        self._widths: dict[int, int] = {}  # that each picture was asked for
        self.pictures: dict[int, QImage] = {}
        self.failures: dict[int, str] = {}

    def use(self, document: Document | None, password: str | None) -> bool:
        """True if these are other pages than before."""
        before = self._document.reading.original if self._document else None
        other = before != (document.reading.original if document else None)
        self._background.cancel()
        self._document, self._password, self._drawing = document, password, False
        self.failures = {}
        if other:
            self.pictures, self._widths = {}, {}
        return other

    def want(self, widths: dict[int, int]) -> None:
        """Fetch the first of these pages that is lacking. One at a time, so that a fast scroll leaves no backlog."""
        lacking = [
            page for page, width in widths.items() if self._widths.get(page) != width and page not in self.failures
        ]
        if self._drawing or not lacking or not (self._document and self._document.reading.original):
            return
        page, self._drawing = lacking[0], True
        for spare in sorted(self.pictures.keys() - widths.keys(), key=lambda other: abs(other - page))[
            _SPARE_PICTURES:
        ]:
            del self.pictures[spare], self._widths[spare]
        work = partial(jobs.picture, self._document.reading.original, self._password, page, widths[page])
        self._background.run(work, partial(self._drawn, page, widths[page]), partial(self._failed, page))

    def locate(self, passages: list[list[Span]], done: Callable[[list[list[Rectangle]]], None]) -> None:
        if self._document and (original := self._document.reading.original):
            lines = self._document.reading.placements_in
            placed = [[(span, lines(span)) for span in spans] for spans in passages]
            # The page itself will say what is wrong with the file.
            self._background.run(partial(jobs.rectangles, original, self._password, placed), done, lambda _: None)

    def close(self) -> None:
        self._document = None
        self._background.close()

    def _drawn(self, page: int, width: int, picture: Picture) -> None:
        image = QImage(picture.rgb, picture.width, picture.height, picture.stride, QImage.Format.Format_RGB888)
        self.pictures[page] = image.convertToFormat(QImage.Format.Format_RGB32)
        self._widths[page], self._drawing = width, False
        self.changed.emit()

    def _failed(self, page: int, error: DocumentError) -> None:
        self.failures[page], self._drawing = error.message, False
        self.changed.emit()
