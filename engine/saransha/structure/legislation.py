"""The outline of an Act or Bill: long title, Parts, sections and schedules."""

import re
from collections.abc import Iterator

from saransha.cues import cue
from saransha.reading.model import Reading
from saransha.structure.model import Outline, Section
from saransha.structure.numbering import Numbered, own_numbering
from saransha.structure.paragraphs import ParagraphParser
from saransha.structure.subdivisions import subdivisions_of
from saransha.words import Span

_NUMBER = re.compile(r"(?:[⁰¹²³⁴⁵⁶⁷⁸⁹]*\[|[.`] ?)?(\d{1,3})([A-Z]{1,2}|[අ-ඖ]{1,2})? ?\.(?!\d+[.,]\d) ?")
# British and Canadian sections have no stop after their numbers.
_BARE_NUMBER = re.compile(r"(\d{1,3})([A-Z]{1,2})? (?=[A-Z(“අ-ෆ])")
_RUN_IN_HEADING = re.compile(r"([^—–]{3,200}?)\.? ?[—–]")
_INTRODUCES = re.compile(r":[ —–-]*$|[—–]$")
_CLOSED = re.compile(r"[.;:][”’\"')\]]*$")


def outline_of_legislation(reading: Reading) -> Outline:
    return _Parser(reading).outline()


