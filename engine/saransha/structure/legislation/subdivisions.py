"""The subsections and lettered paragraphs of one section, and the text that it quotes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from saransha.cues import cue
from saransha.reading.model import Paragraph
from saransha.structure.legislation.labels import Label, Series, label_at
from saransha.structure.legislation.new_text import amends, quotation_after
from saransha.structure.legislation.punctuation import ends_sentence, introduces, is_heading
from saransha.structure.model import Section
from saransha.words import Span

# From the subsection inwards.
COMMONWEALTH: tuple[Series, ...] = ("number", "letter", "roman", "capital", "capital roman")
AMERICAN: tuple[Series, ...] = ("letter", "number", "capital", "roman", "capital roman")

RUN_IN_HEADING = re.compile(r"((?:(?!--)[^—–]){3,200}?)\.\]? ?(?:[—–]+|--) ?")
_UNBRACKETED = re.compile(r"(\d{1,2})[.)] ")
_MOST_SKIPPED = 2
_DEEPEST = 8
_OPENING_WORDS = 2  # paragraphs in which a section says that it amends, unless it leads into new text later


class Subdivisions(NamedTuple):
    parts: list[Section]
    quotations: list[Span]
    headings: list[Span]


@dataclass
class _Part:
    label: Label
    level: int
    start: int
    indent: float
    heading: str | None = None
    end: int = 0
    sure_end: int | None = None  # before the first paragraph that could be the next part, with its label lost
    inner: list["_Part"] = field(default_factory=list)


def subdivisions_of(
    paragraphs: list[Paragraph], texts: list[str], after_heading: int, hierarchy: tuple[Series, ...]
) -> Subdivisions:
    return _Parser(paragraphs, texts, hierarchy).parse(after_heading)


def could_open_provision(above: str, text: str) -> bool:
    """Whether a paragraph with no label could be a section or subsection whose number was not read."""
    return ends_sentence(above) and not cue("proviso").match(text) and not cue("explanation").match(text)


class _Parser:
    def __init__(self, paragraphs: list[Paragraph], texts: list[str], hierarchy: tuple[Series, ...]) -> None:
        self._paragraphs, self._texts, self._hierarchy = paragraphs, texts, hierarchy
        self._outermost: list[_Part] = []
        self._open: list[_Part] = []
        self._interrupted: list[_Part] = []  # what was open before words that seemed to close a list
        self._headings: list[Span] = []

    def parse(self, after_heading: int) -> Subdivisions:
        quotations: list[Span] = []
        amending, index = False, 0
        while index < len(self._texts):
            if self._heads_subsection(index):
                self._headings.append(self._paragraphs[index].span)
                index += 1
                continue
            if not self._open_parts(index, 0 if index else after_heading) and index:
                self._close_lists(index)
            text = self._texts[index]
            amending = amending or ((index < _OPENING_WORDS or introduces(text)) and amends(text))
            quoted = self._quotation_after(index) if amending else None
            index = quoted[1] if quoted else index + 1
            quotations += [quoted[0]] if quoted else []
            for part in self._open:
                part.end = self._paragraphs[index - 1].span[1]
        self._supply_first_subsection(after_heading)
        return Subdivisions(list(_citable(self._outermost)), quotations, self._headings)

    def _supply_first_subsection(self, after_heading: int) -> None:
        """A whole sentence before (2) is subsection (1), though the printer left its number out or set it as (i)."""
        numbered = [part for part in self._outermost if part.level == 2]
        if self._hierarchy != COMMONWEALTH or not numbered or numbered[0].label.text != "2":
            return
        before = [paragraph for paragraph in self._paragraphs if paragraph.span[1] < numbered[0].start]
        start = before[0].span[0] + after_heading + (after_heading == len(self._texts[0])) if before else 0
        if not before or start >= before[-1].span[1] or not ends_sentence(self._texts[len(before) - 1]):
            return
        inner = self._outermost[: self._outermost.index(numbered[0])]
        first = _Part(Label("1", "number", 1), 2, start, before[0].indent, end=before[-1].span[1], inner=inner)
        self._outermost[: len(inner)] = [first]
        if len(inner) == 1 and inner[0].start == start and inner[0].label.text in ("i", "I", "l"):
            first.inner = []

    def _quotation_after(self, index: int) -> tuple[Span, int] | None:
        american = self._hierarchy == AMERICAN
        return quotation_after(self._paragraphs, self._texts, index, self._labels(), always_marked=american)

    def _labels(self) -> list[Label]:
        return [part.label for part in self._interrupted or self._open]

    def _heads_subsection(self, index: int) -> bool:
        """In Canada a subsection has a note of its own, in bold type above it."""
        if not (0 < index < len(self._texts) - 1 and self._paragraphs[index].emphasised):
            return False
        below = label_at(self._texts[index + 1], 0, [])
        return below is not None and below[0].series == "number" and is_heading(self._texts[index])

    def _open_parts(self, index: int, at: int) -> bool:
        paragraph, text = self._paragraphs[index], self._texts[index]
        if text[at : at + 1].isalpha():
            return False
        below = self._texts[index + 1] if index + 1 < len(self._texts) else ""
        start, opened = paragraph.span[0], False
        while found := label_at(text, at, self._labels(), below) or (None if at else self._unbracketed(text)):
            label, after = found
            if opened and (label.series == self._open[-1].label.series or label.place not in (1, None)):
                break
            if not opened:
                if any(label.follows(part.label) for part in self._interrupted[len(self._open) :]):
                    self._open = self._interrupted
                del self._open[self._depth(label, index) :]
            if len(self._open) == _DEEPEST:
                break
            is_subsection = not self._open and label.series == self._hierarchy[0]
            level = self._open[-1].level + 1 if self._open else 3 - is_subsection
            part = _Part(label, level, start + at, paragraph.indent)
            headed = bool(self._headings) and self._headings[-1][1] + 1 >= part.start
            if headed and index and self._headings[-1] == self._paragraphs[index - 1].span:
                part.heading = self._texts[index - 1] if self._paragraphs[index - 1].emphasised else None
            if self._hierarchy == AMERICAN and (run_in := RUN_IN_HEADING.match(text, after)):
                part.heading, after = run_in[1], run_in.end()
                # Within a list it is part of the sentence.
                if headed or ends_sentence(self._texts[index - 1]):
                    self._headings.append((part.start, start + len(text[:after].rstrip())))
            (self._open[-1].inner if self._open else self._outermost).append(part)
            self._open.append(part)
            self._interrupted, at, opened = [], after, True
        return opened

    def _unbracketed(self, text: str) -> tuple[Label, int] | None:
        """The next subsection's number, misprinted as "3." or having lost a bracket."""
        if self._open and (found := _UNBRACKETED.match(text)):
            label = Label(found[1], "number", int(found[1]))
            if label.follows(self._open[0].label):
                return label, found.end()
        return None

    def _depth(self, label: Label, index: int) -> int:
        """How many of the open parts hold the one that a label opens."""
        above = self._texts[index - 1] if index else ""
        alike = [depth for depth, part in enumerate(self._open) if part.label.series == label.series]
        if label.is_first and self._open:
            led_into = self._open[-1].start >= self._paragraphs[index - 1].span[0] or cue("proviso").match(above)
            if not alike or (introduces(above) and (led_into or label.series == "number")):
                return len(self._open)
        if followed := [depth for depth in alike if label.follows(self._open[depth].label)]:
            return followed[0 if ends_sentence(above) else -1]
        if alike:
            return alike[0 if label.series == "number" else -1]
        rank = self._hierarchy.index
        inside = (depth for depth, part in enumerate(self._open) if rank(part.label.series) > rank(label.series))
        return next(inside, len(self._open))

    def _close_lists(self, index: int) -> None:
        """The words that close a list stand no further in than its paragraphs."""
        if could_open_provision(self._texts[index - 1], self._texts[index]):
            for part in self._open:
                part.sure_end = part.sure_end or part.end
        indent = self._paragraphs[index].indent
        for depth, part in enumerate(self._open):
            if part.level > 2 and indent < part.indent + 1:
                self._interrupted, self._open = self._interrupted or self._open, self._open[:depth]
                break


