"""The open documents, each on its way to a brief."""

from dataclasses import dataclass, field
from functools import partial
from html import escape
from pathlib import Path

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt, QTimer, Signal

from saransha import DocumentError, Options, Workers, wording
from saransha_desktop import jobs
from saransha_desktop.background import Background
from saransha_desktop.cards import CARD, ROOT, Card, Index


@dataclass(eq=False)
class Entry:
    path: Path
    password: str | None = field(default=None, repr=False)
    result: jobs.Summarised | None = None
    error: DocumentError | None = None
    working: bool = False
    pages: tuple[int, int] | None = None  # read, and in all

    @property
    def state(self) -> str:
        if self.working and self.pages and self.path.suffix.lower() == ".pdf":
            return f"Reading page {self.pages[0]:,} of {self.pages[1]:,}…"
        if self.working:
            return "Reading…" if self.pages else "Waiting…"
        if self.error:
            return self.error.message
        return wording.description(self.result.brief) if self.result else "Stopped before it was read."


class Documents(QAbstractListModel):
    progressed = Signal(float, int)  # files done and files in all; (0, 0) at rest
    settled = Signal(object)  # an entry has its brief or its error
    found = Signal(list, int)  # the entries for what was opened, and how many other documents were passed over
    refused = Signal(str)

    def __init__(self, parent: QObject, workers: Workers) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self._options = Options()
        self._background = Background(self, workers)
        # Its own worker, so that a slow drive holds up neither the window nor the reading.
        self._finder = Background(self, Workers(1))
        self._working: set[Entry] = set()
        self._batch = 0
        # A folder of thousands changes state far more often than it is worth drawing.
        self._changes = QTimer(self, singleShot=True, interval=30)
        self._changes.timeout.connect(self._announce)

    @property
    def busy(self) -> bool:
        return bool(self._working)

    def open(self, paths: list[Path]) -> None:
        self._finder.run(partial(jobs.find, paths), self._add, lambda error: self.refused.emit(error.message))

    def summarise(self, entry: Entry) -> None:
        if entry.working:
            return
        entry.working, entry.pages = True, None
        self._working.add(entry)
        self._batch += 1
        self._background.run(
            partial(jobs.summarise, entry.path, self._options, entry.password),
            lambda result: self._settle(entry, result, None),
            lambda error: self._settle(entry, None, error),
            partial(self._advance, entry),
        )
        self._changed()

    def use(self, options: Options, first: Entry | None) -> None:
        """Summarise everything again in another way. Each old brief stays until its new one comes."""
        self._options = options
        self._stop()
        for entry in sorted(self.entries, key=lambda entry: entry is not first):
            if not entry.error:
                self.summarise(entry)

    def cancel(self) -> None:
        self._finder.cancel()
        self._stop()

    def _stop(self) -> None:
        self._background.cancel()
        for entry in self._working:
            entry.working = False
        self._working.clear()
        self._batch = 0
        self._changed()

    def remove(self, entry: Entry) -> None:
        row = self.entries.index(entry)
        self._working.discard(entry)
        self.beginRemoveRows(QModelIndex(), row, row)
        del self.entries[row]
        self.endRemoveRows()
        self._changed()

    def close(self) -> None:
        self._background.close()
        self._finder.close()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        entry = self.entries[index.row()]
        title = entry.result.brief.title if entry.result else entry.path.name
        if role == CARD:
            return Card("", title, entry.state, alert=bool(entry.error and not entry.working))
        if role == Qt.ItemDataRole.ToolTipRole:
            return f"<p>{escape(title)}</p><p>{escape(str(entry.path))}</p>"
        return f"{title}, {entry.state}" if role == Qt.ItemDataRole.DisplayRole else None

    def _add(self, found: tuple[list[Path], int]) -> None:
        paths, passed_over = found
        known = {entry.path: entry for entry in self.entries}
        entries = [known.get(path) or Entry(path) for path in paths]
        if new := [entry for entry in entries if entry.path not in known]:
            self.beginInsertRows(QModelIndex(), len(self.entries), len(self.entries) + len(new) - 1)
            self.entries += new
            self.endInsertRows()
        for entry in entries:
            self.summarise(entry)
        self.found.emit(entries, passed_over)

    def _advance(self, entry: Entry, done: int, total: int) -> None:
        entry.pages = (done, total)
        self._changed()

    def _settle(self, entry: Entry, result: jobs.Summarised | None, error: DocumentError | None) -> None:
        entry.result, entry.error, entry.working = result, error, False
        self._working.discard(entry)
        self._changed()
        self.settled.emit(entry)

    def _changed(self) -> None:
        if not self._changes.isActive():
            self._changes.start()

    def _announce(self) -> None:
        if not self._working:
            self._batch = 0
        if self.entries:
            self.dataChanged.emit(self.index(0), self.index(len(self.entries) - 1))
        begun = sum(entry.pages[0] / entry.pages[1] for entry in self._working if entry.pages)
        self.progressed.emit(self._batch - len(self._working) + begun, self._batch)
