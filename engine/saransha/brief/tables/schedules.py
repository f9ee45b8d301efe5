"""The parts of a schedule of amendments, which the outline does not go into."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from saransha.brief.tables.entries import NUMBERING, lines
from saransha.brief.tables.new_text import NewText, subsections_in
from saransha.cues import cue
from saransha.structure.legislation.punctuation import introduces, is_heading
from saransha.structure.model import Section
from saransha.words import Span

_OPENING_WORDS = 600  # characters
_PARAGRAPH = re.compile(r"(\d{1,3})\.? ")
_ROW = re.compile(r"(\d{1,3})\.? (?:(\d{1,4}(?:[A-Z]{1,2}|[අ-ඖ]{1,2})?)(?![\d,.]| වන (?!වගන්ති)))?")


class Row(NamedTuple):
    """Of a table that gives a section, the words that go and the words that take their place."""

    section: str | None
    spans: list[Span]  # the heads of the columns, and the row
    cited: str


def name_of(schedule: str) -> str:
    """The same in a heading as in a sentence."""
    return cue("inflection").sub("", schedule).replace(" ", "").casefold()


def amending_paragraphs(text: str, schedule: Section) -> Iterator[tuple[Span, str]]:
    """Or their sub-paragraphs, each with its pinpoint."""
    for number, (start, end) in _numbered(text, schedule.span, _PARAGRAPH):
        # A table of figures is numbered too.
        if not cue("amending_verb").search(text, start, min(end, start + _OPENING_WORDS)):
            continue
        last_line = text.rfind("\n", start, end - 1)
        if last_line > 0 and _heads_amendments(text[last_line:end].strip()):
            end = last_line  # it names the Act that the next paragraph amends
        cited = f"{schedule.label}, para {number[1]}"
        inner = subsections_in(text, NewText((start, end), None, number.end()))
        if inner and inner[0][1][0] <= start + NUMBERING:
            yield from ((span, f"{cited}({label})") for label, span in inner)
        else:
            yield (start, end), cited


def _heads_amendments(line: str) -> bool:
    return is_heading(line.removesuffix(")")) and cue("enactment").match(line) is not None


def rows_of(text: str, schedule: Section) -> list[Row]:
    rows = _numbered(text, schedule.span, _ROW)
    if not rows or not rows[0][0][2]:
        return []
    heads = schedule.span[0], rows[0][1][0]
    return [Row(found[2], [heads, span], f"{schedule.label}, item {found[1]}") for found, span in rows]


def quotations_in(text: str, paragraph: Span) -> list[Span]:
    """New text runs from a dash until its marks are closed."""
    found: list[Span] = []
    above, depth = "", 0
    for start, end in lines(text, paragraph):
        line = text[start:end]
        if depth > 0:
            found[-1] = found[-1][0], end
        elif line.startswith("“") and (introduces(above) or (found and found[-1][1] + 1 == start)):
            found.append((start, end))
        if found and found[-1][1] == end:
            depth = max(0, depth + line.count("“") - line.count("”"))
        above = line
    return found


def _numbered(text: str, span: Span, pattern: re.Pattern[str]) -> list[tuple[re.Match[str], Span]]:
    """The stretches that begin on lines numbered 1, 2, 3 and so on."""
    numbers: list[re.Match[str]] = []
    for start, end in lines(text, span):
        if (found := pattern.match(text, start, end)) and int(found[1]) == len(numbers) + 1:
            numbers.append(found)
    return list(zip(numbers, pairwise([*(number.start() for number in numbers), span[1]]), strict=True))
