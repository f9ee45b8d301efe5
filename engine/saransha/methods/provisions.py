"""Each provision of an Act as a passage that can be quoted, shortened only by leaving out whole parts."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from saransha.cues import cue
from saransha.methods.passages import quotable
from saransha.structure.model import Document, Section, covers
from saransha.words import Span, count_words

_LONG = 90  # words up to which a provision is never shortened
_SHARE = 0.85  # of the length, after the long title
_NUMBERS = 16  # characters of numbering before a provision's first word


@dataclass
class Provision:
    spans: list[Span]
    section: Section
    opens_section: bool
    provisos: list[int] = field(default_factory=list)  # where those that it leaves out begin


def provisions_of(document: Document, words: int) -> Iterator[Provision]:
    """The first sentence of each section and subsection, or all of one that amends, for a digest of so many words."""
    parts = [section for section in document.outline.sections if section.level >= 1]
    starts = [part.span[0] for part in parts]
    sentences = quotable(document, document.outline.body)
    # Two sections of nearly every Act are formulas, and the rest share the length.
    room = max(_LONG, int(_SHARE * words) // max(1, sum(part.level == 1 for part in parts) - 2))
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
        amends = cue("amendment").search(document.text, start, end) is not None
        if _words(document, provision.spans) > room:
            inner = parts[bisect_left(starts, start + 1) : bisect_left(starts, end)]
            _shorten(document, provision, inner, room, amends=amends)
        elif amends:
            provision.spans = [(start, _end_of_new_text(document, sentences, sentence, holder.span[1], room))]
        reached = max(end, provision.spans[-1][1])
        if not provision.provisos:
            provision.provisos += list(_provisos(document, reached, holder.span[1]))[:1]
        yield provision


def _end_of_new_text(document: Document, sentences: list[Span], amending: Span, limit: int, room: int) -> int:
    """As many whole sentences of the inserted text as there is room for, and the first even if it is rather long."""
    start, end = amending
    for at in range(bisect_left(sentences, amending) + 1, len(sentences)):
        following = sentences[at]
        allowed = 2 * _LONG if end == amending[1] and room < 2 * _LONG else room
        if following[0] > end + _NUMBERS or following[1] > limit or _words(document, [(start, following[1])]) > allowed:
            break
        end = following[1]
    return end


def _first_sentence(document: Document, sentences: list[Span], part: Section) -> Span | None:
    """None if it is not fit to quote. The headings that it opens with are passed over."""
    opening, headings = part.span[0], document.outline.headings
    while covers(headings, opening):
        opening = headings[bisect_right(headings, opening, key=lambda heading: heading[0]) - 1][1] + 1
    first = bisect_left(sentences, part.span[0], key=lambda sentence: sentence[0])
    fitting = (s for s in sentences[first : first + 1] if s[0] <= opening + _NUMBERS and s[1] <= part.span[1])
    return next(fitting, None)


def _words(document: Document, spans: list[Span]) -> int:
    return sum(count_words(document.text[start:end]) for start, end in spans)


def _shorten(document: Document, provision: Provision, inner: list[Section], room: int, *, amends: bool) -> None:
    """Leave out a closing proviso, and then paragraphs of a list."""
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
    if not amends and (cue("condition").search(around) or cue("offence").search(document.text, start, end)):
        return
    room -= count_words(around)
    if amends:
        kept = _weightiest_amendments(document, listed, room)
    else:
        kept = [part for part in listed if _words(document, [(listed[0][0], part[1])]) <= room]
    provision.spans = [opening]
    for first, last in [*kept, *closing]:
        if first == provision.spans[-1][1] + 1:
            first = provision.spans.pop()[0]
        provision.spans.append((first, last))


def _weightiest_amendments(document: Document, listed: list[Span], room: int) -> list[Span]:
    """New text comes before changed words, and mere renumbering is left out. The best is kept even if rather long."""
    quotations = [start for start, _ in document.outline.quotations]

    def inserts(part: Span) -> bool:
        return bisect_left(quotations, part[0]) < bisect_left(quotations, part[1])

    kept: list[Span] = []
    for part in sorted(listed, key=lambda part: not inserts(part)):
        formal = not inserts(part) and cue("formal_amendment").search(document.text, *part)
        if not formal and _words(document, [*kept, part]) <= (room if kept else max(room, 2 * _LONG)):
            kept.append(part)
    return sorted(kept)


def _provisos(document: Document, start: int, end: int) -> Iterator[int]:
    """Where provisos begin, those in quoted text aside unless that is where the search starts."""
    in_quotation = covers(document.outline.quotations, start - 1)
    passages = document.outline.passages
    first, after = (bisect_left(passages, edge, key=lambda passage: passage.span[0]) for edge in (start, end))
    for feature, (at, _) in passages[first:after]:
        if feature == "proviso" and (in_quotation or not covers(document.outline.quotations, at)):
            yield at
