"""The outline of a judgment, or of any other prose: caption, opinions, headings and numbered paragraphs."""

import re
from itertools import pairwise

from saransha.cues import cue
from saransha.reading.model import Reading
from saransha.structure.model import Opinion, Outline, Section
from saransha.structure.numbering import Numbered, own_numbering
from saransha.structure.paragraphs import ParagraphParser
from saransha.words import Span

_NUMBER = re.compile(r"\[(\d{1,3})\] ?|(\d{1,3})(?: ?\.(?!\d) ?|\) )|\((\d{1,3})\) ")
_SENTENCE_END = re.compile(r"[.?:;,][”’\"')\]⁰¹²³⁴⁵⁶⁷⁸⁹ -]*$")
_INTRODUCES = re.compile(r"([:;,—–-]|\bthat|\bfollows\.|\bthus)\s*$")
_ENDS_QUOTATION = re.compile(r"[”\"][ .,;⁰¹²³⁴⁵⁶⁷⁸⁹]*(\([^()]*\)\.?|\[[^\[\]]*\]\.?)?$")
_CAPTION_LINE = 160
_LONGEST_ASIDE = 1500  # characters of prose, such as a list of counsel, within a caption
_SHORTEST_OPINION = 600
_SIGNATURES = 25  # paragraphs that may follow the order


def outline_of_judgment(reading: Reading, *, has_caption: bool = True) -> Outline:
    return _Parser(reading).outline(has_caption)


