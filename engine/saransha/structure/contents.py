"""Tables of contents, in any kind of document."""

import re
from itertools import pairwise

from saransha.cues import cue
from saransha.reading.model import Reading
from saransha.structure.paragraphs import ParagraphParser
from saransha.words import Span, words

_LEADER = re.compile(r"(?:\. ?\. ?\. ?\.|……|____) ?\[?(\d{1,3})(?![\d,/]|\.\d)")
_PAGE = re.compile(r"(?<![\d/])(?<!\d[.,])(?<! c\. )(?<!CHAPTER )\d{1,3}(?: ?[-–] ?\d{1,3})?\]?$")
_NUMBER = re.compile(r"[*\[]?(?:Sec\. )?(\d{1,4})[A-Z]{0,2}(?:\.\d+)?[. ]")
_FEWEST_ENTRIES = 3
_LONGEST_ENTRY = 300
_MOST_BETWEEN = 12  # headings and turned-over lines between one entry and the next
_WIDEST_STEP = 100
_LATEST_FIRST_PAGE = 20


def contents_of(reading: Reading) -> list[Span]:
    """Lists of headings: under a title such as "Arrangement of sections", or with dotted leaders to rising pages."""
    return _Parser(reading).contents()


def _is_title(text: str) -> bool:
    return len(text) < 80 and cue("contents").match(text) is not None


def _is_division(text: str) -> bool:
    return bool(cue("part").match(text) or cue("schedule").match(text))


class _Parser(ParagraphParser):
    def contents(self) -> list[Span]:
        spans, index = [], 0
        while index < len(self._texts):
            text = self._texts[index]
            first, after = index, index
            if _is_title(text):
                after = self._end_of_entries(index + 1) or index
            elif text[-1] == ":" and cue("contents_follow").search(text[-160:]):
                first, after = index + 1, self._end_of_entries(index + 1) or index
            if after == index and text[-1] in "0123456789]" and _LEADER.search(text[-16:]):
                first, (after, listed) = index, self._end_of_leaders(index)
                if not listed:
                    first = after
            if after > first:
                spans.append(self._span(first, after))
            index = max(after, index + 1)
        return spans

    def _end_of_leaders(self, first: int) -> tuple[int, bool]:
        """And whether they lead to pages: a table of fees has leaders too."""
        pages: list[int] = []
        index = after = first
        while index < min(len(self._texts), after + 3):
            if found := _LEADER.findall(self._texts[index]):
                pages += map(int, found)
                after = index + 1
            elif self._is_prose(index):
                break
            index += 1
        rising = all(before <= page for before, page in pairwise(pages))
        possible = len(pages) >= _FEWEST_ENTRIES and pages[0] <= _LATEST_FIRST_PAGE
        return after, rising and possible and pages[-1] <= max(len(self._texts), self._pages)

    def _end_of_entries(self, first: int) -> int | None:
        paged: list[int] = []
        numbered: list[int] = []
        seen: set[tuple[str, ...]] = set()
        opening, reached, last = None, 0, first
        for index in range(first, len(self._texts)):
            text, tabular = self._texts[index], self._paragraphs[index].tabular
            name = tuple(words(text[:_LONGEST_ENTRY]))
            has_page = _PAGE.search(text[-14:]) is not None and (tabular or name not in seen or len(name) < 3)
            number = int(found[1]) if (found := _NUMBER.match(text)) and not _is_division(text) else None
            in_order = number is not None and number >= reached and (number > 1 or not reached)
            if index - last > _MOST_BETWEEN or cue("american_section").match(text) or _is_title(text):
                break
            # The text has begun when the first heading comes again, or the numbers start over.
            if not (has_page or tabular) and (name == opening or (number == 1 and reached)):
                if name == opening and not paged and not numbered:
                    numbered = list(range(first, index))
                break
            # Entries that have pages are often read as one paragraph.
            short = len(text) < _LONGEST_ENTRY or len(paged) > _FEWEST_ENTRIES
            near = number is not None and number <= (reached + _WIDEST_STEP if reached else 1)
            listed = in_order and (text.startswith("Sec.") or (short and near))
            if not (has_page or tabular or listed) and index > first and self._is_prose(index):
                break
            if has_page and not (name in seen and _is_division(text)):
                paged.append(last := index)
            if listed or (reached and (tabular or cue("schedule").match(text))):
                numbered.append(last := index)
                reached = number if listed and number else reached
            seen.add(name)
            opening = opening or (name if not cue("contents_column").fullmatch(text) else None)
        entries = paged if 2 * len(paged) > len(numbered) and len(paged) >= _FEWEST_ENTRIES else numbered
        count = sum(max(1, self._texts[index].count("Sec. ")) for index in entries)
        statements = sum(cue("statement").search(self._texts[index][-_LONGEST_ENTRY:]) is not None for index in entries)
        return entries[-1] + 1 if count >= _FEWEST_ENTRIES and 3 * statements < count else None

    def _is_prose(self, index: int) -> bool:
        text = self._texts[index]
        return len(text) > _LONGEST_ENTRY or bool(cue("statement").search(text) or cue("long_title").match(text))
