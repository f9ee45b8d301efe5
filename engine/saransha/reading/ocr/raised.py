"""Footnote marks and the "st" of "1st", which Tesseract would read as part of the number or word before them."""

import re
from dataclasses import replace

import numpy as np
from PIL import Image

from saransha.reading.ocr.figure_model import read_figure
from saransha.reading.ocr.strips import Strip
from saransha.reading.ocr.words import Token
from saransha.reading.pieces import SUPERSCRIPTS

_NEIGHBOURS = 11
_BEFORE_ORDINAL = re.compile(r"(?<![\d.,])\d+(?=[^\w]*$)")

# Where it stands along the strip, and its picture.
Raised = tuple[int, int, Image.Image]


def lift_raised(strip: Strip, height: float) -> list[Raised]:
    """Take them out of a strip of Latin letters, whose small ones are of the given height."""
    if len(strip.letters) < 4:
        return []
    groups: list[list[list[int]]] = []
    for mark in sorted(strip.marks.tolist()):
        left, top, right, bottom = mark
        if bottom - top > 0.45 * height and bottom < strip.baseline - 0.1 * height:
            near = strip.letters[np.argsort(abs(strip.letters[:, 0] - left))[:_NEIGHBOURS]]
            under = (
                (strip.letters[:, 0] < right - 2) & (strip.letters[:, 2] > left + 2) & (strip.letters[:, 1] >= bottom)
            )
            baseline = np.quantile(near[:, 3], 0.6)
            if bottom < baseline - 0.35 * height and top < baseline - 1.1 * height and not under.any():
                if not groups or left - groups[-1][-1][2] > 0.35 * height:
                    groups.append([])
                groups[-1].append(mark)
    lifted = []
    for group in groups:
        # Quotation marks are raised too, but shorter and narrower.
        tall = any(bottom - top > 0.75 * height and right - left > 0.33 * height for left, top, right, bottom in group)
        box = (*np.min(group, axis=0)[:2].tolist(), *np.max(group, axis=0)[2:].tolist())
        if tall and len(group) <= 3:
            picture = strip.image.crop(box)
            if not _is_quotation_mark(picture):
                lifted.append((box[0], box[2], picture))
                strip.image.paste(255, (box[0] - 1, box[1] - 1, box[2] + 1, box[3] + 1))
    return lifted


def _is_quotation_mark(picture: Image.Image) -> bool:
    sign, _ = read_figure(picture)
    return not sign.strip(",.()/")


def with_raised(tokens: list[Token], lifted: list[Raised]) -> list[Token]:
    tokens = tokens.copy()
    for left, right, picture in lifted:
        figure, certainty = read_figure(picture)
        mark = figure.translate(SUPERSCRIPTS) if figure.isdecimal() and certainty > 0.6 else ""
        at = max((at for at, token in enumerate(tokens) if token.left < left), default=None)
        if at is None:
            tokens[:0] = [Token(mark, left, right, 100)] if mark else []
            continue
        text = tokens[at].text
        if not mark and picture.width > 0.8 * picture.height:
            text = _BEFORE_ORDINAL.sub(lambda number: number[0] + _ordinal(number[0]), text)
        tokens[at] = replace(tokens[at], text=text + mark, right=max(right, tokens[at].right))
    return tokens


def _ordinal(number: str) -> str:
    return "th" if number[-2:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}.get(number[-1], "th")