class _Parser(ParagraphParser):
    def outline(self, has_caption: bool) -> Outline:
        count = len(self._texts)
        first = self._end_of_caption() if has_caption else 0
        starts = [first, *self._later_opinions(first)] if has_caption else [first]
        headings = [index for index in range(first, count) if self._is_heading(index)]
        numbered = self._numbered_paragraphs(starts, count)
        sections = [
            Section("", self._texts[index], 0, self._span(index, after))
            for index, after in pairwise([*headings, count])
        ]
        edges = sorted({*numbered, *starts[1:], *self._gaps, count})
        for index, after in pairwise(edges):
            if index in numbered:
                while after - 1 > index and self._is_heading(after - 1):
                    after -= 1
                sections.append(Section(str(numbered[index]), None, 1, self._span(index, after)))
        return Outline(
            self._span(first, count),
            sorted(sections, key=lambda section: (section.span[0], section.level)),
            headings=[self._paragraphs[index].span for index in headings],
            quotations=self._quotations(first, numbered),
            opinions=[
                Opinion(self._span(index, after), self._dissents(index, leading=index == first))
                for index, after in pairwise([*starts, count])
            ],
        )

    def _is_prose(self, index: int, least_words: int = 12, least_share: float = 0.55) -> bool:
        """Names and addresses are mostly capitalised."""
        tokens = self._texts[index].split()
        plain = sum(token[0].isalpha() and not token[0].isupper() for token in tokens)
        return len(tokens) >= least_words and plain > least_share * len(tokens)

    def _end_of_caption(self) -> int:
        """Header removal: up to the opening of the reasons, the judge's name or the dates, whichever is last."""
        front = min(0.6 * self._paragraphs[-1].span[1], 80_000)
        marked, prose = -1, 0
        for index, text in enumerate(self._texts):
            if self._paragraphs[index].span[0] > front:
                break
            # These come after a reporter's headnote, however long.
            if delivery := cue("delivery").match(text[: 2 * _CAPTION_LINE]):
                marked = index - (len(text) > delivery.end() + _CAPTION_LINE)
                break
            if prose < _LONGEST_ASIDE and (cue("caption").match(text) or self._names_judge(index)):
                marked, prose = index - bool(cue("run_in_judge").match(text)), 0
            elif prose < 200 and cue("opening").match(text[:_CAPTION_LINE]):
                marked, prose = index, 0
            elif self._is_prose(index):
                prose += len(text)
            # However short, an opinion that has made an order is not a caption.
            if 0 < prose < _LONGEST_ASIDE and cue("order").search(text):
                prose = _LONGEST_ASIDE
        following = range(marked + 1, len(self._texts))
        first = next(
            (at for at in following if (self._is_prose(at, 6, 0.35) if marked >= 0 else self._is_prose(at))), 0
        )
        return first - 1 if first - 1 > marked and self._is_heading(first - 1) else first

    def _names_judge(self, index: int) -> bool:
        text = self._texts[index]
        return bool(cue("judge").match(text) if len(text) < 80 else cue("run_in_judge").match(text))

    def _later_opinions(self, first: int) -> list[int]:
        starts = [
            index
            for index in range(first + 1, len(self._texts))
            if self._names_judge(index) or self._separate_opinion(index)
        ]
        # A judge's name with no more than "I agree" after it opens nothing.
        return [
            index
            for index, after in pairwise([*starts, len(self._texts)])
            if self._separate_opinion(index)
            or sum(len(self._texts[at]) for at in range(index, after) if self._is_prose(at)) >= _SHORTEST_OPINION
        ]

    def _separate_opinion(self, index: int) -> re.Match[str] | None:
        """The words that announce a concurrence or a dissent."""
        text = self._texts[index][:300]
        named = "urring" in text or "senting" in text or "ING " in text
        return cue("separate_opinion").match(text) if named else None

    def _dissents(self, index: int, *, leading: bool) -> bool:
        if announcement := self._separate_opinion(index):
            return "dissent" in announcement[0].lower()
        return not leading and cue("dissent").search(" ".join(self._texts[index : index + 3])[:900]) is not None

    def _is_heading(self, index: int) -> bool:
        text = self._texts[index]
        if len(text) > 120 or text[0] in '“"‘' or text[0].islower():
            return False
        if len(self._texts) - index < _SIGNATURES and cue("order").search(text):
            return False
        if self._paragraphs[index].emphasised or text.isupper():
            return not text.endswith((",", ";", "”", '"')) and (len(text) < 50 or not text.endswith("."))
        return len(text) < 60 and not _SENTENCE_END.search(text[-6:]) and not self._paragraphs[index].tabular

    def _numbered_paragraphs(self, opinions: list[int], count: int) -> dict[int, int]:
        """By paragraph. A list of questions or grounds is numbered too, but does not run through the judgment."""
        found = [
            Numbered(index, int(number[number.lastindex or 1]), 1 / (1 + max(0, self._paragraphs[index].indent - 2)))
            for index in range(opinions[0], count)
            if (number := _NUMBER.match(self._texts[index]))
        ]
        chain = own_numbering(found)
        if len(chain) < 3:
            return {}
        end = next((index for index in opinions if index > chain[-1].paragraph), count)
        edges = [self._span(index, index + 1)[0] for index in (opinions[0], *(entry.paragraph for entry in chain))]
        edges.append(self._span(end - 1, end)[1])
        if max(after - before for before, after in pairwise(edges)) > 0.4 * (edges[-1] - edges[0]):
            return {}
        return {entry.paragraph: entry.number for entry in chain}

    def _quotations(self, first: int, numbered: dict[int, int]) -> list[Span]:
        """Paragraphs in quotation marks, in italics, or set in after words that introduce them."""
        spans: list[Span] = []
        margin = None
        for index in range(first, len(self._texts)):
            paragraph, text = self._paragraphs[index], self._texts[index]
            if margin is not None and (index in numbered or paragraph.indent < margin):
                margin = None
            if margin is None and index > first and index not in numbered:
                above = self._paragraphs[index - 1]
                introduced = _INTRODUCES.search(self._texts[index - 1][-12:])
                if (introduced or text[0] in '“"') and paragraph.indent > above.indent + 1 and above.indent < 5:
                    margin = above.indent + 1
            marked = text[0] in '“"' and ("”" not in text[:-40] or _ENDS_QUOTATION.search(text[-60:]))
            if margin is not None or marked or (paragraph.emphasised and len(text) > 120):
                spans.append(paragraph.span)
        return spans
