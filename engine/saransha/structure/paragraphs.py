"""What the parsers of legislation and of judgments both need to know about a reading's paragraphs."""

from bisect import bisect_left, bisect_right
from operator import itemgetter

from saransha.reading.model import Reading
from saransha.words import Span


class ParagraphParser:
    def __init__(self, reading: Reading) -> None:
        self._paragraphs = reading.paragraphs
        self._pages = len(reading.pages)
        self._texts = [reading.text[start:end] for start, end in map(itemgetter(0), reading.paragraphs)]
        # The first paragraph after each unreadable page has no known number: the next may have been on that page.
        self._gaps = [
            bisect_left(self._paragraphs, gap, key=lambda paragraph: paragraph.span[0]) for gap in reading.gaps
        ]

    def _paragraph_at(self, offset: int) -> int:
        return max(0, bisect_right(self._paragraphs, offset, key=lambda paragraph: paragraph.span[0]) - 1)

    def _span(self, first: int, after: int) -> Span:
        return self._paragraphs[first].span[0], self._paragraphs[after - 1].span[1]
