"""The day on which a judgment was delivered."""

import re
from datetime import date
from itertools import pairwise

from saransha.brief.facts.courts import CANADA, INDIA, UNITED_STATES, Court
from saransha.cues import cue
from saransha.structure.model import Document
from saransha.words import ILLEGIBLE

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_DAY = r"\d\d?(?: ?(?:st|nd|rd|th|ˢᵗ|ⁿᵈ|ʳᵈ|ᵗʰ))?"
_DATE = re.compile(
    rf"(?:(?P<day>{_DAY})[ .-]*(?:day )?(?:of )?(?P<month>{_MONTH})[ ,.-]*(?P<year>\d{{4}})"
    rf"|(?P<month_first>{_MONTH}) (?P<then_day>{_DAY}),? ?(?P<then_year>\d{{4}})"
    rf"|(?P<first>\d\d?|\d{{4}}) ?(?P<mark>[./–-]) ?(?P<second>\d\d?) ?[./–-] ?(?P<third>\d{{4}}|\d\d?))"
    rf"(?![\d{ILLEGIBLE}])",
    re.IGNORECASE,
)
_GAP = re.compile(r"[\s:;.–-]{0,8}(?:(?:[A-Z][a-z]{2,5}day),? )?(?:the )?")
_NEXT_LINE = re.compile(r"\.?\n[: ]*")


def date_of(document: Document, caption: str, court: Court | None) -> str | None:
    country = court.country if court else None
    for name in ("delivered_on", "dated"):
        for label in cue(name).finditer(caption):
            gap = _GAP.match(caption, label.end())
            start = gap.end() if gap else label.end()
            if label[0].lower().endswith("filed") and country != UNITED_STATES:
                continue
            if found := _DATE.match(caption, start):
                # Where the labels are in one column and the dates in another, the first is the hearing's.
                after = _NEXT_LINE.match(caption, found.end())
                if "\n" in caption[label.end() : start] and after and _DATE.match(caption, after.end()):
                    return None
                return _iso(found, country)
            if ILLEGIBLE in caption[start : start + 18]:
                return None
    if country == UNITED_STATES:
        lines = caption.split("\n")
        alone = (line for above, line in pairwise(lines) if not above.endswith((":", "rgued")))
        found = next(filter(None, (_DATE.fullmatch(line.strip("[]. ")) for line in alone)), None)
    elif country == INDIA:
        signed = "".join(map(document.quote, document.outline.spans_of("signature")[-1:]))
        found = None if ILLEGIBLE in signed else _DATE.search(signed)
    else:
        return None
    return _iso(found, country) if found else None


def _iso(found: re.Match[str], country: str | None) -> str | None:
    if found["first"]:
        day, month, year = map(int, found.group("first", "second", "third"))
        if len(found["first"]) == 4:
            day, year = year, day
        elif country == UNITED_STATES:
            day, month = month, day
        elif country in (None, CANADA) and found["mark"] != "." and day <= 12 and day != month:
            return None
    else:
        day = int(re.sub(r"\D", "", found["day"] or found["then_day"]))
        month = _MONTHS.index((found["month"] or found["month_first"])[:3].lower()) + 1
        year = int(found["year"] or found["then_year"])
    try:
        return date(year, month, day).isoformat() if year > 1600 else None
    except ValueError:
        return None
