"""The court's own file number, among those of the courts below."""

import re
from functools import cache

from saransha.brief.facts.courts import INDIA, SRI_LANKA, UNITED_STATES, Court
from saransha.cues import cue, pattern_of
from saransha.structure.model import Document
from saransha.words import ILLEGIBLE

_FIGURE = rf"[\d{ILLEGIBLE}]"
_SERIAL = (
    rf"{_FIGURE}{{1,5}}[A-Z]?(?:[-–]\d{{1,4}}(?=/))? ?(?:[/–-]|of) ?{_FIGURE}{{2,4}}(?!{_FIGURE})(?: ?\(F\)|/F\b)?"
)
_SUPREME, _APPEAL = r"S\.? ?C|Supreme Court", r"C\.? ?A|Court of Appeal"
_LABEL = re.compile(r"^.*\bno\b[.:; ]*(?=[a-z])", re.IGNORECASE)
_REFERRED_TO = re.compile(r"\b(in|of|from|bearing|against|with) (the )?((case|application) )?(no\.? ?)?$")
_LEAVE = re.compile(r"\bL\.? ?A\b|leave|\bS\.?P\.?L", re.IGNORECASE)
_LOWER = re.compile(r"\bno\b\W+(H\.?C|PHC|CHC|HCCA)\b.*\bno\b", re.IGNORECASE | re.DOTALL)


def case_number_of(document: Document, caption: str, court: Court | None) -> str | None:
    if court is None:
        return None
    if court.name.startswith(("Supreme", "Court of Appeal")) and court.country in (SRI_LANKA, None):
        number = _sri_lankan(document, caption, _SUPREME if court.name.startswith("Supreme") else _APPEAL)
    else:
        number = None
    if number is None and court.country != SRI_LANKA:
        name = {UNITED_STATES: "american_number", INDIA: "indian_number"}.get(court.country or "", "labelled_number")
        number = found["number"] if (found := cue(name).search(caption)) else None
    return number if number and ILLEGIBLE not in number else None


@cache
def _label(court: str) -> str:
    return rf"(?<![\w/.])(?:{court})(?![a-z])(?:[\s./():;–-]*+(?:{pattern_of('word_in_number')})){{0,9}}[\s./():;–-]*+"


def _sri_lankan(document: Document, caption: str, court: str) -> str | None:
    """It stands beside the parties, and so may have been read as a marginal note, whole or in part."""
    reading = document.reading
    margin = " ".join(n.text for n in reading.notes if n.kind == "marginal" and n.at <= document.outline.body[0])
    text = f"{margin}\n{caption}"
    numbers = [
        " ".join(found[0].split())
        for found in re.finditer(_label(court) + _SERIAL, text, re.IGNORECASE)
        if not _REFERRED_TO.search(text[max(0, found.start() - 30) : found.start()]) and not _LOWER.search(found[0])
    ]
    if not numbers and re.fullmatch(_SERIAL, margin):
        labels = (found[0] for found in re.finditer(_label(court), caption, re.IGNORECASE))
        cut = (re.match(r"(?is).*\bno\b\.?", label) for label in labels)
        numbers = [f"{' '.join(label[0].split())} {margin}" for label in cut if label]
    # Once leave is granted the case has a new number.
    number = min(numbers, key=lambda number: _LEAVE.search(number) is not None, default=None)
    return number and _LABEL.sub("", number)