def _citable(parts: list[_Part], limit: int | None = None) -> Iterator[Section]:
    """Those whose numbers are certain, each as far as it certainly goes."""
    numbered = [part for part in parts if part.label.series == "number"]
    for part in [*_in_sequence(numbered), *(part for part in parts if part.label.series != "number")]:
        end = min(part.end, limit or part.end)
        if part.start < end:
            yield Section(part.label.text, part.heading, part.level, (part.start, end))
            yield from _citable(part.inner, end) if part.inner else ()


def _in_sequence(parts: list[_Part]) -> list[_Part]:
    """An illegible number is supplied where its neighbours leave just one. A number out of order is not cited."""
    kept: list[_Part] = []
    doubtful: list[_Part] = []
    last = Label("", "number", 0)
    for part in parts:
        label, reached = part.label, last.place or 0
        skipped = (label.place or 0) - reached - 1
        if not (
            label.follows(last) or 0 <= skipped <= _MOST_SKIPPED + len(doubtful) or (label.is_first and not doubtful)
        ):
            doubtful.append(part)
            continue
        if skipped == len(doubtful) and all(other.label.place is None for other in doubtful):
            for number, other in enumerate(doubtful, reached + 1):
                other.label = Label(str(number), "number", number)
            kept += doubtful
        elif skipped > len(doubtful) and kept:
            kept[-1].end = kept[-1].sure_end or kept[-1].end
        kept.append(part)
        last, doubtful = label, []
    return kept
