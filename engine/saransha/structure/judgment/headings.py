"""The headings within an opinion."""

import re
from itertools import groupby

from saransha.reading.model import Paragraph
from saransha.structure.judgment.wording import disposes, introduces, is_punctuated, points_to_page, says
from saransha.structure.paragraphs import ParagraphParser

_WORDED = re.compile(r"[(\[]?\w")  # and not a bullet or a row of dots
_LEADS_ON = re.compile(r"[;,] ?(and|or)$")  # to the last item of a list
_LONGEST = 120
_DEEPEST = 4  # more short lines together are a list or a table of contents
_CLOSING = 12  # paragraphs among which the order stands


def looks_like_heading(text: str, paragraph: Paragraph) -> bool:
    if len(text) > _LONGEST or text[0] in '“"‘' or text[0].islower() or points_to_page(text):
        return False
    if _LEADS_ON.search(text[-6:]):
        return False
    if paragraph.emphasised or text.isupper():
        return not text.endswith((",", ";", "”", '"')) and (len(text) < 50 or not text.endswith("."))
    return len(text) < 60 and not is_punctuated(text) and not introduces(text) and not paragraph.tabular


class HeadingParser(ParagraphParser):
    def headings(self, opinion: range, others: set[int]) -> list[int]:
        """`others` are the paragraphs that are quoted or signed."""
        found: list[int] = []
        for short, group in groupby(opinion, key=lambda at: at not in others and self._is_heading(at, opinion)):
            if short:
                run = list(group)
                found += run if len(run) <= _DEEPEST else [at for at in run[-1:] if self._stands_out(at)]
        return [at for at in found if _WORDED.match(self._texts[at])]

    def _is_heading(self, index: int, opinion: range) -> bool:
        text = self._texts[index]
        if not looks_like_heading(text, self._paragraphs[index]) or says("answer", text):
            return False
        return not (opinion.stop - index <= _CLOSING and disposes(text))

    def _stands_out(self, index: int) -> bool:
        return self._paragraphs[index].emphasised or self._texts[index].isupper()
