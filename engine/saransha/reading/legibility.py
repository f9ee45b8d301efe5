"""Whether extracted text is real words, and not a wrong map, an unknown font or a junk OCR layer."""

import re
from collections import Counter
from itertools import filterfalse

from saransha.reading.model import Reading
from saransha.words import ILLEGIBLE, LOST, SINHALA_WORD, Span, word_list, words

_SAMPLE = 350
_MOST_IN_DOUBT = 0.125  # of the words of a recognised passage
# A vowel sign with no consonant before it, or a foreign letter inside a word: no Sinhala is spelt so.
_STRAY_SIGN = re.compile("[්-ෟ](?<![ක-ෆ\u200d].)")
_FOREIGN_LETTER = re.compile(
    "[A-Za-zÀ-ɏ\ufffd](?:(?<=[À-ɏ\ufffd])(?:(?<=[\u0d80-\u0dff].)|(?=[\u0d80-\u0dff]))"
    "|(?<=[\u0d80-\u0dff].)[A-Za-z]*(?=[\u0d80-\u0dff]))"
)
_OTHER_SCRIPTS = (("\u0370", "\u0d7f"), ("\u0e00", "\u1fff"), ("\u3040", "\ud7af"))
_SINHALA_OR_TAMIL = re.compile("[\u0b80-\u0bff\u0d80-\u0dff]")
_LIKE_A_NAME = re.compile(r"[(“‘]?[A-Z][a-z’']{3,}[.,;:)”’]*")
_NAME_OR_FIGURE = re.compile(r"\(?(([A-Z]\.)*[A-Z][a-z]+|([A-Z]\.)+|[A-Z]{1,2}|[\d.,/-]+)[.,:;)]*")


def is_misspelt(text: str) -> bool:
    """Whether a passage holds a letter that could not be read, or Sinhala that cannot be right."""
    return not text.isascii() and (ILLEGIBLE in text or _misspellings(text) > 0)


def _misspellings(text: str) -> int:
    return len(_STRAY_SIGN.findall(text) + _FOREIGN_LETTER.findall(text)) if SINHALA_WORD.search(text) else 0


def is_sound(reading: Reading, span: Span) -> bool:
    """Whether a passage was read well enough to quote. A recognised one may show a figure as illegible."""
    text = reading.text[span[0] : span[1]]
    if reading.is_recognised and (recognised := reading.words_in(span)):
        doubtful = [word.text for word in recognised if word.doubtful]
        # English is read so well that any junk but a name or a figure hides a word, which may be "not".
        junk = not _SINHALA_OR_TAMIL.search(text) and any(
            not (ILLEGIBLE in word or _LIKE_A_NAME.fullmatch(word)) for word in doubtful
        )
        return LOST not in text and not junk and len(doubtful) <= _MOST_IN_DOUBT * len(recognised)
    return not is_misspelt(text)


def is_legible(text: str) -> bool:
    """Judge a page by samples from its top, middle and foot."""
    step = max(_SAMPLE, len(text) // 3)
    sample = " ".join(text[start : start + _SAMPLE] for start in range(0, len(text), step))
    tokens = sample.split()
    count = len(tokens)
    if sample.count(ILLEGIBLE) > max(1, count / 5):
        return False
    # Most pages are told by their bare words, which is much quicker.
    has_sinhala = SINHALA_WORD.search(sample) is not None
    vocabulary = word_list("vocabulary_si" if has_sinhala else "stop_en")
    others = list(filterfalse(vocabulary.__contains__, tokens))
    misspelt = _misspellings(" ".join(others))
    if count < 8 or (len(others) < (0.5 if has_sinhala else 0.7) * count and misspelt <= 2):
        return True
    found = words(sample)
    english, french = word_list("vocabulary_en"), word_list("stop_fr")
    long = [word for word in found if len(word) > 2]
    known = len([word for word in long if word in english or word in french])
    # A page that only quotes damaged Sinhala stands, and the sentences that hold it are not quoted.
    if known >= 0.3 * max(len(long), count / 3):
        return True
    letters = Counter(sample).items()
    if sum(times for letter, times in letters for first, last in _OTHER_SCRIPTS if first <= letter <= last) > count:
        return True
    sinhala = [word for word in found if word >= "\u0d80"]
    if 2 * len(sinhala) > len(found):
        known += sum(map(vocabulary.__contains__, sinhala))
        return known >= 0.3 * len(sinhala) and misspelt <= max(2, 0.04 * len(sinhala))
    # Lists of parties and tables of figures have few dictionary words.
    return known + sum(bool(_NAME_OR_FIGURE.fullmatch(token)) for token in tokens) >= 0.7 * count
