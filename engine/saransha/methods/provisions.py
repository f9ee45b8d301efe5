"""Each provision of an Act as a passage that can be quoted, shortened only by leaving out whole parts."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field

from saransha.cues import cue
from saransha.methods.passages import quotable
from saransha.structure.model import Document, Section, covers
from saransha.words import Span, count_words

_LONG = 90  # words past which a provision is shortened, if it can be
_NUMBERS = 16  # characters of numbering before a provision's first word


@dataclass
class Provision:
    spans: list[Span]
    section: Section
    opens_section: bool
    provisos: list[int] = field(default_factory=list)


def provisions_of(document: Document) -> Iterator[Provision]:
    """The first sentence of each section and subsection."""
    sections = [section for section in document.outline.sections if section.level >= 1]
    starts = [section.span[0] for section in sections]
    sentences = quotable(document, document.outline.body)
    reached = 0
    for at, part in enumerate(sections):
        if part.level == 1:
            section, first = part, True
        index = bisect_left(sentences, part.span[0], key=lambda sentence: sentence[0])
        if part.level > 2 or part.span[0] < reached or index == len(sentences):
            continue
        start, end = sentences[index]
        if start > part.span[0] + _NUMBERS + len(section.heading or "") or start >= part.span[1]:
            continue
        if _is_heading(document, section, (start, end)):
            if index + 1 == len(sentences) or sentences[index + 1][0] > min(end + _NUMBERS, part.span[1]):
                continue
            start, end = sentences[index + 1]
        holder = next((s for s in reversed(document.sections_at(start)) if s.level <= 2 and s.span[1] >= end), section)
        amending = cue("amendment").search(document.text, start, end)
        whole = (start, holder.span[1] if amending else end)
        inner = [s for s in sections[at : bisect_left(starts, whole[1])] if start < s.span[0] and s.span[1] <= whole[1]]
        provision = Provision([whole], section, first)
        if _words(document, [whole]) > _LONG:
            _shorten(document, provision, inner, end)
        provision.provisos += _later_provisos(document, whole[1], holder.span[1])
        reached, first = whole[1], False
        yield provision


def _is_heading(document: Document, section: Section, sentence: Span) -> bool:
    return document.quote(sentence).rstrip(".—– ").endswith(section.heading or "\0")


def _words(document: Document, spans: list[Span]) -> int:
    return sum(count_words(document.text[start:end]) for start, end in spans)


def _shorten(document: Document, provision: Provision, inner: list[Section], end_of_sentence: int) -> None:
    text, (start, end) = document.text, provision.spans[0]
    if covers(document.outline.quotations, end_of_sentence + 1) and not covers(
        document.outline.quotations, end_of_sentence
    ):
        if not inner:
            provision.spans = [(start, end_of_sentence)]
            return
    proviso = next(_provisos(document, start, end), None)
    if proviso is not None and not any(part.span[0] < proviso < part.span[1] for part in inner):
        end = proviso - 1
        provision.spans, provision.provisos = [(start, end)], [proviso]
    parts = [part.span for part in inner if part.level == min(p.level for p in inner) and part.span[1] <= end]
    if len(parts) < 2 or any(after[0] != before[1] + 1 for before, after in zip(parts, parts[1:], strict=False)):
        return
    around = [(start, parts[0][0] - 1), *([(parts[-1][1] + 1, end)] if parts[-1][1] < end else [])]
    # Where the list sets out conditions or exceptions, none of them may go.
    if any(cue("condition").search(text[first:last]) for first, last in around):
        return
    kept = max((n for n in range(len(parts) + 1) if _words(document, [*around, *parts[:n]]) <= _LONG), default=0)
    if kept < len(parts):
        provision.spans = [(start, parts[kept - 1][1] if kept else around[0][1]), *around[1:]]


def _provisos(document: Document, start: int, end: int) -> Iterator[int]:
    """Where provisos begin, those in quoted text aside."""
    for found in cue("proviso").finditer(document.text, start + 2, end):
        at = found.start()
        opens = document.text[at - 1] == "\n" or document.text[at - 2] in ".:;"
        if opens and not covers(document.outline.quotations, at):
            yield at


def _later_provisos(document: Document, start: int, end: int) -> list[int]:
    return list(_provisos(document, start - 2, end))[:1]
