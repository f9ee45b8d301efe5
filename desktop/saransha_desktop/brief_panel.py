"""The right-hand side: a document's facts, brief, candidates and authorities, or why it has none."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QFontDatabase, QPalette, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QFormLayout, QLabel, QPushButton, QSizePolicy, QTabWidget, QVBoxLayout, QWidget

from saransha import Brief, Item, wording
from saransha_desktop import system
from saransha_desktop.candidates import CandidatesTab
from saransha_desktop.cards import CARD, Card, CardList, Index, alert_colour, quiet_colour
from saransha_desktop.documents import Entry


class BriefPanel(QWidget):
    picked = Signal(object)  # an item or a candidate
    retry = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._brief: Brief | None = None
        self.title = self._label(scale=1.2, bold=True)
        self.details = self._label(quiet_colour(self.palette()))
        self.facts = QFormLayout()
        self.facts.setVerticalSpacing(2)
        self.facts.setHorizontalSpacing(12)
        self.facts.setContentsMargins(0, 0, 0, 6)
        self.facts.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.warnings = self._label(alert_colour(self.palette()))
        self._provenance = self._label(quiet_colour(self.palette()), scale=0.85)
        self.retry_button = QPushButton()
        self.retry_button.clicked.connect(self.retry)
        self._cards = QStandardItemModel(self)
        self.items = CardList("Brief", wrap=True)
        self.items.setModel(self._cards)
        self.items.selectionModel().currentChanged.connect(self._pick)
        self.items.clicked.connect(self._pick)
        self.candidates = CandidatesTab()
        self.candidates.picked.connect(self.picked)
        self._cited = QStandardItemModel(self)
        self.authorities = CardList("Authorities", wrap=True)
        self.authorities.setModel(self._cited)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.items, "Brief")
        self.tabs.addTab(self.candidates, "Candidates")
        self.tabs.addTab(self.authorities, "Authorities")
        policy = self.tabs.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.tabs.setSizePolicy(policy)
        layout = QVBoxLayout(self)
        layout.addWidget(self.title)
        layout.addWidget(self.details)
        layout.addLayout(self.facts)
        layout.addWidget(self.warnings)
        layout.addWidget(self.retry_button, alignment=Qt.AlignmentFlag.AlignLeft)
        layout.addWidget(self.tabs, stretch=1)
        layout.addWidget(self._provenance)
        self.setMinimumWidth(300)
        self.show_entry(None)

    def show_entry(self, entry: Entry | None) -> None:
        brief = entry.result.brief if entry and entry.result else None
        error = entry.error if entry and not entry.working else None
        self.title.setText(brief.title if brief else entry.path.name if entry else "")
        self.details.setText(entry.state if entry and not error else "")
        self.details.setVisible(not error)
        warnings = [error.message] if error else list(brief.warnings if brief else [])
        if brief and brief.language == "si" and not QFontDatabase.families(QFontDatabase.WritingSystem.Sinhala):
            warnings.append(system.sinhala_font_advice())
        self.warnings.setText("\n".join(warnings))
        self.warnings.setVisible(bool(warnings))
        self.retry_button.setText("Enter password…" if error and error.code == "encrypted" else "Try again")
        self.retry_button.setVisible(bool(entry and not entry.working and not brief))
        self.tabs.setVisible(brief is not None)
        if brief is not self._brief:
            self._brief = brief
            self._provenance.setText(wording.provenance(brief) if brief else "")
            paged = bool(entry and entry.result and entry.result.paged)
            self.candidates.model.load(brief.candidates if brief else [], paged=paged)
            self._cards.clear()
            for item in brief.items if brief else []:
                self._cards.appendRow(_row(item))
            self._show_facts(brief)
            self.items.scrollToTop()
            self.candidates.table.scrollToTop()

    def select_item(self, number: int) -> None:
        self.tabs.setCurrentWidget(self.items)
        self.items.setCurrentIndex(self._cards.index(number, 0))

    def _show_facts(self, brief: Brief | None) -> None:
        while self.facts.rowCount():
            self.facts.removeRow(0)
        for name, value in wording.facts(brief) if brief else []:
            heading, label = self._label(quiet_colour(self.palette())), self._label()
            heading.setWordWrap(False)
            heading.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            heading.setText(name)
            label.setText(value)
            self.facts.addRow(heading, label)
        self._cited.clear()
        for authority in brief.authorities if brief else []:
            row = QStandardItem(wording.reference(authority))
            row.setData(Card("", row.text(), f"{authority['kind'].capitalize()} · {wording.mentions(authority)}"), CARD)
            self._cited.appendRow(row)
        self.authorities.scrollToTop()
        self.tabs.setTabVisible(self.tabs.indexOf(self.authorities), self._cited.rowCount() > 0)

    def _pick(self, index: Index) -> None:
        if self._brief and index.isValid():
            self.picked.emit(self._brief.items[index.row()])

    def _label(self, colour: QColor | None = None, scale: float = 1, *, bold: bool = False) -> QLabel:
        label = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        # A long file name must not widen the panel.
        policy = label.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        label.setSizePolicy(policy)
        font, palette = label.font(), label.palette()
        font.setPointSizeF(scale * font.pointSizeF())
        font.setBold(bold)
        label.setFont(font)
        if colour:
            palette.setColor(QPalette.ColorRole.WindowText, colour)
            label.setPalette(palette)
        return label


def _row(item: Item) -> QStandardItem:
    # The row's own text is what Copy takes and what a screen reader says.
    text = wording.shown(item.text)
    mark = "" if item.verbatim else f"{wording.MACHINE_COMPOSED}: "
    row = QStandardItem(f"{mark}{text} [{wording.citation(item)}]")
    footer = f"{wording.citation(item)} · score {item.score:.2f}"
    row.setData(Card(wording.label(item), text, footer, alert=not item.verbatim), CARD)
    return row
