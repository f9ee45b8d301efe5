"""Lines that were broken by hand or at a margin, joined into their paragraphs again."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from saransha.reading.layout.lines import Line
from saransha.reading.layout.paragraphs import Placed, WordsUsed, joints_of, paragraphs_of
from saransha.reading.unpaged.blocks import LABEL, SOFT_HYPHEN, Typed
from saransha.words import word_list

_WIDEST = 170  # characters to a line that was wrapped
_EMS_A_CHARACTER = 0.5
_CLOSED = re.compile(r"[.?!:;෴—–][”’\"')\]⁰¹²³⁴⁵⁶⁷⁸⁹-]*$")


def is_closed(text: str) -> bool:
    return _CLOSED.search(text[-8:]) is not None


def margin_of(lines: list[Typed]) -> float | None:
    """Where the lines were wrapped, in ems. None if each is a paragraph or a sentence."""
    printed = [line for line in lines if line.text]
    if len(printed) < 2:
        return None
    margin = sorted(map(_right, printed))[len(printed) * 9 // 10]
    full = [pair for pair in pairwise(printed) if _right(pair[0]) > 0.75 * margin]
    # A sentence that lost its full stop is still followed by a capital.
    run_on = sum(not is_closed(above.text) and _goes_on(below.text, above.text) for above, below in full)
    return margin if margin <= _WIDEST * _EMS_A_CHARACTER and run_on > 0.3 * len(full) else None


def unwrapped(lines: list[Typed], margin: float, used: WordsUsed) -> Iterator[Typed]:
    """The paragraphs of wrapped lines, told as on a printed page. `used` holds the document's own words."""
    for group in _between_blank_lines(lines, margin):
        placed = [
            Placed(Line(line.text, (), line.indent, _right(line), 0, 1, line.emphasised, line.tabular), 1, 0, margin, 1)
            for line in group
        ]
        for paragraph in paragraphs_of(placed):
            printed = [entry.line for entry in paragraph]
            yield Typed(
                "".join(text + joint for text, joint in joints_of([line.text for line in printed], used)).strip(),
                min(line.left for line in printed),
                all(line.emphasised for line in printed),
                2 * sum(line.tabular for line in printed) > len(printed),
            )


def rejoined(lines: list[Typed]) -> Iterator[Typed]:
    """The lines of one paragraph of a file. Each stands alone, as in a caption, unless a sentence runs on."""
    groups: list[list[Typed]] = []
    for above, line in pairwise([Typed(""), *lines]):
        if line.text and above.text and _runs_on(above.text, line.text):
            groups[-1].append(line)
        elif line.text:
            groups.append([line])
    for group in groups:
        text = " ".join(line.text for line in group).replace(f"{SOFT_HYPHEN} ", "")
        yield replace(group[0], text=text, emphasised=all(line.emphasised for line in group))


def _right(line: Typed) -> float:
    return line.indent + _EMS_A_CHARACTER * len(line.text)


def _goes_on(text: str, above: str) -> bool:
    """Whether a line begins as the middle of a sentence might. Sinhala has no capitals."""
    return text[0].isalpha() and (not text[0].isupper() or (text.isupper() and above.isupper()))


def _is_enumerated(text: str) -> bool:
    return LABEL.fullmatch(text.partition(" ")[0]) is not None


def _runs_on(above: str, below: str) -> bool:
    if is_closed(above) or _is_enumerated(below):
        return False
    *others, last = above.rsplit(" ", 3)
    return len(others) > 2 and (below[0].islower() or last in word_list("stop_en") or last.endswith(SOFT_HYPHEN))


def _between_blank_lines(lines: list[Typed], margin: float) -> Iterator[list[Typed]]:
    """A blank line ends a paragraph, except in double spacing or where a page turned within a sentence."""
    printed = [(at, line) for at, line in enumerate(lines) if line.text]
    steps = [after - before for (before, line), (after, _) in pairwise(printed) if _right(line) > 0.75 * margin]
    usual = sorted(steps)[len(steps) // 3] if steps else 1
    group = [line for _, line in printed[:1]]
    for (before, above), (after, line) in pairwise(printed):
        within_sentence = line.text[0].islower() and not is_closed(above.text) and not _is_enumerated(line.text)
        if after - before > usual and not within_sentence:
            yield group
            group = []
        group.append(line)
    yield group
