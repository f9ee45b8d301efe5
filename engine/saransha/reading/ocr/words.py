"""A strip read into words: twice where the first reading is in doubt, and the better of each word kept."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from PIL import ImageFilter

from saransha.reading.ocr.spaces import places_of
from saransha.reading.ocr.spelling import is_word, mended, tidied
from saransha.reading.ocr.strips import Strip
from saransha.reading.ocr.tesseract import Tesseract
from saransha.words import LOST, SINHALA_WORD, word_list, words

# For each reading, the height of the frame in depths, and the blur that closes broken strokes.
_VIEWS = {"eng": ((3.3, 0.5), (4.0, 1.1)), "sin": ((4.2, 0.8), (3.4, 1.2)), "tam": ((3.8, 0.6), (3.1, 1.1))}
_SURE, _FAIR, _WILD = 85, 70, 20  # confidence
_DOUBT = 4  # what a doubtful word counts for, in slips
_GOES_ON = re.compile(r"\d|[tlI|!]\W*$")  # a narrow 1 stands off from the rest of its number
_SIGN_IN_WORD = re.compile(r"[a-z][][(){}|<>][a-z]{2}")
_CLOSING = re.compile(r"[.,;:)\]”’]+")


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    left: int  # within the strip
    right: int
    confidence: float
    slips: int = 0  # letters mended
    known: bool = False  # in the list of real words
    guess: str = ""  # at a figure that is shown as illegible

    @property
    def doubtful(self) -> bool:
        return self.slips >= _DOUBT

    def in_doubt(self) -> "Token":
        return replace(self, slips=_DOUBT)


def tokens_of(strip: Strip, language: str, tesseract: Tesseract) -> list[Token]:
    tokens = reading_of(strip, language, tesseract)
    if any(token.slips > 1 for token in tokens) or not tokens:
        tokens = _best_of(tokens, reading_of(strip, language, tesseract, view=1))
    # Sinhala and Tamil texts quote English, and English ones quote them.
    for other in tesseract.languages:
        if other != language and _poor_share(tokens) > 0.3 and strip.image.width > 5 * strip.depth:
            tokens = _best_of(tokens, reading_of(strip, other, tesseract), foreign=True)
    return [_after(before, token) for before, token in zip([None, *tokens], tokens, strict=False)]


def reading_of(strip: Strip, language: str, tesseract: Tesseract, view: int = 0) -> list[Token]:
    tokens: list[Token] = []
    for token in _raw_tokens(strip, language, tesseract, view, 0, strip.image.width):
        if tokens and _belongs_to(tokens[-1], token, strip.depth):
            before = tokens.pop()
            confidence = min(before.confidence, token.confidence)
            token = Token(before.text + token.text, before.left, token.right, confidence)
        tokens.append(token)
    return [_judged(token, language) for token in tokens]


def _raw_tokens(strip: Strip, language: str, tesseract: Tesseract, view: int, start: int, end: int) -> Iterator[Token]:
    """Tesseract may pass over a word in silence, and that word may be "not". So no ink is left unaccounted for."""
    (frame, blur), part = _VIEWS[language][view], strip.part(start, end)
    guesses = tesseract.read(part.framed(frame).filter(ImageFilter.GaussianBlur(blur * strip.depth / 22)), language)
    read = [(text, guess.confidence) for guess in guesses if (text := tidied(guess.text.replace("_", "").strip("|")))]
    if not read:
        if part.image.width < strip.image.width and (np.asarray(part.image).min(axis=0) < 128).sum() > strip.depth:
            yield Token(LOST, start, end, 0)
        return
    places = places_of([text for text, _ in read], part)
    if places is None:
        yield Token("".join(text for text, _ in read), start, end, 0)
    elif cut := next((place.stray_space for place in places if place.stray_space), None):
        yield from _raw_tokens(strip, language, tesseract, view, start, start + cut)
        yield from _raw_tokens(strip, language, tesseract, view, start + cut, end)
    else:
        for (text, confidence), place in zip(read, places, strict=True):
            yield Token(text, start + place.left, start + place.right, confidence)


def _after(before: Token | None, token: Token) -> Token:
    """After a figure comes වන, which Tesseract is apt to make into another real word."""
    ordinal = before and before.text.rstrip(")")[-1:].isdigit() and token.text in ("වචන", "මන", "මණ", "චන", "වණ")
    return replace(token, text="වන", slips=1, known=True) if ordinal else token


def _belongs_to(before: Token, token: Token, depth: float) -> bool:
    """In metal type a vowel killer takes up as much room as a space, and so breaks its word in two."""
    gap = (token.left - before.right) / depth
    if _CLOSING.fullmatch(token.text) or (gap < 0.55 and before.text[-1].isdigit() and _GOES_ON.match(token.text)):
        return True
    head, tail = SINHALA_WORD.findall(before.text)[-1:], SINHALA_WORD.match(token.text)
    if not (head and tail and before.text.endswith(head[0])) or gap > 0.9:
        return False
    whole, parts = mended(head[0] + tail[0]), (mended(head[0]), mended(tail[0]))
    apart = sum(_DOUBT if part is None else part[1] for part in parts)
    return whole is not None and (whole[1] < apart or (whole[1] == apart and gap < 0.4))


def _judged(token: Token, language: str) -> Token:
    if LOST in token.text:
        return token.in_doubt()
    if not any(map(str.isalpha, token.text)):
        plain = any(map(str.isdigit, token.text)) or token.confidence >= _FAIR
        return replace(token, slips=0 if plain else 1)
    if language == "sin":
        mends = {word: mended(word) for word in SINHALA_WORD.findall(token.text)}
        known = all(mends.values())
        # A rare word that was read with confidence is not to be turned into a common one.
        if token.confidence >= _SURE + 7 or not known:
            known = all(is_word(word) for word in mends)
            return replace(token, known=known, slips=0 if known else (2 if token.confidence >= _SURE else _DOUBT))
        text = SINHALA_WORD.sub(lambda word: (mends[word[0]] or word)[0], token.text)
        return replace(token, text=text, known=True, slips=sum(mend[1] for mend in mends.values() if mend))
    known = language == "eng" and all(word in word_list("vocabulary_en") for word in words(token.text))
    if not known and _SIGN_IN_WORD.search(token.text):  # as where a word was ringed in pen
        return token.in_doubt()
    if token.confidence >= (_FAIR if known else _SURE):
        return replace(token, known=known)
    return replace(token, known=known, slips=1 if token.confidence >= (_WILD if known else _FAIR + 5) else _DOUBT)


def _poor_share(tokens: list[Token]) -> float:
    """Of their width. Letters that a model does not have come out as figures and signs."""
    poor = (token for token in tokens if token.doubtful or (not token.known and token.confidence < _FAIR))
    return sum(token.right - token.left for token in poor) / max(1, sum(token.right - token.left for token in tokens))


def _best_of(first: list[Token], second: list[Token], *, foreign: bool = False) -> list[Token]:
    """Stretch by stretch, between the spaces that both readings have."""
    if not (first and second):
        return first or second
    if foreign and _poor_share(first) > 0.5 and not _poor_share(second) and all(token.known for token in second):
        return second

    def badness(tokens: list[Token]) -> tuple[int, float]:
        return sum(token.slips for token in tokens), -min((token.confidence for token in tokens), default=0)

    starts = sorted({token.left for token in first[1:]} & {token.left for token in second[1:]})
    best = []
    for left, right in pairwise([0, *starts, max(first[-1].right, second[-1].right)]):
        ours, theirs = ([token for token in tokens if left <= token.left < right] for tokens in (first, second))
        if foreign:
            sound = all(token.confidence >= _FAIR and not token.doubtful for token in theirs)
            worded = sum(len(word) for token in theirs for word in words(token.text)) > 4
            better = sound and worded and not any(token.known and token.confidence >= _FAIR for token in ours)
        else:
            better = bool(theirs) and badness(theirs) < badness(ours)
        best += theirs if better else ours
    return best
