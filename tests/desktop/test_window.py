import multiprocessing
import subprocess
import sys

import docx
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QTextCursor
from PySide6.QtWidgets import QFileDialog, QInputDialog, QLineEdit, QMessageBox

import faults
import saransha
from pdfs import ENGLISH_ACT, JUDGMENT, SAMPLES, SINHALA_ACT, locked, prose, scanned, setter_of
from saransha_desktop import jobs
from saransha_desktop.cards import CARD
from saransha_desktop.page_view import ITEM_COLOUR, PICKED_COLOUR
from saransha_desktop.window import Window

PATIENCE = 60_000


class Driver:
    def __init__(self, qtbot, workers=None):
        self.qtbot, self.window = qtbot, Window(workers)
        qtbot.addWidget(self.window)
        self.window.resize(1300, 700)
        self.window.show()

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def open(self, *paths):
        with self.qtbot.waitSignal(self.window.documents.found, timeout=PATIENCE):
            self.window.documents.open(list(paths))
        return self.settle()

    def settle(self):
        self.until(lambda: not self.window.documents.busy and self.window.progress.isHidden())
        return self.window.documents.entries

    def click(self, view, row):
        index = view.model().index(row, 0)
        view.scrollTo(index)
        self.qtbot.mouseClick(view.viewport(), Qt.LeftButton, pos=view.visualRect(index).center())

    def answer(self, action, path):
        action.trigger()
        dialog = next(dialog for dialog in self.window.findChildren(QFileDialog) if dialog.isVisible())
        dialog.findChild(QLineEdit).setText(str(path))
        dialog.accept()

    def assert_shows(self, spans):
        """The passage's own rectangles are on screen, painted over the real page."""
        pages, reading = self.window.pages, self.window.current.result.document.reading
        view = saransha.PageView(reading.original)
        expected = [box for span in spans for box in view.rectangles(span, reading.placements_in(span))]
        self.until(lambda: pages.picked == expected and expected[0].page in pages.source.pictures)
        area = pages.area_of(expected[0]).toRect()
        assert pages.viewport().rect().contains(area)
        image = pages.viewport().grab(area).toImage()
        colours = [image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())]
        assert PICKED_COLOUR in colours
        assert any(colour.lightness() < 110 for colour in colours)


@pytest.fixture
def driver(qtbot):
    return Driver(qtbot)


@pytest.mark.parametrize("path", [JUDGMENT, SINHALA_ACT], ids=["judgment", "Sinhala Act"])
def test_clicking_an_item_scrolls_to_its_highlight(driver, path):
    (entry,) = driver.open(path)
    items, view = entry.result.brief.items, driver.window.panel.items
    assert [view.model().index(row, 0).data(CARD).body for row in range(len(items))] == [item.text for item in items]
    driver.click(view, len(items) - 1)
    driver.assert_shows(items[-1].spans)
    assert driver.window.pages.verticalScrollBar().value() > 0


def test_a_scan_is_recognised_and_its_items_are_marked_and_shown(driver, ocr, save):
    (entry,) = driver.open(save(scanned(ENGLISH_ACT.read_bytes(), skew=1)))
    items, view = entry.result.brief.items, driver.window.panel.items
    assert all("read by OCR" in view.model().index(row, 0).data(CARD).footer for row in range(len(items)))
    driver.click(view, len(items) - 1)
    driver.assert_shows(items[-1].spans)


def test_candidates_are_listed_by_score_and_clicking_one_shows_it(driver):
    (entry,) = driver.open(JUDGMENT)
    tab = driver.window.panel.candidates
    driver.window.panel.tabs.setCurrentWidget(tab)
    ranked = sorted(entry.result.brief.candidates, key=lambda candidate: -candidate.score)
    assert [tab.model.index(row, 0).data() for row in range(len(ranked))] == [f"{c.score:.3f}" for c in ranked]
    driver.click(tab.table, len(ranked) - 1)
    driver.assert_shows(ranked[-1].spans)
    assert ranked[-1].text in tab.details.toPlainText()


