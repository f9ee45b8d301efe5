"""What an opinion quotes: statutes, other cases, prayers and evidence."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from saransha.cues import cue
from saransha.reading.model import Reading
from saransha.structure.judgment.wording import LINE, disposes, introduces, says
from saransha.structure.paragraphs import ParagraphParser
from saransha.words import Span

_MARK = re.compile('“|”|"|’’|‘‘')
_ITEM = re.compile(r"(\(?(\d{1,3}[A-Z]?|[a-zA-Z]|[ivxl]{1,5}|[අ-ෆ්-ෟ]{1,3})\)|(\d{1,2}|[a-z]|[ivx]{1,4})\.(?!\d)|•) ?")
_NEW_SENTENCE = re.compile(r"[^\sA-Z.]{2}[.?!] [^\sa-z\d]")
_AFTER_MARK = re.compile(r"[ .,;⁰¹²³⁴⁵⁶⁷⁸⁹]*(\([^()]*\)\.?|\[[^\[\]]*\]\.?)?")
_LAST_SENTENCE = re.compile(r"(?<=[a-z]{4}\.) (?=[A-Z])")
_LONGEST = 7000  # characters: past that, a closing mark is another quotation's
_LEAD = 300


class _Opening(NamedTuple):
    at: int
    paragraph: int
    leads: bool  # its paragraph
    introduced: bool


class QuotationParser(ParagraphParser):
    def __init__(self, reading: Reading, numbered: Container[int]) -> None:
        super().__init__(reading)
        self._text, self._numbered = reading.text, numbered
        emphasised = sum(end - start for (start, end), emphasis, *_ in self._paragraphs if emphasis)
        self._emphasis_tells = emphasised < 0.6 * len(reading.text)

    def quotations(self, opinion: range) -> list[Span]:
        """In order. One of several paragraphs is one span."""
        merged: list[Span] = []
        for start, end in sorted([*self._in_marks(opinion), *self._set_apart(opinion)]):
            if merged and start <= merged[-1][1] + 1:
                merged[-1] = merged[-1][0], max(end, merged[-1][1])
            else:
                merged.append((start, end))
        return merged

    def _in_marks(self, opinion: range) -> Iterator[Span]:
        """Whole paragraphs, and within a paragraph what runs to more than one sentence."""
        opened: list[_Opening] = []
        for index in opinion:
            text, (start, end) = self._texts[index], self._paragraphs[index].span
            while opened and not self._may_reach(opened[-1], index):
                yield from self._unclosed(opened.pop())
            for mark in _MARK.finditer(text):
                at = mark.start()
                if _opens(text, mark, within=bool(opened)):
                    leads = at == 0 or (at < 8 and index not in self._numbered and bool(_ITEM.fullmatch(text, 0, at)))
                    above = self._texts[index - 1] if index > opinion.start else ""
                    introduced = introduces(above if leads else text[max(0, at - 14) : at])
                    opened.append(_Opening(start if leads else start + at, index, leads, introduced))
                elif opened:
                    opening = opened.pop()
                    ends = len(text) - at < LINE and _AFTER_MARK.fullmatch(text, mark.end()) is not None
                    span = opening.at, end if ends else start + mark.end()
                    whole = opening.leads and (ends or opening.introduced)
                    if whole or opening.paragraph < index or _NEW_SENTENCE.search(self._text, *span):
                        yield span
            if says("emphasis_note", text):
                yield start, end
        for opening in opened:
            yield from self._unclosed(opening)

    def _may_reach(self, opening: _Opening, index: int) -> bool:
        near = self._paragraphs[index].span[0] - opening.at < _LONGEST
        return near and index not in self._numbered and (opening.leads or opening.introduced)

    def _unclosed(self, opening: _Opening) -> Iterator[Span]:
        # A stray mark must not cost the brief its order.
        if opening.leads and (opening.introduced or not disposes(self._texts[opening.paragraph])):
            yield self._paragraphs[opening.paragraph].span

    def _set_apart(self, opinion: range) -> Iterator[Span]:
        """Paragraphs that are set in, in italics, or listed after words that announce a quotation."""
        index = opinion.start + 1
        while index < opinion.stop:
            after = self._end_of_block(index, opinion.stop)
            if after > index:
                yield self._span(index, after)
            index = max(after, index + 1)

    def _end_of_block(self, first: int, limit: int) -> int:
        if first in self._numbered:
            return first
        paragraph, text, above = self._paragraphs[first], self._texts[first], self._paragraphs[first - 1]
        introduced, marked = introduces(self._texts[first - 1]), text[0] in '“"‘'
        lead = _LAST_SENTENCE.split(self._texts[first - 1][-_LEAD:])[-1] if introduced or _ITEM.match(text) else ""
        if not marked and cue("own_list").search(lead):
            return first
        italic = self._emphasis_tells and paragraph.emphasised
        listed = _ITEM.match(text) is not None
        prayer = listed and cue("prayer").search(lead) is not None
        announced = prayer or (introduced and cue("quoting").search(lead) is not None)
        set_in = paragraph.indent > above.indent + 1 and above.indent < 5
        rest = range(first + 1, limit)
        if set_in and (marked or announced or (introduced and (italic or not listed or cue("source").search(lead)))):
            ends = (at for at in rest if self._paragraphs[at].indent < above.indent + 1 or self._is_own(at, limit))
        elif italic and (introduced or (len(text) > 120 and text[-1] != "?")) and not self._is_own(first, limit):
            ends = (at for at in rest if not self._continues_italics(at) or self._is_own(at, limit))
        elif announced and not marked and (listed or lead.endswith((":", ":-", ":—"))):
            ends = (at for at in rest if at in self._numbered or not _ITEM.match(self._texts[at]))
        else:
            return first
        return next(ends, limit)

    def _continues_italics(self, index: int) -> bool:
        """Short of a heading in bold, and of whatever follows the closing mark."""
        closed = self._texts[index - 1].rstrip(" .").endswith(("”", '"'))
        text = self._texts[index]
        return self._paragraphs[index].emphasised and not closed and (len(text) > 120 or text[-1] in ".,;:…”")

    def _is_own(self, index: int, limit: int) -> bool:
        """A numbered paragraph, or the order with which the opinion ends, however that is set."""
        text = self._texts[index]
        return index in self._numbered or (index >= limit - 2 and not _MARK.search(text) and disposes(text))


def _opens(text: str, mark: re.Match[str], *, within: bool) -> bool:
    """Typists put curly marks the wrong way round, so the place of one counts for more than its shape."""
    before, after = text[mark.start() - 1 : mark.start()], text[mark.end() : mark.end() + 1]
    if not after:
        return False
    if not before:
        return not (within and after == " " and mark[0] != "“")
    if mark[0] != '"':
        return mark[0] in ("“", "‘‘")
    if before in " ([—" and after == " ":
        return not within
    return before in " ([—" or (before in ":-" and after.isalnum())
