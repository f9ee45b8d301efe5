"""Where an Act refers to its own sections and subsections."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from saransha.cues import cue
from saransha.structure.model import Document, covers
from saransha.words import Span

# A section's label, and a subsection's or None for the whole.
Address = tuple[str, str | None]

_NUMBER = re.compile(r"\( ?(\w+) ?\)|(\d+(?:[A-Z]{1,2}|[අ-ඖ]{1,2})?)")
_RANGE = re.compile(r"(\d+) to (\d+)")
_WIDEST_RANGE = 100
_AROUND = 24  # characters in which another Act's name would end or begin


class Reference(NamedTuple):
    span: Span
    source: str  # the section that makes it
    targets: list[Address]  # none in inserted text, which speaks of the Act that it is put into


def address_of(document: Document, offset: int) -> Address | None:
    labels = {part.level: part.label for part in document.sections_at(offset)}
    return (labels[1], labels.get(2)) if 1 in labels else None


def references_in(document: Document) -> Iterator[Reference]:
    text, quotations = document.text, document.outline.quotations
    for section in document.outline.sections:
        if section.level != 1:
            continue
        script = document.script_in(section.span)
        for found in cue("own_reference", script).finditer(text, *section.span):
            start, end = found.span()
            before = text[start - _AROUND : start]
            if cue("of_another_act", script).match(text, end) or cue("another_acts", script).search(before):
                continue
            targets = [] if covers(quotations, start) else _targets(found[0], section.label)
            yield Reference((start, end), section.label, targets)


def _targets(words: str, here: str) -> list[Address]:
    numbers = _NUMBER.findall(words)
    sections = [section for _, section in numbers if section] or [here]
    for first, last in _RANGE.findall(words):
        sections += map(str, range(int(first) + 1, min(int(last), int(first) + _WIDEST_RANGE)))
    subsections = [subsection for subsection, _ in numbers if subsection]
    if len(sections) == 1 and subsections:
        return [(sections[0], subsection) for subsection in subsections]
    return [(section, None) for section in sections]
