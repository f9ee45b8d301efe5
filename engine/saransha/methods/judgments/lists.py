"""What a paragraph of a judgment introduces: a list of the court's own, or somebody else's words."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from saransha.cues import cue
from saransha.methods.judgments.role_cues import has_cue
from saransha.structure.model import Document, covers
from saransha.words import Span

# A capital with a stop is a judge's initial.
ITEM = re.compile(r"\(?(?:(\d\d?)|[a-z]|[A-Z](?=\))|[ivx]{2,5}|[IVX]{2,5})[.)](?!\d)|•")
_BEFORE = 40  # paragraphs by which a list may begin before the passage that is asked about
_MOST_ITEMS = 200
_LEAD = 200  # characters


def lists_of_terms(document: Document, within: Span) -> Iterator[Span]:
    """Each from the sentence that introduces it."""
    reached = 0
    for at, opens, lead in _leads(document, within):
        if opens < reached or not cue("terms_follow").search(lead):
            continue
        if not (covers(document.outline.quotations, opens) or _is_anothers(lead)):
            reached = min(_end_of_items(document, at + 1), within[1])
            if reached > within[0]:
                yield opens, reached


def is_reported(document: Document, sentence: Span) -> bool:
    """Whether it is counsel's or a lower court's, and follows a colon with no marks or indent to show that."""
    for at, _, lead in _leads(document, sentence):
        if lead.endswith((":", ":-", ":—")):
            end = max(document.reading.paragraphs[at + 1].span[1], _end_of_items(document, at + 1))
            if sentence[0] < end and _is_anothers(lead):
                return True
    return False


def _is_anothers(lead: str) -> bool:
    return has_cue("below_speaks", lead) or has_cue("party_speaks", lead)


def _leads(document: Document, within: Span) -> Iterator[tuple[int, int, str]]:
    """Each paragraph that has a colon or an item after it, where its last sentence begins, and the end of that."""
    text, paragraphs, sentences = document.text, document.reading.paragraphs, document.sentences
    first, after = (bisect_left(paragraphs, at, key=lambda paragraph: paragraph.span[0]) for at in within)
    for at in range(max(0, first - _BEFORE), after - 1):
        start, stop = paragraphs[at].span
        if ":" in text[stop - 2 : stop] or ITEM.match(text, paragraphs[at + 1].span[0]):
            opens = max(start, sentences[max(0, bisect_right(sentences, (stop,)) - 1)][0])
            yield at, opens, document.quote((max(opens, stop - _LEAD), stop))


def _end_of_items(document: Document, first: int) -> int:
    """An item may have a second paragraph. A figure that does not count on from 1 is the judgment's own number."""
    reached, count, unlabelled = 0, 0, False
    for (start, end), *_ in document.reading.paragraphs[first : first + _MOST_ITEMS]:
        if not (item := ITEM.match(document.text, start)):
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
