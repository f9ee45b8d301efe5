"""A path through one provision: its words in order, less those that can go without changing the rule."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from saransha.cues import cue
from saransha.methods.digest.lists import Listing, listing_in
from saransha.methods.digest.provisions import Provision
from saransha.structure.model import Document, covers
from saransha.words import Span, count_words

_LEAST_SAVING = 4  # words, for which an ellipsis is worth its place
_LEAST_CLAUSE = 8  # words that must stand before a closing clause goes
_HEADING = 20  # characters in capitals that show one
_AMENDING_WORDS = 100  # characters in which a change names what it is to
_LONGEST_WORD, _MOST_CLAUSES = 50, 20
_STRETCH = 2  # times the room that the best amendment may take, since its amending words alone say nothing


class Shortener:
    def __init__(self, document: Document) -> None:
        self._text, self._script = document.text, document.script
        self._parts = [part for part in document.outline.sections if part.level > 1]
        self._provisos = [start for start, _ in document.outline.spans_of("proviso")]
        self._quotations = document.outline.quotations
        self._words_in = cache(lambda span: count_words(document.text[span[0] : span[1]]))

    def words(self, spans: list[Span]) -> int:
        return sum(map(self._words_in, spans))

    def path(self, provision: Provision, room: int) -> list[Span]:
        """It loses the least important first, until it fits or nothing more may go."""
        spans = [provision.span]
        cuts = self._of_amendment(provision, room) if provision.amends else self._of_rule(provision, room)
        while self.words(spans) > room and (cut := next(cuts, None)) is not None:
            spans = self._less(spans, cut)
        return spans

    def long_title(self, span: Span, room: int) -> list[Span]:
        """Its later clauses go, but not the words that close it in Sinhala."""
        spans = self._less([span], self._idle(span)) if self.words([span]) > room // 2 else [span]
        stops = [found.end() for found in cue("title_clause_end").finditer(self._text, *span)]
        closing = cue("title_closing").search(self._text, *span)
        edges = stops if closing else [*stops, span[1]]
        for clause in reversed(list(pairwise(edges))):
            if self.words(spans) > room and not cue("condition").search(self._text, *clause):
                spans = self._less(spans, [clause])
        return spans

    def _of_rule(self, provision: Provision, room: int) -> Iterator[list[Span]]:
        yield (idle := self._idle(provision.span))
        start, end = provision.span
        for (_, before), later in reversed(list(pairwise(provision.sentences))):
            if cue("limits_a_rule", self._script).search(self._text, *later):
                break
            # Trying each of a thousand sentences would count the words of the rest a thousand times.
            if before - start < _LONGEST_WORD * room or before == provision.sentences[0][1]:
                yield [(before, end)]
                end = before
        proviso = self._provisos[bisect_left(self._provisos, start + 1) : bisect_left(self._provisos, end)][:1]
        listing = listing_in(self._parts, (start, end))
        # One that stands among the paragraphs goes, or stays, with its own.
        if proviso and not (listing and listing.paragraphs[-1][0] > proviso[0]):
            yield [(proviso[0], end)]
            end = proviso[0] - 1
            listing = listing_in(self._parts, (start, end))
        if listing:
            yield list(self._paragraphs(listing, room + self.words([cut for cut in idle if cut[1] <= end])))
        else:
            yield from self._closing_clauses(start, end)

    def _paragraphs(self, listing: Listing, room: int) -> Iterator[Span]:
        """Those of a list that there is no room for, and then those of a list within the first."""
        paragraphs, needed = listing.paragraphs, listing.needed(self._text, self._script)
        room -= self.words([*listing.around, *needed])
        if room < 0 and len(needed) == 1 and (inner := listing_in(self._parts, needed[0], within=listing)):
            yield from self._paragraphs(inner, room + self.words(needed))
        kept = set(needed)
        for paragraph in paragraphs:
            if paragraph not in kept and (room := room - self.words([paragraph])) < 0:
                yield paragraph

    def _closing_clauses(self, start: int, end: int) -> Iterator[list[Span]]:
        """A second rule in the same sentence, such as "and may sue and be sued", if it sets no limit on the first."""
        text = self._text
        for joint in reversed(list(cue("second_rule", self._script).finditer(text, start, end))[-_MOST_CLAUSES:]):
            at = joint.start() if joint[0].isascii() else joint.end()
            if cue("limit").search(text, at, end) or self.words([(start, at)]) < _LEAST_CLAUSE:
                return
            verb, supposes = cue("operative_verb", self._script), cue("supposes", self._script)
            complete = verb.search(text, start, at) and not supposes.search(text, start, at)
            if complete and self.words([(at, end)]) >= _LEAST_SAVING and not self._is_quoted(at, start):
                yield [(at, end)]

    def _of_amendment(self, provision: Provision, room: int) -> Iterator[list[Span]]:
        yield (idle := self._idle(provision.span))
        yield list(self._amendments(provision, provision.span, room + self.words(idle[:2]), closes=True))

    def _amendments(self, provision: Provision, span: Span, room: int, *, closes: bool) -> Iterator[Span]:
        """The lesser changes of a list, or else the later sentences of the new text."""
        if not (listing := listing_in(self._parts, span)):
            ends = [end for _, end in provision.sentences if span[0] < end < span[1]]
            ends = [end for end in ends if covers(self._quotations, end - 1) and self._says_something(end)]
            fitting = [end for end in ends if self.words([(span[0], end)]) <= room] or ends[:1]
            if fitting and (closes or not cue("condition").search(self._text, fitting[-1], span[1])):
                yield fitting[-1], span[1]
            return
        room -= self.words(listing.around)
        closes = closes and listing.paragraphs[-1][1] >= span[1]
        ranked = sorted(listing.paragraphs, key=lambda paragraph: -self._weight(paragraph, room))
        best = ranked[0]
        cuts = list(self._amendments(provision, best, room, closes=closes)) if self.words([best]) > room else []
        yield from cuts
        room = 0 if cuts else room - self.words([best])
        for paragraph in ranked[1:]:
            if self.words([paragraph]) <= room and self._weight(paragraph, room) > 0:
                room -= self.words([paragraph])
            else:
                yield paragraph

    def _says_something(self, end: int) -> bool:
        """New text that has come to a stop, and not just to the end of a heading."""
        return not self._text[end - _HEADING : end].isupper()

    def _weight(self, change: Span, room: int) -> float:
        """Amounts come first, then new text, other words, and numbers and notes. One that is far too long gives way."""
        inserts = bisect_left(self._quotations, (change[0], 0)) < bisect_left(self._quotations, (change[1], 0))
        if not inserts and cue("formal_amendment", self._script).search(self._text, *change):
            return 0
        opening = change[0], min(change[1], change[0] + _AMENDING_WORDS)
        if cue("of_marginal_note", self._script).search(self._text, *opening):
            return 0
        worth = 2 if inserts else 3 if cue("amount", self._script).search(self._text, *change) else 1
        words = self.words([change])
        return worth * min(words / 25, 1, (_STRETCH * max(room, 25) / words) ** 0.5)

    def _idle(self, span: Span) -> list[Span]:
        found = (phrase.span() for phrase in cue("idle_phrase", self._script).finditer(self._text, *span))
        limits = cue("condition")
        return [each for each in found if not (self._is_quoted(each[0], span[0]) or limits.search(self._text, *each))]

    def _is_quoted(self, offset: int, start: int) -> bool:
        """Words that are put into another Act, or taken out of it, are given exactly."""
        text = self._text
        return covers(self._quotations, offset) or text.count("“", start, offset) > text.count("”", start, offset)

    def _less(self, spans: list[Span], cuts: list[Span]) -> list[Span]:
        kept = []
        for start, end in _without(spans, cuts):
            words = self._text[start:end]
            if words.strip(" \n.,;:"):
                lead = len(words) - len(words.lstrip(" \n,"))
                kept.append((start + lead, start + len(words.rstrip())))
        return kept


def _without(spans: list[Span], cuts: list[Span]) -> Iterator[Span]:
    """What some cuts, in any order, leave of ordered spans."""
    waiting = sorted(cuts, reverse=True)
    for start, end in spans:
        while waiting and waiting[-1][0] < end:
            first, last = waiting[-1]
            if start < first:
                yield start, first
            start = max(start, last)
            if last > end:
                break
            waiting.pop()
        if start < end:
            yield start, end
