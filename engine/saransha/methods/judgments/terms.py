"""The terms of an order: the directions, conditions or answers that it lists, and any stay of it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import islice

from saransha.cues import cue
from saransha.methods.judgments.role_cues import has_cue
from saransha.structure.model import Document, covers
from saransha.words import Span

_ITEM = re.compile(r"\(?(?:(\d\d?)|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)](?!\d)|•")
_BEFORE = 40  # paragraphs by which a list may begin before the order that is in it
_LEAD = 200  # characters


def terms_of(document: Document, order: list[Span]) -> list[Span]:
    """Their sentences, in reading order, less those of the `order` itself."""
    opinion = next(
        (each.span for each in document.outline.opinions if order and covers([each.span], order[0][0])), None
    )
    if not opinion:
        return []
    lists = [span for span in _lists(document, order[0][0], opinion[1]) if span[1] > order[0][0]]
    sentences = document.sentences
    first = bisect_left(sentences, (min(span[0] for span in [*order, *lists]),))
    return [
        (start, end)
        for start, end in sentences[first : bisect_left(sentences, (opinion[1],))]
        if (start, end) not in order and not _ITEM.fullmatch(document.text, start, end)
        if covers(lists, start) or _suspends(document, (start, end))
    ]


def _suspends(document: Document, sentence: Span) -> bool:
    quoted = covers(document.outline.quotations, sentence[0])
    return not quoted and cue("suspends_order").search(document.text, *sentence) is not None


def _lists(document: Document, start: int, end: int) -> Iterator[Span]:
    """Each from the sentence that introduces it."""
    paragraphs, sentences = [paragraph.span for paragraph in document.reading.paragraphs], document.sentences
    first, after = (bisect_left(paragraphs, (offset,)) for offset in (start, end))
    reached = 0
    for at in range(max(0, first - _BEFORE), after - 1):
        stop = paragraphs[at][1]
        if stop > reached and _ITEM.match(document.text, paragraphs[at + 1][0]):
            opens = sentences[max(0, bisect_right(sentences, (stop,)) - 1)][0]
            if _introduces_terms(document, (max(opens, stop - _LEAD), stop)):
                reached = _end_of_items(document.text, islice(paragraphs, at + 1, after))
                yield opens, max(stop, reached)


def _introduces_terms(document: Document, lead: Span) -> bool:
    words = document.quote(lead)
    if not cue("terms_follow").search(words) or covers(document.outline.quotations, lead[0]):
        return False
    return not (has_cue("below_speaks", words) or has_cue("party_speaks", words))


def _end_of_items(text: str, paragraphs: Iterable[Span]) -> int:
    """An item may have a second paragraph. A figure that does not count on from 1 is the judgment's own number."""
    reached, count, unlabelled = 0, 0, False
    for start, end in paragraphs:
        if not (item := _ITEM.match(text, start)):
            if unlabelled:
                break
        elif item[1] and (int(item[1]) != count + 1 or (reached and not count)):
            break
        elif unlabelled and item[0].strip("().").lower() in ("a", "i"):
            break  # another list
        else:
            reached, count = end, count + bool(item[1])
        unlabelled = not item
    return reached
