"""The court that gave a judgment, and the judgment's neutral citation."""

import re
from typing import NamedTuple

from saransha.brief.facts.caption import in_ordinary_case
from saransha.cues import cue
from saransha.words import ILLEGIBLE

SRI_LANKA, INDIA, UNITED_STATES, CANADA = "Sri Lanka", "India", "United States", "Canada"
_BRITAIN = "United Kingdom"
_FIRST_LINES = 25
_LONGEST_NAME = 110


class Court(NamedTuple):
    name: str
    country: str | None


# A citation whose year is in brackets. Australia and Canada both have an FCA, and Canada uses none.
_BRACKETED = {
    "UKSC": Court("Supreme Court of the United Kingdom", _BRITAIN),
    "UKHL": Court("House of Lords (United Kingdom)", _BRITAIN),
    "UKPC": Court("Judicial Committee of the Privy Council (United Kingdom)", _BRITAIN),
    "UKUT": Court("Upper Tribunal (United Kingdom)", _BRITAIN),
    "EWCA": Court("Court of Appeal of England and Wales", _BRITAIN),
    "EWHC": Court("High Court of England and Wales", _BRITAIN),
    "HCA": Court("High Court of Australia", "Australia"),
    "FCA": Court("Federal Court of Australia", "Australia"),
    "NZSC": Court("Supreme Court of New Zealand", "New Zealand"),
    "NZCA": Court("Court of Appeal of New Zealand", "New Zealand"),
    "SGCA": Court("Court of Appeal of Singapore", "Singapore"),
    "SGHC": Court("High Court of Singapore", "Singapore"),
}
_UNBRACKETED = {
    "SCC": Court("Supreme Court of Canada", CANADA),
    "FCA": Court("Federal Court of Appeal (Canada)", CANADA),
    "FC": Court("Federal Court (Canada)", CANADA),
    "ONCA": Court("Court of Appeal for Ontario (Canada)", CANADA),
    "BCCA": Court("Court of Appeal for British Columbia (Canada)", CANADA),
    "INSC": Court("Supreme Court of India", INDIA),
}
_NEUTRAL = re.compile(
    r"(?:^|(?i:(?<!equivalent )citation(?: number| no\.?)? ?:? ?))"
    r"(\[\d{4}\] (?:(?:UK|EW|NZ|SG|NI|IE|CS|NSW|ZA)[A-Z]{2,4}|HCA|FCA(?:FC)?)(?: Civ| Crim)? \d+(?: \([A-Za-z]+\))?"
    rf"|\d{{4}} (?:{'|'.join(_UNBRACKETED)}|(?:ON|BC|AB|QC)[A-Z]{{2}}) \d+)(?![\d{ILLEGIBLE}]| [A-Z(])",
    re.MULTILINE,
)
_CIRCUIT = re.compile(r"for the ([a-z]+|district of columbia) circuit", re.IGNORECASE)


def neutral_citation_of(caption: str) -> str | None:
    found = (each for each in _NEUTRAL.finditer(caption, 0, 1500))
    own = (each[1] for each in found if not caption[: each.start()].rstrip(":\n ").lower().endswith("from"))
    return next(own, None)


def court_of(caption: str, citation: str | None) -> Court | None:
    if citation and (court := (_BRACKETED if citation[0] == "[" else _UNBRACKETED).get(citation.split()[1])):
        return court
    lines = caption.split("\n", _FIRST_LINES)[:_FIRST_LINES]
    for at, line in enumerate(lines):
        if cue("court").match(line) or cue("court_title").match(line):
            if not (cue("case_number").match(line[:160]) or line.lower().startswith("neutral")):
                following = " ".join(lines[at + 1 : at + 3])[:_LONGEST_NAME]
                return _named(cue("after_court_title").sub("", line), following)
        elif cue("proceeding").match(line) and not cue("headnote").match(line):
            break  # any court that is named from here on is a lower one
    return None


def _named(line: str, following: str) -> Court | None:
    """A court's name may run on to the next lines."""
    title = cue("court_title").match(line)
    name = in_ordinary_case(title["name"].strip(" .,")) if title else ""
    whole = f"{line} {following}".lower()
    supreme = cue("supreme_court").search(line)
    if cue("sri_lanka").search(line) or cue("sri_lanka").search(following[:45].partition("matter")[0]):
        if supreme or cue("court_of_appeal").search(line):
            return Court(f"{'Supreme Court' if supreme else 'Court of Appeal'} of {SRI_LANKA}", SRI_LANKA)
        name = re.sub(r"(?i) (of|in) the democratic socialist.*", f" of {SRI_LANKA}", name)
        return Court(name if SRI_LANKA in name else f"{name} ({SRI_LANKA})", SRI_LANKA) if name else None
    if not name or ILLEGIBLE in name or len(name) > _LONGEST_NAME:
        return None
    if "united states" in line.lower():
        if supreme:
            return Court("Supreme Court of the United States", UNITED_STATES)
        circuit = _CIRCUIT.search(whole) if "appeals" in line.lower() else None
        where = f", {in_ordinary_case(circuit[1].upper())} Circuit" if circuit else ""
        return Court(f"US Court of Appeals{where}" if circuit else name, UNITED_STATES)
    if "high court" in line.lower() and (seat := cue("indian_seat").search(line)):
        return Court(f"High Court of {in_ordinary_case(seat[0].upper())} ({INDIA})", INDIA)
    if "high court of justice" in line.lower() and re.search("england|royal courts of justice|strand", whole):
        return _BRACKETED["EWHC"]
    # Its name alone, with no country or seat, is more likely a stray line about a court below.
    if not (line.lower().startswith("in the") or re.search(r" (of|for) (?!Appeal)", name)):
        return None
    return Court(name, next((country for country in (INDIA, CANADA) if name.endswith(country)), None))