class _Parser(ParagraphParser):
    def __init__(self, reading: Reading) -> None:
        super().__init__(reading)
        self._notes: dict[int, str] = {}
        for note in reading.notes:
            if note.kind == "marginal":
                self._notes[note.at] = f"{self._notes.get(note.at, '')} {note.text}".strip()
        enacting = cue("enacting").search(reading.text, 0, 60_000)
        self._first = sum(paragraph.span[0] <= enacting.start() for paragraph in self._paragraphs) if enacting else 0

    def outline(self) -> Outline:
        starts = self._section_starts()
        end = self._end_of_text(starts[-1][0] if starts else self._first)
        sections: list[Section] = []
        quotations: list[Span] = []
        divisions = list(self._parts(self._first, starts[0][0])) if starts else []
        for at, (first, number) in enumerate(starts):
            if at + 1 < len(starts):
                limit = starts[at + 1][0]
                after = self._end_of_section(first, limit)
                divisions += self._parts(after, limit)
            else:
                schedules = [index for index in range(first + 1, end) if self._is_schedule(index)]
                after = schedules[0] if schedules else end
                divisions += [(index, self._texts[index][:60], None) for index in schedules]
            after = next((gap for gap in self._gaps if first < gap < after), after)
            label = number[1] + (number[2] or "")
            sections.append(Section(label, self._heading(first, number.end()), 1, self._span(first, after)))
            parts, quoted = subdivisions_of(self._paragraphs[first:after], self._texts[first:after], number.end())
            sections += parts
            quotations += quoted
        ends = [*(index for index, *_ in divisions), end][1:]
        sections += [
            Section(label, heading, 0, self._span(first, after))
            for (first, label, heading), after in zip(divisions, ends, strict=True)
        ]
        long_title = self._long_title(self._first or (starts[0][0] if starts else 0))
        opening = long_title[0] if long_title else self._paragraphs[starts[0][0] if starts else 0].span[0]
        return Outline(
            (opening, self._paragraphs[end - 1].span[1]),
            sorted(sections, key=lambda section: (section.span[0], section.level)),
            headings=[self._paragraphs[first].span for first, _ in starts if self._is_own_heading(first)],
            quotations=quotations,
            long_title=long_title,
        )

    def _section_starts(self) -> list[tuple[int, re.Match[str]]]:
        stopped = self._numbered_by(_NUMBER)
        return stopped if len(stopped) >= 3 else max(stopped, self._numbered_by(_BARE_NUMBER), key=len)

    def _numbered_by(self, pattern: re.Pattern[str]) -> list[tuple[int, re.Match[str]]]:
        found = {
            index: number
            for index in range(self._first, len(self._texts))
            if (number := pattern.match(self._texts[index]) or self._noted_without_stop(index))
        }
        noted = {index for index in found if self._paragraphs[index].span[0] in self._notes}
        has_notes = len(noted) >= 2
        first = min(noted if has_notes else found, default=len(self._texts))
        schedule = next((at for at in range(first, len(self._texts)) if self._is_schedule(at)), len(self._texts))
        # Schedules number their own items, but an amending Act goes on after a schedule that it quotes.
        chain = own_numbering(
            Numbered(index, int(number[1]), self._weight(index, has_notes))
            for index, number in found.items()
            if not number[2] and (index < schedule or index in noted)
        )
        own = {entry.paragraph for entry in chain}
        starts, current = [], None
        for index, number in found.items():
            # Only a consolidated Act has lettered sections of its own.
            lettered = number[2] and number[1] == current and index < schedule and not self._is_inserted(index, own)
            if index in own or lettered:
                starts.append((index, number))
                current = number[1]
        return starts

    def _noted_without_stop(self, index: int) -> re.Match[str] | None:
        return _BARE_NUMBER.match(self._texts[index]) if self._paragraphs[index].span[0] in self._notes else None

    def _is_inserted(self, index: int, own: set[int]) -> bool:
        host = max(at for at in own if at < index)
        return bool(self._notes) or cue("amendment").search(self._texts[host]) is not None

    def _weight(self, index: int, has_notes: bool) -> float:
        paragraph = self._paragraphs[index]
        note = self._notes.get(paragraph.span[0])
        weight = 1.0 if not has_notes else (2.0 if note and note[0] not in '“"‘' else 0.4)
        if paragraph.indent > 4:
            weight /= 3
        if index > self._first and _INTRODUCES.search(self._texts[index - 1][-5:]):
            weight /= 2
        return weight

    def _heading(self, index: int, after_number: int) -> str | None:
        paragraph, text = self._paragraphs[index], self._texts[index]
        if note := self._notes.get(paragraph.span[0]):
            return note.rstrip(". ")
        if self._is_own_heading(index):
            return text[after_number:]
        if self._notes:
            return None
        if (run_in := _RUN_IN_HEADING.match(text, after_number)) and run_in[0].rstrip("—– ").endswith("."):
            return run_in[1]
        above = self._texts[index - 1] if index > self._first else ""
        return above if above and self._paragraphs[index - 1].emphasised and len(above) < 120 else None

    def _is_own_heading(self, index: int) -> bool:
        """A British section's number stands beside its heading, on a line of their own."""
        return self._paragraphs[index].emphasised and self._is_heading(index)

    def _end_of_section(self, first: int, limit: int) -> int:
        """Headings of the next Part or group of sections are not part of the section before them."""
        after = limit
        while after - 1 > first and limit - after < 6 and self._is_heading(after - 1):
            after -= 1
        return after

    def _is_heading(self, index: int) -> bool:
        text = self._texts[index]
        return len(text) < 300 and text[0] != "(" and (text.isupper() or not _CLOSED.search(text[-4:]))

    def _parts(self, first: int, after: int) -> Iterator[tuple[int, str, str | None]]:
        for index in range(first, after):
            if part := cue("part").match(self._texts[index]):
                below = self._texts[index + 1] if index + 1 < after else None
                yield index, part[0], self._texts[index][part.end() :].strip(" :—–-") or below

    def _is_schedule(self, index: int) -> bool:
        text = self._texts[index]
        return len(text) < 120 and text[0] not in '“"‘' and cue("schedule").match(text) is not None

    def _end_of_text(self, last_section: int) -> int:
        closing = range(max(last_section + 1, len(self._texts) - 8), len(self._texts))
        return next((at for at in closing if cue("printers_notice").match(self._texts[at])), len(self._texts))

    def _long_title(self, before: int) -> Span | None:
        """The nearest to the sections, since a Bill's cover and a table of contents may have it too."""
        for index in range(before - 1, -1, -1):
            if cue("long_title").match(self._texts[index]):
                first, after = index, index + 1
                while after < before and self._title_goes_on(after - 1, after):
                    after += 1
                while first > max(0, index - 3) and self._texts[first - 1].endswith(("ද", "ද;", "ද,", "ද ;")):
                    first -= 1
                start, end = self._span(first, after)
                enacting = cue("enacting").search("\n".join(self._texts[first:after]))
                return start, (start + enacting.start() - 1 if enacting and enacting.start() > 1 else end)
        return None

    def _title_goes_on(self, above: int, below: int) -> bool:
        text = self._texts[below]
        if self._texts[above].endswith(".") or cue("preamble").match(text) or cue("enacting").search(text):
            return False
        return text.isupper() or text[0].islower()
