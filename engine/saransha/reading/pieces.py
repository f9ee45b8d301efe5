"""The link between a line's text and the characters of its page."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from saransha.reading.sinhala import LEGACY, Encoding, to_logical, to_visual
from saransha.words import ILLEGIBLE

SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_ODD = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x9f\u200b\u200e\u200f\ud800-\uf8ff\ufb00-\ufb06\ufeff\ufffe\uffff]")
_KNOWN_ODD = {
    **dict.fromkeys("\u200b\u200e\u200f\ufeff", ""),
    **dict.fromkeys("\uf0a7\uf0b7\uf0d8\uf076\uf0fc", "•"),  # Word's bullets, from Symbol and Wingdings
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
    **dict.fromkeys(map(chr, range(0xF8E6, 0xF8FF)), ""),  # the parts of tall brackets, from Symbol
    "\uf020": " ",
}
# Normalising Sinhala is slow, and can change nothing unless a text has one of these.
_NOT_PLAIN = re.compile("[^\n -~\u0d80-\u0dff\u200d‘’“”–—]")
_SPLIT_VOWELS = ("\u0dd9\u0dca", "\u0dd9\u0dcf", "\u0dd9\u0ddf", "\u0ddc\u0dca")
_LONG_LINE = 10_000
_UNICODE, _UNKNOWN = Encoding.UNICODE, Encoding.UNKNOWN


class Piece(NamedTuple):
    """Consecutive characters of a page, as PDFium numbers them, in one encoding."""

    first: int
    codes: str
    encoding: Encoding = Encoding.UNICODE
    raised: bool = False


class Word(NamedTuple):
    """A word that was recognised in a picture of a page."""

    text: str
    box: tuple[float, float, float, float]  # left, top, right and bottom, in fractions of the page as displayed
    doubtful: bool = False
    guess: str = ""  # at a figure that is shown as illegible


# A gap on the page that no character stands for.
GAP = Piece(-1, " ")


def spell(pieces: Iterable[Piece]) -> str:
    """The Unicode text of a line."""
    return spell_all([pieces])[0]


def spell_all(lines: Iterable[Iterable[Piece]]) -> list[str]:
    """The text of each line. Those in Sinhala are put in order together, which is quicker."""
    texts: list[str] = []
    drawn: tuple[list[int], list[int]] = ([], [])  # the lines in visual order: with no legacy font, and with one
    for pieces in lines:
        text, visual, legacy = "", False, False
        for _, codes, encoding, raised in pieces:
            if encoding is _UNKNOWN:
                codes = re.sub(r"\S+", ILLEGIBLE, codes)
            elif encoding is not _UNICODE:
                codes, visual = to_visual(codes, encoding), True
                legacy = legacy or encoding in LEGACY
            # On the line, a raised figure would change the number that it follows.
            text += codes.translate(SUPERSCRIPTS) if raised else codes
        if visual:
            drawn[legacy].append(len(texts))
            texts.append(text.replace("\n", "\t"))
        else:
            texts.append(text if text.isascii() and text.isprintable() else _cleaned(text))
    for numbers, legacy in zip(drawn, (False, True), strict=True):
        if numbers:
            ordered = _cleaned(to_logical("\n".join([texts[number] for number in numbers]), legacy=legacy))
            for number, text in zip(numbers, ordered.split("\n"), strict=True):
                texts[number] = text
    return [" ".join(text.split()) for text in texts]


def _cleaned(text: str) -> str:
    if not _NOT_PLAIN.search(text) and not any(parts in text for parts in _SPLIT_VOWELS):
        return text
    text = _ODD.sub(lambda odd: _KNOWN_ODD.get(odd[0], ILLEGIBLE), text)
    # Sorting the accents on one letter takes the square of their number.
    parts = re.split(r"([^\w\s]{100})", text) if len(text) > _LONG_LINE else [text]
    return "".join([unicodedata.normalize("NFC", part) for part in parts])
