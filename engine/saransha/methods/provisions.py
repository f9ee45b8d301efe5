"""Each provision of an Act as a passage that can be quoted, shortened only by leaving out whole parts."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from saransha.cues import cue
from saransha.methods.passages import quotable
from saransha.reading.legibility import is_misspelt
from saransha.structure.model import Document, Section, covers
from saransha.words import Span, count_words

_LONG = 90  # words past which a provision is shortened, if it can be
_LONG_AMENDMENT = 130
_NUMBERS = 16  # characters of numbering before a provision's first word


@dataclass
class Provision:
    spans: list[Span]
    section: Section
    opens_section: bool
    provisos: list[int] = field(default_factory=list)  # where those that it leaves out begin


def provisions_of(document: Document) -> Iterator[Provision]:
    """The first sentence of each section and subsection; of one that amends, all of it if it is short."""
    parts = [section for section in document.outline.sections if section.level >= 1]
    starts = [part.span[0] for part in parts]
    sentences = quotable(document, document.outline.body)
    reached = 0
    for part in parts:
        if part.level > 2 or part.span[0] < reached:
            continue
        section = next(holder for holder in document.sections_at(part.span[0]) if holder.level == 1)
        if not (sentence := _first_sentence(document, sentences, part)):
            continue
        start, end = sentence
        holder = [s for s in document.sections_at(start) if s.level in (1, 2) and s.span[1] >= end][-1]
        provision = Provision([sentence], section, opens_section=reached <= section.span[0])
        if amends := cue("amendment").search(document.text, start, end):
            whole = (start, holder.span[1])
            if _words(document, [whole]) <= _LONG_AMENDMENT and not is_misspelt(document.quote(whole)):
                provision.spans = [whole]
        if _words(document, provision.spans) > (_LONG_AMENDMENT if amends else _LONG):
            inner = parts[bisect_left(starts, start + 1) : bisect_left(starts, end)]
            _shorten(document, provision, inner)
        reached = max(end, provision.spans[-1][1])
        provision.provisos = provision.provisos or list(_provisos(document, reached, holder.span[1]))[:1]
        yield provision


def _first_sentence(document: Document, sentences: list[Span], part: Section) -> Span | None:
    """None if it is not fit to quote. A heading that runs into the section is passed over."""
    opening = part.span[0]
    if covers(document.outline.headings, opening):
        opening = document.text.find("\n", opening)
    first = bisect_left(sentences, part.span[0], key=lambda sentence: sentence[0])
    for start, end in sentences[first : first + 2]:
        if start > opening + _NUMBERS or end > part.span[1]:
            break
        if not (part.heading and document.quote((start, end)).rstrip(".—– ") == part.heading):
            return start, end
        opening = end
    return None


def _words(document: Document, spans: list[Span]) -> int:
    return sum(count_words(document.text[start:end]) for start, end in spans)


def _shorten(document: Document, provision: Provision, inner: list[Section]) -> None:
    """Leave out a closing proviso, and then the later paragraphs of a list."""
    start, end = provision.spans[0]
    proviso = next(_provisos(document, start + 1, end), None)
    if proviso and not any(part.span[0] < proviso < part.span[1] for part in inner):
        end = proviso - 1
        provision.spans, provision.provisos = [(start, end)], [proviso]
    level = min((part.level for part in inner), default=0)
    listed = [part.span for part in inner if part.level == level and part.span[0] < end]
    if len(listed) < 2 or listed[-1][1] > end or any(b[0] != a[1] + 1 for a, b in pairwise(listed)):
        return
    opening, closing = (start, listed[0][0] - 1), [(listed[-1][1] + 1, end)] if listed[-1][1] < end else []
    # A list of conditions, of exceptions or of an offence's elements and penalties stands or falls whole.
    around = " ".join(map(document.quote, [opening, *closing]))
    if cue("condition").search(around) or cue("offence").search(document.text, start, end):
        return
    room = _LONG - count_words(around)
    kept = [part for part in listed if _words(document, [(listed[0][0], part[1])]) <= room]
    if len(kept) < len(listed):
        provision.spans = [(start, kept[-1][1] if kept else opening[1]), *closing]


def _provisos(document: Document, start: int, end: int) -> Iterator[int]:
    """Where provisos begin, those in quoted text aside."""
    for found in cue("proviso").finditer(document.text, start, end):
        at = found.start()
        opens = document.text[at - 1] == "\n" or document.text[at - 2] in ".:;"
        if opens and not covers(document.outline.quotations, at):
            yield at
