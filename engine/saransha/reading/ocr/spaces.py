"""Where along a strip each word of its reading stands. Tesseract's own boxes for a bare line can be words out."""

import re
from typing import NamedTuple

import numpy as np

from saransha.reading.ocr.strips import Strip

_NARROW, _WIDE = "iljtfr.,;:'’‘!|()[]I-", "mwMW—"
_ABOVE_OR_BELOW = "ිීුූ\u200d"
_FIGURE = re.compile(r"^(?!\d+\.[1I]$).*\d")  # but "4.1" may be a paragraph that begins with "I"
_FULL_SPACE = 0.7  # depths: a wider gap is no surer a space


class Place(NamedTuple):
    left: int
    right: int
    # The middle of a space within it that its word does not account for: another word may have been passed over.
    stray_space: int | None


def places_of(texts: list[str], strip: Strip) -> list[Place] | None:
    """The widest gaps that share the strip out by the words' lengths. None if it has too few gaps."""
    inked = np.asarray(strip.image).min(axis=0) < 128
    blots = np.flatnonzero(np.diff(inked, prepend=False, append=False)).reshape(-1, 2)
    if len(blots) < len(texts):
        return None
    lefts, rights = blots.T
    gaps, lengths = lefts[1:] - rights[:-1], np.array([_length(text) for text in texts])
    spaces = np.sort(gaps)[::-1][: len(texts) - 1]
    pitch = (rights[-1] - lefts[0] - spaces.sum()) / lengths.sum()
    # From the start of one blot to the end of another.
    widths = np.maximum(rights[None, :] - lefts[:, None], 0)
    reward = 6 * np.minimum(gaps / strip.depth, _FULL_SPACE)
    costs, choices = np.concatenate([[0], np.full(len(gaps), np.inf)]), []
    for length in lengths:
        misfit = np.where(widths > 0, (widths / pitch - length) ** 2 / (1 + length), np.inf)
        totals = costs[:, None] + misfit
        choices.append(totals.argmin(axis=0))
        costs = np.concatenate([[np.inf], totals.min(axis=0)[:-1] - reward])
    usual = max(0.4 * strip.depth, min(_FULL_SPACE * strip.depth, 0.9 * np.median(spaces) if len(spaces) else np.inf))
    places, last = [], len(blots) - 1
    for text, length, choice in zip(texts[::-1], lengths[::-1], choices[::-1], strict=True):
        first = int(choice[last])
        at = first + int(gaps[first:last].argmax()) if last > first else None
        # Sinhala words have wide gaps within them too, and so have figures beside a 1.
        spare = (text.isascii() and not _FIGURE.search(text)) or widths[first, last] > (1.2 * length + 0.8) * min(
            pitch, 1.5 * strip.depth
        )
        stray = int(rights[at] + lefts[at + 1]) // 2 if at is not None and gaps[at] >= usual and spare else None
        places.append(Place(int(lefts[first]), int(rights[last]), stray))
        last = first - 1
    return places[::-1]


def _length(text: str) -> float:
    """In widths of an ordinary letter."""
    widths = {**dict.fromkeys(_NARROW, 0.55), **dict.fromkeys(_WIDE, 1.55), **dict.fromkeys(_ABOVE_OR_BELOW, 0.05)}
    scripted = not text.isascii() and any(letter > "\u0b80" and letter.isalpha() for letter in text)
    other = 1.0 if scripted or not text.isupper() else 1.3
    return 0.1 + sum(widths.get(sign, other if sign.isalpha() else 0.55 if scripted else 0.9) for sign in text)
