"""What the formats without pages have in common: paragraphs, tables and boxes, and the spelling of their lines."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from saransha.reading.fonts import encodings_of
from saransha.reading.pieces import Piece, spell
from saransha.reading.runs import Run
from saransha.reading.sinhala import LEGACY, Encoding
from saransha.words import SINHALA_WORD

SOFT_HYPHEN = "\xad"
# A paragraph's number, with its stop or brackets.
LABEL = re.compile(r"[“\"‘]?(\d{1,3}(\.\d{1,2})*[A-Z]{0,2}\.|\[\d{1,3}\]|\(?[0-9a-zA-Zඅ-ෆ්-ෟ]{1,4}\)|[a-z]\.|•)")
LONGEST_CELL = 60  # characters. What is longer is prose, even in a table.

_TIDY = str.maketrans({SOFT_HYPHEN: None, "\u2060": None, "\u2010": "-", "\u2011": "-"})
_GAP = re.compile(r"[\t ]*\t[\t ]*| {4,}")
_EMS_A_SPACE, _SPACES_A_TAB = 0.5, 6


class Stretch(NamedTuple):
    """Characters in one font and style. A line feed among them breaks the line."""

    codes: str
    font: str = ""
    emphasised: bool = False
    raised: bool = False


@dataclass(slots=True)
class Block:
    """A paragraph as the file has it."""

    stretches: list[Stretch] = field(default_factory=list)
    indent: float = 0.0  # in ems
    heading: bool = False
    footnotes: list[list["Part"]] = field(default_factory=list)


class Table(NamedTuple):
    rows: list[list[list["Part"]]]


class Box(NamedTuple):
    """Text that floats beside the paragraph that follows it."""

    parts: list["Part"]


Part = Block | Table | Box


@dataclass(slots=True)
class Typed:
    """A line or a paragraph, in Unicode."""

    text: str
    indent: float = 0.0
    emphasised: bool = False
    tabular: bool = False
    marginal_note: str = ""
    footnotes: tuple[str, ...] = ()


def blocks_in(parts: Iterable[Part]) -> Iterator[Block]:
    for part in parts:
        if isinstance(part, Block):
            yield part
            yield from blocks_in(inner for footnote in part.footnotes for inner in footnote)
        elif isinstance(part, Box):
            yield from blocks_in(part.parts)
        else:
            yield from blocks_in(inner for row in part.rows for cell in row for inner in cell)


def legacy_fonts(blocks: Iterable[Block]) -> dict[str, Encoding]:
    """The fonts that are not in Unicode, with their encodings."""
    samples = (
        [Run(1, "".join(stretch.codes for stretch in stretches), font, 0, 0, 0, 0)]
        for block in blocks
        for font, stretches in groupby(block.stretches, _font)
        if font
    )
    return {font: encoding for font, encoding in encodings_of(samples).items() if encoding is not Encoding.UNICODE}


def is_legacy(fonts: Mapping[str, Encoding]) -> bool:
    return any(encoding in LEGACY for encoding in fonts.values())


def _font(stretch: Stretch) -> str:
    """Unicode Sinhala is drawn in another font than the one named."""
    return "" if not stretch.codes.isascii() and SINHALA_WORD.search(stretch.codes) else stretch.font


def lines_of(block: Block, fonts: Mapping[str, Encoding]) -> list[Typed]:
    """A paragraph's lines, blank ones too."""
    lines: list[list[Stretch]] = [[]]
    for stretch in block.stretches:
        if "\n" in stretch.codes:
            first, *others = (stretch._replace(codes=codes) for codes in stretch.codes.split("\n"))
            lines[-1].append(first)
            lines += [[other] for other in others]
        else:
            lines[-1].append(stretch)
    return [_line(stretches, block, fonts) for stretches in lines]


def _line(stretches: list[Stretch], block: Block, fonts: Mapping[str, Encoding]) -> Typed:
    codes = "".join([stretch.codes for stretch in stretches])
    text = spell(_piece(stretch, fonts) for stretch in stretches)
    if not text:
        return Typed("")
    margin = len(codes[: len(codes) - len(codes.lstrip())].expandtabs(_SPACES_A_TAB))
    plain = "".join([stretch.codes for stretch in stretches if not stretch.emphasised]).strip()
    emphasised = len(plain) < len(codes.strip()) and (not plain.strip(" .,:;-–—()[]") or bool(LABEL.fullmatch(plain)))
    # Drafters borrow the heading styles for their numbered paragraphs.
    heading = block.heading and len(text) < 200 and not text.endswith((".", ";", ",", ":"))
    broken = codes.rstrip().endswith(SOFT_HYPHEN) and not fonts
    return Typed(
        text + SOFT_HYPHEN * broken, block.indent + _EMS_A_SPACE * margin, emphasised or heading, _has_cells(codes)
    )


def _piece(stretch: Stretch, fonts: Mapping[str, Encoding]) -> Piece:
    if stretch.font in fonts and _font(stretch):
        return Piece(0, stretch.codes.replace("\xa0", " "), fonts[stretch.font], stretch.raised)
    return Piece(0, stretch.codes if stretch.codes.isascii() else stretch.codes.translate(_TIDY), raised=stretch.raised)


def _has_cells(codes: str) -> bool:
    """Whether tabs or runs of spaces make a row of a table. A stray one in a sentence does not."""
    if len(codes) > 10 * LONGEST_CELL or ("\t" not in codes and "    " not in codes):
        return False
    cells = _GAP.split(codes.strip())
    while cells and (LABEL.fullmatch(cells[0]) or cells[0].isdigit()):
        del cells[0]
    if len(cells) < 2 or max(map(len, cells)) > LONGEST_CELL:
        return False
    return not any(map(str.isalpha, cells[-1])) or (len(cells) > 2 and not any(cell[:1].islower() for cell in cells))
