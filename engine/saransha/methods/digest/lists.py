"""A provision's list of paragraphs, and which of them the rule cannot do without."""

from bisect import bisect_left
from itertools import pairwise
from typing import NamedTuple

from saransha.cues import Script, cue
from saransha.structure.model import Section
from saransha.words import Span

_NEAR = 70  # characters on either side of a list that govern it
_EDGE = 28  # and at either end of a paragraph


class Listing(NamedTuple):
    opening: Span
    paragraphs: list[Span]
    closing: Span  # may be empty
    outer: "Listing | None" = None

    @property
    def around(self) -> list[Span]:
        return [self.opening, self.closing]

    def needed(self, text: str, script: Script) -> list[Span]:
        """Alternatives and separate powers can each be stated alone. Conditions that must all be met cannot,
        nor exceptions, nor penalties.
        """
        first, last = self.paragraphs[0], self.paragraphs[-1]
        opening, closing = (text[start:end] for start, end in self.around)
        edges = " ".join(f"{text[start : start + _EDGE]} {text[end - _EDGE : end]}" for start, end in self.paragraphs)
        if cue("restricting", script).search(f"{opening[-_NEAR:]} {closing[:_NEAR]}"):
            return self.paragraphs
        if cue("penalty_follows", script).search(opening[-_NEAR:]):
            return self.paragraphs
        if cue("penalty_paragraph", script).search(text, first[0], last[1]):
            return self.paragraphs
        conditional = self._supposes(text, script) or cue("supposing_paragraph", script).search(edges)
        if conditional and not self._alternatives(text, script):
            return self.paragraphs
        # Printers often run the words that close a list into its last paragraph.
        unfinished = not closing and not self.outer and not cue("operative_verb", script).search(opening)
        if unfinished or (not closing and cue("closing_words", script).search(text, *last)):
            return list(dict.fromkeys((first, last)))
        return [first]

    def _supposes(self, text: str, script: Script) -> bool:
        here = any(cue("supposes", script).search(text, *span) for span in self.around)
        return here or bool(self.outer and self.outer._supposes(text, script))

    def _alternatives(self, text: str, script: Script) -> bool:
        return any(cue("alternative", script).search(text[end - _EDGE : end]) for _, end in self.paragraphs[-2:-1])


def listing_in(parts: list[Section], span: Span, within: Listing | None = None) -> Listing | None:
    """The outermost list of a stretch, if its paragraphs follow one another with nothing between."""
    start, end = span
    first, after = (bisect_left(parts, at, key=lambda part: part.span[0]) for at in (start, end))
    inner = [part for part in parts[first:after] if part.span[0] > start or part.span[1] < end]
    level = min((part.level for part in inner), default=0)
    paragraphs = [(part.span[0], min(end, part.span[1])) for part in inner if part.level == level]
    if not paragraphs or any(following[0] > before[1] + 1 for before, following in pairwise(paragraphs)):
        return None
    return Listing((start, paragraphs[0][0]), paragraphs, (paragraphs[-1][1], end), within)
