"""Lists whose rows are cards of plain text: a label, a body and a footer. Nothing in them is taken for markup."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPalette
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

Index = QModelIndex | QPersistentModelIndex

ROOT = QModelIndex()
CARD = Qt.ItemDataRole.UserRole + 1
_PADDING, _SPACING = 10, 3


class Card:
    """Not a tuple, which Qt would turn into a list on its way through a model."""

    def __init__(self, label: str, body: str, footer: str, *, alert: bool = False) -> None:
        self.label, self.body, self.footer, self.alert = label, body, footer, alert


class _Block(NamedTuple):
    text: str
    font: QFont
    colour: QColor
    height: int


def alert_colour(palette: QPalette) -> QColor:
    return QColor("#ff9c8f" if palette.base().color().lightness() < 128 else "#a12a1e")


def quiet_colour(palette: QPalette) -> QColor:
    colour = QColor(palette.text().color())
    colour.setAlpha(165)
    return colour


class CardList(QListView):
    def __init__(self, name: str, *, wrap: bool) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(_CardDelegate(self, wrap))
        self.setUniformItemSizes(not wrap)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(wrap)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if wrap:
            # A bar that came and went would change the width that the rows were measured for.
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(20)


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, wrap: bool) -> None:
        super().__init__(view)
        self._view = view
        self._flags = (Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextSingleLine).value
        self._wrap = wrap

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        height = sum(block.height + _SPACING for block in self._blocks(index.data(CARD)))
        return QSize(0, height - _SPACING + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area, palette = option.rect, self._view.palette()
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            accent = QColor(palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Highlight))
            painter.fillRect(QRect(area.left(), area.top(), 3, area.height()), accent)
            accent.setAlpha(55 if self._view.hasFocus() else 30)
            painter.fillRect(area, accent)
        painter.fillRect(QRect(area.left(), area.bottom(), area.width(), 1), QColor(128, 128, 128, 50))
        top = area.top() + _PADDING
        for text, font, colour, height in self._blocks(index.data(CARD)):
            painter.setFont(font)
            painter.setPen(colour)
            painter.drawText(QRect(area.left() + _PADDING, top, self._width(), height), self._flags, text)
            top += height + _SPACING
        painter.restore()

    def _width(self) -> int:
        return self._view.viewport().width() - 2 * _PADDING

    def _blocks(self, card: Card) -> Iterator[_Block]:
        palette, body = self._view.palette(), self._view.font()
        small, bold = QFont(body), QFont(body)
        small.setPointSizeF(0.9 * body.pointSizeF())
        bold.setBold(True)
        alert = alert_colour(palette) if card.alert else None
        for text, font, colour in (
            (card.label, bold, alert or palette.text().color()),
            (card.body, body, palette.text().color()),
            (card.footer, small, (None if card.label else alert) or quiet_colour(palette)),
        ):
            metrics = QFontMetrics(font)
            if text and self._wrap:
                yield _Block(
                    text, font, colour, metrics.boundingRect(0, 0, self._width(), 0, self._flags, text).height()
                )
            elif text:
                # Room for Sinhala, whose fonts are taller.
                line = metrics.elidedText(text, Qt.TextElideMode.ElideRight, self._width())
                yield _Block(line, font, colour, round(1.15 * metrics.height()))
