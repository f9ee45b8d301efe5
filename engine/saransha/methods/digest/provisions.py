"""The provisions of an Act: the passages that each state one rule, or make one section's amendments."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from saransha.cues import cue
from saransha.methods.common.passages import quotable
from saransha.structure.model import Document, Section, covers
from saransha.words import Span

_NUMBERS = 16  # characters of numbering before a provision's first word
_COMMENCING = 400  # characters within which a short title gives way to a commencement


class Provision(NamedTuple):
    sentences: list[Span]  # with nothing between them
    section: Section | None = None
    opens_section: bool = True
    amends: bool = False
    headings: tuple[str, ...] = ()  # from its own outwards to its section's

    @property
    def span(self) -> Span:
        return self.sentences[0][0], self.sentences[-1][1]


def provisions_of(document: Document) -> list[Provision]:
    """Each subsection, or section that has none. The formulas that every Act has are left out."""
    sentences = quotable(document, document.outline.body)
    found = list(_numbered(document, sentences)) or list(_unnumbered(document, sentences))
    return [kept for provision in found if (kept := _without_formula(document, provision))]


def _numbered(document: Document, sentences: list[Span]) -> Iterator[Provision]:
    # In American law a paragraph with a heading is a sentence of its own.
    parts = [part for part in document.outline.sections if part.level in (1, 2) or (part.level == 3 and part.heading)]
    reached = 0
    for part in parts:
        if part.span[0] < reached:
            continue
        if (first := _first_sentence(document, sentences, part)) is None:
            reached = (
                part.span[1] if part.level == 2 and not part.heading else reached
            )  # so that the next is not taken for its section's first
            continue
        start, end = sentences[first]
        holders = [each for each in document.sections_at(start) if each.level and each.span[1] >= end]
        holder = [each for each in holders if each.level < 3 or (each.level == 3 and each.heading)][-1]
        amends, last = cue("amendment", document.script).search(document.text, start, end) is not None, first
        while last + 1 < len(sentences) and _follows(sentences[last], sentences[last + 1], holder):
            # What has no verb is a heading, or a note of the section's history.
            if not (amends or cue("operative_verb", document.script).search(document.text, *sentences[last + 1])):
                break
            last += 1
        headings = tuple(each.heading for each in reversed(holders) if each.heading)
        yield Provision(sentences[first : last + 1], holders[0], reached <= holders[0].span[0], amends, headings)
        reached = holder.span[1]


def _follows(sentence: Span, following: Span, holder: Section) -> bool:
    return following[0] <= sentence[1] + _NUMBERS and following[1] <= holder.span[1]


def _first_sentence(document: Document, sentences: list[Span], part: Section) -> int | None:
    """None if it is not fit to quote. The headings that it opens with are passed over."""
    opening, headings = part.span[0], document.outline.headings
    while opening < part.span[1] and covers(headings, opening):
        opening = headings[bisect_right(headings, opening, key=lambda heading: heading[0]) - 1][1] + 1
    at = bisect_left(sentences, part.span[0], key=lambda sentence: sentence[0])
    fits = at < len(sentences) and sentences[at][0] <= opening + _NUMBERS and sentences[at][1] <= part.span[1]
    return at if fits else None


def _unnumbered(document: Document, sentences: list[Span]) -> Iterator[Provision]:
    """An Act of one section may not number it, and a scan may have lost every number."""
    outline = document.outline
    front = sorted([*outline.spans_of("preamble", "enacting words"), *filter(None, [outline.long_title])])
    provisos = outline.spans_of("proviso")
    for start, end in sentences:
        if not (covers(front, end - 1) or covers(provisos, start) or cue("enacting").search(document.text, start, end)):
            yield Provision(
                [(start, end)], amends=cue("amendment", document.script).search(document.text, start, end) is not None
            )


def _without_formula(document: Document, provision: Provision) -> Provision | None:
    """What a short title's sentence says of commencement is kept."""
    text, (start, end) = document.text, provision.sentences[0]
    if not cue("formula", document.script).search(document.quote((start, min(end, start + _COMMENCING)))):
        return provision
    sentences = provision.sentences[1:]
    title = cue("before_commencement", document.script).search(text[start:end].replace("\n", " "))
    # What has run on from another line into the formula may be a rule, and must not go with it.
    if (
        title
        and "\n" not in text[start : start + title.start()]
        and cue("commencement", document.script).search(text, start + title.end(), end)
    ):
        sentences = [(start + title.end(), end), *sentences]
    elif not (sentences and cue("commencement", document.script).search(text, *sentences[0])):
        return None
    return provision._replace(sentences=sentences)
