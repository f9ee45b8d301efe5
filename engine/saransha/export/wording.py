"""What every view and export says about a brief, so that they all say the same."""

from saransha.brief.model import Brief, Item
from saransha.words import ILLEGIBLE

MACHINE_COMPOSED = "Machine-composed, not a quotation"

_ILLEGIBLE = "[?]"
_KINDS = {"judgment": "Judgment", "act": "Act", "bill": "Bill", "other": "Document"}
_LANGUAGES = {"en": "English", "si": "Sinhala", "ta": "Tamil", "fr": "French"}
METHOD_NAMES = {
    "auto": "Grounded brief",
    "hiporank": "HipoRank",
    "sinbrief": "SinBrief",
    "lead": "Lead",
    "lexrank": "LexRank",
    "textrank": "TextRank",
    "lsa": "LSA",
    "pacsum": "PacSum",
}


def description(brief: Brief) -> str:
    """For example "Act · Sinhala · 12 pages". A document without pages counts as one, so one goes unsaid."""
    pages = f" · {brief.pages:,} pages" if brief.pages > 1 else ""
    return f"{_KINDS[brief.kind]} · {_LANGUAGES.get(brief.language, brief.language)}{pages}"


def label(item: Item) -> str:
    """What stands over an item: its role and its marginal note, or the mark of machine-composed text."""
    if not item.verbatim:
        return MACHINE_COMPOSED
    role = item.role.capitalize() if item.role and item.role != "provision" else None
    if role and item.heading and role.lower() not in item.heading.lower():
        return f"{role}: {item.heading}"
    return item.heading or role or ""


def shown(text: str) -> str:
    return text.replace(ILLEGIBLE, _ILLEGIBLE)


def citation(item: Item) -> str:
    cited = "; qualified by ".join([item.pinpoint, *item.qualified_by])
    return ("" if item.verbatim else "words from ") + cited + ("; read by OCR" if item.ocr else "")


def provenance(brief: Brief) -> str:
    verbatim = all(item.verbatim for item in brief.items)
    made = "Extracts chosen" if verbatim else "Composed from the document's words"
    illegible = any(ILLEGIBLE in item.text for item in brief.items)
    return f"{_ILLEGIBLE} stands for what is illegible on the page. " * illegible + (
        f"{made} by Saransha ({METHOD_NAMES[brief.method]}). Covers this document as it stands:"
        " later amendments and appeals are not checked."
    )
