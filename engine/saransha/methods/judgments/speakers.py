"""Whose words each sentence of a judgment gives."""

import re
from typing import Literal

from saransha.cues import cue
from saransha.methods.judgments.role_cues import Cues
from saransha.structure.model import Document, covers
from saransha.words import Span

# "other" is somebody unknown who is not this court. "unsure" is either this court or whoever spoke last.
Speaker = Literal["court", "party", "below", "precedent", "other", "unsure"]

_REPORTS: tuple[tuple[Speaker, str], ...] = (
    ("party", "party_speaks"),
    ("below", "below_speaks"),
    ("precedent", "precedent"),
)
_ITEM = re.compile(r"(\(\w{1,4}\)|[a-z]{1,4}[.)]|\d{1,2}\)|•)")
_FIRST_ITEM = re.compile(r":[-—]?\n\(?[ai1][.)]")
_CLAUSE_END = re.compile(r"([,;]|\b(but|and))( \w+,)? $")
_SURELY_CARRIED, _CARRIED = 3, 10  # sentences: some judges answer counsel in the same paragraph, with no sign of it
_LABEL = 12  # characters between two sentences that follow each other


def speakers_of(document: Document, sentences: list[Span], cues: Cues) -> list[Speaker | None]:
    """None where nothing says. Another's words run on to the end of the paragraph, or through what they announce."""
    speakers: list[Speaker | None] = []
    last: Speaker | None = None
    since = previous_end = 0
    announced = in_list = in_precedent = False
    for at, (start, end) in enumerate(sentences):
        text, gap = cues.texts[at], document.text[previous_end:start]
        adjacent, opens = len(gap) < _LABEL, "\n" in gap
        if covers(document.outline.quotations, start):
            speakers.append(last if last in ("party", "below") and (announced or not opens) else "other")
            previous_end, announced = end, announced or not opens
            continue
        if opens:
            after_quotation = covers(document.outline.quotations, previous_end - 1)
            listed = in_list and bool(_ITEM.match(text) or _ITEM.match(gap.strip()))
            in_list = adjacent and not after_quotation and last not in (None, "court") and (announced or listed)
            if in_list:
                since = 0
            elif not (adjacent and cue("still_speaks").match(text)):
                last = None
        speaker = _named(cues, at, last)
        if speaker == "precedent" and cue("in_that_case").match(text):
            in_precedent = True
        elif in_precedent and (opens or speaker == "court" or cue("court_resumes").match(text)):
            in_precedent = False
        elif in_precedent and speaker in ("party", "below"):
            speaker = "other"
        if in_list and last and (speaker != "court" or not cue("court_resumes").match(text)):
            speaker = last
        elif speaker:
            since = 0
        elif last not in (None, "court") and since < _CARRIED and not cue("court_resumes").match(text):
            speaker, since = last, max(since + 1, _SURELY_CARRIED + 1 if cue("may_resume").match(text) else 0)
        speakers.append("unsure" if since > _SURELY_CARRIED and speaker in ("party", "below") else speaker)
        last, previous_end = speaker, end
        # The first item of a list stays in one sentence with the words that introduce it.
        announced = bool(cue("announces").search(text[-24:]) or _FIRST_ITEM.search(document.text, start, end))
    return speakers


def _named(cues: Cues, at: int, last: Speaker | None) -> Speaker | None:
    """The speaker that a sentence itself names."""
    text = cues.texts[at]
    reports = {speaker: found for speaker, name in _REPORTS if (found := cues.find(name, at))}
    issue = cues.find("issue", at) if reports and "party" not in reports else None
    if issue and all(issue.end() <= found.start() for found in reports.values()):
        return None  # what follows "whether" is asked, not reported
    personal = cues.find("first_person", at)
    own = cues.find("holding", at) or (personal and cues.find("court_opines", at))
    # After "submitted that" or "held that", only a new clause is the court's own again.
    if own and all(own.start() <= found.start() or _resumes(text, found, own) for found in reports.values()):
        return "court"
    party, below, precedent = (reports.get(speaker) for speaker, _ in _REPORTS)
    if party and not (precedent and precedent.end() < party.start() and "counsel" not in text.lower()):
        return "party"
    if below and precedent:
        relies = below.end() + _LABEL < precedent.start() or cue("court_appealed_from").search(below[0])
        return "below" if relies and below.start() < precedent.start() else "precedent"
    if precedent:
        # A judge named with "held" may be the one below.
        return "below" if last == "below" and " v" not in text.lower() else "precedent"
    if below and cue("appraises").search(text, max(0, below.start() - _LABEL), below.end()):
        return last if last in ("party", "precedent", "other") else "court"
    if below:
        # In the account of a precedent, the court below is that case's.
        return "other" if last == "precedent" else "below"
    if last not in (None, "court") and cue("still_speaks").match(text):
        return last
    if cues.find("was_held", at):
        return last if last in ("below", "precedent") else "other"
    return "court" if personal else None


def _resumes(text: str, report: re.Match[str], own: re.Match[str]) -> bool:
    between = text[report.start() : own.start()]
    return _CLAUSE_END.search(between[-20:]) is not None and not between.endswith(("that, ", "follows, "))
