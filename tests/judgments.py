"""Invented judgments as plain text, a paragraph to a line."""

from pdfs import prose
from saransha.reading.unpaged.plain import read_plain_text
from saransha.structure.analysis import analyse

OFFICE = "JUDGE OF THE SUPREME COURT"
LINES = {
    "court": "IN THE SUPREME COURT OF THE DEMOCRATIC SOCIALIST REPUBLIC OF SRI LANKA",
    "number": "S.C. Appeal No. 12/2099",
    "parties": "Example Ferries Ltd\nPlaintiff-Appellant\nVs.\nSpecimen Docks Ltd\nDefendant-Respondent",
    "bench": "Before : Alpha, J.\nBeta, J.",
    "counsel": "Counsel : A. Delta for the Appellant.",
    "dates": "Argued on : 12.01.2099\nDecided on : 09.03.2099",
    "author": "Alpha, J.",
}


def decided(*closing, **lines):
    """A Sri Lankan appeal that ends with these paragraphs, with any lines of its caption replaced."""
    caption = "\n".join(filter(None, (LINES | lines).values())).splitlines()
    return analyse(read_plain_text("\n\n".join([*caption, prose(6), prose(6, 1), *closing])), "judgment")
