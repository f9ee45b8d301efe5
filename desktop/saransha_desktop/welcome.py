"""What the window shows before anything is open."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget


class Welcome(QWidget):
    def __init__(self, actions: list[QAction]) -> None:
        super().__init__()
        words = QLabel(
            "<h1>Drop judgments, Acts or Bills here</h1>"
            "<p>PDFs, Word documents, saved web pages or plain text, in Sinhala or English.</p>"
            "<p>One at a time or by the folder. Nothing leaves this computer.</p>"
        )
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = QHBoxLayout()
        buttons.addStretch()
        for action in actions:
            button = QPushButton(action.iconText())
            button.clicked.connect(action.trigger)
            buttons.addWidget(button)
        buttons.addStretch()
        layout = QVBoxLayout(self)
        layout.addStretch(2)
        layout.addWidget(words)
        layout.addSpacing(16)
        layout.addLayout(buttons)
        layout.addStretch(3)
