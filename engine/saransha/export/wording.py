"""What every view and export says about a brief, so that they all say the same."""

from saransha.brief.model import Brief, Item

MACHINE_COMPOSED = "Machine-composed, not a quotation"

_KINDS = {"judgment": "Judgment", "act": "Act", "bill": "Bill", "other": "Document"}
_LANGUAGES = {"en": "English", "si": "Sinhala", "ta": "Tamil", "fr": "French"}
METHOD_NAMES = {"auto": "Grounded brief", "hiporank": "HipoRank", "sinbrief": "SinBrief"}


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


def citation(item: Item) -> str:
    if not item.verbatim:
        return f"words from {item.pinpoint}"
    return "; qualified by ".join([item.pinpoint, *item.qualified_by])


def provenance(brief: Brief) -> str:
    verbatim = all(item.verbatim for item in brief.items)
    made = "Extracts chosen" if verbatim else "Composed from the document's words"
    return (
        f"{made} by Saransha ({METHOD_NAMES[brief.method]}). Covers this document as it stands:"
        " later amendments and appeals are not checked."
    )
