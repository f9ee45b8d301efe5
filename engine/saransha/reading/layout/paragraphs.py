"""Where one paragraph ends and the next begins, and how the lines of one are joined."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import inf

from saransha.reading.layout.lines import Line
from saransha.words import word_list, words

_ENUMERATOR = re.compile(
    r"[“\"‘]?([\d\ufffd]{1,3}[A-Zඅ-ෆ්-ෟ]{0,3} ?\.(?!\d)|\[\d{1,3}\]"
    r"|\(?([\d\ufffd]{1,3}[A-Za-z]?|[a-zA-Z]{1,2}|[ivxl]+|[අ-ෆ්-ෟ]{1,4})\)"
    r"|([a-z]|[ivx]+)\. |•)"
)
_FULL_STOP = re.compile(r"[.?!][”’\"')\]]*$")
_CLAUSE_END = re.compile(r"([.?!:;][”’\"')\]]*|[—–]|[ :-]-|[;,] ?(and|or|සහ|හෝ|හා))$")
_CLAUSE_ENDINGS = (*".?!:;”’\"')]—–-", "and", "or", "සහ", "හෝ", "හා")  # which spare most lines that search
_COMPOUND = re.compile(r"[a-z]+(?:-[a-z]+)?")
_BROKEN_WORD = re.compile(r"([^\W\d_]+)[-\xad]$")


@dataclass(slots=True)
class Placed:
    """A line with what is known of its page and column."""

    line: Line
    page: int
    column_left: float
    column_right: float
    step: float | None  # down from the line before, in ems; None at the top of a column


def paragraphs_of(lines: list[Placed]) -> Iterator[list[Placed]]:
    counts = Counter([int(10 * placed.step + 0.5) for placed in lines if placed.step])
    usual_step = counts.most_common(1)[0][0] / 10 if counts else 1.2
    steps = [placed.step if placed.step and placed.step > 0.8 else inf for placed in lines]
    start = 0
    for at, nearby in enumerate(map(min, steps[:-1], [*steps[2:], inf]), 1):
        if _breaks(lines[at - 1], lines[at], usual_step if nearby == inf else nearby, usual_step):
            yield lines[start:at]
            start = at
    if lines:
        yield lines[start:]


def _breaks(above: Placed, below: Placed, nearby_step: float, usual_step: float) -> bool:
    before, after = above.line, below.line
    if below.page > above.page + 1:
        return True
    if after.opens is not None or (before.tabular and before.opens is not None):
        return after.opens is not False
    closed = before.text.endswith(_CLAUSE_ENDINGS) and _CLAUSE_END.search(before.text[-8:]) is not None
    # In a scan, a stop is easily taken for a comma.
    closed = closed or (bool(before.words) and before.text[-1] == "," and after.text.partition(" ")[0][-1] == ".")
    enumerated = _ENUMERATOR.match(after.text) is not None
    if not closed and after.text[0].islower() and not enumerated:
        return False
    if below.step and (below.step > 1.3 * nearby_step or below.step > 1.45 * usual_step):
        return True
    room = (above.column_right - before.right) / before.size
    # The next word would have fitted, so the line was ended on purpose.
    short = room > 1.5 and room > 1.5 + 0.6 * len(after.text.partition(" ")[0])
    if not (closed or short or enumerated) and below.step and after.left - before.left > -10 * after.size:
        return False  # the usual case, which nothing below would change
    if enumerated and (short or (closed and not _is_citation(before.text))):
        return True
    # A British section's number has no stop after it.
    if before.text.endswith(":—") and after.text.startswith("1 ") and not after.text[2:3].islower():
        return True
    if enumerated and before.text[-1] == "," and _ENUMERATOR.match(before.text) and abs(after.left - before.left) < 2:
        return True
    if before.emphasised != after.emphasised and short:
        return True
    # A change of type, or a return from far right to left, as after a signature.
    if abs(before.size - after.size) > 0.12 * before.size and (closed or not below.step):
        return True
    # A heading at the top of a page, after a cover whose last line is full.
    set_in = after.left > below.column_left + 3 * after.size
    if not below.step and set_in and after.text.isupper() and before.text[-1].islower():
        return True
    shift = ((after.left - below.column_left) - (before.left - above.column_left)) / after.size
    if shift < -10:
        return True
    if before.tabular != after.tabular and (short or closed):
        return True
    if closed and _FULL_STOP.search(before.text[-6:]):
        return short or shift < -2.5 or (shift > 0.9 and not _ENUMERATOR.match(before.text))
    if before.emphasised and after.emphasised and not closed:
        return False
    return short and (closed or room > 0.35 * (above.column_right - above.column_left) / before.size)


def _is_citation(text: str) -> bool:
    return text.endswith((" No.", " s.", " p.", " Rs.", " para.", " රු."))


class WordsUsed:
    """The words and compounds by which a hyphen at the end of a line is judged. Many documents have no such hyphen."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = texts

    def __contains__(self, word: str) -> bool:
        return word in self._words

    @cached_property
    def _words(self) -> set[str]:
        distinct = set(" ".join(self._texts).split())
        return set(_COMPOUND.findall(" ".join(distinct).lower()))


def joints_of(texts: list[str], used: WordsUsed) -> Iterator[tuple[str, str]]:
    """Each line of a paragraph and what follows it, with hyphenation undone. `used` holds the document's own words."""
    for text, rest in pairwise(texts):
        if text[-1] not in "-\xad":
            yield text, " "
        elif broken := _BROKEN_WORD.search(text[-30:]):
            yield (text[:-1] if text[-1] == "\xad" or _is_one_word(broken[1], rest, used) else text), ""
        else:
            yield text, ("" if text[-1] == "-" and text[-2:-1].isdigit() else " ")
    yield texts[-1], "\n"


def _is_one_word(head: str, rest: str, used: WordsUsed) -> bool:
    tail = next(iter(words(rest[:30])), "")
    if not tail or not rest[0].isalpha() or (rest[0].isupper() and not head.isupper()):
        return False
    head, vocabulary = head.lower(), word_list("vocabulary_en")
    if head + tail in used:
        return True
    if f"{head}-{tail}" in used:
        return False
    return head + tail in vocabulary or not (head in vocabulary and tail in vocabulary)
