"""The provisos and exceptions of an Act, and the rules that each qualifies."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, pairwise

from saransha.cues import cue
from saransha.methods.common.once import once_for_each_document
from saransha.methods.common.references import Address, Reference, address_of, references_in
from saransha.structure.model import Document, covers
from saransha.words import Span, overlaps

_NUMBER = 8  # characters of a subsection's
_BEFORE = 90  # characters in which "notwithstanding" or "nothing in" may stand before a reference


class Qualifications:
    def __init__(self, document: Document) -> None:
        self._document = document
        self.references = list(references_in(document))
        self._provisos = [start for start, _ in document.outline.spans_of("proviso")]
        # After a subsection whose number is in doubt, a proviso may be to any of the section.
        own = (at for at in self._provisos if not covers(document.outline.quotations, at))
        self._loose = [at for at in own if all(part.level < 2 for part in document.sections_at(at))]
        self._exceptions: dict[Address, list[int]] = defaultdict(list)
        self._inserted: list[int] = []
        for at, targets in sorted([*self._excepted(), *self._defences()], key=lambda exception: exception[0]):
            if covers(document.outline.quotations, at):
                self._inserted.append(at)
            for target in targets:
                self._exceptions[target].append(at)

    def left_out_of(self, spans: list[Span]) -> list[int]:
        """Where those begin that qualify a passage of one section and are not in it."""
        start, last = spans[0][0], spans[-1][1]
        holders = [part for part in self._document.sections_at(start) if part.level in (1, 2)]
        if not holders:
            return []
        end = next((part for part in reversed(holders) if part.span[1] >= last), holders[0]).span[1]
        found = [at for at in _between(self._provisos, start, end) if self._governs(at, spans)]
        found += _between(self._loose, end, holders[0].span[1])
        found += [at for at in _between(self._inserted, start, end) if overlaps(spans, self._quotation(at))]
        for address in {(holders[0].label, None), (holders[0].label, holders[1].label if holders[1:] else None)}:
            found += [at for at in self._exceptions.get(address, ()) if not start <= at < last]
        return sorted({at for at in found if not covers(spans, at)})

    def _governs(self, proviso: int, spans: list[Span]) -> bool:
        """One in inserted text governs the paragraph or list before it, and one within a list its own paragraph."""
        if covers(self._document.outline.quotations, proviso):
            opens = min(self._sentence(proviso - 2), self._document.text.rfind("\n", 0, proviso - 2) + 1)
            return overlaps(spans, (opens, proviso)) and overlaps(spans, self._quotation(proviso))
        holders = self._document.sections_at(proviso)
        return all(
            overlaps(spans, part.span) or part.span[1] >= outer.span[1]
            for outer, part in pairwise(holders)
            if part.level > 2
        )

    def _quotation(self, offset: int) -> Span:
        quotations = self._document.outline.quotations
        return quotations[bisect_right(quotations, offset, key=lambda quotation: quotation[0]) - 1]

    def references_between(self, start: int, end: int) -> list[Reference]:
        first, after = (bisect_left(self.references, at, key=lambda each: each.span[0]) for at in (start, end))
        return self.references[first:after]

    def _excepted(self) -> Iterator[tuple[int, list[Address]]]:
        text, script = self._document.text, self._document.script
        for (start, end), _, targets in self.references:
            before, after = cue("excepts_before", script), cue("excepts_after", script)
            if before.search(text[start - _BEFORE : start]) or after.match(text, end):
                yield start, targets

    def _defences(self) -> Iterator[tuple[int, list[Address]]]:
        """Each is to the subsections that it names, or else to its own, or, if it opens that, to the whole section."""
        document = self._document
        sections = (section.span for section in document.outline.sections if section.level == 1)
        each = (cue("defence", document.script_in(span)).finditer(document.text, *span) for span in sections)
        for found in chain.from_iterable(each):
            if not (address := address_of(document, found.start())):
                continue
            sentence = self._sentence(found.start())
            named = self.references_between(sentence, found.end() + _BEFORE)
            targets = [target for each in named for target in each.targets if target[0] == address[0]]
            inserted = covers(document.outline.quotations, found.start())
            opens = "\n" in document.text[sentence - _NUMBER : sentence]
            yield found.start(), [] if inserted else targets or [(address[0], None) if opens else address]

    def _sentence(self, offset: int) -> int:
        """Where the one that holds a character begins."""
        sentences = self._document.sentences
        return sentences[max(0, bisect_right(sentences, offset, key=lambda sentence: sentence[0]) - 1)][0]


qualifications_of = once_for_each_document(Qualifications)


def _between(places: list[int], start: int, end: int) -> list[int]:
    return places[bisect_right(places, start) : bisect_left(places, end)]
