"""The terms of an order: the directions, conditions or answers that it lists, and any that follow it."""

from bisect import bisect_left

from saransha.cues import cue
from saransha.methods.judgments.lists import ITEM, lists_of_terms
from saransha.reading.legibility import is_sound
from saransha.structure.model import Document, covers
from saransha.words import Span

_AFTER = 12  # sentences from the end of the order


def terms_of(document: Document, order: list[Span]) -> list[Span]:
    """Their sentences, in reading order, less those of the `order` itself."""
    outline, sentences = document.outline, document.sentences
    end = next((span[1] for span, *_ in outline.opinions if order and covers([span], order[0][0])), None)
    if end is None:
        return []
    terms = set()
    for opens, closes in lists_of_terms(document, (order[0][0], end)):
        terms.update(sentences[bisect_left(sentences, (opens,)) : bisect_left(sentences, (closes,))])
    first, last, after = (bisect_left(sentences, (at,)) for at in (order[0][0], order[-1][0], end))
    for at in range(first, min(last + 1 + _AFTER, after)):
        if not covers(outline.quotations, sentences[at][0]):
            words = document.quote(sentences[at])
            if cue("in_default").match(words):
                terms.update(sentences[max(first, at - 1) : at + 1])  # with the duty that it enforces
            elif cue("term_of_order").search(words):
                terms.add(sentences[at])
    return sorted(term for term in terms.difference(order) if not ITEM.fullmatch(document.text, *term))


def fit_to_quote(document: Document, terms: list[Span]) -> list[Span]:
    """Not a bare "Yes", nor what could not be read whole."""
    return [
        term for term in terms if is_sound(document.reading, term) and not cue("answer").match(document.text, *term)
    ]
