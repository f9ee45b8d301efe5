"""The Parts, Chapters and schedules of an Act."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from saransha.cues import cue
from saransha.structure.legislation.new_text import amends, announces_new_text
from saransha.structure.legislation.punctuation import (
    OPENING_MARKS,
    could_be_heading,
    ends_sentence,
    introduces,
    is_heading,
)
from saransha.structure.model import Section
from saransha.structure.paragraphs import ParagraphParser
from saransha.words import words

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"  # before a bracket, as the mark of an amendment
MOST_HEADINGS = 8  # between one section and the next
_SEPARATORS = " :.—–-"


class Division(NamedTuple):
    """One with no label only ends those before it."""

    paragraph: int
    label: str = ""
    heading: str | None = None
    name: str = ""  # "part", "chapter" and so on


def schedule_named(text: str) -> re.Match[str] | None:
    quoted = text.startswith(OPENING_MARKS) and text[2:3] not in '’”"'
    return _named("schedule", text) if len(text) < 200 and not quoted else None


def _named(name: str, text: str) -> re.Match[str] | None:
    return cue(name).match(text, len(text) - len(text.lstrip(_RAISED).removeprefix("[")))


class Divisions(ParagraphParser):
    def first_heading(self, section: int, limit: int) -> int:
        """Headings of the next Part or group of sections are not part of the section before them."""
        first = limit
        for index in range(limit - 1, max(section, limit - 1 - MOST_HEADINGS), -1):
            text, above = self._texts[index], self._texts[index - 1]
            if not could_be_heading(text) or text.endswith(("”", "”.", '".', "''.")):
                break
            if _named("part", text) and not introduces(above):
                first = index
            elif all(map(is_heading, self._texts[index:first])) and (ends_sentence(above) or index - 1 == section):
                first = first if introduces(above) else index
        return first

    def parts(self, first: int, after: int) -> Iterator[Division]:
        for index in range(first, after):
            text = self._texts[index]
            if part := _named("part", text):
                below = self._texts[index + 1] if index + 1 < after else ""
                heading = text[part.end() :].strip(_SEPARATORS) or ("" if _named("part", below) else below)
                name = max(words(part[0].rstrip("IVXLC")), key=len, default="")[:3]
                yield Division(index, part[0], heading.rstrip(". ") or None, name)

    def schedules(self, section: int, after: int, *, last: bool) -> list[Division]:
        """Those that follow a section. Some Acts put a last section after their schedules."""
        found: list[Division] = []
        names: set[str] = set()
        for index in range(section + 1, after):
            text = self._texts[index]
            # A schedule that is one table has its name among the heads of the columns.
            named = cue("ordinal_schedule").search(text, 0, 50) if self._paragraphs[index].tabular else None
            named = schedule_named(text) or (None if found or text.startswith(OPENING_MARKS) else named)
            if not named or (not found and announces_new_text(self._texts[index - 1])):
                continue
            if not (found or last) and (amends(self._texts[section]) or not ends_sentence(self._texts[index - 1])):
                continue
            # A long schedule's name is repeated on each of its pages.
            if (name := named[0].casefold()) not in names:
                names.add(name)
                found.append(Division(index, named[0], self._heading_of_schedule(index, named.end(), after)))
        return found

    def _heading_of_schedule(self, index: int, after_name: int, limit: int) -> str | None:
        """The first words after its name and the sections that it serves."""
        for at in range(index, min(index + 3, limit)):
            line = self._texts[at][after_name if at == index else 0 :]
            if len(line) > 400 or (at > index and (self._paragraphs[at].tabular or schedule_named(line))):
                break
            if heading := cue("sections_served").sub("", line).strip(_SEPARATORS + "]"):
                listed = re.match(r"\d{1,3}[. ]", heading) or _named("part", heading) or cue("column").match(heading)
                return heading if is_heading(heading) and not listed and words(heading) else None
        return None

    def sections(self, divisions: list[Division]) -> list[Section]:
        """A Part holds its Chapters, or a Chapter its Parts: whichever the Act uses first."""
        sections: list[Section] = []
        holders: list[Division] = []
        for division in divisions:
            names = [holder.name for holder in holders]
            depth = names.index(division.name) if division.name in names else len(names) * bool(division.name)
            for first, label, heading, _ in holders[depth:]:
                sections.append(Section(label, heading, 0, self._span(first, division.paragraph)))
            holders[depth:] = [division] if division.label else []
        return sections
