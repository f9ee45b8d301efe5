"""The Candidates tab: everything that the method weighed, with its score."""

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QFrame, QHeaderView, QPlainTextEdit, QSplitter, QTableView

from saransha import ScoredCandidate, wording
from saransha_desktop.cards import ROOT, Index

_COLUMNS = ("Score", "Chosen", "Page", "Candidate")
_SCORE, _PAGE, _TEXT = 0, 2, 3


class CandidateTable(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[ScoredCandidate] = []
        self._order = (_SCORE, Qt.SortOrder.DescendingOrder)
        self._ranks: dict[int, int] = {}  # in reading order, by where each begins. Shown where there are no pages.

    def load(self, candidates: list[ScoredCandidate], *, paged: bool) -> None:
        starts = [] if paged else sorted({candidate.spans[0][0] for candidate in candidates})
        self._ranks = {start: rank for rank, start in enumerate(starts, 1)}
        self._show(candidates)

    def _show(self, candidates: list[ScoredCandidate]) -> None:
        column, order = self._order
        keys = (
            lambda candidate: candidate.score,
            lambda candidate: (not candidate.selected, -candidate.score),
            lambda candidate: candidate.spans[0],
            lambda candidate: candidate.text,
        )
        self.beginResetModel()
        self.rows = sorted(candidates, key=keys[column], reverse=order == Qt.SortOrder.DescendingOrder)
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (column, order)
        self._show(self.rows)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(_COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        if shown and section == _TEXT and self.rows and not self.rows[0].verbatim:
            return "Machine-composed"
        if shown and section == _PAGE and self._ranks:
            return "Order"
        return _COLUMNS[section] if shown else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        candidate = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            place = self._ranks.get(candidate.spans[0][0], candidate.page)
            cells = (
                f"{candidate.score:.3f}",
                "✓" * candidate.selected,
                str(place),
                wording.shown(candidate.text[:200]),
            )
            return cells[index.column()]
        if role == Qt.ItemDataRole.FontRole and candidate.selected:
            bold = QFont()
            bold.setBold(True)
            return bold
        if role == Qt.ItemDataRole.TextAlignmentRole and index.column() != _TEXT:
            return Qt.AlignmentFlag.AlignCenter
        return None


class CandidatesTab(QSplitter):
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self.model = CandidateTable(self)
        self.table = table = QTableView()
        table.setModel(self.model)
        table.setAccessibleName("Candidates")
        table.setFrameShape(QFrame.Shape.NoFrame)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setTabKeyNavigation(False)
        table.setAlternatingRowColors(True)
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.setHighlightSections(False)
        header.setSortIndicator(_SCORE, Qt.SortOrder.DescendingOrder)
        header.setSectionResizeMode(_TEXT, QHeaderView.ResizeMode.Stretch)
        for column, name in enumerate(_COLUMNS[:_TEXT]):
            header.resizeSection(column, header.fontMetrics().horizontalAdvance(name) + 28)
        table.setSortingEnabled(True)
        self.details = QPlainTextEdit(readOnly=True, placeholderText="Pick a candidate to see it in full.")
        self.details.setAccessibleName("The candidate and the parts of its score")
        self.details.setFrameShape(QFrame.Shape.NoFrame)
        self.addWidget(table)
        self.addWidget(self.details)
        self.setSizes([700, 250])
        table.selectionModel().currentRowChanged.connect(self._pick)
        table.clicked.connect(self._pick)
        self.model.modelReset.connect(self.details.clear)

    def _pick(self, index: Index) -> None:
        if not index.isValid():
            return
        candidate = self.model.rows[index.row()]
        parts = " · ".join(f"{name} {part:.2f}" for name, part in candidate.parts.items() if name != "penalty")
        penalty = candidate.parts.get("penalty")
        reweighted = f", less {penalty:.2f} for likeness to what was already chosen" if penalty else ""
        mark = "" if candidate.verbatim else f"{wording.MACHINE_COMPOSED}: "
        self.details.setPlainText(
            f"Score {candidate.score:.3f} ({parts}){reweighted}\n\n{mark}{wording.shown(candidate.text)}"
        )
        self.picked.emit(candidate)
