"""Which paragraphs open the sections of an Act, and how far each section certainly goes."""

import re
from bisect import bisect_left, bisect_right
from itertools import pairwise
from typing import NamedTuple

from saransha.reading.model import Reading
from saransha.structure.divisions import schedule_named
from saransha.structure.labels import REFERENCE, label_at
from saransha.structure.model import covers
from saransha.structure.new_text import amends, announces_new_text
from saransha.structure.numbering import Numbered, own_numbering
from saransha.structure.paragraphs import ParagraphParser
from saransha.structure.punctuation import OPENING_MARKS, ends_sentence, introduces, is_heading
from saransha.structure.subdivisions import could_open_provision
from saransha.words import ILLEGIBLE, Span

_STOPPED = re.compile(
    r"(?:[⁰¹²³⁴⁵⁶⁷⁸⁹]*\[|[.`] ?|S(?:ec\.|ection) )?(\d{1,3})([A-Z]{1,2}|[අ-ඖ]{1,2})? ?\.(?!\d+[.,]\d) ?"
)
# British and Canadian sections have no stop after their numbers.
_BARE = re.compile(r"\*? ?(\d{1,3})([A-Z]{1,2}|\.\d{1,2})? (?=[A-Z(\[“අ-ෆ])")
_STOP_MISREAD = re.compile(r"(\d{1,3})()(?: ?[,:;] ?| |(?=\())(?=[A-Z(“අ-ෆ]|[\d\ufffd]{4} |\ufffd)")
_AMERICAN = re.compile(r"SEC(?:TION)?\.? (\d{1,5})([A-Z]{0,2})\. ?")
_ILLEGIBLE = re.compile(r"(?:SEC(?:TION|\.) )?(\d{0,2}\ufffd[\d\ufffd]{0,2})([A-Zඅ-ඖ]{0,2}?)(?: ?([.,]) ?| |(?=\())")
# A section that was read as part of the paragraph before it.
_RUN_ON = re.compile(r"((?:[^\d ]{3}|[”\"ය]|\d{4})\.) (\d{1,3}|\ufffd)[.,]? (?=[A-Z(අ-ෆ]|\d{4} )")
_SECTIONS_ON_A_PAGE = 8


class Start(NamedTuple):
    paragraph: int
    label: str | None  # None if it is illegible, and its neighbours do not settle it
    number: int
    after_number: int


