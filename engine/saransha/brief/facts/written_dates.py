"""Dates as they are written, in English and in Sinhala."""

import re
from datetime import date
from typing import Literal

from saransha.words import ILLEGIBLE

# Which comes first in a date that is all figures.
Order = Literal["day", "month"]

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
# As much of each name as its spellings share.
_SINHALA_MONTHS = ("ජන", "පෙබ", "මාර්", "අප", "මැ", "ජ[ුූ]න", "ජ[ුූ]ල", "අග", "සැප", "ඔක", "නොව", "දෙස")
_DAY = r"\d\d?(?: ?(?:st|nd|rd|th|ˢᵗ|ⁿᵈ|ʳᵈ|ᵗʰ))?"
DATE = re.compile(
    r"(?=[0-9adfjmnos])"  # which spares most places the rest
    rf"(?:(?P<day>{_DAY})[ .-]*(?:day )?(?:of )?(?P<month>{_MONTH})[ ,.-]*(?P<year>\d{{4}})"
    rf"|(?P<month_first>{_MONTH}) (?P<then_day>{_DAY}),? ?(?P<then_year>\d{{4}})"
    rf"|(?P<sinhala_year>\d{{4}})[ ,.]*(?:ක් ?ව[ූු] )?(?P<sinhala_month>(?:{'|'.join(_SINHALA_MONTHS)})[^\s\d]{{1,12}})"
    r" ?(?:මස)? ?(?P<sinhala_day>\d\d?)"
    rf"|(?P<first>\d\d?|\d{{4}}) ?(?P<mark>[./–-]) ?(?P<second>\d\d?) ?[./–-] ?(?P<third>\d{{4}}|\d\d?))"
    rf"(?![\d{ILLEGIBLE}])",
    re.IGNORECASE,
)


def iso(found: re.Match[str], order: Order | None) -> str | None:
    """None for a date that does not exist, or whose day cannot be told from its month."""
    if found["first"]:
        day, month, year = map(int, found.group("first", "second", "third"))
        if len(found["first"]) == 4:
            day, year = year, day
        elif order == "month":
            day, month = month, day
        elif order is None and found["mark"] != "." and day <= 12 and day != month:
            return None
    elif name := found["sinhala_month"]:
        year, day = map(int, found.group("sinhala_year", "sinhala_day"))
        month = next(number for number, stem in enumerate(_SINHALA_MONTHS, 1) if re.match(stem, name))
    else:
        day = int(re.sub(r"\D", "", found["day"] or found["then_day"]))
        month = _MONTHS.index((found["month"] or found["month_first"])[:3].lower()) + 1
        year = int(found["year"] or found["then_year"])
    try:
        return date(year, month, day).isoformat() if year > 1600 else None
    except ValueError:
        return None
