"""Starts Qt and shows the window."""

import signal
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

import saransha_resources
from saransha_desktop.window import Window

_SIZE = QSize(1500, 950)


def run(paths: list[Path]) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler cannot interrupt Qt's loop
    application = QApplication(["Saransha"])
    application.setWindowIcon(QIcon(str(saransha_resources.FOLDER / "icons" / "saransha.svg")))
    window = Window()
    window.resize(_SIZE.boundedTo(application.primaryScreen().availableSize() * 0.95))
    if paths:
        window.documents.open(paths)
    window.show()
    return application.exec()
