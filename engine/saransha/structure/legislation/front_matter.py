"""What stands before the first section of an Act or Bill, and after its last section or schedule."""

from collections.abc import Iterator
from functools import cached_property

from saransha.cues import cue
from saransha.reading.model import Reading
from saransha.structure.legislation.punctuation import introduces, is_heading
from saransha.structure.model import Feature, Passage, covers
from saransha.structure.paragraphs import ParagraphParser
from saransha.words import Span

_FRONT = 200_000  # characters, of which contents can take most
_LONGEST_COVER = 6000
_LAST_PAGE = 8  # paragraphs


class FrontMatter(ParagraphParser):
    def __init__(self, reading: Reading, contents: list[Span]) -> None:
        super().__init__(reading)
        self._text, self._contents = reading.text, contents

    @cached_property
    def enacting(self) -> int | None:
        """The paragraph that has the enacting words as they should be spelt."""
        found = cue("enacting").search(self._text, 0, _FRONT)
        return self._paragraph_at(found.start()) if found else None

    def closing_statement(self, first: int) -> int | None:
        """In India the Statement of Objects and Reasons follows the clauses, and is numbered as they are."""
        return next((at for at in range(first, len(self._texts)) if self._heads_statement(at)), None)

    def before(self, first_section: int | None) -> tuple[Span | None, list[Passage]]:
        """The long title, and the passages around it."""
        enacting = self._misspelt_enacting(first_section) if self.enacting is None else self.enacting
        limit = (first_section or 0) if enacting is None else enacting + 1
        title = self._long_title(limit) or (self._title_by_place(enacting) if enacting else None)
        title_span = self._span(*title) if title else None
        passages = []
        recitals = range(title[1] if title else 0, limit)
        recital = next((at for at in recitals if cue("preamble").match(self._texts[at])), None)
        end = self._paragraphs[limit - 1].span[1] if limit else 0
        if enacting is not None:
            start = self._start_of_enacting(enacting, shared=recital == enacting or bool(title and title[1] == limit))
            passages.append(Passage("enacting words", (start, end)))
            end = start - 1
            if title_span:
                title_span = (title_span[0], min(title_span[1], end)) if title_span[0] < end else None
        if recital is not None and (start := self._paragraphs[recital].span[0]) < end:
            passages.append(Passage("preamble", (start, end)))
        opening = title[0] if title else next((at for at in (recital, enacting) if at is not None), limit)
        return title_span, [*self._cover(opening, titled=title is not None), *passages]

    def after(self, last_section: int, statement: int | None) -> tuple[int, list[Passage]]:
        """The first paragraph that is not part of the enactment, and the passages from there on."""
        count = len(self._texts)
        closing = range(max(last_section + 1, (statement or 0) + 1, count - _LAST_PAGE), count)
        end = next((at for at in closing if cue("printers_notice").match(self._texts[at])), count)
        while closing.start < end < count and not any(map(str.isalnum, self._texts[end - 1])):
            end -= 1
        passages = [Passage("printers notice", self._span(end, count))] if end < count else []
        if statement is None:
            return end, passages
        after = next((at for at in range(statement + 1, end) if cue("memorandum").match(self._texts[at])), end)
        return statement, [Passage("statement of legal effect", self._span(statement, after)), *passages]

    def _heads_statement(self, index: int) -> bool:
        return cue("statement_of_legal_effect").match(self._texts[index]) is not None and not self._is_listed(index)

    def _is_listed(self, index: int) -> bool:
        return covers(self._contents, self._paragraphs[index].span[0])

    def _misspelt_enacting(self, first_section: int | None) -> int | None:
        """Known by what is left of them, or else by leading into the first section."""
        before = range(first_section or 0)
        if (found := next((at for at in before if cue("damaged_enacting").match(self._texts[at])), None)) is not None:
            return found
        for index in reversed(before):
            text = self._texts[index]
            if introduces(text) and not cue("preamble").match(text):
                return index
            if not is_heading(text):
                break
        return None

    def _start_of_enacting(self, index: int, *, shared: bool) -> int:
        """Where the paragraph begins with the long title or a recital, they begin after its closing stop."""
        text, start = self._texts[index], self._paragraphs[index].span[0]
        found = cue("enacting").search(text) if shared else None
        if not found:
            return start
        stop = max(text.rfind(mark, 0, found.start()) for mark in (". ", ": ", "; "))
        near = stop >= 0 and (found.start() - stop < 20 or not found[0].isascii())
        return start + (stop + 2 if near else found.start())

    def _long_title(self, before: int) -> tuple[int, int] | None:
        """The nearest to the sections, since a Bill's cover and a table of contents may have it too."""
        placed = self._title_by_place(before - 1)
        for index in range(before - 1, -1, -1):
            text = self._texts[index]
            if index and cue("bill_heading").fullmatch(self._texts[index - 1]) and text.lower().startswith("to "):
                return index, index + 1
            if cue("long_title").match(text) and not self._is_listed(index):
                first, after = index, index + 1
                while after < before and self._title_goes_on(after - 1, after):
                    after += 1
                while first > max(0, index - 3) and self._texts[first - 1].endswith(("ද", "ද;", "ද,", "ද ;")):
                    first -= 1
                return first, after
            # What stands before the draftsman's number is the cover.
            if cue("drafting_number").match(text) and index + 2 < before and placed:
                break
        return None

    def _title_goes_on(self, above: int, below: int) -> bool:
        text = self._texts[below]
        if self._texts[above].endswith(".") or cue("preamble").match(text) or cue("enacting").search(text):
            return False
        return (text.isupper() or text[0].islower()) and not cue("part").match(text)

    def _title_by_place(self, enacting: int) -> tuple[int, int] | None:
        """A misprinted title is known by standing just before the recitals and the enacting words."""
        index = enacting - 1
        while index > 0 and (self._texts[index].endswith((":", ";")) or cue("preamble").match(self._texts[index])):
            index -= 1
        return (index, index + 1) if index >= 0 and cue("damaged_long_title").match(self._texts[index]) else None

    def _cover(self, opening: int, *, titled: bool) -> Iterator[Passage]:
        """All before the long title but the contents and the statement. Failing that, as far as the imprint."""
        statement = next((at for at in range(opening) if self._heads_statement(at)), opening)
        end = next((at for at in range(statement, opening) if cue("drafting_number").match(self._texts[at])), opening)
        others = [at for at in range(opening) if not statement <= at < end and not self._is_listed(at)]
        if not titled or sum(len(self._texts[at]) for at in others) > _LONGEST_COVER:
            imprints = [at for at in others if len(self._texts[at]) < 300 and self._is_imprint(at)]
            others = [at for at in others if imprints and at <= imprints[-1]]
        features: dict[int, Feature] = dict.fromkeys(others, "cover")
        features |= {at: "statement of legal effect" for at in range(statement, end) if not self._is_listed(at)}
        first = 0
        for index in range(1, opening + 1):
            if features.get(index) != features.get(first):
                if first in features:
                    yield Passage(features[first], self._span(first, index))
                first = index

    def _is_imprint(self, index: int) -> bool:
        return any(cue(name).match(self._texts[index]) for name in ("printers_notice", "drafting_number"))
