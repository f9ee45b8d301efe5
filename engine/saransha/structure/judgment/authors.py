"""The words that name the author of an opinion: "Alpha, J.", "JUSTICE BETA, dissenting." and their like."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from saransha.cues import cue
from saransha.reading.model import Reading
from saransha.structure.judgment.wording import LINE, runs_on

_LONGEST = 2 * LINE
# Trying the cues at every character would cost more than all the rest of the outline.
_MAY_BE_WITHIN = re.compile(r"J\.[ :]{0,2}[-—–]|delivered|LORD |LADY |JUDGE OF")
_SENTENCE_START = re.compile(r"(?<=[.)”\"\da-z]) (?=[A-Z])")


def with_authors_apart(reading: Reading) -> Reading:
    """A name that is run in with the text around it becomes a paragraph of its own."""
    paragraphs = []
    for paragraph in reading.paragraphs:
        start, end = paragraph.span
        text = reading.text[start:end]
        if not (cuts := set(_cuts(text)) - {0, len(text)}):
            paragraphs.append(paragraph)
            continue
        for first, after in pairwise([0, *sorted(cuts), len(text)]):
            if piece := text[first:after].strip():
                at = start + text.index(piece, first)
                paragraphs.append(paragraph._replace(span=(at, at + len(piece))))
    return replace(reading, paragraphs=paragraphs)


def _cuts(text: str) -> Iterator[int]:
    done = 0
    while found := _run_in(text, done):
        yield (done := found.end())
    for hint in _MAY_BE_WITHIN.finditer(text, done):
        for space in _SENTENCE_START.finditer(text, max(done, hint.start() - LINE), hint.start() + 1):
            if found := cue("within_paragraph").match(text, space.end(), space.end() + _LONGEST):
                yield found.start()
                done = found.start()
                while found := _run_in(text, done):
                    yield (done := found.end())
                break
        done = max(done, hint.start() - LINE // 2)


def _run_in(text: str, at: int) -> re.Match[str] | None:
    at += text.startswith(" ", at)
    for name in ("delivery", "run_in_judge", "courts_order"):
        if found := cue(name).match(text, at, at + _LONGEST):
            # The cue's end must be the paragraph's, and a name on a line of its own is left whole.
            whole = found.end() == at + _LONGEST or (len(text) - at < LINE and cue("judge").fullmatch(text, at))
            return None if whole else found
    return None


def names_author(text: str) -> bool:
    """Whether a paragraph is no more than such words."""
    return len(text) < _LONGEST and _is_name(text)


@lru_cache(1024)  # the caption, the opinions and the signatures each ask
def _is_name(text: str) -> bool:
    if cue("run_in_judge").fullmatch(text) or cue("delivery").fullmatch(text):
        return True
    return not runs_on(text.partition("(")[0]) and cue("judge").fullmatch(text) is not None


def judge_in(text: str) -> str | None:
    """The name as printed, without titles."""
    name = cue("around_name").sub(" ", text)
    name = " ".join(cue("judicial_title").sub(" ", name).split()).strip(" ,.:;—–-")
    return name if any(map(str.isalpha, name)) else None


def surname(judge: str) -> str:
    return re.split(r"[ .]", judge)[-1].lower()