def test_clicking_a_highlight_selects_its_item_at_any_zoom(driver):
    driver.open(ENGLISH_ACT)
    pages = driver.window.pages
    pages.zoom(0.7)
    driver.until(lambda: pages.highlights)
    driver.qtbot.mouseClick(
        pages.viewport(), Qt.LeftButton, pos=pages.area_of(pages.highlights[2][0]).center().toPoint()
    )
    assert driver.window.panel.items.currentIndex().row() == 2


def test_a_dropped_folder_is_summarised_once_and_exported_as_one_document(driver, tmp_path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(SAMPLES)])
    drop = QDropEvent(QPointF(9, 9), Qt.MoveAction | Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier)
    driver.window.dropEvent(drop)
    assert drop.dropAction() == Qt.CopyAction
    driver.until(lambda: driver.window.documents.entries)
    entries = driver.open(JUDGMENT)
    assert len(entries) == 3
    driver.until(driver.window.export_all.isEnabled)
    driver.answer(driver.window.export_all, tmp_path / "Silva v. Perera")
    # Quitting waits for the file.
    driver.window.close()
    driver.until(driver.window.isHidden)
    text = "\n".join(paragraph.text for paragraph in docx.Document(tmp_path / "Silva v. Perera.docx").paragraphs)
    assert all(item.text in text for entry in entries for item in entry.result.brief.items)
    assert not multiprocessing.active_children()


def test_an_export_that_cannot_be_saved_says_so(driver, tmp_path):
    driver.open(JUDGMENT)
    driver.window.export.trigger()
    driver.window.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "gone" / "brief.docx"))
    driver.until(lambda: driver.window.findChild(QMessageBox))
    assert "was not saved" in driver.window.findChild(QMessageBox).text()


def test_a_file_chosen_in_the_dialog_can_be_summarised_another_way_and_closed(driver):
    driver.answer(driver.window.open_files, ENGLISH_ACT)
    driver.until(lambda: driver.window.current)
    driver.window.method.setCurrentText("SinBrief")
    (entry,) = driver.settle()
    assert entry.result.brief.method == "sinbrief"
    assert driver.window.panel.items.model().index(0, 0).data(CARD).label.startswith("Machine-composed")
    driver.click(driver.window.panel.items, 0)
    driver.assert_shows(entry.result.brief.items[0].spans)
    driver.window.remove.trigger()
    driver.until(lambda: not driver.window.pages.isVisible())
    assert not driver.window.export.isEnabled()


def test_a_file_that_stalls_or_crashes_is_named_and_the_others_finish(qtbot, save, monkeypatch):
    monkeypatch.setattr(jobs, "summarise", faults.summarise_badly)
    driver = Driver(qtbot, saransha.Workers(1, seconds=5))
    entries = driver.open(
        *(save(JUDGMENT.read_bytes(), f"{name}.pdf") for name in ("crashes", "good", "stalls", "too"))
    )
    assert [entry.error.code if entry.error else None for entry in entries] == ["crashed", None, "timeout", None]
    assert driver.window.panel.warnings.text() == entries[0].error.message


def test_cancel_stops_a_stalled_file_and_keeps_finished_briefs(driver, save, monkeypatch):
    monkeypatch.setattr(jobs, "summarise", faults.summarise_badly)
    (finished,) = driver.open(JUDGMENT)
    driver.window.documents.open([save(b"", "stalls.pdf")])
    driver.until(lambda: driver.window.current.state.startswith("Reading page") and driver.window.cancel.isVisible())
    driver.qtbot.mouseClick(driver.window.cancel, Qt.LeftButton)
    assert driver.settle()[1].state == "Stopped before it was read."
    assert finished.result
    assert driver.window.panel.retry_button.isVisible()


