"""One picture of a page recognised: which way up it is, its language, and its words with their boxes."""

from copy import copy
from dataclasses import dataclass, field, replace
from statistics import fmean, median
from typing import NamedTuple

from PIL import Image

from saransha.reading.legibility import is_legible
from saransha.reading.ocr.figures import with_figures_checked
from saransha.reading.ocr.raised import lift_raised, with_raised
from saransha.reading.ocr.scan import Box, Scan
from saransha.reading.ocr.strips import Strip, strips_of
from saransha.reading.ocr.tesseract import Tesseract
from saransha.reading.ocr.words import Token, reading_of, tokens_of
from saransha.reading.pieces import Word
from saransha.words import LOST

_SAMPLES = 4  # lines by which the language is told
_PLAIN, _UPRIGHT, _POSSIBLE = 72, 64, 50  # their confidence
_LINE_OF_PRINT = 8  # letters
_LONGEST_NOTE_RULE = 36  # heights of a letter
_RULE = (Word("—————", (0, 0, 0, 0)),)
_STAMP = 8  # words, on a photograph or on handwriting
_LEAST_SOUND, _LEAST_SOUND_ENGLISH = 0.6, 0.75  # of the words of a page that can be read


class Phrase(NamedTuple):
    """A strip's words and its place on the straightened page, in points."""

    words: tuple[Word, ...]
    left: float
    right: float
    baseline: float
    scale: float


@dataclass
class Recognised:
    phrases: list[Phrase] = field(default_factory=list)
    depth: float = 0.0  # of its ordinary type, in points
    blank: bool = False


def recognise(picture: Image.Image, pixels_a_point: float, tesseract: Tesseract) -> Recognised:
    """No phrases if the page is blank, or cannot be read."""
    scan = Scan(picture)
    strips = strips_of(*scan.straightened(), scan.letter_height) if scan.has_print else []
    if not any(len(strip.letters) >= _LINE_OF_PRINT for strip in strips):
        return Recognised(blank=not scan.is_dark)
    confidence, language = _language_of(strips, tesseract)
    if confidence < _UPRIGHT:
        turned = copy(scan)
        turned.angle += 180
        overturned = strips_of(*turned.straightened(), turned.letter_height)
        if overturned and (other := _language_of(overturned, tesseract))[0] > confidence + 10:
            scan, strips, (confidence, language) = turned, overturned, other
    if confidence < _POSSIBLE:
        return Recognised()
    read = _without_dirt([(strip, _read(strip, language, tesseract, scan)) for strip in strips])
    tokens = [token for _, tokens in read for token in tokens]
    if not _is_read(tokens, language) or (scan.is_dark and len(tokens) < _STAMP):
        return Recognised()
    phrases = [_phrase(strip, tokens, scan, pixels_a_point) for strip, tokens in read]
    # As if typed, so that footnotes are told by the rule above them.
    for left, top, right, _ in scan.rules:
        if right - left < _LONGEST_NOTE_RULE * scan.letter_height:
            phrases.append(Phrase(_RULE, left / pixels_a_point, right / pixels_a_point, top / pixels_a_point, 1))
    return Recognised(phrases, median(strip.depth / strip.scale for strip, _ in read) / pixels_a_point)


