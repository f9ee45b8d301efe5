"""The numbers by which an opinion's paragraphs are cited."""

import re
from itertools import pairwise

from saransha.structure.judgment.wording import LINE, introduces, is_punctuated, points_to_page
from saransha.structure.numbering import Numbered, own_numbering
from saransha.structure.paragraphs import ParagraphParser

_NUMBER = re.compile(r"\[(\d{1,3})\] ?|(\d{1,3})(?: ?\.(?!\d) ?|\) )|\((\d{1,3})\) ")
_DECIMAL = re.compile(r"\[?(\d{1,3})\.(\d{1,2})(?:[.)\]] ?| )(?![\da-z])")
_FEWEST = 3
_LONGEST_PARAGRAPH = 0.4  # of the opinion
_LONGEST_AVERAGE = 6000  # characters: numbers further apart are those of headings or footnotes
_SHORT_OPINION = 12_000  # characters, of which one paragraph and its quotations may well be the most


class NumberParser(ParagraphParser):
    def labels(self, opinions: list[range]) -> dict[int, str]:
        """By paragraph. Each opinion either starts again or carries on from the one before."""
        labels: dict[int, str] = {}
        last = 0
        for opinion in opinions:
            chain = self._chain(opinion, last)
            last = chain[-1].number if chain else last
            labels |= {entry.paragraph: str(entry.number) for entry in chain}
            labels |= self._decimals(opinion, {entry.paragraph: entry.number for entry in chain})
        return labels

    def _chain(self, opinion: range, last: int) -> list[Numbered]:
        found = [
            Numbered(index, int(number[number.lastindex or 1]), self._weight(index, opinion))
            for index in opinion
            if (number := _NUMBER.match(self._texts[index])) and not points_to_page(self._texts[index])
        ]
        chain = own_numbering(found)
        if last:
            onward = own_numbering(entry._replace(number=entry.number - last) for entry in found if entry.number > last)
            if onward and onward[0].number <= 2 and onward[0].paragraph - opinion.start <= _FEWEST:
                return [entry._replace(number=entry.number + last) for entry in onward]
        # Once the first opinion is numbered, a short one that opens with 1 is too.
        opens = bool(last and chain) and chain[0].paragraph == opinion.start
        return chain if opens or self._runs_through(opinion, [entry.paragraph for entry in chain]) else []

    def _weight(self, index: int, opinion: range) -> float:
        """Quoted paragraphs are set in, a list is introduced, and entries in a table of contents are no sentences."""
        text = self._texts[index]
        weight = 1 / (1 + max(0, self._paragraphs[index].indent - 2))
        if len(text) < LINE and not is_punctuated(text):
            weight *= 0.7
        return weight * (0.9 if index > opinion.start and introduces(self._texts[index - 1]) else 1)

    def _runs_through(self, opinion: range, numbered: list[int]) -> bool:
        """A list of questions or grounds is numbered too, but only for a stretch."""
        start, end = self._span(opinion.start, opinion.stop)
        if len(numbered) < max(_FEWEST, (end - start) / _LONGEST_AVERAGE):
            return False
        if numbered[0] == opinion.start and (numbered[-1] == opinion[-1] or end - start < _SHORT_OPINION):
            return True
        edges = [start, *(self._paragraphs[index].span[0] for index in numbered), end]
        return max(after - before for before, after in pairwise(edges)) <= _LONGEST_PARAGRAPH * (end - start)

    def _decimals(self, opinion: range, numbered: dict[int, int]) -> dict[int, str]:
        """3.1, 3.2 and so on: under paragraph 3, or by themselves where nothing has a whole number."""
        labels = {}
        whole, part = 0, 0
        for index in opinion:
            if index in numbered:
                whole, part = numbered[index], 0
            elif (found := _DECIMAL.match(self._texts[index])) and not points_to_page(self._texts[index]):
                number = int(found[1]), int(found[2])
                if number == (whole, part + 1) or (not numbered and number == (whole + 1, 1)):
                    whole, part = number
                    labels[index] = f"{whole}.{part}"
        return labels if numbered or self._runs_through(opinion, list(labels)) else {}
