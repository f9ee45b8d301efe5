"""The facts that a document states about itself. One that is not found is None."""

import re

from saransha.brief.model import Facts
from saransha.cues import cue
from saransha.structure.model import Document

_OF_A_JUDGMENT = ("title", "court", "case_number", "date", "judges", "outcome", "has_dissent")
_OF_LEGISLATION = ("title", "number", "year", "date")


def facts_of(document: Document) -> Facts:
    if not document.is_legislation:
        return dict.fromkeys(_OF_A_JUDGMENT if document.kind == "judgment" else ("title",))
    facts: Facts = dict.fromkeys(_OF_LEGISLATION)
    # The short title is given in the first section or, in Britain, the last.
    sections = [section for section in document.outline.sections if section.level == 1]
    for section in (*sections[:1], *sections[-1:]):
        if title := _group(cue("short_title").search(document.quote(section.span))):
            number, years = _group(cue("act_number").search(title)), re.findall(r"\d{4}", title)
            year = years[0 if title[0].isdigit() else -1]
            return facts | {"title": title, "number": int(number) if number else None, "year": int(year)}
    return facts


def _group(found: re.Match[str] | None) -> str | None:
    return found[found.lastindex] if found and found.lastindex else None
