"""The middle: the PDF's own pages, one below another, with the brief's sources highlighted."""

from bisect import bisect_right
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from saransha import Item, Rectangle, ScoredCandidate
from saransha_desktop.documents import Entry
from saransha_desktop.jobs import Summarised
from saransha_desktop.page_source import PageSource

_GAP = 12
ZOOMS = (0.4, 4.0)
ZOOM_STEP = 1.2
ITEM_COLOUR, PICKED_COLOUR, _BADGE_COLOUR = QColor("#fff3a8"), QColor("#ffc266"), QColor("#8a4b00")


class PageView(QAbstractScrollArea):
    item_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Pages")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setMinimumWidth(280)
        self.source = PageSource(self)
        self.source.changed.connect(self.viewport().update)
        self.highlights: list[list[Rectangle]] = []  # of each item
        self.picked: list[Rectangle] = []
        self._pick: Item | ScoredCandidate | None = None
        self._result: Summarised | None = None
        self._shapes: list[float] = []  # each page's height over its width
        self._tops = [0.0]
        self._zoom = 1.0  # 1 fits the width

    def show_entry(self, entry: Entry | None) -> None:
        result = entry.result if entry else None
        if result is self._result:
            return
        self._result, self.highlights, self.picked, self._pick = result, [], [], None
        if self.source.use(result.document if result else None, entry.password if entry else None):
            pages = result.document.reading.pages if result else []
            self._shapes = [min(10, page.height / max(1, page.width)) for page in pages]
            self._lay_out()
            self.verticalScrollBar().setValue(0)
        if result:
            self.source.locate([item.spans for item in result.brief.items], self._highlight)
        self.viewport().update()

    def reveal(self, pick: Item | ScoredCandidate) -> None:
        """Highlight an item or a candidate, and scroll to it."""
        self._pick = pick
        self.source.locate([pick.spans], partial(self._revealed, pick))

    def zoom(self, factor: float | None) -> None:
        """Enlarge by a factor or, with None, fit the width."""
        self._zoom = min(max(self._zoom * factor, ZOOMS[0]), ZOOMS[1]) if factor else 1
        self._lay_out()

    def area_of(self, rectangle: Rectangle) -> QRectF:
        """Where in the viewport a part of a page is."""
        number, left, top, right, bottom = rectangle
        width = self._page_width()
        height = width * self._shapes[number - 1]
        x = max(_GAP, (self.viewport().width() - width) / 2) - self.horizontalScrollBar().value()
        y = self._tops[number - 1] - self.verticalScrollBar().value()
        return QRectF(round(x) + left * width, round(y) + top * height, (right - left) * width, (bottom - top) * height)

    def paintEvent(self, event: QPaintEvent) -> None:
        pages = self._visible_pages()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), self.palette().window().color().darker(125))
            painter.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing)
            for number in pages:
                self._paint_page(painter, number)
            # Multiplying leaves the letters black, as a highlighter pen does.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            others = [rectangle for item in self.highlights for rectangle in item if rectangle not in self.picked]
            for colour, rectangles in ((ITEM_COLOUR, others), (PICKED_COLOUR, self.picked)):
                shape = QPainterPath()
                shape.setFillRule(Qt.FillRule.WindingFill)
                for rectangle in rectangles:
                    if rectangle.page in pages:
                        shape.addRect(self.area_of(rectangle))
                painter.fillPath(shape, colour)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            self._paint_score(painter)
        following = range(pages.start, min(pages.stop + 1, len(self._shapes) + 1))
        self.source.want(dict.fromkeys(following, round(self._page_width() * self.devicePixelRatioF())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for number, rectangles in enumerate(self.highlights):
            if any(self.area_of(rectangle).contains(event.position()) for rectangle in rectangles):
                self.item_clicked.emit(number)
                return

    def _page_width(self) -> int:
        return max(50, round(self._zoom * (self.viewport().width() - 2 * _GAP)))

    def _lay_out(self) -> None:
        """Place the pages for the present width, keeping the same spot in the middle."""
        down, across, size = self.verticalScrollBar(), self.horizontalScrollBar(), self.viewport().size()
        spot = (down.value() + size.height() / 2) / max(1, self._tops[-1]) if down.value() else 0
        width = self._page_width()
        self._tops = list(accumulate((width * shape + _GAP for shape in self._shapes), initial=float(_GAP)))
        for bar, whole, shown in ((down, self._tops[-1], size.height()), (across, width + 2 * _GAP, size.width())):
            bar.setRange(0, max(0, round(whole) - shown))
            bar.setPageStep(shown)
            bar.setSingleStep(30)
        down.setValue(round(spot * self._tops[-1] - size.height() / 2))
        across.setValue(across.maximum() // 2)
        self.viewport().update()

    def _visible_pages(self) -> range:
        top = self.verticalScrollBar().value()
        last = min(len(self._shapes), bisect_right(self._tops, top + self.viewport().height()))
        return range(max(1, bisect_right(self._tops, top)), last + 1)

    def _paint_page(self, painter: QPainter, number: int) -> None:
        area = self.area_of(Rectangle(number, 0, 0, 1, 1))
        painter.fillRect(area, Qt.GlobalColor.white)
        if number in self.source.pictures:
            painter.drawImage(area, self.source.pictures[number])
        elif number in self.source.failures:
            painter.setPen(Qt.GlobalColor.black)
            message = f"Page {number} cannot be shown. {self.source.failures[number]}"
            painter.drawText(area.adjusted(40, 60, -40, 0), Qt.TextFlag.TextWordWrap, message)

    def _paint_score(self, painter: QPainter) -> None:
        if not (self._pick and self.picked):
            return
        first, text = self.picked[0], f"{self._pick.score:.2f}"
        line, page = self.area_of(first), self.area_of(Rectangle(first.page, 0, 0, 1, 1))
        badge = QRectF(0, 0, self.fontMetrics().horizontalAdvance(text) + 10, self.fontMetrics().height() + 2)
        badge.moveCenter(QPointF(max(0, page.left()) + badge.width() / 2 + 2, line.center().y()))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_BADGE_COLOUR)
        painter.drawRoundedRect(badge, 4, 4)
        painter.setPen(Qt.GlobalColor.white)
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, text)

    def _highlight(self, found: list[list[Rectangle]]) -> None:
        self.highlights = found
        self.viewport().update()

    def _revealed(self, pick: Item | ScoredCandidate, found: list[list[Rectangle]]) -> None:
        if pick is not self._pick:
            return
        self.picked = found[0]
        if self.picked:
            first, last, shown = self.area_of(self.picked[0]), self.area_of(self.picked[-1]), self.viewport().rect()
            if not (QRectF(shown).contains(first) and QRectF(shown).contains(last)):
                down, across = self.verticalScrollBar(), self.horizontalScrollBar()
                down.setValue(down.value() + round(first.top() - shown.height() / 4))
                across.setValue(across.value() + round(first.united(last).center().x() - shown.width() / 2))
        self.viewport().update()
