"""The window: documents on the left, their pages or text in the middle, the brief on the right."""

from collections.abc import Callable
from html import escape
from pathlib import Path

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import (
    QComboBox,
    QFileDialog,
    QInputDialog,
    QLabel,
    QLineEdit,
    QMainWindow,
    QMenu,
    QProgressBar,
    QPushButton,
    QSplitter,
    QStackedWidget,
)

import saransha_resources
from saransha import DOCUMENT_ENDINGS, Options, Workers, wording
from saransha_desktop.brief_panel import BriefPanel
from saransha_desktop.cards import CardList
from saransha_desktop.documents import Documents, Entry
from saransha_desktop.exporting import Exporter
from saransha_desktop.page_view import ZOOM_STEP, PageView
from saransha_desktop.text_view import TextView
from saransha_desktop.welcome import Welcome

_LENGTHS = (150, 300, 600, 1000)
_STEPS = 1000  # of the progress bar

_Key = QKeySequence.StandardKey


class Window(QMainWindow):
    def __init__(self, workers: Workers | None = None) -> None:
        super().__init__()
        self.setWindowTitle("Saransha")
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.documents = Documents(self, workers or Workers())
        self.exporter = Exporter(self)
        self.list = CardList("Documents", wrap=False)
        self.list.setModel(self.documents)
        self.list.setSelectionMode(CardList.SelectionMode.ExtendedSelection)
        self.pages, self.text = PageView(), TextView()
        self._middle = QStackedWidget()
        self.panel = BriefPanel()
        self._closing = False
        self._build_menus()
        self._build_tool_bar()
        self._build_status_bar()
        self._build_panes()
        self.list.selectionModel().currentChanged.connect(self._refresh)
        self.list.selectionModel().selectionChanged.connect(self._refresh)
        self.documents.settled.connect(self._refresh)
        self.documents.progressed.connect(self._show_progress)
        self.documents.found.connect(self._opened)
        self.documents.refused.connect(self.statusBar().showMessage)
        self.exporter.finished.connect(self._exported)
        self.panel.retry.connect(self._retry)
        for view in (self.pages, self.text):
            self._middle.addWidget(view)
            self.panel.picked.connect(view.reveal)
            view.item_clicked.connect(self.panel.select_item)
        self._refresh()

    @property
    def current(self) -> Entry | None:
        row = self.list.currentIndex().row()
        return self.documents.entries[row] if 0 <= row < len(self.documents.entries) else None

    @property
    def _view(self) -> PageView | TextView:
        result = self.current.result if self.current else None
        return self.text if result and not result.paged else self.pages

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            # Never a move, after which the file manager would delete the originals.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.documents.open([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        self._closing = self.exporter.pending > 0
        if self._closing:
            self.statusBar().showMessage("Finishing the export…")
            event.ignore()
            return
        self.documents.close()
        self.pages.source.close()
        self.exporter.close()

    def _build_menus(self) -> None:
        def add(menu: QMenu, text: str, keys: str | _Key, do: Callable[[], object]) -> QAction:
            action = menu.addAction(text)
            action.setShortcut(QKeySequence(keys))
            action.triggered.connect(lambda: do())
            return action

        file = self.menuBar().addMenu("&File")
        self.open_files = add(
            file, "&Open files…", _Key.Open, lambda: self._ask_for(QFileDialog.FileMode.ExistingFiles)
        )
        self.open_folder = add(
            file, "Open &folder…", "Ctrl+Shift+O", lambda: self._ask_for(QFileDialog.FileMode.Directory)
        )
        samples = saransha_resources.FOLDER / "samples"
        self.open_samples = add(file, "Open the &samples", "", lambda: self.documents.open([samples]))
        file.addSeparator()
        self.export = add(file, "&Export to Word…", "Ctrl+E", lambda: self.exporter.ask_and_export(self._selected()))
        self.export_all = add(
            file,
            "Export &all to Word…",
            "Ctrl+Shift+E",
            lambda: self.exporter.ask_and_export([*self.documents.entries]),
        )
        file.addSeparator()
        self.remove = add(file, "&Close document", "Ctrl+W", self._remove)
        add(file, "&Quit", "Ctrl+Q", self.close)
        view = self.menuBar().addMenu("&View")
        zoom_in = add(view, "Zoom &in", _Key.ZoomIn, lambda: self._view.zoom(ZOOM_STEP))
        zoom_in.setShortcuts([zoom_in.shortcut(), QKeySequence("Ctrl+=")])
        add(view, "Zoom &out", _Key.ZoomOut, lambda: self._view.zoom(1 / ZOOM_STEP))
        add(view, "&Fit width", "Ctrl+0", lambda: self._view.zoom(None))

    def _build_tool_bar(self) -> None:
        self.method, self.length = QComboBox(), QComboBox()
        for method, name in wording.METHOD_NAMES.items():
            self.method.addItem(name, method)
        self.length.addItem("Standard", None)
        for words in _LENGTHS:
            self.length.addItem(f"{words:,} words", words)
        bar = self.addToolBar("Tools")
        bar.setMovable(False)
        bar.addActions([self.open_files, self.open_folder])
        bar.addSeparator()
        for name, box in (("Method", self.method), ("Length", self.length)):
            bar.addWidget(QLabel(name, margin=6))
            bar.addWidget(box)
            box.setAccessibleName(name)
            box.currentIndexChanged.connect(self._use_options)
        bar.addSeparator()
        bar.addActions([self.export, self.export_all])

    def _build_status_bar(self) -> None:
        self.progress = QProgressBar(maximum=_STEPS)
        self.progress.setMaximumWidth(260)
        self.cancel = QPushButton("Cancel")
        self.cancel.setShortcut("Esc")
        self.cancel.clicked.connect(self.documents.cancel)
        for widget in (self.progress, self.cancel):
            self.statusBar().addPermanentWidget(widget)
            widget.hide()

    def _build_panes(self) -> None:
        panes = QSplitter(childrenCollapsible=False)
        for pane in (self.list, self._middle, self.panel):
            panes.addWidget(pane)
        panes.setSizes([2000, 4700, 3300])
        self._stack = QStackedWidget()
        self._stack.addWidget(Welcome([self.open_files, self.open_folder, self.open_samples]))
        self._stack.addWidget(panes)
        self.setCentralWidget(self._stack)

    def _selected(self) -> list[Entry]:
        rows = sorted(index.row() for index in self.list.selectionModel().selectedIndexes())
        return [self.documents.entries[row] for row in rows] or ([self.current] if self.current else [])

    def _refresh(self) -> None:
        self._stack.setCurrentIndex(bool(self.documents.entries))
        self.panel.show_entry(self.current)
        self._middle.setCurrentWidget(self._view)
        for view in (self.pages, self.text):
            view.show_entry(self.current if view is self._view else None)
        for action, entries in ((self.export, self._selected()), (self.export_all, self.documents.entries)):
            action.setEnabled(any(entry.result for entry in entries) and not any(entry.working for entry in entries))
        self.remove.setEnabled(self.current is not None)

    def _ask_for(self, mode: QFileDialog.FileMode) -> None:
        patterns = " ".join(f"*{ending} *{ending.upper()}" for ending in sorted(DOCUMENT_ENDINGS))
        folder = str(self.current.path.parent) if self.current else ""
        dialog = QFileDialog(self, "Open", folder, f"PDF, Word, web page or text ({patterns});;All files (*)")
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(mode)
        dialog.filesSelected.connect(lambda names: self.documents.open(list(map(Path, names))))
        dialog.open()

    def _opened(self, entries: list[Entry], passed_over: int) -> None:
        notes = [] if entries else ["No documents found."]
        notes += [f"Passed over {passed_over} document(s) in .doc, .odt or .rtf."] if passed_over else []
        self.statusBar().showMessage(" ".join(notes))
        if entries:
            self.list.setCurrentIndex(self.documents.index(self.documents.entries.index(entries[0])))

    def _show_progress(self, done: float, total: int) -> None:
        self.progress.setValue(round(_STEPS * done / max(1, total)))
        self.progress.setFormat(f"{int(done):,} of {total:,}")
        for widget in (self.progress, self.cancel):
            widget.setVisible(total > 0)
        self._refresh()

    def _use_options(self) -> None:
        self.documents.use(Options(method=self.method.currentData(), words=self.length.currentData()), self.current)

    def _retry(self) -> None:
        entry = self.current
        if entry and entry.error and entry.error.code == "encrypted":
            dialog = QInputDialog(self)
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.setWindowTitle("Password")
            dialog.setLabelText(f"<p>Password for {escape(entry.path.name)}. It is not saved.</p>")
            dialog.setTextEchoMode(QLineEdit.EchoMode.Password)
            dialog.textValueSelected.connect(lambda password: self._unlock(entry, password))
            dialog.open()
        elif entry:
            self.documents.summarise(entry)

    def _unlock(self, entry: Entry, password: str) -> None:
        entry.password = password
        self.documents.summarise(entry)

    def _remove(self) -> None:
        for entry in self._selected():
            self.documents.remove(entry)
        self.list.selectionModel().select(self.list.currentIndex(), QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def _exported(self, message: str) -> None:
        self.statusBar().showMessage(message)
        if self._closing and message:
            self.close()
        self._closing = self._closing and bool(message)
