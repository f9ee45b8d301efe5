"""Footnote marks and the "st" of "1st", which Tesseract would read as part of the number or word before them."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from PIL import Image, ImageOps

from saransha.reading.ocr.figure_model import read_figure
from saransha.reading.ocr.scan import Box
from saransha.reading.ocr.strips import Strip
from saransha.reading.ocr.tesseract import Tesseract
from saransha.reading.ocr.words import Token
from saransha.reading.pieces import SUPERSCRIPTS

_NEIGHBOURS = 11
_ORDINAL = re.compile(r"([(“‘]*)([\dIl]+)[^\d]{0,4}?([.,;:)]*)")


def lift_raised(strip: Strip, height: float, tesseract: Tesseract) -> list[Token]:
    """Take the figures out of a strip of Latin letters, and set the endings of ordinals down on the line.

    `height` is that of a small letter. Quotation marks are raised too, and stay.
    """
    lifted = []
    for box, baseline in _raised(strip, height) if len(strip.letters) > 3 else ():
        picture = strip.image.crop(box)
        ending = _ordinal_ending(picture, tesseract) if picture.width > 0.65 * height else ""
        figure, certainty = read_figure(picture)
        if ending or (picture.height > 0.78 * height and re.fullmatch("[1-9][0-9]*", figure) and certainty > 0.6):
            strip.image.paste(255, (box.left - 1, box.top - 1, box.right + 1, box.bottom + 1))
            lifted.append(Token(ending or figure.translate(SUPERSCRIPTS), box.left, box.right, 100))
            if ending:  # left alone, the narrow 1 before it would be missed
                lowered = picture.resize((picture.width, round(1.3 * picture.height)))
                strip.image.paste(lowered, (box.left, round(baseline) - lowered.height))
    return lifted


def _raised(strip: Strip, height: float) -> Iterator[tuple[Box, float]]:
    """Each group of raised marks, and the baseline under it."""
    letters = strip.letters
    groups: list[list[list[int]]] = []
    baselines = []
    for mark in sorted(strip.marks.tolist()):
        left, top, right, bottom = mark
        if bottom - top > 0.4 * height and bottom < strip.baseline - 0.1 * height:
            baseline = np.quantile(letters[np.argsort(abs(letters[:, 0] - left))[:_NEIGHBOURS], 3], 0.6)
            is_accent = ((letters[:, 0] < right - 3) & (letters[:, 2] > left + 3) & (letters[:, 1] >= bottom)).any()
            if bottom < baseline - 0.35 * height and top < baseline - height and not is_accent:
                if not groups or left - groups[-1][-1][2] > 0.35 * height:
                    groups.append([])
                    baselines.append(float(baseline))
                groups[-1].append(mark)
    boxes = (Box(*np.min(group, axis=0)[:2].tolist(), *np.max(group, axis=0)[2:].tolist()) for group in groups)
    return zip(boxes, baselines, strict=True)


def _ordinal_ending(picture: Image.Image, tesseract: Tesseract) -> str:
    guesses = tesseract.read(ImageOps.expand(picture, (4, picture.height // 2), 255), "eng")
    text = "".join(guess.text for guess in guesses).lower()
    return text if text in ("st", "nd", "rd", "th") else ""


def with_raised(tokens: list[Token], lifted: list[Token]) -> list[Token]:
    tokens = tokens.copy()
    for mark in lifted:
        at = max((at for at, token in enumerate(tokens) if token.left < mark.left), default=None)
        if mark.text.isalpha():
            if at is not None and (ordinal := _ORDINAL.fullmatch(tokens[at].text)):
                opening, number, closing = ordinal.groups()
                text = opening + re.sub("[Il]", "1", number) + mark.text + closing
                tokens[at] = replace(tokens[at], text=text, slips=0)
        elif at is None:
            tokens.insert(0, mark)
        else:
            tokens[at] = replace(tokens[at], text=tokens[at].text + mark.text, right=max(mark.right, tokens[at].right))
    return tokens
