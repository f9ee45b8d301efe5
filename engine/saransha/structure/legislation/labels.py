"""The bracketed labels of subsections and paragraphs, and the series that they run in."""

import re
from typing import Literal, NamedTuple

from saransha.words import ILLEGIBLE

Series = Literal["number", "letter", "roman", "capital", "capital roman"]

_FIGURES = rf"[\d{ILLEGIBLE}]{{1,3}}"
_LABEL = re.compile(
    rf"(?:[⁰¹²³⁴⁵⁶⁷⁸⁹]*\[)?\( ?({_FIGURES}(?:\.\d{{1,2}}|[A-Z]{{1,2}}| ?[අ-ඖ]{{1,2}})?"
    r"|[a-z]{1,2}(?:\.\d{1,2})?|[ivxl]{1,7}a?|[A-Z]{1,2}|[IVXL]{1,7}|[අ-ෆ][අ-ෆ්-ෟ]{0,3}) ?\) ?"
)
# "(2) වන උපවගන්තිය" refers to a subsection and does not open one.
REFERENCE = re.compile(r",|(වන|වැනි|සහ|හෝ)(?![\u0d80-\u0dff])|(වන|වැනි)? ?(අනු|උප)? ?(ඡේදය|වගන්ති|අයිතමය)|(and|or) \(")
_ROMAN = re.compile(r"(xl|l?x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10, "l": 50}
# Draftsmen leave out different letters of the Sinhala alphabet.
_WIDEST_SINHALA_STEP = 5


class Label(NamedTuple):
    text: str
    series: Series
    place: int | None  # in its series, from 1; None if it is illegible

    def follows(self, other: "Label") -> bool:
        """Next in the series, or inserted after it as (1A) is after (1)."""
        if self.series != other.series or self.place is None or other.place is None:
            return False
        step = 1 if self.series == "number" or self.text.isascii() else _WIDEST_SINHALA_STEP
        return 0 < self.place - other.place <= step or (self.place == other.place and self.text > other.text)

    @property
    def is_first(self) -> bool:
        return self.place == 1 and len(self.text) == 1


def label_at(text: str, at: int, open_labels: list[Label], below: str = "") -> tuple[Label, int] | None:
    """The label that stands there, and where it ends."""
    found = _LABEL.match(text, at)
    if not found or REFERENCE.match(text, found.end()):
        return None
    return _read(found[1].replace(" ", ""), open_labels, below), found.end()


def _read(text: str, open_labels: list[Label], below: str) -> Label:
    if ILLEGIBLE in text:
        return Label(text, "number", None)
    if number := re.match(r"\d+", text):
        return Label(text, "number", int(number[0]))
    lower = text.lower()
    letter = Label(
        text, "capital" if text.isupper() else "letter", ord(lower[0]) - ord("a" if text.isascii() else "අ") + 1
    )
    numeral = lower.removesuffix("a") if len(lower) > 2 else lower
    if not _ROMAN.fullmatch(numeral):
        return letter
    values = [_ROMAN_DIGITS[digit] for digit in numeral]
    place = sum(-value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True))
    roman = Label(text, "capital roman" if text.isupper() else "roman", place)
    # "(i)", "(v)" and "(x)" are letters when they follow "(h)", "(u)" and "(w)".
    if any(map(roman.follows, open_labels)) or len(text) > 1 or below.lower().startswith("(ii)"):
        return roman
    return letter if lower == "l" or any(map(letter.follows, open_labels)) else roman
