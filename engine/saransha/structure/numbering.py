"""Telling a document's own numbering from the numbers that it lists and quotes."""

from collections.abc import Iterable
from typing import NamedTuple

_MOST_SKIPPED = 4
_COST_OF_A_SKIP = 1.2


class Numbered(NamedTuple):
    paragraph: int
    number: int
    weight: float  # how much it looks like one of the document's own


class _Chain(NamedTuple):
    score: float
    last: Numbered
    rest: "_Chain | None"


def own_numbering(found: Iterable[Numbered]) -> list[Numbered]:
    """The weightiest rising sequence among numbered paragraphs. Repealed and unread numbers may be missing."""
    best: dict[int, _Chain] = {}
    for entry in found:
        opening = entry.weight - _COST_OF_A_SKIP * min(entry.number - 1, 2)
        options = [_Chain(opening, entry, None)]
        for skipped in range(_MOST_SKIPPED + 1):
            if before := best.get(entry.number - 1 - skipped):
                options.append(_Chain(before.score + entry.weight - _COST_OF_A_SKIP * skipped, entry, before))
        chain = max(options, key=lambda option: option.score)
        if entry.number not in best or chain.score > best[entry.number].score:
            best[entry.number] = chain
    link = max(best.values(), key=lambda option: option.score, default=None)
    sequence = []
    while link:
        sequence.append(link.last)
        link = link.rest
    return sequence[::-1]
