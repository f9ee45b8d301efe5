"""The facts that an Act or a Bill states about itself."""

import re
from collections import Counter
from collections.abc import Iterator

from saransha.brief.model import Facts
from saransha.cues import cue
from saransha.structure.model import Document
from saransha.words import ILLEGIBLE

_OF_LEGISLATION = ("title", "number", "year", "date")
_YEAR = re.compile(r"^\d{4}|\d{4}$")
_LEAST_VOTES = 2


def facts_of_legislation(document: Document) -> Facts:
    facts: Facts = dict.fromkeys(_OF_LEGISLATION)
    short_title = document.outline.short_title
    if document.reading.recognised_in(short_title or document.outline.body):
        return facts | _facts_of_a_scan(document)
    if not short_title:
        return facts
    title = document.quote(short_title)
    number, year = [("", ""), *_numbers_and_years(title)][-1]
    year = year or next(iter(_YEAR.findall(title)), "")
    return facts | {"title": title, "number": _integer(number), "year": _integer(year)}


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
    for found in cue("act_number").finditer(text):
        first, second = (figure.strip(ILLEGIBLE) for figure in found.groups() if figure is not None)
        # Sinhala puts the year first.
        yield (first, second) if found[0][0].isalpha() else (second, first)


def _agreed(votes: Counter[str]) -> str:
    return next((figure for figure, count in votes.items() if count >= max(_LEAST_VOTES, 0.75 * votes.total())), "")


def _integer(figure: str) -> int | None:
    return int(figure) if figure else None