class SectionNumbers(ParagraphParser):
    def __init__(self, reading: Reading, notes: dict[int, str], within: range, contents: list[Span]) -> None:
        super().__init__(reading)
        self._notes, self._within = notes, within
        self._indices = [at for at in within if not covers(contents, self._paragraphs[at].span[0])]
        self._illegible = {at: found for at in self._indices if (found := self._illegible_number(at))}
        american = self._matches(_AMERICAN)
        starts = self._numbered_by(_STOPPED)
        if len(starts) < 3:
            starts = max(starts, self._numbered_by(_BARE), key=len)
        # A form in a schedule may have a "SECTION 1." too.
        self.is_american = bool(american) and not (starts and starts[0].paragraph < min(american))
        self.starts = self._with_illegible([_start(*item) for item in american.items()] if self.is_american else starts)

    def sure_end(self, at: int, after: int) -> int:
        """Where in the text a section stops: early, if the next one may have begun in it with its number lost."""
        start = self.starts[at]
        first = start.paragraph
        gap = bisect_right(self._gaps, first)
        after = min([after, *self._gaps[gap : gap + 1]])
        following = self.starts[at + 1] if at + 1 < len(self.starts) else None
        if following and (following.number <= start.number + 1 or self.is_american) and following.label:
            return self._paragraphs[after - 1].span[1]
        skipped = following is not None and following.number > start.number + 1
        amending = amends(self._texts[first])
        for index in range(first, after):
            if index > first and self._could_open_section(index, start.number, skipped=skipped, amending=amending):
                return self._paragraphs[index - 1].span[1]
            for run_on in _RUN_ON.finditer(self._texts[index], start.after_number + 1) if skipped else ():
                if run_on[2] in (str(start.number + 1), ILLEGIBLE):
                    return self._paragraphs[index].span[0] + run_on.end(1)
        return self._paragraphs[after - 1].span[1]

    def _could_open_section(self, index: int, number: int, *, skipped: bool, amending: bool) -> bool:
        above, text = self._texts[index - 1], self._texts[index]
        if label := label_at(text, 0, []):
            restarts = label[0].series == "number" and label[0].place in (1, None)
            headed = is_heading(above) and not self._is_start(index - 1)
            return restarts and (ends_sentence(above) or headed) and (skipped or (label[0].is_first and not amending))
        stray = _STOPPED.match(text)
        if skipped:
            plain = could_open_provision(above, text) and not is_heading(text)
            return plain or stray is not None or index in self._illegible or index in self._notes
        later = stray is not None and int(stray[1]) > number and not amending and not introduces(above)
        return (later and self._paragraphs[index].indent < 2) or (index in self._notes and not amending and ends_sentence(above))

    def _is_start(self, index: int) -> bool:
        at = bisect_left(self.starts, index, key=lambda start: start.paragraph)
        return at < len(self.starts) and self.starts[at].paragraph == index

    def _matches(self, pattern: re.Pattern[str]) -> dict[int, re.Match[str]]:
        return {index: number for index in self._indices if (number := pattern.match(self._texts[index]))}

    def _numbered_by(self, pattern: re.Pattern[str]) -> list[Start]:
        printed = self._matches(pattern)
        misread = {at: number for at, number in self._matches(_STOP_MISREAD).items() if self._stands_apart(at, number)}
        found = dict(sorted((misread | printed).items()))
        noted = {index for index in found if index in self._notes}
        first = min(noted if len(noted) >= 2 else found, default=self._within.stop)
        schedules = (at for at in range(first, self._within.stop) if schedule_named(self._texts[at]))
        schedule = next(schedules, self._within.stop)
        # Schedules number their own items, but an amending Act goes on after a schedule that it quotes.
        found = {index: number for index, number in found.items() if index < schedule or index in noted}
        if pattern is _STOPPED and 3 * len(found.keys() & printed.keys()) < len(found):
            found = {index: number for index, number in found.items() if index in printed or index in noted}
        has_notes = len(noted) >= max(2, len(found) // 4)
        chain = own_numbering(
            (
                Numbered(index, int(number[1]), self._weight(index, has_notes) / (1 if index in printed else 1.5))
                for index, number in found.items()
                if not number[2]
            ),
            unread=sorted([*self._illegible, *self._gaps * _SECTIONS_ON_A_PAGE]),
        )
        own = {entry.paragraph for entry in chain}
        starts: list[Start] = []
        consolidated = False
        for index, number in found.items():
            if index in own:
                # Only a consolidated Act has lettered sections of its own.
                consolidated = not has_notes and not amends(self._texts[index]) and index < schedule
                starts.append(_start(index, number))
            elif consolidated and number[2] and int(number[1]) == starts[-1].number:
                starts.append(_start(index, number))
        return starts

    def _stands_apart(self, index: int, number: re.Match[str]) -> bool:
        """Whether a figure with no stop after it is a section's number, and not the first word of a line."""
        if REFERENCE.match(self._texts[index], number.end()) or self._paragraphs[index].tabular and index not in self._notes:
            return False
        above = self._texts[index - 1]
        opens = index == self._within.start or number[1] == "1" and not self._within.start
        return opens or index in self._notes or ends_sentence(above) or is_heading(above)

    def _illegible_number(self, index: int) -> re.Match[str] | None:
        text = self._texts[index]
        found = _ILLEGIBLE.match(text) if ILLEGIBLE in text[:12] else None
        return found if found and (found[3] == "." or self._stands_apart(index, found)) else None

    def _weight(self, index: int, has_notes: bool) -> float:
        note = self._notes.get(index)
        weight = 1.3 if not has_notes else (2.0 if note and not note.startswith(OPENING_MARKS) else 0.4)
        if self._paragraphs[index].indent > 4:
            weight /= 3
        if index > self._within.start and introduces(self._texts[index - 1]):
            weight /= 2
        return weight

    def _with_illegible(self, legible: list[Start]) -> list[Start]:
        """An illegible number ends the section before it, and is supplied only where its neighbours leave just one."""
        unread = [at for at in self._illegible if not self._is_inserted(at)]
        if not unread:
            return legible
        starts = []
        edges = [Start(self._within.start - 1, None, 0, 0), *legible, Start(self._within.stop, None, 0, 0)]
        for before, after in pairwise(edges):
            between = unread[bisect_right(unread, before.paragraph) : bisect_left(unread, after.paragraph)]
            numbers = range(before.number + 1, after.number)
            whole = bisect_right(self._gaps, before.paragraph) == bisect_right(self._gaps, after.paragraph)
            settled = whole and len(numbers) == len(between) and all(map(self._could_be, between, numbers))
            # Where the count is wrong, the last of them may be followed by a section that was not seen at all.
            starts += [
                Start(index, str(numbers[at]), numbers[at], self._illegible[index].end())
                if settled
                else Start(index, None, before.number + 1 + (len(numbers) > len(between)), 0)
                for at, index in enumerate(between)
            ]
            starts.append(after)
        return starts[:-1]

    def _is_inserted(self, index: int) -> bool:
        above = self._texts[index - 1] if index > self._within.start else ""
        return introduces(above) and announces_new_text(above)

    def _could_be(self, index: int, number: int) -> bool:
        found = self._illegible[index]
        return not found[2] and re.fullmatch(re.sub(f"{ILLEGIBLE}+", r"\\d+", found[1]), str(number)) is not None


def _start(index: int, number: re.Match[str]) -> Start:
    return Start(index, number[1] + (number[2] or ""), int(number[1]), number.end())
