"""A reading made into a document."""

from itertools import pairwise

from saransha.reading.model import Reading
from saransha.structure.judgment import outline_of_judgment
from saransha.structure.kind import kind_of
from saransha.structure.legislation import outline_of_legislation
from saransha.structure.model import LEGISLATION, Document, Kind, Outline, covers
from saransha.structure.sentences import split_sentences
from saransha.words import Span, language_of


def analyse(reading: Reading, kind: Kind | None = None) -> Document:
    kind = kind or kind_of(reading.text)
    legislation = kind in LEGISLATION
    if legislation:
        outline = outline_of_legislation(reading)
        provisions = [section.span for section in outline.sections if section.level == 1]
    else:
        outline = outline_of_judgment(reading, has_caption=kind == "judgment")
        provisions = []
    sentences = [
        sentence
        for stretch in _stretches(reading, outline, legislation)
        for sentence in split_sentences(reading.text, stretch, one_provision=covers(provisions, stretch[0]))
    ]
    return Document(reading, kind, language_of(reading.text), outline, sentences)


def _stretches(reading: Reading, outline: Outline, legislation: bool) -> list[Span]:
    """The text cut wherever no sentence can run on."""
    spans = [section.span for section in outline.sections if section.level <= 1]
    spans += [outline.body, *outline.headings, *(opinion.span for opinion in outline.opinions)]
    spans += [page.span for page in reading.pages if page.source == "unreadable"]
    # The words that amend are complete without the new text that follows them, unless they are one of a list.
    parts = [section.span for section in outline.sections if section.level == 2]
    spans += [(start, start) for start, _ in outline.quotations if not covers(parts, start) and legislation]
    if outline.long_title:
        spans.append(outline.long_title)
    return list(pairwise(sorted({0, len(reading.text), *(edge for span in spans for edge in span)})))