def _language_of(strips: list[Strip], tesseract: Tesseract) -> tuple[float, str]:
    longest = sorted(strips, key=lambda strip: -len(strip.letters))[: max(_SAMPLES, len(strips) // 3)]
    samples = sorted(longest, key=lambda strip: strip.box.top)[:: max(1, len(longest) // _SAMPLES)][:_SAMPLES]
    found = []
    for language in tesseract.languages:
        tokens = [
            token
            for strip in samples
            for token in reading_of(strip.part(0, round(30 * strip.depth)), language, tesseract)
        ]
        weights = [len(token.text) for token in tokens]
        found.append((fmean([token.confidence for token in tokens], weights) if tokens else 0, language))
        if found[-1][0] >= _PLAIN:
            break
    return max(found)


def _read(strip: Strip, language: str, tesseract: Tesseract, scan: Scan) -> list[Token]:
    # Sinhala and Tamil have signs of their own above the line.
    lifted = lift_raised(strip, scan.letter_height * strip.scale, tesseract) if language == "eng" else []
    tokens = with_raised(tokens_of(strip, language, tesseract), [mark for mark in lifted if mark.text.isalpha()])
    checked = with_figures_checked(tokens, strip, language, tesseract)
    left, middle, reach = strip.box.left, strip.box.top + round(strip.middle), 1 + round(strip.depth / 4)
    return [
        replace(token, text=LOST).in_doubt()
        if scan.is_struck_out(Box(left + token.left, max(0, middle - reach), left + token.right, middle + reach))
        or (token.text[-1] not in "—–-" and strip.is_struck_out(token.left, token.right))
        else token
        for token in with_raised(checked, [mark for mark in lifted if not mark.text.isalpha()])
    ]


def _without_dirt(read: list[tuple[Strip, list[Token]]]) -> list[tuple[Strip, list[Token]]]:
    """Stains, seals and signatures go. A line of print that cannot be read leaves a mark, so that it is missed."""
    worded = [
        strip.box for strip, tokens in read if sum(_is_sound(token) and len(token.text) > 2 for token in tokens) > 1
    ]
    if not worded:
        return []
    left, right = min(box.left for box in worded), max(box.right for box in worded)
    kept = []
    for strip, tokens in read:
        within = left - strip.depth < (strip.box.left + strip.box.right) / 2 < right + strip.depth
        # The letters of a paragraph's last word may have run into one blot.
        is_print = (
            len(strip.letters) >= 3 or _ends_a_paragraph(strip, worded)
        ) and strip.image.height < 3.5 * strip.depth
        level = any(box.top < strip.box.top + strip.middle < box.bottom for box in worded)
        sound = any(_is_sound(token) and (len(token.text) > 1 or within or level) for token in tokens)
        in_a_note = strip.scale < 1 and is_print and not within
        numbers_a_line = level and any(token.guess for token in tokens)
        if tokens and (sound or in_a_note or numbers_a_line):
            kept.append((strip, tokens))
        elif within and strip.scale <= 1 and (is_print or (level and len(strip.letters) > 1)):
            worth_showing = tokens and 3 <= len(strip.letters) < _LINE_OF_PRINT
            kept.append((strip, tokens if worth_showing else [Token(LOST, 0, strip.image.width, 0).in_doubt()]))
    return kept


def _ends_a_paragraph(strip: Strip, lines: list[Box]) -> bool:
    box, depth = strip.box, strip.depth
    below = (abs(line.left - box.left) < depth and -depth < box.top - line.bottom < 1.5 * depth for line in lines)
    return strip.image.width > 2 * depth and any(below)


def _is_read(tokens: list[Token], language: str) -> bool:
    """A legacy font that is not embedded is drawn in Latin letters, which are recognised very well."""
    words = language != "eng" or is_legible(" ".join(token.text for token in tokens if not token.doubtful))
    least = _LEAST_SOUND_ENGLISH if language == "eng" else _LEAST_SOUND
    return bool(tokens) and words and sum(map(_is_sound, tokens)) >= least * len(tokens)


def _is_sound(token: Token) -> bool:
    return not token.doubtful and any(map(str.isalnum, token.text)) and (token.confidence > 60 or len(token.text) > 3)


def _phrase(strip: Strip, tokens: list[Token], scan: Scan, pixels_a_point: float) -> Phrase:
    left, top, _, bottom = strip.box
    boxes = (scan.on_page(Box(left + token.left, top, left + token.right, bottom)) for token in tokens)
    words = tuple(Word(token.text, box, token.doubtful, token.guess) for token, box in zip(tokens, boxes, strict=True))
    places = (left + tokens[0].left, left + tokens[-1].right, top + strip.baseline)
    return Phrase(
        words, places[0] / pixels_a_point, places[1] / pixels_a_point, places[2] / pixels_a_point, strip.scale
    )
