"""The link between a line's text and the characters of its page."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import filterfalse
from typing import NamedTuple

from saransha.reading.sinhala import LEGACY, Encoding, is_whole_word, to_logical, to_visual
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
_KNOWN: dict[Encoding, dict[str, str]] = defaultdict(dict)  # words, by their codes
_MOST_KNOWN = 30_000
_PART_OF_A_WORD = "\0"  # stands for codes that can be spelt only with their neighbours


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
    return _letter_by_letter([pieces])[0]


def spell_all(lines: Sequence[Sequence[Piece]]) -> list[str]:
    """As `spell` of each, but quicker: nine Sinhala words in ten have been met before."""
    texts = [_PART_OF_A_WORD] * len(lines)
    drawn: dict[Encoding, dict[int, str]] = defaultdict(dict)  # the lines that are all in one encoding
    for at, pieces in enumerate(lines):
        if not pieces:
            continue
        encoding, codes = pieces[-1].encoding if pieces[0].encoding is _UNICODE else pieces[0].encoding, ""
        for piece in pieces:
            if piece.raised or (piece.encoding is not encoding and not _is_shared(piece, encoding)):
                break
            codes += piece.codes
        else:
            if encoding is _UNICODE and codes.isascii() and codes.isprintable():
                texts[at] = " ".join(codes.split()) if "  " in codes else codes.strip()
            elif encoding is not _UNICODE and encoding is not _UNKNOWN and "\n" not in codes:
                drawn[encoding][at] = codes
    for encoding, own in drawn.items():
        for at, text in zip(own, _word_by_word(own.values(), encoding), strict=True):
            texts[at] = text
    rest = [at for at, text in enumerate(texts) if _PART_OF_A_WORD in text]
    for at, text in zip(rest, _letter_by_letter([lines[at] for at in rest]), strict=True):
        texts[at] = text
    return texts


def _is_shared(piece: Piece, encoding: Encoding) -> bool:
    """Whether it spells the same in that encoding, as a gap does and most figures and brackets do."""
    if piece.encoding is not _UNICODE or encoding is _UNKNOWN:
        return False
    return piece.codes.isascii() and to_visual(piece.codes, encoding) == piece.codes


def _word_by_word(lines: Iterable[str], encoding: Encoding) -> list[str]:
    split = list(filter(None, " \n ".join(lines).split(" ")))
    if len(known := _KNOWN[encoding]) > _MOST_KNOWN:
        known = _KNOWN[encoding] = {}
    known["\n"] = "\n"
    if new := list(dict.fromkeys(filterfalse(known.__contains__, split))):
        visual = [to_visual(word, encoding) for word in new]
        whole = "\n".join([word if is_whole_word(word) else "" for word in visual])
        spelt = _cleaned(to_logical(whole, legacy=encoding in LEGACY)).split("\n")
        known.update(zip(new, [word if word and " " not in word else _PART_OF_A_WORD for word in spelt], strict=True))
    return [line.strip(" ") for line in " ".join(map(known.__getitem__, split)).split("\n")]


def _letter_by_letter(lines: Iterable[Iterable[Piece]]) -> list[str]:
    """Sinhala takes dozens of passes to put in order, so lines go through them together."""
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
