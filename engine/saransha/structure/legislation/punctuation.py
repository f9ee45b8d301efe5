"""What the marks at the ends of an Act's paragraphs, and its quotation marks, say."""

import re

from saransha.cues import cue

OPENING_MARKS = ("“", '"', "‘", "``")
# In a scan the dash is often read as tildes.
_INTRODUCES = re.compile(r"(:[ —–-]*|[—–-]|[:;][ —–-]*~[ ~.]*)$")
_FULL_STOP = re.compile(r"\.[ ”’\"')\]⁰¹²³⁴⁵⁶⁷⁸⁹]*$")
_CLOSED = re.compile(r"([.;:,—–-][ ”’\"')\]]*|[”\"]|''|[;,] ?(and|or|සහ|හෝ))$")
_DOUBLE_MARK = re.compile(r"[“”\"]|``|''|‘‘|’’")
_AFTER_QUOTATION = re.compile(r"[ .;:,”\"’]*(and|or|සහ|හෝ)?[ ,]*$")
_LONGEST_HEADING = 300


def introduces(text: str) -> bool:
    return _INTRODUCES.search(text[-8:]) is not None


def ends_sentence(text: str) -> bool:
    return _FULL_STOP.search(text[-6:]) is not None


def could_be_heading(text: str) -> bool:
    """Short, and neither an item of a list nor a rule, whatever it ends with."""
    item = text[0].islower() or (text[0] == "(" and ")" in text[:8])
    return len(text) < _LONGEST_HEADING and not item and not cue("duty").search(text)


def is_heading(text: str) -> bool:
    closed = _CLOSED.search(text[-8:]) and not (text.isupper() and text[-1] not in '”"')
    return not closed and could_be_heading(text)


def unmatched_marks(text: str, start: int = 0) -> tuple[int | None, int | None]:
    """Where a quotation that began before the text ends, and where one begins that goes on after it."""
    closed, opened = None, []
    for mark in _DOUBLE_MARK.finditer(text, start):
        if _opens(text, mark):
            opened.append(mark.start())
        elif opened:
            opened.pop()
        else:
            closed = mark.end()
    if closed is None and text.count("’", start) > text.count("‘", start):
        single = text.rindex("’") + 1
        closed = single if _AFTER_QUOTATION.match(text, single) else None
    if closed and _AFTER_QUOTATION.match(text, closed):
        closed = len(text)
    return closed, (opened[0] if opened else None)


def _opens(text: str, mark: re.Match[str]) -> bool:
    """Printers turn marks the wrong way, so its place counts for more than its shape."""
    before, after = text[mark.start() - 1 : mark.start()], text[mark.end() : mark.end() + 1]
    if mark[0] in ("“", "``", "‘‘"):
        return before in " ([" or after not in ".,;"
    return before in " ([—–" and (after.isalnum() or after == "(") and (mark[0] == '"' or before == "")
