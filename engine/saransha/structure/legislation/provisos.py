"""The provisos of a section, those in the text that it quotes included."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache

from saransha.cues import pattern_of
from saransha.structure.legislation.punctuation import ends_sentence
from saransha.words import Span

_LEADS_TO_LIST = re.compile(r"(?<![;.”\"])(?<!; or)(?<!; and)(?<!; සහ)(?<!; හෝ)\n\(")


@cache
def _opening() -> re.Pattern[str]:
    further = pattern_of("further_proviso")
    first = rf"(?:(?<=\n)|(?<!\n) )[“\"`\[]{{0,2}}({pattern_of('proviso')})"
    # It opens with one class of characters because the search for those is several times quicker.
    return re.compile(rf"[\n.:;](?:{first}|(?<=:)[\n ]({further}))", re.IGNORECASE)


def provisos_of(text: str, section: Span, holders: list[Span]) -> Iterator[Span]:
    """`holders` are the section's subsections and quotations, past the end of which no proviso runs."""
    starts = [
        found.start(1) if found[1] else found.start(found.lastindex or 0)
        for found in _opening().finditer(text, *section)
    ]
    ends = sorted({section[1], *(end for _, end in holders)}) if starts else []
    for start, following in zip(starts, [*starts[1:], section[1]], strict=False):
        limit = min(following, ends[bisect_right(ends, start)])
        end = _end_of_paragraph(text, start, limit)
        if _LEADS_TO_LIST.match(text, end, limit):
            while end < limit and not ends_sentence(text[end - 6 : end]):
                end = _end_of_paragraph(text, end + 1, limit)
        yield start, start + len(text[start:end].rstrip(" \n“[`"))


def _end_of_paragraph(text: str, start: int, limit: int) -> int:
    end = text.find("\n", start, limit)
    return limit if end < 0 else end
