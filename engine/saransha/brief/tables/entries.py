"""What the tables share: finding candidates quickly, and making a row of some spans."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache

from saransha.brief.model import Entry
from saransha.brief.quotation import quotation
from saransha.cues import Script, cue, phrases_of
from saransha.structure.model import Document, Section, covers
from saransha.words import Span

NUMBERING = 12  # characters, at most, before a section's first subsection

_LINE = re.compile(".+")
_NUMBER = re.compile(r"[(\d].{0,10}[.)]")


def has_sign(document: Document, name: str, span: Span) -> bool:
    """Plain words in one case are found many times faster than a cue's phrases."""
    return any(map(document.text[span[0] : span[1]].__contains__, _signs(name, document.script)))


@cache
def _signs(name: str, script: Script) -> list[str]:
    return phrases_of(f"sign_of_{name}", script)


def is_provision(section: Section) -> bool:
    """A section or a schedule, which between them hold all that is enacted."""
    return section.level == 1 or (section.level == 0 and cue("schedule").match(section.label) is not None)


def lines(text: str, span: Span) -> Iterator[Span]:
    return (line.span() for line in _LINE.finditer(text, *span))


def within(spans: list[Span], span: Span) -> list[Span]:
    """Those of some ordered spans that begin in another."""
    return spans[bisect_left(spans, (span[0], 0)) : bisect_left(spans, (span[1], 0))]


def opening(document: Document, start: int) -> int:
    """Where a provision's words begin, after its heading and its number."""
    headings, sentences = document.outline.headings, document.sentences
    while covers(headings, start):
        start = headings[bisect_left(headings, (start + 1, 0)) - 1][1]
        start += document.text[start : start + 1].isspace()
    at = bisect_left(sentences, (start + 1, 0))
    if (
        0 < at < len(sentences)
        and start < sentences[at - 1][1]
        and _NUMBER.fullmatch(document.text, *sentences[at - 1])
    ):
        return sentences[at][0]
    return start


def entry(document: Document, spans: Sequence[Span], pinpoint: str, qualified_by: Sequence[str] = ()) -> Entry:
    """Spans with only white space between them are quoted as one. The pinpoint stands for the opening number."""
    text, joined = document.text, list[Span]()
    for start, end in sorted(spans):
        # A rule in bold type with no stop is taken for a heading, and is then all that there is to quote.
        if not joined and (opens := opening(document, start)) < end:
            start = opens
        words = text[start:end]
        start, end = end - len(words.lstrip()), start + len(words.rstrip())
        if joined and start < end and not text[joined[-1][1] : start][:8].strip():
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        elif start < end:
            joined.append((start, end))
    return Entry(
        pinpoint=pinpoint,
        text=quotation(document, joined),
        spans=joined,
        page=document.reading.page_at(joined[0][0]),
        qualified_by=list(dict.fromkeys(qualified_by)),
        ocr=any(map(document.reading.recognised_in, joined)),
    )
