from types import SimpleNamespace

from PySide6.QtWidgets import QFormLayout

import saransha
from judgments import decided
from saransha_desktop.brief_panel import BriefPanel


def test_the_panel_shows_the_facts_and_authorities_of_the_current_judgment_only(qtbot):
    brief = saransha.brief_of(decided("Under section 3 of the Ferries Ordinance the appeal is dismissed."))
    panel = BriefPanel()
    qtbot.addWidget(panel)
    result = SimpleNamespace(brief=brief, paged=False)
    panel.show_entry(SimpleNamespace(result=result, error=None, working=False, state=""))
    roles = (QFormLayout.LabelRole, QFormLayout.FieldRole)
    rows = [
        tuple(panel.facts.itemAt(row, role).widget().text() for role in roles) for row in range(panel.facts.rowCount())
    ]
    assert rows == saransha.wording.facts(brief)
    assert ("Outcome", "Dismissed") in rows
    assert panel.authorities.model().index(0, 0).data() == "Ferries Ordinance: s. 3"
    panel.show_entry(None)
    assert (panel.facts.rowCount(), panel.authorities.model().rowCount()) == (0, 0)
