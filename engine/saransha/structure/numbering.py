"""Telling a document's own numbering from the numbers that it lists and quotes."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_MOST_SKIPPED = 4
_MOST_UNREAD = 60
_COST_OF_A_SKIP = 1.2


class Numbered(NamedTuple):
    paragraph: int
    number: int
    weight: float  # how much it looks like one of the document's own


class _Chain(NamedTuple):
    score: float
    last: Numbered
    rest: "_Chain | None"


def own_numbering(found: Iterable[Numbered], unread: Sequence[int] = ()) -> list[Numbered]:
    """The weightiest rising sequence among numbered paragraphs. Repealed and unread numbers may be missing.

    `unread` has, in order, a paragraph for each number that may have been lost there. Those cost nothing to skip.
    """
    best: dict[int, _Chain] = {}
    for entry in found:
        lost = bisect_right(unread, entry.paragraph)
        opening = entry.weight - _COST_OF_A_SKIP * min(entry.number - 1 - max(0, min(lost, entry.number - 1)), 2)
        options = [_Chain(opening, entry, None)]
        for skipped in range(_MOST_SKIPPED + min(lost, _MOST_UNREAD) + 1):
            if before := best.get(entry.number - 1 - skipped):
                missing = max(0, skipped - lost + bisect_right(unread, before.last.paragraph))
                if missing <= _MOST_SKIPPED:
                    options.append(_Chain(before.score + entry.weight - _COST_OF_A_SKIP * missing, entry, before))
        chain = max(options, key=lambda option: option.score)
        if entry.number not in best or chain.score > best[entry.number].score:
            best[entry.number] = chain
    link = max(best.values(), key=lambda option: option.score, default=None)
    sequence = []
    while link:
        sequence.append(link.last)
        link = link.rest
    return sequence[::-1]
