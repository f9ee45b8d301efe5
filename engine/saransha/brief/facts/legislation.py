"""The facts that an Act or a Bill states about itself."""

import re
from collections import Counter
from collections.abc import Iterator

from saransha.brief.facts.written_dates import DATE, iso
from saransha.brief.model import Facts
from saransha.brief.tables import tables_of
from saransha.cues import cue, pattern_of
from saransha.structure.model import Document, covers
from saransha.words import ILLEGIBLE, Span

_YEAR = re.compile(r"^\d{4}|\d{4}$")
_LEAST_VOTES = 2
_LANGUAGES = ("si", "ta", "en")
_MARGIN = 400  # characters at either end of an Act, within which its heading or its approval stands
_LABEL = 60  # characters on either side of a date


def facts_of_legislation(document: Document) -> Facts:
    scanned = document.reading.recognised_in(document.outline.short_title or document.outline.body)
    facts: Facts = dict.fromkeys(("title", "number", "year"))
    facts |= _facts_of_a_scan(document) if scanned else _facts_as_printed(document)
    year = facts["year"]
    return facts | {
        "date": _date(document, year if isinstance(year, int) else None),
        "prevailing_language": _prevailing_language(document),
        **tables_of(document),
    }


def _facts_as_printed(document: Document) -> Facts:
    short_title = document.outline.short_title
    title = document.quote(short_title) if short_title else _title_on_cover(document)
    number, year = [("", ""), *_numbers_and_years(title)][-1]
    year = year or next(iter(_YEAR.findall(title)), "")
    if document.kind == "act" and not number:
        # Outside Sri Lanka the number is not part of the short title, but has a line of its own above the long one.
        lines = (line for span in _front(document) for line in cue("own_number").finditer(document.text, *span))
        printed = {(line["number"] or line["chapter"], line["year"] or line["session"]) for line in lines}
        if len(printed) == 1:
            number, numbered_in = printed.pop()
            year = year or numbered_in
    return {"title": title or None, "number": _integer(number), "year": _integer(year)}


def _title_on_cover(document: Document) -> str:
    """For an Act whose short title is misprinted, or on a page that is missing."""
    covers = document.outline.spans_of("cover") if document.kind == "act" else []
    found = (cue("title_line").search(document.text, *cover) for cover in covers)
    return next((document.quote(line.span()) for line in found if line), "")


def _facts_of_a_scan(document: Document) -> Facts:
    """An Act names itself on its cover, in its running heads and in its short title, and these must agree."""
    reading, short_title = document.reading, document.outline.short_title
    own = reading.words_in(short_title) if short_title else []
    title = document.quote(short_title) if short_title and not any(word.doubtful for word in own) else None
    if document.kind == "bill":  # its cover names the Acts that it would amend
        return {"title": title, "year": _integer(next(iter(_YEAR.findall(title or "")), ""))}
    votes: tuple[Counter[str], Counter[str]] = Counter(), Counter()
    for witness in (own, *map(reading.words_in, document.outline.spans_of("cover")), *reading.running_heads):
        # A figure that was confirmed counts twice, and one that was only guessed at counts once.
        for text in (" ".join(word.text for word in witness), " ".join(word.guess or word.text for word in witness)):
            for figures in _numbers_and_years(text):
                for vote, figure in zip(votes, figures, strict=True):
                    vote.update([figure] * bool(figure))
    number, year = map(_agreed, votes)
    agrees = all(figures == (number, year) for figures in _numbers_and_years(title or ""))
    return {"title": title if agrees else None, "number": _integer(number), "year": _integer(year)}


def _numbers_and_years(text: str) -> Iterator[tuple[str, str]]:
    """Of the Acts that it names. One that is illegible is empty."""
    for found in cue("act_number", captures=True).finditer(text):
        first, second = (figure.strip(ILLEGIBLE) for figure in found.groups() if figure is not None)
        # Sinhala puts the year first.
        yield (first, second) if found[0][0].isalpha() else (second, first)


def _agreed(votes: Counter[str]) -> str:
    return next((figure for figure, count in votes.items() if count >= max(_LEAST_VOTES, 0.75 * votes.total())), "")


def _integer(figure: str) -> int | None:
    return int(figure) if figure else None


def _front(document: Document) -> list[Span]:
    """All before the first section that is the document's own word about itself, and not about other Acts."""
    outline = document.outline
    first = next((section.span[0] for section in outline.sections if section.level == 1), _MARGIN)
    others = [*outline.spans_of("statement of legal effect", "preamble"), outline.long_title or (0, 0)]
    edges = [0, *(edge for span in sorted(others) if span[1] <= first for edge in span), first]
    return list(zip(edges[::2], edges[1::2], strict=True))


def _date(document: Document, year: int | None) -> str | None:
    """When an Act was certified or a Bill gazetted. Wherever it is printed, it must be the same."""
    text, is_bill = document.text, document.kind == "bill"
    places = _front(document)
    if not is_bill and cue("public_law").search(text, 0, _MARGIN):
        places.append((max(0, len(text) - 3 * _MARGIN), len(text)))
    dates = set()
    for start, end in places:
        for found in DATE.finditer(text, start, end):
            before, after = text[max(start, found.start() - _LABEL) : found.start()], text[found.end() : end][:_LABEL]
            if not cue("date_of_bill" if is_bill else "date_of_act").search(f"{before}@{after}"):
                continue
            scanned = document.reading.recognised_in(found.span())
            if scanned and any(word.doubtful for word in document.reading.words_in(found.span())):
                continue
            # A misread year shows that the figures cannot be trusted. In print, assent may come after the new year.
            day = iso(found, "day")
            if day and (abs(int(day[:4]) - year) <= (not scanned) if year else not scanned):
                dates.add(day)
    return dates.pop() if len(dates) == 1 else None


def _prevailing_language(document: Document) -> str | None:
    for found in re.compile(pattern_of("sign_of_precedence", document.script)).finditer(document.text):
        words = document.quote((max(0, found.start() - _MARGIN), found.end() + _LABEL))
        differ = None if covers(document.outline.quotations, found.start()) else cue("texts_differ").search(words)
        for code in _LANGUAGES:
            if differ and cue(f"prevails_{code}").search(words, differ.end()):
                return code
    return None
