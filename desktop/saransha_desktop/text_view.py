"""The middle, for a document without pages: its text as it was read, with the brief's sources highlighted."""

from bisect import bisect_right

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QTextCursor, QWheelEvent
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QTextEdit

from saransha import Item, ScoredCandidate, Span
from saransha_desktop.documents import Entry
from saransha_desktop.jobs import Summarised
from saransha_desktop.page_view import ITEM_COLOUR, PICKED_COLOUR, ZOOM_STEP, ZOOMS

# Qt would take either for the end of a paragraph.
_FRAME_MARKS = str.maketrans("\ufdd0\ufdd1", "\ufffd\ufffd")


class TextView(QPlainTextEdit):
    item_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self.setAccessibleName("Text")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMinimumWidth(280)
        self.document().setDocumentMargin(24)
        self._result: Summarised | None = None
        self._text = ""
        self._starts: list[int] = []  # of the paragraphs
        self._highlights: list[list[QTextCursor]] = []  # of each item
        self._size, self._zoom = 1.1 * self.font().pointSizeF(), 1.0
        self.zoom(None)

    def show_entry(self, entry: Entry | None) -> None:
        result = entry.result if entry else None
        if result is self._result:
            return
        self._result = result
        text = result.document.text if result else ""
        if text != self._text:
            self._text = text
            self._starts = [paragraph.span[0] for paragraph in result.document.reading.paragraphs] if result else []
            self.setPlainText(text.translate(_FRAME_MARKS).replace("\n", "\n\n"))
        self._highlights = [list(map(self._cursor, item.spans)) for item in result.brief.items] if result else []
        self._paint([])

    def reveal(self, pick: Item | ScoredCandidate) -> None:
        """Highlight an item or a candidate, and scroll to it."""
        if not self._result:
            return
        picked = list(map(self._cursor, pick.spans))
        self._paint(picked)
        start = self.textCursor()
        start.setPosition(picked[0].selectionStart())
        shown = self.viewport().rect()
        if not (shown.contains(self.cursorRect(start)) and shown.contains(self.cursorRect(picked[-1]))):
            self.setTextCursor(start)
            self.centerCursor()

    def zoom(self, factor: float | None) -> None:
        """Enlarge by a factor or, with None, go back to the usual size."""
        self._zoom = min(max(self._zoom * factor, ZOOMS[0]), ZOOMS[1]) if factor else 1
        font = self.font()
        font.setPointSizeF(self._size * self._zoom)
        self.setFont(font)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        # A drag selects text to copy, and must not move the view.
        if self.textCursor().hasSelection():
            return
        at = self.cursorForPosition(event.position().toPoint()).position()
        for number, cursors in enumerate(self._highlights):
            if any(cursor.selectionStart() <= at < cursor.selectionEnd() for cursor in cursors):
                self.item_clicked.emit(number)
                return

    def _cursor(self, span: Span) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._position(span[0]))
        cursor.setPosition(self._position(span[1]), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _position(self, offset: int) -> int:
        """Qt counts in UTF-16, and each paragraph here has a blank line after it."""
        paragraph = bisect_right(self._starts, offset) - 1
        within = len(self._text[self._starts[paragraph] : offset].encode("utf-16-le")) // 2
        return self.document().findBlockByNumber(2 * paragraph).position() + within

    def _paint(self, picked: list[QTextCursor]) -> None:
        items = [_selection(cursor, ITEM_COLOUR) for cursors in self._highlights for cursor in cursors]
        self.setExtraSelections(items + [_selection(cursor, PICKED_COLOUR) for cursor in picked])


def _selection(cursor: QTextCursor, colour: QColor) -> QTextEdit.ExtraSelection:
    selection = QTextEdit.ExtraSelection()
    selection.cursor = cursor
    selection.format.setBackground(colour)
    selection.format.setForeground(Qt.GlobalColor.black)  # on a dark theme too
    return selection
