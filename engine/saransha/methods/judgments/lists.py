"""What a paragraph of a judgment introduces: a list of the court's own, or somebody else's words."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import islice

from saransha.methods.judgments.role_cues import has_cue
from saransha.structure.model import Document
from saransha.words import Span

ITEM = re.compile(r"\(?(?:(\d\d?)|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)](?!\d)|•")
_BEFORE = 40  # paragraphs by which a list may begin before the passage that is asked about
_LEAD = 200  # characters


def lists_in(document: Document, within: Span) -> Iterator[tuple[str, Span]]:
    """The words that may introduce each, and its span from their sentence on."""
    for at, opens, lead in _leads(document, within):
        following = (paragraph.span for paragraph in islice(document.reading.paragraphs, at + 1, None))
        if (end := min(_end_of_items(document.text, following), within[1])) > within[0]:
            yield lead, (opens, end)


def is_reported(document: Document, sentence: Span) -> bool:
    """Whether it is counsel's or a lower court's, and follows a colon with no marks or indent to show that."""
    paragraphs = document.reading.paragraphs
    for at, _, lead in _leads(document, sentence):
        if lead.endswith((":", ":-", ":—")):
            following = (paragraph.span for paragraph in islice(paragraphs, at + 1, None))
            end = max(paragraphs[at + 1].span[1], _end_of_items(document.text, following))
            if sentence[0] < end and is_anothers(lead):
                return True
    return False


def is_anothers(lead: str) -> bool:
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


def _end_of_items(text: str, paragraphs: Iterable[Span]) -> int:
    """An item may have a second paragraph. A figure that does not count on from 1 is the judgment's own number."""
    reached, count, unlabelled = 0, 0, False
    for start, end in paragraphs:
        if not (item := ITEM.match(text, start)):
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
