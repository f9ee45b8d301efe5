"""A document: one text, and its parts as spans of it."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from saransha.cues import Script, script_of
from saransha.reading.model import Reading
from saransha.structure.schedules import paragraphs_of_schedule
from saransha.words import Span

Kind = Literal["judgment", "act", "bill", "other"]
LEGISLATION = ("act", "bill")


class Section(NamedTuple):
    """In legislation, level 0 is a Part or schedule, 1 a section, 2 a subsection, 3 a paragraph and so on.
    A Chapter is level 0 too, and may lie within a Part.

    In a judgment, level 0 is the text under a heading and 1 a numbered paragraph.
    """

    label: str
    heading: str | None
    level: int
    span: Span


class Opinion(NamedTuple):
    span: Span
    dissenting: bool
    judge: str | None = None


Feature = Literal[
    "cover",
    "contents",
    "printers notice",
    "statement of legal effect",
    "preamble",
    "enacting words",
    "proviso",
    "caption",
    "parties",
    "counsel",
    "headnote",
    "signature",
]
# The publisher's matter. It stays in the text, for the facts that it states, but holds no sentences.
APPARATUS: tuple[Feature, ...] = ("cover", "contents", "printers notice")


class Passage(NamedTuple):
    """A stretch that is known by what it is, and not by a number."""

    feature: Feature
    span: Span


@dataclass(frozen=True)
class Outline:
    body: Span  # without the cover or the caption
    sections: list[Section] = field(default_factory=list)  # by their starts, outer before inner
    headings: list[Span] = field(default_factory=list)
    quotations: list[Span] = field(default_factory=list)  # of other cases, or of text that an amending Act inserts
    long_title: Span | None = None
    opinions: list[Opinion] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)  # by their starts
    short_title: Span | None = None

    def spans_of(self, *features: Feature) -> list[Span]:
        return [passage.span for passage in self.passages if passage.feature in features]


@dataclass(frozen=True)
class Document:
    reading: Reading
    kind: Kind
    language: str
    outline: Outline
    sentences: list[Span]

    @property
    def text(self) -> str:
        return self.reading.text

    @property
    def is_legislation(self) -> bool:
        return self.kind in LEGISLATION

    @cached_property
    def script(self) -> Script:
        """Of the body."""
        return script_of(self.text[slice(*self.outline.body)])

    def script_in(self, span: Span) -> Script:
        """Of part of the body."""
        return self.script or script_of(self.text[span[0] : span[1]])

    def quote(self, span: Span) -> str:
        return self.text[span[0] : span[1]].replace("\n", " ")

    def sections_at(self, offset: int) -> list[Section]:
        """The sections that hold a character, outermost first."""
        found = []
        for starts, sections in self._layers:
            at = bisect_right(starts, offset)
            if at and offset < sections[at - 1].span[1]:
                found.append(sections[at - 1])
        return found

    def paragraphs_of_schedule(self, schedule: Section) -> list[Span]:
        """From paragraph 1 on, or none if their numbers are not certain."""
        if schedule.span not in self._schedules:
            self._schedules[schedule.span] = paragraphs_of_schedule(self.reading, schedule.span)
        return self._schedules[schedule.span]

    @cached_property
    def _schedules(self) -> dict[Span, list[Span]]:
        return {}

    @cached_property
    def _layers(self) -> list[tuple[list[int], list[Section]]]:
        """The sections in lists within which none overlaps another, each after a list of their starts."""
        layers: dict[tuple[int, int], list[Section]] = {}
        for section in self.outline.sections:
            depth = 0
            while (layer := layers.setdefault((section.level, depth), [])) and layer[-1].span[1] > section.span[0]:
                depth += 1
            layer.append(section)
        return [([section.span[0] for section in layers[key]], layers[key]) for key in sorted(layers)]


def covers(spans: list[Span], offset: int) -> bool:
    """Whether any of some ordered spans holds a character."""
    at = bisect_left(spans, (offset + 1,)) if spans else 0
    return at > 0 and offset < spans[at - 1][1]
