"""Figures read again, and kept only where readings of different kinds agree."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from PIL import Image, ImageFilter, ImageOps

from saransha.reading.ocr.figure_model import LETTER, read_figure
from saransha.reading.ocr.strips import Strip
from saransha.reading.ocr.tesseract import Tesseract
from saransha.reading.ocr.words import Token
from saransha.words import ILLEGIBLE

_NUMBER = re.compile("[0-9]+(?:[.,][0-9]+)*")
_ONE = re.compile(r"[Ii](?=\d)|(?<=\d)[Ii]|(?<=\()I(?=\))")  # in many faces the three are one shape
_LABEL = re.compile(rf"\(\d+{LETTER}\)")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([.,]\d{3})+(?![.,]?\d)")
_ROMAN = re.compile("[ivx]+|[IVX]+")
_CERTAIN, _LIKELY = 0.9, 0.7
_SHORT = 6  # characters of a word that may be a figure taken for letters
# For each reading by the English model: the frame in heights of the figure, the blur, and the squeeze.
_VIEWS = ((1.8, 0.8, 0.85), (2.4, 0.8, 1.0), (1.5, 1.4, 0.75))


def with_figures_checked(tokens: list[Token], strip: Strip, language: str, tesseract: Tesseract) -> list[Token]:
    checked = []
    for token in tokens:
        token = replace(token, text="(1)") if token.text == "(I)" else token
        token = replace(token, text=re.sub(r"(?<=\d\d)[tlI|!](?=\W*$)", "1", token.text))
        has_digits = _NUMBER.search(token.text) is not None
        if has_digits or (
            language != "eng" and (token.text[0] == "(" or not token.known) and len(token.text) <= _SHORT
        ):
            picture = strip.image.crop((token.left, 0, token.right, strip.image.height))
            ours, certainty = _own_reading(picture)
            missed = _NUMBER.search(ours) and certainty >= _LIKELY and (LETTER not in ours or _LABEL.match(ours))
            if has_digits or missed:
                settled = language == "eng" and certainty >= _CERTAIN and _figures(ours) == _figures(token.text)
                again = [] if settled else list(_english_readings(picture, tesseract))
                text = agreed(token.text, ours, certainty, again, language)
                token = replace(token, text=with_commas(text, [token.text, ours, *again]), slips=0)
                token = replace(token, guess=ours) if ILLEGIBLE in token.text and certainty else token
        checked.append(token.in_doubt() if ILLEGIBLE in token.text else token)
    return checked


def _own_reading(picture: Image.Image) -> tuple[str, float]:
    """With no certainty at all if a slight stretch changes the figures."""
    stretched = picture.resize((round(1.15 * picture.width), picture.height))
    (text, certainty), (other, other_certainty) = read_figure(picture), read_figure(stretched)
    text, other = _ONE.sub("1", text), _ONE.sub("1", other)
    return text, (certainty + other_certainty) / 2 if _figures(text) == _figures(other) else 0


def agreed(first: str, ours: str, certainty: float, again: list[str], language: str) -> str:
    """The word with its figures either confirmed or marked as illegible. `first` is how its line was read."""
    figures, votes = _figures(ours), Counter(map(_figures, (first, *again)))
    # The Sinhala and Tamil models have no Latin letters, and give "(11)" for "(ii)".
    roman = _ROMAN.search(ours) if certainty and not figures and LETTER not in ours else None
    if roman and any(
        re.sub("[l1|]" if roman[0][1:] else "[|]", "i", text.lower()).strip("().,") == roman[0].lower()
        for text in again
    ):
        return ours
    if not figures and len(set(again)) == 1 and re.fullmatch(r"\W*[A-Za-z]{3,}\W*", again[0]):
        return again[0]
    # The English model takes the flagged 1 of metal type for a 4, so that is no dissent.
    dissent = max(
        (count for other, count in votes.items() if other and _blurred(other) != _blurred(figures)), default=0
    )
    bare = language != "eng" and bool(figures) and not ours.strip("0123456789().,/-")
    clipped = _is_less_ones(figures, _figures(first)) and len("".join(figures)) < len("".join(_figures(first)))
    if figures and certainty and not clipped and votes[figures] >= max(dissent, 1 if certainty >= _LIKELY else 2):
        if len(figures) == len(_figures(first)):
            if ours == f"{figures[0]}." and first == f"{figures[0]},":  # a paragraph's number
                return ours
            numbers = iter(_NUMBER.findall(first if figures == _figures(first) and language == "eng" else ours))
            # The Sinhala model takes the letter of "10ඇ" for a sign.
            first = first if language == "eng" else re.sub("[%*#$&]+", ILLEGIBLE, first)
            return ours if bare else _NUMBER.sub(lambda _: next(numbers), first)
        if LETTER not in ours:
            return ours
    # Our own model knows little of letters, and may miss a narrow 1. Neither is a different reading.
    silent = (language == "eng" and (LETTER in ours or not figures)) or _is_less_ones(figures, _figures(first))
    if len(votes) == 1 and silent:
        return first
    return _NUMBER.sub(ILLEGIBLE, ours if bare else first) if _figures(first) or bare else ILLEGIBLE


def with_commas(text: str, readings: list[str]) -> str:
    """A comma that is worn, or meets an underlining, loses its tail. But 13.825 may be just that."""

    def settled(amount: re.Match[str]) -> str:
        grouped = amount[0].replace(".", ",")
        commas, points = (sum(form in reading for reading in readings) for form in (grouped, amount[0]))
        is_round = grouped.endswith(",000") or grouped.count(",") > 1
        return grouped if is_round or commas >= points else amount[0]

    return _THOUSANDS.sub(settled, text)


def _figures(text: str) -> tuple[str, ...]:
    """Worn commas and points look alike."""
    return tuple(number.replace(",", ".") for number in _NUMBER.findall(text))


def _is_less_ones(figures: tuple[str, ...], fuller: tuple[str, ...]) -> bool:
    return "".join(figures).replace("1", "") == "".join(fuller).replace("1", "") and figures != ()


def _blurred(figures: tuple[str, ...]) -> str:
    return "".join(figures).replace("4", "1").replace(".", "")


def _english_readings(picture: Image.Image, tesseract: Tesseract) -> Iterator[str]:
    close = picture.crop(ImageOps.invert(picture).point(lambda level: 255 * (level > 100)).getbbox())
    for frame, blur, squeeze in _VIEWS:
        framed = ImageOps.expand(close, (8, round((frame - 1) * close.height / 2)), 255)
        framed = framed.filter(ImageFilter.GaussianBlur(blur * close.height / 34))
        guesses = tesseract.read(framed.resize((round(squeeze * framed.width), framed.height)), "eng")
        yield "".join(guess.text for guess in guesses)
