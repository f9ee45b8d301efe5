"""A brief, in the shape of its JSON."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypedDict, cast

from saransha.errors import DocumentError
from saransha.words import Span


class Authority(TypedDict):
    """A case or a statute that a judgment cites."""

    kind: Literal["case", "statute"]
    name: str
    citation: str | None
    pinpoints: list[str]  # its own sections, pages or paragraphs
    mentions: int
    spans: list[Span]  # of the mentions, except those in footnotes, which are outside the text


Facts = dict[str, str | int | bool | list[str] | list[Authority] | None]


@dataclass(frozen=True, slots=True)
class Item:
    role: str | None
    text: str
    verbatim: bool
    pinpoint: str
    page: int
    score: float
    spans: list[Span]
    heading: str | None  # its section's marginal note
    qualified_by: list[str]
    ocr: bool = False  # read from a picture of the page


@dataclass(frozen=True, slots=True)
class ScoredCandidate:
    text: str
    score: float
    group: int
    parts: dict[str, float]
    selected: bool
    spans: list[Span]
    verbatim: bool
    page: int


@dataclass(frozen=True)
class Brief:
    file: str
    kind: str
    language: str
    pages: int
    method: str
    encoder: str
    scorer: str | None
    facts: Facts
    items: list[Item]
    candidates: list[ScoredCandidate]
    warnings: list[str]

    @property
    def title(self) -> str:
        return str(self.facts.get("title") or Path(self.file).name)

    @property
    def authorities(self) -> list[Authority]:
        return cast(list[Authority], self.facts.get("authorities") or [])


@dataclass(frozen=True)
class Failure:
    file: str
    error: DocumentError