def test_another_document_opens_at_its_top_and_is_selected_when_the_first_is_closed(driver):
    driver.open(SAMPLES)
    items = driver.window.panel.items
    items.scrollToBottom()
    driver.window.remove.trigger()
    assert [index.row() for index in driver.window.list.selectedIndexes()] == [0]
    assert (driver.window.current.path, items.verticalScrollBar().value()) == (SINHALA_ACT, 0)


def test_a_locked_file_opens_with_its_password(driver, save):
    (entry,) = driver.open(save(locked(JUDGMENT.read_bytes(), "secret")))
    driver.qtbot.mouseClick(driver.window.panel.retry_button, Qt.LeftButton)
    dialog = driver.window.findChild(QInputDialog)
    dialog.setTextValue("secret")
    dialog.accept()
    driver.until(lambda: entry.result and driver.window.pages.source.pictures)


def test_scrolling_while_fifty_files_import_changes_no_brief(driver, save):
    paths = [save(setter_of(prose(90, seed)), f"{seed:02}.pdf") for seed in range(50)]
    bar = driver.window.pages.verticalScrollBar()
    driver.window.documents.settled.connect(lambda: bar.setValue((bar.value() + 400) % (bar.maximum() + 1)))
    assert [entry.result.brief for entry in driver.open(*paths)] == list(map(saransha.summarize, paths))


def test_an_original_that_has_gone_keeps_its_brief_and_the_page_says_why(driver, save):
    path = save(JUDGMENT.read_bytes(), "z.pdf")
    driver.open(save(ENGLISH_ACT.read_bytes(), "a.pdf"), path)
    path.unlink()
    driver.click(driver.window.list, 1)
    driver.until(lambda: driver.window.pages.source.failures)
    assert driver.window.panel.items.model().rowCount() > 0


def test_the_windows_own_process_never_loads_pdfium():
    script = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from saransha_desktop.window import Window
application, window = QApplication([]), Window()
window.documents.open([Path(sys.argv[1])])
window.pages.source.changed.connect(window.close)
window.show()
application.exec()
print(len(window.pages.source.pictures), "pypdfium2" in sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", script, JUDGMENT], capture_output=True, timeout=60, check=True)
    assert run.stdout.strip() == b"1 False"


def test_a_document_without_pages_is_shown_as_text_with_its_highlights(driver, save):
    # Each paragraph has a character that Qt counts as two, and something that looks like markup.
    text = "\n".join(f"See 𝔸 and <b>this</b>. {prose(4, seed)}" for seed in range(60))
    entry, _ = driver.open(save(text.encode(), "a.txt"), save(JUDGMENT.read_bytes(), "b.pdf"))
    window, view, items = driver.window, driver.window.text, entry.result.brief.items

    def marked(colour):
        return [
            QTextCursor(mark.cursor) for mark in view.extraSelections() if mark.format.background().color() == colour
        ]

    assert (view.isVisible(), window.pages.isVisible(), "page" in entry.state) == (True, False, False)
    assert window.panel.candidates.model.headerData(2, Qt.Horizontal) == "Order"
    assert view.toPlainText().split() == text.split()
    assert [cursor.selectedText() for cursor in marked(ITEM_COLOUR)] == [
        text[slice(*span)] for item in items for span in item.spans
    ]
    driver.click(window.panel.items, len(items) - 1)
    picked = marked(PICKED_COLOUR)[0]
    assert picked.selectedText() == text[slice(*items[-1].spans[0])]
    picked.setPosition(picked.selectionStart() + 3)
    assert view.verticalScrollBar().value() > 0
    assert view.viewport().rect().contains(view.cursorRect(picked))
    window.panel.items.selectionModel().clear()
    driver.qtbot.mouseClick(view.viewport(), Qt.LeftButton, pos=view.cursorRect(picked).center())
    assert window.panel.items.currentIndex().row() == len(items) - 1
    driver.click(window.list, 1)
    driver.click(window.panel.items, 0)
    driver.assert_shows(window.current.result.brief.items[0].spans)
