"""The sentences that are fit to quote, and the legal keywords in them."""

import re
from functools import cache

from saransha.cues import cue
from saransha.reading.legibility import is_misspelt
from saransha.structure.model import Document, covers
from saransha.words import WORD, Span, word_list


def quotable(document: Document, within: Span) -> list[Span]:
    """The sentences of a stretch, less numbers, headings, tables, "I agree" and whatever was not read whole."""
    text, reading = document.text, document.reading
    tables = [paragraph.span for paragraph in reading.paragraphs if paragraph.tabular]
    gaps = set(reading.gaps)
    return [
        (start, end)
        for start, end in document.sentences
        if within[0] <= start and end <= within[1]
        if (end - start > 12 or len(WORD.findall(text[start:end].lower())) > 1)
        if not covers(document.outline.headings, start) and not covers(tables, start) and not covers(tables, end - 1)
        # A sentence that meets an unreadable page may have lost its condition to it.
        if not (start in gaps and not text[start].isupper()) and not (end + 1 in gaps and text[end - 1] != ".")
        if not is_misspelt(text[start:end]) and not cue("concurrence").match(text, start, end)
    ]


def in_dissent(document: Document, offset: int) -> bool:
    return covers([opinion.span for opinion in document.outline.opinions if opinion.dissenting], offset)


@cache
def legal_keywords() -> re.Pattern[str]:
    """Finds keywords in text that is in lower case and without joiners, as `words` gives it."""
    english, sinhala = ("|".join(sorted(word_list(f"legal_{language}"))) for language in ("en", "si"))
    return re.compile(rf"\b(?:{english})|{sinhala}")
