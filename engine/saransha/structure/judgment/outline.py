"""The parts of a judgment put together."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from saransha.reading.model import Reading
from saransha.structure.judgment.authors import names_author, with_authors_apart
from saransha.structure.judgment.caption import CaptionParser
from saransha.structure.judgment.headings import HeadingParser
from saransha.structure.judgment.numbers import NumberParser
from saransha.structure.judgment.opinions import Bench, OpinionParser
from saransha.structure.judgment.quotations import QuotationParser
from saransha.structure.model import Opinion, Outline, Section, covers
from saransha.structure.paragraphs import ParagraphParser
from saransha.words import ILLEGIBLE


def outline_of_judgment(reading: Reading, *, has_caption: bool = True) -> Outline:
    """Prose that is not a judgment has no caption, and is all one opinion."""
    return _Parser(with_authors_apart(reading) if has_caption else reading).outline(has_caption)


class _Parser(ParagraphParser):
    def __init__(self, reading: Reading) -> None:
        super().__init__(reading)
        self._reading = reading

    def outline(self, has_caption: bool) -> Outline:
        reading, count = self._reading, len(self._texts)
        bench = self._bench() if has_caption else Bench([Opinion(self._span(0, count), False)], [range(count)], [])
        passages = sorted(bench.passages, key=lambda passage: (passage.span[0], -passage.span[1]))
        signatures = [passage.span for passage in passages if passage.feature == "signature"]
        labels = NumberParser(reading).labels(bench.stretches)
        quoter, header = QuotationParser(reading, labels), HeadingParser(reading)
        quotations = [span for opinion in bench.stretches for span in quoter.quotations(opinion)]
        others = {
            index
            for index, ((start, _), *_) in enumerate(self._paragraphs)
            if covers(quotations, start) or covers(signatures, start)
        }
        headings: list[int] = []
        sections: list[Section] = []
        for opinion in bench.stretches:
            own = header.headings(opinion, others)
            headings += own
            numbered = list(self._numbered(opinion, {at: labels[at] for at in opinion if at in labels}, set(own)))
            sections += [*self._under_headings(opinion, own, numbered), *numbered]
        return Outline(
            self._span(bench.stretches[0].start, count),
            sorted(sections, key=lambda section: (section.span[0], section.level)),
            headings=[self._paragraphs[index].span for index in headings],
            quotations=quotations,
            opinions=bench.opinions,
            passages=passages,
        )

    def _bench(self) -> Bench:
        authors = [index for index, text in enumerate(self._texts) if names_author(text)]
        front = CaptionParser(self._reading, authors).front()
        bench = OpinionParser(self._reading, authors, front).bench()
        return bench._replace(passages=[*front.passages, *bench.passages])

    def _under_headings(self, opinion: range, headings: list[int], numbered: list[Section]) -> Iterator[Section]:
        """A heading within a numbered paragraph opens no section."""
        within = [(section.span[0] + 1, section.span[1]) for section in numbered if section.level == 1]
        firsts = [at for at in headings if not covers(within, self._paragraphs[at].span[0])]
        for first, after in pairwise([*firsts, opinion.stop]):
            yield Section("", self._texts[first], 0, self._span(first, after))

    def _numbered(self, opinion: range, labels: dict[int, str], headings: set[int]) -> Iterator[Section]:
        """A paragraph runs to the next, to an unreadable page or to the end of the opinion, less any last headings."""
        whole = [at for at, label in labels.items() if "." not in label]
        gaps = [gap for gap in self._gaps if gap in opinion]
        for level, own in enumerate(
            [whole, [at for at in labels if "." in labels[at]]] if whole else [list(labels)], 1
        ):
            edges = sorted({*whole, *own, *gaps, opinion.stop})
            for index in own:
                after = edges[bisect_right(edges, index)]
                # Where the next number is missing or illegible, what follows may be that paragraph.
                skips = level == 1 and labels[index].isdigit() and labels.get(after, "").isdigit()
                if skips and int(labels[after]) > int(labels[index]) + 1:
                    after = index + 1
                after = next((at for at in range(index + 1, after) if self._texts[at][0] == ILLEGIBLE), after)
                while after - 1 > index and (after - 1 in headings or self._asks_in_bold(after - 1)):
                    after -= 1
                yield Section(labels[index], None, level, self._span(index, after))

    def _asks_in_bold(self, index: int) -> bool:
        """A question that heads the next part, however long it is."""
        return self._paragraphs[index].emphasised and self._texts[index].endswith("?")
