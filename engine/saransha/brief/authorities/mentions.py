"""The text in which authorities are looked for, and the mentions of one authority."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from saransha.brief.model import Authority
from saransha.reading.model import Note, Reading
from saransha.structure.model import Document
from saransha.words import ILLEGIBLE, Span, word_list

_MARK = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
# In the names of parties
_ABBREVIATED = frozenset(
    "ltd inc corp pvt bros assn assocs dept asstt gen ors anr hon sri smt ins nat cty col est indus serv servs "  # noqa: SIM905
    "admin prods util mfg auth educ elec fed sys".split()
)


class Mention(NamedTuple):
    span: Span
    pinpoints: list[str]


class Sources:
    """The court's words at their own offsets, with the caption blanked, and then its footnotes."""

    def __init__(self, document: Document) -> None:
        reading, start = document.reading, document.outline.body[0]
        parts, at = [], 0
        for first, after in [(0, start), *document.outline.spans_of("caption")]:
            if after > at:
                parts += [reading.text[at : max(at, first)], "\n" * (after - max(at, first))]
                at = after
        parts.append(reading.text[at:])
        self.end = at = len(reading.text)
        self.notes: dict[Span, list[int]] = {}  # where each begins, by the page or paragraph that it is a note to
        for note in reading.notes:
            if note.kind == "footnote" and note.at > start:
                words = note.text.lstrip("⁰¹²³⁴⁵⁶⁷⁸⁹*† ")
                self.notes.setdefault(_annotated(reading, note), []).append(at + 1)
                parts.append(f"\n{words}")
                at += 1 + len(words)
        self.text = "".join(parts)
        self.quotations = document.outline.quotations


def _annotated(reading: Reading, note: Note) -> Span:
    page = reading.pages[note.page - 1]
    return page.span if page.width else (reading.text.rfind("\n", 0, max(0, note.at - 1)) + 1, note.at)


@dataclass(eq=False)
class Cited:
    kind: Literal["case", "statute"]
    name: str
    citation: str | None
    mentions: list[Mention] = field(default_factory=list)

    def authority(self, sources: Sources) -> Authority:
        mentions = sorted(self.mentions)
        pinpoints = Counter(p for mention in mentions for p in mention.pinpoints if ILLEGIBLE not in p)
        return Authority(
            kind=self.kind,
            name=self.name,
            citation=self.citation,
            pinpoints=[pinpoint for pinpoint, _ in pinpoints.most_common()],
            mentions=len(mentions),
            spans=[mention.span for mention in mentions if mention.span[0] < sources.end],
        )


def key_of(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def name_before(text: str, end: int, joining: frozenset[str], opening: frozenset[str]) -> int:
    """Where the capitalised words that end here begin."""
    window = text[max(0, end - 140) : end].rpartition("\n")[2]
    start, at, depth = end, end, 0
    for word in reversed(window.split(" ")[len(window) == 140 :]):
        at -= len(word)
        bare = word.lstrip("([“‘\"'")
        depth += word.count(")") - word.count("(")
        if bare.lower().rstrip(",.") in opening and not (len(bare) == 2 and bare[1] == "."):
            break
        if word and not _continues(bare, joining, following=text[at + len(word) + 1 : end]):
            break
        if bare[:1].isupper() and depth <= 0:
            start = at + len(word) - len(bare) if depth < 0 or word[0] != "(" else start
        if depth < 0 or (bare != word and word[0] != "("):
            break
        at -= 1
    return start


def _continues(word: str, joining: frozenset[str], *, following: str) -> bool:
    if word in joining:
        return True
    if not word[:1].isupper() or word[-1] in ';:”’"?]' or _MARK.search(word):
        return word[-2:] == "s’" and word[0].isupper()
    if word[-1] == ",":
        return not following or following.startswith(("Inc", "Ltd", "LLC"))
    return word[-1] != "." or not following or is_abbreviation(word)


def is_abbreviation(word: str) -> bool:
    stem = word[:-1].lower()
    return len(stem) < 3 or "." in stem or "'" in stem or stem in _ABBREVIATED or stem in word_list("abbreviations")
