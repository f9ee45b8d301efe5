"""Exporting briefs to Word from the window."""

from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from saransha import Brief, DocumentError, Failure, Workers
from saransha_desktop import jobs
from saransha_desktop.background import Background
from saransha_desktop.documents import Entry

_SECONDS = 600


class Exporter(QObject):
    finished = Signal(str)  # a message for the status bar

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._background = Background(self, Workers(1, seconds=_SECONDS))
        self.pending = 0

    def ask_and_export(self, entries: list[Entry]) -> None:
        dialog = QFileDialog(self._window, "Export to Word", str(entries[0].path.parent), "Word documents (*.docx)")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("docx")
        dialog.selectFile(f"{entries[0].path.stem} brief.docx" if len(entries) == 1 else "Briefs.docx")
        dialog.fileSelected.connect(lambda name: self._export(entries, Path(name)))
        dialog.open()

    def close(self) -> None:
        self._background.close()

    def _export(self, entries: list[Entry], path: Path) -> None:
        self.pending += 1
        if path.suffix.lower() != ".docx":
            # Qt takes ". Perera" for the ending of "Silva v. Perera". The dialog did not ask about this name.
            names = (f"{path.name}{f' ({copy})' if copy > 1 else ''}.docx" for copy in count(1))
            path = next(named for named in map(path.with_name, names) if not named.exists())
        work = partial(jobs.export, [_outcome(entry) for entry in entries], path)
        self._background.run(work, partial(self._done, path), lambda error: self._done(path, error.message))

    def _done(self, path: Path, problem: str | None) -> None:
        self.pending -= 1
        if problem:
            text = f"{path.name} was not saved: {problem.rstrip('.')}. If it is open in Word, close it and try again."
            box = QMessageBox(QMessageBox.Icon.Warning, "Export to Word", text, parent=self._window)
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            box.open()
        self.finished.emit("" if problem else f"Saved {path}")


def _outcome(entry: Entry) -> Brief | Failure:
    if entry.result:
        return replace(entry.result.brief, candidates=[])
    return Failure(str(entry.path), entry.error or DocumentError("missing", "It had not been read yet."))
